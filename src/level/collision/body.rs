//! [`Body`]: a collision box that runs, falls, jumps, climbs ladders and rides platforms. Its place
//! and its speed are in [`Fine`] steps, which are 256ths of a pixel.

use super::obstacles::{Contacts, Obstacles, OneWay, Stance};
use super::units::{Fine, PIXEL, PIXEL_SIZE, from_pixels};
use crate::geom::{Point, Rect, Size, World};
use crate::level::attributes::Attributes;

/// What holds a body up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Support {
    Nothing,
    /// Nothing holds the body up, and the next move passes through one-way floors and platforms.
    Dropping,
    Floor,
    /// The platform at this place in the obstacles' list.
    Platform(usize),
    Ladder,
}

/// A moving box that knows what holds it up. How fast it runs, falls and jumps is the game's choice.
///
/// The methods that need obstacles take a reference to a level, or [`Obstacles`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    /// Where the body is.
    pub area: Rect<Fine>,
    /// How far it moves in a tick.
    pub velocity: Point<Fine>,
    support: Support,
}

impl Body {
    /// A body that fills these pixels, at rest and in the air.
    pub fn new(bounds: Rect<World>) -> Self {
        Self::from(from_pixels(bounds))
    }

    /// The pixel that its top left is in, which is where its sprite goes.
    pub fn position(&self) -> Point<World> {
        self.area.origin().cell(PIXEL_SIZE).cast()
    }

    /// The body's box in whole pixels, from its [`position`](Self::position).
    pub fn bounds(&self) -> Rect<World> {
        let size = self.area.size();
        let pixels = Size::new(size.width / PIXEL_SIZE.width, size.height / PIXEL_SIZE.height);
        Rect::at(self.position(), pixels)
    }

    /// Whether its last move came down on a floor or a platform. A body keeps standing only while
    /// gravity presses it down, so let it [`fall`](Self::fall) in every tick.
    pub fn is_standing(&self) -> bool {
        matches!(self.support, Support::Floor | Support::Platform(_))
    }

    /// Whether it holds a ladder.
    pub fn is_climbing(&self) -> bool {
        self.support == Support::Ladder
    }

    /// The place, in the obstacles' list, of the platform that it rides.
    pub fn platform(&self) -> Option<usize> {
        match self.support {
            Support::Platform(index) => Some(index),
            _ => None,
        }
    }

    /// Adds a tick of `gravity` to its downward speed, up to `top_speed`.
    pub fn fall(&mut self, gravity: i32, top_speed: i32) {
        self.velocity.y = self.velocity.y.saturating_add(gravity).min(top_speed);
    }

    /// Sends the body upward at `speed`, off whatever holds it. This works in the air too.
    pub fn jump(&mut self, speed: i32) {
        self.velocity.y = speed.saturating_neg();
        self.support = Support::Nothing;
    }

    /// Starts the body downward at a pixel a tick, and lets its next move pass through one-way
    /// floors and platforms. On solid ground nothing happens, and the result is false.
    pub fn drop_through<'a>(&mut self, obstacles: impl Into<Obstacles<'a>>) -> bool {
        let trial = obstacles.into().slide(self.area, Point::new(0, 1), OneWay::Pass);
        if trial.contacts.floor {
            return false;
        }
        self.velocity.y = PIXEL;
        self.support = Support::Dropping;
        true
    }

    /// Runs a tick: the body follows the platform that it rides, and then moves by its velocity.
    /// Whatever stops it takes away its speed along that axis.
    pub fn step<'a>(&mut self, obstacles: impl Into<Obstacles<'a>>) -> Contacts {
        let obstacles = obstacles.into();
        self.follow_platform(obstacles);
        self.move_by(self.velocity, obstacles)
    }

    /// The first half of a [`step`](Self::step): moves the body as its platform has moved. A wall
    /// or a ceiling holds it back, and the platform goes on without it.
    pub fn follow_platform<'a>(&mut self, obstacles: impl Into<Obstacles<'a>>) {
        let obstacles = obstacles.into();
        if let Some(index) = self.platform()
            && let Some(platform) = obstacles.platforms().get(index)
        {
            self.area = obstacles.slide(self.area, platform.last_move(), OneWay::Land).area;
        }
    }

    /// The second half of a [`step`](Self::step), by any `distance`. A body that is not rising
    /// lands on the highest platform that it reaches.
    pub fn move_by<'a>(
        &mut self,
        distance: Point<Fine>,
        obstacles: impl Into<Obstacles<'a>>,
    ) -> Contacts {
        let obstacles = obstacles.into();
        let one_way = if self.support == Support::Dropping { OneWay::Pass } else { OneWay::Land };
        let old_bottom = self.area.bottom;
        let stance =
            if self.support == Support::Floor { Stance::Standing } else { Stance::Airborne };
        let slide = obstacles.walk(self.area, distance, one_way, stance);
        self.area = slide.area;
        self.support = if slide.contacts.floor { Support::Floor } else { Support::Nothing };
        if distance.y >= 0 && one_way == OneWay::Land {
            self.land_on_platform(old_bottom, obstacles);
        }

        let contacts = Contacts { floor: self.is_standing(), ..slide.contacts };
        if contacts.wall() {
            self.velocity.x = 0;
        }
        if contacts.floor || contacts.ceiling {
            self.velocity.y = 0;
        }
        contacts
    }

    /// Whether the body could start to climb up (`direction` is negative) or down (positive).
    ///
    /// To be stood on, a ladder's top cell needs [`Attributes::SOLID_TOP`] as well as
    /// [`Attributes::LADDER`]. A ladder that ends under a floor does not lead through it.
    pub fn can_climb<'a>(&self, direction: i32, obstacles: impl Into<Obstacles<'a>>) -> bool {
        if direction == 0 {
            return false;
        }
        let obstacles = obstacles.into();
        let trial = obstacles.slide(self.area, Point::new(0, direction.signum()), OneWay::Pass);
        trial.area != self.area && ladder_middle(trial.area, obstacles).is_some()
    }

    /// Runs a tick on a ladder, in place of [`fall`](Self::fall) and [`step`](Self::step). With no
    /// speed across, the body draws in to the ladder's middle. It lets go when it leaves the ladder
    /// or climbs down to solid ground.
    ///
    /// ```
    /// use modex::geom::Point;
    /// use modex::level::Level;
    /// use modex::level::collision::{Body, Fine, PIXEL};
    ///
    /// /// `arrows` is -1, 0 or 1 each way.
    /// fn tick(hero: &mut Body, arrows: Point<Fine>, level: &Level) {
    ///     if hero.is_climbing() || hero.can_climb(arrows.y, level) {
    ///         hero.climb(arrows * PIXEL, level);
    ///     } else {
    ///         hero.velocity.x = arrows.x * 2 * PIXEL;
    ///         hero.fall(PIXEL / 4, 5 * PIXEL);
    ///         hero.step(level);
    ///     }
    /// }
    /// ```
    pub fn climb<'a>(
        &mut self,
        velocity: Point<Fine>,
        obstacles: impl Into<Obstacles<'a>>,
    ) -> Contacts {
        let obstacles = obstacles.into();
        self.velocity = velocity;
        if velocity.x == 0
            && let Some(middle) = ladder_middle(self.area, obstacles)
        {
            self.velocity.x = middle.saturating_sub(self.area.middle().x).clamp(-PIXEL, PIXEL);
        }
        let slide = obstacles.slide(self.area, self.velocity, OneWay::Pass);
        self.area = slide.area;
        if slide.contacts.floor || ladder_middle(self.area, obstacles).is_none() {
            self.velocity.y = 0;
            self.support = Support::Nothing;
        } else {
            self.support = Support::Ladder;
        }
        slide.contacts
    }

    /// Puts the body on the highest platform that its bottom has passed since it was at `old_bottom`.
    fn land_on_platform(&mut self, old_bottom: i32, obstacles: Obstacles<'_>) {
        let platforms = obstacles.platforms().iter().enumerate();
        let reached = platforms.filter(|(_, platform)| platform.catches(self.area, old_bottom));
        if let Some((index, platform)) = reached.min_by_key(|(_, platform)| platform.area().top) {
            let rise = Point::new(0, platform.area().top.saturating_sub(self.area.bottom));
            self.area = obstacles.slide(self.area, rise, OneWay::Land).area;
            self.support = Support::Platform(index);
        }
    }
}

/// A body that fills this area, at rest and in the air.
impl From<Rect<Fine>> for Body {
    fn from(area: Rect<Fine>) -> Self {
        Self { area, velocity: Point::ZERO, support: Support::Nothing }
    }
}

/// The x of the middle of the ladder that a body in `area` could hold.
fn ladder_middle(area: Rect<Fine>, obstacles: Obstacles<'_>) -> Option<i32> {
    // Brushing a ladder with the head or a shoulder is not enough to hold it.
    let shoulder = area.size().corner().x / 5;
    let head = area.size().corner().y / 3;
    let trunk =
        Rect::from_edges(area.left + shoulder, area.top + head, area.right - shoulder, area.bottom);
    let ladder = obstacles.touched_bounds(trunk, Attributes::LADDER)?;
    // A shape that is wider than a cell, such as a net, can be climbed anywhere.
    let half_cell = obstacles.cell_size().corner().x / 2;
    let middle = ladder.middle().x;
    let leeway = (middle - ladder.left - half_cell).max(0);
    Some(area.middle().x.clamp(middle - leeway, middle + leeway))
}
