//! Writing animated GIFs, in which each frame holds only the pixels that changed.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::pixel_bytes::{rgb_bytes, to_rgb};
use crate::geom::{Point, Rect, Size};
use crate::raster::{Bitmap, Color, Histogram, Matcher, Palette};

/// A frame's palette has 256 entries, and one of them is needed for the pixels that did not change.
const MAX_FRAME_COLORS: usize = 255;

/// A GIF that is being written, and that loops for ever.
pub(crate) struct Animation<W: Write> {
    encoder: Encoder<W>,
    /// The picture that was added last.
    shown: Bitmap<Color>,
    /// The last frame, which is not written yet because more of the same picture would lengthen it.
    pending: Option<Frame<'static>>,
}

impl<W: Write> Animation<W> {
    /// Starts an animation. Both sides of `size` must fit in 16 bits.
    pub(crate) fn new(target: W, size: Size) -> io::Result<Self> {
        let mut encoder = Encoder::new(target, size.width as u16, size.height as u16, &[])
            .map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, shown: Bitmap::new(size), pending: None })
    }

    /// Shows an opaque `picture` of the animation's size for so many hundredths of a second.
    pub(crate) fn add(&mut self, picture: Bitmap<Color>, hundredths: u16) -> io::Result<()> {
        let mut area = self.changed_area(&picture);
        if area.is_empty() {
            if let Some(pending) = &mut self.pending
                && let Some(longer_delay) = pending.delay.checked_add(hundredths)
            {
                pending.delay = longer_delay;
                return Ok(());
            }
            // The delay needs a frame of its own, and a frame needs at least one pixel.
            area = Rect::new(0, 0, 1, 1);
        }
        self.write_pending()?;
        let changes = self.changed_pixels(&picture, area);
        self.pending = Some(make_frame(&changes, area.origin(), hundredths));
        self.shown = picture;
        Ok(())
    }

    /// Writes the last frame and the end of the file.
    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.write_pending()?;
        self.encoder.into_inner().map_err(io::Error::other)?;
        Ok(())
    }

    fn write_pending(&mut self) -> io::Result<()> {
        if let Some(frame) = self.pending.take() {
            self.encoder.write_frame(&frame).map_err(io::Error::other)?;
        }
        Ok(())
    }

    /// The smallest rectangle that holds every pixel in which `picture` differs from the last one.
    fn changed_area(&self, picture: &Bitmap<Color>) -> Rect {
        let mut area = Rect::default();
        for y in 0..picture.bounds().bottom {
            let new_row = picture.row(y);
            let old_row = self.shown.row(y);
            if new_row == old_row {
                continue;
            }
            let differs = |&x: &usize| new_row[x] != old_row[x];
            if let Some(first) = (0..new_row.len()).find(differs)
                && let Some(last) = (0..new_row.len()).rfind(differs)
            {
                area = area.union(Rect::from_edges(first as i32, y, last as i32 + 1, y + 1));
            }
        }
        area
    }

    /// This `area` of `picture`, made transparent wherever it is the same as the last picture.
    fn changed_pixels(&self, picture: &Bitmap<Color>, area: Rect) -> Bitmap<Color> {
        let mut changes = picture.crop(area).to_bitmap();
        let shown = self.shown.crop(area);
        for (new, old) in changes.pixels_mut().iter_mut().zip(shown.rows().flatten()) {
            if new == old {
                *new = Color::TRANSPARENT;
            }
        }
        changes
    }
}

/// A frame that draws `changes` at `origin`. It has a palette of its own, whose last entry leaves a
/// pixel as it was.
fn make_frame(changes: &Bitmap<Color>, origin: Point, hundredths: u16) -> Frame<'static> {
    let mut histogram = Histogram::default();
    histogram.add_picture(changes.view(), |color| color);
    let entries = histogram.best(MAX_FRAME_COLORS);
    let unchanged_index = entries.len() as u8;

    let mut matcher = matcher_for(&entries);
    let index_of = |&color: &Color| {
        if color.is_transparent() { unchanged_index } else { matcher.index_of(color) }
    };
    let indices = changes.pixels().iter().map(index_of).collect();
    let mut palette = rgb_bytes(&entries);
    palette.extend(to_rgb(Color::BLACK));
    Frame {
        delay: hundredths,
        left: origin.x as u16,
        top: origin.y as u16,
        width: changes.size().width as u16,
        height: changes.size().height as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(unchanged_index),
        palette: Some(palette),
        buffer: indices,
        ..Frame::default()
    }
}

/// A matcher that gives only indices of `entries`. The rest of its palette repeats the first entry,
/// and of equal colours a matcher always chooses the first.
fn matcher_for(entries: &[Color]) -> Matcher {
    let padding = entries.first().copied().unwrap_or_default();
    let entry = |index: u8| entries.get(usize::from(index)).copied().unwrap_or(padding);
    Matcher::new(Palette::from_fn(entry))
}
