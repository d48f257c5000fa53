//! The recovery file: the files that a save would write, one after another.
//!
//! After the first line, each is a line of its length, its base and its path, and then its bytes.

use std::io::{self, Write};
use std::path::PathBuf;

use super::Cause;

const MAGIC: &str = "modex recovery";
const VERSION: u32 = 1;

pub(crate) struct Kept<'a> {
    /// From the level's folder.
    pub(crate) path: PathBuf,
    /// The [`checksum`] of the file that the edits were made to, if there was one.
    pub(crate) base: Option<u64>,
    pub(crate) bytes: &'a [u8],
}

/// The length, over the CRC-32.
pub(crate) fn checksum(bytes: &[u8]) -> u64 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    u64::from(crc.amount()) << 32 | u64::from(crc.sum())
}

pub(crate) fn encode<'a>(
    target: &mut dyn Write,
    files: impl IntoIterator<Item = Kept<'a>>,
) -> io::Result<()> {
    writeln!(target, "{MAGIC} {VERSION}")?;
    for Kept { path, base, bytes } in files {
        let base = base.map_or("-".into(), |base| format!("{base:x}"));
        writeln!(target, "{} {base} {}", bytes.len(), path.display())?;
        target.write_all(bytes)?;
    }
    Ok(())
}

pub(crate) fn decode(mut bytes: &[u8]) -> Result<Vec<Kept<'_>>, Cause> {
    const DAMAGED: &str = "it is cut off or damaged";
    let version =
        take_line(&mut bytes).and_then(|line| line.strip_prefix(MAGIC)?.trim().parse::<u32>().ok());
    if version.ok_or("it is not a recovery file")? > VERSION {
        return Err("it is from a newer modex".into());
    }
    let mut files = Vec::new();
    while !bytes.is_empty() {
        let mut words = take_line(&mut bytes).ok_or(DAMAGED)?.splitn(3, ' ');
        let mut word = || words.next().ok_or(DAMAGED);
        let (length, base) =
            (word()?.parse().map_err(|_| DAMAGED)?, u64::from_str_radix(word()?, 16).ok());
        files.push(Kept {
            path: word()?.into(),
            base,
            bytes: bytes.split_off(..length).ok_or(DAMAGED)?,
        });
    }
    Ok(files)
}

fn take_line<'a>(bytes: &mut &'a [u8]) -> Option<&'a str> {
    let end = bytes.iter().position(|&byte| byte == b'\n')?;
    str::from_utf8(&bytes.split_off(..=end)?[..end]).ok()
}
