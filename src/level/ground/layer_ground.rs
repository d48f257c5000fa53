//! The ground that one layer of tiles makes: whole cells, and shapes that are parts of cells.

use foldhash::HashMap;

use super::outlines::{add_with_ladder_top, flipped, has_extent, rectangle, shape_of};
use super::role::Role;
use super::survey::{Marks, Named, Survey};
use crate::geom::{Cell, Point, Rect, Size, World};
use crate::level::attributes::Attributes;
use crate::level::collision::{Fine, PIXEL, Shape};
use crate::level::grid::TileGrid;
use crate::level::layer::Layer;
use crate::level::level::Level;
use crate::level::object::{Object, ObjectForm};
use crate::level::slope::SLOPE_CLASS;
use crate::level::tile::Tile;
use crate::raster::Flip;

/// A shape of a tile counts as far as this many cells from its own, which bounds every search.
const FARTHEST_CELLS: i32 = 64;

/// How a tile acts, as it is laid down.
#[derive(Clone, Debug, Default)]
struct TileGround {
    /// The attributes of the whole cell.
    attributes: Attributes,
    /// Shapes, from the top left of the cell.
    shapes: Vec<Shape>,
}

#[derive(Clone, Debug)]
pub(super) struct LayerGround {
    grid: TileGrid,
    cell_size: Size<Fine>,
    /// Each tile that does something, with its flips.
    tiles: HashMap<Tile, TileGround>,
    /// All that a cell's shapes may cover, from its top left.
    reach: Rect<Fine>,
}

impl LayerGround {
    /// The ground of `layer`, if it is of tiles and has any.
    pub(super) fn of(layer: &Layer, level: &Level, survey: &mut Survey<'_>) -> Option<Self> {
        layer.tiles()?;
        let usual = survey.layer_role(layer);
        if usual.map_or_else(|| survey.is_scenery(layer), |named| named.role == Role::Open) {
            return None;
        }
        Self::of_parts(layer, level, |tile| {
            // Our own attributes and slopes always win.
            let is_ours =
                level.tileset().attributes(tile) != Attributes::NONE || is_slope(tile, level);
            if is_ours { Vec::new() } else { parts_of(tile, usual, level, survey) }
        })
    }

    /// The slopes that the tiles of `layer` are by our own convention, if any is one.
    pub(super) fn of_slopes(layer: &Layer, level: &Level) -> Option<Self> {
        Self::of_parts(layer, level, |tile| {
            let slopes = level.tileset().shapes(tile).iter().filter(|shape| shape.is(SLOPE_CLASS));
            slopes.map(|shape| Part { shape: Some(shape), attributes: Attributes::SOLID }).collect()
        })
    }

    fn of_parts<'a>(
        layer: &Layer,
        level: &'a Level,
        mut parts_of: impl FnMut(Tile) -> Vec<Part<'a>>,
    ) -> Option<Self> {
        let grid = layer.tiles()?;
        let mut tiles = HashMap::default();
        for tile in grid.used().filter(|&tile| tile != Tile::EMPTY) {
            let parts = parts_of(tile);
            for flip in Flip::all().filter(|&flip| flip == Flip::NONE || grid.has_flips()) {
                let laid = tile.with_flip(flip);
                if !parts.is_empty() {
                    tiles.insert(laid, lay(&parts, laid, layer.style.offset, level));
                }
            }
        }
        let size = level.tile_size();
        let cell_size = Size::new(size.width * PIXEL as u32, size.height * PIXEL as u32);
        let shapes = tiles.values().flat_map(|tile| &tile.shapes);
        let reach = shapes.fold(Rect::default(), |all, shape| all.union(shape.bounds()));
        let farthest = cell_size.corner() * FARTHEST_CELLS;
        let reach =
            reach.intersect(Rect::from_edges(-farthest.x, -farthest.y, farthest.x, farthest.y));
        (!tiles.is_empty()).then(|| Self { grid: grid.clone(), cell_size, tiles, reach })
    }

    pub(super) fn attributes(&self, cell: Cell) -> Attributes {
        self.tile_at(cell).map_or(Attributes::NONE, |tile| tile.attributes)
    }

    pub(super) fn has_shapes(&self) -> bool {
        !self.reach.is_empty()
    }

    pub(super) fn visit_shapes(
        &self,
        area: Rect<Fine>,
        visit: &mut dyn FnMut(&Shape, Point<Fine>),
    ) {
        if !self.has_shapes() {
            return;
        }
        let start = area.origin() - self.reach.end();
        let end = area.end() - self.reach.origin();
        let cells = Rect::from_edges(start.x, start.y, end.x, end.y).cells(self.cell_size);
        for cell in cells.intersect(self.grid.size().bounds()).points() {
            let origin = cell.area(self.cell_size).origin();
            for shape in self.tile_at(cell).into_iter().flat_map(|tile| &tile.shapes) {
                if shape.bounds().overlaps(area - origin) {
                    visit(shape, origin);
                }
            }
        }
    }

    fn tile_at(&self, cell: Cell) -> Option<&TileGround> {
        let tile = self.grid.get(cell);
        // This drops the flag that only hexagonal maps use.
        self.tiles.get(&tile.with_flip(tile.flip()))
    }
}

fn is_slope(tile: Tile, level: &Level) -> bool {
    level.tileset().shapes(tile).iter().any(|shape| shape.is(SLOPE_CLASS))
}

/// A part of a tile that does something: one of its shapes, or with none the whole of it.
pub(super) struct Part<'a> {
    pub(super) shape: Option<&'a Object>,
    pub(super) attributes: Attributes,
}

/// The parts of `tile`, in a layer whose tiles are otherwise `usual`.
fn parts_of<'a>(
    tile: Tile,
    usual: Option<Named<'_>>,
    level: &'a Level,
    survey: &mut Survey<'_>,
) -> Vec<Part<'a>> {
    let details = level.tileset().details(tile);
    let marks =
        details.map_or_else(Marks::default, |own| survey.marks(&own.class, &own.properties));
    let shapes = level.tileset().shapes(tile);
    let shapes_are_solid = Named { role: Role::Solid, kind: "the tiles' shapes", name: "" };
    let usual = match usual {
        None if shapes.iter().any(has_extent) && survey.choices.may_guess(Role::Solid) => {
            Some(shapes_are_solid)
        }
        _ => usual,
    };
    parts_with(shapes, &marks, usual, survey)
}

/// The parts of a tile that has these collision `shapes` and `marks`.
pub(super) fn parts_with<'a>(
    shapes: &'a [Object],
    marks: &Marks<'_>,
    usual: Option<Named<'_>>,
    survey: &mut Survey<'_>,
) -> Vec<Part<'a>> {
    let mut parts = Vec::new();
    for shape in shapes.iter().filter(|shape| has_extent(shape)) {
        let own = survey.marks(&shape.class, &shape.properties);
        let is_marked = !own.roles.is_empty() || own.denies_solid;
        let attributes = survey.settle(if is_marked { &own } else { marks }, usual);
        parts.push(Part { shape: Some(shape), attributes });
    }
    if parts.is_empty() {
        parts.push(Part { shape: None, attributes: survey.settle(marks, usual) });
    }
    parts.retain(|part| part.attributes != Attributes::NONE);
    parts
}

/// Lays the `parts` of `tile` in a cell of a layer that has this `offset`.
fn lay(parts: &[Part<'_>], tile: Tile, offset: Point<World>, level: &Level) -> TileGround {
    let tileset = level.tileset();
    let cell = level.tile_size().bounds();
    let placed = tileset.place(tile, Point::new(0, cell.bottom) + offset);
    let mut ground = TileGround::default();
    for part in parts {
        let shape = match (part.shape, placed) {
            (Some(object), Some((art, corner))) => {
                let unscaled =
                    tileset.atlas_of(tile).map_or(art.size(), |(atlas, _)| atlas.layout().cell);
                let along = |place: i32, drawn: u32, own: u32| {
                    (i64::from(place) * i64::from(drawn) / i64::from(own)) as i32
                };
                let shape = shape_of(object, part.attributes, |point| {
                    let x = along(point.x, art.size().width, unscaled.width);
                    let y = along(point.y, art.size().height, unscaled.height);
                    corner + flipped(Point::new(x, y), tile.flip(), art.size())
                });
                let is_rectangle = object.form == ObjectForm::Plain
                    && object.path.is_empty()
                    && object.rotation == 0.0;
                let fills_cell =
                    is_rectangle && shape.bounds() == rectangle(cell, part.attributes).bounds();
                (!fills_cell).then_some(shape)
            }
            _ => (offset != Point::ZERO).then(|| rectangle(cell + offset, part.attributes)),
        };
        match shape {
            None => ground.attributes = ground.attributes | part.attributes,
            Some(shape) => add_with_ladder_top(shape, &mut ground.shapes),
        }
    }
    ground
}
