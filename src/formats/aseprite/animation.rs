//! What an Aseprite file gives a game: pictures, their durations, and named runs of them.

use std::ops::Range;

use aseprite_loader::binary::chunks::tags::{self, AnimationDirection};

use super::chunks::Chunks;
use super::compose::Composer;
use crate::formats::error::Cause;
use crate::raster::Image;

/// All the frames of a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Animation {
    /// The frames, of which there is at least one. All have one size.
    pub frames: Vec<Frame>,
    /// The named runs of frames.
    pub tags: Vec<Tag>,
    /// What the frames do not show as Aseprite would.
    pub notices: Vec<String>,
}

/// One frame, with its visible layers put together.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Frame {
    /// The frame's pixels. An indexed file keeps its indices, unless its layers blend.
    pub image: Image,
    /// How many milliseconds the frame shows for.
    pub milliseconds: u32,
}

/// A named run of frames, such as `run` or `jump`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tag {
    /// The name that the artist gave the run.
    pub name: String,
    /// The places of its frames in [`Animation::frames`].
    pub frames: Range<usize>,
    /// The order in which the frames show.
    pub direction: Direction,
    /// How many times the run plays, or `None` if it loops.
    pub repeats: Option<u32>,
}

/// The order in which a tag's frames show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Direction {
    /// From the first to the last.
    Forward,
    /// From the last to the first.
    Reverse,
    /// From the first to the last, and back.
    PingPong,
    /// From the last to the first, and back.
    PingPongReverse,
}

/// Reads every frame of an Aseprite file.
///
/// # Errors
///
/// Fails if the file is cut off or damaged, if its size is past the limit on a picture, or if its
/// frames and layers have more than 512 Mi pixels in all.
pub fn decode(bytes: &[u8]) -> Result<Animation, Cause> {
    let file = Chunks::parse(bytes)?;
    let mut composer = Composer::new(&file, file.frames.len())?;
    let mut frames = Vec::new();
    for frame in &file.frames {
        let image = composer.compose(frame)?;
        frames.push(Frame { image, milliseconds: frame.milliseconds.into() });
    }
    let tags = file.tags.iter().map(|tag| read_tag(tag, frames.len())).collect();
    Ok(Animation { frames, tags, notices: file.notices() })
}

pub(crate) fn decode_first_frame(bytes: &[u8], notices: &mut Vec<String>) -> Result<Image, Cause> {
    let file = Chunks::parse(bytes)?;
    notices.extend(file.notices());
    Composer::new(&file, 1)?.compose(&file.frames[0])
}

fn read_tag(tag: &tags::Tag<'_>, frame_count: usize) -> Tag {
    let end = frame_count.min(usize::from(*tag.frames.end()) + 1);
    let direction = match tag.animation_direction {
        AnimationDirection::Reverse => Direction::Reverse,
        AnimationDirection::PingPong => Direction::PingPong,
        AnimationDirection::PingPongReverse => Direction::PingPongReverse,
        _ => Direction::Forward,
    };
    Tag {
        name: tag.name.to_owned(),
        frames: usize::from(*tag.frames.start()).min(end - 1)..end,
        direction,
        repeats: (tag.animation_repeat > 0).then_some(tag.animation_repeat.into()),
    }
}
