//! Adding and removing rows and columns, which objects move with.

use super::change::Change;
use super::{Attempt, Document, ObjectPlace, Refusal};
use modex::geom::{Cell, Grid, Point, Rect, Size, World};
use modex::level::{Line, Object, Tile, book};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Splice {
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

impl Document {
    /// Repeats or removes a line in every layer.
    pub fn splice(&mut self, splice: Splice, line: Line) -> Attempt {
        let (size, cells) = (self.level().size(), self.cells_of(line, 1));
        if cells.intersect(size.bounds()).is_empty() {
            return Err("The pointer is outside the level".into());
        }
        let next = if matches!(line, Line::Row(_)) { Cell::new(0, 1) } else { Cell::new(1, 0) };
        let end =
            if splice == Splice::Insert { size.corner() + next } else { size.corner() - next };
        self.check_size(Size::new(end.x as u32, end.y as u32))?;
        if splice == Splice::Delete {
            return self.remove_lines(line, 1);
        }
        self.insert_lines(line, 1)?;
        for layer in 0..self.level().layers().len() {
            for cell in cells.points() {
                let Some(grid) = self.level().layers()[layer].grid() else { break };
                self.paint(layer, cell.y, cell.x..cell.x + 1, grid.get(cell + next));
            }
        }
        Ok(())
    }

    /// A full layer stays full: its new cells take its top left tile. Objects that are cut off go.
    pub fn resize(&mut self, size: Size<Grid>, [across, down]: [Side; 2]) -> Attempt {
        self.check_size(size)?;
        let (old, layers) = (self.level().size(), self.level().layers().iter().enumerate());
        let padding: Vec<_> = layers
            .map(|(index, layer)| match layer.tiles() {
                Some(grid) if index == 0 && grid.used().next() != Some(Tile::EMPTY) => {
                    grid.get(Cell::ZERO)
                }
                _ => self.blank(index),
            })
            .collect();
        let mut axes = [
            (Line::Column as fn(i32) -> Line, old.corner().x, size.corner().x, across),
            (Line::Row, old.corner().y, size.corner().y, down),
        ];
        // Shrinking comes first, so that no size on the way passes a limit.
        axes.sort_by_key(|&(_, old, new, _)| new - old);
        for (line, old, new, side) in axes {
            let count = new.abs_diff(old);
            let at_start = match side {
                Side::End => 0,
                Side::Start => count,
                Side::Both => count / 2,
            };
            let at_end = count - at_start;
            let end = if new < old { old - at_end as i32 } else { old };
            for (first, count) in [(line(end), at_end), (line(0), at_start)]
                .into_iter()
                .filter(|&(_, count)| count > 0)
            {
                if new < old {
                    self.remove_objects_in(self.cells_of(first, count))?;
                    self.remove_lines(first, count)?;
                } else {
                    self.insert_lines(first, count)?;
                    self.fill_layers(self.cells_of(first, count), |layer| padding[layer]);
                }
            }
        }
        Ok(())
    }

    /// Keeps a LEV within what the 1994 programs load. One that is outside that may come nearer.
    fn check_size(&self, new: Size<Grid>) -> Attempt {
        let (old, least, most) = (self.level().size(), book::PAGE, book::LARGEST_LEVEL);
        let holds = |side: fn(Size<Grid>) -> u32| {
            (side(least).min(side(old))..=side(most).max(side(old))).contains(&side(new))
        };
        if !self.is_lev() {
            return Ok(modex::level::Level::new(new, book::TILE, self.level().tileset().clone())
                .map(drop)?);
        }
        if holds(|size| size.width) && holds(|size| size.height) {
            Ok(())
        } else {
            Err(Refusal::NeedsTmx("fewer than 22x15 cells or more than 240x200"))
        }
    }

    fn cells_of(&self, first: Line, count: u32) -> Rect<Grid> {
        let size = self.level().size();
        match first {
            Line::Row(y) => Rect::new(0, y, size.width, count),
            Line::Column(x) => Rect::new(x, 0, count, size.height),
        }
    }

    fn fill_layers(&mut self, area: Rect<Grid>, tile: impl Fn(usize) -> Tile) {
        for layer in 0..self.level().layers().len() {
            (area.top..area.bottom)
                .for_each(|y| self.paint(layer, y, area.left..area.right, tile(layer)));
        }
    }

    fn insert_lines(&mut self, first: Line, count: u32) -> Attempt {
        self.apply(Change::Lines { first, removed: 0, inserted: count })?;
        self.shift_objects(first, count as i32)
    }

    fn remove_lines(&mut self, first: Line, count: u32) -> Attempt {
        self.fill_layers(self.cells_of(first, count), |_| Tile::EMPTY);
        self.apply(Change::Lines { first, removed: count, inserted: 0 })?;
        self.shift_objects(first, -(count as i32))
    }

    fn remove_objects_in(&mut self, cells: Rect<Grid>) -> Attempt {
        let is_cut =
            |object: &Object| cells.contains(object.area.origin().cell(self.level().tile_size()));
        let cut: Vec<_> =
            self.objects().filter(|(_, object)| is_cut(object)).map(|(place, _)| place).collect();
        cut.into_iter().rev().try_for_each(|place| self.set_object(place, None))
    }

    /// What is at or past `first` moves by so many lines. An area that lies across it stretches.
    fn shift_objects(&mut self, first: Line, lines: i32) -> Attempt {
        let tile = self.level().tile_size().corner();
        // A far edge that only touches the line stays.
        let moved = |point: Point<World>, is_far_edge: bool| {
            let along = |place: i32, line: i32, side: i32| match place
                .saturating_sub(is_far_edge.into())
                < line * side
            {
                true => place,
                false => place.saturating_add(lines * side).max(line * side),
            };
            match first {
                Line::Row(y) => Point::new(point.x, along(point.y, y, tile.y)),
                Line::Column(x) => Point::new(along(point.x, x, tile.x), point.y),
            }
        };
        let shift = |(place, old): (ObjectPlace, &Object)| {
            let (mut new, end) = (old.clone(), moved(old.area.end(), true));
            new.shift(|point| moved(point, false));
            let stretched = Rect::from_edges(new.area.left, new.area.top, end.x, end.y);
            if old.tile == Tile::EMPTY && !old.area.is_empty() && !stretched.is_empty() {
                new.area = stretched;
            }
            (new != *old).then_some((place, new))
        };
        let shifted: Vec<_> = self.objects().filter_map(shift).collect();
        shifted.into_iter().try_for_each(|(place, object)| self.set_object(place, Some(object)))
    }
}
