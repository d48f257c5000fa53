//! Stand-ins for a project, its hero and its classes, with the fields that the game reads.

use std::rc::Rc;

use modex::geom::{Size, World};
use modex::raster::Art;
use modex::ui::AtlasFont;

use super::audio::Audio;
use super::ending::{Ending, Interlude};
use super::look::{Look, Suit};
use crate::format::{Chunk, LevelEntry};
use crate::program_file::ProgramFile;

pub struct Project {
    pub file: Rc<ProgramFile>,
    pub(super) is_the_books: bool,
    pub title: String,
    pub logo: Option<Art>,
    pub font: AtlasFont,
    pub rescued: String,
    pub(super) rescued_label: String,
    pub levels: Vec<LevelEntry>,
    pub hub: Option<LevelEntry>,
    /// The level that starts at once, if one does.
    pub alone: Option<Chunk>,
    pub ending: Ending,
    pub interludes: Vec<Interlude>,
    pub hero: Hero,
    pub effects: Look,
    pub icons: Look,
    pub classes: ObjectClasses,
    pub audio: Audio,
    /// These were told at export, so there are none.
    pub flaws: [String; 0],
}

pub struct Hero {
    pub suits: Vec<Suit>,
}

pub struct ObjectClasses {
    pub(super) variants: Vec<ClassVariant>,
    pub(super) overhang: i32,
    pub(super) has_rescues: bool,
}

pub struct ClassVariant {
    pub look: Look,
    pub size: Size<World>,
    pub sink: i32,
}

impl Project {
    pub fn is_the_books(&self) -> bool {
        self.is_the_books
    }

    pub fn rescued_label(&self) -> String {
        self.rescued_label.clone()
    }
}

impl ObjectClasses {
    pub fn variant(&self, number: usize) -> &ClassVariant {
        &self.variants[number]
    }

    pub fn overhang(&self) -> i32 {
        self.overhang
    }

    pub fn has_rescues(&self) -> bool {
        self.has_rescues
    }
}
