//! A game as one program: a copy of this one, with a pack at its end.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use modex::files::FileError;

use super::pack::Pack;

/// A program with a pack ends with the pack's length, in eight bytes, and then this.
const MARK: [u8; 8] = *b"\0modex\x1a1";
/// The compiler puts the paths of sources into a program, for the messages of panics.
const BUILD_FOLDERS: [Option<&str>; 3] =
    [option_env!("CARGO_HOME"), option_env!("RUSTUP_HOME"), option_env!("CARGO_MANIFEST_DIR")];
/// A path that is shorter than this might also be found among the program's instructions.
const SHORTEST_FOLDER: usize = 8;

/// The pack at the end of the running program, if it has one.
pub fn own_pack() -> Result<Option<Pack>, Box<dyn Error>> {
    // A program that may be run and not read is no export of ours.
    let Ok(mut file) = std::env::current_exe().and_then(File::open) else { return Ok(None) };
    let mut end = [[0; 8]; 2];
    let pack_end = file.seek(SeekFrom::End(-16))?;
    file.read_exact(end.as_flattened_mut())?;
    let [length, mark] = end;
    if mark != MARK {
        return Ok(None);
    }
    let length = u64::from_le_bytes(length).min(pack_end);
    let mut bytes = vec![0; length as usize];
    file.seek(SeekFrom::Start(pack_end - length))?;
    file.read_exact(&mut bytes)?;
    Pack::decode(bytes.leak()).map(Some)
}

/// The bytes of a program that plays `pack`.
pub fn with_pack(pack: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let path = std::env::current_exe()?;
    let mut program = std::fs::read(&path).map_err(FileError::at(&path))?;
    // macOS refuses to run a program whose signed bytes have changed.
    if !cfg!(target_os = "macos") {
        for folder in BUILD_FOLDERS.into_iter().flatten().filter(|own| own.len() >= SHORTEST_FOLDER)
        {
            for start in Vec::from_iter(memchr::memmem::find_iter(&program, folder)) {
                program[start..][..folder.len()].fill(b'_');
            }
        }
    }
    if cfg!(windows) {
        drop_console(&mut program).ok_or("this program's header is not one that we know")?;
    }
    program.extend_from_slice(pack);
    program.extend((pack.len() as u64).to_le_bytes());
    program.extend(MARK);
    Ok(program)
}

/// Marks a Windows program as one that opens no console beside its window.
fn drop_console(program: &mut [u8]) -> Option<()> {
    const HEADER_PLACE: usize = 0x3c;
    const SUBSYSTEM: usize = 0x5c;
    const WINDOWED: u8 = 2;
    let header = u32::from_le_bytes(*program.get(HEADER_PLACE..)?.first_chunk()?) as usize;
    *program.get_mut(header + SUBSYSTEM)? = WINDOWED;
    Some(())
}

/// Lets whoever may read the file at `path` run it.
#[cfg(unix)]
pub fn make_runnable(path: &std::path::Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    let mode = std::fs::metadata(path)?.permissions().mode();
    std::fs::set_permissions(path, std::fs::Permissions::from_mode(mode | (mode & 0o444) >> 2))
}

#[cfg(not(unix))]
pub fn make_runnable(_: &std::path::Path) -> io::Result<()> {
    Ok(())
}
