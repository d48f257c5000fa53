//! The two ways in which Tiled spells its files, and the way from either to one tree and back.

use super::json;
use crate::formats::error::Cause;
use crate::formats::xml::{self, Element};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    Xml,
    Json,
}

impl Spelling {
    /// The spelling that the tree of a whole `file` was read from.
    pub(super) fn of_tree(file: &Element) -> Self {
        if file.elements().any(|root| root.json_keys.is_some()) { Self::Json } else { Self::Xml }
    }

    /// The bytes of the tree of a whole `file`.
    pub(super) fn to_bytes(self, file: &Element) -> Result<Vec<u8>, Cause> {
        match self {
            Self::Xml => Ok(xml::to_file(file)),
            Self::Json => json::to_file(file),
        }
    }
}

/// Parses a file in either spelling. JSON need not say what it holds, so `root` names that.
pub(super) fn parse(text: &str, root: &str) -> Result<Element, Cause> {
    let start = text.trim_start();
    if start.is_empty() {
        Err("it is empty".into())
    } else if start.starts_with(['{', '[']) {
        json::parse(text, root)
    } else if start.contains('<') && !start.starts_with('/') {
        xml::parse(text)
    } else {
        Err("it is neither XML nor JSON, which starts with `{` and has no comments".into())
    }
}

/// Like [`parse`], from the file's bytes.
pub(super) fn parse_file(bytes: &[u8], root: &str) -> Result<Element, Cause> {
    parse(&xml::text_of(bytes)?, root)
}
