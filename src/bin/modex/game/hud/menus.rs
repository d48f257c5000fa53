//! Drawing a menu, with the logo above the title page and the ship's flight above the ending.

use modex::geom::{Point, Rect};
use modex::raster::Art;

use super::painter::Painter;
use crate::game::menu::{Menu, Page};
use crate::game::progress::Progress;

/// The room between the logo and the menu.
const LOGO_GAP: i32 = 14;
/// How far above the menu each part of the ending starts.
const HEADING_RISE: i32 = 104;
const SHIP_RISE: i32 = 80;
const THANKS_RISE: i32 = 20;
/// The ship sinks by each of these in turn.
const SHIP_BOB: [i32; 6] = [0, 1, 2, 2, 1, 0];
const SHIP_BOB_TICKS: u32 = 12;
const STARS: u32 = 90;
/// The stars move at one to this many half pixels a tick, and are as many pixels long.
const FASTEST_STAR: u32 = 3;

/// `ticks` is the clock of animations.
pub fn draw(painter: &mut Painter<'_>, menu: &Menu, progress: &Progress, ticks: u32) {
    let menu_top = menu.panel.area(painter.canvas.size()).top;
    match menu.page {
        Page::Title => {
            let logo = &painter.art.logo;
            draw_centred(painter, logo, menu_top - logo.size().corner().y - LOGO_GAP);
        }
        Page::Ending => draw_ending(painter, menu_top, progress, ticks),
        _ => {}
    }
    menu.panel.draw(painter.canvas);
}

fn draw_ending(painter: &mut Painter<'_>, menu_top: i32, progress: &Progress, ticks: u32) {
    draw_stars(painter, ticks);
    let bob = SHIP_BOB[(ticks / SHIP_BOB_TICKS) as usize % SHIP_BOB.len()];
    let ship = &painter.art.ship;
    draw_centred(painter, ship, menu_top - SHIP_RISE + bob);
    painter.heading(menu_top - HEADING_RISE, painter.theme.accent, "Homeward bound!");
    painter.print_centred(
        Point::new(painter.extent().x / 2, menu_top - THANKS_RISE),
        painter.theme.ink,
        format_args!("Crew rescued: {}. Thank you for playing!", progress.crew_rescued()),
    );
}

/// Fills the canvas with stars that stream to the left. A hash of each one's number places it.
fn draw_stars(painter: &mut Painter<'_>, ticks: u32) {
    let size = painter.canvas.size();
    painter.canvas.fill_rect(size.bounds(), painter.theme.paper);
    for star in 0..STARS {
        let hash = star.wrapping_mul(0x9e37_79b1);
        let speed = 1 + star % FASTEST_STAR;
        let travelled = (hash >> 8).wrapping_add(ticks.wrapping_mul(speed) / 2);
        let x = size.width - travelled % size.width.max(1);
        let y = hash.wrapping_mul(hash).rotate_left(11) % size.height.max(1);
        let color = if speed == FASTEST_STAR { painter.theme.ink } else { painter.theme.faint };
        painter.canvas.fill_rect(Rect::new(x as i32, y as i32, speed, 1), color);
    }
}

/// Draws `art` halfway across the canvas.
fn draw_centred(painter: &mut Painter<'_>, art: &Art, top: i32) {
    let left = (painter.extent().x - art.size().corner().x) / 2;
    painter.canvas.draw_art(art, Point::new(left, top));
}
