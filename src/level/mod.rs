//! A level: layers of tiles, pictures and objects on one grid, and the tiles that they use.

mod attributes;
pub mod book;
pub mod collision;
mod collision_grid;
mod edit;
pub(crate) mod flags;
mod flat;
mod grid;
mod layer;
mod limits;
mod object;
mod paint;
mod tile;
mod tileset;

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use foldhash::quality::FixedState;

pub use attributes::Attributes;
pub(crate) use flat::Flat;
pub use grid::{Line, TileGrid};
pub use layer::{Content, Depth, Layer, LayerStyle, Parallax, Picture};
pub use limits::{LevelError, MAX_CELLS, MAX_LAYERS, MAX_SIDE, MAX_TILE_SIDE, MAX_TILES};
pub use object::{Object, Properties, Value};
pub(crate) use paint::{Painter, Piece};
pub use tile::Tile;
pub use tileset::{Frame, Sheet, Tileset};

use crate::geom::{Cell, Grid, Point, Rect, Size, World};
use crate::raster::Color;

/// Layers, from the bottom up.
///
/// ```
/// use modex::level::Depth;
/// use modex::prelude::*;
///
/// let tiles = modex::files::bundled_level().tileset().clone();
/// let mut level = Level::new(Size::new(40, 15), Size::new(16, 16), tiles)?;
/// level.add_tiles("Ground", Depth::Behind, |cell| Tile::new(if cell.y < 12 { 0 } else { 61 }))?;
/// assert!(level.attributes_at(Cell::new(3, 12)).contains(Attributes::SOLID_TOP));
/// level.set(0, Cell::new(3, 12), Tile::EMPTY);
/// assert_eq!(level.attributes_at(Cell::new(3, 12)), Attributes::NONE);
/// # Ok::<(), modex::level::LevelError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Level {
    size: Size<Grid>,
    tile_size: Size<World>,
    tileset: Arc<Tileset>,
    layers: Vec<Layer>,
    /// The highest ID that a layer or an object has had.
    last_id: u32,
    /// What applies to the level as a whole.
    pub settings: Settings,
}

/// What applies to a level as a whole.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// The colour that its author wants behind it.
    pub background: Option<Color>,
    /// When the middle of the view is here, parallax layers are in their place.
    pub parallax_origin: Point<World>,
    /// Whether a row's tiles are drawn from the right, which shows where they overlap.
    pub draws_leftward: bool,
    /// Whether rows are drawn from the bottom.
    pub draws_upward: bool,
    /// Whatever else is known of it.
    pub properties: Properties,
}

impl Level {
    /// A level of `size` cells of `tile_size` pixels, with no layers yet.
    pub fn new(
        size: Size<Grid>,
        tile_size: Size<World>,
        tileset: impl Into<Arc<Tileset>>,
    ) -> Result<Self, LevelError> {
        limits::check(size, 0, 0)?;
        Tileset::check_limits(tile_size.cast(), 0)?;
        Ok(Self {
            size,
            tile_size,
            tileset: tileset.into(),
            layers: Vec::new(),
            last_id: 0,
            settings: Settings::default(),
        })
    }

    /// Refuses a level of this size, with so many layers of cells, before anything is allocated.
    pub(crate) fn check_limits(size: Size<Grid>, grids: usize) -> Result<(), LevelError> {
        limits::check(size, grids, grids)
    }

    /// The number of columns and rows.
    pub fn size(&self) -> Size<Grid> {
        self.size
    }

    /// The size of a cell.
    pub fn tile_size(&self) -> Size<World> {
        self.tile_size
    }

    /// The rectangle of all its cells' pixels.
    pub fn bounds(&self) -> Rect<World> {
        Size::new(self.size.width * self.tile_size.width, self.size.height * self.tile_size.height)
            .bounds()
    }

    /// Its bounds, with room for every layer's offset, as in Tiled's own pictures.
    pub fn extent(&self) -> Rect<World> {
        self.layers
            .iter()
            .fold(self.bounds(), |extent, layer| extent.union(self.bounds() + layer.style.offset))
    }

    /// The tiles that its cells refer to.
    pub fn tileset(&self) -> &Arc<Tileset> {
        &self.tileset
    }

    /// The layers. Those of each depth are in order from the bottom up.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The layers that show on one side of the sprites, from the bottom up.
    pub fn drawn_at(&self, depth: Depth) -> impl Iterator<Item = &Layer> + Clone {
        self.layers.iter().filter(move |layer| layer.style.depth == depth && layer.is_drawn())
    }

    /// All the layers that show, from the bottom up.
    pub fn drawn(&self) -> impl Iterator<Item = &Layer> + Clone {
        self.drawn_at(Depth::Behind).chain(self.drawn_at(Depth::Front))
    }

    /// The objects of every layer.
    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.layers.iter().flat_map(Layer::objects)
    }

    /// How `cell` acts: as its flag does if it has one, else as all its tiles together, hidden or not.
    pub fn attributes_at(&self, cell: Cell) -> Attributes {
        let mut own = Attributes::NONE;
        for layer in &self.layers {
            match &layer.content {
                Content::Flags(grid) if grid.get(cell) != Tile::EMPTY => {
                    return self.tileset.attributes(grid.get(cell));
                }
                Content::Tiles(grid) => own = own | self.tileset.attributes(grid.get(cell)),
                _ => {}
            }
        }
        own
    }

    /// Whether any cell that `area` touches has any of `flags`.
    pub fn touches(&self, area: Rect<World>, flags: Attributes) -> bool {
        let mut cells = area.cells(self.tile_size).intersect(self.size.bounds()).points();
        cells.any(|cell| self.attributes_at(cell).intersects(flags))
    }

    /// Changes with anything that changes its picture, but for what is in each cell.
    pub(crate) fn style_fingerprint(&self) -> u64 {
        let mut hasher = FixedState::default().build_hasher();
        let (Size { width, height, .. }, settings) = (self.tile_size, &self.settings);
        (self.tileset.id(), width, height, settings.draws_leftward, settings.draws_upward)
            .hash(&mut hasher);
        self.drawn().for_each(|layer| layer.hash_style(&mut hasher));
        hasher.finish()
    }

    /// Changes when a tile comes into use or goes out of it.
    pub(crate) fn usage_fingerprint(&self) -> u64 {
        let mut hasher = FixedState::default().build_hasher();
        self.drawn().filter_map(Layer::tiles).for_each(|grid| grid.hash_usage(&mut hasher));
        hasher.finish()
    }

    fn grids(&self) -> usize {
        self.layers.iter().filter_map(Layer::grid).count()
    }
}

fn fingerprint(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}
