//! What a camera needs to know of the player that it follows.

use super::sprite::Sprite;
use crate::geom::{Rect, World};
use crate::level::collision::{Body, PIXEL};

/// Whom the camera follows. Each pair is x and y. Lengths are in level pixels, and times in ticks.
///
/// ```
/// use modex::geom::Rect;
/// use modex::scene::Subject;
///
/// let subject = Subject::of_box(Rect::new(100, 40, 9, 12)).with_velocity(-1.5, 0.0);
/// assert_eq!(subject.middle, [104.5, 46.0]);
/// ```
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
    /// Whether they are on something fast, such as a rocket, that the view should run ahead of.
    pub is_riding: bool,
}

impl Subject {
    /// A subject at rest whose middle is at (`x`, `y`).
    pub fn at(x: f64, y: f64) -> Self {
        Self { middle: [x, y], ..Self::default() }
    }

    /// A subject at rest in the middle of `area`.
    pub fn of_box(area: Rect<World>) -> Self {
        let x = f64::from(area.left).midpoint(area.right.into());
        let y = f64::from(area.top).midpoint(area.bottom.into());
        Self::at(x, y)
    }

    /// A subject in the middle of `body`, to a fraction of a pixel, and moving as that does.
    pub fn of_body(body: &Body) -> Self {
        let pixels = |fine: i32| f64::from(fine) / f64::from(PIXEL);
        let x = pixels(body.area.left).midpoint(pixels(body.area.right));
        let y = pixels(body.area.top).midpoint(pixels(body.area.bottom));
        Self::at(x, y).with_velocity(pixels(body.velocity.x), pixels(body.velocity.y))
    }

    /// A subject at rest in the middle of `sprite`, which faces left if the sprite is mirrored.
    pub fn of_sprite(sprite: &Sprite) -> Self {
        let middle = sprite.exact_middle();
        let facing = if sprite.mirrored { -1 } else { 1 };
        Self::at(middle.x, middle.y).with_facing(facing)
    }

    /// The same subject, having moved so far in this tick. The camera needs this only to lead them.
    #[must_use]
    pub fn with_velocity(self, across: f64, down: f64) -> Self {
        Self { velocity: [across, down], ..self }
    }

    /// The same subject, facing left (-1) or right (1).
    #[must_use]
    pub fn with_facing(self, facing: i32) -> Self {
        Self { facing, ..self }
    }

    /// The same subject, looking up (-1), down (1) or neither (0).
    #[must_use]
    pub fn with_looking(self, looking: i32) -> Self {
        Self { looking, ..self }
    }
}
