//! Turning a score's timed writes into the tracks of `format/tune.rs`.

use std::collections::HashMap;
use std::mem;

use modex::audio::score::Score;

use super::format::tune::{CHANNELS, KEY, KEY_ON, SETTINGS, Track, Tune, WAIT, register_of};

const LONGEST_WAIT: u32 = (u8::MAX - WAIT) as u32;

pub fn tune_of(score: &Score) -> Tune {
    let mut tune = Tune::default();
    let mut numbers = HashMap::new();
    for channel in 0..CHANNELS {
        let phrases = Phrases::of(score, channel);
        if !phrases.has_notes {
            continue;
        }
        let mut track = Track { phrases: Vec::new(), loop_start: phrases.loop_start };
        for phrase in phrases.finished {
            // A tune whose numbers overflow is larger than the memory of DOS.
            track.phrases.push(*numbers.entry(phrase).or_insert_with_key(|phrase| {
                tune.phrase_starts.push(tune.commands.len() as u32);
                tune.commands.extend_from_slice(phrase);
                (tune.phrase_starts.len() - 1) as u16
            }));
        }
        tune.tracks.push(track);
    }
    tune
}

/// One voice, cut into a phrase for each note.
#[derive(Default)]
struct Phrases {
    finished: Vec<Vec<u8>>,
    commands: Vec<u8>,
    /// What the phrase has set so far. A slide sets its key again and again, to no effect.
    values: [Option<u8>; SETTINGS as usize],
    tick: u32,
    loop_start: Option<u32>,
    has_notes: bool,
}

impl Phrases {
    fn of(score: &Score, channel: u8) -> Self {
        let mut phrases = Self::default();
        for write in score.writes() {
            let setting =
                (0..SETTINGS).find(|&setting| register_of(channel, setting) == write.register);
            if let Some(setting) = setting {
                phrases.go_to(write.tick, score);
                phrases.set(setting, write.value);
            }
        }
        phrases.go_to(score.length(), score);
        phrases.end_phrase();
        phrases
    }

    /// Waits until `tick`. A phrase starts where the loop does.
    fn go_to(&mut self, tick: u32, score: &Score) {
        if let Some(start) =
            score.loop_start().filter(|&start| start <= tick && self.loop_start.is_none())
        {
            self.wait_until(start);
            self.end_phrase();
            self.loop_start = Some(self.finished.len() as u32);
        }
        self.wait_until(tick);
    }

    fn wait_until(&mut self, tick: u32) {
        while self.tick < tick {
            let ticks = (tick - self.tick).min(LONGEST_WAIT);
            self.commands.push(WAIT + ticks as u8);
            self.tick += ticks;
        }
    }

    fn set(&mut self, setting: u8, value: u8) {
        if self.values[usize::from(KEY)].is_some_and(|key| key & KEY_ON == 0) {
            self.end_phrase();
        }
        if self.values[usize::from(setting)].replace(value) != Some(value) {
            self.commands.extend([setting, value]);
        }
        self.has_notes = true;
    }

    fn end_phrase(&mut self) {
        if !self.commands.is_empty() {
            self.commands.push(WAIT);
            self.finished.push(mem::take(&mut self.commands));
        }
        self.values = Default::default();
    }
}
