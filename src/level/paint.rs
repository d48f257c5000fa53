//! Where a layer's art goes, and painting it in true colour.

use std::time::Duration;

use super::{Content, Layer, Level, Picture, Tile, TileGrid};
use crate::geom::{Cell, Grid, Point, Rect, World};
use crate::raster::{Art, BitmapMut, Blit, Color, Flip, Kernels};

/// A tile in its cell, or one copy of a layer's picture.
#[derive(Clone, Copy)]
pub(crate) struct Piece<'a> {
    pub(crate) art: &'a Art,
    pub(crate) flip: Flip,
    /// Its top left.
    pub(crate) at: Point<World>,
}

impl Level {
    /// The cells whose tiles may show in `area`, in a layer that has no offset.
    pub(crate) fn cells_reaching(&self, area: Rect<World>) -> Rect<Grid> {
        let (reach, side) = (self.tileset.reach(), self.tile_size.corner());
        // How far a tile can stick out of its cell on each side.
        let before = Point::new(reach.left, reach.top.saturating_add(side.y));
        let after = Point::new(reach.right.saturating_sub(side.x), reach.bottom);
        let (start, end) = (area.origin() - after, area.end() - before);
        let end = end.clamp(start + Point::new(1, 1), end);
        Rect::from_edges(start.x, start.y, end.x, end.y)
            .cells(self.tile_size)
            .intersect(self.size.bounds())
    }

    /// All that a tile in `cell` may cover, in a layer that has no offset.
    pub(crate) fn reach_of(&self, cell: Cell) -> Rect<World> {
        self.tileset.reach() + self.corner_of(cell)
    }

    /// Visits, in drawing order, every piece of `layer` that shows in `area`, and perhaps others.
    #[inline]
    pub(crate) fn for_each_piece<'a>(
        &'a self,
        layer: &'a Layer,
        area: Rect<World>,
        time: Duration,
        mut visit: impl FnMut(Piece<'a>),
    ) {
        let offset = layer.style.offset;
        match &layer.content {
            Content::Tiles(grid) => {
                let cells = self.cells_reaching(area - offset);
                let in_order =
                    |at, first, end, backward| if backward { first + end - 1 - at } else { at };
                for y in cells.top..cells.bottom {
                    let y = in_order(y, cells.top, cells.bottom, self.settings.draws_upward);
                    let row = grid.row(y);
                    for x in cells.left..cells.right {
                        let x = in_order(x, cells.left, cells.right, self.settings.draws_leftward);
                        let tile = self.tileset.frame_at(row[x as usize], time);
                        if let Some((art, at)) =
                            self.tileset.place(tile, self.corner_of(Cell::new(x, y)) + offset)
                        {
                            visit(Piece { art, flip: tile.flip(), at });
                        }
                    }
                }
            }
            Content::Picture(Picture { art, position, repeats_across, repeats_down }) => {
                let (size, offset) = (art.size().cast(), offset + *position);
                let span = |repeats| if repeats { (i32::MIN, i32::MAX) } else { (0, 1) };
                let ((left, right), (top, bottom)) = (span(*repeats_across), span(*repeats_down));
                let copies = (area - offset)
                    .cells(size)
                    .intersect(Rect::from_edges(left, top, right, bottom));
                for copy in copies.points() {
                    visit(Piece { art, flip: Flip::NONE, at: copy.area(size).origin() + offset });
                }
            }
            Content::Flags(_) | Content::Objects(_) => {}
        }
    }

    /// The grid of `layer`, if it has all of `cells`, and its tiles are drawn as they are and keep to
    /// their cells.
    pub(crate) fn plain_grid<'a>(
        &self,
        layer: &'a Layer,
        cells: Rect<Grid>,
    ) -> Option<&'a TileGrid> {
        layer.tiles().filter(|_| {
            layer.style.is_plain()
                && self.tileset.reach() + self.corner_of(Cell::ZERO) == self.tile_size.bounds()
                && cells.intersect(self.size.bounds()) == cells
        })
    }

    /// What shows for `tile`, if that is opaque and as large as a cell.
    #[inline]
    pub(crate) fn art_filling_cell(&self, tile: Tile, time: Duration) -> Option<&Art> {
        let art = self.tileset.art(self.tileset.frame_at(tile, time));
        art.filter(|art| art.is_opaque() && art.size() == self.tile_size.cast())
    }

    /// Tiles stand on the bottom left corner of their cell.
    #[inline]
    fn corner_of(&self, cell: Cell) -> Point<World> {
        Point::new(
            cell.x * self.tile_size.width as i32,
            (cell.y + 1) * self.tile_size.height as i32,
        )
    }
}

/// Paints the part of a level that one bitmap stands for, at 1:1.
pub(crate) struct Painter<'a> {
    level: &'a Level,
    target: BitmapMut<'a, Color>,
    /// The level's pixels that `target` stands for.
    area: Rect<World>,
    time: Duration,
    kernels: Kernels,
    has_blended: bool,
}

impl<'a> Painter<'a> {
    /// The top left of `target` stands for `origin`.
    pub(crate) fn new(
        level: &'a Level,
        target: BitmapMut<'a, Color>,
        origin: Point<World>,
        time: Duration,
        kernels: Kernels,
    ) -> Self {
        Self {
            level,
            area: Rect::at(origin, target.size().cast()),
            target,
            time,
            kernels,
            has_blended: false,
        }
    }

    /// Replaces every pixel with `layers` over `backdrop`.
    pub(crate) fn start<'l>(
        &mut self,
        backdrop: Color,
        layers: impl Iterator<Item = &'l Layer> + Clone,
    ) {
        if !layers.clone().next().is_some_and(|bottom| self.is_covered_by(bottom)) {
            self.kernels.fill(self.target.view_mut(), backdrop);
        }
        self.add(layers);
    }

    pub(crate) fn add<'l>(&mut self, layers: impl Iterator<Item = &'l Layer>) {
        for layer in layers {
            let tint = layer.style.tint;
            self.level.for_each_piece(layer, self.area, self.time, |Piece { art, flip, at }| {
                self.draw(art, at, art.style().flipped(flip).tinted(tint));
            });
        }
    }

    #[inline]
    pub(crate) fn draw(&mut self, art: &Art, at: Point<World>, style: Blit) {
        self.has_blended |= style.blends();
        self.target.blit_with(art.colors(), (at - self.area.origin()).cast(), style, self.kernels);
    }

    pub(crate) fn fill_rect(&mut self, area: Rect<World>, color: Color) {
        self.target.fill_rect((area - self.area.origin()).cast(), color);
    }

    /// Whether it may have left pixels that are neither clear nor opaque.
    pub(crate) fn has_blended(&self) -> bool {
        self.has_blended
    }

    pub(crate) fn area(&self) -> Rect<World> {
        self.area
    }

    /// Whether opaque tiles fill every cell, which saves a pass over the pixels (benchmark `modern-1`).
    fn is_covered_by(&self, layer: &Layer) -> bool {
        let cells = self.area.cells(self.level.tile_size);
        let fills = |&tile: &Tile| self.level.art_filling_cell(tile, self.time).is_some();
        self.level.plain_grid(layer, cells).is_some_and(|grid| {
            (cells.top..cells.bottom)
                .all(|y| grid.row(y)[cells.left as usize..cells.right as usize].iter().all(fills))
        })
    }
}
