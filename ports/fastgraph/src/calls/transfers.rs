//! Copies within video memory.

use std::ffi::c_int;

use modex::geom::{Point, Rect, Vram};

use super::arguments::{point, rectangle};
use crate::card::{Card, Route};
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
    let route = Route { from_page, to_page, is_keyed: false };
    with(|pc| pc.card.transfer(rectangle(left, right, top, bottom), point(x, y), route));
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
    let route = Route { from_page, to_page, is_keyed: true };
    with(|pc| pc.card.transfer(rectangle(left, right, top, bottom), point(x, y), route));
}

#[unsafe(no_mangle)]
extern "C" fn fg_tcmask(mask: c_int) {
    with(|pc| pc.card.transparent = Vec::from_iter((0..16).filter(|color| mask >> color & 1 == 1)));
}

#[unsafe(no_mangle)]
extern "C" fn fg_save(left: c_int, right: c_int, top: c_int, bottom: c_int) {
    with(|pc| {
        let route =
            Route { from_page: pc.card.active_page, to_page: pc.card.hidden_page, is_keyed: false };
        copy_in_place(&mut pc.card, rectangle(left, right, top, bottom), route);
    });
}

#[unsafe(no_mangle)]
extern "C" fn fg_restore(left: c_int, right: c_int, top: c_int, bottom: c_int) {
    with(|pc| {
        let route =
            Route { from_page: pc.card.hidden_page, to_page: pc.card.active_page, is_keyed: false };
        copy_in_place(&mut pc.card, rectangle(left, right, top, bottom), route);
    });
}

#[unsafe(no_mangle)]
extern "C" fn fg_copypage(from_page: c_int, to_page: c_int) {
    with(|pc| {
        let whole = pc.card.page_bounds();
        copy_in_place(&mut pc.card, whole, Route { from_page, to_page, is_keyed: false });
    });
}

fn copy_in_place(card: &mut Card, area: Rect<Vram>, route: Route) {
    card.transfer(area, Point::new(area.left, area.bottom - 1), route);
}
