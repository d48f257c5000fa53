//! The attribute tool makes tiles solid, one-way, slopes, ladders, hazards or breakable.

use std::fmt;

use modex::input::Key;
use modex::level::{Attributes, Layer, Slope, Tile};

use super::tool::{Choice, Choices, Drag, Motion, Subject, Tool, ToolContext, ToolInfo};
use crate::editor::brush::Brush;
use crate::editor::command::{Command, DIGITS};
use crate::editor::document::attributes::{Collision, Reach};
use crate::editor::document::{Attempt, Document, Spot, attributes, cells};
use crate::editor::edition::{Edition, Novelty};

pub const TOOL: ToolInfo = ToolInfo {
    name: "Attributes",
    key: Key::A,
    icon: "
        ########
        ########
        ........
        #..##..#
        #......#
        #..##..#
        #......#
        #..##..#",
    hint: "Space changes it",
    step_name: "the attributes",
    motion: Motion::Trail,
    subject: Subject::Attributes,
    new: |_, edition| Box::new(AttributeTool::new(edition)),
};

const fn slope(slope: Slope) -> Collision {
    Collision { attributes: Attributes::NONE, slope: Some(slope) }
}

const PRESETS: [(&str, Collision); 13] = [
    ("Solid", Collision::of(Attributes::SOLID)),
    ("One-way", Collision::of(Attributes::SOLID_TOP)),
    ("Ladder", Collision::of(Attributes::LADDER)),
    ("Hazard", Collision::of(Attributes::HAZARD)),
    ("Slope up", slope(Slope::Rising)),
    ("Slope down", slope(Slope::Falling)),
    ("Ladder's top", Collision::of(Attributes::LADDER.with(Attributes::SOLID_TOP, true))),
    ("Breakable", Collision::of(Attributes::SOLID.with(Attributes::BREAKABLE, true))),
    ("Nothing", Collision::of(Attributes::NONE)),
    ("Gentle up, low half", slope(Slope::RisingLow)),
    ("Gentle up, high half", slope(Slope::RisingHigh)),
    ("Gentle down, high half", slope(Slope::FallingHigh)),
    ("Gentle down, low half", slope(Slope::FallingLow)),
];

struct AttributeTool {
    in_hand: Collision,
    /// What the drag that is under way gives to each tile.
    giving: Collision,
    has_presets: bool,
    /// Whether each flag is offered by itself, in place of the presets.
    offers_flags: bool,
}

impl AttributeTool {
    fn new(edition: Edition) -> Self {
        let has_presets = edition.has(Novelty::CollisionPresets);
        Self {
            in_hand: PRESETS[0].1,
            giving: Collision::default(),
            has_presets,
            offers_flags: !has_presets,
        }
    }

    fn reach(&self) -> Reach {
        if self.has_presets { Reach::EditedLayer } else { Reach::AnyLayer }
    }

    /// A second click on a tile takes its attributes away again.
    fn start_giving(&mut self, old: Option<Collision>) {
        self.giving = if old == Some(self.in_hand) { Collision::default() } else { self.in_hand };
    }

    fn tell_of(&self, tile: Tile, context: &mut ToolContext<'_>) {
        let grids = context.document.level().layers().iter().filter_map(Layer::tiles);
        let cells: usize = grids.map(|grid| grid.count(tile)).sum();
        let what = preset_name(self.giving).unwrap_or("changed").to_lowercase();
        let number = tile.number().unwrap_or(0);
        *context.notice =
            self.has_presets.then(|| format!("Tile {number} everywhere ({cells} here): {what}"));
    }
}

impl Tool for AttributeTool {
    fn press(&mut self, context: &mut ToolContext<'_>, drag: &Drag) -> Attempt {
        let old = attributes::at(context.document, drag.start.cell, self.reach());
        self.start_giving(old);
        if let Some(index) = cells::layer_seen_at(context.document, drag.start.cell)
            .filter(|_| old.is_none() && self.has_presets)
        {
            *context.notice =
                Some(format!("That is on layer {}; comma and period go there", index + 1));
        }
        Ok(())
    }

    fn act(&mut self, context: &mut ToolContext<'_>, drag: &Drag) -> Attempt {
        if let Some(tile) =
            attributes::set(context.document, drag.last.cell, self.reach(), self.giving)?
        {
            self.tell_of(tile, context);
        }
        Ok(())
    }

    fn act_on_tile(&mut self, context: &mut ToolContext<'_>, tile: Tile) -> Attempt<bool> {
        self.start_giving(Some(attributes::of_tile(context.document.level().tileset(), tile)));
        attributes::set_for_tile(context.document, tile, self.giving)?;
        self.tell_of(tile, context);
        Ok(true)
    }

    fn pick_up(&mut self, context: &mut ToolContext<'_>, spot: Spot) -> bool {
        if let Some(found) = attributes::at(context.document, spot.cell, self.reach()) {
            self.in_hand = found;
        }
        true
    }

    fn press_digit(&mut self, index: usize) -> Option<Command> {
        Some(Command::Choose(index))
    }

    fn choices(&self) -> Option<Choices> {
        let choice = |number: usize, label: String, is_on| Choice {
            label,
            key: DIGITS.get(number).copied(),
            is_on,
        };
        if !self.offers_flags {
            let presets = PRESETS
                .iter()
                .enumerate()
                .map(|(number, &(name, own))| choice(number, name.to_owned(), own == self.in_hand));
            return Some(Choices::OneOf(
                presets
                    .chain([choice(PRESETS.len(), "Each side by itself...".to_owned(), false)])
                    .collect(),
            ));
        }
        let mut switches = Vec::new();
        for (number, &(name, flag)) in Attributes::NAMED.iter().enumerate() {
            switches.push(choice(
                number,
                name.replace('-', " at its "),
                self.in_hand.attributes.contains(flag),
            ));
        }
        switches.extend(
            self.has_presets
                .then(|| choice(Attributes::NAMED.len(), "Presets...".to_owned(), false)),
        );
        Some(Choices::Switches { title: "A click makes a tile", switches })
    }

    fn choose(&mut self, context: &mut ToolContext<'_>, number: usize) -> Attempt {
        let old = self.in_hand.attributes;
        let chosen = if self.offers_flags {
            Attributes::NAMED
                .get(number)
                .map(|&(_, flag)| Collision::of(old.with(flag, !old.contains(flag))))
        } else {
            PRESETS.get(number).map(|&(_, preset)| preset)
        };
        match chosen {
            Some(chosen) => {
                attributes::check(context.document, chosen)?;
                self.in_hand = chosen;
            }
            None => self.offers_flags = !self.offers_flags || !self.has_presets,
        }
        Ok(())
    }

    fn follow_format(&mut self, document: &Document) {
        if document.is_lev() {
            // A level in the 1994 format, LEV, stores only one byte of attributes for each tile.
            self.in_hand = Collision::of(Attributes::from_byte(self.in_hand.attributes.to_byte()));
        }
    }

    fn describe(&self, _: &Brush, line: &mut dyn fmt::Write) -> fmt::Result {
        if let Some(name) = preset_name(self.in_hand).filter(|_| self.has_presets) {
            return write!(line, "{name}. ");
        }
        line.write_str("Sets")?;
        let mut unsaid = self.in_hand.attributes;
        if unsaid == Attributes::NONE {
            line.write_str(" nothing")?;
        } else if unsaid.contains(Attributes::SOLID) {
            line.write_str(" solid")?;
            unsaid = unsaid.with(Attributes::SOLID, false);
        }
        for &(name, flag) in Attributes::NAMED.iter() {
            if unsaid.contains(flag) {
                write!(line, " {}", name.trim_start_matches("solid-"))?;
            }
        }
        line.write_str(". ")
    }
}

fn preset_name(collision: Collision) -> Option<&'static str> {
    PRESETS.iter().find(|(_, own)| *own == collision).map(|&(name, _)| name)
}
