//! Input for a `minifb` window on X11, read from the server on a connection of our own.
//!
//! minifb only samples the mouse, which loses a touchpad's tap. It also has no key positions, no
//! word of an uncovered window, and no fullscreen.

use std::error::Error;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xkb::{self, ConnectionExt as _};
use x11rb::protocol::xproto::{
    ButtonPressEvent, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt as _,
    CreateWindowAux, EventMask, KeyButMask, KeyPressEvent, NotifyMode, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;

use super::controls::Controls;
use crate::geom::Point;
use crate::input::Key;

/// The first key code of each row of the keyboard, and what a US layout types from there on.
const ROWS: [(u8, &str); 4] =
    [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;"), (52, "zxcvbnm,./")];

pub(super) struct MinifbInput {
    server: RustConnection,
    root: Window,
    window: Window,
}

impl MinifbInput {
    pub(super) fn new(window: &mut minifb::Window) -> Result<Self, Box<dyn Error>> {
        // A round trip, so that the server knows the window before we name it.
        window.update();
        let window = window.get_window_handle().addr() as Window;
        let (server, screen) = RustConnection::connect(None)?;
        let root = server.setup().roots[screen].root;

        // Without this a held key repeats its release too.
        let repeat = xkb::PerClientFlag::DETECTABLE_AUTO_REPEAT;
        let none = xkb::BoolCtrl::default();
        server.xkb_use_extension(1, 0)?.reply()?;
        server
            .xkb_per_client_flags(xkb::ID::USE_CORE_KBD.into(), repeat, repeat, none, none, none)?
            .reply()?;

        let events = EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE
            | EventMask::FOCUS_CHANGE
            | EventMask::EXPOSURE;
        server.change_window_attributes(
            window,
            &ChangeWindowAttributesAux::new().event_mask(events),
        )?;

        // Only one client can have a window's clicks, so an invisible child covers minifb's.
        let cover = server.generate_id()?;
        let events = EventMask::BUTTON_PRESS
            | EventMask::BUTTON_RELEASE
            | EventMask::POINTER_MOTION
            | EventMask::ENTER_WINDOW
            | EventMask::LEAVE_WINDOW;
        let (side, attributes) = (i16::MAX as u16, CreateWindowAux::new().event_mask(events));
        server.create_window(
            0,
            cover,
            window,
            0,
            0,
            side,
            side,
            0,
            WindowClass::INPUT_ONLY,
            0,
            &attributes,
        )?;
        server.map_window(cover)?.check()?;
        Ok(Self { server, root, window })
    }

    /// Passes on what has happened, and returns whether the window must be drawn again.
    pub(super) fn poll(
        &mut self,
        _: &mut minifb::Window,
        controls: &mut Controls,
    ) -> Result<bool, Box<dyn Error>> {
        let at = |x: i16, y: i16| Some(Point::new(x.into(), y.into()));
        let mut exposed = false;
        while let Some(event) = self.server.poll_for_event()? {
            match event {
                Event::KeyPress(key) => {
                    let symbols = self.symbols(key)?;
                    controls.key(label(key, &symbols), position(key), true);
                    typed(key, &symbols).into_iter().for_each(|letter| controls.text(letter));
                }
                Event::KeyRelease(key) => {
                    controls.key(label(key, &self.symbols(key)?), position(key), false)
                }
                Event::ButtonPress(button) => click(controls, button, true),
                Event::ButtonRelease(button) => click(controls, button, false),
                Event::MotionNotify(to) => controls.point(at(to.event_x, to.event_y)),
                Event::EnterNotify(to) => controls.point(at(to.event_x, to.event_y)),
                // A window manager's grab leaves on every click.
                Event::LeaveNotify(leave) if leave.mode != NotifyMode::GRAB => controls.point(None),
                Event::FocusOut(_) => controls.release_all(),
                Event::Expose(_) => exposed = true,
                _ => {}
            }
        }
        Ok(exposed)
    }

    pub(super) fn toggle_fullscreen(&mut self) -> Result<(), Box<dyn Error>> {
        const TOGGLE: u32 = 2;
        const FROM_AN_APPLICATION: u32 = 1;
        let atom = |name: &str| -> Result<u32, Box<dyn Error>> {
            Ok(self.server.intern_atom(false, name.as_bytes())?.reply()?.atom)
        };
        let request = [TOGGLE, atom("_NET_WM_STATE_FULLSCREEN")?, 0, FROM_AN_APPLICATION, 0];
        let message = ClientMessageEvent::new(32, self.window, atom("_NET_WM_STATE")?, request);
        let to_the_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        Ok(self.server.send_event(false, self.root, to_the_manager, message)?.check()?)
    }

    /// Asks each time, so that a change of layout needs no watching.
    fn symbols(&self, key: KeyPressEvent) -> Result<Vec<u32>, Box<dyn Error>> {
        Ok(self.server.get_keyboard_mapping(key.detail, 1)?.reply()?.keysyms)
    }
}

/// Where the key's plain symbol is among its `symbols`. The second layout's follow the first one's two.
fn first_symbol(key: KeyPressEvent, symbols: &[u32]) -> usize {
    let in_second_layout = u16::from(key.state) >> 13 & 3 == 1;
    if in_second_layout && symbols.get(2).is_some_and(|&symbol| symbol != 0) { 2 } else { 0 }
}

fn label(key: KeyPressEvent, symbols: &[u32]) -> Option<Key> {
    symbols.get(first_symbol(key, symbols)).copied().and_then(key_of_symbol)
}

/// The character of a key, where that is in Latin-1, on the keypad or named by its code point.
fn typed(key: KeyPressEvent, symbols: &[u32]) -> Option<char> {
    const ALT_GR_SYMBOLS: usize = 4;
    let first = if key.state.contains(KeyButMask::MOD5) {
        ALT_GR_SYMBOLS
    } else {
        first_symbol(key, symbols)
    };
    let (plain, shifted) = (*symbols.get(first)?, *symbols.get(first + 1)?);
    let is_locked = match shifted {
        0xffb0..=0xffb9 => key.state.contains(KeyButMask::MOD2),
        _ => {
            key.state.contains(KeyButMask::LOCK)
                && char::from_u32(plain).is_some_and(char::is_lowercase)
        }
    };
    match if key.state.contains(KeyButMask::SHIFT) != is_locked && shifted != 0 {
        shifted
    } else {
        plain
    } {
        symbol @ (..0x100 | 0x100_0000..0x111_0000) => char::from_u32(symbol & 0xff_ffff),
        symbol @ 0xffb0..=0xffb9 => char::from_digit(symbol - 0xffb0, 10),
        _ => None,
    }
}

fn click(controls: &mut Controls, button: ButtonPressEvent, is_down: bool) {
    controls.point(Some(Point::new(button.event_x.into(), button.event_y.into())));
    match button.detail {
        1 => controls.button(Key::MouseLeft, is_down),
        2 => controls.button(Key::MouseMiddle, is_down),
        3 => controls.button(Key::MouseRight, is_down),
        4 if is_down => controls.scroll(1.0),
        5 if is_down => controls.scroll(-1.0),
        _ => {}
    }
}

fn position(key: KeyPressEvent) -> Option<Key> {
    let typed = |&(first, row): &(u8, &str)| row.chars().nth(key.detail.checked_sub(first)?.into());
    ROWS.iter().find_map(typed).and_then(Key::of_character)
}

/// The numbers are those of `keysymdef.h`; the second of a pair is on the keypad or the right.
fn key_of_symbol(symbol: u32) -> Option<Key> {
    use Key::*;
    Some(match symbol {
        ..0x80 => return Key::of_character(symbol as u8 as char),
        0xffbe..=0xffc9 => {
            [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12][symbol as usize - 0xffbe]
        }
        0xff50..=0xff57 => {
            [Home, Left, Up, Right, Down, PageUp, PageDown, End][symbol as usize - 0xff50]
        }
        0xff95..=0xff9c => return key_of_symbol(symbol - 0xff95 + 0xff50),
        0xff08 => Backspace,
        0xff09 => Tab,
        0xff1b => Escape,
        0xff0d | 0xff8d => Enter,
        0xff63 | 0xff9e => Insert,
        0xffff | 0xff9f => Delete,
        0xffab => Equals,
        0xffad => Minus,
        0xffe1 | 0xffe2 => Shift,
        0xffe3 | 0xffe4 => Ctrl,
        0xffe9 | 0xffea => Alt,
        _ => return None,
    })
}
