//! The text of a stored value: lines, of which the first is its version.

use std::fmt::{self, Write};

/// A value as lines that each start with a name. A reader of TOML would take more memory than a level's sprites.
pub trait Lines {
    fn write_lines(&self, text: &mut String) -> fmt::Result;

    /// Takes in one line, unless it is wrong.
    fn read_line(&mut self, name: &str, rest: &str) -> Option<()>;
}

/// Why a file was not read.
pub enum Unread {
    Newer,
    Damaged,
}

pub fn parse<T: Default + Lines>(bytes: &[u8], version: u32) -> Result<T, Unread> {
    // An editor may have added a byte-order mark, or DOS's mark for the end of a file.
    let text =
        str::from_utf8(bytes).map_err(|_| Unread::Damaged)?.trim_matches(['\u{feff}', '\x1a']);
    let mut lines = text.split(['\r', '\n']).map(str::trim_ascii).filter(|line| !line.is_empty());
    match lines.next().and_then(|line| line.strip_prefix("version ")?.parse::<u32>().ok()) {
        None => return Err(Unread::Damaged),
        Some(own) if own > version => return Err(Unread::Newer),
        Some(_) => {}
    }
    let mut value = T::default();
    for line in lines {
        line.split_once(' ')
            .and_then(|(name, rest)| value.read_line(name, rest))
            .ok_or(Unread::Damaged)?;
    }
    Ok(value)
}

pub fn to_text(value: &impl Lines, version: u32) -> String {
    let mut text = String::new();
    // Writing to a string cannot fail.
    _ = write!(text, "version {version}\r\n").and_then(|()| value.write_lines(&mut text));
    text
}
