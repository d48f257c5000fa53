//! A score as a track for each voice, which can be played on any channel of an OPL2.
//!
//! A track lists phrases, and each distinct phrase is stored once. A phrase is commands of one byte.
//! One below [`SETTINGS`] is followed by that setting's new value. [`WAIT`] plus a number waits so
//! many ticks of the score, and [`WAIT`] alone ends the phrase.

use serde::{Deserialize, Serialize};

/// A voice has two of each of these, for its modulator and then its carrier.
const OPERATOR_REGISTERS: [u8; 5] = [0x20, 0x40, 0x60, 0x80, 0xe0];
/// After those come its feedback, its pitch and its key.
const CHANNEL_REGISTERS: [u8; 3] = [0xc0, 0xa0, 0xb0];
pub const SETTINGS: u8 = 13;
pub const KEY: u8 = 12;
pub const KEY_ON: u8 = 0x20;
pub const CHANNELS: u8 = 9;
pub const WAIT: u8 = 0x80;

#[derive(Default, Serialize, Deserialize)]
pub struct Tune {
    pub commands: Vec<u8>,
    /// Where each phrase starts in the commands.
    pub phrase_starts: Vec<u32>,
    pub tracks: Vec<Track>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Track {
    pub phrases: Vec<u16>,
    /// The place in `phrases` that follows the last, if the tune loops.
    pub loop_start: Option<u32>,
}

/// The chip's register for one setting of a channel.
pub fn register_of(channel: u8, setting: u8) -> u8 {
    match OPERATOR_REGISTERS.get(usize::from(setting / 2)) {
        Some(first) => first + channel / 3 * 8 + channel % 3 + setting % 2 * 3,
        None => CHANNEL_REGISTERS[usize::from(setting) - 2 * OPERATOR_REGISTERS.len()] + channel,
    }
}
