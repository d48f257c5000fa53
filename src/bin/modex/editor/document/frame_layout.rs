//! Moving a sprite's frames about on its picture.

use modex::geom::{Point, Rect, Size};
use modex::raster::{Bitmap, BitmapRef, Color, Image, IndexedImage, Pixel};

pub(super) struct FrameLayout {
    /// The picture's new size.
    pub(super) size: Size,
    pub(super) cleared: Vec<Rect>,
    /// Each frame's old area, and its new top left.
    pub(super) moves: Vec<(Rect, Point)>,
}

impl FrameLayout {
    /// An indexed `picture` keeps its palette, if that has a transparent entry to clear with.
    pub(super) fn apply(&self, picture: &Image) -> Image {
        if let Some(indexed) = picture.as_indexed()
            && let Some(clear) =
                (0..=u8::MAX).find(|&index| indexed.palette()[index].is_transparent())
        {
            return IndexedImage::new(
                self.lay_out(indexed.indices(), clear),
                indexed.palette().clone(),
            )
            .into();
        }
        self.lay_out(picture.colors(picture.size().bounds()).view(), Color::TRANSPARENT).into()
    }

    fn lay_out<P: Pixel>(&self, old: BitmapRef<'_, P>, clear: P) -> Bitmap<P> {
        let mut new = Bitmap::new(self.size);
        new.fill(clear);
        new.copy_from(old, Point::ZERO);
        for &area in &self.cleared {
            new.crop_mut(area).fill(clear);
        }
        for &(area, to) in &self.moves {
            new.copy_from(old.crop(area), to);
        }
        new
    }
}
