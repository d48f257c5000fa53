//! Showing a low-resolution picture in a frame of any size, with black bars and scan lines.

use super::bitmap::{BitmapMut, BitmapRef};
use super::color::Color;
use super::kernel::Kernels;
use super::letterbox::{Aspect, Letterbox};
use super::scaler::Scaler;
use crate::geom::{Screen, Size, Window};

/// The share of a scan line's height that is the gap under it.
const GAP_SHARE: f64 = 0.35;
/// How far a gap is darkened toward black, in 256ths.
const GAP_DARKNESS: f64 = 140.0;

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

    /// The same monitor, scaling with the vector instructions of `kernels`.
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
        let area = fit.area().cast();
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

/// Darkens each row of the frame's `area` by how much of it lies in a gap, so that the gaps are
/// even at any scale. `lines` is the height of the low-resolution picture.
fn darken_gaps(mut area: BitmapMut<'_, Color>, lines: u32) {
    let lines_per_row = f64::from(lines) / f64::from(area.size().height);
    // This is the height of all the gaps above a place. Both are measured in lines.
    let gaps_above =
        |place: f64| place.floor() * GAP_SHARE + (place.fract() - (1.0 - GAP_SHARE)).max(0.0);
    for (row, y) in area.rows_mut().zip(0..) {
        let top = f64::from(y) * lines_per_row;
        let gap_in_row = gaps_above(top + lines_per_row) - gaps_above(top);
        let share = (gap_in_row / lines_per_row * GAP_DARKNESS).round() as u32;
        if share > 0 {
            for pixel in row {
                *pixel = pixel.mixed(Color::BLACK, share);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster::bitmap::Bitmap;

    const PICTURE: Size<Screen> = Size::new(320, 200);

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
