//! What the pixel editor paints: the frames of a tile, or those of one of the project's sprites.

use std::rc::Rc;

use modex::geom::{Point, Size};
use modex::level::{Frame, Tile};
use modex::platform::TICKS_PER_SECOND;
use modex::raster::{Color, Image};

use crate::editor::document::sprites::SpriteDraft;
use crate::editor::document::{Attempt, Document, Ink, pixels};
use crate::project::Project;

const MOST_TICKS: u32 = 3600;

pub(super) enum Subject {
    /// The tile itself, whatever frames it has.
    StillTile(Tile),
    Tile(Tile),
    /// The draft, and the project that it was last read from.
    Sprite(Box<SpriteDraft>, Rc<Project>),
}

impl Subject {
    pub(super) fn title(&self, document: &Document, frame: usize) -> String {
        match self {
            Self::Sprite(draft, _) => draft.entry.label.clone(),
            _ => format!("Tile {}", self.tile(document, frame).number().unwrap_or(0)),
        }
    }

    /// The whole sheet that holds the frames.
    pub(super) fn picture<'a>(&'a self, document: &'a Document) -> Option<&'a Image> {
        match self {
            Self::Sprite(draft, _) => Some(&draft.picture),
            Self::StillTile(tile) | Self::Tile(tile) => {
                Some(document.level().tileset().atlas_of(*tile)?.0.image())
            }
        }
    }

    pub(super) fn size(&self, document: &Document) -> Size {
        match self {
            Self::Sprite(draft, _) => draft.place.cell,
            Self::StillTile(tile) | Self::Tile(tile) => {
                document.level().tileset().art(*tile).map(|art| art.size()).unwrap_or_default()
            }
        }
    }

    /// How many ticks each frame shows for.
    pub(super) fn timing(&self, document: &Document) -> Vec<u32> {
        match self {
            Self::StillTile(_) => vec![1],
            Self::Tile(tile) => pixels::frames_of(document, *tile).iter().map(ticks_of).collect(),
            Self::Sprite(draft, _) => vec![draft.place.ticks; draft.place.frames as usize],
        }
    }

    pub(super) fn ink_at(&self, document: &Document, frame: usize, point: Point) -> Option<Ink> {
        match self {
            Self::Sprite(draft, _) => draft.ink_at(frame as u32, point),
            _ => pixels::ink_at(document, self.tile(document, frame), point),
        }
    }

    pub(super) fn paint(
        &mut self,
        document: &mut Document,
        frame: usize,
        points: &[Point],
        ink: Ink,
    ) -> Attempt {
        if let Self::Sprite(draft, _) = self {
            draft.paint(frame as u32, points, ink);
            return Ok(());
        }
        pixels::paint(document, self.tile(document, frame), points, ink)
    }

    pub(super) fn set_palette_entry(
        &mut self,
        document: &mut Document,
        index: u8,
        color: Color,
    ) -> Attempt {
        if let Self::Sprite(draft, _) = self {
            draft.set_palette_entry(index, color);
            return Ok(());
        }
        pixels::set_palette_entry(document, self.tile(document, 0), index, color)
    }

    pub(super) fn add_frame(&self, document: &mut Document, after: usize) -> Attempt {
        match self {
            Self::Sprite(draft, _) => draft.add_frame(document, after as u32),
            Self::StillTile(tile) | Self::Tile(tile) => pixels::add_frame(document, *tile, after),
        }
    }

    pub(super) fn remove_frame(&self, document: &mut Document, frame: usize) -> Attempt {
        match self {
            Self::Sprite(draft, _) => draft.remove_frame(document, frame as u32),
            Self::StillTile(tile) | Self::Tile(tile) => {
                let mut frames = pixels::frames_of(document, *tile);
                if frames.len() == 1 {
                    return Err("A tile needs one frame".into());
                }
                frames.remove(frame.min(frames.len() - 1));
                pixels::set_frames(document, *tile, frames)
            }
        }
    }

    /// Has every frame show for so many ticks more.
    pub(super) fn lengthen(&self, document: &mut Document, by: i32) -> Attempt {
        let longer = |ticks: u32| ticks.saturating_add_signed(by).clamp(1, MOST_TICKS);
        match self {
            Self::Sprite(draft, _) => draft.set_ticks(document, longer(draft.place.ticks)),
            Self::StillTile(tile) | Self::Tile(tile) => {
                let mut frames = pixels::frames_of(document, *tile);
                if frames.len() == 1 {
                    return Err("Add a second frame first".into());
                }
                for frame in &mut frames {
                    frame.milliseconds =
                        (longer(ticks_of(frame)) * 1000).div_ceil(TICKS_PER_SECOND);
                }
                pixels::set_frames(document, *tile, frames)
            }
        }
    }

    /// The tile that holds a frame.
    fn tile(&self, document: &Document, frame: usize) -> Tile {
        match *self {
            Self::StillTile(tile) => tile,
            Self::Tile(tile) => {
                document.level().tileset().animation(tile).get(frame).map_or(tile, |own| own.tile)
            }
            Self::Sprite(..) => Tile::EMPTY,
        }
    }
}

fn ticks_of(frame: &Frame) -> u32 {
    (frame.milliseconds.saturating_mul(TICKS_PER_SECOND).saturating_add(500) / 1000).max(1)
}
