//! What the tests share.

#[cfg(target_os = "linux")]
mod c_program;
mod desktop;
mod dosbox;
mod folder;
mod maps;
pub mod parsers;
mod pictures;
mod processes;
mod random;
mod sitting;
mod sketch;
mod zmbv;

#[cfg(target_os = "linux")]
pub use c_program::CProgram;
pub use desktop::Desktop;
pub use dosbox::{DosBox, Pc};
pub use folder::Folder;
pub use maps::write_rich_map;
pub use pictures::*;
pub use processes::*;
pub use random::*;
pub use sitting::*;
pub use sketch::sketched_level;

use std::path::{Path, PathBuf};

use modex::geom::{Size, Window};
use modex::platform::{self, App};

/// A path in the repository.
pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The bytes of a LEV with a 16-bit header, whose cells count up.
pub fn lev_bytes(columns: u16, rows: u16, layers: usize) -> Vec<u8> {
    let cells =
        (0..usize::from(columns) * usize::from(rows) * layers).map(|cell| (cell % 239) as u8);
    [columns, rows].into_iter().flat_map(u16::to_le_bytes).chain(cells).collect()
}

/// Plays the commands of a script, which are separated by semicolons.
#[track_caller]
pub fn play_commands(app: &mut dyn App, window: Size<Window>, commands: &str) {
    platform::play(app, window, &commands.replace(';', "\n").parse().unwrap()).unwrap();
}
