//! The built-in font: ASCII and Latin-1, eight pixels tall.

mod accents;
mod font;
mod glyphs;

pub use font::Font;
