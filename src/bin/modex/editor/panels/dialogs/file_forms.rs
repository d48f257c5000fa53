//! The forms that ask for a file: a level to start, to open or to save, or a picture to add.

use std::fs;
use std::path::{Path, PathBuf};

use modex::files::{self, LevelFormat, NewSheet};
use modex::ui::{Panel, Row};

use super::decision::Decision;
use super::dialog::Dialog;
use super::preview::{Preview, panel_beside};
use super::rows::{RowId, field, form_buttons, read_size, size_fields};
use crate::editor::file_names::name_of;
use crate::editor::panels::thumbnail;
use crate::project::new_level;

/// The form for the name and the size of a new level. It starts with `name` in it.
pub fn new_level(name: &str) -> Dialog {
    let panel = Panel::new("New level")
        .with_text("End the name with .tmx, or with .lev for a level of 1994.")
        .row(field("Name", name))
        .with_rows(size_fields(new_level::USUAL_SIZE))
        .with_rows(form_buttons("Start"));
    Dialog::form(panel, |form| {
        Ok(Decision::New { name: typed_name(form).to_owned(), size: read_size(form)? })
    })
}

pub fn open_file(folder: &Path) -> Dialog {
    browse(Panel::new("Open"), "Open", folder, "", is_level, Decision::Open)
}

/// The form for a name to save under in `folder`. It starts with `name` in it.
pub fn save_file(folder: &Path, name: &str) -> Dialog {
    browse(Panel::new("Save as"), "Save", folder, name, is_level, Decision::SaveAs)
}

pub fn pick_sheet(folder: &Path) -> Dialog {
    let is_sheet = |path: &Path| is_picture(path) || NewSheet::is_tileset(path);
    browse(panel_beside("Add a sheet"), "Choose", folder, "", is_sheet, Decision::PickSheet)
        .with_preview(picture_preview())
}

pub fn pick_backdrop(folder: &Path) -> Dialog {
    browse(panel_beside("Add a backdrop"), "Choose", folder, "", is_picture, Decision::PickBackdrop)
        .with_preview(picture_preview())
}

/// Shows the picture that is selected in the list.
fn picture_preview() -> Preview {
    Preview::new(|panel, room| {
        let RowId::Answer(Decision::PickSheet(path) | Decision::PickBackdrop(path)) =
            panel.selected()?.action()?
        else {
            return None;
        };
        let picture = files::read_image(path).ok()?;
        let colors = picture.colors(picture.size().bounds());
        Some((thumbnail::fitted(colors.view(), room), format!("{} pixels", picture.size())))
    })
}

/// A field for a name, over a list of what is in `folder`. Either gives `decide` a whole path.
fn browse(
    panel: Panel<RowId>,
    verb: &str,
    folder: &Path,
    name: &str,
    is_listed: fn(&Path) -> bool,
    decide: fn(PathBuf) -> Decision,
) -> Dialog {
    // The dot makes an empty path mean the working folder.
    let folder = folder.join(".").canonicalize().unwrap_or_else(|_| folder.to_owned());
    let mut panel = panel
        .with_text(&format!("In {}/", name_of(&folder)))
        .row(field("Name", name))
        .with_rows(form_buttons(verb));
    for entry in listing(&folder, is_listed) {
        panel = panel.row(Row::entry(&entry, RowId::Answer(decide(folder.join(&entry)))));
    }
    Dialog::form(panel, move |form| Ok(decide(folder.join(typed_name(form)))))
}

/// The files in `folder` that are to be listed, then its folders with a slash after each, and then the way up.
fn listing(folder: &Path, is_listed: fn(&Path) -> bool) -> Vec<String> {
    let mut files = Vec::new();
    let mut folders = Vec::new();
    if let Ok(entries) = fs::read_dir(folder) {
        for path in entries.flatten().map(|entry| entry.path()) {
            let name = name_of(&path);
            if name.starts_with('.') {
                continue;
            }
            if path.is_dir() {
                folders.push(name + "/");
            } else if is_listed(&path) {
                files.push(name);
            }
        }
    }
    files.sort_by_key(|name| name.to_lowercase());
    folders.sort_by_key(|name| name.to_lowercase());
    [files, folders, vec!["../".to_owned()]].concat()
}

fn is_level(path: &Path) -> bool {
    LevelFormat::of_path(path).is_some_and(|format| format != LevelFormat::Picture)
}

fn is_picture(path: &Path) -> bool {
    LevelFormat::of_path(path) == Some(LevelFormat::Picture)
}

fn typed_name(form: &Panel<RowId>) -> &str {
    form.value(RowId::Field("Name")).trim()
}
