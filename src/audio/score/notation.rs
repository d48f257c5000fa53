//! A score as it is written, and the words that stand for its notes.

use super::instruments::{DRUMS, Patch};

/// The pitches that the chip has, in semitones above C0.
pub(super) const PITCHES: std::ops::Range<i32> = 0..96;
const MOST_STEPS_OF_A_NOTE: u32 = 1024;

pub(super) struct Notation<'a> {
    /// Beats in a minute, and steps in a beat.
    pub(super) tempo: u32,
    pub(super) steps_per_beat: u32,
    pub(super) voices: Vec<Voice<'a>>,
    pub(super) parts: Vec<Part<'a>>,
    /// What is played once, and what then repeats.
    pub(super) opening: Vec<Turn>,
    pub(super) repeated: Vec<Turn>,
}

pub(super) struct Voice<'a> {
    pub(super) name: &'a str,
    /// A voice of drums has none of its own.
    pub(super) patch: Option<Patch>,
    pub(super) percent: u32,
}

pub(super) struct Part<'a> {
    pub(super) name: &'a str,
    pub(super) line: usize,
    /// The notes of each voice, by its index.
    pub(super) tracks: Vec<Track>,
}

#[derive(Clone, Default)]
pub(super) struct Track {
    pub(super) notes: Vec<Note>,
    pub(super) steps: u32,
}

/// One playing of a part.
pub(super) struct Turn {
    pub(super) part: usize,
    pub(super) transposed: i32,
    pub(super) line: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Note {
    pub(super) tone: Tone,
    pub(super) steps: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Tone {
    Rest,
    /// It slides from the first pitch to the second, which may be the same.
    Pitch([i32; 2]),
    /// The drum with this index.
    Drum(usize),
}

impl Part<'_> {
    pub(super) fn steps(&self) -> u32 {
        self.tracks.iter().map(|track| track.steps).max().unwrap_or(0)
    }
}

impl Note {
    /// Reads a word such as `c#5`, `c4>g4:8`, `.` or, for drums, `k`.
    pub(super) fn parse(word: &str, is_drums: bool) -> Result<Self, String> {
        let (name, length) = word.split_once(':').unwrap_or((word, "1"));
        let steps = length.parse().ok().filter(|steps| (1..=MOST_STEPS_OF_A_NOTE).contains(steps));
        let steps = steps.ok_or_else(|| {
            format!("in `{word:.20}`, the length must be from 1 to {MOST_STEPS_OF_A_NOTE} steps")
        })?;
        let tone = if name == "." {
            Tone::Rest
        } else if is_drums {
            let drum = DRUMS.iter().position(|drum| drum.letter == name);
            Tone::Drum(
                drum.ok_or_else(|| format!("`{word:.20}` is no drum; they are k, s, h, t and c"))?,
            )
        } else {
            let (from, to) = name.split_once('>').unwrap_or((name, name));
            let pitches = pitch_of(from).zip(pitch_of(to));
            Tone::Pitch(
                pitches
                    .ok_or_else(|| {
                        format!("`{word:.20}` is no note; they go from c0 to b7, as in f#4 or eb5")
                    })?
                    .into(),
            )
        };
        Ok(Self { tone, steps })
    }
}

fn pitch_of(name: &str) -> Option<i32> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let in_octave = b"c d ef g a b".iter().position(|&own| own == letter)? as i32;
    Some(char::from(octave).to_digit(8)? as i32 * 12 + in_octave + accidental)
        .filter(|pitch| PITCHES.contains(pitch))
}
