//! Filling a bitmap, or a rectangle of it, with one colour or palette index.

use super::bitmap::Bitmap;
use super::color::Color;
use super::kernel::Kernels;
use super::pixel::Pixel;
use crate::geom::Rect;

impl<P: Pixel, M: AsRef<[P]> + AsMut<[P]>> Bitmap<P, M> {
    /// Sets every pixel.
    pub fn fill(&mut self, pixel: P) {
        for row in self.rows_mut() {
            row.fill(pixel);
        }
    }

    /// Sets the pixels of `area`.
    pub fn fill_rect(&mut self, area: Rect, pixel: P) {
        self.crop_mut(area).fill(pixel);
    }
}

impl<M: AsRef<[Color]> + AsMut<[Color]>> Bitmap<Color, M> {
    /// Blacks out the pixels outside `area`.
    pub(crate) fn clear_around(&mut self, area: Rect, kernels: Kernels) {
        for bar in self.bounds().around(area) {
            kernels.fill(self.crop_mut(bar), Color::BLACK);
        }
    }
}
