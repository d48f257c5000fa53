//! Drawing a menu, with the logo above the title page and a picture among stars above the ending.

use modex::geom::{Point, Rect};
use modex::raster::{Art, Font};
use modex::ui::Typeface;

use super::painter::Painter;
use crate::game::level_run::LevelRun;
use crate::game::menu::{Menu, Page};
use crate::game::profile::Profile;

/// The room between the logo and the menu.
const LOGO_GAP: i32 = 14;
/// How far above the menu the title of a game with no logo is.
const TITLE_RISE: i32 = 56;
/// How far above the menu each part of the ending starts.
const HEADING_RISE: i32 = 104;
/// This one is to the middle of the picture.
const PICTURE_RISE: i32 = 56;
const THANKS_RISE: i32 = 20;
const LINE_HEIGHT: i32 = 10;
const TEXT_MARGINS: u32 = 16;
/// The picture sinks by each of these in turn.
const BOB: [i32; 6] = [0, 1, 2, 2, 1, 0];
const BOB_TICKS: u32 = 12;
const STARS: u32 = 90;
/// The stars move at one to this many half pixels a tick, and are as many pixels long.
const FASTEST_STAR: u32 = 3;

pub fn draw(painter: &mut Painter<'_>, menu: &Menu, profile: &Profile, run: &LevelRun) {
    let menu_top = menu.panel.area(painter.canvas.size()).top;
    match menu.page {
        Page::Title => match &painter.project.logo {
            Some(logo) => draw_centred(painter, logo, menu_top - logo.size().corner().y - LOGO_GAP),
            None => {
                painter.heading(menu_top - TITLE_RISE, painter.theme.accent, &painter.project.title)
            }
        },
        Page::Ending => draw_ending(painter, menu_top, profile, run),
        _ => {}
    }
    menu.panel.draw(painter.canvas);
}

fn draw_ending(painter: &mut Painter<'_>, menu_top: i32, profile: &Profile, run: &LevelRun) {
    let ticks = run.ticks;
    draw_stars(painter, ticks);
    let bob = BOB[(ticks / BOB_TICKS) as usize % BOB.len()];
    let project = painter.project;
    let ending = run.endings().next().unwrap_or(&project.ending);
    // A game with no picture of its own ends on its hero.
    let picture = ending
        .picture
        .as_ref()
        .unwrap_or(project.hero.suits[0].look.clip("cheer").at(ticks.into()));
    let text = ending.text.replace("{rescued}", &profile.rescued().to_string());
    let font = Typeface::from(Font::NARROW);
    let lines: Vec<_> =
        font.wrap(&text, painter.canvas.size().width.saturating_sub(TEXT_MARGINS)).collect();
    // Each line after the first lifts all that is above it.
    let base = menu_top - LINE_HEIGHT * (lines.len() as i32 - 1).max(0);
    let top = base - THANKS_RISE;
    let middle = base - PICTURE_RISE + bob;
    draw_centred(painter, picture, middle - picture.size().corner().y / 2);
    painter.heading(base - HEADING_RISE, painter.theme.accent, &ending.heading);

    for (line, number) in lines.into_iter().zip(0..) {
        painter.print_centred(
            Point::new(painter.extent().x / 2, top + number * LINE_HEIGHT),
            painter.theme.ink,
            line,
        );
    }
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
