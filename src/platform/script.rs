//! The input script: one format for demos, tests, bug reports and recordings.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use crate::files::{self, FileError};
use crate::geom::Point;
use crate::input::{Event, Key};

/// Days of recorded play.
const MAX_BYTES: u64 = 64 << 20;

type Cause = Box<dyn std::error::Error + Send + Sync>;

/// Input for an app: text, with one command a line. `docs/scripts.md` lists them.
///
/// ```
/// let script: modex::platform::Script = "move 160 100\ntap Ctrl+S\nwait 30".parse()?;
/// # Ok::<(), modex::platform::ScriptError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    steps: Vec<Step>,
}

/// A line of a script that is no command.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ScriptError {
    line: usize,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Event(Event),
    Wait(u32),
    Shot(PathBuf),
    /// Starts a GIF, or ends it.
    Film(Option<PathBuf>),
}

impl Script {
    /// Reads a whole script, so that a mistake on its last line stops its first from running.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let bytes = files::read(path, MAX_BYTES)?;
        encoding_rs::UTF_8.decode(&bytes).0.parse().map_err(FileError::at(path))
    }

    pub(super) fn playhead(&self) -> Playhead<'_> {
        Playhead { steps: &self.steps, ticks_waited: 0 }
    }

    fn add_line(&mut self, line: &str) -> Result<(), Cause> {
        // Only in quotes can text hold a `#`, or start or end with a space.
        if let Some((command, rest)) = line.split_once('"')
            && command.trim().eq_ignore_ascii_case("type")
        {
            self.add_text(rest.rsplit_once('"').ok_or("the text has no closing quote")?.0);
            return Ok(());
        }
        let line = line.split('#').next().unwrap_or_default().trim();
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let rest = rest.trim_start();
        let words: Vec<&str> = rest.split_whitespace().collect();
        // So that a stranger's script cannot put a picture in the place of a level.
        let path = |extension: &str| {
            let path = PathBuf::from(rest.trim_matches('"').replace('\\', "/"));
            let fits = path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
            fits.then_some(path).ok_or_else(|| format!("the file's name must end in .{extension}"))
        };
        let step = match (command.to_ascii_lowercase().as_str(), &words[..]) {
            ("", _) => return Ok(()),
            ("tap", [_, ..]) => return self.add_tap(rest),
            ("type", [_, ..]) => {
                self.add_text(rest);
                return Ok(());
            }
            ("press", [key]) => Step::Event(Event::press(key.parse()?)),
            ("press", [key, at, position]) if at.eq_ignore_ascii_case("at") => {
                Step::Event(Event::Press { key: key.parse()?, position: position.parse()? })
            }
            ("release", [key]) => Step::Event(Event::Release(key.parse()?)),
            ("move", [x, y]) => Step::Event(Event::Move(Point::new(number(x)?, number(y)?))),
            ("leave", []) => Step::Event(Event::Leave),
            ("resize", [size]) => Step::Event(Event::Resize(super::parse_frame_size(size)?)),
            ("close", []) => Step::Event(Event::Close),
            ("wait", [ticks]) => Step::Wait(number(ticks)?),
            ("shot", [_, ..]) => Step::Shot(path("png")?),
            ("gif", [end]) if end.eq_ignore_ascii_case("end") => Step::Film(None),
            ("gif", [_, ..]) => Step::Film(Some(path("gif")?)),
            (command, _) => return Err(usage(command).into()),
        };
        self.steps.push(step);
        Ok(())
    }

    fn add_text(&mut self, text: &str) {
        self.steps.extend(text.chars().map(|letter| Step::Event(Event::Text(letter))));
    }

    fn add_tap(&mut self, chord: &str) -> Result<(), Cause> {
        let keys: Vec<Key> =
            chord.split('+').map(|key| key.trim().parse()).collect::<Result<_, _>>()?;
        self.steps.extend(keys.iter().map(|&key| Step::Event(Event::press(key))));
        self.steps.push(Step::Wait(1));
        self.steps.extend(keys.iter().rev().map(|&key| Step::Event(Event::Release(key))));
        self.steps.push(Step::Wait(1));
        Ok(())
    }
}

impl FromStr for Script {
    type Err = ScriptError;
    fn from_str(text: &str) -> Result<Self, ScriptError> {
        let mut script = Self { steps: Vec::new() };
        for (line, text) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
            script.add_line(text).map_err(|cause| ScriptError { line, cause })?;
        }
        Ok(script)
    }
}

fn number<T: FromStr>(word: &str) -> Result<T, String> {
    word.parse().map_err(|_| format!("{word:?} is not a whole number in range"))
}

fn usage(command: &str) -> String {
    const FORMS: [&str; 12] = [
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
    match FORMS.iter().find(|form| form.split(' ').next() == Some(command)) {
        Some(form) => format!("expected `{form}`"),
        None => format!("there is no command {command:.40?}; try {}", FORMS.join(", ")),
    }
}

/// Writes its line, with no line end.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Event(Event::Press { key, position }) if key == position => {
                write!(f, "press {key}")
            }
            Self::Event(Event::Press { key, position }) => write!(f, "press {key} at {position}"),
            Self::Event(Event::Release(key)) => write!(f, "release {key}"),
            Self::Event(Event::Text(letter)) => write!(f, "type \"{letter}\""),
            Self::Event(Event::Move(to)) => write!(f, "move {} {}", to.x, to.y),
            Self::Event(Event::Leave) => write!(f, "leave"),
            Self::Event(Event::Resize(size)) => write!(f, "resize {size}"),
            Self::Event(Event::Close) => write!(f, "close"),
            Self::Wait(ticks) => write!(f, "wait {ticks}"),
            Self::Shot(ref path) => write!(f, "shot {}", path.display()),
            Self::Film(Some(ref path)) => write!(f, "gif {}", path.display()),
            Self::Film(None) => write!(f, "gif end"),
        }
    }
}

/// The steps that are still to play. A wait comes once for each of its ticks.
pub(super) struct Playhead<'a> {
    steps: &'a [Step],
    ticks_waited: u32,
}

impl<'a> Iterator for Playhead<'a> {
    type Item = &'a Step;
    fn next(&mut self) -> Option<&'a Step> {
        while let Step::Wait(ticks) = *self.steps.first()? {
            if self.ticks_waited < ticks {
                self.ticks_waited += 1;
                return self.steps.first();
            }
            self.ticks_waited = 0;
            self.steps = &self.steps[1..];
        }
        self.steps.split_off_first()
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
    fn a_wait_lasts_its_ticks() {
        assert_eq!(script("wait 0\nwait 3\nleave\nwait 0\nwait 2").playhead().count(), 6);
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
