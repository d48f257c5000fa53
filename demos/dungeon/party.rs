//! The characters, and what they hold and wear.

use crate::art::Icon;

#[derive(Clone, Copy, PartialEq)]
pub struct Item {
    pub name: &'static str,
    pub icon: Icon,
    /// The part of the body that it is made for.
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

#[derive(Clone, Copy, PartialEq)]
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
    pub const HANDS: [Self; 2] = [Self::LeftHand, Self::RightHand];

    pub fn takes(self, item: Item) -> bool {
        matches!(self, Self::LeftHand | Self::RightHand | Self::Pouch) || item.worn_on == Some(self)
    }
}

pub struct Member {
    pub name: &'static str,
    /// Health, stamina and mana, in percent.
    pub vitals: [u32; 3],
    items: [Option<Item>; Slot::Pouch as usize + 1],
}

impl Member {
    fn new(name: &'static str, vitals: [u32; 3], kit: &[(Slot, Item)]) -> Self {
        let item_in =
            |number| kit.iter().find(|(slot, _)| *slot as usize == number).map(|&(_, item)| item);
        Self { name, vitals, items: std::array::from_fn(item_in) }
    }

    pub fn is_alive(&self) -> bool {
        self.vitals[0] > 0
    }

    pub fn item(&self, slot: Slot) -> Option<Item> {
        self.items[slot as usize]
    }

    /// Trades what is in `slot` for what is `carried`, and tells whether that fitted.
    pub fn trade(&mut self, slot: Slot, carried: &mut Option<Item>) -> bool {
        let fits = carried.is_none_or(|item| slot.takes(item));
        if fits {
            std::mem::swap(&mut self.items[slot as usize], carried);
        }
        fits
    }
}

/// Three, so that the fourth slot of the strip is empty.
pub fn muster() -> Vec<Member> {
    use Slot::*;
    let fighter = [
        (LeftHand, SHIELD),
        (RightHand, SWORD),
        (Head, HELM),
        (Torso, MAIL),
        (Feet, BOOTS),
        (Pouch, POTION),
    ];
    let wizard = [(RightHand, SCROLL), (Neck, AMULET), (Legs, BREECHES)];
    vec![
        Member::new("Brynn", [92, 70, 24], &fighter),
        Member::new("Oswin", [56, 42, 96], &wizard),
        Member::new("Tamsk", [0, 0, 0], &[]),
    ]
}
