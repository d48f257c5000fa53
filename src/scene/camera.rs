//! A camera that follows a player, as that of Purple Martians does.

use super::{Viewport, Zoom};
use crate::geom::{Point, Rect, Size, Window, World};

/// The original's figures are for 40 ticks a second. Speeds scale by this, and pushes by its square.
const PACE: f64 = 40.0 / 60.0;
const LOOK_PUSH: f64 = 0.5 * PACE * PACE;
const FACING_PUSH: f64 = 0.2 * PACE * PACE;
const MOTION_PUSH: f64 = 0.05 * PACE;
const RIDING_LEAD: f64 = 1.8;
const TOP_SPEED: [f64; 2] = [6.0 * PACE, 12.0 * PACE];
/// A player who rises faster than this may be led at 1.5 times their speed.
const FAST_RISE: f64 = 8.0 * PACE;
/// 0.9 and 0.2 a tick of the original's.
const DECAY_WHEN_STILL: f64 = 0.932;
const DECAY_WHEN_OPPOSED: f64 = 0.342;
/// The share of a look up or down that is given back in each tick once the key is up.
const RETURN_SHARE: f64 = 0.08;

/// How the view follows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CameraOptions {
    /// The share of the view, each way, in which the player moves before it follows. At 0 the
    /// player is centred, and the other options do nothing.
    pub dead_zone: f64,
    /// Whether holding up or down moves the view.
    pub looks_up_and_down: bool,
    /// Whether the view runs ahead of a moving player.
    pub leads_motion: bool,
    /// Whether the view drifts toward where the player faces.
    pub leads_facing: bool,
    /// Whether the view runs well ahead of a rider.
    pub leads_riding: bool,
}

impl Default for CameraOptions {
    fn default() -> Self {
        Self {
            dead_zone: 0.33,
            looks_up_and_down: true,
            leads_motion: false,
            leads_facing: false,
            leads_riding: true,
        }
    }
}

/// Whom the camera follows. Pairs are across and down, in level pixels and ticks.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Subject {
    /// The middle of their sprite.
    pub middle: [f64; 2],
    /// How far they moved in this tick.
    pub velocity: [f64; 2],
    /// -1 if they face left, 1 if right.
    pub facing: i32,
    /// -1 while they look up, 1 while down, else 0.
    pub looking: i32,
    /// Whether they are on a rocket.
    pub is_riding: bool,
}

/// What stopped the view along an axis, and on which side: -1 for the left or top, else 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hold {
    /// The player is at that edge of the dead zone.
    DeadZone(i32),
    /// The view is at that edge of the level.
    Level(i32),
}

#[derive(Clone, Copy, Debug)]
struct Pose {
    middle: [f64; 2],
    zoom: f64,
}

/// It moves only in [`tick`](Self::tick), and gives a viewport for any moment between two ticks.
#[derive(Clone, Debug, Default)]
pub struct Camera {
    /// How it follows.
    pub options: CameraOptions,
    /// Where it was a tick ago and is now, once it has ticked.
    poses: Option<[Pose; 2]>,
    /// The view's own velocity.
    drift: [f64; 2],
    /// How far looking up or down has moved the view.
    looked: f64,
    holds: [Option<Hold>; 2],
}

impl Camera {
    /// Makes the next tick centre on the player, with no movement to get there.
    pub fn reset(&mut self) {
        *self = Self { options: self.options, ..Self::default() };
    }

    /// Follows `subject` with a view of size `view`. A level that is smaller stays in its middle.
    pub fn tick(&mut self, subject: &Subject, level: Rect<World>, view: Size<Window>, zoom: Zoom) {
        let zoom = zoom.factor();
        let before = self.poses.map(|[_, now]| now);
        let mut now = before.unwrap_or(Pose { middle: subject.middle, zoom });
        let extents =
            [(view.width, level.left, level.right), (view.height, level.top, level.bottom)];
        for (axis, (length, start, end)) in extents.into_iter().enumerate() {
            let (player, half) = (subject.middle[axis], f64::from(length) / zoom / 2.0);
            // Zooming pivots on the player.
            let pivoted = player + (now.middle[axis] - player) * now.zoom / zoom;
            let returned =
                if axis == 1 && subject.looking == 0 { self.looked * RETURN_SHARE } else { 0.0 };
            self.push(axis, subject);
            let wanted = pivoted + self.drift[axis] - returned;

            let slack = half * self.options.dead_zone.clamp(0.0, 1.0);
            let boxed = wanted.max(player - slack).min(player + slack);
            let spare = (f64::from(end) - f64::from(start)) / 2.0 - half;
            let centre = f64::from(start).midpoint(end.into());
            now.middle[axis] = boxed.min(centre + spare.max(0.0)).max(centre - spare.max(0.0));

            let side = |beyond: f64| if beyond < 0.0 { -1 } else { 1 };
            self.holds[axis] = match now.middle[axis] {
                place if place != boxed => Some(Hold::Level(side(boxed - place))),
                place if place != wanted => Some(Hold::DeadZone(side(place - wanted))),
                _ => None,
            };
            // Against a stop the view's own speed is dropped, so that it cannot wind up.
            if (wanted - now.middle[axis]) * self.drift[axis] > 0.0 {
                self.drift[axis] = 0.0;
            }
            if axis == 1 {
                self.looked +=
                    if subject.looking == 0 { -returned } else { now.middle[axis] - pivoted };
            }
        }
        now.zoom = zoom;
        self.poses = Some([before.unwrap_or(now), now]);
    }

    fn push(&mut self, axis: usize, subject: &Subject) {
        let (options, speed, drift) = (self.options, subject.velocity[axis], &mut self.drift[axis]);
        if subject.is_riding && options.leads_riding {
            *drift = RIDING_LEAD * speed;
        } else {
            let (is_steered, push) = match axis {
                0 => (options.leads_facing, FACING_PUSH * f64::from(subject.facing)),
                _ => (
                    options.looks_up_and_down && subject.looking != 0,
                    LOOK_PUSH * f64::from(subject.looking),
                ),
            };
            *drift += if is_steered { push } else { 0.0 }
                + if options.leads_motion { MOTION_PUSH * speed } else { 0.0 };
            if speed * *drift < 0.0 {
                *drift *= DECAY_WHEN_OPPOSED;
            } else if (speed == 0.0 || !options.leads_motion) && !is_steered {
                *drift *= DECAY_WHEN_STILL;
            }
        }
        let least = if axis == 1 && speed < -FAST_RISE {
            (1.5 * speed).min(-TOP_SPEED[1])
        } else {
            -TOP_SPEED[axis]
        };
        *drift = drift.max(least).min(TOP_SPEED[axis]);
    }

    /// The viewport for a view of this size, `progress` of the way from the last tick but one (0)
    /// to the last (1).
    pub fn viewport(&self, view: Size<Window>, progress: f64) -> Viewport {
        let Some([before, now]) = self.poses else {
            return Viewport::default();
        };
        let between = |from: f64, to: f64| to + (from - to) * (1.0 - progress);
        let zoom = Zoom::saturating(between(before.zoom, now.zoom));
        let edge = |axis: usize, length: u32| {
            between(before.middle[axis], now.middle[axis]) - f64::from(length) / zoom.factor() / 2.0
        };
        Viewport::at(Point::ZERO)
            .with_zoom(zoom)
            .moved_by(edge(0, view.width), edge(1, view.height))
    }

    /// What stopped the view in the last tick, across and down.
    #[doc(hidden)]
    pub fn holds(&self) -> [Option<Hold>; 2] {
        self.holds
    }
}
