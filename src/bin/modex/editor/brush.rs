//! The tiles in hand, and what they look like.

use std::sync::Arc;

use super::model::Block;
use modex::geom::{Point, Rect, Size, World};
use modex::level::{Depth, Level, Tile, Tileset};
use modex::raster::{Art, Bitmap};
use modex::scene::{Scene, Viewport};

/// The longest side of a brush's preview, in pixels. A larger block shows just its top left.
const MAX_PREVIEW_SIDE: u32 = 1024;
const SWATCH: Size = Size::new(16, 16);

pub struct Brush {
    block: Block,
    /// The tiles that it was drawn with.
    tileset: Arc<Tileset>,
    /// Its picture, and where that starts, since a tile may be larger than its cell.
    pub preview: (Art, Point<World>),
    pub swatch: Art,
}

impl Brush {
    pub fn new(block: Block, level: &Level) -> Self {
        let (picture, origin) = paint(&block, level).unwrap_or_default();
        let longest = picture.size().width.max(picture.size().height) as i32;
        let sample = |at: i32| (2 * at + 1) * longest / (2 * SWATCH.width as i32);
        let swatch = Bitmap::from_fn(SWATCH, |at| {
            picture.get(Point::new(sample(at.x), sample(at.y))).unwrap_or_default()
        });
        Self {
            block,
            tileset: level.tileset().clone(),
            preview: (Art::new(picture), origin),
            swatch: Art::new(swatch),
        }
    }

    pub fn block(&self) -> &Block {
        &self.block
    }

    /// That at its top left.
    pub fn tile(&self) -> Tile {
        self.block.tiles()[0]
    }

    /// Draws it again if the level's tiles have changed.
    pub fn refresh(&mut self, level: &Level) {
        if !Arc::ptr_eq(&self.tileset, level.tileset()) {
            *self = Self::new(self.block.clone(), level);
        }
    }
}

fn paint(block: &Block, like: &Level) -> Option<(Bitmap<modex::raster::Color>, Point<World>)> {
    let (cell, tileset) = (like.tile_size(), like.tileset());
    let most = Rect::new(0, 0, MAX_PREVIEW_SIDE / cell.width, MAX_PREVIEW_SIDE / cell.height);
    let cells = block.size().bounds().intersect(most);
    let mut level = Level::new(cells.size(), cell, tileset.clone()).ok()?;
    level.add_tiles("", Depth::Behind, |cell| block.get(cell)).ok()?;
    let covered = cells.points().filter_map(|place| {
        let (tile, own) = (block.get(place), place.area(cell));
        let size = tile.flip().size(tileset.art(tile)?.size()).cast();
        Some(
            Rect::at(Point::new(own.left, own.bottom - size.corner().y), size)
                + tileset.sheet_of(tile)?.0.offset,
        )
    });
    let area = covered
        .fold(Rect::default(), Rect::union)
        .intersect(level.bounds().inset(-(MAX_PREVIEW_SIDE as i32)));
    let mut picture = Bitmap::new(area.size().cast());
    Scene::new(&level, Viewport::default()).paint(area.origin(), picture.view_mut());
    Some((picture, area.origin()))
}
