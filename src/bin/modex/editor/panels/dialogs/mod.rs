//! The boxes that ask, offer or explain. Each function here makes one, and its answer is a
//! [`Decision`] for `actions` to carry out.

mod decision;
mod dialog;
mod file_forms;
mod forms;
mod help;
mod menus;
mod object_form;
mod questions;
mod row_or_column;
mod rows;

pub use decision::Decision;
pub use dialog::Dialog;
pub use file_forms::{new_level, open_file, save_file};
pub use forms::{color, go_to_cell, layer_name, resize};
pub use help::help;
pub use menus::{menu, tool_choices};
pub use object_form::object;
pub use questions::{
    export_over, message, not_saved, offer_tmx, restore_edits, row_or_column, save_first,
    write_over,
};
