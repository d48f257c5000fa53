//! A message that shows for a while.

use std::fmt::{Display, Write};

use super::text_box::TextBox;
use crate::screen::canvas::Canvas;

/// Room for any usual message is kept from the start, so that showing one does not allocate.
const USUAL_BYTES: usize = 256;
/// By default a message shows for two seconds at least.
const LEAST_TICKS: u32 = 120;
const READING_TICKS_PER_BYTE: u32 = 4;

/// A message that goes by itself once there has been time to read it.
///
/// ```
/// use modex::ui::Notice;
///
/// let mut notice = Notice::new(|_text| 2);
/// notice.show(format_args!("Saved level {}", 3));
/// notice.tick();
/// assert_eq!(notice.text(), Some("Saved level 3"));
/// notice.tick();
/// assert_eq!(notice.text(), None);
/// ```
#[derive(Clone, Debug)]
pub struct Notice {
    text: String,
    ticks_left: u32,
    duration: fn(&str) -> u32,
}

impl Notice {
    /// A notice with nothing to show yet. `duration` gives the number of ticks for which a text
    /// shows. The default is two seconds, or longer for a long text.
    pub fn new(duration: fn(&str) -> u32) -> Self {
        Self { text: String::with_capacity(USUAL_BYTES), ticks_left: 0, duration }
    }

    /// Starts to show `text`, in place of any other. A text of up to 256 bytes never allocates.
    pub fn show(&mut self, text: impl Display) {
        self.text.clear();
        // Only a faulty `Display` can fail, and what it wrote is still worth showing.
        _ = write!(self.text, "{text}");
        self.ticks_left = (self.duration)(&self.text);
    }

    /// Hides the message at once.
    pub fn clear(&mut self) {
        self.ticks_left = 0;
    }

    /// Lets one tick pass.
    pub fn tick(&mut self) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
    }

    /// The message, while it shows.
    pub fn text(&self) -> Option<&str> {
        if self.ticks_left > 0 { Some(&self.text) } else { None }
    }

    /// Draws the message in `text_box`, while it shows.
    pub fn draw(&self, canvas: &mut dyn Canvas, text_box: &TextBox) {
        if let Some(text) = self.text() {
            text_box.draw(canvas, text);
        }
    }
}

impl Default for Notice {
    fn default() -> Self {
        Self::new(reading_ticks)
    }
}

fn reading_ticks(text: &str) -> u32 {
    (text.len() as u32).saturating_mul(READING_TICKS_PER_BYTE).max(LEAST_TICKS)
}
