//! `winit`'s events, in our terms.

use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{self, KeyCode, KeyLocation, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::geom::{Point, Size};
use crate::input::Key;
use crate::platform::controls::Controls;
use winit::platform::scancode::PhysicalKeyExtScancode;

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 40.0;

pub(super) fn translate(event: WindowEvent, controls: &mut Controls) {
    match event {
        WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
            translate_key(&event, is_synthetic, controls)
        }
        WindowEvent::MouseInput { state, button, .. } => match button {
            MouseButton::Left => controls.button(Key::MouseLeft, state.is_pressed()),
            MouseButton::Right => controls.button(Key::MouseRight, state.is_pressed()),
            MouseButton::Middle => controls.button(Key::MouseMiddle, state.is_pressed()),
            _ => {}
        },
        WindowEvent::MouseWheel { delta, .. } => controls.scroll(match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines.into(),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_PER_NOTCH,
        }),
        WindowEvent::CursorMoved { position, .. } => {
            controls.point(Some(Point::new(position.x.floor() as i32, position.y.floor() as i32)));
        }
        WindowEvent::CursorLeft { .. } => controls.point(None),
        WindowEvent::Resized(size) => controls.resize(Size::new(size.width, size.height)),
        WindowEvent::Focused(false) => controls.release_all(),
        WindowEvent::CloseRequested => controls.close(),
        _ => {}
    }
}

fn translate_key(event: &KeyEvent, is_synthetic: bool, controls: &mut Controls) {
    let label = label(event);
    let is_down = event.state.is_pressed();
    // On gaining focus winit presses all that is down, the Tab of an Alt+Tab included.
    let is_wanted = !is_synthetic || label.is_some_and(Key::is_modifier);
    if is_wanted && !event.repeat {
        let code = event.physical_key.to_scancode().unwrap_or_default();
        controls.key(code, label, position(event.physical_key), is_down);
    }
    if is_down
        && !is_synthetic
        && let Some(text) = &event.text
    {
        for letter in text.chars() {
            controls.text(letter);
        }
    }
}

/// Matches each of `$enum`'s variants to our key of the same name, or to the one after `=`.
macro_rules! by_name {
    ($value:expr, $enum:ident: $($theirs:ident $(= $ours:ident)?),*) => {
        match $value {
            $($enum::$theirs => Some(by_name!(@ $theirs $($ours)?)),)*
            _ => None,
        }
    };
    (@ $same:ident) => { Key::$same };
    (@ $theirs:ident $ours:ident) => { Key::$ours };
}

/// What is printed on the key, in the user's layout.
fn label(event: &KeyEvent) -> Option<Key> {
    // Num Lock is a modifier too, and it decides what the number pad's keys are.
    let is_on_pad = event.location == KeyLocation::Numpad;
    let key = if is_on_pad { event.logical_key.clone() } else { event.key_without_modifiers() };
    match key {
        keyboard::Key::Character(text) if is_on_pad && text == "," => Some(Key::Period),
        keyboard::Key::Character(text) => text.chars().next().and_then(Key::of_character),
        keyboard::Key::Named(NamedKey::Super) if cfg!(target_os = "macos") => Some(Key::Ctrl),
        keyboard::Key::Named(named) => by_name!(named, NamedKey:
            F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
            ArrowLeft = Left, ArrowRight = Right, ArrowUp = Up, ArrowDown = Down,
            Home, End, PageUp, PageDown, Space, Enter, Escape, Tab, Insert, Delete, Backspace,
            Control = Ctrl, Shift, Alt),
        _ => None,
    }
}

/// The key in the same place on a US keyboard. Only the keys that type characters move from one
/// layout to another, so the others have none.
fn position(key: PhysicalKey) -> Option<Key> {
    let PhysicalKey::Code(code) = key else {
        return None;
    };
    by_name!(code, KeyCode:
        KeyA = A, KeyB = B, KeyC = C, KeyD = D, KeyE = E, KeyF = F, KeyG = G, KeyH = H, KeyI = I,
        KeyJ = J, KeyK = K, KeyL = L, KeyM = M, KeyN = N, KeyO = O, KeyP = P, KeyQ = Q, KeyR = R,
        KeyS = S, KeyT = T, KeyU = U, KeyV = V, KeyW = W, KeyX = X, KeyY = Y, KeyZ = Z,
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
        Minus, Equal = Equals, Comma, Period, Slash, Semicolon,
        BracketLeft = LeftBracket, BracketRight = RightBracket)
}
