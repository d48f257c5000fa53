//! Modes and pages.

use std::ffi::c_int;
use std::time::Duration;

use modex::vga::ScreenMode;

use super::arguments::{point, size};
use crate::card::Card;
use crate::program::{fail, wait_until, warn, with};

const TEXT_MODES: [c_int; 5] = [0, 1, 2, 3, 7];
const TEXT_PAGES: c_int = 4;
/// This stands for the mode that is set already.
const SAME_MODE: c_int = -1;

#[unsafe(no_mangle)]
extern "C" fn fg_setmode(number: c_int) {
    let card = match ScreenMode::numbered(number) {
        Some(mode) => Card::new(mode),
        None if TEXT_MODES.contains(&number) => Card::in_text_mode(),
        None if number == SAME_MODE => return,
        None => fail(format_args!(
            "fg_setmode({number}): this Fastgraph has only modes 19 to 23, and text"
        )),
    };
    with(|pc| {
        pc.card = card;
        pc.mouse.is_visible = false;
    });
}

#[unsafe(no_mangle)]
extern "C" fn fg_testmode(number: c_int, pages: c_int) -> c_int {
    let most = match ScreenMode::numbered(number) {
        Some(mode) => mode.pages() as c_int,
        None if TEXT_MODES.contains(&number) => TEXT_PAGES,
        None => return 0,
    };
    (pages <= most).into()
}

/// No SVGA card is found.
#[unsafe(no_mangle)]
extern "C" fn fg_svgainit(_method: c_int) -> c_int {
    0
}

/// Fastgraph's `fg_reset` restores the colours of a text screen, which a terminal has not lost.
#[unsafe(no_mangle)]
extern "C" fn fg_reset() {}

/// Fastgraph's logical operations are only for the modes of 16 colours.
#[unsafe(no_mangle)]
extern "C" fn fg_setfunc(_operation: c_int) {}

#[unsafe(no_mangle)]
extern "C" fn fg_resize(width: c_int, height: c_int) {
    let resized = with(|pc| match pc.card.vga.mode() {
        ScreenMode::Mode19 => Err("mode 19 cannot be resized".to_owned()),
        _ => pc.card.resize(size(width, height)).map_err(|error| error.to_string()),
    });
    if let Err(cause) = resized {
        warn(format!("fg_resize({width},{height}) does nothing: {cause}"));
    }
}

#[unsafe(no_mangle)]
extern "C" fn fg_setpage(page: c_int) {
    with(|pc| pc.card.active_page = page);
}

#[unsafe(no_mangle)]
extern "C" fn fg_sethpage(page: c_int) {
    with(|pc| pc.card.hidden_page = page);
}

#[unsafe(no_mangle)]
extern "C" fn fg_setvpage(page: c_int) {
    with(|pc| pc.card.show_page(page));
}

#[unsafe(no_mangle)]
extern "C" fn fg_pan(x: c_int, y: c_int) {
    let retrace = with(|pc| {
        pc.card.pan_to(point(x, y));
        pc.clock.next(Duration::from_secs(1) / pc.card.vga.mode().refresh_hz())
    });
    wait_until(retrace);
}
