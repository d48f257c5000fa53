//! Finding the block that each place of a level shows just now.

use bytemuck::{Pod, cast_slice};

use crate::format::{Block, Column, FrontMask, Patch, Quarter, Span, Switch};
use crate::geom::{Cell, Grid, Size, World};
use crate::level::Level;

pub const BLOCK: Size<World> = Size::new(16, 16);

/// The tables of a level's picture, at one moment.
pub struct Blocks<'a> {
    level: &'a Level,
    steps: &'a [u16],
    size: Size<Grid>,
    map: &'a [u16],
    switches: &'a [Switch],
    choices: &'a [u16],
    pub blocks: &'a [Block],
    pub quarters: &'a [Quarter],
    pub patches: &'a [Patch],
    pub columns: &'a [Column],
    pub front_masks: &'a [FrontMask],
}

impl<'a> Blocks<'a> {
    /// `steps` are those of the level's clocks.
    pub fn new(level: &'a Level, tables: &'a [u8], steps: &'a [u16]) -> Self {
        let picture = &level.picture;
        Self {
            level,
            steps,
            size: level.bounds().cells(BLOCK).size(),
            map: table(tables, picture.map),
            switches: table(tables, picture.switches),
            choices: table(tables, picture.choices),
            blocks: table(tables, picture.blocks),
            quarters: table(tables, picture.quarters),
            patches: table(tables, picture.patches),
            columns: table(tables, picture.columns),
            front_masks: table(tables, picture.front_masks),
        }
    }

    #[inline]
    pub fn number_at(&self, place: Cell) -> u16 {
        if place.x as u32 >= self.size.width || place.y as u32 >= self.size.height {
            return self.level.picture.outside;
        }
        let mut entry = self.map[place.y as usize * self.size.width as usize + place.x as usize];
        while let Some(number) = usize::from(entry).checked_sub(self.blocks.len()) {
            let switch = self.switches[number];
            entry = self.choices
                [usize::from(switch.first_choice + self.level.choice(switch.cause, self.steps))];
        }
        entry
    }
}

pub fn table<T: Pod>(tables: &[u8], span: Span) -> &[T] {
    cast_slice(&tables[span.start as usize..span.end as usize])
}
