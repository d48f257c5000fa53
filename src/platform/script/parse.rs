//! A script, and reading one from its text.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use super::step::Step;
use crate::files::{FileError, Storage};
use crate::geom::Point;
use crate::input::{Event, Key};
use crate::platform::frame_size::parse_frame_size;

/// This is enough for days of recorded play.
const MAX_BYTES: u64 = 64 << 20;

/// The form of each command, for messages.
const FORMS: [&str; 13] = [
    "version NUMBER",
    "press KEY",
    "release KEY",
    "tap KEY",
    "type TEXT",
    "move X Y",
    "wait TICKS",
    "shot FILE.png",
    "gif FILE.gif",
    "gif end",
    "resize WxH",
    "leave",
    "close",
];

type Cause = Box<dyn std::error::Error + Send + Sync>;

/// Input for an app: text, with one command a line. `docs/scripts.md` lists them.
///
/// ```
/// let script: modex::platform::Script = "move 160 100\ntap Ctrl+S\nwait 30".parse()?;
/// # Ok::<(), modex::platform::ScriptError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    version: u32,
    steps: Vec<Step>,
}

/// A line of a script that is no command.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ScriptError {
    line: usize,
    cause: Cause,
}

impl Script {
    /// The version that new recordings have, which is also the newest that is read.
    pub const VERSION: u32 = 2;

    /// The number on its `version` line, or 1 if it has none. An app that has changed what some input does
    /// keeps the old ways for an old script.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// Reads a whole script, so that a mistake on its last line stops its first from running.
    ///
    /// # Errors
    ///
    /// Fails if the file cannot be read, or if one of its lines is no command.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let text = Storage::disk().read_text(path, MAX_BYTES)?;
        text.parse().map_err(FileError::at(path))
    }

    pub(super) fn steps(&self) -> &[Step] {
        &self.steps
    }

    fn add_line(&mut self, line: &str) -> Result<(), Cause> {
        // Only in quotes can text hold a `#`, or start or end with a space.
        if let Some((command, rest)) = line.split_once('"')
            && command.trim().eq_ignore_ascii_case("type")
        {
            let closing_quote = rest.rfind('"').ok_or("the text has no closing quote")?;
            self.add_text(&rest[..closing_quote]);
            return Ok(());
        }
        let without_comment = line.split('#').next().unwrap_or_default().trim();
        let Some(command) = without_comment.split_whitespace().next() else {
            return Ok(());
        };
        let arguments = without_comment[command.len()..].trim_start();
        match command.to_ascii_lowercase().as_str() {
            "version" if !arguments.is_empty() => self.set_version(parse_number(arguments)?)?,
            "tap" if !arguments.is_empty() => self.add_tap(arguments)?,
            "type" if !arguments.is_empty() => self.add_text(arguments),
            command => self.steps.push(parse_step(command, arguments)?),
        }
        Ok(())
    }

    fn set_version(&mut self, version: u32) -> Result<(), Cause> {
        if !(1..=Self::VERSION).contains(&version) {
            return Err(
                format!("this modex plays scripts of versions 1 to {}", Self::VERSION).into()
            );
        }
        // Two recordings that are joined say it twice.
        if !self.steps.is_empty() && version != self.version {
            return Err("the version must come before all other commands".into());
        }
        self.version = version;
        Ok(())
    }

    fn add_text(&mut self, text: &str) {
        for letter in text.chars() {
            self.steps.push(Step::Event(Event::Text(letter)));
        }
    }

    /// Holds the keys of a chord such as `Ctrl+S` for one tick, and releases them in the next.
    fn add_tap(&mut self, chord: &str) -> Result<(), Cause> {
        let mut keys: Vec<Key> = Vec::new();
        for name in chord.split('+') {
            keys.push(name.trim().parse()?);
        }
        for &key in &keys {
            self.steps.push(Step::Event(Event::press(key)));
        }
        self.steps.push(Step::Wait(1));
        for &key in keys.iter().rev() {
            self.steps.push(Step::Event(Event::Release(key)));
        }
        self.steps.push(Step::Wait(1));
        Ok(())
    }
}

impl FromStr for Script {
    type Err = ScriptError;
    fn from_str(text: &str) -> Result<Self, ScriptError> {
        let mut script = Self { version: 1, steps: Vec::new() };
        // A carriage return ends a line even where no line feed follows it.
        let lines = text.lines().flat_map(|line| line.split('\r'));
        for (index, line) in lines.enumerate() {
            script.add_line(line).map_err(|cause| ScriptError { line: index + 1, cause })?;
        }
        Ok(script)
    }
}

/// Reads a command that makes exactly one step. `command` is in lower case.
fn parse_step(command: &str, arguments: &str) -> Result<Step, Cause> {
    let mut words = vec![command];
    words.extend(arguments.split_whitespace());
    Ok(match words[..] {
        ["press", key] => Step::Event(Event::press(key.parse()?)),
        ["press", key, at, position] if at.eq_ignore_ascii_case("at") => {
            Step::Event(Event::press_at(key.parse()?, position.parse()?))
        }
        ["release", key] => Step::Event(Event::Release(key.parse()?)),
        ["move", x, y] => Step::Event(Event::Move(Point::new(parse_number(x)?, parse_number(y)?))),
        ["leave"] => Step::Event(Event::Leave),
        ["resize", size] => Step::Event(Event::Resize(parse_frame_size(size)?)),
        ["close"] => Step::Event(Event::Close),
        ["wait", ticks] => Step::Wait(parse_number(ticks)?),
        ["shot", _, ..] => Step::Shot(parse_path(arguments, "png")?),
        ["gif", end] if end.eq_ignore_ascii_case("end") => Step::EndFilm,
        ["gif", _, ..] => Step::StartFilm(parse_path(arguments, "gif")?),
        _ => return Err(usage(command).into()),
    })
}

/// Insists on `extension`, so that a stranger's script cannot put a picture in the place of a level.
fn parse_path(text: &str, extension: &str) -> Result<PathBuf, String> {
    let path = PathBuf::from(text.trim_matches('"').replace('\\', "/"));
    if path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)) {
        Ok(path)
    } else {
        Err(format!("the file's name must end in .{extension}"))
    }
}

fn parse_number<T: FromStr>(word: &str) -> Result<T, String> {
    word.parse().map_err(|_| format!("{word:?} is not a whole number in range"))
}

fn usage(command: &str) -> String {
    match FORMS.iter().find(|form| form.split(' ').next() == Some(command)) {
        Some(form) => format!("expected `{form}`"),
        None => format!("there is no command {command:.40?}; try {}", FORMS.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn script(text: &str) -> Script {
        text.parse().unwrap()
    }

    #[test]
    fn a_tap_holds_its_modifier_for_a_tick() {
        let spelled_out = "press Ctrl\npress S\nwait 1\nrelease S\nrelease Ctrl\nwait 1";
        assert_eq!(script("tap Ctrl+S"), script(spelled_out));
    }

    #[test]
    fn case_spacing_comments_and_line_ends_change_nothing() {
        let clean = script("tap Ctrl+S\nmove -3 4\nshot a b.png\n");
        assert_eq!(
            script("# save\r\n TAP ctrl + s\r\n\r\nMove\t-3  4 # off\rshot \"a b.png\""),
            clean
        );
    }

    #[test]
    fn every_step_reads_back_as_it_is_written() {
        let text = "type \"#\"\ntype \"\"\"\ntype \" \"\npress 7\npress Z at W\nrelease Z\nmove 1 -2\nleave\nresize 3x4\nclose\nwait 5\nshot a.png\ngif a.gif\ngif end\n";
        let written: String = script(text).steps.iter().map(|step| format!("{step}\n")).collect();
        assert_eq!(written, text);
    }

    #[test]
    fn a_mistake_names_its_line_and_cause() {
        for (text, message) in [
            ("wait 1\r\n\r\ntap Bogus", "line 3: there is no key named \"Bogus\""),
            ("move 1", "line 1: expected `move X Y`"),
            ("wait -1", "line 1: \"-1\" is not a whole number in range"),
            ("resize 0x9", "line 1: the picture is 0x9 pixels; each side must be from 1 to 16384"),
        ] {
            assert_eq!(text.parse::<Script>().unwrap_err().to_string(), message);
        }
    }
}
