//! The characters of an XML file: how they are encoded, and which of them are allowed.

use std::borrow::Cow;

use encoding_rs::Encoding;
use quick_xml::Reader;
use quick_xml::events::Event;

use crate::formats::error::Cause;

/// The text of a file in the encoding that its byte-order mark or its declaration names, or else in
/// UTF-8.
pub(crate) fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, Cause> {
    match declared_encoding(bytes).unwrap_or(encoding_rs::UTF_8).decode(bytes) {
        (text, _, has_errors) if !has_errors => Ok(text),
        (_, encoding, _) => Err(format!("it is not {} text", encoding.name()).into()),
    }
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let end = bytes.iter().position(|&byte| byte == b'>')?;
    let mut reader = Reader::from_str(str::from_utf8(&bytes[..=end]).ok()?);
    let Event::Decl(declaration) = reader.read_event().ok()? else { return None };
    let named = Encoding::for_label(declaration.encoding()?.ok()?.as_bytes())?;
    // A declaration that can be read as ASCII is wrong if it names UTF-16.
    Some(named.output_encoding())
}

/// Replaces the characters that XML has no way at all to write, which are mostly control
/// characters. This is done on reading too, so that a file means the same before and after it is
/// saved.
pub(crate) fn replace_illegal(text: &str) -> String {
    text.replace(is_illegal, "\u{fffd}")
}

fn is_illegal(character: char) -> bool {
    match character {
        '\t' | '\n' | '\r' => false,
        '\u{fffe}' | '\u{ffff}' => true,
        _ => character < ' ',
    }
}
