//! The tools: what the left button does in the level.
//!
//! A tool is a file here that defines a `TOOL` and implements [`Tool`], and a line in the table
//! below. Its key, its menu entry and its button follow from that. `eraser.rs` is the shortest.

mod tool;

pub use tool::{Choice, Choices, Drag, Motion, Preview, Subject, Tool, ToolContext, ToolInfo};

/// Declares each file as a module, and lists its `TOOL`.
macro_rules! tool_table {
    ($($file:ident,)*) => {
        $(mod $file;)*

        /// The tools, in the order of the menu and the bar. The first is in hand at the start.
        pub const TOOLS: &[ToolInfo] = &[$($file::TOOL),*];
    };
}

tool_table! {
    brush,
    eraser,
    rectangle,
    line,
    fill,
    replace,
    select,
    attributes,
    objects,
    hand,
    terrain,
}

/// The place in [`TOOLS`] of the terrain tool.
pub const TERRAIN_TOOL: usize = 10;
const _: () = assert!(TOOLS[TERRAIN_TOOL].key as u8 == terrain::TOOL.key as u8);

/// The place in [`TOOLS`] of the first tool that works on `subject`.
pub fn first_for(subject: Subject) -> Option<usize> {
    TOOLS.iter().position(|tool| tool.subject == subject)
}
