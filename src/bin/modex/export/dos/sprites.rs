//! Packing a project's sprites into groups, as `format/sprites.rs` describes.

use std::collections::{BTreeSet, HashMap};
use std::iter;

use bytemuck::{cast, cast_slice};
use indexmap::IndexSet;
use modex::geom::Point;
use modex::raster::{Art, Color};

use super::chunks::Chunks;
use super::format::sprites::{ArtRecord, BANK_COLORS, END};
use super::format::{Chunk, ClipRecord};
use crate::project::Look;

const LONGEST_SKIP: usize = END as usize - 1;
const LONGEST_RUN: usize = u8::MAX as usize;

#[derive(Default)]
pub struct SpriteGroups {
    pub chunks: Vec<Chunk>,
    /// How many frames the looks have in all.
    pub frame_count: usize,
}

impl SpriteGroups {
    /// The number that the next group gets.
    pub fn next_number(&self) -> u16 {
        self.chunks.len() as u16
    }

    pub fn bytes_of(&self, group: u16) -> usize {
        self.chunks[usize::from(group)].length as usize
    }

    /// Adds all the frames of `look` as one group.
    pub fn add_look(&mut self, look: &Look, chunks: &mut Chunks) -> Vec<ClipRecord> {
        let frames = Vec::from_iter(
            look.clips().iter().flat_map(|(_, clip)| clip.frames().map(|(art, _)| art)),
        );
        self.frame_count += frames.len();
        let mut records = self.add(&frames, chunks).into_iter();
        let clips = look.clips().iter().map(|(name, clip)| ClipRecord {
            name: (*name).to_owned(),
            frames: Vec::from_iter(
                clip.frames().zip(&mut records).map(|((_, ticks), art)| (art, ticks)),
            ),
            is_looping: clip.is_looping(),
        });
        clips.collect()
    }

    /// Adds `pictures` as one group.
    pub fn add(&mut self, pictures: &[&Art], chunks: &mut Chunks) -> Vec<ArtRecord> {
        let mut colors = IndexSet::new();
        for art in pictures {
            colors.extend(art.colors().rows().flatten().filter_map(|&color| shown(color)));
        }
        let mut head = vec![colors.len() as u32];
        head.extend(colors.iter().map(|&color| cast::<_, u32>(color)));
        let mut bytes = cast_slice(&head).to_vec();

        let group = self.next_number();
        let mut offsets = HashMap::new();
        let mut records = Vec::new();
        for art in pictures {
            let offset = *offsets.entry(encode(art, &colors)).or_insert_with_key(|encoded| {
                bytes.extend_from_slice(encoded);
                (bytes.len() - encoded.len()) as u32
            });
            records.push(ArtRecord { group, offset, size: art.size(), is_opaque: art.is_opaque() });
        }
        bytes.resize(bytes.len().next_multiple_of(4), 0);
        self.chunks.push(chunks.add_bytes(&bytes));
        records
    }
}

/// `color`, unless it is too faint to show where nothing blends. No tint makes a colour more opaque.
fn shown(color: Color) -> Option<Color> {
    (color.alpha() >= 128).then_some(color)
}

fn encode(art: &Art, colors: &IndexSet<Color>) -> Vec<u8> {
    let pixels = art.colors();
    let end = art.size().corner();
    let number_at = |x, y| colors.get_index_of(&pixels.get(Point::new(x, y))?);
    let columns =
        Vec::from_iter((0..end.x).map(|x| Vec::from_iter((0..end.y).map(|y| number_at(x, y)))));
    let banks =
        BTreeSet::from_iter(columns.iter().flatten().flatten().map(|number| number / BANK_COLORS));
    let mut bytes = Vec::new();
    // A group with more banks than a byte can number is larger than the memory of DOS.
    for bank in banks.into_iter().take(END.into()) {
        bytes.push(bank as u8);
        for column in &columns {
            let in_bank =
                |number: &Option<usize>| number.filter(|number| number / BANK_COLORS == bank);
            encode_column(&Vec::from_iter(column.iter().map(in_bank)), &mut bytes);
        }
    }
    bytes.push(END);
    bytes
}

fn encode_column(mut column: &[Option<usize>], bytes: &mut Vec<u8>) {
    while let Some(blank) = column.iter().position(Option::is_some) {
        let skip = blank.min(LONGEST_SKIP);
        let run =
            Vec::from_iter(column[skip..].iter().take(LONGEST_RUN).map_while(|number| *number));
        bytes.push(skip as u8);
        bytes.extend(iter::once(run.len()).chain(run.iter().copied()).map(|number| number as u8));
        column = &column[skip + run.len()..];
    }
    bytes.push(END);
}
