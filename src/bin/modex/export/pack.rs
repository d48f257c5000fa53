//! A pack: the files of one game, and how to start it.
//!
//! It is a line of JSON and then the files' bytes. A pack always travels with the program that reads it,
//! so the format has no version.

use std::error::Error;
use std::path::Path;
use std::rc::Rc;

use clap::ValueEnum;
use modex::files::{LevelFile, LevelOptions, Storage};
use modex::level::Value;
use modex::platform::{Script, ScriptError};
use modex::screen::{Mode, ScreenOptions};
use serde::{Deserialize, Serialize};

use crate::game::{Place, Stage, Start};
use crate::project::{Project, ProjectFiles, bundled, opening};

const DAMAGED: &str = "the game's files are damaged";

/// How to start a packed game. Its paths are the pack's own.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Recipe {
    pub id: String,
    pub title: String,
    /// Without a manifest, the hero and the classes are the bundled game's.
    pub manifest: Option<String>,
    /// A level that starts at once, in place of the title screen.
    pub level: Option<String>,
    pub tiles: Option<String>,
    pub ldtk_level: Option<String>,
    /// Properties that options have given the level.
    pub properties: Vec<(String, String)>,
    pub mode: Option<String>,
    /// The text of a demo's input.
    pub script: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Header {
    recipe: Recipe,
    /// The path and the length of each of the game's files, and then of those that the bundled game lends.
    own: Vec<(String, usize)>,
    lent: Vec<(String, usize)>,
}

pub struct Pack {
    pub recipe: Recipe,
    pub own: Storage,
    /// A page has no bundled game but for these files.
    #[cfg(target_family = "wasm")]
    pub lent: Storage,
}

impl Pack {
    #[cfg(not(target_family = "wasm"))]
    pub fn encode(
        recipe: Recipe,
        own: &[(String, Vec<u8>)],
        lent: &[(String, Vec<u8>)],
    ) -> Result<Vec<u8>, serde_json::Error> {
        let lengths = |files: &[(String, Vec<u8>)]| {
            files.iter().map(|(path, bytes)| (path.clone(), bytes.len())).collect()
        };
        let mut pack =
            serde_json::to_vec(&Header { recipe, own: lengths(own), lent: lengths(lent) })?;
        pack.push(b'\n');
        for (_, bytes) in own.iter().chain(lent) {
            pack.extend_from_slice(bytes);
        }
        Ok(pack)
    }

    pub fn decode(bytes: &'static [u8]) -> Result<Self, Box<dyn Error>> {
        let end = memchr::memchr(b'\n', bytes).ok_or(DAMAGED)?;
        let header: Header = serde_json::from_slice(&bytes[..end]).map_err(|_| DAMAGED)?;
        let mut rest = &bytes[end + 1..];
        let mut take = |list: &[(String, usize)]| {
            let files =
                list.iter().map(|(path, length)| Some((path.as_str(), rest.split_off(..*length)?)));
            files.collect::<Option<Vec<_>>>().map(|files| Storage::embedded(&files)).ok_or(DAMAGED)
        };
        Ok(Self {
            recipe: header.recipe,
            own: take(&header.own)?,
            #[cfg(target_family = "wasm")]
            lent: take(&header.lent)?,
        })
    }

    pub fn project(&self) -> Result<Project, Box<dyn Error>> {
        let project = match &self.recipe.manifest {
            Some(path) => opening::read(ProjectFiles::new(self.own.clone(), Path::new(path)))?,
            None => Project::clone(&bundled::project()),
        };
        Ok(Project {
            id: self.recipe.id.clone(),
            title: self.recipe.title.clone(),
            is_exported: true,
            ..project
        })
    }

    /// The level that starts at once, if one does.
    pub fn level(&self) -> Result<Option<LevelFile>, Box<dyn Error>> {
        let Some(path) = &self.recipe.level else { return Ok(None) };
        let mut options = LevelOptions::default();
        options.tiles = self.recipe.tiles.as_ref().map(Into::into);
        options.level.clone_from(&self.recipe.ldtk_level);
        let mut file = LevelFile::open_with(&self.own, path, &options)?;
        for (name, text) in &self.recipe.properties {
            file.level_mut().settings.properties.set(name, Value::Text(text.clone()));
        }
        Ok(Some(file))
    }

    pub fn start(&self) -> Result<Start, Box<dyn Error>> {
        let project = Rc::new(self.project()?);
        Ok(match self.level()? {
            Some(file) => Start {
                project,
                stage: Stage::of_file(file, Place::Alone),
                shows_title: false,
                reloads: false,
            },
            None => Start { reloads: false, ..Start::title(project)? },
        })
    }

    /// The input that is built in, if there is any.
    pub fn demo(&self) -> Result<Option<Script>, ScriptError> {
        self.recipe.script.as_deref().map(str::parse).transpose()
    }

    /// `options`, in the game's own mode unless they choose one.
    pub fn screen(&self, options: ScreenOptions) -> ScreenOptions {
        let mode = self.recipe.mode.as_ref().and_then(|name| Mode::from_str(name, true).ok());
        mode.map_or(options, |mode| options.or_mode(mode))
    }
}
