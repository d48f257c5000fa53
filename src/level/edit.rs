//! Changing a level. Layers are named by their index.

use std::ops::Range;
use std::sync::Arc;

use super::{
    Content, Depth, Layer, LayerStyle, Level, LevelError, Line, Object, Tile, TileGrid, Tileset,
    limits,
};
use crate::geom::{Cell, Size};

impl Level {
    /// Puts `tile` in a cell. Returns whether that changed anything; outside the level it does not.
    pub fn set(&mut self, layer: usize, cell: Cell, tile: Tile) -> bool {
        self.fill_row(layer, cell.y, cell.x..cell.x.saturating_add(1), tile)
    }

    /// The same for some `columns` of row `y`.
    pub fn fill_row(&mut self, layer: usize, y: i32, columns: Range<i32>, tile: Tile) -> bool {
        match self.layers.get_mut(layer).map(|layer| &mut layer.content) {
            Some(Content::Tiles(grid) | Content::Flags(grid)) => grid.fill(y, columns, tile),
            _ => false,
        }
    }

    /// Adds a layer over the others of its depth, and returns its index.
    pub fn add_layer(&mut self, layer: Layer) -> Result<usize, LevelError> {
        let is_under =
            |other: &Layer| layer.style.depth == Depth::Front || other.style.depth == Depth::Behind;
        let index = self.layers.iter().rposition(is_under).map_or(0, |under| under + 1);
        self.insert_layer(index, layer).map(|()| index)
    }

    /// The same for a plain layer with `tile(cell)` in each cell.
    pub fn add_tiles(
        &mut self,
        name: &str,
        depth: Depth,
        tile: impl FnMut(Cell) -> Tile,
    ) -> Result<usize, LevelError> {
        limits::check(self.size, self.layers.len() + 1, self.grids() + 1)?;
        self.add_layer(Layer::new(
            name,
            LayerStyle::at(depth),
            Content::Tiles(TileGrid::from_fn(self.size, tile)),
        ))
    }

    /// Adds a layer at this index, or last if there is none. A layer with no ID is given one.
    pub fn insert_layer(&mut self, index: usize, mut layer: Layer) -> Result<(), LevelError> {
        if let Some(grid) = layer.grid().filter(|grid| grid.size() != self.size) {
            return Err(LevelError::UnevenLayers(grid.size()));
        }
        limits::check(
            self.size,
            self.layers.len() + 1,
            self.grids() + usize::from(layer.grid().is_some()),
        )?;
        self.reserve_ids(layer.objects().iter().fold(layer.id, |last, object| last.max(object.id)));
        if layer.id == 0 {
            layer.id = self.new_id();
        }
        self.layers.insert(index.min(self.layers.len()), layer);
        Ok(())
    }

    /// Takes a layer out.
    pub fn remove_layer(&mut self, layer: usize) -> Option<Layer> {
        (layer < self.layers.len()).then(|| self.layers.remove(layer))
    }

    /// A layer's name, to change.
    pub fn name_mut(&mut self, layer: usize) -> Option<&mut String> {
        self.layers.get_mut(layer).map(|layer| &mut layer.name)
    }

    /// How a layer is drawn, to change.
    pub fn style_mut(&mut self, layer: usize) -> Option<&mut LayerStyle> {
        self.layers.get_mut(layer).map(|layer| &mut layer.style)
    }

    /// A layer's objects, to change, if it is that kind of layer.
    pub fn objects_mut(&mut self, layer: usize) -> Option<&mut Vec<Object>> {
        match &mut self.layers.get_mut(layer)?.content {
            Content::Objects(objects) => Some(objects),
            _ => None,
        }
    }

    /// An ID that no layer or object has had.
    pub fn new_id(&mut self) -> u32 {
        self.last_id = self.last_id.saturating_add(1);
        self.last_id
    }

    pub(crate) fn reserve_ids(&mut self, last: u32) {
        self.last_id = self.last_id.max(last);
    }

    /// Draws the same cells with other tiles.
    pub fn set_tileset(&mut self, tileset: impl Into<Arc<Tileset>>) {
        self.tileset = tileset.into();
    }

    /// Its tiles, to change. Other levels that share them keep the old ones.
    pub fn tileset_mut(&mut self) -> &mut Tileset {
        Arc::make_mut(&mut self.tileset)
    }

    /// Replaces the `removed` rows or columns from `first` on, in every layer, with `inserted`
    /// empty ones. Lines beyond the level count as its edge. Objects stay where they are.
    pub fn splice(&mut self, first: Line, removed: u32, inserted: u32) -> Result<(), LevelError> {
        let Size { width, height, .. } = self.size;
        let clip = |at: i32, length: u32| {
            let at = (at.max(0) as u32).min(length);
            let removed = removed.min(length - at);
            (at as i32, removed, (length - removed).saturating_add(inserted))
        };
        let (first, removed, size) = match first {
            Line::Row(y) => {
                let (y, removed, height) = clip(y, height);
                (Line::Row(y), removed, Size::new(width, height))
            }
            Line::Column(x) => {
                let (x, removed, width) = clip(x, width);
                (Line::Column(x), removed, Size::new(width, height))
            }
        };
        limits::check(size, self.layers.len(), self.grids())?;
        for layer in &mut self.layers {
            if let Content::Tiles(grid) | Content::Flags(grid) = &mut layer.content {
                grid.splice(first, removed, inserted);
            }
        }
        self.size = size;
        Ok(())
    }
}
