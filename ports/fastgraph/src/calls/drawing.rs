//! The colour, the position and the clip region, and drawing in one colour.

use std::ffi::c_int;

use modex::geom::{Point, Rect, Size, Vram};
use modex::raster::Font;
use modex::vga::Vga;

use super::arguments::{bytes, count, point, rectangle, short, size};
use crate::program::with;

#[unsafe(no_mangle)]
extern "C" fn fg_setcolor(color: c_int) {
    with(|pc| pc.card.color = color as u8);
}

#[unsafe(no_mangle)]
extern "C" fn fg_getcolor() -> c_int {
    with(|pc| pc.card.color.into())
}

#[unsafe(no_mangle)]
extern "C" fn fg_move(x: c_int, y: c_int) {
    with(|pc| pc.card.position = point(x, y));
}

#[unsafe(no_mangle)]
extern "C" fn fg_setclip(left: c_int, right: c_int, top: c_int, bottom: c_int) {
    with(|pc| pc.card.clip = rectangle(left, right, top, bottom));
}

#[unsafe(no_mangle)]
extern "C" fn fg_rect(left: c_int, right: c_int, top: c_int, bottom: c_int) {
    with(|pc| pc.card.fill(rectangle(left, right, top, bottom), pc.card.color));
}

#[unsafe(no_mangle)]
extern "C" fn fg_erase() {
    with(|pc| pc.card.fill(pc.card.page_bounds(), 0));
}

#[unsafe(no_mangle)]
extern "C" fn fg_box(left: c_int, right: c_int, top: c_int, bottom: c_int) {
    draw_clipped(|vga, shift, color| {
        vga.draw_box(rectangle(left, right, top, bottom) + shift, color)
    });
}

#[unsafe(no_mangle)]
extern "C" fn fg_boxx(left: c_int, right: c_int, top: c_int, bottom: c_int) {
    draw_clipped(|vga, shift, color| {
        vga.xor_box(rectangle(left, right, top, bottom) + shift, color)
    });
}

#[unsafe(no_mangle)]
extern "C" fn fg_point(x: c_int, y: c_int) {
    draw_clipped(|vga, shift, color| {
        vga.fill_rect(Rect::at(point(x, y) + shift, Size::new(1, 1)), color)
    });
}

#[unsafe(no_mangle)]
extern "C" fn fg_getpixel(x: c_int, y: c_int) -> c_int {
    with(|pc| pc.card.pixel(point(x, y)).into())
}

#[unsafe(no_mangle)]
extern "C" fn fg_draw(x: c_int, y: c_int) {
    let from = with(|pc| std::mem::replace(&mut pc.card.position, point(x, y)));
    draw_clipped(|vga, shift, color| vga.draw_line(from + shift, point(x, y) + shift, color));
}

#[unsafe(no_mangle)]
extern "C" fn fg_drawx(x: c_int, y: c_int) {
    let from = with(|pc| std::mem::replace(&mut pc.card.position, point(x, y)));
    draw_clipped(|vga, shift, color| vga.xor_line(from + shift, point(x, y) + shift, color));
}

#[unsafe(no_mangle)]
extern "C" fn fg_paint(x: c_int, y: c_int) {
    with(|pc| {
        let color = pc.card.color;
        pc.card.draw_inside(pc.card.page_bounds(), |vga, shift| {
            vga.flood_fill(point(x, y) + shift, color)
        });
    });
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fg_print(letters: *const u8, length: c_int) {
    // SAFETY: see the module.
    let Some(letters) = (unsafe { bytes("fg_print", letters, count(short(length))) }) else {
        return;
    };
    // Past ASCII, DOS's letters are not the font's, so they show as its box.
    let text = String::from_iter(
        letters
            .iter()
            .map(|&letter| char::from(letter.min(0x7f)))
            .map(|letter| if letter == '\0' { ' ' } else { letter }),
    );
    with(|pc| {
        let card = &mut pc.card;
        let area =
            card.area_at_position(size(Font::WIDE.width(&text) as c_int, Font::HEIGHT as c_int));
        let lower_left = card.position;
        let color = card.color;
        card.draw_unclipped(area, |vga, shift| {
            vga.print(&text, lower_left + shift, Font::WIDE, color)
        });
        card.position.x = short(area.right);
    });
}

/// `draw` is given how far to move the program's coordinates, and the colour.
fn draw_clipped(draw: impl FnOnce(&mut Vga, Point<Vram>, u8)) {
    with(|pc| {
        let color = pc.card.color;
        pc.card.draw_inside(pc.card.clip, |vga, shift| draw(vga, shift, color));
    });
}
