//! Reading memory out to the monitor, with or without changes between its lines.

use super::{Skew, Vga};
use crate::geom::{Point, Rect, Size, Vram};
use crate::raster::{BitmapMut, BitmapRef, Color, Palette};

/// The registers between two scan lines. A change holds for the rest of that frame, and no longer.
#[derive(Clone, Debug)]
pub struct Beam {
    line: u32,
    shift: Point<Vram>,
    dac: Palette,
}

impl Beam {
    /// The row of the screen that comes next.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// Shows memory this far from where the pan puts it. What is below a split does not move.
    ///
    /// Memory is linear, so past the surface's side comes its next row. A real card could move a
    /// line only by a few pixels.
    pub fn set_shift(&mut self, by: Point<Vram>) {
        self.shift = by;
    }

    /// As [`Vga::set_palette`].
    pub fn set_palette(&mut self, first: u8, colors: &[Color]) {
        super::load_dac(&mut self.dac, first, colors);
    }

    /// The colours that the DAC puts out.
    pub fn palette(&self) -> &Palette {
        &self.dac
    }
}

impl Vga {
    /// Draws what the monitor shows at the top left of `screen`.
    pub fn scan_out(&self, mut screen: BitmapMut<'_, Color>) {
        let size = self.shown_on(&screen);
        let line = self.split_line.map_or(size.height, |line| line.min(size.height));
        let parts = [
            (self.pan, self.pan_skew, 0, line),
            (Point::ZERO, Skew::NONE, line, size.height - line),
        ];
        for (from, skew, top, rows) in parts.into_iter().filter(|part| part.3 > 0) {
            let source =
                self.memory.skip(skew.0).into_crop(Rect::new(from.x, from.y, size.width, rows));
            let target = screen.crop_mut(Rect::new(0, top as i32, size.width, rows));
            self.kernels.look_up(target, source, &self.dac);
        }
    }

    /// The same, calling `before_line` in each horizontal retrace.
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
        let (size, memory) = (self.shown_on(&screen), self.memory.pixels());
        let mut beam = Beam { line: 0, shift: Point::ZERO, dac: self.dac.clone() };
        for line in (0..size.height).filter(|_| size.width > 0) {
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
    pub fn locate(&self, point: Point<crate::geom::Screen>) -> Option<Point<Vram>> {
        self.mode.screen().bounds().contains(point).then(|| {
            let address = self.line_address(point.y as u32, Point::ZERO) + point.x as usize;
            Point::new((address % self.pitch()) as i32, (address / self.pitch()) as i32)
        })
    }

    fn line_address(&self, line: u32, shift: Point<Vram>) -> usize {
        if let Some(below) = self.split_line.and_then(|split| line.checked_sub(split)) {
            return below as usize * self.pitch();
        }
        let rows = i64::from(line) + i64::from(shift.y);
        let address = self.start_address() as i64 + rows * self.pitch() as i64 + i64::from(shift.x);
        address.rem_euclid(self.memory.size().area() as i64) as usize
    }

    fn shown_on(&self, screen: &BitmapMut<'_, Color>) -> Size {
        screen.bounds().intersect(self.mode.screen().bounds().cast()).size()
    }
}
