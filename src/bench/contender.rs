//! What a way of drawing frames must implement for the benchmark to time it.

use crate::raster::{Bitmap, BitmapRef, Color};
use crate::vga::BusCounts;

/// One way to make the frames of a scene.
pub trait Contender {
    /// Moves on to a later frame. This is not timed.
    fn go_to(&mut self, frame: u32);

    /// Sets every pixel of `output`, unless the contender has a [kept frame](Self::kept_frame). It
    /// returns what that took, if it can tell.
    fn draw(&mut self, output: &mut Bitmap<Color>) -> Option<Work>;

    /// A contender that keeps its picture from one frame to the next gives that picture here, and
    /// leaves `output` alone. Its results are shown apart from those of whole frames.
    ///
    /// It must give a bitmap even before its first frame. A
    /// [`KeptFrame`](crate::raster::KeptFrame) is one that scrolls with no copy.
    fn kept_frame(&self) -> Option<BitmapRef<'_, Color>> {
        None
    }

    /// The bytes that the contender keeps from frame to frame, if it can tell.
    fn memory_held(&self) -> Option<usize> {
        None
    }

    /// Whether the contender's `own` picture is right. By default it must equal the `reference`.
    /// A contender that fails this in any checked frame is not timed.
    fn agrees(&self, own: &Bitmap<Color>, reference: &Bitmap<Color>) -> bool {
        own == reference
    }
}

/// What one frame took, apart from time.
#[derive(Clone, Copy, Debug)]
pub struct Work {
    /// The bytes that were written anywhere, the output included.
    pub(super) bytes: u64,
    /// The reads and writes of the emulated video card, which only a classic strategy has.
    pub(super) bus: Option<BusCounts>,
}

impl Work {
    /// The work of a frame that wrote so many bytes anywhere, the output included.
    pub const fn of_bytes(bytes: u64) -> Self {
        Self { bytes, bus: None }
    }
}

/// A contender from outside the engine, with the name of its row.
pub struct Peer {
    pub(super) name: String,
    pub(super) contender: Box<dyn Contender>,
}

impl Peer {
    /// Enters `contender` under `name`.
    pub fn new(name: &str, contender: impl Contender + 'static) -> Self {
        Self { name: name.replace(is_unprintable, " "), contender: Box::new(contender) }
    }
}

/// Whether a character has no place in a table or in an SVG.
pub(super) fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}')
}

/// The baseline that contenders are compared with: one plain fill of the whole output, which uses
/// none of the engine's drawing code.
pub(super) struct Fill;

impl Contender for Fill {
    fn go_to(&mut self, _: u32) {}

    fn draw(&mut self, output: &mut Bitmap<Color>) -> Option<Work> {
        output.pixels_mut().fill(std::hint::black_box(Color::rgb(1, 2, 3)));
        None
    }
}
