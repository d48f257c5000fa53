//! An XML tree that keeps all that it is given, so that saving loses nothing.

mod element;
mod parse;
mod text;
mod write;

pub(super) use element::{Element, JsonKeys, JsonSource, Node};
pub(super) use parse::{MAX_DEPTH, element_of_tag, parse};
pub(super) use text::{replace_illegal, text_of};
pub(super) use write::to_file;
