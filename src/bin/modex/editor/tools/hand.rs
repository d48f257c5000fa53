//! The hand scrolls the view, for a mouse with no middle button.

use modex::input::Key;

use super::tool::{Drag, Motion, Subject, Tool, ToolContext, ToolInfo};
use crate::editor::document::Attempt;

pub const TOOL: ToolInfo = ToolInfo {
    name: "Hand",
    key: Key::H,
    icon: "
        ...#.#..
        .#.#.#.#
        .#.#.#.#
        .#######
        ########
        ########
        .######.
        ..####..",
    hint: "Drag to scroll",
    step_name: "",
    motion: Motion::Scroll,
    subject: Subject::Other,
    new: |_, _| Box::new(HandTool),
};

struct HandTool;

impl Tool for HandTool {
    /// The view takes this tool's drags, so it edits nothing.
    fn act(&mut self, _: &mut ToolContext<'_>, _: &Drag) -> Attempt {
        Ok(())
    }
}
