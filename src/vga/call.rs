//! The calls that change the emulated VGA card, each with all that is needed to replay it.

use super::surface::Skew;
use crate::geom::{Point, Rect, Size, Vram};
use crate::raster::{Bitmap, Blit, Color, Font};

/// One call of a method of [`Vga`](super::Vga), with its arguments.
#[derive(Clone, Debug)]
pub(super) enum Call {
    Resize(Size<Vram>),
    Pan {
        origin: Point<Vram>,
        skew: Skew,
    },
    Split(Option<u32>),
    Palette {
        first: u8,
        colors: Vec<Color>,
    },
    /// A copy within video memory, after clipping. `from` and `to` count pixels from the start of
    /// memory, and the `transparent` colours are skipped.
    Transfer {
        from: usize,
        to: usize,
        size: Size<Vram>,
        transparent: Vec<u8>,
    },
    Fill {
        area: Rect<Vram>,
        color: u8,
    },
    XorBox {
        area: Rect<Vram>,
        color: u8,
    },
    Print {
        text: String,
        lower_left: Point<Vram>,
        font: Font,
        color: u8,
    },
    Image {
        pixels: Bitmap<u8>,
        at: Point<Vram>,
        style: Blit,
    },
}
