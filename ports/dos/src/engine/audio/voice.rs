//! One track of a tune or an effect, as it plays.

use std::rc::Rc;

use crate::format::tune::{SETTINGS, Tune, WAIT};

pub struct Voice {
    tune: Rc<Tune>,
    track: usize,
    loops: bool,
    next_phrase: usize,
    /// The place of the next command, unless a phrase has just ended.
    next_command: Option<usize>,
    ticks_to_wait: u8,
    /// What the track has set, so that it can have its channel back after an effect.
    pub settings: [u8; SETTINGS as usize],
    /// How much quieter than its kind it is, in the chip's steps.
    pub attenuation: u8,
}

pub enum Step {
    /// This setting has a new value.
    Set(u8),
    /// There is no more to do in this tick.
    Wait,
    End,
}

impl Voice {
    pub fn new(tune: Rc<Tune>, track: usize, loops: bool, attenuation: u8) -> Self {
        Self {
            tune,
            track,
            loops,
            next_phrase: 0,
            next_command: None,
            ticks_to_wait: 0,
            settings: [0; _],
            attenuation,
        }
    }

    /// Call it in each tick of the score until it waits or ends.
    pub fn step(&mut self) -> Step {
        while self.ticks_to_wait == 0 {
            let Some(place) = self.next_command.or_else(|| self.start_phrase()) else {
                return Step::End;
            };
            let command = self.tune.commands[place];
            if command < SETTINGS {
                self.settings[usize::from(command)] = self.tune.commands[place + 1];
                self.next_command = Some(place + 2);
                return Step::Set(command);
            }
            self.ticks_to_wait = command - WAIT;
            self.next_command = (command != WAIT).then_some(place + 1);
        }
        self.ticks_to_wait -= 1;
        Step::Wait
    }

    fn start_phrase(&mut self) -> Option<usize> {
        let track = &self.tune.tracks[self.track];
        if self.next_phrase == track.phrases.len() {
            self.next_phrase = track.loop_start.filter(|_| self.loops)? as usize;
        }
        let phrase = track.phrases[self.next_phrase];
        self.next_phrase += 1;
        Some(self.tune.phrase_starts[usize::from(phrase)] as usize)
    }
}
