//! Stand-ins for a project's tunes and effects. Each is a chunk of the program's file.

use std::rc::Rc;

use modex::audio::Sound;
use modex::files::FileError;

use crate::format::Chunk;
use crate::program_file::ProgramFile;

#[derive(Clone)]
pub struct SoundFile {
    pub name: String,
    pub(super) chunk: Chunk,
    pub(super) file: Rc<ProgramFile>,
}

pub struct Audio {
    pub(super) tunes: Vec<SoundFile>,
    pub effects: Vec<SoundFile>,
}

impl SoundFile {
    pub fn read(&self) -> Result<Sound, FileError> {
        Ok(Sound(Rc::new(self.file.read(self.chunk))))
    }

    pub fn is_same_file(&self, other: &Self) -> bool {
        self.chunk == other.chunk
    }
}

impl Audio {
    pub fn tune(&self, name: &str) -> Option<&SoundFile> {
        self.tunes.iter().find(|tune| tune.name.eq_ignore_ascii_case(name))
    }
}
