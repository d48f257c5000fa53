//! The records of a whole game, of each of its levels, and of a demo.

use modex::geom::{Size, World};
use serde::{Deserialize, Serialize};

use super::chunk::Chunk;
use super::ground::GroundRecord;
use super::picture::PictureRecord;
use super::sprites::ArtRecord;
use crate::game::rules::Setup;
use crate::project::Occasion;

/// All that the game needs of a project.
#[derive(Serialize, Deserialize)]
pub struct GameRecord {
    pub title: String,
    pub rescued: String,
    /// The tables of Unicode's capitals would take as much memory as a level's map.
    pub rescued_label: String,
    pub is_the_books: bool,
    /// A level that starts at once, and is no part of the game. Each level's chunk is a [`LevelRecord`].
    pub alone: Option<Chunk>,
    pub levels: Vec<LevelEntry>,
    pub hub: Option<LevelEntry>,
    pub logo: Option<ArtRecord>,
    pub glyphs: Vec<Option<ArtRecord>>,
    pub ending: EndingRecord,
    pub interludes: Vec<(Occasion, EndingRecord)>,
    pub suits: Vec<SuitRecord>,
    pub effects: Vec<ClipRecord>,
    pub icons: Vec<ClipRecord>,
    pub variants: Vec<VariantRecord>,
    pub overhang: i32,
    pub has_rescues: bool,
    /// The chunk of each group of sprites, by its number.
    pub sprite_groups: Vec<Chunk>,
    /// Each of these chunks is a `Tune`.
    pub tunes: Vec<NamedChunk>,
    pub sounds: Vec<NamedChunk>,
    pub demo: Option<Chunk>,
}

#[derive(Serialize, Deserialize)]
pub struct LevelEntry {
    pub name: String,
    /// A program of one level has only the names of the others, which its gates and seals speak of.
    pub chunk: Option<Chunk>,
}

#[derive(Serialize, Deserialize)]
pub struct NamedChunk {
    pub name: String,
    pub chunk: Chunk,
}

#[derive(Serialize, Deserialize)]
pub struct EndingRecord {
    pub heading: String,
    pub text: String,
    pub picture: Option<ArtRecord>,
}

#[derive(Serialize, Deserialize)]
pub struct SuitRecord {
    pub name: String,
    pub color: u32,
    pub look: Vec<ClipRecord>,
}

/// A variant that no level has is left with no clips.
#[derive(Serialize, Deserialize)]
pub struct VariantRecord {
    pub look: Vec<ClipRecord>,
    pub size: Size<World>,
    pub sink: i32,
}

#[derive(Serialize, Deserialize)]
pub struct ClipRecord {
    pub name: String,
    /// Each picture, with the ticks that it lasts.
    pub frames: Vec<(ArtRecord, u32)>,
    pub is_looping: bool,
}

#[derive(Serialize, Deserialize)]
pub struct LevelRecord {
    pub title: String,
    pub tune: String,
    pub hidden_color: u32,
    pub setup: Setup,
    pub ground: GroundRecord,
    /// A byte for each cell, row by row. It is apart so that it can be read straight into its place.
    pub cells: Chunk,
    pub picture: PictureRecord,
}

/// Input that takes the place of the keyboard.
#[derive(Default, Serialize, Deserialize)]
pub struct Demo {
    pub script_version: u32,
    pub ticks: u32,
    pub events: Vec<KeyEvent>,
}

/// A key goes down or up. Keys are given by their places in `Key::ALL`.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct KeyEvent {
    /// The ticks that come before it.
    pub tick: u32,
    pub key: u8,
    /// A press has the key's position too.
    pub pressed_at: Option<u8>,
}
