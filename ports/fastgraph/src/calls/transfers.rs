//! Copies within video memory.

use std::ffi::c_int;

use modex::geom::{Point, Rect, Vram};

use super::arguments::{point, rectangle};
use crate::card::Card;
use crate::program::with;

#[unsafe(no_mangle)]
extern "C" fn fg_transfer(
    left: c_int,
    right: c_int,
    top: c_int,
    bottom: c_int,
    x: c_int,
    y: c_int,
    from_page: c_int,
    to_page: c_int,
) {
    with(|pc| {
        pc.card.transfer(
            rectangle(left, right, top, bottom),
            point(x, y),
            [from_page, to_page],
            false,
        )
    });
}

#[unsafe(no_mangle)]
extern "C" fn fg_tcxfer(
    left: c_int,
    right: c_int,
    top: c_int,
    bottom: c_int,
    x: c_int,
    y: c_int,
    from_page: c_int,
    to_page: c_int,
) {
    with(|pc| {
        pc.card.transfer(
            rectangle(left, right, top, bottom),
            point(x, y),
            [from_page, to_page],
            true,
        )
    });
}

#[unsafe(no_mangle)]
extern "C" fn fg_tcmask(mask: c_int) {
    with(|pc| pc.card.transparent = Vec::from_iter((0..16).filter(|color| mask >> color & 1 == 1)));
}

#[unsafe(no_mangle)]
extern "C" fn fg_save(left: c_int, right: c_int, top: c_int, bottom: c_int) {
    with(|pc| {
        let pages = [pc.card.active_page, pc.card.hidden_page];
        copy_in_place(&mut pc.card, rectangle(left, right, top, bottom), pages);
    });
}

#[unsafe(no_mangle)]
extern "C" fn fg_restore(left: c_int, right: c_int, top: c_int, bottom: c_int) {
    with(|pc| {
        let pages = [pc.card.hidden_page, pc.card.active_page];
        copy_in_place(&mut pc.card, rectangle(left, right, top, bottom), pages);
    });
}

#[unsafe(no_mangle)]
extern "C" fn fg_copypage(from_page: c_int, to_page: c_int) {
    with(|pc| {
        let whole = pc.card.page(from_page).size().bounds();
        copy_in_place(&mut pc.card, whole, [from_page, to_page]);
    });
}

fn copy_in_place(card: &mut Card, area: Rect<Vram>, pages: [c_int; 2]) {
    card.transfer(area, Point::new(area.left, area.bottom - 1), pages, false);
}
