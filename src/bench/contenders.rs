//! What is timed: the engine's renderers, called as any program would call them, and the game.

use super::Stage;
use crate::classic::ClassicRenderer;
use crate::modern::{ModernRenderer, Threads};
use crate::raster::{Bitmap, Color, Kernels};
use crate::screen::{Mode, Strategy};
use crate::vga::BusCounts;

/// One way to make the frames of a scene.
pub trait Contender {
    /// Moves on to a later frame. This is not timed.
    fn go_to(&mut self, frame: u32);

    /// Sets every pixel. It returns what that took, if it can tell.
    fn draw(&mut self, output: &mut Bitmap<Color>) -> Option<Work>;

    fn memory_held(&self) -> Option<usize> {
        None
    }

    /// Whether its picture is right.
    fn agrees(&self, own: &Bitmap<Color>, reference: &Bitmap<Color>) -> bool {
        own == reference
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Work {
    /// Written anywhere, the output included.
    pub(super) bytes: u64,
    pub(super) bus: Option<BusCounts>,
}

/// A contender, and how its row is labelled.
pub struct Entry {
    pub strategy: &'static str,
    /// A peer has none of ours.
    pub kernels: Option<Kernels>,
    pub threads: Threads,
    pub contender: Box<dyn Contender>,
}

impl Entry {
    pub(super) fn new(
        stage: &Stage,
        strategy: Strategy,
        kernels: Kernels,
        threads: Threads,
    ) -> Self {
        let (setup, stage) = (&stage.setup, stage.clone());
        let contender: Box<dyn Contender> = match setup.mode {
            Mode::Classic => {
                Box::new(Classic(stage, ClassicRenderer::new(strategy.classic(), kernels)))
            }
            Mode::Modern => {
                let renderer = ModernRenderer::new(strategy.modern(), kernels);
                Box::new(Modern(stage, renderer.with_filter(setup.filter).with_threads(threads)))
            }
        };
        Self { strategy: strategy.name(), kernels: Some(kernels), threads, contender }
    }
}

struct Classic(Stage, ClassicRenderer);

impl Contender for Classic {
    fn go_to(&mut self, frame: u32) {
        self.0.go_to(frame);
    }

    fn draw(&mut self, output: &mut Bitmap<Color>) -> Option<Work> {
        let bus = self.1.compose(&self.0.scene()).bus;
        self.1.vga().scan_out(output.view_mut());
        // A keyed transfer's pixels are counted both as moved and as written; it also reads each.
        let bytes = bus.pixels_moved + bus.writes - bus.reads + size_of_val(output.pixels()) as u64;
        Some(Work { bytes, bus: Some(bus) })
    }

    fn memory_held(&self) -> Option<usize> {
        Some(self.1.memory_held())
    }
}

struct Modern(Stage, ModernRenderer);

impl Contender for Modern {
    fn go_to(&mut self, frame: u32) {
        self.0.go_to(frame);
    }

    fn draw(&mut self, output: &mut Bitmap<Color>) -> Option<Work> {
        let work = self.1.draw(&self.0.scene(), output.view_mut());
        let pixels = work.copied.size().area() + work.pixels_composed + output.size().area();
        Some(Work { bytes: (pixels * size_of::<Color>()) as u64, bus: None })
    }

    fn memory_held(&self) -> Option<usize> {
        Some(self.1.memory_held())
    }
}

/// The floor: one plain fill, which has no row ends and needs nothing of ours.
pub(super) struct Fill;

impl Contender for Fill {
    fn go_to(&mut self, _: u32) {}

    fn draw(&mut self, output: &mut Bitmap<Color>) -> Option<Work> {
        output.pixels_mut().fill(std::hint::black_box(Color::rgb(1, 2, 3)));
        None
    }
}
