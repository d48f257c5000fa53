//! The keyboard and the mouse.

use std::ffi::c_int;

use super::arguments::{answer, point, rectangle};
use crate::keyboard::Typed;
use crate::mouse::Mouse;
use crate::program::{fail, poll, wait_for_input, with};

const MOUSE_BUTTONS: c_int = 2;

#[unsafe(no_mangle)]
unsafe extern "C" fn fg_intkey(ascii: *mut u8, extended: *mut u8) {
    let typed = poll(|pc| pc.keyboard.typed.pop_front()).unwrap_or_default();
    // SAFETY: see the module.
    unsafe {
        answer("fg_intkey", ascii, typed.ascii);
        answer("fg_intkey", extended, typed.extended);
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fg_getkey(ascii: *mut u8, extended: *mut u8) {
    let typed = wait_for_key();
    // SAFETY: see the module.
    unsafe {
        answer("fg_getkey", ascii, typed.ascii);
        answer("fg_getkey", extended, typed.extended);
    }
}

#[unsafe(no_mangle)]
extern "C" fn fg_waitkey() {
    with(|pc| pc.keyboard.typed.clear());
    wait_for_key();
}

fn wait_for_key() -> Typed {
    loop {
        if let Some(typed) = poll(|pc| pc.keyboard.typed.pop_front()) {
            return typed;
        }
        if !with(|pc| pc.has_input) {
            fail("the program waits for a key; give it one with --script in MODEX_OPTIONS");
        }
        wait_for_input();
    }
}

#[unsafe(no_mangle)]
extern "C" fn fg_kbinit(is_on: c_int) {
    with(|pc| pc.keyboard.set_low_level(is_on != 0));
}

#[unsafe(no_mangle)]
extern "C" fn fg_kbtest(scan_code: c_int) -> c_int {
    poll(|pc| pc.keyboard.is_down(scan_code).into())
}

/// Num Lock is the user's own system's, and stays as it is.
#[unsafe(no_mangle)]
extern "C" fn fg_setnum(_is_on: c_int) {}

#[unsafe(no_mangle)]
extern "C" fn fg_mouseini() -> c_int {
    with(|pc| pc.mouse = Mouse::inside(pc.card.page_bounds()));
    MOUSE_BUTTONS
}

#[unsafe(no_mangle)]
extern "C" fn fg_mousefin() {
    with(|pc| pc.mouse.is_visible = false);
}

#[unsafe(no_mangle)]
extern "C" fn fg_mousevis(is_visible: c_int) {
    with(|pc| pc.mouse.is_visible = is_visible != 0);
}

#[unsafe(no_mangle)]
extern "C" fn fg_mouselim(left: c_int, right: c_int, top: c_int, bottom: c_int) {
    with(|pc| pc.mouse.confine(rectangle(left, right, top, bottom)));
}

#[unsafe(no_mangle)]
extern "C" fn fg_mousemov(x: c_int, y: c_int) {
    with(|pc| pc.mouse.move_to(point(x, y)));
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fg_mousepos(x: *mut c_int, y: *mut c_int, buttons: *mut c_int) {
    let mouse = poll(|pc| pc.mouse.clone());
    // SAFETY: see the module.
    unsafe {
        answer("fg_mousepos", x, mouse.place().x);
        answer("fg_mousepos", y, mouse.place().y);
        answer("fg_mousepos", buttons, mouse.buttons);
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fg_mousebut(button: c_int, count: *mut c_int, x: *mut c_int, y: *mut c_int) {
    let clicks = poll(|pc| pc.mouse.take_clicks(button));
    // SAFETY: see the module.
    unsafe {
        answer("fg_mousebut", count, clicks.count);
        answer("fg_mousebut", x, clicks.last_place.x);
        answer("fg_mousebut", y, clicks.last_place.y);
    }
}

#[unsafe(no_mangle)]
extern "C" fn modex_kbhit() -> c_int {
    poll(|pc| !pc.keyboard.typed.is_empty()).into()
}

/// Borland's `getch` gives a key with no character as 0, and its code at the next call.
#[unsafe(no_mangle)]
extern "C" fn modex_getch() -> c_int {
    let typed = wait_for_key();
    if typed.ascii == 0 {
        with(|pc| pc.keyboard.typed.push_front(Typed { ascii: typed.extended, extended: 0 }));
    }
    typed.ascii.into()
}
