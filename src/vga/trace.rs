//! Traces: recording the calls that the emulated VGA card is given, and replaying them.

use super::bus::BusCounts;
use super::call::Call;
use super::card::{Recording, Vga};
use super::purpose::Purpose;
use super::step::Step;

/// A card as it was, and every call that has changed it since.
///
/// ```
/// use modex::geom::{Point, Rect};
/// use modex::vga::{ScreenMode, Vga};
///
/// let mut vga = Vga::new(ScreenMode::Mode20);
/// vga.start_trace();
/// vga.fill_rect(Rect::new(0, 0, 16, 16), 7);
/// vga.transfer(Rect::new(0, 0, 16, 16), Point::new(32, 47))?;
/// let trace = vga.finish_trace().expect("it was started");
/// assert_eq!(trace.steps()[1].to_string(), "fg_transfer(0,15,0,15,32,47,0,0)");
///
/// let mut again = trace.before().clone();
/// for step in trace.steps() {
///     again.replay(step);
/// }
/// assert!(again.memory() == vga.memory());
/// # Ok::<(), modex::vga::VgaError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Trace {
    recording: Recording,
}

impl Trace {
    /// The card before the first step.
    pub fn before(&self) -> &Vga {
        &self.recording.before
    }

    /// The calls, in order. Those that were wholly clipped away are left out.
    pub fn steps(&self) -> &[Step] {
        &self.recording.steps
    }

    /// The work of all the steps together.
    pub fn bus(&self) -> BusCounts {
        self.recording.bus
    }
}

impl Vga {
    /// Records every call from now on, unless the card is doing so already. The record grows until
    /// [`finish_trace`](Self::finish_trace).
    pub fn start_trace(&mut self) {
        if self.recording.is_some() {
            return;
        }
        self.recording = Some(Box::new(Recording {
            before: self.clone(),
            steps: Vec::new(),
            bus: BusCounts::default(),
            purpose: Purpose::default(),
        }));
    }

    /// Stops recording, and gives the record if there is one.
    pub fn finish_trace(&mut self) -> Option<Trace> {
        let recording = self.recording.take()?;
        Some(Trace { recording: *recording })
    }

    /// Makes a recorded call again. If video memory's rows are not as long as when the call was
    /// recorded, only a resize has any effect.
    pub fn replay(&mut self, step: &Step) {
        if let Call::Resize(size) = step.call {
            // A card in another mode may refuse the size, and then stays as it is.
            _ = self.resize(size);
        }
        if self.pitch() != step.pitch {
            return;
        }
        let own_counts = self.counts;
        let own_clip = self.clip;
        let own_skew = self.skew_drawing(step.skew);
        self.set_clip(step.clip);
        self.make_call(&step.call);
        self.counts = own_counts + step.bus;
        // Every other call has recorded itself.
        if matches!(step.call, Call::Transfer { .. }) {
            self.record(|_| step.call.clone());
        }
        self.clip = own_clip;
        self.draw_skew = own_skew;
    }

    fn make_call(&mut self, call: &Call) {
        match call {
            // `replay` resizes before it compares the widths.
            Call::Resize(_) => {}
            &Call::Pan { origin, skew } => self.pan_skewed(origin, skew),
            &Call::Split(line) => self.split_screen(line),
            Call::Palette { first, colors } => self.set_palette(*first, colors),
            Call::Transfer { from, to, size, transparent } => {
                self.transfer_slowly(*from, *to, *size, transparent);
            }
            &Call::Fill { area, color } => self.fill_rect(area, color),
            &Call::XorBox { area, color } => self.xor_box(area, color),
            Call::Print { text, lower_left, font, color } => {
                self.print(text, *lower_left, *font, *color);
            }
            Call::Image { pixels, at, style } => self.place_image(pixels.view(), *at, *style),
        }
    }
}
