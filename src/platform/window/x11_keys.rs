//! What an X11 key event means: the key's label, its position and what it types.
//!
//! The numbers of symbols are those of `keysymdef.h`.

use std::ops::RangeInclusive;
use xkeysym::Keysym;

use x11rb::protocol::xproto::KeyButMask;

use crate::input::Key;

/// The first key code of each row of the keyboard, and what a US layout types from there on.
const ROWS: [(u8, &str); 4] =
    [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;"), (52, "zxcvbnm,./")];

/// A key's symbols come in pairs, plain and shifted. These are where the pairs start.
const FIRST_LAYOUT: usize = 0;
const SECOND_LAYOUT: usize = 2;
const WITH_ALT_GR: usize = 4;

/// The layout in use is in two bits of the modifiers, from this one up.
const LAYOUT_SHIFT: u16 = 13;
const NUM_LOCK: KeyButMask = KeyButMask::MOD2;
const ALT_GR: KeyButMask = KeyButMask::MOD5;

const NO_SYMBOL: u32 = 0;
/// The point, the comma, the minus, the slash and the digits of the keypad.
const KEYPAD_NUMERALS: RangeInclusive<u32> = 0xffac..=0xffb9;

/// Each dead key, the mark that it puts on the next letter, and what it types before a space.
const DEAD_KEYS: [(Keysym, char, char); 13] = [
    (Keysym::dead_grave, '\u{300}', '`'),
    (Keysym::dead_acute, '\u{301}', '\''),
    (Keysym::dead_circumflex, '\u{302}', '^'),
    (Keysym::dead_tilde, '\u{303}', '~'),
    (Keysym::dead_macron, '\u{304}', '¯'),
    (Keysym::dead_breve, '\u{306}', '˘'),
    (Keysym::dead_abovedot, '\u{307}', '˙'),
    (Keysym::dead_diaeresis, '\u{308}', '"'),
    (Keysym::dead_abovering, '\u{30a}', '°'),
    (Keysym::dead_doubleacute, '\u{30b}', '˝'),
    (Keysym::dead_caron, '\u{30c}', 'ˇ'),
    (Keysym::dead_cedilla, '\u{327}', '¸'),
    (Keysym::dead_ogonek, '\u{328}', '˛'),
];

/// Turns keystrokes into text. A dead key types nothing, and changes the next letter.
#[derive(Default)]
pub(super) struct Typist {
    /// The mark of the dead key that came last, and its sign.
    accent: Option<(char, char)>,
}

impl Typist {
    pub(super) fn type_key(&mut self, stroke: &Keystroke) -> Option<char> {
        let symbol = Keysym::new(stroke.symbol()?);
        if let Some(&(_, mark, sign)) = DEAD_KEYS.iter().find(|(dead, ..)| *dead == symbol) {
            if self.accent.take() == Some((mark, sign)) {
                return Some(sign);
            }
            self.accent = Some((mark, sign));
            return None;
        }
        let letter = symbol.key_char()?;
        match self.accent.take() {
            Some((_, sign)) if letter == ' ' => Some(sign),
            Some((mark, _)) => unicode_normalization::char::compose(letter, mark).or(Some(letter)),
            None => Some(letter),
        }
    }
}

/// A key that went down or came up.
pub(super) struct Keystroke {
    pub(super) code: u8,
    pub(super) modifiers: KeyButMask,
    /// All that the key can stand for, as the server lists it.
    pub(super) symbols: Vec<u32>,
}

impl Keystroke {
    /// What is printed on the key, in the user's layout.
    pub(super) fn label(&self) -> Option<Key> {
        if let Some(numeral) = self.symbol().filter(|symbol| KEYPAD_NUMERALS.contains(symbol)) {
            let character = Keysym::new(numeral).key_char()?;
            return Key::of_character(if character == ',' { '.' } else { character });
        }
        key_of_symbol(*self.symbols.get(self.layout())?)
    }

    /// The key in the same place on a US keyboard, if it is one that layouts move.
    pub(super) fn position(&self) -> Option<Key> {
        for (first_code, row) in ROWS {
            if let Some(column) = self.code.checked_sub(first_code)
                && let Some(character) = row.chars().nth(column.into())
            {
                return Key::of_character(character);
            }
        }
        None
    }

    /// What the key stands for, with its modifiers.
    fn symbol(&self) -> Option<u32> {
        let pair = if self.modifiers.contains(ALT_GR) { WITH_ALT_GR } else { self.layout() };
        let plain = *self.symbols.get(pair)?;
        let shifted = *self.symbols.get(pair + 1)?;
        let is_locked = if KEYPAD_NUMERALS.contains(&shifted) {
            self.modifiers.contains(NUM_LOCK)
        } else {
            let is_letter = Keysym::new(plain).key_char().is_some_and(char::is_lowercase);
            is_letter && self.modifiers.contains(KeyButMask::LOCK)
        };
        let is_shifted = self.modifiers.contains(KeyButMask::SHIFT) != is_locked;
        Some(if is_shifted && shifted != NO_SYMBOL { shifted } else { plain })
    }

    /// Where the pair of the layout in use starts among the symbols.
    fn layout(&self) -> usize {
        let is_second = (u16::from(self.modifiers) >> LAYOUT_SHIFT) & 0b11 == 1;
        let has_second = self.symbols.get(SECOND_LAYOUT).is_some_and(|&symbol| symbol != NO_SYMBOL);
        if is_second && has_second { SECOND_LAYOUT } else { FIRST_LAYOUT }
    }
}

/// Where a key has two symbols here, the second is on the keypad or on the right.
fn key_of_symbol(symbol: u32) -> Option<Key> {
    use Key::*;
    const FUNCTION_KEYS: [Key; 12] = [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12];
    Some(match symbol {
        ..0x80 => return Key::of_character(char::from(symbol as u8)),
        0xffbe..=0xffc9 => FUNCTION_KEYS[symbol as usize - 0xffbe],
        0xff50 | 0xff95 => Home,
        0xff51 | 0xff96 => Left,
        0xff52 | 0xff97 => Up,
        0xff53 | 0xff98 => Right,
        0xff54 | 0xff99 => Down,
        0xff55 | 0xff9a => PageUp,
        0xff56 | 0xff9b => PageDown,
        0xff57 | 0xff9c => End,
        0xff08 => Backspace,
        0xff09 => Tab,
        0xff1b => Escape,
        0xff0d | 0xff8d => Enter,
        0xff63 | 0xff9e => Insert,
        0xffff | 0xff9f => Delete,
        // This is the plus of the keypad.
        0xffab => Equals,
        0xffe1 | 0xffe2 => Shift,
        0xffe3 | 0xffe4 => Ctrl,
        0xffe9 | 0xffea => Alt,
        _ => return None,
    })
}
