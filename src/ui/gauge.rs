//! A bar that shows how full something is, such as health or fuel.

use crate::geom::{Rect, Screen};
use crate::raster::Color;
use crate::screen::canvas::Canvas;

/// The look of a plain bar. [`Theme::draw_bar`](super::Theme::draw_bar) draws one in a panel.
///
/// ```
/// use modex::prelude::*;
/// use modex::ui::{Gauge, Magnified};
///
/// let mut frame = Bitmap::new(Size::new(4, 10));
/// let health = Gauge::new(Color::WHITE).with_track(Color::BLACK).upright();
/// health.draw(&mut Magnified::new(frame.view_mut(), 1), Rect::new(0, 0, 4, 10), 21, 100);
/// assert_eq!(frame.get(Point::new(0, 6)), Some(Color::BLACK));
/// assert_eq!(frame.get(Point::new(0, 7)), Some(Color::WHITE));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gauge {
    color: Color,
    track: Option<Color>,
    is_upright: bool,
}

impl Gauge {
    /// A bar that fills with `color` from the left, and leaves its empty part undrawn.
    pub const fn new(color: Color) -> Self {
        Self { color, track: None, is_upright: false }
    }

    /// Draws the empty part in `color`.
    #[must_use]
    pub const fn with_track(mut self, color: Color) -> Self {
        self.track = Some(color);
        self
    }

    /// Makes the bar fill from the bottom.
    #[must_use]
    pub const fn upright(mut self) -> Self {
        self.is_upright = true;
        self
    }

    /// Draws the bar in `area`, `value` out of `most` full. It rounds up, so that only 0 looks empty.
    pub fn draw(self, canvas: &mut dyn Canvas, area: Rect<Screen>, value: u32, most: u32) {
        if let Some(track) = self.track {
            canvas.fill_rect(area, track);
        }
        let share_of = |length: u32| {
            let scaled = u64::from(length) * u64::from(value.min(most));
            scaled.div_ceil(u64::from(most.max(1))) as u32
        };
        let mut filled = area;
        if self.is_upright {
            filled.top = area.bottom.saturating_sub_unsigned(share_of(area.size().height));
        } else {
            filled.right = area.left.saturating_add_unsigned(share_of(area.size().width));
        }
        canvas.fill_rect(filled, self.color);
    }
}
