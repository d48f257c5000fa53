//! Art at a place in the level.

use super::exact_point::ExactPoint;
use super::placement::Placement;
use crate::geom::{Point, Rect, Window, World};
use crate::raster::{Art, Blit, Color, Flip, floor};

/// Art at a place in the level. It is cut off at the level's edges.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sprite {
    /// What the sprite looks like.
    pub art: Art,
    /// The sprite's top left.
    pub position: Point<World>,
    /// Whether its left and right are swapped.
    pub mirrored: bool,
    /// What its colours are multiplied by. The alpha is its opacity.
    pub tint: Color,
    /// For a smooth sprite, how far past `position` it is.
    fraction: Option<ExactPoint>,
}

impl Sprite {
    /// `art`, not mirrored, with its top left at `position`.
    pub fn new(art: Art, position: Point<World>) -> Self {
        Self { art, position, mirrored: false, tint: Color::WHITE, fraction: None }
    }

    /// `art` with its top left at (`x`, `y`), which may be between the level's pixels. Modern mode
    /// draws it at the window's resolution, over all sprites that are not smooth; classic mode
    /// rounds its place down.
    pub fn smooth(art: Art, x: f64, y: f64) -> Self {
        let position = Point::new(floor(x), floor(y));
        let fraction = ExactPoint { x: part_past(position.x, x), y: part_past(position.y, y) };
        Self { fraction: Some(fraction), ..Self::new(art, position) }
    }

    /// The box of the art at [`position`](Self::position). It leaves out a smooth sprite's fraction.
    pub fn bounds(&self) -> Rect<World> {
        Rect::at(self.position, self.art.size().cast())
    }

    pub(crate) fn is_smooth(&self) -> bool {
        self.fraction.is_some()
    }

    /// The top left, with the fraction that a smooth sprite has.
    pub(crate) fn exact_position(&self) -> ExactPoint {
        let fraction = self.fraction.unwrap_or_default();
        ExactPoint {
            x: f64::from(self.position.x) + fraction.x,
            y: f64::from(self.position.y) + fraction.y,
        }
    }

    pub(super) fn exact_middle(&self) -> ExactPoint {
        let corner = self.exact_position();
        ExactPoint {
            x: corner.x + f64::from(self.art.size().width) / 2.0,
            y: corner.y + f64::from(self.art.size().height) / 2.0,
        }
    }

    #[inline]
    pub(crate) fn look(&self) -> SpriteLook {
        let Self { mirrored, tint, fraction, .. } = *self;
        SpriteLook { bounds: self.bounds(), art_id: self.art.id(), mirrored, tint, fraction }
    }

    pub(crate) fn style(&self) -> Blit {
        let flip = if self.mirrored { Flip::HORIZONTAL } else { Flip::NONE };
        self.art.style().flipped(flip).tinted(self.tint)
    }
}

/// All that decides a sprite's pixels, with no hold on its art.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SpriteLook {
    bounds: Rect<World>,
    art_id: u64,
    mirrored: bool,
    tint: Color,
    fraction: Option<ExactPoint>,
}

impl SpriteLook {
    /// Whether the sprite may touch a window in which `visible` is in view.
    #[inline]
    pub(crate) fn is_near(&self, visible: Rect<World>) -> bool {
        /// A sprite that is more level pixels than this out of view cannot touch it, even with a fraction.
        const NEAR: i32 = 2;
        self.bounds.overlaps(visible.inset(-NEAR))
    }

    pub(crate) fn is_smooth(&self) -> bool {
        self.fraction.is_some()
    }

    /// The pixels that the sprite touches, in a window that has this `placement`.
    #[inline]
    pub(crate) fn reach(&self, placement: Placement) -> Rect<Window> {
        let Some(fraction) = self.fraction else {
            return placement.touching(self.bounds);
        };
        let corner = ExactPoint::from(self.bounds.origin()).moved_by(fraction.x, fraction.y);
        placement.on_picture_at(corner).touching(self.bounds.size().bounds())
    }
}

/// How far `exact` is past the pixel `whole`. It is 0 for a place that is out of range, or no number.
fn part_past(whole: i32, exact: f64) -> f64 {
    let part = exact - f64::from(whole);
    if (0.0..1.0).contains(&part) { part } else { 0.0 }
}
