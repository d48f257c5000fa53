//! The forms that ask for a file: to start, to open or to save.

use std::fs;
use std::path::{Path, PathBuf};

use modex::files::LevelFormat;
use modex::geom::{Grid, Size};
use modex::ui::{Panel, Row};

use super::decision::Decision;
use super::dialog::Dialog;
use super::rows::{RowId, field, form_buttons, read_size, size_fields};
use crate::editor::file_names::name_of;

/// Three screens of the classic view across, and two down.
const NEW_LEVEL_SIZE: Size<Grid> = Size::new(60, 22);

/// The form for the name and the size of a new level. It starts with `name` in it.
pub fn new_level(name: &str) -> Dialog {
    let panel = Panel::new("New level")
        .with_text("End the name with .tmx, or with .lev for a level of 1994.")
        .row(field("Name", name))
        .with_rows(size_fields(NEW_LEVEL_SIZE))
        .with_rows(form_buttons("Start"));
    Dialog::form(panel, |form| {
        Ok(Decision::New { name: typed_name(form).to_owned(), size: read_size(form)? })
    })
}

pub fn open_file(folder: &Path) -> Dialog {
    browse("Open", "Open", folder, "", Decision::Open)
}

/// The form for a name to save under in `folder`. It starts with `name` in it.
pub fn save_file(folder: &Path, name: &str) -> Dialog {
    browse("Save as", "Save", folder, name, Decision::SaveAs)
}

/// A field for a name, over a list of what is in `folder`. Either gives `decide` a whole path.
fn browse(
    title: &str,
    verb: &str,
    folder: &Path,
    name: &str,
    decide: fn(PathBuf) -> Decision,
) -> Dialog {
    // The dot makes an empty path mean the working folder.
    let folder = folder.join(".").canonicalize().unwrap_or_else(|_| folder.to_owned());
    let mut panel = Panel::new(title)
        .with_text(&format!("In {}/", name_of(&folder)))
        .row(field("Name", name))
        .with_rows(form_buttons(verb));
    for entry in listing(&folder) {
        panel = panel.row(Row::entry(&entry, RowId::Answer(decide(folder.join(&entry)))));
    }
    Dialog::form(panel, move |form| Ok(decide(folder.join(typed_name(form)))))
}

/// The levels in `folder`, then its folders with a slash after each, and then the way up.
fn listing(folder: &Path) -> Vec<String> {
    let mut levels = Vec::new();
    let mut folders = Vec::new();
    if let Ok(entries) = fs::read_dir(folder) {
        for path in entries.flatten().map(|entry| entry.path()) {
            let name = name_of(&path);
            if name.starts_with('.') {
                continue;
            }
            if path.is_dir() {
                folders.push(name + "/");
            } else if LevelFormat::of_path(&path)
                .is_some_and(|format| format != LevelFormat::Picture)
            {
                levels.push(name);
            }
        }
    }
    levels.sort_by_key(|name| name.to_lowercase());
    folders.sort_by_key(|name| name.to_lowercase());
    [levels, folders, vec!["../".to_owned()]].concat()
}

fn typed_name(form: &Panel<RowId>) -> &str {
    form.value(RowId::Field("Name")).trim()
}
