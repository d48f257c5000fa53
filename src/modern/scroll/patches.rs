//! Drawing a patch, which is a small part of the view, from the level's tiles.

use super::history::PlaneChange;
use super::sprite_index::SpriteIndex;
use crate::geom::{Point, Rect, Size};
use crate::raster::{Bitmap, BitmapMut, BlockScaler, Color, Filter, Kernels, TapWindow};
use crate::scene::{Plane, Scene, Sprite};

/// A patch is at least this wide where there is room, since that is one vector of pixels.
const LEAST_WIDTH: i32 = 8;
/// A plane that lies over another is scaled in pieces of this size, which are then added.
const PIECE: Size = Size::new(128, 64);

/// The memory for drawing patches.
#[derive(Clone, Debug)]
pub(super) struct Patches {
    kernels: Kernels,
    scaler: BlockScaler,
    /// There is one for each plane, from the bottom up.
    taps: Vec<TapWindow>,
    sprites: SpriteIndex,
    piece: Bitmap<Color>,
    /// The level's pixels that have been composed from tiles since the count was last taken.
    pixels_composed: usize,
}

impl Patches {
    pub(super) fn new(kernels: Kernels) -> Self {
        Self {
            kernels,
            scaler: BlockScaler::new(kernels),
            taps: Vec::new(),
            sprites: SpriteIndex::default(),
            piece: Bitmap::new(PIECE),
            pixels_composed: 0,
        }
    }

    pub(super) fn make_room(&mut self, planes: usize, view: Size) {
        self.sprites.make_room();
        self.taps.resize_with(planes, TapWindow::default);
        for taps in &mut self.taps {
            taps.make_room(view);
        }
    }

    /// Gets ready for the patches of one frame.
    pub(super) fn begin(
        &mut self,
        scene: &Scene<'_>,
        planes: &[PlaneChange],
        filter: Filter,
        view: Size,
    ) {
        self.sprites.rebuild(scene, view);
        for (taps, plane) in self.taps.iter_mut().zip(planes) {
            taps.follow(&plane.axes, filter);
        }
    }

    /// The scene's sprites that reach `area` of the view, and perhaps others.
    pub(super) fn sprites_near<'a>(
        &self,
        scene: &Scene<'a>,
        area: Rect,
    ) -> impl Iterator<Item = &'a Sprite> {
        self.sprites.near(scene.sprites, area)
    }

    /// Draws `area` of all the `planes`, one over another, at that place in `view`.
    #[inline]
    pub(super) fn draw_planes(
        &mut self,
        planes: &[Plane<'_>],
        area: Rect,
        view: &mut BitmapMut<'_, Color>,
    ) {
        self.draw_plane(&planes[0], 0, area, view.crop_mut(area));
        if planes.len() == 1 {
            return;
        }
        let mut piece = std::mem::take(&mut self.piece);
        for cell in area.size().bounds().cells(PIECE).points() {
            let part = (cell.area(PIECE) + area.origin()).intersect(area);
            piece.reshape(part.size());
            for (number, plane) in planes.iter().enumerate().skip(1) {
                self.draw_plane(plane, number, part, piece.view_mut());
                for (target, source) in view.crop_mut(part).rows_mut().zip(piece.rows()) {
                    self.kernels.add_row(target, source);
                }
            }
        }
        self.piece = piece;
    }

    /// Fills `target` with `area` of one plane, which has the place `number` from the bottom.
    pub(super) fn draw_plane(
        &mut self,
        plane: &Plane<'_>,
        number: usize,
        area: Rect,
        target: BitmapMut<'_, Color>,
    ) {
        self.scaler.scale(&self.taps[number], area, target, |source, pixels| {
            self.pixels_composed += source.size().area();
            let sprites = self.sprites.near(plane.scene().sprites, area);
            plane.paint(pixels, source.origin().cast(), sprites, self.kernels);
        });
    }

    pub(super) fn take_pixels_composed(&mut self) -> usize {
        std::mem::take(&mut self.pixels_composed)
    }

    pub(super) fn memory_held(&self) -> usize {
        let taps: usize = self.taps.iter().map(TapWindow::memory_held).sum();
        taps + self.scaler.memory_held() + self.sprites.memory_held() + self.piece.memory_held()
    }
}

/// The part of `patch` that is inside `shown`, made wide enough for vectors. Drawing a pixel that is
/// right already does no harm.
#[inline]
pub(super) fn widened(patch: Rect, shown: Rect) -> Rect {
    let inside = patch.intersect(shown);
    if inside.is_empty() || inside.right - inside.left >= LEAST_WIDTH {
        return inside;
    }
    let corner = Point::new(inside.left.min(shown.right - LEAST_WIDTH), inside.top);
    Rect::at(corner, Size::new(LEAST_WIDTH as u32, inside.size().height)).intersect(shown)
}
