//! The boxes that ask, offer or explain. Each function here makes one, and its answer is a
//! [`Decision`] for `actions` to carry out.

mod decision;
mod dialog;
mod file_forms;
mod forms;
mod game_forms;
mod help;
mod menus;
mod object_form;
mod preview;
mod questions;
mod row_or_column;
mod rows;
mod sheet_forms;

pub use decision::Decision;
pub use dialog::Dialog;
pub use file_forms::{new_level, open_file, pick_backdrop, pick_sheet, save_file};
pub use forms::{color, go_to_cell, layer_name, layer_properties, level_properties, resize};
pub use game_forms::{class_settings, game_settings, hero, new_class};
pub use help::help;
pub use menus::{levels, menu, sprites, terrains, tool_choices};
pub use object_form::object;
pub use questions::{
    confirm_leaving, export_over, findings, message, not_saved, offer_tmx, restore_edits,
    row_or_column, save_first, write_over,
};
pub use sheet_forms::{cut_sheet, mark_terrain};
