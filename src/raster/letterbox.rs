//! Fitting a low-resolution picture into a window, and finding the pointer in it.

use crate::geom::{Point, Rect, Screen, Size, Window};

/// The shape that a low-resolution picture is shown in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Aspect {
    /// Stretched to 4:3, as a monitor of the time showed it
    #[default]
    #[cfg_attr(feature = "cli", value(name = "4:3"))]
    FourByThree,
    /// With square pixels
    Square,
}

/// Where a picture lies in a window: as large as fits, in the middle, between black bars.
///
/// Drawing and pointing use the same transform, so a click finds the pixel that is drawn there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letterbox {
    picture: Size<Screen>,
    area: Rect<Window>,
}

impl Letterbox {
    /// Fits a picture of this size and shape into `window`.
    pub fn new(picture: Size<Screen>, aspect: Aspect, window: Size<Window>) -> Self {
        let shape = match aspect {
            Aspect::FourByThree => Size::new(4, 3),
            Aspect::Square => picture,
        };
        let across = f64::from(shape.width);
        let down = f64::from(shape.height);
        let scale = (f64::from(window.width) / across).min(f64::from(window.height) / down);
        let side = |length: f64, limit: u32| ((length * scale).round() as u32).max(1).min(limit);
        let size = Size::new(side(across, window.width), side(down, window.height));
        let spare = window.corner() - size.corner();
        Self { picture, area: Rect::at(Point::new(spare.x / 2, spare.y / 2), size) }
    }

    /// The picture's pixel that is drawn at `point`, unless that is on a bar or outside.
    pub fn locate(&self, point: Point<Window>) -> Option<Point<Screen>> {
        if !self.area.contains(point) {
            return None;
        }
        Some(Point::new(self.column(point.x), self.row(point.y)))
    }

    /// The part of the window that the picture covers.
    pub(super) fn area(&self) -> Rect<Window> {
        self.area
    }

    /// The picture's column that is drawn in the window's column `x`.
    #[inline]
    pub(super) fn column(&self, x: i32) -> i32 {
        sample(x - self.area.left, self.area.size().width, self.picture.width)
    }

    /// The picture's row that is drawn in the window's row `y`.
    #[inline]
    pub(super) fn row(&self, y: i32) -> i32 {
        sample(y - self.area.top, self.area.size().height, self.picture.height)
    }
}

/// The source pixel under the middle of target pixel `at`.
#[inline]
fn sample(at: i32, target_length: u32, source_length: u32) -> i32 {
    ((2 * i64::from(at) + 1) * i64::from(source_length))
        .div_euclid(2 * i64::from(target_length.max(1))) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    const PICTURE: Size<Screen> = Size::new(320, 200);

    #[test]
    fn a_wide_window_gets_4_by_3_between_bars() {
        let window = Size::new(1920, 1080);
        assert_eq!(
            Letterbox::new(PICTURE, Aspect::FourByThree, window).area,
            Rect::new(240, 0, 1440, 1080)
        );
        assert_eq!(
            Letterbox::new(PICTURE, Aspect::Square, window).area,
            Rect::new(96, 0, 1728, 1080)
        );
    }
}
