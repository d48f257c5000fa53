//! The game's sound: which effect each event has, and which tune is to play.

use std::mem;
use std::time::Duration;

use modex::audio::{Mixer, Sound};
use modex::files::FileError;

use super::rules::Event;
use super::settings::{LOUDEST, Settings};
use crate::project::{Project, SoundFile};

/// The gain at the loudest volume. At the usual one, a file plays at about half of its own level.
const LOUDEST_GAIN: f32 = 1.5;
const MUSIC_FADE: Duration = Duration::from_millis(400);
/// No effect is panned farther than this, so each is heard in both ears.
const WIDEST_PAN: f32 = 0.6;
/// An effect fades out toward this many times the distance at which it is panned all the way.
const EARSHOT: f32 = 2.2;

#[derive(Default)]
pub(super) struct Sounds {
    pub(super) mixer: Mixer,
    effects: Vec<(String, Sound)>,
    /// These are the settings that the mixer has.
    volumes: Option<[u8; 2]>,
    /// The name of the tune that was last asked for, and its file if it has one.
    tune_name: String,
    tune_file: Option<SoundFile>,
    /// The files that could not be read, until the player has been told.
    failures: Vec<FileError>,
}

impl Sounds {
    /// Reads the effects of `project`. With `restarts_tune`, the next tune is read again even if it is the same.
    pub(super) fn follow(&mut self, project: &Project, restarts_tune: bool) {
        self.effects.clear();
        for file in &project.audio.effects {
            match file.read() {
                Ok(sound) => self.effects.push((file.name.clone(), sound)),
                Err(error) => self.failures.push(error),
            }
        }
        self.tune_name.clear();
        if restarts_tune && self.tune_file.take().is_some() {
            self.mixer.stop_music(MUSIC_FADE);
        }
    }

    pub(super) fn set_volumes(&mut self, settings: &Settings) {
        let volumes = Some([settings.volume, settings.music]);
        if mem::replace(&mut self.volumes, volumes) == volumes {
            return;
        }
        // With the square, each step of a volume sounds about as large as the last.
        let gain = |volume: u8| {
            let share = f32::from(volume.min(LOUDEST)) / f32::from(LOUDEST);
            share * share
        };
        let overall = LOUDEST_GAIN * gain(settings.volume);
        self.mixer.set_effects_volume(overall);
        self.mixer.set_music_volume(overall * gain(settings.music));
    }

    /// Has the project's tune with this `name` play, or silence if it has none. Names of one file share a tune.
    pub(super) fn keep_playing(&mut self, name: &str, project: &Project) {
        if self.tune_name == name {
            return;
        }
        name.clone_into(&mut self.tune_name);
        let file = project.audio.tune(name);
        let is_playing = match (file, &self.tune_file) {
            (Some(wanted), Some(playing)) => wanted.is_same_file(playing),
            (wanted, playing) => wanted.is_none() && playing.is_none(),
        };
        if is_playing {
            return;
        }
        let was_silent = mem::replace(&mut self.tune_file, file.cloned()).is_none();
        self.mixer.stop_music(MUSIC_FADE);
        match file.map(SoundFile::read) {
            Some(Ok(tune)) => {
                self.mixer.play_music(&tune, if was_silent { Duration::ZERO } else { MUSIC_FADE })
            }
            Some(Err(error)) => self.failures.push(error),
            None => {}
        }
    }

    /// Plays the effect of `event`, which is `across` from the player: -1 is far left, and 1 far right.
    pub(super) fn play(&mut self, event: Event, across: f32) {
        self.play_named(name_of(event), across);
    }

    pub(super) fn play_named(&mut self, name: &str, across: f32) {
        let gain = (EARSHOT - across.abs()).min(1.0);
        if gain > 0.0
            && let Some((_, sound)) = self.effects.iter().find(|(own, _)| own == name)
        {
            self.mixer.play_effect(sound, gain, across.clamp(-1.0, 1.0) * WIDEST_PAN);
        }
    }

    pub(super) fn take_failures(&mut self) -> Vec<FileError> {
        mem::take(&mut self.failures)
    }
}

/// The key of `[sounds]` that `event` plays.
fn name_of(event: Event) -> &'static str {
    match event {
        Event::Jump => "jump",
        Event::Land => "land",
        Event::Shoot => "shoot",
        Event::Coin => "coin",
        Event::Collect => "collect",
        Event::Unlock => "unlock",
        Event::Spring => "spring",
        Event::Hurt => "hurt",
        Event::Defeat => "defeat",
        Event::Hit => "hit",
        Event::Break(_) => "break",
        Event::Explode => "explode",
        Event::Checkpoint => "checkpoint",
        Event::Rescue => "rescue",
        Event::Launch => "launch",
        Event::Warn => "warn",
        Event::Glance => "glance",
        Event::Crack => "crack",
        Event::Shatter => "shatter",
        Event::Slam => "slam",
        Event::Complete => "complete",
    }
}
