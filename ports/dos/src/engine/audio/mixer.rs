//! Sharing the channels between a tune and effects, and keeping them in time.

use std::array;
use std::rc::Rc;
use std::time::Duration;

use super::channel::{Attenuation, Channel, SILENT};
use super::voice::Voice;
use crate::format::tune::{CHANNELS, Tune};
use crate::pc::timer;

/// The chip cannot make a score louder, so this gain, the game's highest, leaves it as it is.
const FULL_GAIN: f32 = 1.5;
/// Each of the chip's steps is 0.75 dB.
const GAIN_PER_STEP: f32 = 0.917_276;
/// After a longer stall the music is late, and does not rush to catch up.
const MOST_TICKS_BEHIND: u32 = 150;

pub struct Sound(pub Rc<Tune>);

/// The chip has one speaker and cannot fade one tune into another, so pans and fades are ignored.
pub struct Mixer {
    channels: [Channel; CHANNELS as usize],
    attenuation: Attenuation,
    /// The timer's count up to which the channels have played, and the channel that plays next.
    played: u32,
    next_channel: usize,
    effects_started: u32,
}

impl Default for Mixer {
    fn default() -> Self {
        let mut channels: [Channel; _] = array::from_fn(|_| Channel::default());
        for (channel, number) in channels.iter_mut().zip(0..) {
            channel.number = number;
        }
        Self {
            channels,
            attenuation: Attenuation::default(),
            played: timer::now(),
            next_channel: 0,
            effects_started: 0,
        }
    }
}

impl Mixer {
    pub fn set_music_volume(&mut self, gain: f32) {
        self.attenuation.music = steps_down(FULL_GAIN, gain);
        self.note_new_volume();
    }

    pub fn set_effects_volume(&mut self, gain: f32) {
        self.attenuation.effects = steps_down(FULL_GAIN, gain);
        self.note_new_volume();
    }

    pub fn stop_music(&mut self, _fade: Duration) {
        for channel in &mut self.channels {
            channel.set_music(None);
        }
    }

    pub fn play_music(&mut self, sound: &Sound, _fade: Duration) {
        self.finish_tick();
        for (track, channel) in self.channels.iter_mut().enumerate().take(sound.0.tracks.len()) {
            channel.set_music(Some(Voice::new(sound.0.clone(), track, true, 0)));
        }
    }

    /// Each track takes the channel that has been idle longest, or else an older effect's, or else the music's last.
    pub fn play_effect(&mut self, sound: &Sound, gain: f32, _pan: f32) {
        self.finish_tick();
        self.effects_started += 1;
        let attenuation = steps_down(1.0, gain);
        for track in 0..sound.0.tracks.len() {
            let others = self
                .channels
                .iter_mut()
                .rev()
                .filter(|channel| channel.last_used != self.effects_started);
            let cost = |channel: &&mut Channel| match (&channel.music, &channel.effect) {
                (None, effect) => [u32::from(effect.is_some()), channel.last_used],
                (Some(_), _) => [2, 0],
            };
            let Some(channel) = others.min_by_key(cost) else { return };
            channel.last_used = self.effects_started;
            channel.set_effect(Voice::new(sound.0.clone(), track, false, attenuation));
        }
    }

    /// Does one short piece of what is due, and returns whether there was any.
    pub fn work(&mut self) -> bool {
        let behind = timer::now().wrapping_sub(self.played);
        if behind > MOST_TICKS_BEHIND {
            self.played = timer::now().wrapping_sub(1);
        }
        if behind > 0 {
            self.work_on_next_channel();
        }
        behind > 0
    }

    fn work_on_next_channel(&mut self) {
        if !self.channels[self.next_channel].work(self.attenuation) {
            return;
        }
        self.next_channel += 1;
        while self.channels.get(self.next_channel).is_some_and(Channel::is_idle) {
            self.next_channel += 1;
        }
        if self.next_channel == self.channels.len() {
            self.next_channel = 0;
            self.played = self.played.wrapping_add(1);
        }
    }

    /// Brings all channels to the same tick, so that new voices start together.
    fn finish_tick(&mut self) {
        while self.work() {}
    }

    fn note_new_volume(&mut self) {
        for channel in &mut self.channels {
            channel.note_new_volume();
        }
    }
}

/// How many of the chip's steps lead down from the gain `full` to `wanted`.
fn steps_down(mut full: f32, wanted: f32) -> u8 {
    let mut steps = 0;
    while full > wanted && steps < SILENT {
        full *= GAIN_PER_STEP;
        steps += 1;
    }
    steps
}
