//! Rooms: a rectangle of a level with all its layers and its objects, or with its objects alone.

use std::sync::Arc;

use modex::geom::{Cell, Grid, Point, Rect, Size, World};
use modex::level::{Layer, Level, Object, Parallax, Tile, Tileset};
use modex::raster::Flip;

use super::block::Block;
use super::cells::{blank_tile, check_block_on};
use super::level_document::Document;
use super::objects::{self, ObjectPlace};
use super::refusal::Attempt;

/// What a selection takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    /// The tiles of the edited layer.
    #[default]
    Layer,
    /// The tiles of every layer that scrolls with the level, and the objects.
    Room,
    Objects,
}

/// A copy of a room, apart from any level.
#[derive(Clone)]
pub struct Room {
    pub size: Size<Grid>,
    pub layers: Vec<RoomLayer>,
    /// The objects, from the room's top left.
    objects: Vec<Object>,
    tileset: Arc<Tileset>,
    tile_size: Size<World>,
}

#[derive(Clone)]
pub struct RoomLayer {
    index: usize,
    name: String,
    pub is_drawn: bool,
    pub block: Block,
}

/// The visible objects whose middles are in `area`.
pub fn objects_in(document: &Document, area: Rect<Grid>) -> Vec<ObjectPlace> {
    let pixels = area.pixels(document.level().tile_size());
    let classes = &document.project().classes;
    let mut places = Vec::new();
    objects::visit_near(document, classes, pixels, |place, object| {
        if pixels.contains(classes.footprint(object).middle()) {
            places.push(place);
        }
    });
    places
}

pub fn copy(document: &Document, area: Rect<Grid>, scope: Scope) -> Room {
    let level = document.level();
    let origin = area.pixels(level.tile_size()).origin();
    let layers = layers_in(level, scope).filter_map(|index| {
        let layer = &level.layers()[index];
        let grid = layer.grid()?;
        let block = Block::from_fn(area.size(), |cell| grid.get(area.origin() + cell));
        Some(RoomLayer { index, name: layer.name.clone(), is_drawn: layer.is_drawn(), block })
    });
    let objects = objects_in(document, area)
        .into_iter()
        .filter_map(|place| objects::get(document, place).ok());
    Room {
        size: area.size(),
        layers: layers.collect(),
        objects: objects.map(|object| moved(object, Point::ZERO - origin)).collect(),
        tileset: level.tileset().clone(),
        tile_size: level.tile_size(),
    }
}

pub fn erase(document: &mut Document, area: Rect<Grid>, scope: Scope) -> Attempt {
    erase_tiles(document, area, scope);
    // Removing an object renumbers those after it, so the last goes first.
    objects_in(document, area)
        .into_iter()
        .rev()
        .try_for_each(|place| objects::remove(document, place))
}

/// Flips the room in `area`, and moves its top left to `to`. Its objects keep their layers and their IDs.
/// Returns where it then is.
pub fn move_to(
    document: &mut Document,
    area: Rect<Grid>,
    scope: Scope,
    flip: Flip,
    to: Cell,
) -> Attempt<Rect<Grid>> {
    let room = copy(document, area, scope).flipped(flip);
    let origin = to.area(room.tile_size).origin();
    for (place, object) in objects_in(document, area).into_iter().zip(&room.objects) {
        objects::replace(document, place, moved(object, origin))?;
    }
    erase_tiles(document, area, scope);
    for layer in &room.layers {
        put_tiles(document, layer.index, &layer.block, to);
    }
    Ok(Rect::at(to, room.size))
}

/// Puts a copy of `room` down with its top left at `to`. Its empty cells are put down too, so that its
/// air stays air. It may come from another level, whose layers and sheets are known by their names.
pub fn paste(document: &mut Document, room: &Room, to: Cell) -> Attempt {
    let tileset = document.level().tileset().clone();
    for layer in &room.layers {
        let index = match layer_for(document, layer) {
            Some(index) => index,
            None if layer.block.is_eraser() => continue,
            None => return Err(format!("This level has no layer {:.20}", layer.name).into()),
        };
        let blank = blank_tile(document, index);
        let own_tile = |&tile: &Tile| {
            if tile == Tile::EMPTY { Ok(blank) } else { room.tile_in(&tileset, tile) }
        };
        let tiles: Attempt<Vec<Tile>> = layer.block.tiles().iter().map(own_tile).collect();
        let mut tiles = tiles?.into_iter();
        let block = Block::from_fn(room.size, |_| tiles.next().unwrap_or(blank));
        check_block_on(document, index, &block)?;
        put_tiles(document, index, &block, to);
    }
    let classes = document.project().classes.clone();
    let has_start = document.level().objects().any(|object| classes.is_start(object));
    let origin = to.area(document.level().tile_size()).origin();
    for object in room.objects.iter().filter(|object| !(has_start && classes.is_start(object))) {
        let mut copy = moved(object, origin);
        copy.tile = room.tile_in(&tileset, object.tile)?;
        objects::add(document, copy)?;
    }
    Ok(())
}

impl Room {
    pub fn objects(&self) -> &[Object] {
        &self.objects
    }

    #[must_use]
    pub fn flipped(&self, flip: Flip) -> Self {
        if flip == Flip::NONE {
            return self.clone();
        }
        let size: Size<Grid> = flip.size(self.size.cast()).cast();
        let end = size.corner().area(self.tile_size).origin();
        let tile = self.tile_size.corner();
        let flipped_point = |mut point: Point<World>| {
            if flip.contains(Flip::DIAGONAL) {
                point = Point::new(
                    point.y.saturating_mul(tile.x) / tile.y,
                    point.x.saturating_mul(tile.y) / tile.x,
                );
            }
            let x = if flip.contains(Flip::HORIZONTAL) {
                end.x.saturating_sub(point.x)
            } else {
                point.x
            };
            let y =
                if flip.contains(Flip::VERTICAL) { end.y.saturating_sub(point.y) } else { point.y };
            Point::new(x, y)
        };
        let mut room = Self { size, ..self.clone() };
        for layer in &mut room.layers {
            layer.block = layer.block.flipped(flip);
        }
        for object in &mut room.objects {
            if object.path.is_empty() {
                let first = flipped_point(object.area.origin());
                let last = flipped_point(object.area.end());
                object.area = Rect::from_edges(
                    first.x.min(last.x),
                    first.y.min(last.y),
                    first.x.max(last.x),
                    first.y.max(last.y),
                );
            } else {
                object.shift(flipped_point);
            }
        }
        room
    }

    /// The tile of `tileset` that is the room's `tile`.
    pub fn tile_in(&self, tileset: &Tileset, tile: Tile) -> Attempt<Tile> {
        let Some((sheet, place)) = self.tileset.sheet_of(tile) else { return Ok(tile) };
        let namesakes = || tileset.sheets().iter().filter(|own| own.name == sheet.name);
        let same =
            namesakes().find(|own| own.numbers.start == sheet.numbers.start).or(namesakes().next());
        let same = same.ok_or_else(|| format!("This level lacks the sheet {:.20}", sheet.name))?;
        if place as usize >= same.numbers.len() {
            return Err(format!("This level's sheet {:.20} has fewer tiles", sheet.name).into());
        }
        Ok(Tile::new(same.numbers.start + place).with_flip(tile.flip()))
    }
}

fn layers_in(level: &Level, scope: Scope) -> impl Iterator<Item = usize> {
    let is_taken = move |layer: &Layer| {
        scope == Scope::Room && layer.grid().is_some() && layer.style.parallax == Parallax::NONE
    };
    (0..level.layers().len()).filter(move |&index| is_taken(&level.layers()[index]))
}

/// The layer that has the name of the room's, or else its place.
fn layer_for(document: &Document, wanted: &RoomLayer) -> Option<usize> {
    let layers = document.level().layers();
    let is_namesake = |layer: &Layer| layer.grid().is_some() && layer.name == wanted.name;
    if layers.get(wanted.index).is_some_and(is_namesake) {
        return Some(wanted.index);
    }
    layers
        .iter()
        .position(is_namesake)
        .or(layers.get(wanted.index).and_then(Layer::grid).map(|_| wanted.index))
}

fn erase_tiles(document: &mut Document, area: Rect<Grid>, scope: Scope) {
    for layer in Vec::from_iter(layers_in(document.level(), scope)) {
        for y in area.top..area.bottom {
            document.paint(layer, y, area.left..area.right, blank_tile(document, layer));
        }
    }
}

fn put_tiles(document: &mut Document, layer: usize, block: &Block, to: Cell) {
    for y in 0..block.size().corner().y {
        let mut left = to.x;
        for run in block.row(y).chunk_by(Tile::eq) {
            let right = left + run.len() as i32;
            document.paint(layer, to.y + y, left..right, run[0]);
            left = right;
        }
    }
}

fn moved(object: &Object, by: Point<World>) -> Object {
    let mut moved = object.clone();
    moved.area = moved.area + by;
    moved
}
