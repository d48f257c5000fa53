//! Reading the text of a score, a line at a time.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::arranging;
use super::instruments::{INSTRUMENTS, Patch};
use super::notation::{Notation, Note, Part, Track, Turn, Voice};
use super::timeline::Score;
use crate::audio::error::SoundError;

const VERSION: u32 = 1;
const MOST_BYTES: usize = 1 << 20;
/// The chip has so many channels.
const MOST_VOICES: usize = 9;
/// The most parts, and the most instruments of a score's own.
const MOST_NAMES: usize = 256;
const COMMANDS: [&str; 8] =
    ["version", "tempo", "steps", "instrument", "voice", "part", "play", "loop"];

struct Reader<'a> {
    notation: Notation<'a>,
    instruments: Vec<(&'a str, Patch)>,
    has_version: bool,
    line: usize,
}

impl FromStr for Score {
    type Err = SoundError;

    fn from_str(text: &str) -> Result<Self, SoundError> {
        if text.len() > MOST_BYTES {
            return Err(SoundError::new(format_args!("a score may have up to {MOST_BYTES} bytes")));
        }
        let text = text.to_lowercase();
        let notation = Notation {
            tempo: 120,
            steps_per_beat: 2,
            voices: Vec::new(),
            parts: Vec::new(),
            opening: Vec::new(),
            repeated: Vec::new(),
        };
        let mut reader =
            Reader { notation, instruments: INSTRUMENTS.to_vec(), has_version: false, line: 0 };
        for line in text.lines().flat_map(|line| line.split('\r')) {
            reader.line += 1;
            // A sharp is inside a word, so only a word that starts with the sign begins a comment.
            let words: Vec<_> =
                line.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
            reader.read(&words).map_err(|problem| {
                SoundError::new(format_args!("line {}: {problem}", reader.line))
            })?;
        }
        arranging::arrange(&reader.notation).map_err(SoundError::new)
    }
}

impl<'a> Reader<'a> {
    fn read(&mut self, words: &[&'a str]) -> Result<(), String> {
        match *words {
            [] => {}
            ["version", number] => {
                number_in(number, 1..=VERSION, "for this modex, the version")?;
                self.has_version = true;
            }
            _ if !self.has_version => {
                return Err(
                    "it is not a WAV, OGG, MOD, XM or S3M, and a score starts with `version 1`"
                        .to_owned(),
                );
            }
            ["tempo", number] => self.notation.tempo = number_in(number, 20..=400, "the tempo")?,
            ["steps", number] => {
                self.notation.steps_per_beat = number_in(number, 1..=16, "the steps in a beat")?
            }
            ["instrument", name, ref bytes @ ..] => self.add_instrument(name, bytes)?,
            ["voice", name, instrument] => self.add_voice(name, instrument, "100")?,
            ["voice", name, instrument, percent] => self.add_voice(name, instrument, percent)?,
            ["part", name] => self.add_part(name)?,
            [command @ ("play" | "loop"), ref turns @ ..] => {
                for word in turns {
                    let turn = self.turn(word)?;
                    let list = if command == "play" {
                        &mut self.notation.opening
                    } else {
                        &mut self.notation.repeated
                    };
                    list.push(turn);
                }
            }
            ["voice", ..] => {
                return Err("expected `voice NAME INSTRUMENT`, and perhaps a volume".to_owned());
            }
            [command, ..] if COMMANDS.contains(&command) => {
                return Err(format!("`{command}` takes one word"));
            }
            [voice, ref notes @ ..] => self.add_notes(voice, notes)?,
        }
        Ok(())
    }

    fn add_instrument(&mut self, name: &'a str, words: &[&str]) -> Result<(), String> {
        let bytes: Option<Vec<u8>> =
            words.iter().map(|word| u8::from_str_radix(word, 16).ok()).collect();
        let patch = bytes
            .and_then(|bytes| Patch::try_from(bytes).ok())
            .ok_or("an instrument is a name and 11 bytes in hex")?;
        if self.instruments.len() == INSTRUMENTS.len() + MOST_NAMES {
            return Err(format!("the limit is {MOST_NAMES} instruments"));
        }
        self.instruments.push((name, patch));
        Ok(())
    }

    fn add_voice(&mut self, name: &'a str, instrument: &str, percent: &str) -> Result<(), String> {
        let voices = &mut self.notation.voices;
        if voices.len() == MOST_VOICES {
            return Err(format!("the chip has only {MOST_VOICES} voices"));
        }
        if COMMANDS.contains(&name) || voices.iter().any(|voice| voice.name == name) {
            return Err(format!("the name `{name:.20}` is taken"));
        }
        let patch =
            self.instruments.iter().rfind(|(own, _)| *own == instrument).map(|&(_, patch)| patch);
        if patch.is_none() && instrument != "drums" {
            let known = INSTRUMENTS.map(|(name, _)| name).join(", ");
            return Err(format!(
                "there is no instrument `{instrument:.20}`; the usual ones are {known} and drums"
            ));
        }
        voices.push(Voice { name, patch, percent: number_in(percent, 1..=100, "the volume")? });
        Ok(())
    }

    fn add_part(&mut self, name: &'a str) -> Result<(), String> {
        let parts = &mut self.notation.parts;
        if name.contains(['+', '-']) || parts.iter().any(|part| part.name == name) {
            return Err("each part needs a name of its own, with no + or -".to_owned());
        }
        if parts.len() == MOST_NAMES {
            return Err(format!("the limit is {MOST_NAMES} parts"));
        }
        parts.push(Part { name, line: self.line, tracks: vec![Track::default(); MOST_VOICES] });
        Ok(())
    }

    fn add_notes(&mut self, name: &str, words: &[&str]) -> Result<(), String> {
        let Notation { voices, parts, .. } = &mut self.notation;
        let index = voices
            .iter()
            .position(|voice| voice.name == name)
            .ok_or_else(|| format!("`{name:.20}` is no voice and no command"))?;
        let track =
            &mut parts.last_mut().ok_or("notes come after a line `part NAME`")?.tracks[index];
        let mut first_bar = None;
        for (bar, number) in words.split(|word| *word == "|").filter(|bar| !bar.is_empty()).zip(1..)
        {
            let start = track.steps;
            for word in bar {
                let note = Note::parse(word, voices[index].patch.is_none())?;
                track.steps += note.steps;
                track.notes.push(note);
            }
            let steps = track.steps - start;
            let wanted = *first_bar.get_or_insert(steps);
            if steps != wanted {
                return Err(format!(
                    "bar {number} has {steps} steps, and the line's first has {wanted}"
                ));
            }
        }
        Ok(())
    }

    /// Reads a part's name, which may be followed by semitones, as in `a+2`.
    fn turn(&self, word: &str) -> Result<Turn, String> {
        let (name, semitones) =
            word.find(['+', '-']).map_or((word, "0"), |sign| word.split_at(sign));
        let part = self
            .notation
            .parts
            .iter()
            .position(|part| part.name == name)
            .ok_or_else(|| format!("no part `{name:.20}` comes before this line"))?;
        let transposed = semitones
            .parse::<i8>()
            .map_err(|_| format!("in `{word:.20}`, semitones must follow the sign"))?;
        Ok(Turn { part, transposed: transposed.into(), line: self.line })
    }
}

fn number_in(word: &str, range: RangeInclusive<u32>, what: &str) -> Result<u32, String> {
    let number = word.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("{what} must be from {} to {}", range.start(), range.end()))
}
