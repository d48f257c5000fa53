//! Drawing from the CPU into the emulated VGA's memory, within the clip region. Each call also
//! counts its cost on the bus, and is recorded if a trace is running.

use super::call::Call;
use super::card::Vga;
use super::surface::top_left;
use crate::geom::{Point, Rect, Vram};
use crate::raster::{BitmapRef, Blit, Font, IndexedImage};

impl Vga {
    /// Fills `area`.
    #[doc(alias = "fg_rect")]
    pub fn fill_rect(&mut self, area: Rect<Vram>, color: u8) {
        let area = area.intersect(self.clip);
        self.surface().fill_rect(area.cast(), color);
        self.counts.count_fill(area);
        self.record(|_| Call::Fill { area, color });
    }

    /// Draws the outermost pixels of `area`.
    #[doc(alias = "fg_box")]
    pub fn draw_box(&mut self, area: Rect<Vram>, color: u8) {
        for side in area.outline(1) {
            self.fill_rect(side, color);
        }
    }

    /// XORs `color` onto the outermost pixels of `area`. Doing it twice restores the picture.
    #[doc(alias = "fg_boxx")]
    pub fn xor_box(&mut self, area: Rect<Vram>, color: u8) {
        for side in area.outline(1) {
            let side = side.intersect(self.clip);
            for row in self.surface().crop_mut(side.cast()).rows_mut() {
                for index in row {
                    *index ^= color;
                }
            }
            self.counts.count_read_and_write(side);
        }
        self.record(|_| Call::XorBox { area, color });
    }

    /// Draws `text` so that its bottom row starts at `lower_left`.
    #[doc(alias = "fg_print")]
    pub fn print(&mut self, text: &str, lower_left: Point<Vram>, font: Font, color: u8) {
        let origin = top_left(lower_left, Font::HEIGHT);
        let clip = self.clip;
        let mut surface = self.surface();
        let mut pixels = 0;
        for offset in font.ink(text) {
            let point = origin + offset.cast();
            if clip.contains(point) {
                surface.set(point.cast(), color);
                pixels += 1;
            }
        }
        self.counts.count_pixels(pixels);
        self.record(|_| Call::Print { text: text.to_owned(), lower_left, font, color });
    }

    /// Draws a bitmap from system memory so that its bottom row starts at `lower_left`.
    #[doc(alias = "fg_drwimage", alias = "fg_clpimage", alias = "fg_revimage")]
    #[doc(alias = "fg_flpimage", alias = "fg_putimage")]
    pub fn draw_image(&mut self, image: BitmapRef<'_, u8>, lower_left: Point<Vram>, style: Blit) {
        self.place_image(image, top_left(lower_left, style.size(image.size()).height), style);
    }

    /// Loads the picture's palette, and draws it with its top left at `at`.
    #[doc(alias = "fg_showpcx")]
    pub fn show_image(&mut self, image: &IndexedImage, at: Point<Vram>) {
        self.set_palette(0, image.palette().colors());
        self.place_image(image.indices(), at, Blit::OPAQUE);
    }

    /// A [`draw_image`](Self::draw_image) that puts the top left of the image at `at`.
    #[inline]
    pub(crate) fn place_image(&mut self, image: BitmapRef<'_, u8>, at: Point<Vram>, style: Blit) {
        let placed = Rect::at(at.cast(), style.size(image.size()));
        let visible = placed.intersect(self.clip.cast());
        let in_visible = placed.origin() - visible.origin();
        let kernels = self.kernels;
        self.surface().crop_mut(visible).blit_with(image, in_visible, style, kernels);
        self.counts.count_pixels(visible.size().area());
        self.record(|_| Call::Image { pixels: image.to_bitmap(), at, style });
    }
}
