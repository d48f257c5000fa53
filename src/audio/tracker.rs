//! The modules of trackers: MOD, XM and S3M.

use std::sync::Arc;

use xmrs::prelude::Module;
use xmrsplayer::prelude::XmrsPlayer;

use super::error::SoundError;
use super::rate::{RATE, to_floats};

self_cell::self_cell!(
    /// A module, and the player that borrows it.
    pub(super) struct Tracker {
        owner: Arc<Module>,
        #[not_covariant]
        dependent: XmrsPlayer,
    }
);

/// The module in `bytes`, if they bear the mark of one.
pub(super) fn decode(bytes: &[u8]) -> Option<Result<Module, SoundError>> {
    let has_mark =
        |place: usize, mark: &[u8]| bytes.get(place..).is_some_and(|rest| rest.starts_with(mark));
    // A MOD's mark is four letters that tell its channels, and its header before them has zeros, as no text does.
    let is_mod = bytes.get(1080..1084).is_some_and(|mark| mark.iter().all(u8::is_ascii_graphic))
        && bytes[..1080].contains(&0);
    let (format, module) = if has_mark(0, b"Extended Module:") {
        ("XM", Module::load_xm(bytes))
    } else if has_mark(44, b"SCRM") {
        ("S3M", Module::load_s3m(bytes))
    } else if is_mod {
        ("MOD", Module::load_mod(bytes))
    } else {
        return None;
    };
    Some(module.map_err(|_| {
        SoundError::damaged(format, "it is cut short, or its parts do not fit together")
    }))
}

impl Tracker {
    pub(super) fn start(module: Arc<Module>, loops: bool) -> Self {
        Self::new(module, |module| {
            let mut player = XmrsPlayer::new(module, RATE, 0);
            // To the player, 0 is without end.
            player.set_max_loop_count(usize::from(!loops));
            player
        })
    }

    pub(super) fn next_pair(&mut self) -> Option<[f32; 2]> {
        let (left, right) = self.with_dependent_mut(|_, player| player.sample(true))?;
        Some(to_floats([left, right]))
    }
}
