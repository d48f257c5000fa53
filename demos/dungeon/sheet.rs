//! The inventory sheet: a figure with a box for each slot, and beside it either the character's
//! health, stamina and mana, or the scroll that they hold.

use modex::prelude::*;
use modex::ui::{Align, Gauge, MouseAreas};

use crate::art::{GOLD, PARCHMENT, TEXT, UMBER, lit};
use crate::item_box::ItemBox;
use crate::look::{Look, RAISED, SUNKEN};
use crate::party::{Item, Member, SCROLL, Slot};
use crate::state::Action;
use crate::view;

const PANEL: Rect<Screen> = view::AREA.inset(6);
const FIGURE: Point<Screen> = Point::new(26, 50);
const PAGE: Rect<Screen> = Rect::new(106, 52, 104, 98);
const BOXES: [ItemBox; 8] = [
    ItemBox::new(Slot::Head, 45, 46),
    ItemBox::new(Slot::Neck, 70, 54),
    ItemBox::new(Slot::Torso, 45, 76),
    ItemBox::new(Slot::LeftHand, 16, 100),
    ItemBox::new(Slot::RightHand, 74, 100),
    ItemBox::new(Slot::Legs, 45, 110),
    ItemBox::new(Slot::Feet, 45, 139),
    ItemBox::new(Slot::Pouch, 16, 132),
];
/// The first vital's name and its bar. Each of the others is `VITAL_PITCH` lower.
const VITAL_NAME: Point<Screen> = Point::new(PAGE.left, PAGE.top + 20);
const VITAL_BAR: Rect<Screen> = Rect::new(PAGE.left + 2, PAGE.top + 32, 100, 5);
const VITAL_PITCH: i32 = 26;

/// The font has no `?`, so its fallback glyph blots out the last word.
const WRITING: &str = "Drink at the lion's well, then seek the masons' stone. \
                       Tamsk went on alone, and met the ????";
const WRITING_AREA: Rect<Screen> = Rect::new(PAGE.left + 10, PAGE.top + 11, 84, 80);
const WRITING_LINE_HEIGHT: u32 = 11;
/// The brightness of each row of the scroll's rolled ends, in percent.
const ROLL: [i32; 8] = [62, 92, 110, 104, 92, 78, 62, 44];

/// Lists the boxes as areas that can be clicked. The rest of the sheet has no area, so a click
/// there falls through to the view.
pub fn list_areas(member: usize, areas: &mut MouseAreas<Action>) {
    for ItemBox { slot, area } in BOXES {
        areas.add(area, Action::Trade { member, slot });
    }
}

pub fn draw(canvas: &mut dyn Canvas, look: &Look, member: &Member, carried: Option<Item>) {
    RAISED.draw_panel(canvas, PANEL);
    canvas.blit(&look.figure, FIGURE, look.figure.style().tinted(lit(Color::WHITE, 45)));
    for item_box in BOXES {
        item_box.draw(canvas, look, member, carried);
    }
    if member.holds(SCROLL) {
        draw_scroll(canvas, look);
    } else {
        draw_vitals(canvas, look, member);
    }
}

fn draw_vitals(canvas: &mut dyn Canvas, look: &Look, member: &Member) {
    let heading = Rect::new(PAGE.left, PAGE.top, PAGE.size().width, look.font.height());
    look.font.print_in(canvas, member.name, heading, Align::Center, GOLD);
    let mut offset = Point::ZERO;
    for vital in member.vitals() {
        look.font.print(canvas, vital.name, VITAL_NAME + offset, TEXT);
        let bar = VITAL_BAR + offset;
        SUNKEN.draw_panel(canvas, bar.inset(-2));
        Gauge::new(vital.color).draw(canvas, bar, vital.percent, 100);
        offset.y += VITAL_PITCH;
    }
}

fn draw_scroll(canvas: &mut dyn Canvas, look: &Look) {
    canvas.fill_rect(PAGE.inset(3), lit(PARCHMENT, 86));
    canvas.fill_rect(PAGE.inset(5), PARCHMENT);
    for edge in [PAGE.top, PAGE.bottom] {
        let roll_top = edge - ROLL.len() as i32 / 2;
        for (y, percent) in (roll_top..).zip(ROLL) {
            let row = Rect::new(PAGE.left, y, PAGE.size().width, 1);
            canvas.fill_rect(row, lit(PARCHMENT, percent));
        }
    }
    look.scroll_font.print_wrapped(
        canvas,
        WRITING,
        WRITING_AREA,
        WRITING_LINE_HEIGHT,
        Align::Center,
        UMBER,
    );
}
