//! Reading `game.toml`, which is called the manifest.

use std::sync::Arc;

use modex::files::FileError;
use modex::raster::Atlas;

use super::audio::Audio;
use super::class_reader::ClassReader;
use super::ending_reader::{read_ending, read_interludes};
use super::files::ProjectFiles;
use super::game_project::{LevelEntry, Origin, Project};
use super::heading_font::{FONT_LAYOUT, heading_font};
use super::hero::Hero;
use super::look::Look;
use super::look_reader::{LOOK_KEYS, LookReader};
use super::table::{self, Mistake, Table};

/// The newest version of the file that is read.
const VERSION: i32 = 1;
const KEYS: [&str; 17] = [
    "version",
    "id",
    "title",
    "logo",
    "font",
    "rescued",
    "hub",
    "levels",
    "ending",
    "interlude",
    "hero",
    "effects",
    "icons",
    "music",
    "sounds",
    "usual_classes",
    "class",
];
const EFFECTS: [&str; 7] = ["shot", "enemy_shot", "debris", "sparkle", "puff", "blast", "flight"];
const ICONS: [&str; 5] = ["coin", "key", "time", "rescue", "score"];
const MOST_LEVELS: usize = 1000;

/// Reads the project in `files`. What it leaves unsaid is as in `usual`, which only the bundled one lacks.
pub fn read(files: ProjectFiles, usual: Option<&Project>) -> Result<Project, FileError> {
    read_text(&files.manifest_text()?, files, usual)
}

/// Like [`read`], with this `text` for the manifest.
pub fn read_text(
    text: &str,
    files: ProjectFiles,
    usual: Option<&Project>,
) -> Result<Project, FileError> {
    let project =
        table::parse(text).and_then(|document| project_of(&Table::root(&document), &files, usual));
    project.map_err(FileError::at(&files.manifest))
}

fn project_of(
    game: &Table<'_>,
    files: &ProjectFiles,
    usual: Option<&Project>,
) -> Result<Project, Mistake> {
    // A later version may have keys that this one lacks, so the number comes first.
    let version = game.number("version", 1..=i32::MAX)?;
    if version.is_some_and(|version| version > VERSION) {
        return Err(game.mistake(
            "version",
            format_args!("it needs a newer modex; this one reads version {VERSION}"),
        ));
    }
    game.allow(KEYS)?;
    version.ok_or_else(|| game.lacks("version"))?;

    let mut looks = LookReader::new(files, usual.map_or(&[], |usual| &usual.sprites));
    let levels = read_levels(game, files)?;
    let hub = game
        .text("hub")?
        .map(|name| files.path_of(name))
        .transpose()
        .map_err(|problem| game.mistake("hub", problem))?;
    let hero = match game.table("hero")? {
        Some(table) => Hero::read(&table, &mut looks, usual.map(|usual| &usual.hero))?,
        None => usual.ok_or_else(|| game.lacks("hero"))?.hero.borrowed(&mut looks),
    };
    let level_names: Arc<[String]> = levels.iter().map(|level| level.name.clone()).collect();
    let usual_classes = usual.map(|usual| &usual.classes);
    let classes = ClassReader {
        looks: &mut looks,
        levels: &level_names,
        hero: &hero.suits[0].look,
        usual: usual_classes,
    }
    .read(game)?;
    let effects =
        read_look(game, "effects", &EFFECTS, &mut looks, usual.map(|usual| &usual.effects))?;
    let icons = read_look(game, "icons", &ICONS, &mut looks, usual.map(|usual| &usual.icons))?;
    let ending = read_ending(game, &mut looks)?;
    let interludes = read_interludes(game, &level_names, &mut looks)?;
    let logo = looks.art(game, "logo")?;
    if let Some(art) = &logo {
        looks.colors.extend(art.colors().rows().flatten());
    }
    let font = match looks.picture(game, "font")? {
        Some(glyphs) => heading_font(Atlas::new(glyphs, FONT_LAYOUT)),
        None => usual.ok_or_else(|| game.lacks("font"))?.font.clone(),
    };

    // Classic mode's palette depends on their order, which a set would leave to chance.
    let mut colors: Vec<_> =
        looks.colors.iter().copied().filter(|color| !color.is_transparent()).collect();
    colors.sort_by_key(|color| color.to_rgba());
    let title = game.text("title")?.ok_or_else(|| game.lacks("title"))?;
    Ok(Project {
        files: files.clone(),
        is_exported: false,
        origin: if usual.is_some() { Origin::Manifest } else { Origin::Bundled },
        id: folder_name_for(game.text("id")?.unwrap_or(title)),
        title: title.to_owned(),
        logo,
        font,
        rescued: game.text("rescued")?.unwrap_or("friends").to_owned(),
        levels,
        hub: hub.map(LevelEntry::at),
        ending,
        interludes,
        hero,
        effects,
        icons,
        classes,
        audio: Audio::read(game, files, usual.map(|usual| &usual.audio))?,
        colors,
        pictures: looks.paths().map(Into::into).collect(),
        sprites: looks.sprites,
        flaws: looks.flaws,
    })
}

fn read_levels(game: &Table<'_>, files: &ProjectFiles) -> Result<Vec<LevelEntry>, Mistake> {
    let mut names: Vec<String> = Vec::new();
    let levels = game.texts("levels", |name| {
        let level = LevelEntry::at(files.path_of(name)?);
        if names.iter().any(|other| other.eq_ignore_ascii_case(&level.name)) {
            return Err(format!(
                "two levels are named `{}`, and progress is kept by name",
                level.name
            ));
        }
        if names.len() == MOST_LEVELS {
            return Err(format!("the limit is {MOST_LEVELS} levels"));
        }
        names.push(level.name.clone());
        Ok(level)
    })?;
    if levels.is_empty() {
        Err(game.mistake("levels", "a game needs `levels`, with at least one"))
    } else {
        Ok(levels)
    }
}

/// The clips of the table at `key`, with those of `usual` for any that it lacks.
fn read_look(
    game: &Table<'_>,
    key: &str,
    names: &[&'static str],
    looks: &mut LookReader<'_>,
    usual: Option<&Look>,
) -> Result<Look, Mistake> {
    let mut look = Look::default();
    if let Some(table) = game.table(key)? {
        table.allow(LOOK_KEYS)?;
        look = looks.look(&table, names, false, 0)?;
    }
    for (name, clip) in usual.into_iter().flat_map(|usual| &usual.clips) {
        if look.get(name).is_none() {
            looks.note_colors(clip);
            look.clips.push((name, clip.clone()));
        }
    }
    Ok(look)
}

/// `text` in small letters, with a dash for all that a folder's name should not have.
pub fn folder_name_for(text: &str) -> String {
    let letters = text.chars().take(60).flat_map(char::to_lowercase);
    let name: String =
        letters.map(|letter| if letter.is_alphanumeric() { letter } else { '-' }).collect();
    if name.is_empty() { "-".to_owned() } else { name }
}
