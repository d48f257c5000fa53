//! The keys and buttons that we know, and their names in scripts.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

macro_rules! keys {
    ($($key:ident)*) => {
        /// A key, a button of the mouse or a gamepad, or a notch of the wheel. The left and right
        /// modifiers are one key each, and Cmd is [`Key::Ctrl`]. With `serde` a key is stored as its
        /// [name](Key::name).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each is named after what is printed on it")]
        pub enum Key { $($key),* }

        impl Key {
            /// Every key.
            pub const ALL: &[Self] = &[$(Self::$key),*];

            /// The key's name in scripts and settings. It is the variant's name, but `0` to `9` for the digits.
            pub fn name(self) -> &'static str {
                let variant = match self { $(Self::$key => stringify!($key)),* };
                variant.trim_start_matches("Digit")
            }
        }
    };
}

keys! {
    A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
    Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
    Left Right Up Down Home End PageUp PageDown
    Space Enter Escape Tab Insert Delete Backspace
    Minus Equals Comma Period Slash Semicolon LeftBracket RightBracket
    Ctrl Shift Alt
    MouseLeft MouseRight MouseMiddle WheelUp WheelDown
    PadLeft PadRight PadUp PadDown PadA PadB PadStart
    Pad2Left Pad2Right Pad2Up Pad2Down Pad2A Pad2B Pad2Start
}

impl Key {
    /// The key that has `character` on it. Plus shares a key with the equals sign.
    pub fn of_character(character: char) -> Option<Self> {
        Some(match character {
            ' ' => Self::Space,
            '-' => Self::Minus,
            '=' | '+' => Self::Equals,
            ',' => Self::Comma,
            '.' => Self::Period,
            '/' => Self::Slash,
            ';' => Self::Semicolon,
            '[' => Self::LeftBracket,
            ']' => Self::RightBracket,
            _ => return Self::named(character.encode_utf8(&mut [0; 4])),
        })
    }

    fn named(name: &str) -> Option<Self> {
        let name = if name.eq_ignore_ascii_case("Esc") { "Escape" } else { name };
        Self::ALL.iter().copied().find(|key| key.name().eq_ignore_ascii_case(name))
    }

    /// Whether the key is a button or the wheel of the mouse.
    pub const fn is_mouse(self) -> bool {
        matches!(
            self,
            Self::MouseLeft
                | Self::MouseRight
                | Self::MouseMiddle
                | Self::WheelUp
                | Self::WheelDown
        )
    }

    /// Whether the key is Ctrl, Shift or Alt.
    pub const fn is_modifier(self) -> bool {
        matches!(self, Self::Ctrl | Self::Shift | Self::Alt)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Reads a [name](Key::name) in any letter case.
impl FromStr for Key {
    type Err = UnknownKey;
    fn from_str(name: &str) -> Result<Self, UnknownKey> {
        Self::named(name).ok_or_else(|| UnknownKey(name.to_owned()))
    }
}

impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        name.parse().map_err(serde::de::Error::custom)
    }
}

/// A name that no [`Key`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no key named {0:?}")]
pub struct UnknownKey(String);
