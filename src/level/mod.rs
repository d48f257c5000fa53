//! A level: layers of tiles, pictures and objects on one grid, and the tiles that they use.

pub mod book;
pub(crate) mod flags;
mod flat;
mod grid;
mod layer;
mod limits;
mod object;
mod paint;
mod tile;
mod tileset;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

pub(crate) use flat::Flat;
pub use grid::{Line, TileGrid};
pub use layer::{Content, Depth, Layer, LayerStyle, Parallax, Picture};
pub use limits::{LevelError, MAX_CELLS, MAX_LAYERS, MAX_SIDE, MAX_TILE_SIDE, MAX_TILES};
pub use object::{Object, Properties, Value};
pub(crate) use paint::{Painter, Piece};
pub use tile::{Attributes, Tile};
pub use tileset::{Frame, Sheet, Tileset};

use crate::geom::{Cell, Grid, Point, Rect, Size, World};
use crate::raster::Color;

/// Layers, from the bottom up.
#[derive(Clone, Debug)]
pub struct Level {
    size: Size<Grid>,
    tile_size: Size<World>,
    tileset: Arc<Tileset>,
    layers: Vec<Layer>,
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
            settings: Settings::default(),
        })
    }

    /// Refuses a level of this size, with so many layers of cells, before anything is allocated.
    pub(crate) fn check_limits(size: Size<Grid>, grids: usize) -> Result<(), LevelError> {
        limits::check(size, grids, grids)
    }

    /// Adds a layer over the others of its depth.
    pub fn add_layer(&mut self, layer: Layer) -> Result<(), LevelError> {
        if let Some(grid) = layer.grid().filter(|grid| grid.size() != self.size) {
            return Err(LevelError::UnevenLayers(grid.size()));
        }
        limits::check(
            self.size,
            self.layers.len() + 1,
            self.grids() + usize::from(layer.grid().is_some()),
        )?;
        self.layers.push(layer);
        Ok(())
    }

    /// Adds a plain layer with `tile(cell)` in each cell.
    pub fn add_tiles(
        &mut self,
        name: &str,
        depth: Depth,
        tile: impl FnMut(Cell) -> Tile,
    ) -> Result<(), LevelError> {
        limits::check(self.size, self.layers.len() + 1, self.grids() + 1)?;
        self.add_layer(Layer::new(
            name,
            LayerStyle::at(depth),
            Content::Tiles(TileGrid::from_fn(self.size, tile)),
        ))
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

    /// Draws the same cells with other tiles.
    pub fn set_tileset(&mut self, tileset: impl Into<Arc<Tileset>>) {
        self.tileset = tileset.into();
    }

    /// The layers, in the order that they were added.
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

    /// How the layer with this index is drawn, to change.
    pub fn style_mut(&mut self, layer: usize) -> Option<&mut LayerStyle> {
        self.layers.get_mut(layer).map(|layer| &mut layer.style)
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

    /// Puts `tile` in a cell of the layer with this index. Returns whether that changed anything;
    /// outside the level it does not.
    pub fn set(&mut self, layer: usize, cell: Cell, tile: Tile) -> bool {
        match self.layers.get_mut(layer).map(|layer| &mut layer.content) {
            Some(Content::Tiles(grid) | Content::Flags(grid)) => grid.set(cell, tile),
            _ => false,
        }
    }

    /// Repeats a row or a column in every layer, and moves the objects beyond it. One that is
    /// outside the level is left alone.
    pub fn duplicate(&mut self, line: Line) -> Result<(), LevelError> {
        self.splice(line, 1)
    }

    /// Removes a row or a column likewise.
    pub fn remove(&mut self, line: Line) -> Result<(), LevelError> {
        self.splice(line, -1)
    }

    fn splice(&mut self, line: Line, sign: i32) -> Result<(), LevelError> {
        let (at, step) = line.place_and_step();
        if !self.size.bounds().contains(Cell::new(at * step.x, at * step.y)) {
            return Ok(());
        }
        let growth = Cell::new(sign * step.x, sign * step.y);
        let size = Rect::from_edges(
            0,
            0,
            self.size.corner().x + growth.x,
            self.size.corner().y + growth.y,
        )
        .size();
        limits::check(size, self.layers.len(), self.grids())?;
        let tile_size = self.tile_size;
        let moved = |point: Point<World>| {
            let cell = point.cell(tile_size);
            let is_beyond = if step.x == 1 { cell.x > at } else { cell.y > at };
            if is_beyond { point + growth.area(tile_size).origin() } else { point }
        };
        for layer in &mut self.layers {
            match &mut layer.content {
                Content::Tiles(grid) | Content::Flags(grid) => grid.splice(line, size),
                Content::Objects(objects) => {
                    objects.iter_mut().for_each(|object| object.shift(moved))
                }
                Content::Picture(_) => {}
            }
        }
        self.size = size;
        Ok(())
    }

    /// Changes with anything that changes its picture, but for what is in each cell.
    pub(crate) fn style_fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        let (Size { width, height, .. }, settings) = (self.tile_size, &self.settings);
        (self.tileset.id(), width, height, settings.draws_leftward, settings.draws_upward)
            .hash(&mut hasher);
        self.drawn().for_each(|layer| layer.hash_style(&mut hasher));
        hasher.finish()
    }

    /// Changes when a tile comes into use or goes out of it.
    pub(crate) fn usage_fingerprint(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.drawn().filter_map(Layer::tiles).for_each(|grid| grid.hash_usage(&mut hasher));
        hasher.finish()
    }

    fn grids(&self) -> usize {
        self.layers.iter().filter_map(Layer::grid).count()
    }
}

fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
