//! Putting a whole DOS program together.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::{Path, PathBuf};

use bytemuck::{bytes_of, cast};
use modex::files::FileError;
use modex::level::book;
use modex::platform::Script;
use modex::raster::Art;

use super::chunks::Chunks;
use super::demo::demo_of;
use super::format::sprites::ArtRecord;
use super::format::{
    Chunk, EndingRecord, Footer, GameRecord, KeyEvent, LevelEntry, LevelRecord, NamedChunk,
    SuitRecord, VariantRecord,
};
use super::ground::ground_of;
use super::memory::{
    COMMON_FREE_BYTES, GameMemory, Kilobytes, LevelMemory, MOST_BYTES, Part, TooLarge,
};
use super::picture::Flattening;
use super::sprites::SpriteGroups;
use super::tunes::tune_of;
use crate::game::rules::Setup;
use crate::game::{Place, Stage};
use crate::project::{Ending, FONT_CHARACTERS, Project, SoundFile, USUAL_TUNES};

/// `assets/runtime/remake.sh` builds this from `ports/dos`.
const RUNTIME: &[u8] = include_bytes!("../../../../../assets/runtime/dos.exe");

/// The room for files on a floppy that DOS has formatted.
const FLOPPY_BYTES: usize = 1_457_664;

/// What is exported.
pub struct Source<'a> {
    pub project: &'a Project,
    /// A level that starts at once, in place of the project's own.
    pub alone: Option<Stage>,
    pub demo: Option<Script>,
}

pub struct DosProgram {
    pub bytes: Vec<u8>,
    /// The free memory that it needs.
    needed_bytes: usize,
    /// A line on each thing that DOS will not have.
    left_out: Vec<String>,
}

pub enum DosError {
    /// Each of these names a level, with the figure, the limit and what to cut.
    TooLarge(Vec<FileError>),
    Other(Box<dyn Error>),
}

impl<E: Into<Box<dyn Error>>> From<E> for DosError {
    fn from(error: E) -> Self {
        Self::Other(error.into())
    }
}

/// The bytes of the arena that sprites take, besides a level's own.
#[derive(Default)]
struct SpriteRoom {
    /// Only the two suits that the players wear are loaded.
    suits: usize,
    logo: usize,
    /// This is all that an ending shows, in place of a level's sprites.
    ending: usize,
}

struct Building<'a> {
    project: &'a Project,
    chunks: Chunks,
    sprites: SpriteGroups,
    /// The groups of sprites that every level needs.
    common_groups: Vec<u16>,
    room: SpriteRoom,
    variants: Vec<VariantRecord>,
    /// The names of the tunes that may be asked for.
    tunes: BTreeSet<String>,
    levels: Vec<(PathBuf, Result<LevelMemory, TooLarge>)>,
    left_out: Vec<String>,
}

impl DosProgram {
    pub fn build(source: Source<'_>) -> Result<Self, DosError> {
        let mut building = Building {
            project: source.project,
            chunks: Chunks(Vec::new()),
            sprites: SpriteGroups::default(),
            common_groups: Vec::new(),
            room: SpriteRoom::default(),
            variants: Vec::new(),
            tunes: BTreeSet::new(),
            levels: Vec::new(),
            left_out: Vec::new(),
        };
        let mut game = building.game_without_levels(source.alone.is_some());
        building.room = building.room_for_sprites(&game);
        match &source.alone {
            Some(stage) => game.alone = building.add_level(stage),
            None => building.add_all_levels(&mut game)?,
        }
        let mut memory = GameMemory::default();
        building.add_sound(&mut game, &mut memory)?;
        if let Some(script) = &source.demo {
            let demo = demo_of(script, &mut building.left_out)?;
            let chunk = building.chunks.add(&demo);
            memory.demo = chunk.length as usize + demo.events.len() * size_of::<KeyEvent>();
            game.demo = Some(chunk);
        }
        building.finish(game, memory)
    }

    pub fn summary(&self) -> String {
        let size = Kilobytes(self.bytes.len());
        format!(
            "It takes {size} on a disk, and needs {} of free memory",
            Kilobytes(self.needed_bytes)
        )
    }

    /// What its maker should know before handing it to anyone.
    pub fn notices(&self) -> Vec<String> {
        let mut notices = self.left_out.clone();
        if self.needed_bytes > COMMON_FREE_BYTES {
            notices
                .push(format!("many DOS machines have only {} free", Kilobytes(COMMON_FREE_BYTES)));
        }
        if self.bytes.len() > FLOPPY_BYTES {
            notices.push(format!("a 1.44 MB floppy holds only {}", Kilobytes(FLOPPY_BYTES)));
        }
        notices
    }
}

impl Building<'_> {
    fn game_without_levels(&mut self, is_one_level: bool) -> GameRecord {
        let project = self.project;
        let cells = 0..=FONT_CHARACTERS.chars().count() as u32;
        let glyphs = Vec::from_iter(cells.map(|cell| project.font.atlas().get(cell)));
        let drawn = Vec::from_iter(glyphs.iter().flatten().copied());
        let mut drawn = self.sprites.add(&drawn, &mut self.chunks).into_iter();
        let effects = self.sprites.add_look(&project.effects, &mut self.chunks);
        let icons = self.sprites.add_look(&project.icons, &mut self.chunks);
        self.common_groups.extend(0..self.sprites.next_number());

        let mut suits = Vec::new();
        for suit in &project.hero.suits {
            let look = self.sprites.add_look(&suit.look, &mut self.chunks);
            suits.push(SuitRecord { name: suit.name.clone(), color: cast(suit.color), look });
        }
        for variant in project.classes.variants() {
            self.variants.push(VariantRecord {
                look: Vec::new(),
                size: variant.size,
                sink: variant.sink,
            });
        }
        // One level by itself has no title screen and no ending.
        let mut add_picture = |picture: Option<&Art>| {
            self.sprites.add(&[picture.filter(|_| !is_one_level)?], &mut self.chunks).pop()
        };
        let logo = add_picture(project.logo.as_ref());
        let mut record_of = |ending: &Ending| EndingRecord {
            heading: ending.heading.clone(),
            text: ending.text.clone(),
            picture: add_picture(ending.picture.as_ref()),
        };
        let entry_of = |name: &str| LevelEntry { name: name.to_owned(), chunk: None };
        GameRecord {
            title: project.title.clone(),
            rescued: project.rescued.clone(),
            rescued_label: project.rescued_label(),
            is_the_books: project.is_the_books(),
            alone: None,
            levels: Vec::from_iter(project.levels.iter().map(|level| entry_of(&level.name))),
            hub: project.hub.as_ref().map(|hub| entry_of(&hub.name)),
            logo,
            glyphs: Vec::from_iter(glyphs.iter().map(|glyph| glyph.and_then(|_| drawn.next()))),
            ending: record_of(&project.ending),
            interludes: Vec::from_iter(
                project.interludes.iter().map(|own| (own.occasion, record_of(&own.screen))),
            ),
            suits,
            effects,
            icons,
            variants: Vec::new(),
            overhang: project.classes.overhang(),
            has_rescues: project.classes.has_rescues(),
            sprite_groups: Vec::new(),
            tunes: Vec::new(),
            sounds: Vec::new(),
            demo: None,
        }
    }

    fn room_for_sprites(&self, game: &GameRecord) -> SpriteRoom {
        let bytes_of = |art: ArtRecord| self.sprites.bytes_of(art.group);
        let suit =
            game.suits.iter().map(|suit| bytes_of(suit.look[0].frames[0].0)).max().unwrap_or(0);
        let endings = game.interludes.iter().map(|(_, ending)| ending).chain([&game.ending]);
        // An ending with no picture shows the first suit.
        let picture =
            endings.map(|ending| ending.picture.map_or(suit, bytes_of)).max().unwrap_or(0);
        let common: usize =
            self.common_groups.iter().map(|&group| self.sprites.bytes_of(group)).sum();
        SpriteRoom {
            suits: suit * game.suits.len().min(2),
            logo: game.logo.map_or(0, bytes_of),
            ending: common + picture,
        }
    }

    fn add_all_levels(&mut self, game: &mut GameRecord) -> Result<(), FileError> {
        self.tunes.extend(USUAL_TUNES.map(str::to_owned));
        if let Some(hub) = &mut game.hub {
            hub.chunk = self.add_level(&Stage::open(self.project, Place::Hub)?);
        }
        for (number, level) in game.levels.iter_mut().enumerate() {
            level.chunk = self.add_level(&Stage::open(self.project, Place::Level(number))?);
        }
        Ok(())
    }

    /// Returns nothing for a level that is far too large, which `finish` then refuses.
    fn add_level(&mut self, stage: &Stage) -> Option<Chunk> {
        let mut memory = LevelMemory::default();
        let written = self.write_level(stage, &mut memory);
        let chunk = written.as_ref().ok().copied();
        let path = stage.files.first().cloned().unwrap_or_default();
        self.levels.push((path, written.map(|_| memory)));
        chunk
    }

    fn write_level(&mut self, stage: &Stage, memory: &mut LevelMemory) -> Result<Chunk, TooLarge> {
        memory.map = stage.level.bounds().cells(book::TILE).size().area() * size_of::<u16>();
        memory.cells = stage.level.size().area();
        if memory.map + memory.cells > MOST_BYTES {
            return Err(TooLarge::PartAlone { part: Part::Map, bytes: memory.map + memory.cells });
        }
        let (loaded, scenery) = stage.load(self.project, &mut Vec::new());
        let groups = self.groups_of(&loaded.setup);
        let own: usize = groups.iter().map(|&group| self.sprites.bytes_of(group)).sum();
        let is_behind_title =
            stage.place == if self.project.hub.is_some() { Place::Hub } else { Place::Level(0) };
        memory.sprites = (own + self.room.suits + if is_behind_title { self.room.logo } else { 0 })
            .max(self.room.ending);
        let flattening = Flattening::new(stage, &scenery, &*loaded.ground, &self.project.colors);
        let picture = flattening.finish(&mut self.chunks, groups)?;
        memory.picture = picture.tables.length as usize - memory.map;

        self.tunes.insert(scenery.tune.clone());
        if loaded.world().has_boss() {
            self.tunes.insert("boss".to_owned());
        }
        let (ground, cells) = ground_of(&*loaded.ground, stage.level.size());
        let record = LevelRecord {
            title: scenery.title,
            tune: scenery.tune,
            hidden_color: cast(scenery.hidden_color),
            ground,
            cells: self.chunks.add_bytes(&cells),
            setup: loaded.setup,
            picture,
        };
        let chunk = self.chunks.add(&record);
        memory.count_objects(chunk, &record.ground, record.setup.things().len());
        Ok(chunk)
    }

    /// The groups of sprites that a level needs. A class's sprites are added when a level first has it.
    fn groups_of(&mut self, setup: &Setup) -> Vec<u16> {
        let mut groups = self.common_groups.clone();
        for number in
            BTreeSet::from_iter(setup.things().iter().map(|thing| usize::from(thing.tuning.look)))
        {
            let look = &self.project.classes.variant(number).look;
            let clips = &mut self.variants[number].look;
            if clips.is_empty() && !look.is_empty() {
                *clips = self.sprites.add_look(look, &mut self.chunks);
            }
            groups.extend(clips.first().map(|clip| clip.frames[0].0.group));
        }
        groups
    }

    fn add_sound(
        &mut self,
        game: &mut GameRecord,
        memory: &mut GameMemory,
    ) -> Result<(), FileError> {
        let audio = &self.project.audio;
        let mut added = Vec::new();
        for name in self.tunes.clone() {
            if let Some(file) = audio.tune(&name) {
                game.tunes.extend(self.add_score(file, &mut added)?);
            }
        }
        for file in &audio.effects {
            game.sounds.extend(self.add_score(file, &mut added)?);
        }
        // A score's numbers take up to twice the room once they are read.
        let length = |score: &NamedChunk| score.chunk.length as usize;
        let longest_tune = game.tunes.iter().map(length).max().unwrap_or(0);
        memory.sound = 2 * longest_tune + 2 * game.sounds.iter().map(length).sum::<usize>();
        Ok(())
    }

    /// `added` lists the files so far, so that each is stored or left out once.
    fn add_score(
        &mut self,
        file: &SoundFile,
        added: &mut Vec<(SoundFile, Option<Chunk>)>,
    ) -> Result<Option<NamedChunk>, FileError> {
        let chunk = match added.iter().find(|(other, _)| other.is_same_file(file)) {
            Some(&(_, chunk)) => chunk,
            None => {
                let chunk = file.read()?.score().map(|score| self.chunks.add(&tune_of(score)));
                if chunk.is_none() {
                    self.left_out.push(left_out_sound(&file.path));
                }
                added.push((file.clone(), chunk));
                chunk
            }
        };
        Ok(chunk.map(|chunk| NamedChunk { name: file.name.clone(), chunk }))
    }

    fn finish(
        mut self,
        mut game: GameRecord,
        mut memory: GameMemory,
    ) -> Result<DosProgram, DosError> {
        // The hub comes first, and every way between two levels leads through it.
        let mut sizes = self.levels.iter().filter_map(|(_, level)| level.as_ref().ok());
        memory.level_left = match &game.hub {
            _ if game.alone.is_some() => None,
            Some(_) => sizes.next().map(LevelMemory::on_heap),
            None => sizes.map(LevelMemory::on_heap).max(),
        }
        .unwrap_or(0);
        game.variants = self.variants;
        game.sprite_groups = self.sprites.chunks;
        let game = self.chunks.add(&game);
        memory.project = GameMemory::of_project(game, self.sprites.frame_count);

        let mut largest = LevelMemory::default();
        let mut refusals = Vec::new();
        for (path, level) in self.levels {
            match level.and_then(|level| memory.needed(RUNTIME, level).map(|_| level)) {
                Ok(level) => largest = largest.or_larger(level),
                Err(cause) => refusals.push(FileError::new(&path, cause)),
            }
        }
        if !refusals.is_empty() {
            return Err(DosError::TooLarge(refusals));
        }
        // One level may have the largest picture, and another the most objects.
        let needed_bytes = memory.needed(RUNTIME, largest).map_err(|cause| {
            DosError::TooLarge(vec![FileError::new(&self.project.files.manifest, cause)])
        })?;
        let arena_bytes = largest.in_arena() as u32;
        let footer =
            Footer { game, needed_bytes: needed_bytes as u32, arena_bytes, mark: Footer::MARK };
        let bytes = [RUNTIME, &self.chunks.0, bytes_of(&footer)].concat();
        Ok(DosProgram { bytes, needed_bytes, left_out: self.left_out })
    }
}

fn left_out_sound(path: &Path) -> String {
    format!("{} is silent on DOS, since an AdLib plays only scores", path.display())
}
