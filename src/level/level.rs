//! `Level`: the layers, their common size and their tileset, and every way to change them.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Range;
use std::panic::RefUnwindSafe;
use std::sync::{Arc, OnceLock};

use foldhash::quality::FixedState;

use super::attributes::Attributes;
use super::grid::{Line, TileGrid};
use super::layer::{Content, Depth, Layer, LayerStyle};
use super::limits::{self, LevelError};
use super::object::Object;
use super::object_index::visit_in_order;
use super::settings::Settings;
use super::tile::Tile;
use super::tile_objects::{ObjectFilter, TileObjects};
use super::tileset::Tileset;
use super::uncompared::Uncompared;
use crate::geom::{Cell, Grid, Point, Rect, RectIndex, Size, World};

/// Layers of one size, from the bottom up, and the tiles that they use. Methods name a layer by its
/// index.
#[derive(Clone, Debug)]
pub struct Level {
    size: Size<Grid>,
    tile_size: Size<World>,
    tileset: Arc<Tileset>,
    layers: Vec<Layer>,
    /// The highest ID that a layer or an object has had.
    last_id: u32,
    /// Which tile objects are drawn, if any are.
    shown_objects: Option<ObjectFilter>,
    /// The pixels that the level's own editor makes a picture of, where they are not its bounds.
    stated_extent: Option<Rect<World>>,
    /// What [`reach`](Self::reach) has worked out.
    known_reach: OnceLock<Rect<World>>,
    /// What applies to the level as a whole.
    pub settings: Settings,
}

impl Level {
    /// A level of `size` cells of `tile_size` pixels, with no layers yet.
    ///
    /// # Errors
    ///
    /// Fails if either size is empty or past its limit.
    pub fn new(
        size: Size<Grid>,
        tile_size: Size<World>,
        tileset: impl Into<Arc<Tileset>>,
    ) -> Result<Self, LevelError> {
        limits::check(size, 0, 0)?;
        limits::check_cell(tile_size)?;
        Ok(Self {
            size,
            tile_size,
            tileset: tileset.into(),
            layers: Vec::new(),
            last_id: 0,
            shown_objects: None,
            stated_extent: None,
            known_reach: OnceLock::new(),
            settings: Settings::default(),
        })
    }

    /// Refuses a level of this size, with so many layers of cells, before anything is allocated.
    pub(crate) fn check_limits(size: Size<Grid>, grids: usize) -> Result<(), LevelError> {
        limits::check(size, grids, grids)
    }

    /// Refuses cells of this size.
    pub(crate) fn check_tile_size(size: Size<World>) -> Result<(), LevelError> {
        limits::check_cell(size)
    }

    /// The number of columns and rows.
    pub fn size(&self) -> Size<Grid> {
        self.size
    }

    /// The size of a cell.
    pub fn tile_size(&self) -> Size<World> {
        self.tile_size
    }

    /// The rectangle of all the cells' pixels.
    pub fn bounds(&self) -> Rect<World> {
        let width = self.size.width * self.tile_size.width;
        let height = self.size.height * self.tile_size.height;
        Size::new(width, height).bounds()
    }

    /// The bounds, with room for every layer's offset, as in the pictures that the Tiled editor
    /// makes of a map.
    pub fn extent(&self) -> Rect<World> {
        let mut extent = self.stated_extent.unwrap_or(self.bounds());
        for layer in self.layers.iter().filter(|layer| layer.style.offset != Point::ZERO) {
            extent = extent.union(self.bounds() + layer.style.offset);
        }
        extent
    }

    /// Makes the [`extent`](Self::extent) start from `area`, until the level changes its size.
    pub(crate) fn state_extent(&mut self, area: Rect<World>) {
        self.stated_extent = Some(area);
    }

    /// The tiles that the cells refer to.
    pub fn tileset(&self) -> &Arc<Tileset> {
        &self.tileset
    }

    /// The layers. Within each depth, they are in order from the bottom up.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The layers that show on one side of the sprites, from the bottom up.
    pub fn drawn_at(&self, depth: Depth) -> impl Iterator<Item = &Layer> + Clone {
        self.layers.iter().filter(move |layer| {
            layer.style.depth == depth && (layer.is_drawn() || self.tile_objects(layer).is_some())
        })
    }

    /// All the layers that show, from the bottom up.
    pub fn drawn(&self) -> impl Iterator<Item = &Layer> + Clone {
        self.drawn_at(Depth::Behind).chain(self.drawn_at(Depth::Front))
    }

    /// The objects of every layer.
    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.layers.iter().flat_map(Layer::objects)
    }

    /// Visits the objects of a layer whose [bounds](Object::bounds) touch `area`, each with its
    /// index, in their order. It takes time for those alone, but for the first call after a change.
    pub fn visit_objects_in<'a>(
        &'a self,
        layer: usize,
        area: Rect<World>,
        mut visit: impl FnMut(usize, &'a Object),
    ) {
        let Some(layer) = self.layers.get(layer).filter(|layer| !layer.objects().is_empty()) else {
            return;
        };
        let objects = layer.objects();
        let index = layer.cache.0.index.get_or_init(|| {
            // The margin lets a point, which has no area, be found.
            Arc::new(RectIndex::new(objects.iter().map(|object| object.bounds().inset(-1))))
        });
        visit_in_order(index, area, |place| visit(place, &objects[place]));
    }

    /// Has renderers draw the visible objects that have a [tile](Object::tile), and for which
    /// `is_shown` is true. They are drawn in their layers, as the Tiled map editor draws them.
    ///
    /// ```
    /// let mut level = modex::files::bundled_level();
    /// // This game draws its coins itself.
    /// level.show_tile_objects(|object| !object.is("coin"));
    /// ```
    pub fn show_tile_objects(
        &mut self,
        is_shown: impl Fn(&Object) -> bool + Send + Sync + RefUnwindSafe + 'static,
    ) {
        self.shown_objects = Some(ObjectFilter(Arc::new(is_shown)));
        self.forget_pictures();
    }

    /// Has renderers draw no objects, as is so for a level that has just been made or opened.
    pub fn hide_tile_objects(&mut self) {
        self.shown_objects = None;
    }

    /// The tiles of the objects that `layer` draws, if it draws any.
    #[inline]
    pub(super) fn tile_objects<'a>(&self, layer: &'a Layer) -> Option<&'a TileObjects> {
        let filter = self.shown_objects.as_ref()?;
        if !layer.style.visible || layer.objects().is_empty() {
            return None;
        }
        let tiles = layer.cache.0.tiles.get_or_init(|| {
            let is_in_list_order = layer.draws_in_list_order;
            Arc::new(TileObjects::new(layer.objects(), is_in_list_order, &self.tileset, filter))
        });
        if tiles.is_empty() { None } else { Some(tiles) }
    }

    /// All that a tile in any cell covers, from the bottom left corner of its cell. Only tiles in use
    /// count, since a large one makes every search of the cells longer.
    #[inline]
    pub(crate) fn reach(&self) -> Rect<World> {
        *self.known_reach.get_or_init(|| {
            let cell = self.tile_size.bounds() - Point::new(0, self.tile_size.corner().y);
            if cell.union(self.tileset.reach()) == cell {
                return cell;
            }
            let used = self.layers.iter().filter_map(Layer::tiles).flat_map(TileGrid::used);
            used.fold(cell, |reach, tile| reach.union(self.tileset.reach_of(tile)))
        })
    }

    /// Drops what was worked out from the tiles' art.
    fn forget_pictures(&mut self) {
        self.known_reach.take();
        for layer in &mut self.layers {
            layer.cache.0.tiles.take();
        }
    }

    /// How `cell` acts. If a [layer of flags](Content::Flags) has a tile there, that tile decides.
    /// Otherwise the attributes of all the cell's tiles count together, hidden or not.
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

    /// Puts `tile` in a cell. Returns whether that changed anything; outside the level it does not.
    pub fn set(&mut self, layer: usize, cell: Cell, tile: Tile) -> bool {
        self.fill_row(layer, cell.y, cell.x..cell.x.saturating_add(1), tile)
    }

    /// Puts `tile` in some `columns` of row `y`. Returns whether that changed anything.
    pub fn fill_row(&mut self, layer: usize, y: i32, columns: Range<i32>, tile: Tile) -> bool {
        if let Some(&reach) = self.known_reach.get()
            && reach.union(self.tileset.reach_of(tile)) != reach
        {
            self.known_reach.take();
        }
        match self.layers.get_mut(layer).map(|layer| &mut layer.content) {
            Some(Content::Tiles(grid) | Content::Flags(grid)) => grid.fill(y, columns, tile),
            _ => false,
        }
    }

    /// Adds a layer over the others of its depth, and returns its index.
    ///
    /// # Errors
    ///
    /// Fails as [`insert_layer`](Self::insert_layer) does.
    pub fn add_layer(&mut self, layer: Layer) -> Result<usize, LevelError> {
        let index = if layer.style.depth == Depth::Front {
            self.layers.len()
        } else {
            let top = self.layers.iter().rposition(|other| other.style.depth == Depth::Behind);
            top.map_or(0, |top| top + 1)
        };
        self.insert_layer(index, layer)?;
        Ok(index)
    }

    /// Adds a plain layer with `tile(cell)` in each cell, as [`add_layer`](Self::add_layer) does.
    ///
    /// # Errors
    ///
    /// Fails if the level would have too many layers or cells.
    pub fn add_tiles(
        &mut self,
        name: &str,
        depth: Depth,
        tile: impl FnMut(Cell) -> Tile,
    ) -> Result<usize, LevelError> {
        limits::check(self.size, self.layers.len() + 1, self.grid_count() + 1)?;
        let content = Content::Tiles(TileGrid::from_fn(self.size, tile));
        self.add_layer(Layer::new(name, LayerStyle::at(depth), content))
    }

    /// Adds a layer at this index, or last if there is none. A layer with no ID is given one.
    ///
    /// # Errors
    ///
    /// Fails if the layer's grid is not of the level's size, or if the level would have too many
    /// layers or cells.
    pub fn insert_layer(&mut self, index: usize, mut layer: Layer) -> Result<(), LevelError> {
        let mut grid_count = self.grid_count();
        if let Some(grid) = layer.grid() {
            if grid.size() != self.size {
                return Err(LevelError::UnevenLayers(grid.size()));
            }
            grid_count += 1;
        }
        limits::check(self.size, self.layers.len() + 1, grid_count)?;
        self.reserve_ids(layer.id);
        for object in layer.objects() {
            self.reserve_ids(object.id);
        }
        if layer.id == 0 {
            layer.id = self.new_id();
        }
        layer.cache = Uncompared::default();
        self.known_reach.take();
        self.layers.insert(index.min(self.layers.len()), layer);
        Ok(())
    }

    /// Takes a layer out.
    pub fn remove_layer(&mut self, layer: usize) -> Option<Layer> {
        if layer < self.layers.len() { Some(self.layers.remove(layer)) } else { None }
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
        let layer = self.layers.get_mut(layer)?;
        layer.cache = Uncompared::default();
        match &mut layer.content {
            Content::Objects(objects) => Some(objects),
            _ => None,
        }
    }

    /// An ID that no layer or object has had.
    pub fn new_id(&mut self) -> u32 {
        self.last_id = self.last_id.saturating_add(1);
        self.last_id
    }

    /// Keeps [`new_id`](Self::new_id) from giving `last`, or any ID below it.
    pub(crate) fn reserve_ids(&mut self, last: u32) {
        self.last_id = self.last_id.max(last);
    }

    /// Draws the same cells with other tiles.
    pub fn set_tileset(&mut self, tileset: impl Into<Arc<Tileset>>) {
        self.forget_pictures();
        self.tileset = tileset.into();
    }

    /// The tiles, to change. Other levels that share them keep the old ones.
    pub fn tileset_mut(&mut self) -> &mut Tileset {
        self.forget_pictures();
        Arc::make_mut(&mut self.tileset)
    }

    /// Replaces the `removed` rows or columns from `first` on, in every layer, with `inserted`
    /// empty ones. A row or column beyond the level counts as its edge. Objects stay where they
    /// are.
    ///
    /// # Errors
    ///
    /// Fails, and changes nothing, if the level would have no cells or too many.
    pub fn splice(&mut self, first: Line, removed: u32, inserted: u32) -> Result<(), LevelError> {
        let first = first.clamped_to(self.size);
        let removed = removed.min(first.lines_to_end(self.size));
        let size = first.spliced_size(self.size, removed, inserted);
        limits::check(size, self.layers.len(), self.grid_count())?;
        for layer in &mut self.layers {
            if let Content::Tiles(grid) | Content::Flags(grid) = &mut layer.content {
                grid.splice(first, removed, inserted);
            }
        }
        self.size = size;
        self.stated_extent = None;
        Ok(())
    }

    /// A number that changes with anything that changes the picture, but for what is in each cell.
    pub(crate) fn style_fingerprint(&self) -> u64 {
        let mut hasher = FixedState::default().build_hasher();
        self.tileset.id().hash(&mut hasher);
        self.tile_size.width.hash(&mut hasher);
        self.tile_size.height.hash(&mut hasher);
        self.settings.draws_leftward.hash(&mut hasher);
        self.settings.draws_upward.hash(&mut hasher);
        let reach = self.reach();
        [reach.left, reach.top, reach.right, reach.bottom].hash(&mut hasher);
        for layer in self.drawn() {
            layer.hash_style(&mut hasher);
            self.tile_objects(layer).map(|tiles| tiles.fingerprint).hash(&mut hasher);
        }
        hasher.finish()
    }

    /// A number that changes when a tile comes into use or goes out of it.
    pub(crate) fn usage_fingerprint(&self) -> u64 {
        let mut hasher = FixedState::default().build_hasher();
        for grid in self.drawn().filter_map(Layer::tiles) {
            grid.hash_usage(&mut hasher);
        }
        hasher.finish()
    }

    /// How many layers have cells.
    fn grid_count(&self) -> usize {
        self.layers.iter().filter_map(Layer::grid).count()
    }
}
