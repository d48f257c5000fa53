//! Turning the scan codes that the keyboard's interrupt has gathered into events.

use std::mem;

use crate::input::{Event, Key};

const RELEASED: u8 = 0x80;
/// This comes before the code of a key that the first keyboards lacked, such as a grey arrow.
const EXTENDED: u8 = 0xe0;
/// Pause sends this and then two codes of other keys.
const PAUSE: u8 = 0xe1;

unsafe extern "C" {
    static scan_codes: [u8; 256];
    static scan_codes_end: u8;
}

#[derive(Default)]
pub struct Keyboard {
    next: u8,
    is_extended: bool,
    codes_to_skip: u8,
}

impl Keyboard {
    pub fn next_event(&mut self) -> Option<Event> {
        loop {
            let code = self.next_code()?;
            let is_extended = mem::replace(&mut self.is_extended, code == EXTENDED);
            if self.codes_to_skip > 0 {
                self.codes_to_skip -= 1;
                continue;
            }
            match Key::of_scan_code(code & !RELEASED) {
                _ if code == PAUSE => self.codes_to_skip = 2,
                // With Num Lock on, a grey arrow is wrapped in a Shift that nobody pressed.
                Some(Key::Shift) if is_extended => {}
                Some(key) if code & RELEASED == 0 => return Some(Event::press(key)),
                Some(key) => return Some(Event::Release(key)),
                None => {}
            }
        }
    }

    fn next_code(&mut self) -> Option<u8> {
        // SAFETY: the interrupt writes a code before it moves the end past it.
        let code = unsafe {
            if (&raw const scan_codes_end).read_volatile() == self.next {
                return None;
            }
            (&raw const scan_codes[usize::from(self.next)]).read_volatile()
        };
        self.next = self.next.wrapping_add(1);
        Some(code)
    }
}
