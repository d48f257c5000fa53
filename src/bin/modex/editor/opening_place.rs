//! Where a level opens: at its start, and on the layer of its ground.

use modex::geom::{Cell, Point, World};
use modex::level::ground::Ground;
use modex::level::{Attributes, Depth, Layer, Level};

use crate::project::ObjectClasses;
use crate::project::new_level::GROUND_LAYER;

/// The level's start, or else its first floor from the left, or else its bottom left.
pub fn point(level: &Level, classes: &ObjectClasses) -> Point<World> {
    let own_start = level.objects().find(|object| classes.is_start(object));
    let first_floor = || {
        let end = level.size().corner();
        let is_solid = |cell: Cell| level.attributes_at(cell).contains(Attributes::SOLID_TOP);
        let mut cells = (0..end.x).flat_map(|x| (1..end.y).map(move |y| Cell::new(x, y)));
        let floor = cells.find(|&cell| is_solid(cell) && !is_solid(cell - Cell::new(0, 1)))?;
        Some(floor.area(level.tile_size()).origin())
    };
    let has_no_ground = level
        .layers()
        .iter()
        .all(|layer| solid_cells(level, layer) == 0 && !is_called_ground(layer));
    let start =
        own_start.map(|start| start.area.bottom_middle()).or_else(|| Ground::of(level).start());
    let fallback = if has_no_ground { Point::ZERO } else { Point::new(0, level.bounds().bottom) };
    start.or_else(first_floor).unwrap_or(fallback)
}

/// The visible layer with the most solid cells, or else one that is called the ground.
pub fn layer(level: &Level) -> Option<usize> {
    let rank = |layer: &Layer| (solid_cells(level, layer), is_called_ground(layer));
    let candidates = level
        .layers()
        .iter()
        .enumerate()
        .filter(|(_, layer)| layer.style.visible && layer.style.depth == Depth::Behind);
    let (index, best) = candidates
        .filter(|(_, layer)| layer.tiles().is_some())
        .max_by_key(|(_, layer)| rank(layer))?;
    (rank(best) != (0, false)).then_some(index)
}

fn is_called_ground(layer: &Layer) -> bool {
    layer.name.eq_ignore_ascii_case(GROUND_LAYER)
}

fn solid_cells(level: &Level, layer: &Layer) -> usize {
    let Some(grid) = layer.tiles() else { return 0 };
    let solid = grid
        .used()
        .filter(|&tile| level.tileset().attributes(tile).contains(Attributes::SOLID_TOP));
    solid.map(|tile| grid.count(tile)).sum()
}
