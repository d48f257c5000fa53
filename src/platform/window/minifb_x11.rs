//! Input for a `minifb` window on X11, read from the server on a connection of our own.
//!
//! minifb only samples the mouse, which loses a touchpad's tap. It also has no key positions, no
//! word of an uncovered window, and no fullscreen.

use std::error::Error;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xkb::{self, ConnectionExt as _};
use x11rb::protocol::xproto::{
    AtomEnum, ButtonPressEvent, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt as _,
    CreateWindowAux, EventMask, KeyButMask, NotifyMode, PropMode, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;

use super::host::APPLICATION_ID;
use super::x11_keys::{Keystroke, Typist};
use crate::geom::{self, Point};
use crate::input::Key;
use crate::platform::controls::Controls;
use crate::raster::{Bitmap, Color};
use x11rb::wrapper::ConnectionExt as _;

/// The buttons as the server numbers them. Each notch of the wheel is a click of a button.
const LEFT_BUTTON: u8 = 1;
const MIDDLE_BUTTON: u8 = 2;
const RIGHT_BUTTON: u8 = 3;
const WHEEL_UP: u8 = 4;
const WHEEL_DOWN: u8 = 5;

pub(super) struct MinifbInput {
    server: RustConnection,
    root: Window,
    window: Window,
    typist: Typist,
}

impl MinifbInput {
    pub(super) fn new(
        window: &mut minifb::Window,
        icon: &Bitmap<Color>,
    ) -> Result<Self, Box<dyn Error>> {
        // This makes a round trip, so that the server knows the window before we name it.
        window.update();
        let window = window.get_window_handle().addr() as Window;
        let (server, screen) = RustConnection::connect(None)?;
        let root = server.setup().roots[screen].root;

        listen_to_keys(&server, window)?;
        listen_to_mouse(&server, window)?;
        name_and_picture(&server, window, icon)?;
        Ok(Self { server, root, window, typist: Typist::default() })
    }

    /// Passes on what has happened, and returns whether the window must be drawn again.
    pub(super) fn poll(
        &mut self,
        _: &mut minifb::Window,
        controls: &mut Controls,
    ) -> Result<bool, Box<dyn Error>> {
        let mut exposed = false;
        while let Some(event) = self.server.poll_for_event()? {
            match event {
                Event::KeyPress(event) => {
                    let stroke = self.keystroke(event.detail, event.state)?;
                    controls.key(stroke.code.into(), stroke.label(), stroke.position(), true);
                    if let Some(letter) = self.typist.type_key(&stroke) {
                        controls.text(letter);
                    }
                }
                Event::KeyRelease(event) => controls.key(event.detail.into(), None, None, false),
                Event::FocusIn(_) => self.press_held_modifiers(controls)?,
                Event::ButtonPress(button) => click(controls, button, true),
                Event::ButtonRelease(button) => click(controls, button, false),
                Event::MotionNotify(to) => controls.point(Some(point_at(to.event_x, to.event_y))),
                Event::EnterNotify(to) => controls.point(Some(point_at(to.event_x, to.event_y))),
                // A window manager that grabs the pointer causes a leave event on every click.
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

    /// A modifier may have gone down while another window had the focus.
    fn press_held_modifiers(&self, controls: &mut Controls) -> Result<(), Box<dyn Error>> {
        let held = self.server.query_keymap()?.reply()?.keys;
        for code in (0..=u8::MAX).filter(|code| held[usize::from(code / 8)] >> (code % 8) & 1 == 1)
        {
            let label = self.keystroke(code, KeyButMask::default())?.label();
            controls.key(code.into(), label.filter(|key| key.is_modifier()), None, true);
        }
        Ok(())
    }

    /// Asks the server for the key's symbols each time, so that a change of layout needs no watching.
    fn keystroke(&self, code: u8, modifiers: KeyButMask) -> Result<Keystroke, Box<dyn Error>> {
        let symbols = self.server.get_keyboard_mapping(code, 1)?.reply()?.keysyms;
        Ok(Keystroke { code, modifiers, symbols })
    }
}

/// Gives the window its application id and its icon.
fn name_and_picture(
    server: &RustConnection,
    window: Window,
    icon: &Bitmap<Color>,
) -> Result<(), Box<dyn Error>> {
    let class = format!("{APPLICATION_ID}\0{APPLICATION_ID}\0");
    server.change_property8(
        PropMode::REPLACE,
        window,
        AtomEnum::WM_CLASS,
        AtomEnum::STRING,
        class.as_bytes(),
    )?;
    let property = server.intern_atom(false, b"_NET_WM_ICON")?.reply()?.atom;
    let words =
        [&[icon.size().width, icon.size().height], bytemuck::cast_slice::<_, u32>(icon.pixels())]
            .concat();
    Ok(server
        .change_property32(PropMode::REPLACE, window, property, AtomEnum::CARDINAL, &words)?
        .check()?)
}

/// Asks for the window's keys, and for word of its losing the focus or being uncovered.
fn listen_to_keys(server: &RustConnection, window: Window) -> Result<(), Box<dyn Error>> {
    // Without this flag a held key repeats its release too.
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
    server
        .change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(events))?;
    Ok(())
}

/// Only one client can have a window's clicks, so an invisible child covers minifb's window.
fn listen_to_mouse(server: &RustConnection, window: Window) -> Result<(), Box<dyn Error>> {
    const LONGEST_SIDE: u16 = i16::MAX as u16;
    let cover = server.generate_id()?;
    let events = EventMask::BUTTON_PRESS
        | EventMask::BUTTON_RELEASE
        | EventMask::POINTER_MOTION
        | EventMask::ENTER_WINDOW
        | EventMask::LEAVE_WINDOW;
    server.create_window(
        x11rb::COPY_DEPTH_FROM_PARENT,
        cover,
        window,
        0,
        0,
        LONGEST_SIDE,
        LONGEST_SIDE,
        0,
        WindowClass::INPUT_ONLY,
        x11rb::COPY_FROM_PARENT,
        &CreateWindowAux::new().event_mask(events),
    )?;
    server.map_window(cover)?.check()?;
    Ok(())
}

fn click(controls: &mut Controls, button: ButtonPressEvent, is_down: bool) {
    controls.point(Some(point_at(button.event_x, button.event_y)));
    match button.detail {
        LEFT_BUTTON => controls.button(Key::MouseLeft, is_down),
        MIDDLE_BUTTON => controls.button(Key::MouseMiddle, is_down),
        RIGHT_BUTTON => controls.button(Key::MouseRight, is_down),
        WHEEL_UP if is_down => controls.scroll(1.0),
        WHEEL_DOWN if is_down => controls.scroll(-1.0),
        _ => {}
    }
}

fn point_at(x: i16, y: i16) -> Point<geom::Window> {
    Point::new(x.into(), y.into())
}
