//! What an X11 key event means: the key's label, its position and what it types.
//!
//! The numbers of symbols are those of `keysymdef.h`.

use std::ops::{Range, RangeInclusive};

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
const LATIN_1: Range<u32> = 0..0x100;
/// These symbols are the code points of Unicode, counted from the start of the range.
const CODE_POINTS: Range<u32> = 0x100_0000..0x111_0000;
const KEYPAD_DIGITS: RangeInclusive<u32> = 0xffb0..=0xffb9;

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

    /// The key's character, where that is in Latin-1, on the keypad or named by its code point.
    pub(super) fn typed(&self) -> Option<char> {
        let pair = if self.modifiers.contains(ALT_GR) { WITH_ALT_GR } else { self.layout() };
        let plain = *self.symbols.get(pair)?;
        let shifted = *self.symbols.get(pair + 1)?;
        let is_locked = if KEYPAD_DIGITS.contains(&shifted) {
            self.modifiers.contains(NUM_LOCK)
        } else {
            let is_letter = char::from_u32(plain).is_some_and(char::is_lowercase);
            is_letter && self.modifiers.contains(KeyButMask::LOCK)
        };
        let is_shifted = self.modifiers.contains(KeyButMask::SHIFT) != is_locked;
        character_of_symbol(if is_shifted && shifted != NO_SYMBOL { shifted } else { plain })
    }

    /// Where the pair of the layout in use starts among the symbols.
    fn layout(&self) -> usize {
        let is_second = (u16::from(self.modifiers) >> LAYOUT_SHIFT) & 0b11 == 1;
        let has_second = self.symbols.get(SECOND_LAYOUT).is_some_and(|&symbol| symbol != NO_SYMBOL);
        if is_second && has_second { SECOND_LAYOUT } else { FIRST_LAYOUT }
    }
}

fn character_of_symbol(symbol: u32) -> Option<char> {
    if LATIN_1.contains(&symbol) {
        char::from_u32(symbol)
    } else if CODE_POINTS.contains(&symbol) {
        char::from_u32(symbol - CODE_POINTS.start)
    } else if KEYPAD_DIGITS.contains(&symbol) {
        char::from_digit(symbol - KEYPAD_DIGITS.start(), 10)
    } else {
        None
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
        // These two are the plus and the minus of the keypad.
        0xffab => Equals,
        0xffad => Minus,
        0xffe1 | 0xffe2 => Shift,
        0xffe3 | 0xffe4 => Ctrl,
        0xffe9 | 0xffea => Alt,
        _ => return None,
    })
}
