//! The engine's strategies as contenders. They implement the trait that anyone's does, and call the
//! renderers as any program would.

use super::contender::{Contender, Work};
use super::stage::Stage;
use crate::classic::ClassicRenderer;
use crate::modern::{FrameWork, ModernRenderer, ModernStrategy, Threads};
use crate::raster::{Bitmap, BitmapRef, Color, KeptFrame, Kernels};
use crate::screen::{Mode, ScreenOptions, Strategy};

/// Makes the contender that draws `stage` with one of the engine's strategies.
pub(super) fn engine_contender(
    stage: &Stage,
    strategy: Strategy,
    kernels: Kernels,
    threads: Threads,
) -> Box<dyn Contender> {
    let setup = stage.setup();
    let mut options = ScreenOptions::default().with_mode(setup.mode).with_strategy(strategy);
    options.kernels = kernels;
    options.threads = threads;
    options.filter = setup.filter;
    options.zoom = Some(setup.zoom);
    if let Some(start_game) = &setup.start_game {
        return start_game(&options, setup.output.cast());
    }
    let stage = stage.clone();
    match setup.mode {
        Mode::Classic => {
            let renderer = ClassicRenderer::new(strategy.classic_or_default(), kernels);
            Box::new(ClassicContender { stage, renderer })
        }
        Mode::Modern => {
            let renderer = ModernRenderer::new(strategy.modern_or_default(), kernels)
                .with_filter(setup.filter)
                .with_threads(threads);
            let is_kept = strategy.modern_or_default() == ModernStrategy::Scroll;
            let kept = is_kept.then(|| KeptFrame::new(setup.output));
            Box::new(ModernContender { stage, renderer, kept })
        }
    }
}

struct ClassicContender {
    stage: Stage,
    renderer: ClassicRenderer,
}

impl Contender for ClassicContender {
    fn go_to(&mut self, frame: u32) {
        self.stage.go_to(frame);
    }

    fn draw(&mut self, output: &mut Bitmap<Color>) -> Option<Work> {
        let bus = self.renderer.compose(&self.stage.scene()).bus;
        self.renderer.vga().scan_out(output.view_mut());
        // A copy with transparency counts its pixels both as moved and as written. It also reads
        // each, so taking off the reads counts them once.
        let bytes = bus.pixels_moved + bus.writes - bus.reads + size_of_val(output.pixels()) as u64;
        Some(Work { bytes, bus: Some(bus) })
    }

    fn memory_held(&self) -> Option<usize> {
        Some(self.renderer.memory_held())
    }
}

struct ModernContender {
    stage: Stage,
    renderer: ModernRenderer,
    /// Only the `scroll` strategy has one.
    kept: Option<KeptFrame>,
}

impl Contender for ModernContender {
    fn go_to(&mut self, frame: u32) {
        self.stage.go_to(frame);
    }

    fn draw(&mut self, output: &mut Bitmap<Color>) -> Option<Work> {
        let area = output.bounds();
        let target = match &mut self.kept {
            Some(frame) => frame.into(),
            None => output.view_mut().into(),
        };
        let FrameWork { copied, pixels_composed, pixels_drawn, plane_pixels_drawn, .. } =
            self.renderer.draw_on(&self.stage.scene(), target, area);
        let pixels = copied.size().area() + pixels_composed + pixels_drawn + plane_pixels_drawn;
        Some(Work::of_bytes((pixels * size_of::<Color>()) as u64))
    }

    fn kept_frame(&self) -> Option<BitmapRef<'_, Color>> {
        self.kept.as_ref().map(KeptFrame::view)
    }

    fn memory_held(&self) -> Option<usize> {
        let frame = self.kept.as_ref().map_or(0, KeptFrame::memory_held);
        Some(self.renderer.memory_held() + frame)
    }
}
