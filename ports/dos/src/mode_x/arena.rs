//! The one piece of memory that holds a level's picture and sprites. Keeping them off the heap keeps
//! its gaps small.

use std::ops::Range;
use std::rc::Rc;

use bytemuck::{cast_slice, cast_slice_mut};

use crate::format::{Chunk, PictureRecord};
use crate::program_file::ProgramFile;

pub struct Arena {
    file: Rc<ProgramFile>,
    /// The picture's tables and then groups of sprites. These are words so that the tables are aligned.
    memory: Vec<u32>,
    pub group_chunks: Vec<Chunk>,
    /// The bytes of each group that has been read.
    groups: Vec<Option<Range<usize>>>,
    /// Where the tables end, and where the groups end.
    tables_end: usize,
    end: usize,
}

impl Arena {
    pub fn new(file: Rc<ProgramFile>) -> Self {
        let memory = vec![0; file.footer.arena_bytes as usize / size_of::<u32>()];
        Self { file, memory, group_chunks: Vec::new(), groups: Vec::new(), tables_end: 0, end: 0 }
    }

    /// Reads all that a level needs, in place of the last one's.
    pub fn load(&mut self, picture: &PictureRecord) {
        self.groups.clear();
        self.groups.resize(self.group_chunks.len(), None);
        self.end = 0;
        self.tables_end = self.read(picture.tables).end;
        for &group in &picture.sprite_groups {
            self.group(group);
        }
    }

    /// It starts with the picture's tables.
    pub fn bytes(&self) -> &[u8] {
        cast_slice(&self.memory)
    }

    /// A group of sprites. One that is not the level's own, such as a suit, is read when it is first drawn.
    /// If there is no room for it, all the others are forgotten.
    pub fn group(&mut self, number: u16) -> &[u8] {
        let number = usize::from(number);
        let place = self.groups[number].clone().unwrap_or_else(|| {
            let chunk = self.group_chunks[number];
            if self.end + chunk.length as usize > self.bytes().len() {
                self.groups.fill(None);
                self.end = self.tables_end;
            }
            let place = self.read(chunk);
            self.groups[number].insert(place).clone()
        });
        &self.bytes()[place]
    }

    fn read(&mut self, chunk: Chunk) -> Range<usize> {
        let place = self.end..self.end + chunk.length as usize;
        self.file.read_into(chunk, &mut cast_slice_mut(&mut self.memory)[place.clone()]);
        self.end = place.end;
        place
    }
}
