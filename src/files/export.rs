//! Writing a copy of a level, in the format that the copy's extension names.

use std::path::Path;

use super::backend::EntryKind;
use super::contents::FileContents;
use super::error::FileError;
use super::open_level::{OpenLevel, Origin};
use super::outputs::Outputs;
use super::storage::Storage;
use super::{lev_export, tmx_export};
use crate::formats::homebrew::Cells;

const UNKNOWN_EXTENSION: &str =
    "a level is written as .tmx, .tmj, .lev, .csv, .bin or .h, and a picture as .png, .bmp or .pcx";

/// Writes the level to `path`, and its first sheet to `chosen_sheet` if that is given. Returns what
/// the user should know.
pub(super) fn export(
    open: &OpenLevel,
    path: &Path,
    chosen_sheet: Option<&Path>,
) -> Result<Vec<String>, FileError> {
    let storage = open.storage();
    // A level's companions are found in any letter case, so the level must be too.
    let path = storage.resolve(path)?;
    let mut notices = Vec::new();
    let outputs = encode(open, &path, chosen_sheet, &mut notices)?;
    for replaced in replaced_companions(storage, &outputs) {
        if storage.is_link(replaced) && Some(replaced) != chosen_sheet {
            let cause = "it is a link, and what it leads to would be replaced";
            return Err(FileError::new(&path, FileError::new(replaced, cause)));
        }
        notices.push(format!("replaced {}", replaced.display()));
    }
    outputs.commit(storage)?;
    Ok(notices)
}

fn encode(
    open: &OpenLevel,
    path: &Path,
    chosen_sheet: Option<&Path>,
    notices: &mut Vec<String>,
) -> Result<Outputs, FileError> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let bytes = match extension.to_str() {
        Some("tmx" | "tmj" | "json") => return encode_tmx(open, path, chosen_sheet, notices),
        Some("lev") => return lev_export::to_lev(open, path, chosen_sheet, notices),
        Some("csv") => cells_of(open)?.to_csv().map_err(FileError::at(&open.path))?,
        Some("bin") => {
            let cells = cells_of(open)?;
            notices.push(cells.to_string());
            cells.to_binary()
        }
        Some("h") => {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            cells_of(open)?.to_c_header(&name)
        }
        _ => return Err(FileError::new(path, UNKNOWN_EXTENSION)),
    };
    Ok(Outputs::alone(FileContents::new(path, bytes)))
}

fn encode_tmx(
    open: &OpenLevel,
    path: &Path,
    chosen_sheet: Option<&Path>,
    notices: &mut Vec<String>,
) -> Result<Outputs, FileError> {
    // The copy of a map shares the original's tilesets, and an export does not write those.
    if let Origin::Tmx(_) = open.origin {
        for unsaved in open.unsaved_companions().map_err(FileError::at(path))? {
            notices.push(format!("it uses {}, which is not saved yet", unsaved.path.display()));
        }
    }
    tmx_export::to_tmx(open, path, chosen_sheet).map_err(FileError::at(path))
}

fn cells_of(open: &OpenLevel) -> Result<Cells<'_>, FileError> {
    Cells::of(&open.level).map_err(FileError::at(&open.path))
}

/// The companions in `outputs` that exist already, and hold something else.
fn replaced_companions<'a>(storage: &Storage, outputs: &'a Outputs) -> Vec<&'a Path> {
    let mut replaced = Vec::new();
    for FileContents { path, bytes } in &outputs.companions {
        if storage.kind(path) == Some(EntryKind::File) && !storage.holds(path, bytes) {
            replaced.push(path.as_path());
        }
    }
    replaced
}
