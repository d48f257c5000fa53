//! The status strip: a slot for each of four characters, with a name, two hands and three bars.

use modex::geom::Screen;
use modex::prelude::*;
use modex::raster::Flip;

use crate::art::{BLUE, EDGE, GOLD, GREEN, Icon, PAPER, RED, TEXT, WELL, draw_panel, lit};
use crate::party::{Member, Slot};
use crate::{Action, Areas, Dungeon, sheet};

const SLOTS: usize = 4;
const PITCH: i32 = 69;
/// These are measured from a slot's corner.
const PANEL: Rect<Screen> = Rect::new(0, 0, PITCH as u32 - 1, 31);
const NAME: Point<Screen> = Point::new(4, 2);
const HANDS: [Point<Screen>; 2] = [Point::new(3, 10), Point::new(23, 10)];
const PORTRAIT: Point<Screen> = Point::new(9, 3);
const BARS: Rect<Screen> = Rect::from_edges(44, 0, PANEL.right, PANEL.bottom);
const BAR_LEFTS: [i32; 3] = [46, 53, 60];
pub const BAR_COLORS: [Color; 3] = [RED, GREEN, BLUE];

fn corner(number: usize) -> Point<Screen> {
    Point::new(number as i32 * PITCH, 0)
}

pub fn list_areas(party: &[Member], open_sheet: Option<usize>, areas: &mut Areas) {
    for (number, _) in party.iter().enumerate().filter(|(_, member)| member.is_alive()) {
        for (slot, at) in Slot::HANDS.into_iter().zip(HANDS) {
            areas.add(Rect::at(corner(number) + at, sheet::SLOT), Action::Trade(number, slot));
        }
        // The portrait is listed over the hands that it hides.
        let switch = if open_sheet == Some(number) { PANEL } else { BARS };
        areas.add(switch + corner(number), Action::ToggleSheet(number));
    }
}

pub fn draw(game: &Dungeon, canvas: &mut dyn Canvas) {
    for number in 0..SLOTS {
        let (corner, panel) = (corner(number), PANEL + corner(number));
        match game.party.get(number) {
            Some(member) if member.is_alive() => draw_living(game, canvas, number, member),
            Some(dead) => {
                draw_panel(canvas, panel, WELL);
                game.fonts.plain.print(canvas, dead.name, corner + NAME, RED);
                let middle = panel.middle() + Point::new(0, 5);
                game.pictures.draw_icon(canvas, Icon::Skull, middle, Flip::NONE, TEXT);
            }
            None => draw_panel(canvas, panel, WELL),
        }
    }
}

fn draw_living(game: &Dungeon, canvas: &mut dyn Canvas, number: usize, member: &Member) {
    let corner = corner(number);
    draw_panel(canvas, PANEL + corner, PAPER);
    if game.open_sheet == Some(number) {
        canvas.draw_art(game.pictures.portrait(number), corner + PORTRAIT);
        canvas.draw_box(PANEL + corner, GOLD);
    } else {
        game.fonts.plain.print(canvas, member.name, corner + NAME, GOLD);
        for (slot, at) in Slot::HANDS.into_iter().zip(HANDS) {
            sheet::draw_slot(game, canvas, member, slot, corner + at);
        }
    }
    for ((left, color), percent) in BAR_LEFTS.into_iter().zip(BAR_COLORS).zip(member.vitals) {
        let whole = Rect::new(left, 3, 4, 25) + corner;
        let top = whole.bottom - (whole.size().height * percent).div_ceil(100) as i32;
        canvas.fill_rect(whole, lit(EDGE, 60));
        canvas.fill_rect(Rect::from_edges(whole.left, top, whole.right, whole.bottom), color);
    }
}
