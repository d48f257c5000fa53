//! Modern mode: the visible part of a level in true colour, scaled to a frame of any size.

mod buffers;
mod plane_rows;
mod smooth;

pub use buffers::{BuffersTooLarge, MAX_BUFFER_BYTES};

use crate::geom::Rect;
use crate::level::Level;
use crate::raster::{BitmapMut, Color, Cover, Filter, Kernels};
use crate::scene::{Plane, Scene};
use buffers::Buffers;
use plane_rows::PlaneRows;
use smooth::SmoothSprites;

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
    filter: Filter,
    buffers: Buffers,
    smooth: SmoothSprites,
    /// One for each of the scene's planes.
    rows: Vec<PlaneRows>,
}

impl ModernRenderer {
    /// A renderer that has drawn nothing yet.
    pub fn new(strategy: ModernStrategy, kernels: Kernels) -> Self {
        Self {
            strategy,
            kernels,
            filter: Filter::default(),
            buffers: Buffers::default(),
            smooth: SmoothSprites::new(kernels),
            rows: Vec::new(),
        }
    }

    /// The same renderer, scaling with `filter`.
    #[must_use]
    pub fn with_filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// How it makes a frame.
    pub fn strategy(&self) -> ModernStrategy {
        self.strategy
    }

    /// Makes frames in another way from now on, and frees any level-sized buffers.
    pub fn set_strategy(&mut self, strategy: ModernStrategy) {
        (self.strategy, self.buffers) = (strategy, Buffers::default());
    }

    /// Fills `frame` with the scene, and with black beyond the level. If the level does not pass
    /// the strategy's [`check`](ModernStrategy::check), it is drawn directly.
    pub fn draw(&mut self, scene: &Scene<'_>, mut frame: BitmapMut<'_, Color>) {
        let size = frame.size();
        let area: Rect = match self.filter {
            Filter::Nearest => scene.viewport.showing(scene.level.bounds(), size.cast()).cast(),
            Filter::Sharp => {
                scene.viewport.touching(scene.level.bounds()).cast().intersect(size.bounds())
            }
        };
        frame.fill_around(area, Color::BLACK);
        if area.is_empty() {
            return;
        }
        let is_buffered =
            self.strategy != ModernStrategy::Direct && self.strategy.check(scene.level).is_ok();
        self.rows.resize_with(scene.planes().count(), || PlaneRows::new(self.kernels));
        let mut planes = [const { None }; MAX_PLANES];
        for ((plane, rows), slot) in scene.planes().zip(&mut self.rows).zip(&mut planes) {
            let shown = rows.begin(&plane, area, size, self.filter);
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

        self.draw_rows(scene, &planes, is_buffered, frame.crop_mut(area));
        self.smooth.draw(scene, self.filter, area, &mut frame);
        if self.filter == Filter::Sharp {
            fade_edges(scene, area, &mut frame);
        }
    }

    fn draw_rows(
        &mut self,
        scene: &Scene<'_>,
        planes: &[Option<Plane<'_>>],
        is_buffered: bool,
        mut area: BitmapMut<'_, Color>,
    ) {
        let buffers = is_buffered.then_some(&self.buffers);
        let mut above: &[Color] = &[];
        let mut covers = [Cover::None; MAX_PLANES];
        // Planes under this one were out of sight in the row above.
        let mut lowest = 0;
        for (y, target) in area.rows_mut().enumerate() {
            match (&mut self.rows[..], &planes[0]) {
                (all, _) if !all[lowest..].iter().any(|rows| rows.resampler.changes_at(y)) => {
                    target.copy_from_slice(above)
                }
                ([only], Some(plane)) => {
                    let (resampler, mut source) = only.split(scene, plane, buffers);
                    resampler.draw(y, target, &mut source);
                }
                (all, _) => {
                    for (place, rows) in all.iter_mut().enumerate().rev() {
                        let (resampler, mut source) = rows.split(
                            scene,
                            planes[place].as_ref().expect("it has rows"),
                            buffers,
                        );
                        (covers[place], lowest) = (resampler.update(y, &mut source), place);
                        if covers[place] == Cover::All {
                            break;
                        }
                    }
                    target.copy_from_slice(all[lowest].resampler.current());
                    let shown = all
                        .iter()
                        .zip(&covers)
                        .skip(lowest + 1)
                        .filter(|&(_, &cover)| cover != Cover::None);
                    shown.for_each(|(rows, _)| {
                        self.kernels.add_row(target, rows.resampler.current())
                    });
                }
            }
            above = target;
        }
    }
}

/// Darkens the outermost pixels of `area` by how much of each is beyond the level.
fn fade_edges(scene: &Scene<'_>, area: Rect, frame: &mut BitmapMut<'_, Color>) {
    let [mut across, mut down] = scene.viewport.axes(area.cast());
    let end = scene.level.bounds().size().corner();
    (across.inside, down.inside) = (0.0..end.x.into(), 0.0..end.y.into());
    for (axis, is_across) in [(across, true), (down, false)] {
        for at in axis.pixels.clone().step_by((axis.pixels.len() - 1).max(1)) {
            let (span, strip) = (
                axis.span(at),
                if is_across {
                    Rect::new(at, 0, 1, u32::MAX)
                } else {
                    Rect::new(0, at, u32::MAX, 1)
                },
            );
            let share = ((span.end - span.start) * axis.zoom * 256.0).round() as u32;
            if share < 256 {
                frame
                    .crop_mut(strip.intersect(area))
                    .rows_mut()
                    .flatten()
                    .for_each(|pixel| *pixel = Color::BLACK.mixed(*pixel, share));
            }
        }
    }
}

impl Default for ModernRenderer {
    fn default() -> Self {
        Self::new(ModernStrategy::default(), Kernels::default())
    }
}
