//! The status strip: a panel for each of four characters, with a name, two hands and three bars.

use modex::prelude::*;
use modex::ui::{Gauge, MouseAreas};

use crate::art::{EDGE, GOLD, RED, TEXT, lit};
use crate::item_box::ItemBox;
use crate::look::{Icon, Look, RAISED, SUNKEN};
use crate::party::Slot;
use crate::state::{Action, State};

const PANEL_COUNT: usize = 4;
/// How far each panel is from the last.
const PANEL_PITCH: i32 = 69;

// The parts of a panel are measured from its top left.
const PANEL: Rect<Screen> = Rect::new(0, 0, PANEL_PITCH as u32 - 1, 31);
const NAME: Point<Screen> = Point::new(4, 2);
const PORTRAIT: Point<Screen> = Point::new(9, 3);
const SKULL: Point<Screen> = Point::new(34, 20);
/// A click anywhere around the bars opens the inventory sheet.
const BARS: Rect<Screen> = Rect::from_edges(44, 0, PANEL.right, PANEL.bottom);
const FIRST_BAR: Rect<Screen> = Rect::new(46, 3, 4, 25);
const BAR_PITCH: i32 = 7;

/// The top left of the panel for this place in the party.
fn corner(place: usize) -> Point<Screen> {
    Point::new(place as i32 * PANEL_PITCH, 0)
}

fn hands(place: usize) -> [ItemBox; 2] {
    let left = corner(place).x;
    [ItemBox::new(Slot::LeftHand, left + 3, 10), ItemBox::new(Slot::RightHand, left + 23, 10)]
}

pub fn list_areas(state: &State, areas: &mut MouseAreas<Action>) {
    for (place, member) in state.party.iter().enumerate() {
        if !member.is_alive() {
            continue;
        }
        for hand in hands(place) {
            areas.add(hand.area, Action::Trade { member: place, slot: hand.slot });
        }
        // While the sheet is open, the portrait is listed over the hands that it hides.
        let switch = if state.open_sheet == Some(place) { PANEL } else { BARS };
        areas.add(switch + corner(place), Action::ToggleSheet { member: place });
    }
}

pub fn draw(canvas: &mut dyn Canvas, look: &Look, state: &State) {
    for place in 0..PANEL_COUNT {
        let corner = corner(place);
        match state.party.get(place) {
            Some(member) if member.is_alive() => draw_living(canvas, look, state, place),
            Some(dead) => {
                SUNKEN.draw_panel(canvas, PANEL + corner);
                look.font.print(canvas, dead.name, corner + NAME, RED);
                look.draw_icon(canvas, Icon::Skull, corner + SKULL, Flip::NONE, TEXT);
            }
            None => SUNKEN.draw_panel(canvas, PANEL + corner),
        }
    }
}

fn draw_living(canvas: &mut dyn Canvas, look: &Look, state: &State, place: usize) {
    let member = &state.party[place];
    let corner = corner(place);
    RAISED.draw_panel(canvas, PANEL + corner);
    if state.open_sheet == Some(place) {
        canvas.draw_art(look.portrait(place), corner + PORTRAIT);
        canvas.draw_box(PANEL + corner, GOLD);
    } else {
        look.font.print(canvas, member.name, corner + NAME, GOLD);
        for hand in hands(place) {
            hand.draw(canvas, look, member, state.carried);
        }
    }
    let mut bar = FIRST_BAR + corner;
    for vital in member.vitals() {
        let gauge = Gauge::new(vital.color).with_track(lit(EDGE, 60)).upright();
        gauge.draw(canvas, bar, vital.percent, 100);
        bar = bar + Point::new(BAR_PITCH, 0);
    }
}
