//! The game's menus: what each page lists, and which pages are open.

mod page;
mod setting;
mod stack;

pub(super) use page::{Choice, Page, PageContext};
pub(super) use stack::{Menu, Menus};
