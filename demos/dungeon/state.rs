//! All that changes in the dungeon, and the actions that change it.

use crate::maze::{Move, Pose};
use crate::party::{self, Item, Member, Slot};

/// What a click or a key can do. A `member` is a character's place in the party.
#[derive(Clone, Copy)]
pub enum Action {
    Move(Move),
    ToggleSheet { member: usize },
    CloseSheet,
    Trade { member: usize, slot: Slot },
}

pub struct State {
    pub pose: Pose,
    pub party: Vec<Member>,
    /// The place in the party of the character whose inventory sheet is open.
    pub open_sheet: Option<usize>,
    /// The item on the pointer.
    pub carried: Option<Item>,
    /// What came of the last action.
    pub message: &'static str,
}

impl State {
    pub fn new() -> Self {
        Self {
            pose: Pose::START,
            party: party::starting_party(),
            open_sheet: None,
            carried: None,
            message: "Somewhere ahead, water is running.",
        }
    }

    pub fn act(&mut self, action: Action) {
        self.message = "";
        match action {
            Action::Move(step) => match self.pose.after(step) {
                Some(pose) => self.pose = pose,
                None => self.message = "The way is shut.",
            },
            Action::ToggleSheet { member } if self.open_sheet != Some(member) => {
                self.open_sheet = Some(member);
            }
            Action::ToggleSheet { .. } | Action::CloseSheet => self.open_sheet = None,
            Action::Trade { member, slot } => self.trade(member, slot),
        }
    }

    /// Swaps the item on the pointer with the item in a slot, if it fits there.
    fn trade(&mut self, member: usize, slot: Slot) {
        if self.carried.is_some_and(|item| !slot.takes(item)) {
            self.message = "That is not worn there.";
            return;
        }
        self.carried = self.party[member].replace_item(slot, self.carried);
        if let Some(item) = self.carried {
            self.message = item.name;
        }
    }

    /// What the player can do next.
    pub fn hint(&self) -> &'static str {
        if self.carried.is_some() {
            "Click a golden slot to put it there."
        } else if self.open_sheet.is_some() {
            "Click an item to take it, or the view to go back."
        } else {
            "Arrows walk. Click the bars for an inventory."
        }
    }
}
