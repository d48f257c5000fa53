//! A camera that follows a player, as that of the game *Purple Martians* does.
//!
//! The player moves freely in the dead zone, a rectangle in the middle of the view, and takes the
//! view along at its edges. The arithmetic for each axis is in `following.rs`.

use super::following::{self, Direction, Extent, Follower, Step, Stop};
use super::subject::Subject;
use super::viewport::Viewport;
use super::zoom::Zoom;
use crate::geom::{Point, Rect, Size, Space, Window, World};

/// How the view follows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CameraOptions {
    /// The share of the view, each way, in which the player moves before it follows. At 0 the
    /// player is centred, and the options for looking and leading do nothing.
    pub dead_zone: f64,
    /// Whether holding up or down moves the view.
    pub looks_up_and_down: bool,
    /// Whether the view runs ahead of a moving player.
    pub leads_motion: bool,
    /// Whether the view drifts toward where the player faces.
    pub leads_facing: bool,
    /// Whether the view runs well ahead of a player who [is riding](Subject::is_riding).
    pub leads_riding: bool,
    /// Whether viewports are [snapped](Viewport::snapped) to whole window pixels, which lets the
    /// `scroll` strategy keep its frames.
    pub snaps: bool,
}

impl CameraOptions {
    /// The part of `view` in which the player's middle moves before the view follows. It is at
    /// least one pixel each way.
    pub fn dead_zone_in<S: Space>(&self, view: Rect<S>) -> Rect<S> {
        let share = self.dead_zone.clamp(0.0, 1.0);
        let side = |length: u32| ((f64::from(length) * share) as u32).max(1);
        let zone = Size::new(side(view.size().width), side(view.size().height)).bounds();
        zone + (view.middle() - zone.middle())
    }
}

impl Default for CameraOptions {
    fn default() -> Self {
        Self {
            dead_zone: 0.33,
            looks_up_and_down: true,
            leads_motion: false,
            leads_facing: false,
            leads_riding: true,
            snaps: false,
        }
    }
}

/// What stopped the view on each side. Of two opposite sides, at most one has a stop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stops {
    /// The stop at the left edge of the dead zone or of the level.
    pub left: Option<Stop>,
    /// The stop at the top edge of the dead zone or of the level.
    pub top: Option<Stop>,
    /// The stop at the right edge of the dead zone or of the level.
    pub right: Option<Stop>,
    /// The stop at the bottom edge of the dead zone or of the level.
    pub bottom: Option<Stop>,
}

/// The state of a camera that has ticked.
#[derive(Clone, Copy, Debug)]
struct Motion {
    across: Follower,
    down: Follower,
    /// The zoom at the last tick but one, and at the last.
    zoom_before: f64,
    zoom: f64,
    level: Rect<World>,
}

/// A view that follows a [`Subject`]. It moves only in [`tick`](Self::tick), and gives a viewport for
/// any moment between two ticks.
///
/// At zoom 1 its viewports also suit classic mode, which scrolls by whole pixels: a sprite that
/// takes the view along keeps its place on the screen, whatever its speed.
#[derive(Clone, Debug, Default)]
pub struct Camera {
    /// How the camera follows.
    pub options: CameraOptions,
    motion: Option<Motion>,
}

impl Camera {
    /// Makes the next tick centre on the player, with no movement to get there. Until that
    /// tick, the camera shows the level's top left, as a new one does.
    pub fn reset(&mut self) {
        self.motion = None;
    }

    /// Follows `subject` with a view of size `view`. A level that is smaller stays in its middle.
    pub fn tick(&mut self, subject: &Subject, level: Rect<World>, view: Size<Window>, zoom: Zoom) {
        let options = self.options;
        let zoom = zoom.factor();
        let zoom_before = self.motion.map_or(zoom, |motion| motion.zoom);
        let [x, y] = subject.middle;
        let [speed_across, speed_down] = subject.velocity;
        let is_looking = options.looks_up_and_down && subject.looking != 0;
        let facing_push = following::FACING_PUSH * f64::from(subject.facing);
        let look_push = following::LOOK_PUSH * f64::from(subject.looking);

        let across = Step {
            direction: Direction::Across,
            player: x,
            speed: speed_across,
            steering: if options.leads_facing { Some(facing_push) } else { None },
            is_looking: false,
            leads_motion: options.leads_motion,
            leads_rider: options.leads_riding && subject.is_riding,
            dead_zone: options.dead_zone,
            level: Extent { start: level.left, end: level.right },
            view: view.width,
            zoom_before,
            zoom,
        };
        let down = Step {
            direction: Direction::Down,
            player: y,
            speed: speed_down,
            steering: if is_looking { Some(look_push) } else { None },
            is_looking,
            level: Extent { start: level.top, end: level.bottom },
            view: view.height,
            ..across
        };

        if let Some(motion) = &mut self.motion {
            motion.across.tick(&across);
            motion.down.tick(&down);
            motion.zoom_before = zoom_before;
            motion.zoom = zoom;
            motion.level = level;
        } else {
            self.motion = Some(Motion {
                across: Follower::starting_with(&across),
                down: Follower::starting_with(&down),
                zoom_before,
                zoom,
                level,
            });
        }
    }

    /// The viewport for a view of this size, `progress` of the way from the last tick but one (0)
    /// to the last (1).
    pub fn viewport(&self, view: Size<Window>, progress: f64) -> Viewport {
        let Some(motion) = &self.motion else {
            return Viewport::default();
        };
        let zoom = Zoom::saturating(following::between(motion.zoom_before, motion.zoom, progress));
        let left = motion.across.edge(view.width, zoom.factor(), progress);
        let top = motion.down.edge(view.height, zoom.factor(), progress);
        let mut viewport = Viewport::at(Point::ZERO).with_zoom(zoom).moved_by(left, top);
        if zoom == Zoom::ONE {
            viewport = viewport.with_whole_edges(
                motion.across.whole_edge(view.width, progress),
                motion.down.whole_edge(view.height, progress),
            );
        }
        // A zoom leaves nothing to keep, and snapping would only make it wobble.
        if self.options.snaps && motion.zoom_before == motion.zoom {
            viewport = viewport.snapped_inside(motion.level, view);
        }
        viewport
    }

    /// What stopped the view in the last tick.
    pub fn stops(&self) -> Stops {
        let Some(motion) = &self.motion else {
            return Stops::default();
        };
        Stops {
            left: motion.across.stop_at_start,
            top: motion.down.stop_at_start,
            right: motion.across.stop_at_end,
            bottom: motion.down.stop_at_end,
        }
    }
}
