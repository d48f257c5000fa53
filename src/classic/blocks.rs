//! A level as classic mode sees it: 256 colours, and squares of 16x16 pixels with all layers flattened.

use super::dimensions::CELL;
use super::palette::palette_for;
use crate::geom::Cell;
use crate::level::{Depth, book};
use crate::raster::{Bitmap, BitmapRef, Color, Matcher, Palette};
use crate::scene::Scene;

/// Paints the blocks of a level just as [`ClassicRenderer`](super::ClassicRenderer) shows them, for a
/// program that takes them elsewhere, such as to a real VGA. A block is a square of 16x16 pixels.
///
/// ```
/// use modex::classic::BlockPainter;
/// use modex::prelude::*;
///
/// let level = modex::files::bundled_level();
/// let scene = Scene::new(&level, Viewport::default());
/// let mut painter = BlockPainter::new(&scene, &[]);
/// let index = painter.paint(&scene, Cell::new(1, 0)).row(0)[0];
///
/// let mut renderer = ClassicRenderer::default();
/// renderer.compose(&scene);
/// assert_eq!(renderer.scan_out().row(0)[16], painter.palette()[index]);
/// ```
#[derive(Clone, Debug)]
pub struct BlockPainter {
    matcher: Matcher,
    colors: Bitmap<Color>,
    pub(super) indices: Bitmap<u8>,
}

impl BlockPainter {
    /// A painter with the palette that `scene` gets, when `reserved` are the
    /// [reserved colours](super::ClassicRenderer::reserve_colors).
    pub fn new(scene: &Scene<'_>, reserved: &[Color]) -> Self {
        Self::with_palette(match book::palette(scene.level) {
            Some(own) => Palette::from_fn(|index| own[index].through_dac()),
            None => palette_for(scene, reserved),
        })
    }

    pub(super) fn with_palette(palette: Palette) -> Self {
        Self {
            matcher: Matcher::new(palette),
            colors: Bitmap::new(CELL.cast()),
            indices: Bitmap::new(CELL.cast()),
        }
    }

    /// The colours that the indices stand for.
    pub fn palette(&self) -> &Palette {
        self.matcher.palette()
    }

    /// A number that two blocks share only if they look the same. It costs much less than painting.
    pub fn fingerprint(scene: &Scene<'_>, block: Cell) -> u64 {
        scene.flat().fingerprint(block)
    }

    /// All the layers of `block`, as palette indices. It is black beyond the level.
    pub fn paint(&mut self, scene: &Scene<'_>, block: Cell) -> BitmapRef<'_, u8> {
        scene.flat().paint(block, self.colors.view_mut());
        for (index, color) in self.indices.rows_mut().flatten().zip(self.colors.pixels()) {
            *index = self.matcher.index_of(color.through_dac());
        }
        self.indices.view()
    }

    /// The pixels of `block` that cover sprites. Each number is a row, whose lowest bit is at the left.
    pub fn front_mask(&mut self, scene: &Scene<'_>, block: Cell) -> [u16; 16] {
        self.colors.fill(Color::TRANSPARENT);
        let layers = scene.level.drawn_at(Depth::Front);
        scene.flat().paint_layers(block, self.colors.view_mut(), Color::TRANSPARENT, layers);
        std::array::from_fn(|y| {
            let row = self.colors.row(y as i32).iter().rev();
            row.fold(0, |bits, color| bits << 1 | u16::from(color.is_mostly_opaque()))
        })
    }
}
