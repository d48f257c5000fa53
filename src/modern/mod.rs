//! Modern mode: the visible part of a level in true colour, scaled to a frame of any size.

mod buffers;
mod plane_rows;

pub use buffers::{BuffersTooLarge, MAX_BUFFER_BYTES};

use crate::geom::Rect;
use crate::level::Level;
use crate::raster::{BitmapMut, Color, Kernels};
use crate::scene::{Plane, Scene};
use buffers::Buffers;
use plane_rows::PlaneRows;

/// One for each layer, and one for the sprites.
const MAX_PLANES: usize = crate::level::MAX_LAYERS + 1;

/// How a modern frame is made. All strategies give the same pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ModernStrategy {
    /// Copy a level-sized background to a level-sized buffer, draw on that, and scale from it.
    FullCopy,
    /// The same, but copy only the visible region.
    RegionCopy,
    /// Keep nothing level-sized: compose a few rows at a time from the tiles, and scale them out.
    #[default]
    Direct,
}

impl ModernStrategy {
    /// Every strategy.
    pub const ALL: &[Self] = &[Self::FullCopy, Self::RegionCopy, Self::Direct];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::FullCopy => "full-copy",
            Self::RegionCopy => "region-copy",
            Self::Direct => "direct",
        }
    }

    /// Refuses a level whose buffers would be too large, before anything is allocated.
    pub fn check(self, level: &Level) -> Result<(), BuffersTooLarge> {
        if self == Self::Direct { Ok(()) } else { Buffers::check(level) }
    }
}

/// Draws scenes in modern mode. It notices by itself when a level has changed.
#[derive(Clone, Debug)]
pub struct ModernRenderer {
    strategy: ModernStrategy,
    kernels: Kernels,
    buffers: Buffers,
    /// One for each of the scene's planes.
    rows: Vec<PlaneRows>,
}

impl ModernRenderer {
    /// A renderer that has drawn nothing yet.
    pub fn new(strategy: ModernStrategy, kernels: Kernels) -> Self {
        Self { strategy, kernels, buffers: Buffers::default(), rows: Vec::new() }
    }

    /// Fills `frame` with the scene, and with black beyond the level. If the level does not pass
    /// the strategy's [`check`](ModernStrategy::check), it is drawn directly.
    pub fn draw(&mut self, scene: &Scene<'_>, mut frame: BitmapMut<'_, Color>) {
        let size = frame.size();
        let area: Rect = scene.viewport.showing(scene.level.bounds(), size.cast()).cast();
        frame.fill_around(area, Color::BLACK);
        if area.is_empty() {
            return;
        }
        let is_buffered =
            self.strategy != ModernStrategy::Direct && self.strategy.check(scene.level).is_ok();
        self.rows.resize_with(scene.planes().count(), || PlaneRows::new(self.kernels));
        let mut planes = [const { None }; MAX_PLANES];
        for ((plane, rows), slot) in scene.planes().zip(&mut self.rows).zip(&mut planes) {
            let shown = rows.begin(&plane, area, size);
            if is_buffered && plane.has_sprites() {
                let copied = if self.strategy == ModernStrategy::FullCopy {
                    scene.level.bounds()
                } else {
                    shown
                };
                self.buffers.compose(scene, &plane, shown, copied, self.kernels);
            }
            *slot = Some(plane);
        }

        let buffers = is_buffered.then_some(&self.buffers);
        let mut above: &[Color] = &[];
        let mut area = frame.crop_mut(area);
        for (y, target) in area.rows_mut().enumerate() {
            match (&mut self.rows[..], &planes[0]) {
                (all, _) if !all.iter().any(|rows| rows.changes_at(y)) => {
                    target.copy_from_slice(above)
                }
                ([only], Some(plane)) => only.draw(y, target, scene, plane, buffers),
                (all, _) => {
                    let planes = planes.iter().map_while(Option::<Plane<'_>>::as_ref);
                    all.iter_mut()
                        .zip(planes)
                        .for_each(|(rows, plane)| rows.update(y, scene, plane, buffers));
                    target.copy_from_slice(all[0].scaled());
                    all[1..].iter().for_each(|rows| self.kernels.blend_row(target, rows.scaled()));
                }
            }
            above = target;
        }
    }
}

impl Default for ModernRenderer {
    fn default() -> Self {
        Self::new(ModernStrategy::default(), Kernels::default())
    }
}
