//! The characters, and what they hold and wear.

use std::collections::HashMap;

use modex::raster::Color;

use crate::art::{BLUE, GREEN, RED};
use crate::look::Icon;

#[derive(Clone, Copy, PartialEq)]
pub struct Item {
    pub name: &'static str,
    pub icon: Icon,
    /// The part of the body that the item is made for.
    worn_on: Option<Slot>,
}

const SWORD: Item = Item { name: "A short sword", icon: Icon::Sword, worn_on: None };
const SHIELD: Item = Item { name: "A kite shield", icon: Icon::Shield, worn_on: None };
const POTION: Item = Item { name: "A red potion", icon: Icon::Potion, worn_on: None };
pub const SCROLL: Item =
    Item { name: "A scroll. Hold it to read it", icon: Icon::Scroll, worn_on: None };
const HELM: Item = Item { name: "A plumed helm", icon: Icon::Helm, worn_on: Some(Slot::Head) };
const AMULET: Item = Item { name: "An amulet", icon: Icon::Amulet, worn_on: Some(Slot::Neck) };
const MAIL: Item = Item { name: "A mail shirt", icon: Icon::Mail, worn_on: Some(Slot::Torso) };
const BREECHES: Item = Item { name: "Breeches", icon: Icon::Breeches, worn_on: Some(Slot::Legs) };
const BOOTS: Item = Item { name: "Stout boots", icon: Icon::Boots, worn_on: Some(Slot::Feet) };

/// A place where a character keeps one item.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Slot {
    LeftHand,
    RightHand,
    Head,
    Neck,
    Torso,
    Legs,
    Feet,
    Pouch,
}

impl Slot {
    /// Whether `item` fits here. The hands and the pouch take anything.
    pub fn takes(self, item: Item) -> bool {
        matches!(self, Self::LeftHand | Self::RightHand | Self::Pouch) || item.worn_on == Some(self)
    }
}

/// One of a character's three bars.
pub struct Vital {
    pub name: &'static str,
    pub color: Color,
    pub percent: u32,
}

/// A character. Health, stamina and mana are in percent.
pub struct Member {
    pub name: &'static str,
    health: u32,
    stamina: u32,
    mana: u32,
    items: HashMap<Slot, Item>,
}

impl Member {
    pub fn is_alive(&self) -> bool {
        self.health > 0
    }

    pub fn vitals(&self) -> [Vital; 3] {
        [
            Vital { name: "Health", color: RED, percent: self.health },
            Vital { name: "Stamina", color: GREEN, percent: self.stamina },
            Vital { name: "Mana", color: BLUE, percent: self.mana },
        ]
    }

    pub fn item(&self, slot: Slot) -> Option<Item> {
        self.items.get(&slot).copied()
    }

    /// Whether `item` is in either hand.
    pub fn holds(&self, item: Item) -> bool {
        self.item(Slot::LeftHand) == Some(item) || self.item(Slot::RightHand) == Some(item)
    }

    /// Puts `item`, or nothing, in `slot`, and returns what was there.
    pub fn replace_item(&mut self, slot: Slot, item: Option<Item>) -> Option<Item> {
        match item {
            Some(item) => self.items.insert(slot, item),
            None => self.items.remove(&slot),
        }
    }
}

/// The party at the start. It has only three characters, so the strip's fourth place shows empty.
pub fn starting_party() -> Vec<Member> {
    let fighter = HashMap::from([
        (Slot::LeftHand, SHIELD),
        (Slot::RightHand, SWORD),
        (Slot::Head, HELM),
        (Slot::Torso, MAIL),
        (Slot::Feet, BOOTS),
        (Slot::Pouch, POTION),
    ]);
    let wizard =
        HashMap::from([(Slot::RightHand, SCROLL), (Slot::Neck, AMULET), (Slot::Legs, BREECHES)]);
    vec![
        Member { name: "Brynn", health: 92, stamina: 70, mana: 24, items: fighter },
        Member { name: "Oswin", health: 56, stamina: 42, mana: 96, items: wizard },
        Member { name: "Tamsk", health: 0, stamina: 0, mana: 0, items: HashMap::new() },
    ]
}
