//! The panels that are docked at the right of the modern view, at the window's resolution.
//!
//! The upper pane offers what can be put down, and the lower one shows how the level and the game are
//! made up. All that they do is a command, which the classic view reaches by its menus.

mod drawing;
mod items;
mod layout;
mod sheet_view;
mod state;

pub use state::{Dock, Request};
