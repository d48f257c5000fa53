//! Finding what has changed in a kept frame since it was last shown.
//!
//! An interface is drawn afresh in every frame, mostly just as it was. So the frame is cut into
//! blocks, and a block that was drawn on counts as changed only if its hash has.

use std::hash::{BuildHasher, Hasher};

use foldhash::quality::FixedState;

use super::bitmap::BitmapRef;
use super::color::Color;
use crate::geom::{Grid, Point, Rect, Size};

const BLOCK: Size = Size::new(128, 16);

/// How a frame differs from the one that was shown before it.
///
/// The pixel at `point` is the one that was at `point + moved`, unless it is in one of `areas`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FrameChanges<'a> {
    /// How far the frame has [scrolled](super::KeptFrame::scroll).
    pub moved: Point,
    /// The parts that are new, among them any that have scrolled into view. They do not overlap.
    pub areas: &'a [Rect],
}

impl FrameChanges<'_> {
    /// Whether the frame is just as it was, and so need not be shown again.
    pub fn is_empty(&self) -> bool {
        self.areas.is_empty()
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Block {
    is_drawn_on: bool,
    /// The hash of the pixels that were last shown, if it is known.
    hash: Option<u64>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct ChangeFinder {
    frame: Size,
    grid: Size<Grid>,
    blocks: Vec<Block>,
    is_any_drawn_on: bool,
    moved: Point,
    /// Whether what was drawn is known to be new, so that hashing it would be in vain.
    expects_change: bool,
    areas: Vec<Rect>,
}

impl ChangeFinder {
    /// Starts on a frame of which nothing has been shown.
    pub(super) fn restart(&mut self, frame: Size) {
        self.frame = frame;
        self.grid = frame.bounds().cells(BLOCK).size();
        self.blocks.clear();
        self.blocks.resize(self.grid.area(), Block { is_drawn_on: true, hash: None });
        self.is_any_drawn_on = true;
        self.moved = Point::ZERO;
        self.expects_change = false;
        self.areas.clear();
        self.areas.reserve(self.grid.area());
    }

    /// Notes that `area`, which is inside the frame, has been drawn on.
    #[inline]
    pub(super) fn mark(&mut self, area: Rect) {
        let cells = area.cells(BLOCK);
        for y in cells.top..cells.bottom {
            let row = &mut self.blocks[y as usize * self.grid.width as usize..];
            for block in &mut row[cells.left as usize..cells.right as usize] {
                block.is_drawn_on = true;
            }
            self.is_any_drawn_on = true;
        }
    }

    pub(super) fn expect_change(&mut self) {
        self.expects_change = true;
    }

    pub(super) fn scroll(&mut self, by: Point) {
        let whole = self.frame.bounds();
        self.expects_change = true;
        // Marks cannot move by part of a block.
        if self.is_any_drawn_on {
            self.mark(whole);
        } else {
            for strip in whole.around(whole - by) {
                self.mark(strip);
            }
        }
        self.moved += by;
    }

    /// Finds the changes, which then count as shown.
    pub(super) fn take(&mut self, frame: BitmapRef<'_, Color>) -> FrameChanges<'_> {
        let moved = std::mem::take(&mut self.moved);
        self.areas.clear();
        for y in 0..self.grid.corner().y {
            let mut run = Rect::default();
            for x in 0..self.grid.corner().x {
                let area = Point::new(x, y).area(BLOCK).intersect(frame.bounds());
                let block = &mut self.blocks[y as usize * self.grid.width as usize + x as usize];
                if moved != Point::ZERO {
                    block.hash = None;
                }
                if block.take_change(frame.crop(area), self.expects_change) {
                    run = run.union(area);
                } else {
                    add_run(&mut self.areas, std::mem::take(&mut run));
                }
            }
            add_run(&mut self.areas, run);
        }
        self.is_any_drawn_on = false;
        self.expects_change = false;
        FrameChanges { moved, areas: &self.areas }
    }

    pub(super) fn memory_held(&self) -> usize {
        size_of_val(&self.blocks[..]) + self.areas.capacity() * size_of::<Rect>()
    }
}

impl Block {
    /// Whether the block's `pixels` may differ from those that were last shown.
    fn take_change(&mut self, pixels: BitmapRef<'_, Color>, expects_change: bool) -> bool {
        if !std::mem::take(&mut self.is_drawn_on) {
            return false;
        }
        let before = self.hash;
        self.hash = if expects_change { None } else { Some(hash_of(pixels)) };
        before.is_none() || self.hash != before
    }
}

fn hash_of(pixels: BitmapRef<'_, Color>) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    for row in pixels.rows() {
        hasher.write(bytemuck::cast_slice(row));
    }
    hasher.finish()
}

/// Adds a run of blocks in one row to `areas`, as part of the area above it if that is as wide.
fn add_run(areas: &mut Vec<Rect>, run: Rect) {
    if run.is_empty() {
        return;
    }
    let ends_above = |area: &&mut Rect| {
        area.bottom == run.top && area.left == run.left && area.right == run.right
    };
    match areas.iter_mut().rev().find(ends_above) {
        Some(above) => above.bottom = run.bottom,
        None => areas.push(run),
    }
}
