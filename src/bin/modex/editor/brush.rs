//! The brush: the rectangle of tiles, called a block, that the drawing tools lay down. It keeps
//! pictures of the block for the cursor and for the bar under the level.

use std::rc::Rc;
use std::sync::Arc;

use modex::geom::{Cell, Grid, Point, Rect, Size, World};
use modex::level::terrain::TerrainBrush;
use modex::level::{Depth, Level, Tile, Tileset};
use modex::raster::{Art, Bitmap, Color};
use modex::scene::{Scene, Sprite, Viewport};

use super::document::rooms::Room;
use super::document::terrains::{self, TerrainId};
use super::document::{Attempt, Block, Document, cells};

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
    /// What the tools that can lay a terrain lay, in place of the block.
    terrain: Option<(TerrainId, TerrainBrush)>,
    /// What the brush tool puts down, in place of the block.
    room: Option<Rc<Room>>,
}

impl Brush {
    pub fn new(block: Block, level: &Level) -> Self {
        Self::of_layers(block.clone(), &[block], level)
    }

    /// A brush of the terrain `id`, unless no tile has that.
    pub fn of_terrain(id: TerrainId, level: &Level) -> Option<Self> {
        let tileset = level.tileset();
        let terrain =
            Some((id, id.brush(tileset).filter(|_| terrains::all(tileset).contains(&id))?));
        Some(Self { terrain, ..Self::new(Block::single(id.icon(tileset)), level) })
    }

    pub fn of_room(room: Rc<Room>, level: &Level) -> Self {
        let here = |block: &Block| {
            Block::from_fn(room.size, |cell| {
                room.tile_in(level.tileset(), block.get(cell)).unwrap_or(Tile::EMPTY)
            })
        };
        let layers: Vec<_> = room
            .layers
            .iter()
            .filter(|layer| layer.is_drawn)
            .map(|layer| here(&layer.block))
            .collect();
        let top_tile =
            |cell| layers.iter().map(|block| block.get(cell)).rfind(|&tile| tile != Tile::EMPTY);
        let block = Block::from_fn(room.size, |cell| top_tile(cell).unwrap_or(Tile::EMPTY));
        Self { room: Some(room.clone()), ..Self::of_layers(block, &layers, level) }
    }

    /// A brush of `block`, which looks like `layers` over each other.
    fn of_layers(block: Block, layers: &[Block], level: &Level) -> Self {
        let mut picture = Bitmap::default();
        let mut preview_offset = Point::ZERO;
        if let Some(block_level) = level_of(block.size(), layers, level) {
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
            terrain: None,
            room: None,
        }
    }

    pub fn terrain(&self) -> Option<&TerrainBrush> {
        self.terrain.as_ref().map(|(_, brush)| brush)
    }

    pub fn terrain_id(&self) -> Option<TerrainId> {
        self.terrain.as_ref().map(|&(id, _)| id)
    }

    pub fn room(&self) -> Option<&Room> {
        self.room.as_deref()
    }

    /// Lays the terrain on `areas`, or erases it there, or else fills them with the block from `anchor` on.
    pub fn lay(
        &self,
        document: &mut Document,
        areas: &[Rect<Grid>],
        anchor: Cell,
        erases: bool,
    ) -> Attempt {
        match self.terrain() {
            Some(terrain) => terrains::lay(document, terrain, areas, erases),
            None => cells::stamp(document, areas.iter().copied(), &self.block, anchor),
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
            let of_terrain = self.terrain_id().and_then(|id| Self::of_terrain(id, level));
            let of_room = || Some(Self::of_room(self.room.clone()?, level));
            *self =
                of_terrain.or_else(of_room).unwrap_or_else(|| Self::new(self.block.clone(), level));
        }
    }
}

/// A level with the tiles of `like`, which holds as much of `layers` as a preview shows.
fn level_of(size: Size<Grid>, layers: &[Block], like: &Level) -> Option<Level> {
    let tile_size = like.tile_size();
    let columns = size.width.min(MAX_PREVIEW_SIDE / tile_size.width);
    let rows = size.height.min(MAX_PREVIEW_SIDE / tile_size.height);
    let mut level = Level::new(Size::new(columns, rows), tile_size, like.tileset().clone()).ok()?;
    for block in layers {
        level.add_tiles("", Depth::Behind, |cell| block.get(cell)).ok()?;
    }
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
