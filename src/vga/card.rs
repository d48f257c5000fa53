//! The emulated VGA card's state: its memory, its registers, and the recording of its calls.
//!
//! The surface is video memory read as one bitmap, and the pan is where the screen's top left lies
//! on it. The DAC is the chip that holds the palette. A [`Skew`] starts the surface a few pixels
//! into memory.
//!
//! Drawing, strokes, tiles, transfers, traces and the scan-out are further methods of [`Vga`], each in a file
//! of its own.

use super::bus::BusCounts;
use super::call::Call;
use super::dac::load_dac;
use super::error::VgaError;
use super::mode::ScreenMode;
use super::purpose::Purpose;
use super::step::Step;
use super::surface::{MEMORY_BYTES, PITCH_STEP, Skew};
use crate::geom::{Point, Rect, Size, Vram};
use crate::raster::{Bitmap, BitmapMut, BitmapRef, Color, IndexedImage, Kernels, Palette};

/// 256 KiB of video memory as one bitmap, the surface, with the registers that choose what the
/// screen shows.
///
/// The methods follow the calls of Fastgraph, a DOS graphics library. Where those would run outside
/// memory, these clip.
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
    pub(super) mode: ScreenMode,
    /// The pixels are stored linearly: a real card's four planes show only in where a transfer may
    /// land, and in the bus counts.
    pub(super) memory: Bitmap<u8>,
    pub(super) pan: Point<Vram>,
    pub(super) pan_skew: Skew,
    /// This skew applies to all that is drawn from the CPU, and to the targets of tiles.
    pub(super) draw_skew: Skew,
    pub(super) split_line: Option<u32>,
    pub(super) clip: Rect<Vram>,
    /// The DAC's output, which is its six bits a channel widened to eight.
    pub(super) dac: Palette,
    pub(super) counts: BusCounts,
    pub(super) kernels: Kernels,
    pub(super) recording: Option<Box<Recording>>,
}

/// The calls that a card has been given since a trace was started.
#[derive(Clone, Debug)]
pub(super) struct Recording {
    /// The card as it was before the first step.
    pub(super) before: Vga,
    pub(super) steps: Vec<Step>,
    /// The work of all the steps together.
    pub(super) bus: BusCounts,
    /// The purpose that the next calls are recorded with.
    pub(super) purpose: Purpose,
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
            recording: None,
        }
    }

    /// A card as the BIOS and Fastgraph leave it in `mode`: with the [BIOS's palette](Palette::bios), and
    /// with all the memory that the mode reaches as a surface of the screen's width. So its
    /// [pages](ScreenMode::page) lie one below another.
    #[doc(alias = "fg_setmode")]
    pub fn after_bios(mode: ScreenMode) -> Self {
        let mut vga = Self::new(mode);
        let width = mode.screen().width;
        let bytes = if mode == ScreenMode::Mode19 { MEMORY_BYTES / 4 } else { MEMORY_BYTES };
        vga.memory.reshape(Size::new(width, bytes as u32 / width));
        vga.clip = vga.memory.bounds().cast();
        vga.dac = Palette::bios();
        vga
    }

    /// The same card, drawing with the vector instructions of `kernels`.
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
    ///
    /// # Errors
    ///
    /// If the surface does not fit in video memory, or is smaller than the screen.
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
        self.clip = size.bounds();
        self.draw_skew = Skew::NONE;
        self.record(|_| Call::Resize(size));
        self.pan(Point::ZERO);
        Ok(())
    }

    /// Puts the screen's top left at `origin`, or as near as keeps it on the surface. No pixel moves.
    #[doc(alias = "fg_pan")]
    pub fn pan(&mut self, origin: Point<Vram>) {
        self.pan_skewed(origin, Skew::NONE);
    }

    /// A [`pan`](Self::pan) on a surface that starts `skew` into memory.
    pub(crate) fn pan_skewed(&mut self, origin: Point<Vram>, skew: Skew) {
        self.pan_skew = skew;
        let last = self.memory.size().corner().cast() - self.mode.screen().corner().cast();
        self.pan = origin.clamp(Point::ZERO, last);
        self.counts.count_pan();
        self.record(|vga| Call::Pan { origin: vga.pan, skew });
    }

    /// Where the screen's top left is.
    pub fn pan_origin(&self) -> Point<Vram> {
        self.pan
    }

    /// How many pixels into memory the screen's top left is. Its rows follow a surface's width apart.
    pub fn start_address(&self) -> usize {
        self.memory.offset(self.pan.cast()) + self.pan_skew.0
    }

    /// Sets the skew of all drawing from here on, and returns the skew that it replaces.
    pub(crate) fn skew_drawing(&mut self, skew: Skew) -> Skew {
        std::mem::replace(&mut self.draw_skew, skew)
    }

    /// The pitch: how many pixels lie from the start of one row to the next.
    pub(super) fn pitch(&self) -> usize {
        self.memory.size().width as usize
    }

    /// Memory as drawing sees it, through the skew.
    #[inline]
    pub(super) fn surface(&mut self) -> BitmapMut<'_, u8> {
        self.memory.skip_mut(self.draw_skew.0)
    }

    /// From screen row `line` down, shows the surface from its own top left, whatever the pan.
    #[doc(alias = "line compare", alias = "fg_split")]
    pub fn split_screen(&mut self, line: Option<u32>) {
        if self.split_line != line {
            self.split_line = line;
            self.record(|_| Call::Split(line));
        }
    }

    /// The screen row at which the screen is split, if it is.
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
        self.record(|_| Call::Palette { first, colors: colors.to_vec() });
    }

    /// The colours that the DAC puts out.
    #[doc(alias = "fg_getdacs")]
    pub fn palette(&self) -> &Palette {
        &self.dac
    }

    /// The pixels of `area`, with the DAC's palette.
    #[doc(alias = "fg_makepcx")]
    pub fn capture(&self, area: Rect<Vram>) -> IndexedImage {
        IndexedImage::new(self.memory.crop(area.cast()).to_bitmap(), self.dac.clone())
    }

    /// Sets the purpose that later calls are recorded with, and returns the one that it replaces.
    /// If no trace is being recorded, `purpose` is not called.
    #[inline]
    pub(crate) fn label(&mut self, purpose: impl FnOnce() -> Purpose) -> Purpose {
        match &mut self.recording {
            Some(recording) => std::mem::replace(&mut recording.purpose, purpose()),
            None => Purpose::default(),
        }
    }

    /// Adds a call to the trace, once its work is done and counted. With no trace it costs one test.
    #[inline(always)]
    pub(super) fn record(&mut self, call: impl FnOnce(&Self) -> Call) {
        if self.recording.is_some() {
            self.add_step(call);
        }
    }

    #[cold]
    #[inline(never)]
    fn add_step(&mut self, call: impl FnOnce(&Self) -> Call) {
        let call = call(self);
        let pitch = self.pitch();
        let Some(recording) = &mut self.recording else { return };
        let step = Step {
            call,
            purpose: recording.purpose,
            bus: self.counts - recording.before.counts - recording.bus,
            clip: self.clip,
            skew: self.draw_skew,
            pitch,
        };
        let was_clipped_away = step.target().is_some_and(Rect::is_empty);
        if !was_clipped_away {
            recording.bus = recording.bus + step.bus;
            recording.steps.push(step);
        }
    }
}
