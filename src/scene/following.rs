//! The camera's arithmetic, along one axis. Lengths are in level pixels, and times in ticks.
//!
//! The player moves freely in the dead zone, a part in the middle of the view, and takes the view
//! along at its edges. The view also has a speed of its own, which pushes add to in each tick. The
//! figures come from the game *Purple Martians*.
//!
//! This file imports nothing and uses only what `core` has, so that a small target can share it.

/// That game's figures are for 40 ticks a second, and ours for 60. Speeds scale by this, and pushes
/// by its square.
const PACE: f64 = 40.0 / 60.0;
pub(super) const LOOK_PUSH: f64 = 0.5 * PACE * PACE;
pub(super) const FACING_PUSH: f64 = 0.2 * PACE * PACE;
const MOTION_PUSH: f64 = 0.05 * PACE;
/// While the player rides something fast, the view moves at this many times their speed.
const RIDING_LEAD: f64 = 1.8;
const TOP_SPEED_ACROSS: f64 = 6.0 * PACE;
const TOP_SPEED_DOWN: f64 = 12.0 * PACE;
/// A player who rises faster than this may be led at [`FAST_RISE_LEAD`] times their speed.
const FAST_RISE: f64 = 8.0 * PACE;
const FAST_RISE_LEAD: f64 = 1.5;
/// The share of its own speed that the view keeps in a tick. *Purple Martians* keeps 0.9 and 0.2 in
/// one of its longer ticks.
const DECAY_WHEN_STILL: f64 = 0.932;
const DECAY_WHEN_OPPOSED: f64 = 0.342;
/// The share of a look up or down that is given back in each tick once the key is up.
const RETURN_SHARE: f64 = 0.08;
/// Two places that differ by less than this differ only by the errors of floating point.
pub(super) const ROUNDING_ERROR: f64 = 1e-7;

/// What kept a camera's view from going where it would have gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// The player is at an edge of the dead zone, and takes the view along.
    DeadZone,
    /// The view is at an edge of the level.
    Level,
}

/// Which axis is followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Direction {
    Across,
    Down,
}

/// Where the level starts and ends along an axis.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Extent {
    pub(super) start: i32,
    pub(super) end: i32,
}

/// What one tick tells the camera about one axis.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) direction: Direction,
    /// Where the player's middle is.
    pub(super) player: f64,
    pub(super) speed: f64,
    /// What facing or looking adds to the view's own speed, if the options let either steer it.
    pub(super) steering: Option<f64>,
    pub(super) is_looking: bool,
    pub(super) leads_motion: bool,
    pub(super) leads_rider: bool,
    /// The share of the view in which the player moves before it follows.
    pub(super) dead_zone: f64,
    pub(super) level: Extent,
    /// The length of the view in window pixels.
    pub(super) view: u32,
    pub(super) zoom_before: f64,
    pub(super) zoom: f64,
}

/// Where the middles of the view and of the player are at one moment.
#[derive(Clone, Copy, Debug, Default)]
struct Places {
    view: f64,
    player: f64,
}

/// The first pixel of a view that lies on whole pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct WholeEdge {
    pub(super) pixel: i32,
    /// Where the player's middle is.
    pub(super) player: f64,
    /// Whether the edge is rounded in step with the player, and has room to move a pixel back.
    pub(super) is_in_step: bool,
}

/// The state of a camera along one axis.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Follower {
    /// The places at the last tick but one, and at the last.
    before: Places,
    now: Places,
    level: Extent,
    /// The view's own velocity.
    own_speed: f64,
    /// How far looking up or down has moved the view.
    look_distance: f64,
    /// What stopped the view in the last tick at its left or top, and at its right or bottom.
    pub(super) stop_at_start: Option<Stop>,
    pub(super) stop_at_end: Option<Stop>,
    has_been_taken_along: bool,
    /// Whether the player's middle has ever been off a half pixel. That of a sprite that has an odd
    /// size and keeps to whole pixels never is.
    has_left_half_pixels: bool,
}

impl Follower {
    /// Takes a first step from a view that is centred on the player, with no movement to show.
    pub(super) fn starting_with(step: &Step) -> Self {
        let now = Places { view: step.player, player: step.player };
        let mut follower = Self { now, ..Self::default() };
        follower.tick(step);
        follower.before = follower.now;
        follower
    }

    pub(super) fn tick(&mut self, step: &Step) {
        let half_view = f64::from(step.view) / step.zoom / 2.0;
        // Zooming pivots on the player.
        let pivoted = step.player + (self.now.view - step.player) * step.zoom_before / step.zoom;
        let returned = if step.is_looking { 0.0 } else { self.look_distance * RETURN_SHARE };
        self.push(step);
        let wanted = pivoted + self.own_speed - returned;

        let slack = half_view * step.dead_zone.clamp(0.0, 1.0);
        let near_player = wanted.max(step.player - slack).min(step.player + slack);
        let view = keep_inside(step.level, near_player, half_view);

        self.stop_at_start = None;
        self.stop_at_end = None;
        if view != near_player {
            self.record_stop(Stop::Level, near_player - view);
        } else if view != wanted {
            self.record_stop(Stop::DeadZone, view - wanted);
        }
        // Against a stop the view's own speed is dropped, so that it cannot wind up.
        if (wanted - view) * self.own_speed > 0.0 {
            self.own_speed = 0.0;
        }
        self.look_distance += if step.is_looking { view - pivoted } else { -returned };

        self.has_been_taken_along |= self.is_taken_along();
        self.has_left_half_pixels |= step.player - floor(step.player) as f64 != 0.5;
        self.before = self.now;
        self.now = Places { view, player: step.player };
        self.level = step.level;
    }

    /// Whether the player took the view along in the last tick.
    fn is_taken_along(&self) -> bool {
        self.stop_at_start == Some(Stop::DeadZone) || self.stop_at_end == Some(Stop::DeadZone)
    }

    /// Notes what stopped the view. `side` is negative for a stop at the left or top.
    fn record_stop(&mut self, stop: Stop, side: f64) {
        if side < 0.0 {
            self.stop_at_start = Some(stop);
        } else {
            self.stop_at_end = Some(stop);
        }
    }

    /// Changes the view's own velocity.
    fn push(&mut self, step: &Step) {
        if step.leads_rider {
            self.own_speed = RIDING_LEAD * step.speed;
        } else {
            let lead = if step.leads_motion { MOTION_PUSH * step.speed } else { 0.0 };
            self.own_speed += step.steering.unwrap_or(0.0) + lead;
            let is_leading = step.leads_motion && step.speed != 0.0;
            if step.speed * self.own_speed < 0.0 {
                self.own_speed *= DECAY_WHEN_OPPOSED;
            } else if !is_leading && step.steering.is_none() {
                self.own_speed *= DECAY_WHEN_STILL;
            }
        }

        let top_speed = match step.direction {
            Direction::Across => TOP_SPEED_ACROSS,
            Direction::Down => TOP_SPEED_DOWN,
        };
        let mut least = -top_speed;
        if step.direction == Direction::Down && step.speed < -FAST_RISE {
            least = least.min(FAST_RISE_LEAD * step.speed);
        }
        self.own_speed = self.own_speed.max(least).min(top_speed);
    }

    /// Where a view that is `view` window pixels long starts, `progress` of the way to the last tick.
    pub(super) fn edge(&self, view: u32, zoom: f64, progress: f64) -> f64 {
        between(self.before.view, self.now.view, progress) - f64::from(view) / zoom / 2.0
    }

    /// The same edge on a whole pixel, at zoom 1.
    ///
    /// Rounding the view and the player apart would make a followed player shake by a pixel. So while
    /// the player takes the view along, the distance between the two is what is rounded.
    pub(super) fn whole_edge(&self, view: u32, progress: f64) -> WholeEdge {
        let player = between(self.before.player, self.now.player, progress);
        let first = i64::from(self.level.start);
        let spare = i64::from(self.level.end) - first - i64::from(view);
        if spare < 0 {
            // A level that is smaller than the view stays in its middle.
            return WholeEdge {
                pixel: saturate_to_i32(first + spare / 2),
                player,
                is_in_step: false,
            };
        }

        let edge = self.edge(view, 1.0, progress);
        // A slow sprite on whole pixels rests between its steps. On a half pixel the two ways of
        // rounding disagree, so one of them must serve for both the steps and the rests.
        let is_on_half_pixels = self.has_been_taken_along && !self.has_left_half_pixels;
        let is_followed = self.is_taken_along() || is_on_half_pixels;
        let wanted = if is_followed {
            // In a view of odd length the distance can end in a half. It must then round so that
            // the edge goes where `round(edge)` would put it.
            floor(player).saturating_sub(round(player - edge - ROUNDING_ERROR))
        } else {
            round(edge)
        };

        let pixel = wanted.clamp(first, first + spare);
        let has_room = pixel == wanted && pixel > first;
        WholeEdge { pixel: saturate_to_i32(pixel), player, is_in_step: is_followed && has_room }
    }
}

/// The value that is `progress` of the way from `from` (0) to `to` (1). At 1 it is exactly `to`.
pub(super) fn between(from: f64, to: f64, progress: f64) -> f64 {
    to + (from - to) * (1.0 - progress)
}

/// The middle nearest to `middle` of a view that shows nothing beyond the level, if there is one.
/// Otherwise it is the middle of the level.
fn keep_inside(level: Extent, middle: f64, half_view: f64) -> f64 {
    let start = f64::from(level.start);
    let end = f64::from(level.end);
    let centre = start.midpoint(end);
    let spare = ((end - start) / 2.0 - half_view).max(0.0);
    middle.min(centre + spare).max(centre - spare)
}

/// `core` has no `f64::floor`.
fn floor(value: f64) -> i64 {
    let truncated = value as i64;
    if truncated as f64 > value { truncated.saturating_sub(1) } else { truncated }
}

fn round(value: f64) -> i64 {
    floor(value + 0.5)
}

fn saturate_to_i32(value: i64) -> i32 {
    value.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}
