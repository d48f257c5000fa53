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
    CreateWindowAux, EventMask, KeyPressEvent, NotifyMode, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;

use super::controls::Controls;
use super::x11_keys::Keystroke;
use crate::geom::{self, Point};
use crate::input::Key;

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
}

impl MinifbInput {
    pub(super) fn new(window: &mut minifb::Window) -> Result<Self, Box<dyn Error>> {
        // This makes a round trip, so that the server knows the window before we name it.
        window.update();
        let window = window.get_window_handle().addr() as Window;
        let (server, screen) = RustConnection::connect(None)?;
        let root = server.setup().roots[screen].root;

        listen_to_keys(&server, window)?;
        listen_to_mouse(&server, window)?;
        Ok(Self { server, root, window })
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
                    let stroke = self.keystroke(event)?;
                    controls.key(stroke.label(), stroke.position(), true);
                    if let Some(letter) = stroke.typed() {
                        controls.text(letter);
                    }
                }
                Event::KeyRelease(event) => {
                    let stroke = self.keystroke(event)?;
                    controls.key(stroke.label(), stroke.position(), false);
                }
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

    /// Asks the server for the key's symbols each time, so that a change of layout needs no watching.
    fn keystroke(&self, event: KeyPressEvent) -> Result<Keystroke, Box<dyn Error>> {
        let symbols = self.server.get_keyboard_mapping(event.detail, 1)?.reply()?.keysyms;
        Ok(Keystroke { code: event.detail, modifiers: event.state, symbols })
    }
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
