//! The keyboard: the BIOS's queue of typed keys, and which keys are down.

use std::collections::VecDeque;

use modex::input::{Event, Input, Key, Moment};

/// The BIOS holds 15, but a script may type a whole name within one tick.
const MOST_TYPED: usize = 256;
/// The window takes these for itself.
const ENGINE_KEYS: [Key; 3] = [Key::F9, Key::F11, Key::F12];
/// The keys that are on a US keyboard, each with its character and the one that Shift gives.
const SHIFTED: [&str; 2] = ["1234567890-=[];,./ ", "!@#$%^&*()_+{}:<>? "];
const SCAN_F1: u8 = 59;
const SCAN_F10: u8 = 68;

/// A typed key is a character, or else an extended code.
#[derive(Clone, Copy, Default)]
pub struct Typed {
    pub ascii: u8,
    pub extended: u8,
}

#[derive(Clone, Default)]
pub struct Keyboard {
    pub typed: VecDeque<Typed>,
    /// While the program reads which keys are down, nothing is typed.
    is_low_level: bool,
    /// The places of the keys that are down, or were for a part of this tick.
    down: Vec<Key>,
    /// The last key that was pressed, if it is held and is one whose repeats bring no text.
    repeating: Option<(Key, Typed)>,
}

impl Keyboard {
    pub fn set_low_level(&mut self, is_low_level: bool) {
        if is_low_level && !self.is_low_level {
            self.down.clear();
        }
        self.is_low_level = is_low_level;
    }

    /// Code 0 asks for any key.
    pub fn is_down(&self, scan_code: i32) -> bool {
        let key = u8::try_from(scan_code).ok().and_then(Key::of_scan_code);
        self.down.iter().any(|&own| scan_code == 0 || Some(own) == key)
    }

    pub fn take_input(&mut self, input: &Input) {
        self.down.retain(|&place| input.held_at(place));
        let mut moments = input.moments().iter().peekable();
        while let Some(moment) = moments.next() {
            match moment.event {
                Event::Text(letter) => self.add(ascii(letter)),
                Event::Press { key, position, .. }
                    if position.scan_code().is_some() && !ENGINE_KEYS.contains(&key) =>
                {
                    self.down.push(position);
                    // A window follows a key with its text, by the user's own layout. A script need not.
                    if moments.peek().is_none_or(|next| !matches!(next.event, Event::Text(_)))
                        || character_of(key, false).is_none()
                    {
                        let typed = typed_by(key, moment, input.held_at(Key::Alt));
                        self.repeating = typed
                            .filter(|_| character_of(key, false).is_none())
                            .map(|typed| (position, typed));
                        self.add(typed);
                    }
                }
                _ => {}
            }
        }
        // A repeat waits for the queue to empty, so that a slow program stops when the key is let go.
        if let Some((place, typed)) = self.repeating
            && input.repeating_at(&[place])
            && self.typed.is_empty()
        {
            self.add(Some(typed));
        }
    }

    fn add(&mut self, typed: Option<Typed>) {
        if !self.is_low_level && self.typed.len() < MOST_TYPED {
            self.typed.extend(typed);
        }
    }
}

fn ascii(letter: char) -> Option<Typed> {
    letter.is_ascii().then_some(Typed { ascii: letter as u8, extended: 0 })
}

fn character_of(key: Key, shift: bool) -> Option<char> {
    let letters = ('a'..='z').map(|letter| (letter, letter.to_ascii_uppercase()));
    let mut pairs = letters.chain(SHIFTED[0].chars().zip(SHIFTED[1].chars()));
    let (plain, shifted) = pairs.find(|&(plain, _)| Key::of_character(plain) == Some(key))?;
    Some(if shift { shifted } else { plain })
}

/// What the BIOS makes of a key.
fn typed_by(key: Key, moment: &Moment, alt: bool) -> Option<Typed> {
    let code = key.scan_code().filter(|_| !key.is_modifier())?;
    let extended = match (key, character_of(key, moment.shift)) {
        (Key::Enter, _) => return ascii('\r'),
        (Key::Escape, _) => return ascii('\x1b'),
        (Key::Backspace, _) => return ascii('\x08'),
        (Key::Tab, _) if !moment.shift => return ascii('\t'),
        (_, Some(letter)) if alt && letter.is_ascii_alphabetic() => code,
        (_, Some(letter)) if moment.ctrl && letter.is_ascii_alphabetic() => {
            return ascii((letter as u8 & 0x1f).into());
        }
        (_, Some(letter)) => return ascii(letter),
        _ if (SCAN_F1..=SCAN_F10).contains(&code) => match (alt, moment.ctrl, moment.shift) {
            (true, ..) => code + 45,
            (_, true, _) => code + 35,
            (.., true) => code + 25,
            _ => code,
        },
        (Key::Left, _) if moment.ctrl => 115,
        (Key::Right, _) if moment.ctrl => 116,
        _ => code,
    };
    Some(Typed { ascii: 0, extended })
}
