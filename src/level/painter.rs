//! Painting a level's layers into a true-colour bitmap, with no scaling.

use std::time::Duration;

use super::layer::Layer;
use super::level::Level;
use super::pieces::Piece;
use crate::geom::{Point, Rect, World};
use crate::raster::{Art, BitmapMut, Blit, Color, Kernels};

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
        let area = Rect::at(origin, target.size().cast());
        Self { level, target, area, time, kernels, has_blended: false }
    }

    /// Replaces every pixel with `layers` over `backdrop`.
    pub(crate) fn start<'l>(
        &mut self,
        backdrop: Color,
        layers: impl Iterator<Item = &'l Layer> + Clone,
    ) {
        let bottom = layers.clone().next();
        let hides_backdrop = bottom.is_some_and(|bottom| self.is_covered_by(bottom));
        if !hides_backdrop {
            self.kernels.fill(self.target.view_mut(), backdrop);
        }
        self.add(layers);
    }

    /// Paints `layers` over what is there.
    pub(crate) fn add<'l>(&mut self, layers: impl Iterator<Item = &'l Layer>) {
        for layer in layers {
            let tint = layer.style.tint;
            self.level.for_each_piece(layer, self.area, self.time, |piece| {
                if let Some(warp) = piece.warp {
                    self.draw_warped(piece, warp.bounds, tint);
                    return;
                }
                let style = piece.art.style().flipped(piece.flip).tinted(tint);
                self.draw(piece.art, piece.at, style);
            });
        }
    }

    /// Draws a stretched or turned `piece` a pixel at a time, so that no size of it needs memory.
    fn draw_warped(&mut self, piece: Piece<'_>, bounds: Rect<World>, tint: Color) {
        self.has_blended |= piece.art.style().tinted(tint).blends();
        let shown = bounds.intersect(self.area);
        let mut target = self.target.crop_mut((shown - self.area.origin()).cast());
        for (row, y) in target.rows_mut().zip(shown.top..) {
            for (pixel, x) in row.iter_mut().zip(shown.left..) {
                let color = piece.color_at(Point::new(x, y));
                if !color.is_transparent() {
                    *pixel = color.tinted(tint).over(*pixel);
                }
            }
        }
    }

    /// Draws `art` with its top left at this pixel of the level.
    #[inline]
    pub(crate) fn draw(&mut self, art: &Art, at: Point<World>, style: Blit) {
        self.has_blended |= style.blends();
        self.target.blit_with(art.colors(), (at - self.area.origin()).cast(), style, self.kernels);
    }

    pub(crate) fn fill_rect(&mut self, area: Rect<World>, color: Color) {
        self.target.fill_rect((area - self.area.origin()).cast(), color);
    }

    /// Whether the painter may have left pixels that are neither clear nor opaque.
    pub(crate) fn has_blended(&self) -> bool {
        self.has_blended
    }

    pub(crate) fn area(&self) -> Rect<World> {
        self.area
    }

    /// Whether opaque tiles of `layer` fill every cell of the area. The backdrop is then not
    /// painted, which saves a pass over the pixels (benchmark `modern-1`).
    fn is_covered_by(&self, layer: &Layer) -> bool {
        let cells = self.area.cells(self.level.tile_size());
        let Some(grid) = self.level.plain_grid(layer, cells) else { return false };
        for y in cells.top..cells.bottom {
            for &tile in &grid.row(y)[cells.left as usize..cells.right as usize] {
                if self.level.art_filling_cell(tile, self.time).is_none() {
                    return false;
                }
            }
        }
        true
    }
}
