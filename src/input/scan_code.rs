//! The numbers that a PC's keyboard sends for its keys, which DOS programs go by.

use super::key::Key::{self, *};

/// Runs of keys whose scan codes follow each other, each with the code of its first key.
const RUNS: [(u8, &[Key]); 13] = [
    (1, &[Escape, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0]),
    (12, &[Minus, Equals, Backspace, Tab, Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
    (28, &[Enter, Ctrl, A, S, D, F, G, H, J, K, L, Semicolon]),
    (42, &[Shift]),
    (44, &[Z, X, C, V, B, N, M, Comma, Period, Slash, Shift]),
    (56, &[Alt, Space]),
    (59, &[F1, F2, F3, F4, F5, F6, F7, F8, F9, F10]),
    (71, &[Home, Up, PageUp]),
    (75, &[Left]),
    (77, &[Right]),
    (79, &[End, Down, PageDown]),
    (82, &[Insert, Delete]),
    (87, &[F11, F12]),
];

impl Key {
    /// The key of a US keyboard that sends `code`, in scan code set 1.
    ///
    /// ```
    /// use modex::input::Key;
    ///
    /// assert_eq!(Key::of_scan_code(57), Some(Key::Space));
    /// assert_eq!(Key::Up.scan_code(), Some(72));
    /// ```
    pub fn of_scan_code(code: u8) -> Option<Self> {
        let in_run = |&(first, keys): &(u8, &[Self])| {
            keys.get(usize::from(code.checked_sub(first)?)).copied()
        };
        RUNS.iter().find_map(in_run)
    }

    /// What the key sends in scan code set 1, unless it is on no keyboard. Shift is the left one.
    pub fn scan_code(self) -> Option<u8> {
        (0..=u8::MAX).find(|&code| Self::of_scan_code(code) == Some(self))
    }
}
