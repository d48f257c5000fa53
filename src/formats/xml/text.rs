//! The characters of an XML file: how they are encoded, and which of them are allowed.

use std::borrow::Cow;

use crate::formats::error::Cause;

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark.
pub(crate) fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, Cause> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, has_errors) if !has_errors => Ok(text),
        _ => Err("it is not UTF-8 text".into()),
    }
}

/// Replaces the characters that XML has no way at all to write, which are mostly control
/// characters. This is done on reading too, so that a file means the same before and after it is
/// saved.
pub(super) fn replace_illegal(text: &str) -> String {
    text.replace(is_illegal, "\u{fffd}")
}

fn is_illegal(character: char) -> bool {
    match character {
        '\t' | '\n' | '\r' => false,
        '\u{fffe}' | '\u{ffff}' => true,
        _ => character < ' ',
    }
}
