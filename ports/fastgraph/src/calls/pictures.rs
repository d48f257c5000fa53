//! PCX files.

use std::ffi::{c_char, c_int};

use modex::geom::Point;
use modex::raster::Blit;

use super::arguments::{answer, path, rectangle};
use crate::pcx::{self, Header, PcxError};
use crate::program::{warn, with};

const KEEP_PALETTE: c_int = 1;
const AT_POSITION: c_int = 2;

#[unsafe(no_mangle)]
unsafe extern "C" fn fg_showpcx(name: *const c_char, flags: c_int) -> c_int {
    // SAFETY: see the module.
    let Some(path) = (unsafe { path(name) }) else { return 1 };
    let (header, bytes) = match pcx::read(&path) {
        Ok(file) => file,
        Err(PcxError::Missing) => return 1,
        Err(PcxError::NoPcx) => return 2,
    };
    let picture = match pcx::decode(&bytes) {
        Ok(picture) => picture,
        Err(cause) => {
            warn(format!("{}: {cause}", path.display()));
            return 2;
        }
    };
    with(|pc| {
        let card = &mut pc.card;
        if flags & KEEP_PALETTE == 0 {
            card.vga.set_palette(0, picture.entries());
        }
        let top_left =
            if flags & AT_POSITION == 0 { pcx::window_of(&header).origin() } else { card.position };
        let lower_left = top_left + Point::new(0, picture.indices().bounds().bottom - 1);
        card.draw_inside(card.page_bounds(), |vga, shift| {
            vga.draw_image(picture.indices(), lower_left + shift, Blit::OPAQUE)
        });
    });
    0
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fg_makepcx(
    left: c_int,
    right: c_int,
    top: c_int,
    bottom: c_int,
    name: *const c_char,
) -> c_int {
    // SAFETY: see the module.
    let Some(path) = (unsafe { path(name) }) else { return 1 };
    let area = rectangle(left, right, top, bottom);
    let picture = with(|pc| pc.card.vga.capture(area + pc.card.active().origin()));
    match pcx::write(&path, picture, area.origin().clamp(Point::ZERO, area.origin())) {
        Ok(()) => 0,
        Err(cause) => {
            warn(format!("{}: {cause}", path.display()));
            1
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fg_pcxhead(name: *const c_char, header: *mut Header) -> c_int {
    // SAFETY: see the module.
    match unsafe { path(name) }.ok_or(PcxError::Missing).and_then(|path| pcx::read(&path)) {
        Ok((read, _)) => {
            // SAFETY: see the module.
            unsafe { answer("fg_pcxhead", header, read) };
            0
        }
        Err(PcxError::Missing) => -1,
        Err(PcxError::NoPcx) => -2,
    }
}

#[unsafe(no_mangle)]
extern "C" fn fg_pcxmode(header: Option<&Header>) -> c_int {
    header.map_or(-1, pcx::best_mode)
}
