//! The scan-out: turning video memory into the colours that the monitor shows, with or without
//! changes to the registers between its lines.
//!
//! The surface is video memory read as one bitmap. The screen shows it from the pan's origin, and
//! below a split line from the surface's own top left.

use super::beam::Beam;
use super::card::Vga;
use super::surface::{Skew, point_at};
use crate::geom::{Point, Rect, Screen, Size, Vram};
use crate::raster::{BitmapMut, BitmapRef, Color};

impl Vga {
    /// Draws what the monitor shows at the top left of `screen`.
    pub fn scan_out(&self, mut screen: BitmapMut<'_, Color>) {
        let size = self.shown_on(&screen);
        let line = self.split_line.map_or(size.height, |line| line.min(size.height));
        let above = Rect::new(0, 0, size.width, line);
        let below = Rect::new(0, line as i32, size.width, size.height - line);
        self.scan_out_part(screen.crop_mut(above), self.pan, self.pan_skew);
        self.scan_out_part(screen.crop_mut(below), Point::ZERO, Skew::NONE);
    }

    /// Fills `target` with the pixels from `origin` on, of a surface with this `skew`.
    fn scan_out_part(&self, target: BitmapMut<'_, Color>, origin: Point<Vram>, skew: Skew) {
        if target.bounds().is_empty() {
            return;
        }
        let source = self.memory.skip(skew.0).into_crop(Rect::at(origin.cast(), target.size()));
        self.kernels.look_up(target, source, &self.dac);
    }

    /// A [`scan_out`](Self::scan_out) that calls `before_line` for each line of the screen, when a
    /// real monitor's beam would be on its way back to the left.
    ///
    /// ```
    /// use modex::geom::Point;
    /// use modex::raster::{Bitmap, Color};
    /// use modex::vga::{ScreenMode, Vga};
    ///
    /// // Memory is all index 0, and the screen a gradient.
    /// let vga = Vga::new(ScreenMode::Mode20);
    /// let mut screen = Bitmap::new(vga.mode().screen().cast());
    /// vga.scan_out_with(screen.view_mut(), |beam| {
    ///     beam.set_palette(0, &[Color::rgb(0, 0, beam.line() as u8)]);
    /// });
    /// assert_eq!(screen.get(Point::new(9, 40)), Some(Color::rgb(0, 0, 40)));
    /// ```
    #[doc(alias = "copper", alias = "raster")]
    pub fn scan_out_with(
        &self,
        mut screen: BitmapMut<'_, Color>,
        mut before_line: impl FnMut(&mut Beam),
    ) {
        let size = self.shown_on(&screen);
        if size.width == 0 {
            return;
        }
        let memory = self.memory.pixels();
        let mut beam = Beam { line: 0, shift: Point::ZERO, dac: self.dac.clone() };
        for line in 0..size.height {
            beam.line = line;
            before_line(&mut beam);
            let start = self.line_address(line, beam.shift).min(memory.len() - size.width as usize);
            let row = Size::new(size.width, 1);
            let source = BitmapRef::from_pixels(&memory[start..][..row.area()], row);
            let target = screen.crop_mut(Rect::at(Point::new(0, line as i32), row));
            self.kernels.look_up(target, source.expect("it is one row"), &beam.dac);
        }
    }

    /// The pixel of the surface that is shown at `point`, if that is on the screen.
    pub fn locate(&self, point: Point<Screen>) -> Option<Point<Vram>> {
        if !self.mode.screen().bounds().contains(point) {
            return None;
        }
        let address = self.line_address(point.y as u32, Point::ZERO) + point.x as usize;
        Some(point_at(address, self.pitch()))
    }

    /// How many pixels into memory the screen's row `line` starts.
    fn line_address(&self, line: u32, shift: Point<Vram>) -> usize {
        if let Some(split) = self.split_line
            && line >= split
        {
            return (line - split) as usize * self.pitch();
        }
        let rows = i64::from(line) + i64::from(shift.y);
        let address = self.start_address() as i64 + rows * self.pitch() as i64 + i64::from(shift.x);
        address.rem_euclid(self.memory.size().area() as i64) as usize
    }

    /// How much of the mode's screen fits on `screen`.
    fn shown_on(&self, screen: &BitmapMut<'_, Color>) -> Size {
        screen.bounds().intersect(self.mode.screen().bounds().cast()).size()
    }
}
