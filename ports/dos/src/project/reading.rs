//! Making a project from the exporter's record.

use std::rc::Rc;

use modex::raster::{Art, Atlas};
use modex::scene::Clip;

use super::audio::{Audio, SoundFile};
use super::ending::{Ending, Interlude};
use super::game_project::{ClassVariant, Hero, ObjectClasses, Project};
use super::heading_font::{FONT_LAYOUT, heading_font};
use super::look::{Look, Suit};
use crate::format::sizes::FRAME_BYTES;
use crate::format::{ClipRecord, EndingRecord, GameRecord, NamedChunk, SuitRecord, VariantRecord};
use crate::program_file::ProgramFile;

const _: () = assert!(size_of::<(Art, u64)>() <= FRAME_BYTES);

impl Project {
    pub fn new(game: GameRecord, file: Rc<ProgramFile>) -> Self {
        let sounds = |list: Vec<NamedChunk>| {
            let files = list.into_iter().map(|NamedChunk { name, chunk }| SoundFile {
                name,
                chunk,
                file: file.clone(),
            });
            files.collect()
        };
        let interludes = game.interludes.into_iter();
        Self {
            is_the_books: game.is_the_books,
            title: game.title,
            logo: game.logo,
            font: heading_font(Atlas { cells: game.glyphs.into(), layout: FONT_LAYOUT }),
            rescued: game.rescued,
            rescued_label: game.rescued_label,
            levels: game.levels,
            hub: game.hub,
            alone: game.alone,
            ending: ending_of(game.ending),
            interludes: interludes
                .map(|(occasion, screen)| Interlude { occasion, screen: ending_of(screen) })
                .collect(),
            hero: Hero { suits: game.suits.into_iter().map(suit_of).collect() },
            effects: look_of(game.effects),
            icons: look_of(game.icons),
            classes: ObjectClasses {
                variants: game.variants.into_iter().map(variant_of).collect(),
                overhang: game.overhang,
                has_rescues: game.has_rescues,
            },
            audio: Audio { tunes: sounds(game.tunes), effects: sounds(game.sounds) },
            flaws: [],
            file,
        }
    }
}

fn ending_of(EndingRecord { heading, text, picture }: EndingRecord) -> Ending {
    Ending { heading, text, picture }
}

fn suit_of(suit: SuitRecord) -> Suit {
    Suit { name: suit.name, color: bytemuck::cast(suit.color), look: look_of(suit.look) }
}

fn variant_of(variant: VariantRecord) -> ClassVariant {
    ClassVariant { look: look_of(variant.look), size: variant.size, sink: variant.sink }
}

fn look_of(records: Vec<ClipRecord>) -> Look {
    let mut clips = Vec::with_capacity(records.len());
    for record in records {
        let clip = Clip::new(record.frames).expect("it was a clip when it was exported");
        clips.push((&*record.name.leak(), if record.is_looping { clip } else { clip.once() }));
    }
    Look { clips }
}
