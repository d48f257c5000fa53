//! A sequence of pictures, each of which shows for some ticks.

use std::sync::Arc;

use crate::raster::{Art, Atlas};

/// Why a [`Clip`] could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ClipError {
    /// No frame was given.
    #[error("a clip needs at least one frame")]
    NoFrames,
    /// The atlas has no cell with this number.
    #[error("the sheet has no cell {0}")]
    NoSuchCell(u32),
    /// A frame was given no time to show.
    #[error("each frame of a clip must last at least one tick")]
    NoTicks,
}

#[derive(Debug)]
struct Frame {
    art: Art,
    /// The ticks from the start of the clip to the end of this frame.
    end: u64,
}

/// Frames that show one after another, such as a run or a jump. It loops, unless it is made to play
/// [`once`](Self::once). Clones share their frames, and a clip equals only its own clones.
///
/// Cells are numbered as in [`Atlas::get`]: from 0, along each row.
///
/// ```
/// use modex::prelude::*;
/// use modex::raster::{Atlas, Layout};
/// use modex::scene::Clip;
///
/// let sheet = Bitmap::from_fn(Size::new(64, 16), |_| Color::WHITE);
/// let atlas = Atlas::new(sheet, Layout::packed(Size::new(16, 16)));
/// let walk = Clip::of_range(&atlas, 1, 3, 5)?;
/// assert_eq!(Some(walk.at(7)), atlas.get(2));
/// assert_eq!(walk.at(15), walk.frame(0));
/// # Ok::<(), modex::scene::ClipError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Clip {
    /// There is at least one frame, and each ends later than the one before.
    frames: Arc<[Frame]>,
    is_looping: bool,
}

impl Clip {
    /// A clip of any pictures, each with the ticks that it lasts.
    ///
    /// # Errors
    ///
    /// If there is no frame, or one lasts no ticks.
    pub fn new(frames: impl IntoIterator<Item = (Art, u32)>) -> Result<Self, ClipError> {
        let mut timed = Vec::new();
        let mut end = 0;
        for (art, ticks) in frames {
            if ticks == 0 {
                return Err(ClipError::NoTicks);
            }
            end += u64::from(ticks);
            timed.push(Frame { art, end });
        }
        if timed.is_empty() {
            return Err(ClipError::NoFrames);
        }
        Ok(Self { frames: timed.into(), is_looping: true })
    }

    /// A clip of `count` cells of `atlas` from the cell `first` on, each lasting `ticks_each`.
    ///
    /// # Errors
    ///
    /// If `count` or `ticks_each` is 0, or the atlas lacks one of the cells.
    pub fn of_range(
        atlas: &Atlas,
        first: u32,
        count: u32,
        ticks_each: u32,
    ) -> Result<Self, ClipError> {
        let cells = (0..count).map(|step| first.saturating_add(step));
        Self::of_cells(atlas, cells, ticks_each)
    }

    /// A clip of these cells of `atlas` in this order, each lasting `ticks_each`.
    ///
    /// # Errors
    ///
    /// If there is no cell, `ticks_each` is 0, or the atlas lacks one of the cells.
    pub fn of_cells(
        atlas: &Atlas,
        cells: impl IntoIterator<Item = u32>,
        ticks_each: u32,
    ) -> Result<Self, ClipError> {
        Self::timed(atlas, cells.into_iter().map(|cell| (cell, ticks_each)))
    }

    /// A clip of cells of `atlas`, each given by its number and the ticks that it lasts.
    ///
    /// # Errors
    ///
    /// If there is no cell, one lasts no ticks, or the atlas lacks one.
    pub fn timed(
        atlas: &Atlas,
        cells: impl IntoIterator<Item = (u32, u32)>,
    ) -> Result<Self, ClipError> {
        let mut frames = Vec::new();
        for (cell, ticks) in cells {
            let art = atlas.get(cell).ok_or(ClipError::NoSuchCell(cell))?;
            frames.push((art.clone(), ticks));
        }
        Self::new(frames)
    }

    /// The same frames, staying on the last instead of starting again.
    #[must_use]
    pub fn once(self) -> Self {
        Self { is_looping: false, ..self }
    }

    /// Whether the clip starts again after its last frame.
    pub fn is_looping(&self) -> bool {
        self.is_looping
    }

    /// How many frames the clip has, which is at least 1.
    pub fn frame_count(&self) -> u32 {
        self.frames.len() as u32
    }

    /// Each frame, with the ticks that it lasts.
    pub fn frames(&self) -> impl Iterator<Item = (&Art, u32)> {
        let starts = [0].into_iter().chain(self.frames.iter().map(|frame| frame.end));
        self.frames
            .iter()
            .zip(starts)
            .map(|(frame, start)| (&frame.art, (frame.end - start) as u32))
    }

    /// The ticks that it takes to show every frame once.
    pub fn ticks(&self) -> u64 {
        self.frames[self.frames.len() - 1].end
    }

    /// The frame with this number, counted from 0. Past its end the clip loops or stays.
    pub fn frame(&self, number: u32) -> &Art {
        let index = self.inside(number.into(), self.frame_count().into());
        &self.frames[index as usize].art
    }

    /// The frame that shows this many ticks after the start. Past its end the clip loops or stays.
    pub fn at(&self, ticks: u64) -> &Art {
        let ticks = self.inside(ticks, self.ticks());
        let index = self.frames.partition_point(|frame| frame.end <= ticks);
        &self.frames[index].art
    }

    /// Brings a place into `0..length`, by looping or by staying at the end.
    fn inside(&self, place: u64, length: u64) -> u64 {
        if self.is_looping { place % length } else { place.min(length - 1) }
    }
}

impl PartialEq for Clip {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.frames, &other.frames) && self.is_looping == other.is_looping
    }
}

impl Eq for Clip {}
