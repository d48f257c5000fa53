//! The inventory sheet: a figure with a slot for each part, and a page of vitals or a scroll.

use modex::geom::Screen;
use modex::prelude::*;
use modex::raster::Flip;

use crate::art::{EDGE, GOLD, Icon, PAPER, PARCHMENT, TEXT, UMBER, WELL, draw_panel, lit};
use crate::fonts::print_centred;
use crate::party::{Member, SCROLL, Slot};
use crate::{Action, Areas, Dungeon, strip, view};

pub const SLOT: Size<Screen> = Size::new(18, 18);
const PANEL: Rect<Screen> = view::AREA.inset(6);
const FIGURE: Point<Screen> = Point::new(26, 50);
const PAGE: Rect<Screen> = Rect::new(106, 52, 104, 98);
const SLOTS: [(Slot, Point<Screen>); 8] = [
    (Slot::Head, Point::new(45, 46)),
    (Slot::Neck, Point::new(70, 54)),
    (Slot::Torso, Point::new(45, 76)),
    (Slot::LeftHand, Point::new(16, 100)),
    (Slot::RightHand, Point::new(74, 100)),
    (Slot::Legs, Point::new(45, 110)),
    (Slot::Feet, Point::new(45, 139)),
    (Slot::Pouch, Point::new(16, 132)),
];
/// The font has no `?`, so its fallback glyph blots out the last word.
const WRITING: [&str; 7] = [
    "Drink at the",
    "lion's well,",
    "then seek the",
    "masons' stone.",
    "Tamsk went on",
    "alone, and met",
    "the ????",
];

/// The rest of the sheet has no area, so a click there falls through to the view.
pub fn list_areas(number: usize, areas: &mut Areas) {
    for (slot, at) in SLOTS {
        areas.add(Rect::at(at, SLOT), Action::Trade(number, slot));
    }
}

pub fn draw(game: &Dungeon, canvas: &mut dyn Canvas, number: usize) {
    let (member, figure) = (&game.party[number], &game.pictures.figure);
    draw_panel(canvas, PANEL, PAPER);
    canvas.blit(figure, FIGURE, figure.style().tinted(lit(Color::WHITE, 45)));
    for (slot, at) in SLOTS {
        draw_slot(game, canvas, member, slot, at);
    }
    if Slot::HANDS.iter().any(|&hand| member.item(hand) == Some(SCROLL)) {
        draw_scroll(game, canvas);
    } else {
        draw_vitals(game, canvas, number);
    }
}

/// Draws a slot with its item, or with a dark hint of what belongs there.
pub fn draw_slot(
    game: &Dungeon,
    canvas: &mut dyn Canvas,
    member: &Member,
    slot: Slot,
    at: Point<Screen>,
) {
    let area = Rect::at(at, SLOT);
    draw_panel(canvas, area, WELL);
    if game.carried.is_some_and(|item| slot.takes(item)) {
        canvas.draw_box(area, GOLD);
    }
    let (icon, flip, tint) = match (member.item(slot), slot) {
        (Some(item), _) => (item.icon, Flip::NONE, Color::WHITE),
        (None, Slot::LeftHand) => (Icon::Hand, Flip::HORIZONTAL, lit(TEXT, 70)),
        (None, Slot::RightHand) => (Icon::Hand, Flip::NONE, lit(TEXT, 70)),
        (None, Slot::Head) => (Icon::Helm, Flip::NONE, EDGE),
        (None, Slot::Neck) => (Icon::Amulet, Flip::NONE, EDGE),
        (None, Slot::Torso) => (Icon::Mail, Flip::NONE, EDGE),
        (None, Slot::Legs) => (Icon::Breeches, Flip::NONE, EDGE),
        (None, Slot::Feet) => (Icon::Boots, Flip::NONE, EDGE),
        (None, Slot::Pouch) => return,
    };
    game.pictures.draw_icon(canvas, icon, area.middle(), flip, tint);
}

fn draw_vitals(game: &Dungeon, canvas: &mut dyn Canvas, number: usize) {
    let (member, font) = (&game.party[number], &game.fonts.plain);
    print_centred(font, canvas, member.name, Point::new(PAGE.middle().x, PAGE.top), GOLD);
    for (row, label) in ["Health", "Stamina", "Mana"].into_iter().enumerate() {
        let at = PAGE.origin() + Point::new(0, 20 + 26 * row as i32);
        font.print(canvas, label, at, TEXT);
        let bar = |percent| Rect::new(at.x + 2, at.y + 12, percent, 5);
        draw_panel(canvas, bar(100).inset(-2), WELL);
        canvas.fill_rect(bar(member.vitals[row]), strip::BAR_COLORS[row]);
    }
}

fn draw_scroll(game: &Dungeon, canvas: &mut dyn Canvas) {
    /// The brightness of each row of a rolled end, in percent.
    const ROLL: [i32; 8] = [62, 92, 110, 104, 92, 78, 62, 44];
    canvas.fill_rect(PAGE.inset(3), lit(PARCHMENT, 86));
    canvas.fill_rect(PAGE.inset(5), PARCHMENT);
    for middle in [PAGE.top, PAGE.bottom] {
        for (y, percent) in (middle - 4..).zip(ROLL) {
            canvas
                .fill_rect(Rect::new(PAGE.left, y, PAGE.size().width, 1), lit(PARCHMENT, percent));
        }
    }
    for (line, y) in WRITING.into_iter().zip((PAGE.top + 11..).step_by(11)) {
        print_centred(&game.fonts.scroll, canvas, line, Point::new(PAGE.middle().x, y), UMBER);
    }
}
