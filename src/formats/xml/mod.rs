//! An XML tree that keeps all that it is given, so that saving loses nothing.

mod element;
mod parse;
mod text;
mod write;

pub(super) use element::{Element, Node};
pub(super) use parse::{element_of_tag, parse};
pub(super) use text::text_of;
pub(super) use write::to_file;
