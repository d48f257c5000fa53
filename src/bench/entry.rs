//! The contenders in one scene of the benchmark, each of which is one way to draw it. The engine's
//! renderers are called as any program would call them.

use super::contender::{Contender, Peer, Work};
use super::stage::Stage;
use super::timing::Times;
use crate::classic::ClassicRenderer;
use crate::modern::{ModernRenderer, Threads};
use crate::raster::{Bitmap, Color, Kernels};
use crate::screen::{Mode, ScreenOptions, Strategy};

/// A contender, the labels of its row, and what has been measured of it.
pub(super) struct Entry {
    pub(super) strategy: String,
    /// The level of vector instructions. A peer, which is from outside the engine, has none.
    pub(super) kernels: Option<Kernels>,
    pub(super) threads: Threads,
    pub(super) contender: Box<dyn Contender>,
    /// The work of each frame that was checked.
    pub(super) work: Vec<Work>,
    pub(super) times: Times,
}

impl Entry {
    pub(super) fn of_peer(peer: Peer) -> Self {
        Self {
            strategy: peer.name,
            kernels: None,
            threads: Threads::ONE,
            contender: peer.contender,
            work: Vec::new(),
            times: Times::default(),
        }
    }

    pub(super) fn of_strategy(
        stage: &Stage,
        strategy: Strategy,
        kernels: Kernels,
        threads: Threads,
    ) -> Self {
        Self {
            strategy: strategy.name().to_owned(),
            kernels: Some(kernels),
            threads,
            contender: engine_contender(stage, strategy, kernels, threads),
            work: Vec::new(),
            times: Times::default(),
        }
    }
}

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
            let renderer = ClassicRenderer::new(strategy.classic(), kernels);
            Box::new(ClassicContender { stage, renderer })
        }
        Mode::Modern => {
            let renderer = ModernRenderer::new(strategy.modern(), kernels)
                .with_filter(setup.filter)
                .with_threads(threads);
            Box::new(ModernContender { stage, renderer })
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
}

impl Contender for ModernContender {
    fn go_to(&mut self, frame: u32) {
        self.stage.go_to(frame);
    }

    fn draw(&mut self, output: &mut Bitmap<Color>) -> Option<Work> {
        let work = self.renderer.draw(&self.stage.scene(), output.view_mut());
        let pixels = work.copied.size().area() + work.pixels_composed + output.size().area();
        Some(Work::of_bytes((pixels * size_of::<Color>()) as u64))
    }

    fn memory_held(&self) -> Option<usize> {
        Some(self.renderer.memory_held())
    }
}
