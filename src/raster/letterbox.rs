//! Fitting a low-resolution picture into a window, and finding the pointer in it.

use super::{BitmapMut, BitmapRef, Color, Kernels, Scaler};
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
        let (across, down) = match aspect {
            Aspect::FourByThree => (4.0, 3.0),
            Aspect::Square => (f64::from(picture.width), f64::from(picture.height)),
        };
        let scale = (f64::from(window.width) / across).min(f64::from(window.height) / down);
        let side = |shape: f64, limit: u32| ((shape * scale).round() as u32).max(1).min(limit);
        let size = Size::new(side(across, window.width), side(down, window.height));
        let spare = window.corner() - size.corner();
        Self { picture, area: Rect::at(Point::new(spare.x / 2, spare.y / 2), size) }
    }

    /// The picture's pixel that is drawn at `point`, unless that is on a bar or outside.
    pub fn locate(&self, point: Point<Window>) -> Option<Point<Screen>> {
        self.area.contains(point).then(|| Point::new(self.column(point.x), self.row(point.y)))
    }

    fn column(&self, x: i32) -> i32 {
        sample(x - self.area.left, self.area.size().width, self.picture.width)
    }

    fn row(&self, y: i32) -> i32 {
        sample(y - self.area.top, self.area.size().height, self.picture.height)
    }
}

/// The source pixel under the middle of target pixel `at`.
fn sample(at: i32, target_length: u32, source_length: u32) -> i32 {
    ((2 * i64::from(at) + 1) * i64::from(source_length))
        .div_euclid(2 * i64::from(target_length.max(1))) as i32
}

/// Draws low-resolution pictures into frames of any size, where a [`Letterbox`] puts them.
#[derive(Clone, Debug, Default)]
pub struct Monitor {
    aspect: Aspect,
    has_scan_lines: bool,
    scaler: Scaler,
}

impl Monitor {
    /// A monitor that shows pictures in this shape.
    pub fn new(aspect: Aspect) -> Self {
        Self { aspect, ..Self::default() }
    }

    /// The same monitor, scaling with these kernels.
    #[must_use]
    pub fn with_kernels(self, kernels: Kernels) -> Self {
        Self { scaler: Scaler::new(kernels), ..self }
    }

    /// The same monitor, with or without a dark gap under each line of the picture. The gaps need a
    /// frame at least twice as tall as the picture.
    #[must_use]
    pub fn with_scan_lines(self, has_scan_lines: bool) -> Self {
        Self { has_scan_lines, ..self }
    }

    /// Where a picture of this size goes in `window`.
    pub fn letterbox(&self, picture: Size<Screen>, window: Size<Window>) -> Letterbox {
        Letterbox::new(picture, self.aspect, window)
    }

    /// Fills all of `frame` with `picture` and the bars beside it.
    pub fn show(&mut self, picture: BitmapRef<'_, Color>, mut frame: BitmapMut<'_, Color>) {
        let fit = self.letterbox(picture.size().cast(), frame.size().cast());
        let area = fit.area.cast();
        frame.clear_around(area, self.scaler.kernels);
        if !area.is_empty() && !picture.bounds().is_empty() {
            self.scaler.plan(area, frame.size(), |x| fit.column(x), |y| fit.row(y));
            self.scaler.draw(frame.crop_mut(area), picture.crop(self.scaler.shown()));
        }
        if self.has_scan_lines && area.size().height / 2 >= picture.size().height {
            darken_gaps(frame.crop_mut(area), picture.size().height);
        }
    }
}

/// Darkens each row by how much of it lies in a gap, so that the gaps are even at any scale.
fn darken_gaps(mut area: BitmapMut<'_, Color>, lines: u32) {
    /// The share of a line's height that is gap, and how dark a gap is in 256.
    const GAP: f64 = 0.35;
    const DARKNESS: f64 = 140.0;
    let step = f64::from(lines) / f64::from(area.size().height);
    let gaps_above = |place: f64| place.floor() * GAP + (place.fract() - (1.0 - GAP)).max(0.0);
    for (row, y) in area.rows_mut().zip(0..) {
        let top = f64::from(y) * step;
        let share = ((gaps_above(top + step) - gaps_above(top)) / step * DARKNESS).round() as u32;
        if share > 0 {
            row.iter_mut().for_each(|pixel| *pixel = pixel.mixed(Color::BLACK, share));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster::Bitmap;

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

    #[test]
    fn the_pointer_finds_the_pixel_that_is_drawn_under_it_at_any_size() {
        let picture = Bitmap::from_fn(PICTURE.cast(), |at| {
            Color::rgb(at.x as u8, (at.x >> 8) as u8 + 1, at.y as u8)
        });
        for (width, height) in
            [(0, 0), (0, 9), (1, 1), (2, 700), (333, 77), (320, 200), (801, 599), (1200, 500)]
        {
            for aspect in [Aspect::FourByThree, Aspect::Square] {
                let mut monitor = Monitor::new(aspect);
                let mut frame = Bitmap::new(Size::new(width, height));
                monitor.show(picture.view(), frame.view_mut());
                let fit = monitor.letterbox(PICTURE, frame.size().cast());
                for point in frame.bounds().points() {
                    let under = fit
                        .locate(point.cast())
                        .map_or(Some(Color::BLACK), |at| picture.get(at.cast()));
                    assert_eq!(frame.get(point), under, "{width}x{height} at {point:?}");
                }
            }
        }
    }
}
