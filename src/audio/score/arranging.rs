//! Turning the notes of a score into writes to the chip's registers.

use super::instruments::{DRUMS, Patch};
use super::notation::{Notation, Note, PITCHES, Tone, Turn, Voice};
use super::timeline::{RegisterWrite, Score};

const MOST_MINUTES: u64 = 10;
/// A note is let go so many ticks before the next, so that the chip starts its envelope again.
const GAP_TICKS: u32 = 4;
/// A drum falls to its last pitch in so many ticks.
const DRUM_FALL_TICKS: u32 = 24;

/// The F-number of each semitone from C to the next C. The octave is the chip's block.
const F_NUMBERS: [i32; 13] = [345, 365, 387, 410, 435, 460, 488, 517, 547, 580, 615, 651, 690];
/// Slides go by so many parts of a semitone.
const SEMITONE: i32 = 32;

/// The first register of each of a patch's first five pairs.
const OPERATOR_REGISTERS: [u8; 5] = [0x20, 0x40, 0x60, 0x80, 0xe0];
/// From a channel's modulator to its carrier.
const CARRIER: u8 = 3;
const F_NUMBER_REGISTER: u8 = 0xa0;
const KEY_REGISTER: u8 = 0xb0;
const FEEDBACK_REGISTER: u8 = 0xc0;
const KEY_ON: u8 = 0x20;
/// This write lets instruments have other waves than the sine.
const ENABLE_WAVES: RegisterWrite = RegisterWrite { tick: 0, register: 0x01, value: 0x20 };

/// One voice, as its writes are made.
struct Channel<'a> {
    number: u8,
    voice: &'a Voice<'a>,
    patch: Option<Patch>,
    writes: &'a mut Vec<RegisterWrite>,
}

pub(super) fn arrange(notation: &Notation<'_>) -> Result<Score, String> {
    let turns = || notation.opening.iter().chain(&notation.repeated);
    let steps_of = |turn: &Turn| u64::from(notation.parts[turn.part].steps());
    let steps_per_minute = u64::from(notation.tempo * notation.steps_per_beat);
    let total: u64 = turns().map(steps_of).sum();
    if total == 0 {
        return Err(
            "the score plays nothing; `play` or `loop` must name a part that has notes".to_owned()
        );
    }
    if total > MOST_MINUTES * steps_per_minute {
        return Err(format!("it is longer than the limit of {MOST_MINUTES} minutes"));
    }
    check_lengths(notation)?;
    let tick_of =
        |step: u64| (step * 60 * u64::from(Score::TICKS_PER_SECOND) / steps_per_minute) as u32;

    let mut writes = vec![ENABLE_WAVES];
    for (number, voice) in (0..).zip(&notation.voices) {
        let mut channel = Channel { number, voice, patch: None, writes: &mut writes };
        let mut start = 0;
        for turn in turns() {
            let track = &notation.parts[turn.part].tracks[usize::from(number)];
            let end = start + steps_of(turn);
            // A loop may come back to any part, with another drum in the channel.
            channel.patch = None;
            for note in track.notes.iter().cycle() {
                if start == end {
                    break;
                }
                let next = start + u64::from(note.steps);
                channel.play(*note, turn, tick_of(start), tick_of(next))?;
                start = next;
            }
            start = end;
        }
    }
    writes.sort_by_key(|write| write.tick);

    let opening: u64 = notation.opening.iter().map(steps_of).sum();
    Ok(Score {
        writes,
        length: tick_of(total),
        loop_start: (opening < total).then(|| tick_of(opening)),
    })
}

/// A voice that is shorter than its part repeats, and so must fit in it a whole number of times.
fn check_lengths(notation: &Notation<'_>) -> Result<(), String> {
    for part in &notation.parts {
        for (track, voice) in part.tracks.iter().zip(&notation.voices) {
            if track.steps > 0 && !part.steps().is_multiple_of(track.steps) {
                return Err(format!(
                    "line {}: the part has {} steps, which the {} of `{:.20}` do not fill evenly",
                    part.line,
                    part.steps(),
                    track.steps,
                    voice.name
                ));
            }
        }
    }
    Ok(())
}

impl Channel<'_> {
    /// Plays `note` from the tick `start`, and lets it go before `end`.
    fn play(&mut self, note: Note, turn: &Turn, start: u32, end: u32) -> Result<(), String> {
        let held = end - start - GAP_TICKS.min((end - start).div_ceil(4));
        let (patch, [from, to], sliding) = match note.tone {
            Tone::Rest => return Ok(()),
            Tone::Drum(index) => {
                (DRUMS[index].patch, DRUMS[index].pitches, held.min(DRUM_FALL_TICKS))
            }
            Tone::Pitch(pitches) => (
                self.voice.patch.unwrap_or_default(),
                pitches.map(|pitch| pitch + turn.transposed),
                held,
            ),
        };
        if !PITCHES.contains(&from) || !PITCHES.contains(&to) {
            return Err(format!("line {}: a note is moved outside c0 to b7", turn.line));
        }
        self.set_patch(patch, start);
        let mut key = self.set_pitch(from * SEMITONE, start);
        for tick in (1..sliding).filter(|_| from != to) {
            key = self.set_pitch(
                from * SEMITONE + (to - from) * SEMITONE * tick as i32 / (sliding as i32 - 1),
                start + tick,
            );
        }
        self.write(start + held, KEY_REGISTER + self.number, key);
        Ok(())
    }

    fn set_patch(&mut self, mut patch: Patch, tick: u32) {
        if self.patch.replace(patch) == Some(patch) {
            return;
        }
        // A level is in steps of 0.75 dB. The modulator's is a volume only where both operators are heard.
        let quieter =
            (-20.0 * (f64::from(self.voice.percent) / 100.0).log10() / 0.75).round() as u8;
        let first_heard = if patch[10] & 1 == 1 { 2 } else { 3 };
        for level in &mut patch[first_heard..4] {
            *level = (*level & 0xc0) | ((*level & 0x3f) + quieter).min(0x3f);
        }
        let modulator = self.number / 3 * 8 + self.number % 3;
        for (register, pair) in OPERATOR_REGISTERS.into_iter().zip(patch.chunks_exact(2)) {
            self.write(tick, register + modulator, pair[0]);
            self.write(tick, register + modulator + CARRIER, pair[1]);
        }
        self.write(tick, FEEDBACK_REGISTER + self.number, patch[10]);
    }

    /// Sounds `pitch`, in parts of a semitone. Returns the value of the key's register that would let it go.
    fn set_pitch(&mut self, pitch: i32, tick: u32) -> u8 {
        let block = pitch / SEMITONE / 12;
        let semitone = (pitch / SEMITONE % 12) as usize;
        let [low, high] = [F_NUMBERS[semitone], F_NUMBERS[semitone + 1]];
        let f_number = low + (high - low) * (pitch % SEMITONE) / SEMITONE;
        let key = (block << 2 | f_number >> 8) as u8;
        self.write(tick, F_NUMBER_REGISTER + self.number, f_number as u8);
        self.write(tick, KEY_REGISTER + self.number, key | KEY_ON);
        key
    }

    fn write(&mut self, tick: u32, register: u8, value: u8) {
        self.writes.push(RegisterWrite { tick, register, value });
    }
}
