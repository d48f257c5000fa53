//! One channel of the chip. An effect takes it from the music, which goes on unheard.

use std::mem;

use super::voice::{Step, Voice};
use crate::format::tune::{KEY, KEY_ON, SETTINGS, register_of};
use crate::pc::adlib;

const MODULATOR_LEVEL: u8 = 2;
const CARRIER_LEVEL: u8 = 3;
/// The lowest bit of this setting says that the modulator is heard too.
const CONNECTION: u8 = 10;
pub const SILENT: u8 = 0x3f;

/// How much quieter each kind of sound is, in the chip's steps.
#[derive(Clone, Copy, Default)]
pub struct Attenuation {
    pub music: u8,
    pub effects: u8,
}

#[derive(Default)]
pub struct Channel {
    pub number: u8,
    pub music: Option<Voice>,
    pub effect: Option<Voice>,
    /// The count of effects when this one's last was started.
    pub last_used: u32,
    /// Whether the chip lacks the music's settings, since an effect has had the channel.
    is_borrowed: bool,
    /// A bit for each setting that the chip has yet to get.
    unsent: u16,
    /// Whether the last voice's note must be let go before the next voice starts.
    must_release: bool,
    key: u8,
    has_effect_ticked: bool,
}

impl Channel {
    /// Does one short piece of a tick, with one write to the chip at most. Returns whether the tick is over.
    pub fn work(&mut self, attenuation: Attenuation) -> bool {
        if mem::take(&mut self.must_release) {
            adlib::write(register_of(self.number, KEY), self.key & !KEY_ON);
        } else if self.unsent != 0 {
            let setting = self.unsent.trailing_zeros() as u8;
            self.unsent &= self.unsent - 1;
            self.send(setting, attenuation);
        } else if let Some(effect) = self.effect.as_mut().filter(|_| !self.has_effect_ticked) {
            match effect.step() {
                Step::Set(setting) => self.note_change(setting),
                Step::Wait => self.has_effect_ticked = true,
                Step::End => self.effect = None,
            }
        } else {
            return self.step_music();
        }
        false
    }

    pub fn is_idle(&self) -> bool {
        self.music.is_none() && self.effect.is_none() && !self.must_release
    }

    fn step_music(&mut self) -> bool {
        match self.music.as_mut().map(Voice::step) {
            Some(Step::Set(_)) if self.effect.is_some() => {}
            Some(Step::Set(_)) if mem::take(&mut self.is_borrowed) => {
                self.unsent = (1 << SETTINGS) - 1
            }
            Some(Step::Set(setting)) => self.note_change(setting),
            Some(Step::End) => self.music = None,
            Some(Step::Wait) | None => {
                self.has_effect_ticked = false;
                return true;
            }
        }
        false
    }

    pub fn set_music(&mut self, music: Option<Voice>) {
        self.must_release |= self.effect.is_none();
        self.music = music;
    }

    pub fn set_effect(&mut self, effect: Voice) {
        self.must_release = true;
        self.effect = Some(effect);
        self.is_borrowed = true;
    }

    pub fn note_new_volume(&mut self) {
        self.unsent |= 1 << MODULATOR_LEVEL | 1 << CARRIER_LEVEL;
    }

    fn note_change(&mut self, setting: u8) {
        self.unsent |= 1 << setting;
        if setting == CONNECTION {
            self.note_new_volume();
        }
    }

    /// Sends one setting of the voice that is heard.
    fn send(&mut self, setting: u8, attenuation: Attenuation) {
        let (voice, steps) = match (&self.effect, &self.music) {
            (Some(effect), _) => (effect, attenuation.effects + effect.attenuation),
            (None, Some(music)) => (music, attenuation.music),
            (None, None) => return,
        };
        let mut value = voice.settings[usize::from(setting)];
        let is_additive = voice.settings[usize::from(CONNECTION)] & 1 == 1;
        if setting == CARRIER_LEVEL || (setting == MODULATOR_LEVEL && is_additive) {
            value = (value & !SILENT) | ((value & SILENT) + steps).min(SILENT);
        } else if setting == KEY {
            // The lowest level can still be heard, so a volume of 0 plays no note.
            if steps >= SILENT {
                value &= !KEY_ON;
            }
            self.key = value;
        }
        adlib::write(register_of(self.number, setting), value);
    }
}
