//! The stand-in for a level that is shown: its picture, and which of its cells are broken.

use std::fmt;
use std::rc::Rc;
use std::time::Duration;

use crate::format::PictureRecord;
use crate::geom::{Cell, Rect, World};

pub struct Level {
    pub picture: Rc<PictureRecord>,
    /// Whether each of the picture's breakable cells is broken.
    is_broken: Vec<bool>,
}

impl Level {
    pub fn new(picture: Rc<PictureRecord>) -> Self {
        Self { is_broken: vec![false; picture.breakable_cells.len()], picture }
    }

    pub fn bounds(&self) -> Rect<World> {
        self.picture.size.bounds()
    }

    pub fn break_cell(&mut self, cell: Cell) {
        if let Some(number) = self.picture.breakable_cells.iter().position(|&own| own == cell) {
            self.is_broken[number] = true;
        }
    }

    /// Fills `steps` with the step that each of the picture's clocks is at.
    pub fn read_clocks(&self, time: Duration, steps: &mut Vec<u16>) {
        let milliseconds = time.as_millis() as u64;
        steps.clear();
        for ends in &self.picture.clocks {
            let elapsed = (milliseconds % u64::from(ends[ends.len() - 1])) as u32;
            steps.push(ends.partition_point(|&end| end <= elapsed) as u16);
        }
    }

    /// Which choice a switch with this `cause` makes, when the clocks are at these `steps`.
    pub fn choice(&self, cause: u16, steps: &[u16]) -> u16 {
        match self.is_broken.get(usize::from(cause)) {
            Some(&is_broken) => is_broken.into(),
            None => steps[usize::from(cause) - self.is_broken.len()],
        }
    }
}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Level")
    }
}
