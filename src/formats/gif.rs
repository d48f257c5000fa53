//! Animated GIFs, in which each frame holds only the pixels that changed.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::image::to_rgb;
use crate::geom::{Point, Rect, Size};
use crate::raster::{Bitmap, Color, Histogram, Matcher, Palette};

pub(crate) struct Animation<W: Write> {
    encoder: Encoder<W>,
    shown: Bitmap<Color>,
    /// The last frame, which waits in case the next ones are the same.
    held: Option<Frame<'static>>,
}

impl<W: Write> Animation<W> {
    /// Both sides must fit 16 bits.
    pub(crate) fn new(target: W, size: Size) -> io::Result<Self> {
        let mut encoder = Encoder::new(target, size.width as u16, size.height as u16, &[])
            .map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Self { encoder, shown: Bitmap::new(size), held: None })
    }

    /// Shows an opaque `picture` of the animation's size for so many hundredths of a second.
    pub(crate) fn add(&mut self, picture: Bitmap<Color>, hundredths: u16) -> io::Result<()> {
        let changed = self.changed_area(&picture);
        if let Some(held) = self.held.as_mut().filter(|_| changed.is_empty())
            && let Some(delay) = held.delay.checked_add(hundredths)
        {
            held.delay = delay;
            return Ok(());
        }
        self.flush()?;
        let area = if changed.is_empty() { Rect::new(0, 0, 1, 1) } else { changed };
        let mut news = picture.crop(area).to_bitmap();
        for (new, old) in news.pixels_mut().iter_mut().zip(self.shown.crop(area).rows().flatten()) {
            *new = if new == old { Color::TRANSPARENT } else { *new };
        }
        self.held = Some(Frame { delay: hundredths, ..frame(&news, area.origin()) });
        self.shown = picture;
        Ok(())
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        self.encoder.into_inner().map(drop).map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        let Some(frame) = self.held.take() else { return Ok(()) };
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    fn changed_area(&self, picture: &Bitmap<Color>) -> Rect {
        let rows = picture.rows().zip(self.shown.rows()).zip(0..);
        let spans = rows.filter(|((new, old), _)| new != old).filter_map(|((new, old), y)| {
            let differs = |&x: &usize| new[x] != old[x];
            let (left, right) = ((0..new.len()).find(differs)?, (0..new.len()).rfind(differs)?);
            Some(Rect::from_edges(left as i32, y, right as i32 + 1, y + 1))
        });
        spans.fold(Rect::default(), Rect::union)
    }
}

/// It has a palette of its own, whose last entry leaves a pixel as it was.
fn frame(news: &Bitmap<Color>, at: Point) -> Frame<'static> {
    let mut colors = Histogram::default();
    colors.add_picture(news.view(), |color| color);
    let entries = colors.best(usize::from(u8::MAX));
    let (unchanged, first) = (entries.len() as u8, entries.first().copied().unwrap_or_default());
    // The nearest colour is the first of its equals, so padding with a real entry is never chosen.
    let padded =
        Palette::from_fn(|index| entries.get(usize::from(index)).copied().unwrap_or(first));
    let mut matcher = Matcher::new(padded);
    let index =
        |&color: &Color| if color.is_transparent() { unchanged } else { matcher.index_of(color) };
    Frame {
        left: at.x as u16,
        top: at.y as u16,
        width: news.size().width as u16,
        height: news.size().height as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(unchanged),
        palette: Some(entries.iter().chain([&Color::BLACK]).copied().flat_map(to_rgb).collect()),
        buffer: news.pixels().iter().map(index).collect(),
        ..Frame::default()
    }
}
