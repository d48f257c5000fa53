//! The box that shows one of a character's slots, such as a hand or the head, on the status strip
//! or on the inventory sheet.

use modex::prelude::*;

use crate::art::{EDGE, GOLD, TEXT, lit};
use crate::look::{Icon, Look, SUNKEN};
use crate::party::{Item, Member, Slot};

const SIZE: Size<Screen> = Size::new(18, 18);

#[derive(Clone, Copy)]
pub struct ItemBox {
    pub slot: Slot,
    pub area: Rect<Screen>,
}

impl ItemBox {
    pub const fn new(slot: Slot, left: i32, top: i32) -> Self {
        Self { slot, area: Rect::at(Point::new(left, top), SIZE) }
    }

    /// Draws the member's item, or a dark hint of what belongs here. The box is golden if the
    /// `carried` item would fit.
    pub fn draw(
        self,
        canvas: &mut dyn Canvas,
        look: &Look,
        member: &Member,
        carried: Option<Item>,
    ) {
        SUNKEN.draw_panel(canvas, self.area);
        if carried.is_some_and(|item| self.slot.takes(item)) {
            canvas.draw_box(self.area, GOLD);
        }
        let mut draw =
            |icon, flip, tint| look.draw_icon(canvas, icon, self.area.middle(), flip, tint);
        if let Some(item) = member.item(self.slot) {
            draw(item.icon, Flip::NONE, Color::WHITE);
            return;
        }
        match self.slot {
            Slot::LeftHand => draw(Icon::Hand, Flip::HORIZONTAL, lit(TEXT, 70)),
            Slot::RightHand => draw(Icon::Hand, Flip::NONE, lit(TEXT, 70)),
            Slot::Head => draw(Icon::Helm, Flip::NONE, EDGE),
            Slot::Neck => draw(Icon::Amulet, Flip::NONE, EDGE),
            Slot::Torso => draw(Icon::Mail, Flip::NONE, EDGE),
            Slot::Legs => draw(Icon::Breeches, Flip::NONE, EDGE),
            Slot::Feet => draw(Icon::Boots, Flip::NONE, EDGE),
            Slot::Pouch => {}
        }
    }
}
