//! The names of the files that go with a level, and of numbered copies.

use std::iter;
use std::path::{Path, PathBuf};

const LAST_COPY_NUMBER: u32 = 9_999;

/// `path`, and then the same with `-2`, `-3` and so on after its stem.
pub(super) fn numbered_names(path: &Path) -> impl Iterator<Item = PathBuf> {
    let copies = (2..=LAST_COPY_NUMBER).map(|number| numbered_name(path, number));
    iter::once(path.to_owned()).chain(copies)
}

fn numbered_name(path: &Path, number: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

/// Where a LEV's own background sheet is, unless `GAME.DAT` names another.
pub(super) fn background_name(level: &Path) -> PathBuf {
    with_ending(level, ".pcx")
}

/// Where a LEV's foreground sheet is, unless `GAME.DAT` names another.
pub(super) fn foreground_name(level: &Path) -> PathBuf {
    with_ending(level, "_f.pcx")
}

/// Where the attributes of a LEV or of a sheet are, unless `GAME.DAT` names others.
pub(super) fn attributes_name(file: &Path) -> PathBuf {
    with_ending(file, ".att")
}

/// The name of `file` with `ending` in place of its extension, and in that extension's letter case.
fn with_ending(file: &Path, ending: &str) -> PathBuf {
    let is_upper_case = file.extension().is_some_and(|own| own.to_ascii_lowercase() != own);
    let mut name = file.file_stem().unwrap_or_default().to_owned();
    if is_upper_case {
        name.push(ending.to_ascii_uppercase());
    } else {
        name.push(ending);
    }
    file.with_file_name(name)
}
