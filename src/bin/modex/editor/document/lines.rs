//! Adding and removing lines, which are rows or columns of cells, in every layer at once. Objects
//! move with them.

use modex::geom::{Cell, Grid, Point, Rect, Size, World};
use modex::level::{Level, Line, Object, Tile, book};

use super::cells::blank_tile;
use super::change::Change;
use super::level_document::Document;
use super::objects;
use super::refusal::{Attempt, Refusal};

/// What to do to a row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Splice {
    /// Repeats the line.
    Insert,
    Delete,
}

/// Where a level grows or shrinks, along one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    End,
    Start,
    Both,
}

/// A new size for a level, and the sides that move to reach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resize {
    pub size: Size<Grid>,
    pub across: Side,
    pub down: Side,
}

/// Repeats or deletes `line`.
pub fn splice(document: &mut Document, splice: Splice, line: Line) -> Attempt {
    let size = document.level().size();
    let cells = cells_of(document, line, 1);
    if !cells.overlaps(size.bounds()) {
        return Err("The pointer is outside the level".into());
    }
    let to_next_line = match line {
        Line::Row(_) => Cell::new(0, 1),
        Line::Column(_) => Cell::new(1, 0),
    };
    let corner = match splice {
        Splice::Insert => size.corner() + to_next_line,
        Splice::Delete => size.corner() - to_next_line,
    };
    check_size(document, Size::new(corner.x as u32, corner.y as u32))?;

    if splice == Splice::Delete {
        return remove_lines(document, line, 1);
    }
    insert_lines(document, line, 1)?;
    for layer in 0..document.level().layers().len() {
        for cell in cells.points() {
            let Some(grid) = document.level().layers()[layer].grid() else { break };
            let tile = grid.get(cell + to_next_line);
            document.paint(layer, cell.y, cell.x..cell.x + 1, tile);
        }
    }
    Ok(())
}

/// Gives the level a new size. Objects that are cut off are removed.
pub fn resize(document: &mut Document, resize: Resize) -> Attempt {
    check_size(document, resize.size)?;
    let old = document.level().size().corner();
    let new = resize.size.corner();
    let layers = 0..document.level().layers().len();
    let padding: Vec<_> = layers.map(|layer| padding_tile(document, layer)).collect();

    let mut axes = [
        AxisResize { line: Line::Column, old: old.x, new: new.x, side: resize.across },
        AxisResize { line: Line::Row, old: old.y, new: new.y, side: resize.down },
    ];
    // Shrinking comes first, so that no size on the way passes a limit.
    axes.sort_by_key(|axis| axis.new - axis.old);
    for axis in axes {
        axis.apply(document, &padding)?;
    }
    Ok(())
}

/// A change in the number of columns, or of rows.
struct AxisResize {
    line: fn(i32) -> Line,
    old: i32,
    new: i32,
    side: Side,
}

impl AxisResize {
    /// Adds or removes the lines. New cells take their layer's tile in `padding`.
    fn apply(&self, document: &mut Document, padding: &[Tile]) -> Attempt {
        let count = self.new.abs_diff(self.old);
        let at_start = match self.side {
            Side::End => 0,
            Side::Start => count,
            Side::Both => count / 2,
        };
        let at_end = count - at_start;

        // The end goes first, since a change at the start would renumber its lines.
        if self.new < self.old {
            crop(document, (self.line)(self.old - at_end as i32), at_end)?;
            crop(document, (self.line)(0), at_start)
        } else {
            pad(document, (self.line)(self.old), at_end, padding)?;
            pad(document, (self.line)(0), at_start, padding)
        }
    }
}

/// The tile for the new cells of `layer`. A bottom layer with no empty cell stays full, by
/// repeating its top left tile.
fn padding_tile(document: &Document, layer: usize) -> Tile {
    match document.level().layers()[layer].tiles() {
        Some(grid) if layer == 0 && grid.used().next() != Some(Tile::EMPTY) => grid.get(Cell::ZERO),
        _ => blank_tile(document, layer),
    }
}

fn crop(document: &mut Document, first: Line, count: u32) -> Attempt {
    if count == 0 {
        return Ok(());
    }
    remove_objects_in(document, cells_of(document, first, count))?;
    remove_lines(document, first, count)
}

fn pad(document: &mut Document, first: Line, count: u32, padding: &[Tile]) -> Attempt {
    if count == 0 {
        return Ok(());
    }
    insert_lines(document, first, count)?;
    let cells = cells_of(document, first, count);
    for (layer, &tile) in padding.iter().enumerate() {
        fill(document, layer, cells, tile);
    }
    Ok(())
}

/// Refuses a size that the format cannot hold. A level in the 1994 format, LEV, stays within what
/// the programs of that time load, and one that is outside those limits already may only come
/// nearer to them.
fn check_size(document: &Document, new: Size<Grid>) -> Attempt {
    if !document.is_lev() {
        // Making an empty level checks the size against the limits, and costs almost nothing.
        Level::new(new, book::TILE, document.level().tileset().clone())?;
        return Ok(());
    }
    let old = document.level().size();
    let widths = book::PAGE.width.min(old.width)..=book::LARGEST_LEVEL.width.max(old.width);
    let heights = book::PAGE.height.min(old.height)..=book::LARGEST_LEVEL.height.max(old.height);
    if widths.contains(&new.width) && heights.contains(&new.height) {
        Ok(())
    } else {
        Err(Refusal::NeedsTmx("fewer than 22x15 cells or more than 240x200"))
    }
}

/// The cells of `count` lines, from `first` on.
fn cells_of(document: &Document, first: Line, count: u32) -> Rect<Grid> {
    let size = document.level().size();
    match first {
        Line::Row(y) => Rect::new(0, y, size.width, count),
        Line::Column(x) => Rect::new(x, 0, count, size.height),
    }
}

fn fill(document: &mut Document, layer: usize, cells: Rect<Grid>, tile: Tile) {
    for y in cells.top..cells.bottom {
        document.paint(layer, y, cells.left..cells.right, tile);
    }
}

fn insert_lines(document: &mut Document, first: Line, count: u32) -> Attempt {
    document.apply(Change::Lines { first, removed: 0, inserted: count })?;
    shift_objects(document, first, count as i32)
}

fn remove_lines(document: &mut Document, first: Line, count: u32) -> Attempt {
    // Emptying the lines first puts their tiles in the history.
    let cells = cells_of(document, first, count);
    for layer in 0..document.level().layers().len() {
        fill(document, layer, cells, Tile::EMPTY);
    }
    document.apply(Change::Lines { first, removed: count, inserted: 0 })?;
    shift_objects(document, first, -(count as i32))
}

fn remove_objects_in(document: &mut Document, cells: Rect<Grid>) -> Attempt {
    let tile_size = document.level().tile_size();
    let mut places = Vec::new();
    for (place, object) in objects::all(document) {
        if cells.contains(object.area.origin().cell(tile_size)) {
            places.push(place);
        }
    }
    // Removing an object renumbers those after it, so the last goes first.
    for place in places.into_iter().rev() {
        objects::remove(document, place)?;
    }
    Ok(())
}

fn shift_objects(document: &mut Document, first: Line, lines: i32) -> Attempt {
    let shift = Shift { first, lines, tile_size: document.level().tile_size() };
    let mut moved = Vec::new();
    for (place, old) in objects::all(document) {
        let new = shift.object(old);
        if new != *old {
            moved.push((place, new));
        }
    }
    for (place, object) in moved {
        objects::replace(document, place, object)?;
    }
    Ok(())
}

/// Whatever is at or past the line `first` moves by so many `lines`.
struct Shift {
    first: Line,
    lines: i32,
    tile_size: Size<World>,
}

impl Shift {
    /// The object after the shift. An area that lies across the line stretches, unless it shows a
    /// tile.
    fn object(&self, old: &Object) -> Object {
        let mut new = old.clone();
        new.shift(|point| self.point(point, 0));
        // A far edge that only touches the line stays.
        let end = self.point(old.area.end(), 1);
        let stretched = Rect::from_edges(new.area.left, new.area.top, end.x, end.y);
        if old.tile == Tile::EMPTY && !old.area.is_empty() && !stretched.is_empty() {
            new.area = stretched;
        }
        new
    }

    /// Moves `point` if it is at least `margin` pixels past the line.
    fn point(&self, point: Point<World>, margin: i32) -> Point<World> {
        let along = |pixel: i32, line: i32, side: u32| {
            let line_start = line * side as i32;
            if pixel < line_start + margin {
                return pixel;
            }
            pixel.saturating_add(self.lines * side as i32).max(line_start)
        };
        match self.first {
            Line::Row(y) => Point::new(point.x, along(point.y, y, self.tile_size.height)),
            Line::Column(x) => Point::new(along(point.x, x, self.tile_size.width), point.y),
        }
    }
}
