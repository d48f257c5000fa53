//! The recovery file, in which the editor keeps unsaved edits. It holds the files that a save would
//! write, one after another.
//!
//! The first line gives the format and its version. Then each file has a line with its length, its
//! base checksum in hexadecimal and its path, and after that line its bytes. The base is the file
//! that the edits were made to. The level's own file is the last.
//!
//! From version 2 on, a path is percent-encoded, so that it can have any bytes.

use std::io::{self, Write};
use std::path::PathBuf;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, percent_encode};

use super::error::Cause;

const SIGNATURE: &str = "modex recovery";
const VERSION: u32 = 2;
const ENCODED_IN_PATHS: &AsciiSet = &CONTROLS.add(b'%');
/// A name in version 1 can have line breaks as they are. No name has more bytes than this.
const MAX_NAME_BYTES: usize = 255;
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
        let path = percent_encode(file.path.as_os_str().as_encoded_bytes(), ENCODED_IN_PATHS);
        writeln!(target, "{} {base} {path}", file.bytes.len())?;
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
        files.push(take_file(&mut bytes, version).ok_or("it is cut off or damaged")?);
    }
    Ok(files)
}

fn take_version(bytes: &mut &[u8]) -> Option<u32> {
    let version = take_line(bytes)?.strip_prefix(SIGNATURE)?;
    version.trim().parse().ok()
}

fn take_file<'a>(bytes: &mut &'a [u8], version: u32) -> Option<UnsavedFile<'a>> {
    let Heading { length, base, path } = take_heading(bytes)?;
    if version > 1 {
        let path = path_of_bytes(percent_decode_str(path).collect());
        return Some(UnsavedFile { path, base, bytes: bytes.split_off(..length)? });
    }

    // The path goes on past a line break until the file's bytes end where the next heading starts.
    let mut path = path.to_owned();
    let is_boundary = |mut rest: &[u8]| rest.is_empty() || take_heading(&mut rest).is_some();
    let longest = path.len() + MAX_NAME_BYTES;
    while !is_boundary(bytes.get(length..)?) && path.len() < longest {
        path.push('\n');
        path.push_str(take_line(bytes)?);
    }
    Some(UnsavedFile { path: path.into(), base, bytes: bytes.split_off(..length)? })
}

/// The line before a file's bytes.
struct Heading<'a> {
    length: usize,
    base: Option<u64>,
    path: &'a str,
}

fn take_heading<'a>(bytes: &mut &'a [u8]) -> Option<Heading<'a>> {
    // The path comes last because it may hold spaces.
    let mut words = take_line(bytes)?.splitn(3, ' ');
    let length = words.next()?.parse().ok()?;
    let base = u64::from_str_radix(words.next()?, 16).ok();
    Some(Heading { length, base, path: words.next()? })
}

#[cfg(unix)]
fn path_of_bytes(bytes: Vec<u8>) -> PathBuf {
    <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into()
}

#[cfg(not(unix))]
fn path_of_bytes(bytes: Vec<u8>) -> PathBuf {
    String::from_utf8_lossy(&bytes).into_owned().into()
}

/// Removes a line from the start of `bytes`, and returns it without its newline.
fn take_line<'a>(bytes: &mut &'a [u8]) -> Option<&'a str> {
    let length = bytes.iter().position(|&byte| byte == b'\n')?;
    let with_newline = bytes.split_off(..=length)?;
    str::from_utf8(&with_newline[..length]).ok()
}
