//! The brush: the rectangle of tiles, called a block, that the drawing tools lay down. It keeps
//! pictures of the block for the cursor and for the bar under the level.

use std::sync::Arc;

use modex::geom::{Cell, Point, Rect, Size, World};
use modex::level::{Depth, Level, Tile, Tileset};
use modex::raster::{Art, Bitmap, Color};
use modex::scene::{Scene, Sprite, Viewport};

use super::document::Block;

/// The longest side of a preview, in pixels. A larger block shows just its top left.
const MAX_PREVIEW_SIDE: u32 = 1024;
/// The size of the brush's picture on the bar.
const SWATCH: Size = Size::new(16, 16);

pub struct Brush {
    block: Block,
    /// The tileset that the pictures were drawn from.
    tileset: Arc<Tileset>,
    preview: Art,
    /// From the block's first cell to the preview's top left. A tile may be larger than its cell.
    preview_offset: Point<World>,
    swatch: Art,
}

impl Brush {
    pub fn new(block: Block, level: &Level) -> Self {
        let mut picture = Bitmap::default();
        let mut preview_offset = Point::ZERO;
        if let Some(block_level) = level_of(&block, level) {
            let area = painted_area(&block, &block_level);
            picture.reshape(area.size().cast());
            Scene::new(&block_level, Viewport::default()).paint(area.origin(), picture.view_mut());
            preview_offset = area.origin();
        }
        Self {
            block,
            tileset: level.tileset().clone(),
            swatch: swatch_of(&picture),
            preview: Art::new(picture),
            preview_offset,
        }
    }

    pub fn block(&self) -> &Block {
        &self.block
    }

    /// The tile at the block's top left.
    pub fn tile(&self) -> Tile {
        self.block.get(Cell::ZERO)
    }

    /// The block as it would look with its first cell's top left at `corner`.
    pub fn preview_at(&self, corner: Point<World>) -> Sprite {
        Sprite::new(self.preview.clone(), corner + self.preview_offset)
    }

    /// The whole block, small enough for the bar.
    pub fn swatch(&self) -> &Art {
        &self.swatch
    }

    /// Draws the pictures again if the level's tiles have changed.
    pub fn refresh(&mut self, level: &Level) {
        if !Arc::ptr_eq(&self.tileset, level.tileset()) {
            *self = Self::new(self.block.clone(), level);
        }
    }
}

/// A level with the tiles of `like`, which holds as much of `block` as a preview shows.
fn level_of(block: &Block, like: &Level) -> Option<Level> {
    let tile_size = like.tile_size();
    let columns = block.size().width.min(MAX_PREVIEW_SIDE / tile_size.width);
    let rows = block.size().height.min(MAX_PREVIEW_SIDE / tile_size.height);
    let mut level = Level::new(Size::new(columns, rows), tile_size, like.tileset().clone()).ok()?;
    level.add_tiles("", Depth::Behind, |cell| block.get(cell)).ok()?;
    Some(level)
}

/// The pixels that the tiles of `block_level` cover. Each stands on the bottom left of its cell.
fn painted_area(block: &Block, block_level: &Level) -> Rect<World> {
    let tileset = block_level.tileset();
    let mut area = Rect::default();
    for cell in block_level.size().bounds().points() {
        let tile = block.get(cell);
        let Some(art) = tileset.art(tile) else { continue };
        let Some((sheet, _)) = tileset.sheet_of(tile) else { continue };
        let size = tile.flip().size(art.size()).cast();
        let cell_area = cell.area(block_level.tile_size());
        let top_left = Point::new(cell_area.left, cell_area.bottom - size.corner().y);
        area = area.union(Rect::at(top_left, size) + sheet.offset);
    }
    area.intersect(block_level.bounds().inset(-(MAX_PREVIEW_SIDE as i32)))
}

/// Scales `picture` to the size of the swatch, and keeps its proportions.
fn swatch_of(picture: &Bitmap<Color>) -> Art {
    let longest_side = picture.size().width.max(picture.size().height) as i32;
    let middle_of = |pixel: i32| (2 * pixel + 1) * longest_side / (2 * SWATCH.width as i32);
    Art::new(Bitmap::from_fn(SWATCH, |at| {
        picture.get(Point::new(middle_of(at.x), middle_of(at.y))).unwrap_or_default()
    }))
}
