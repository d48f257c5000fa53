//! The recovery file, in which the editor keeps unsaved edits. It holds the files that a save would
//! write, one after another.
//!
//! The first line gives the format and its version. Then each file has a line with its length, its
//! base checksum in hexadecimal and its path, and after that line its bytes. The base is the file
//! that the edits were made to.

use std::io::{self, Write};
use std::path::PathBuf;

use super::error::Cause;

const SIGNATURE: &str = "modex recovery";
const VERSION: u32 = 1;
/// What is written in place of the base checksum of a file that is new.
const NO_BASE: &str = "-";

/// One of the files that a recovery file holds.
pub(crate) struct UnsavedFile<'a> {
    /// The file's path from the level's folder.
    pub(crate) path: PathBuf,
    /// The [`checksum`] of the file that the edits were made to, if there was one.
    pub(crate) base: Option<u64>,
    /// The contents of the file, with the edits.
    pub(crate) bytes: &'a [u8],
}

/// The length of `bytes` in the top 32 bits, and their CRC-32 in the bottom 32.
pub(crate) fn checksum(bytes: &[u8]) -> u64 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    (u64::from(crc.amount()) << 32) | u64::from(crc.sum())
}

/// Writes a recovery file that holds `files`.
pub(crate) fn encode<'a>(
    target: &mut dyn Write,
    files: impl IntoIterator<Item = UnsavedFile<'a>>,
) -> io::Result<()> {
    writeln!(target, "{SIGNATURE} {VERSION}")?;
    for file in files {
        let base = match file.base {
            Some(checksum) => format!("{checksum:x}"),
            None => NO_BASE.to_owned(),
        };
        writeln!(target, "{} {base} {}", file.bytes.len(), file.path.display())?;
        target.write_all(file.bytes)?;
    }
    Ok(())
}

/// Reads the files that a recovery file holds.
pub(crate) fn decode(mut bytes: &[u8]) -> Result<Vec<UnsavedFile<'_>>, Cause> {
    let version = take_version(&mut bytes).ok_or("it is not a recovery file")?;
    if version > VERSION {
        return Err("it is from a newer modex".into());
    }
    let mut files = Vec::new();
    while !bytes.is_empty() {
        files.push(take_file(&mut bytes).ok_or("it is cut off or damaged")?);
    }
    Ok(files)
}

fn take_version(bytes: &mut &[u8]) -> Option<u32> {
    let version = take_line(bytes)?.strip_prefix(SIGNATURE)?;
    version.trim().parse().ok()
}

fn take_file<'a>(bytes: &mut &'a [u8]) -> Option<UnsavedFile<'a>> {
    // The path comes last because it may hold spaces.
    let mut words = take_line(bytes)?.splitn(3, ' ');
    let length: usize = words.next()?.parse().ok()?;
    let base = u64::from_str_radix(words.next()?, 16).ok();
    let path = PathBuf::from(words.next()?);
    Some(UnsavedFile { path, base, bytes: bytes.split_off(..length)? })
}

/// Removes a line from the start of `bytes`, and returns it without its newline.
fn take_line<'a>(bytes: &mut &'a [u8]) -> Option<&'a str> {
    let length = bytes.iter().position(|&byte| byte == b'\n')?;
    let with_newline = bytes.split_off(..=length)?;
    str::from_utf8(&with_newline[..length]).ok()
}
