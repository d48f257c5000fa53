//! The attribute tool makes tiles solid, ladders, hazards or breakable.

use std::fmt;

use modex::input::Key;
use modex::level::Attributes;

use super::tool::{Choice, Choices, Drag, Motion, Subject, Tool, ToolContext, ToolInfo};
use crate::editor::brush::Brush;
use crate::editor::command::{Command, DIGITS};
use crate::editor::document::{Attempt, Document, Spot, attributes};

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
    new: |_, _| Box::new(AttributeTool { in_hand: Attributes::SOLID, giving: Attributes::NONE }),
};

struct AttributeTool {
    in_hand: Attributes,
    /// What the drag that is under way gives to each tile.
    giving: Attributes,
}

impl Tool for AttributeTool {
    /// A second click on a tile takes its attributes away again.
    fn press(&mut self, context: &mut ToolContext<'_>, drag: &Drag) -> Attempt {
        let has_them = attributes::at(context.document, drag.start.cell) == Some(self.in_hand);
        self.giving = if has_them { Attributes::NONE } else { self.in_hand };
        Ok(())
    }

    fn act(&mut self, context: &mut ToolContext<'_>, drag: &Drag) -> Attempt {
        attributes::set(context.document, drag.last.cell, self.giving)
    }

    fn pick_up(&mut self, context: &mut ToolContext<'_>, spot: Spot) -> bool {
        if let Some(found) = attributes::at(context.document, spot.cell) {
            self.in_hand = found;
        }
        true
    }

    fn press_digit(&mut self, index: usize) -> Option<Command> {
        Some(Command::Choose(index))
    }

    fn choices(&self) -> Option<Choices> {
        let mut switches = Vec::new();
        for (&(name, flag), key) in Attributes::NAMED.iter().zip(DIGITS) {
            let label = name.replace('-', " at its ");
            switches.push(Choice { label, key, is_on: self.in_hand.contains(flag) });
        }
        Some(Choices::Switches { title: "A click makes a tile", switches })
    }

    fn choose(&mut self, context: &mut ToolContext<'_>, number: usize) -> Attempt {
        if let Some(&(_, flag)) = Attributes::NAMED.get(number) {
            attributes::check(context.document, flag)?;
            self.in_hand = self.in_hand.with(flag, !self.in_hand.contains(flag));
        }
        Ok(())
    }

    fn follow_format(&mut self, document: &Document) {
        if document.is_lev() {
            // A level in the 1994 format, LEV, stores only one byte of attributes for each tile.
            self.in_hand = Attributes::from_byte(self.in_hand.to_byte());
        }
    }

    fn describe(&self, _: &Brush, line: &mut dyn fmt::Write) -> fmt::Result {
        line.write_str("Sets")?;
        let mut unsaid = self.in_hand;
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
