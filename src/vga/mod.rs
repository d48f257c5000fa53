//! An emulated VGA in Mode X: video memory, the scan-out that shows it, and the work on its bus.

mod bus;
mod draw;
mod mode;
mod scan_out;
mod step;
mod tile;
mod trace;
mod transfer;

pub use bus::BusCounts;
pub use mode::ScreenMode;
pub use scan_out::Beam;
pub use step::{Purpose, Step};
pub use trace::Trace;

use crate::geom::{Point, Rect, Size, Vram};
use crate::raster::{Bitmap, BitmapMut, BitmapRef, Color, IndexedImage, Kernels, Palette};
use step::Call;

/// The size of video memory. A byte is a pixel.
pub const MEMORY_BYTES: usize = 256 * 1024;

/// The card counts a row's length in words of four planes.
const PITCH_STEP: u32 = 8;

/// How many pixels into memory a surface starts: a multiple of 4, and less than a row. A page that
/// has drifted sideways is a plain rectangle on such a surface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Skew(pub(crate) usize);

impl Skew {
    pub(crate) const NONE: Self = Self(0);
}

/// A request that the hardware cannot meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VgaError {
    /// The surface needs more than [`MEMORY_BYTES`].
    #[error("a {0} surface needs {bytes} bytes; video memory has {MEMORY_BYTES}", bytes = .0.area())]
    SurfaceTooLarge(Size<Vram>),
    /// The surface does not hold one screen.
    #[error("a {0} surface is smaller than the screen")]
    SurfaceTooSmall(Size<Vram>),
    /// A transfer would write what it has yet to read.
    #[error("a transfer's source and destination overlap")]
    Overlap,
}

/// 256 KiB of video memory as one surface, with the registers that choose what the screen shows.
///
/// Where the original calls would run outside memory, these clip.
///
/// ```
/// use modex::geom::{Point, Rect, Size};
/// use modex::raster::{Bitmap, Color};
/// use modex::vga::{ScreenMode, Vga};
///
/// let mut vga = Vga::new(ScreenMode::Mode20);
/// vga.resize(Size::new(352, 744))?;
/// vga.set_palette(1, &[Color::WHITE]);
/// vga.fill_rect(Rect::new(0, 480, 16, 16), 1);
/// // Copy that tile to the top left of the second page, then show that page.
/// vga.transfer(Rect::new(0, 480, 16, 16), Point::new(0, 255))?;
/// vga.pan(Point::new(0, 240));
///
/// let mut screen = Bitmap::new(vga.mode().screen().cast());
/// vga.scan_out(screen.view_mut());
/// assert_eq!(screen.get(Point::new(15, 15)), Some(Color::WHITE));
/// # Ok::<(), modex::vga::VgaError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Vga {
    mode: ScreenMode,
    /// Stored linearly: planes show only in the transfer rule and the bus counts.
    memory: Bitmap<u8>,
    pan: Point<Vram>,
    pan_skew: Skew,
    /// For all that is drawn from the CPU, and for the targets of tiles.
    draw_skew: Skew,
    split_line: Option<u32>,
    clip: Rect<Vram>,
    /// The DAC's output, which is its six bits a channel widened to eight.
    dac: Palette,
    counts: BusCounts,
    kernels: Kernels,
    trace: Option<Box<Trace>>,
}

impl Vga {
    /// A card just set to `mode`: clear memory, a black palette, and a surface of one screen.
    #[doc(alias = "fg_setmode")]
    pub fn new(mode: ScreenMode) -> Self {
        let mut memory = Bitmap::new(Size::new(MEMORY_BYTES as u32, 1));
        memory.reshape(mode.screen().cast());
        Self {
            mode,
            clip: memory.bounds().cast(),
            memory,
            pan: Point::ZERO,
            pan_skew: Skew::NONE,
            draw_skew: Skew::NONE,
            split_line: None,
            dac: Palette::default(),
            counts: BusCounts::default(),
            kernels: Kernels::default(),
            trace: None,
        }
    }

    /// The same card, drawing with these kernels.
    #[must_use]
    pub fn with_kernels(self, kernels: Kernels) -> Self {
        Self { kernels, ..self }
    }

    /// The screen mode.
    pub fn mode(&self) -> ScreenMode {
        self.mode
    }

    /// The surface's palette indices.
    pub fn memory(&self) -> BitmapRef<'_, u8> {
        self.memory.view()
    }

    /// The work done since the card was made. Subtract two readings to measure what lies between.
    pub fn counts(&self) -> BusCounts {
        self.counts
    }

    /// Reads memory as a surface of `size`, its width rounded up to 8 pixels. No byte moves. The
    /// pan and the clip region are reset.
    #[doc(alias = "fg_resize")]
    pub fn resize(&mut self, size: Size<Vram>) -> Result<(), VgaError> {
        let pitch = size.width.checked_next_multiple_of(PITCH_STEP).unwrap_or(u32::MAX);
        let size = Size::new(pitch, size.height);
        if size.area() > MEMORY_BYTES {
            return Err(VgaError::SurfaceTooLarge(size));
        }
        if !self.mode.screen().fits_in(size.cast()) {
            return Err(VgaError::SurfaceTooSmall(size));
        }
        self.memory.reshape(size.cast());
        (self.clip, self.draw_skew) = (size.bounds(), Skew::NONE);
        self.record(|_| Call::Resize(size));
        self.pan(Point::ZERO);
        Ok(())
    }

    /// Puts the screen's top left at `origin`, or as near as keeps it on the surface. No pixel moves.
    #[doc(alias = "fg_pan")]
    pub fn pan(&mut self, origin: Point<Vram>) {
        self.pan_skewed(origin, Skew::NONE);
    }

    pub(crate) fn pan_skewed(&mut self, origin: Point<Vram>, skew: Skew) {
        self.pan_skew = skew;
        let last = self.memory.size().corner().cast() - self.mode.screen().corner().cast();
        self.pan = origin.clamp(Point::ZERO, last);
        self.counts.count_pan();
        self.record(|vga| Call::Pan(vga.pan, skew));
    }

    /// Where the screen's top left is.
    pub fn pan_origin(&self) -> Point<Vram> {
        self.pan
    }

    /// How many pixels into memory the screen's top left is. Its rows follow a surface's width apart.
    pub fn start_address(&self) -> usize {
        self.memory.offset(self.pan.cast()) + self.pan_skew.0
    }

    /// Returns the one before.
    pub(crate) fn skew_drawing(&mut self, skew: Skew) -> Skew {
        std::mem::replace(&mut self.draw_skew, skew)
    }

    fn pitch(&self) -> usize {
        self.memory.size().width as usize
    }

    #[inline]
    fn surface(&mut self) -> BitmapMut<'_, u8> {
        self.memory.skip_mut(self.draw_skew.0)
    }

    /// From screen row `line` down, shows the surface from its own top left, whatever the pan.
    #[doc(alias = "line compare", alias = "fg_split")]
    pub fn split_screen(&mut self, line: Option<u32>) {
        if std::mem::replace(&mut self.split_line, line) != line {
            self.record(|_| Call::Split(line));
        }
    }

    /// The screen row at which it is split, if it is.
    pub fn split_line(&self) -> Option<u32> {
        self.split_line
    }

    /// Confines rectangles, boxes, text and images to `area`. Transfers ignore it.
    #[doc(alias = "fg_setclip")]
    pub fn set_clip(&mut self, area: Rect<Vram>) {
        self.clip = area.intersect(self.memory.bounds().cast());
    }

    /// Sets the palette from entry `first` on. The DAC keeps the top six bits of each channel.
    #[doc(alias = "fg_setdacs")]
    pub fn set_palette(&mut self, first: u8, colors: &[Color]) {
        load_dac(&mut self.dac, first, colors);
        self.record(|_| Call::Palette(first, colors.to_vec()));
    }

    /// The colours that the DAC puts out.
    #[doc(alias = "fg_getdacs")]
    pub fn palette(&self) -> &Palette {
        &self.dac
    }

    /// Loads the picture's palette, and draws it with its top left at `at`.
    #[doc(alias = "fg_showpcx")]
    pub fn show_image(&mut self, image: &IndexedImage, at: Point<Vram>) {
        self.set_palette(0, image.palette().colors());
        self.place_image(image.indices(), at, crate::raster::Blit::OPAQUE);
    }

    /// The pixels of `area`, with the DAC's palette.
    #[doc(alias = "fg_makepcx")]
    pub fn capture(&self, area: Rect<Vram>) -> IndexedImage {
        IndexedImage::new(self.memory.crop(area.cast()).to_bitmap(), self.dac.clone())
    }
}

fn load_dac(dac: &mut Palette, first: u8, colors: &[Color]) {
    for (index, color) in (first..=u8::MAX).zip(colors) {
        dac[index] = color.through_dac();
    }
}

/// The top left of a rectangle `height` tall whose bottom row starts at `lower_left`.
fn top_left(lower_left: Point<Vram>, height: u32) -> Point<Vram> {
    Point::new(lower_left.x, lower_left.y.saturating_add(1).saturating_sub_unsigned(height))
}
