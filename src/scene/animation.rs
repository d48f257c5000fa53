//! Playing a clip, which is a timed sequence of pictures, one tick at a time.

use super::clip::Clip;
use crate::raster::Art;

/// A clip, and how far it has played. None of its methods allocates.
///
/// ```
/// use modex::prelude::*;
/// use modex::raster::{Atlas, Layout};
/// use modex::scene::{Animation, Clip, Clips};
///
/// let sheet = Bitmap::from_fn(Size::new(64, 16), |_| Color::WHITE);
/// let atlas = Atlas::new(sheet, Layout::packed(Size::new(16, 16)));
/// let mut clips = Clips::default();
/// clips.insert("stand", Clip::of_range(&atlas, 0, 1, 1)?);
/// clips.insert("walk", Clip::of_range(&atlas, 1, 3, 4)?);
///
/// let mut animation = Animation::new(&clips["stand"]);
/// for _ in 0..5 {
///     animation.tick();
///     // Only the first of these calls starts the walk.
///     animation.play(&clips["walk"]);
/// }
/// assert_eq!(Some(animation.art()), atlas.get(2));
/// # Ok::<(), modex::scene::ClipError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Animation {
    clip: Clip,
    /// The ticks since the clip started.
    ticks: u64,
}

impl Animation {
    /// An animation at the start of `clip`.
    pub fn new(clip: &Clip) -> Self {
        Self { clip: clip.clone(), ticks: 0 }
    }

    /// Starts `clip`, unless it is the one that is playing. So it can be called in every tick.
    pub fn play(&mut self, clip: &Clip) {
        if *clip != self.clip {
            *self = Self::new(clip);
        }
    }

    /// Goes back to the start of the clip.
    pub fn restart(&mut self) {
        self.ticks = 0;
    }

    /// Lets one tick pass.
    pub fn tick(&mut self) {
        self.ticks = self.ticks.saturating_add(1);
    }

    /// The clip that is playing.
    pub fn clip(&self) -> &Clip {
        &self.clip
    }

    /// The frame to show.
    pub fn art(&self) -> &Art {
        self.clip.at(self.ticks)
    }

    /// Whether a clip that plays once has shown its last frame for the whole of that frame's time.
    pub fn is_finished(&self) -> bool {
        !self.clip.is_looping() && self.ticks >= self.clip.ticks()
    }
}
