//! The recovery file: the files that a save would write, one after another.
//!
//! After the first line, each is a line of its length and its path, and then its bytes.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Cause;

const MAGIC: &str = "modex recovery";
const VERSION: u32 = 1;

pub(crate) fn encode<'a>(
    target: &mut dyn Write,
    files: impl IntoIterator<Item = (PathBuf, &'a [u8])>,
) -> io::Result<()> {
    writeln!(target, "{MAGIC} {VERSION}")?;
    for (path, bytes) in files {
        writeln!(target, "{} {}", bytes.len(), path.display())?;
        target.write_all(bytes)?;
    }
    Ok(())
}

pub(crate) fn decode(mut bytes: &[u8]) -> Result<Vec<(&Path, &[u8])>, Cause> {
    const DAMAGED: &str = "it is cut off or damaged";
    let version =
        take_line(&mut bytes).and_then(|line| line.strip_prefix(MAGIC)?.trim().parse::<u32>().ok());
    if version.ok_or("it is not a recovery file")? > VERSION {
        return Err("it is from a newer modex".into());
    }
    let mut files = Vec::new();
    while !bytes.is_empty() {
        let (length, path) =
            take_line(&mut bytes).and_then(|line| line.split_once(' ')).ok_or(DAMAGED)?;
        files.push((
            Path::new(path),
            bytes.split_off(..length.parse().map_err(|_| DAMAGED)?).ok_or(DAMAGED)?,
        ));
    }
    Ok(files)
}

fn take_line<'a>(bytes: &mut &'a [u8]) -> Option<&'a str> {
    let end = bytes.iter().position(|&byte| byte == b'\n')?;
    str::from_utf8(&bytes.split_off(..=end)?[..end]).ok()
}
