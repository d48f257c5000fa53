//! What is open over the level: menus, the inventory, a sign and a notice.

use modex::geom::{Point, Rect, Size};
use modex::input::{Input, Key};
use modex::platform::TICKS_PER_SECOND;
use modex::screen::ScreenLayout;
use modex::ui::{MouseAreas, Notice};

use super::controls::Controls;
use super::menu::Menus;
use super::signs::Sign;

const READING_TICKS_PER_BYTE: u32 = 5;
/// This key opens the inventory, unless the user has given it to an action.
const INVENTORY_KEY: Key = Key::I;

pub(super) struct Interface {
    pub(super) menus: Menus,
    pub(super) shows_inventory: bool,
    /// The sign or the gate that a player stands at.
    pub(super) sign: Option<Sign>,
    pub(super) notice: Notice,
    /// Where a click opens or shuts the inventory.
    inventory_area: MouseAreas<()>,
}

impl Interface {
    pub(super) fn new() -> Self {
        Self {
            menus: Menus::default(),
            shows_inventory: false,
            sign: None,
            notice: Notice::new(reading_ticks),
            inventory_area: MouseAreas::default(),
        }
    }

    /// Opens or shuts the inventory if `input` asks for that, and returns whether it did. A click on
    /// the status strip opens it, and a click anywhere shuts it.
    pub(super) fn toggle_inventory(
        &mut self,
        input: &Input,
        layout: ScreenLayout,
        keys: &Controls,
    ) -> bool {
        let top = if self.shows_inventory { 0 } else { layout.canvas().corner().y };
        self.inventory_area.clear();
        self.inventory_area.add(Rect::at(Point::new(0, top), Size::new(u32::MAX, u32::MAX)), ());
        let is_clicked = self.inventory_area.clicked(input, |point| layout.locate(point)).is_some();
        let is_key_pressed = keys.is_free(INVENTORY_KEY) && input.pressed_at(INVENTORY_KEY);
        let is_cancelled = self.shows_inventory && input.pressed(Key::Escape);

        let toggles = is_clicked || is_key_pressed || is_cancelled;
        if toggles {
            self.shows_inventory = !self.shows_inventory;
        }
        toggles
    }
}

fn reading_ticks(text: &str) -> u32 {
    TICKS_PER_SECOND + text.len() as u32 * READING_TICKS_PER_BYTE
}
