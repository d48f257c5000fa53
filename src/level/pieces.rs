//! Where a layer's art lands in the level's pixels. Every renderer finds what to draw through this.
//!
//! A piece is one tile in its cell, one copy of a layer's picture, or the tile of an object. A tile
//! stands on the bottom left corner of its cell, and may reach beyond the cell.

use std::time::Duration;

use super::grid::TileGrid;
use super::layer::{Content, Layer, Picture};
use super::level::Level;
use super::tile::Tile;
use super::tile_objects::{PlacedTile, Warp};
use crate::geom::{Cell, Grid, Point, Rect, World};
use crate::raster::{Art, Color, Flip};

/// A tile in its cell, one copy of a layer's picture, or the tile of an object.
#[derive(Clone, Copy)]
pub(crate) struct Piece<'a> {
    pub(crate) art: &'a Art,
    pub(crate) flip: Flip,
    /// The top left of the art, in the level's pixels.
    pub(crate) at: Point<World>,
    /// How the art is stretched and turned, if it is. `at` is then the top left of its bounds.
    pub(crate) warp: Option<&'a Warp>,
}

impl Piece<'_> {
    /// The colour that the piece has at a pixel of the level.
    #[inline]
    pub(crate) fn color_at(&self, pixel: Point<World>) -> Color {
        let size = self.art.size();
        let inside = match self.warp {
            Some(warp) if !warp.bounds.contains(pixel) => return Color::TRANSPARENT,
            Some(warp) => warp.source(pixel, self.flip.size(size)),
            None => (pixel - self.at).cast(),
        };
        self.art.colors().get(self.flip.source(inside, size)).unwrap_or(Color::TRANSPARENT)
    }
}

impl Level {
    /// The cells whose tiles may show in `area`, in a layer that has no offset.
    pub(crate) fn cells_reaching(&self, area: Rect<World>) -> Rect<Grid> {
        let reach = self.reach();
        let cell_end = self.tile_size().corner();
        // These say how far a tile can stick out of its cell, to the top left and the bottom right.
        let before = Point::new(reach.left, reach.top.saturating_add(cell_end.y));
        let after = Point::new(reach.right.saturating_sub(cell_end.x), reach.bottom);
        let start = area.origin() - after;
        let end = area.end() - before;
        // Tiles that are smaller than their cell must not shrink the area to nothing.
        let end = end.clamp(start + Point::new(1, 1), end);
        let cells = Rect::from_edges(start.x, start.y, end.x, end.y).cells(self.tile_size());
        cells.intersect(self.size().bounds())
    }

    /// All that a tile in `cell` may cover, in a layer that has no offset.
    pub(crate) fn reach_of(&self, cell: Cell) -> Rect<World> {
        self.reach() + self.corner_of(cell)
    }

    /// Visits, in drawing order, every piece of `layer` that shows in `area`, and perhaps others.
    #[inline]
    pub(crate) fn for_each_piece<'a>(
        &'a self,
        layer: &'a Layer,
        area: Rect<World>,
        time: Duration,
        visit: impl FnMut(Piece<'a>),
    ) {
        let offset = layer.style.offset;
        match &layer.content {
            Content::Tiles(grid) => self.visit_tiles(grid, offset, area, time, visit),
            Content::Picture(picture) => visit_copies(picture, offset, area, visit),
            Content::Objects(_) => self.visit_object_tiles(layer, area, time, visit),
            Content::Flags(_) => {}
        }
    }

    /// An object's area has its layer's offset in it already.
    fn visit_object_tiles<'a>(
        &'a self,
        layer: &'a Layer,
        area: Rect<World>,
        time: Duration,
        mut visit: impl FnMut(Piece<'a>),
    ) {
        let Some(tiles) = self.tile_objects(layer) else { return };
        tiles.visit(area, |PlacedTile { tile, warp }| {
            let flip = tile.flip();
            let Some(art) = self.tileset().art(self.tileset().frame_at(*tile, time)) else {
                return;
            };
            visit(match warp.plain_place(flip.size(art.size())) {
                Some(at) => Piece { art, flip, at, warp: None },
                None => Piece { art, flip, at: warp.bounds.origin(), warp: Some(warp) },
            });
        });
    }

    /// Visits each animated tile that an object of `layer` shows in `area`, with all that it covers.
    pub(crate) fn for_each_animated_object(
        &self,
        layer: &Layer,
        area: Rect<World>,
        mut visit: impl FnMut(Tile, Rect<World>),
    ) {
        let Some(tiles) = self.tile_objects(layer) else { return };
        tiles.visit(area, |placed| {
            if !self.tileset().animation(placed.tile).is_empty() {
                visit(placed.tile, placed.warp.bounds);
            }
        });
    }

    /// Visits each tile of a drawn layer that may show in `area` in any of its frames, with its cell.
    /// The tile of an object has no cell.
    pub fn visit_tiles_in(&self, area: Rect<World>, mut visit: impl FnMut(Tile, Option<Cell>)) {
        for layer in self.drawn() {
            if let Some(objects) = self.tile_objects(layer) {
                objects.visit(area, |placed| visit(placed.tile, None));
            }
            let Some(grid) = layer.tiles() else { continue };
            let area = area - layer.style.offset;
            for cell in self.cells_reaching(area).points() {
                let tile = grid.get(cell);
                if (self.tileset().reach_of(tile) + self.corner_of(cell)).overlaps(area) {
                    visit(tile, Some(cell));
                }
            }
        }
    }

    /// Each tile that an object of `layer` shows, once.
    pub(crate) fn object_tiles<'a>(&self, layer: &'a Layer) -> &'a [Tile] {
        self.tile_objects(layer).map_or(&[], |tiles| &tiles.used)
    }

    #[inline]
    fn visit_tiles<'a>(
        &'a self,
        grid: &TileGrid,
        offset: Point<World>,
        area: Rect<World>,
        time: Duration,
        mut visit: impl FnMut(Piece<'a>),
    ) {
        let tileset = &**self.tileset();
        let cells = self.cells_reaching(area - offset);
        for y in cells.top..cells.bottom {
            let y = if self.settings.draws_upward { cells.top + cells.bottom - 1 - y } else { y };
            let row = grid.row(y);
            for x in cells.left..cells.right {
                let x =
                    if self.settings.draws_leftward { cells.left + cells.right - 1 - x } else { x };
                let tile = tileset.frame_at(row[x as usize], time);
                let corner = self.corner_of(Cell::new(x, y)) + offset;
                if let Some((art, at)) = tileset.place(tile, corner) {
                    visit(Piece { art, flip: tile.flip(), at, warp: None });
                }
            }
        }
    }

    /// The grid of `layer`, if it has all of `cells`, and its tiles are drawn as they are and keep to
    /// their cells.
    pub(crate) fn plain_grid<'a>(
        &self,
        layer: &'a Layer,
        cells: Rect<Grid>,
    ) -> Option<&'a TileGrid> {
        let grid = layer.tiles()?;
        let is_plain = layer.style.is_plain()
            && self.reach_of(Cell::ZERO) == self.tile_size().bounds()
            && cells.intersect(self.size().bounds()) == cells;
        if is_plain { Some(grid) } else { None }
    }

    /// What shows for `tile`, if that is opaque and as large as a cell.
    #[inline]
    pub(crate) fn art_filling_cell(&self, tile: Tile, time: Duration) -> Option<&Art> {
        let tileset = self.tileset();
        let art = tileset.art(tileset.frame_at(tile, time))?;
        if art.is_opaque() && art.size() == self.tile_size().cast() { Some(art) } else { None }
    }

    /// The bottom left corner of `cell`, which is where its tile stands.
    #[inline]
    fn corner_of(&self, cell: Cell) -> Point<World> {
        let size = self.tile_size();
        Point::new(cell.x * size.width as i32, (cell.y + 1) * size.height as i32)
    }
}

/// Visits each copy of a layer's `picture` that shows in `area`.
#[inline]
fn visit_copies<'a>(
    picture: &'a Picture,
    layer_offset: Point<World>,
    area: Rect<World>,
    mut visit: impl FnMut(Piece<'a>),
) {
    let size = picture.art.size().cast();
    let origin = layer_offset + picture.position;
    // The copies lie on a grid of their own, and the picture itself is at cell 0,0 of that.
    let mut existing = Rect::from_edges(0, 0, 1, 1);
    if picture.repeats_across {
        existing.left = i32::MIN;
        existing.right = i32::MAX;
    }
    if picture.repeats_down {
        existing.top = i32::MIN;
        existing.bottom = i32::MAX;
    }
    for copy in (area - origin).cells(size).intersect(existing).points() {
        let at = copy.area(size).origin() + origin;
        visit(Piece { art: &picture.art, flip: Flip::NONE, at, warp: None });
    }
}
