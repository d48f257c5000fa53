//! One step of a script, and the line that stands for it.

use std::fmt;
use std::path::PathBuf;

use crate::input::Event;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// The event goes to the next tick.
    Event(Event),
    /// So many ticks run.
    Wait(u32),
    /// The frame is written to this PNG.
    Shot(PathBuf),
    /// The frames from here on are written to this GIF.
    StartFilm(PathBuf),
    EndFilm,
}

/// Writes the step's line, with no line end.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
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
            Self::Shot(path) => write!(f, "shot {}", path.display()),
            Self::StartFilm(path) => write!(f, "gif {}", path.display()),
            Self::EndFilm => write!(f, "gif end"),
        }
    }
}
