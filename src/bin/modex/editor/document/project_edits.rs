//! Changing the files of the project that the level lies in. They are saved with the level, and their
//! changes are steps of its history.

use std::path::{Path, PathBuf};

use modex::formats::image::{self, ImageFormat};
use modex::geom::{Point, Size};
use modex::raster::{Bitmap, Image};
use modex::scene::Clip;

use super::change::Change;
use super::level_document::Document;
use super::refusal::Attempt;
use crate::project::{Behaviour, ManifestEdit, Project, bundled};

/// A value in `game.toml`.
#[derive(Clone, Debug, PartialEq)]
pub enum Stated {
    /// The key is left out.
    Nothing,
    Text(String),
    Number(i32),
    Flag(bool),
    Size(Size),
}

/// Refuses if the level lies in no project that can be changed.
pub fn check(document: &Document) -> Attempt {
    if document.project().is_editable() {
        Ok(())
    } else {
        Err("This level is in no game; `modex new` starts one".into())
    }
}

/// The text of `game.toml`, with any unsaved edits.
pub fn manifest_text(document: &Document) -> Attempt<String> {
    check(document)?;
    Ok(document.project().files.manifest_text()?)
}

/// Changes `game.toml`, unless the project could then not be read.
pub fn edit_manifest(document: &mut Document, change: impl FnOnce(&mut ManifestEdit)) -> Attempt {
    let old = manifest_text(document)?;
    let mut edit = ManifestEdit::new(&old)?;
    change(&mut edit);
    let new = edit.into_text();
    if new == old {
        return Ok(());
    }
    let path = document.project().files.manifest.clone();
    write(document, &path, new.into_bytes())?;
    document.take_project_failure().map_or(Ok(()), |error| Err(error.cause().to_string().into()))
}

/// Gives each list of keys its value.
pub fn state(document: &mut Document, values: Vec<(Vec<String>, Stated)>) -> Attempt {
    edit_manifest(document, |manifest| {
        for (keys, value) in values {
            let keys: Vec<_> = keys.iter().map(String::as_str).collect();
            match value {
                Stated::Nothing => manifest.remove(&keys),
                Stated::Text(text) => manifest.set(&keys, text),
                Stated::Number(number) => manifest.set(&keys, i64::from(number)),
                Stated::Flag(flag) => manifest.set(&keys, flag),
                Stated::Size(size) => manifest.set_size(&keys, size.width, size.height),
            }
        }
    })
}

pub fn set_picture(document: &mut Document, path: &Path, picture: &Image) -> Attempt {
    let bytes = image::encode(picture, writable_format(path)?, &mut Vec::new())?;
    write(document, path, bytes)
}

pub fn writable_format(picture: &Path) -> Attempt<ImageFormat> {
    let format = ImageFormat::of_path(picture).filter(|format| format.is_writable());
    Ok(format.ok_or("Only a PNG, BMP or PCX can be drawn on here")?)
}

/// The place of the open level in the game's list.
pub fn place_in_game(document: &Document) -> Option<usize> {
    document.project().levels.iter().position(|level| document.is_at(&level.path))
}

/// Puts the open level at the end of the game's list, or takes it out. Returns whether it is listed now.
pub fn toggle_level(document: &mut Document) -> Attempt<bool> {
    check(document)?;
    let name = document
        .project()
        .files
        .name_of(document.file().path())
        .ok_or("This level is outside the game's folder")?;
    let place = place_in_game(document);
    edit_manifest(document, |manifest| match place {
        Some(place) => manifest.remove_level(place),
        None => manifest.add_level(&name),
    })?;
    Ok(place.is_none())
}

/// Moves the open level so many places on in the list, and returns its new place.
pub fn move_level(document: &mut Document, by: isize) -> Attempt<usize> {
    check(document)?;
    let place = place_in_game(document).ok_or("This level is not in the game's list")?;
    let other =
        place.checked_add_signed(by).filter(|&other| other < document.project().levels.len());
    let other = other.ok_or("It is at that end of the list already")?;
    edit_manifest(document, |manifest| manifest.swap_levels(place, other))?;
    Ok(other)
}

/// Adds a class. With no `sheet`, it gets the picture of its name among the game's, which if it is not
/// there starts as a copy of the usual one.
pub fn add_class(document: &mut Document, name: &str, behaviour: usize, sheet: &str) -> Attempt {
    check(document)?;
    let project = document.project().clone();
    if name.is_empty()
        || !name.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
    {
        return Err("A name has letters, digits and dashes".into());
    }
    if project.classes.all().iter().any(|class| class.name.eq_ignore_ascii_case(name)) {
        return Err(format!("There is a class {name} already").into());
    }
    let art_folder =
        project.sprites.iter().find_map(|sprite| sprite.place.as_ref()?.picture.parent());
    let art_folder: PathBuf = art_folder.map_or(project.files.folder(), Into::into);
    let namesake = art_folder.join(name).with_added_extension("png");
    let sheet = &sheet_named(&project, sheet, &art_folder, &namesake)?;
    let (behaviour, behaviour_name, _) = Behaviour::ALL[behaviour];
    let usual = bundled::project();
    let model = project.classes.first_with(behaviour).or(usual.classes.first_with(behaviour));
    let clip = model
        .and_then(|model| model.look.get("idle"))
        .filter(|_| sheet.is_empty() && behaviour != Behaviour::Start);

    let mut sheet = sheet.to_owned();
    if let Some(clip) = clip {
        let path = project.files.storage.unused_name(namesake)?;
        sheet =
            project.files.name_of(&path).ok_or("The picture would be outside the game's folder")?;
        set_picture(document, &path, &strip_of(clip))?;
    }
    edit_manifest(document, |manifest| {
        if manifest.keys_in(&["class"]).is_none_or(|names| names.is_empty()) {
            manifest.set(&["usual_classes"], true);
        }
        let at = |key| ["class", name, key];
        manifest.set(&at("behaviour"), behaviour_name);
        if !sheet.is_empty() {
            manifest.set(&at("sheet"), sheet);
        }
        if let (Some(model), Some(clip)) = (model, clip) {
            let cell = clip.frame(0).size();
            manifest.set_size(&at("cell"), cell.width, cell.height);
            manifest.set_size(&at("size"), model.size.width, model.size.height);
            if model.sink != 0 {
                manifest.set(&at("sink"), i64::from(model.sink));
            }
        }
    })
}

/// What the game calls the picture that was `typed`, which may be in `art_folder` too. With none typed it is the
/// class's `namesake` if that is there and unused, and else empty.
fn sheet_named(
    project: &Project,
    typed: &str,
    art_folder: &Path,
    namesake: &Path,
) -> Attempt<String> {
    let files = &project.files;
    if typed.is_empty() {
        let unused = files.storage.find(namesake)?.filter(|path| !project.pictures.contains(path));
        return Ok(unused.and_then(|path| files.name_of(&path)).unwrap_or_default());
    }
    if files.read(&files.path_of(typed)?).is_ok() {
        return Ok(typed.to_owned());
    }
    let found = files.storage.find(art_folder.join(typed))?.and_then(|path| files.name_of(&path));
    Ok(found.ok_or_else(|| format!("The game has no picture {typed:.40}"))?)
}

/// The frames of `clip`, side by side.
fn strip_of(clip: &Clip) -> Image {
    let cell = clip.frame(0).size();
    let mut strip = Bitmap::new(Size::new(cell.width * clip.frame_count(), cell.height));
    for frame in 0..clip.frame_count() {
        strip.copy_from(clip.frame(frame).colors(), Point::new((frame * cell.width) as i32, 0));
    }
    strip.into()
}

fn write(document: &mut Document, path: &Path, bytes: Vec<u8>) -> Attempt {
    if !document.project().files.contains(path) {
        return Err("That file leads outside the game's folder".into());
    }
    document.apply(Change::ProjectFile { path: path.to_owned(), bytes: Some(bytes), over: None })
}
