//! What can be shown over the level to help with editing it.

/// One thing that can be shown over the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Grid,
    Numbers,
    Attributes,
    Coordinates,
    Objects,
    Minimap,
}

/// A set of aids.
#[derive(Clone, Copy, Default)]
pub struct Aids {
    bits: u8,
}

impl Aids {
    pub fn contains(self, aid: Aid) -> bool {
        self.bits & bit_of(aid) != 0
    }

    pub fn set(&mut self, aid: Aid, is_on: bool) {
        if is_on {
            self.bits |= bit_of(aid);
        } else {
            self.bits &= !bit_of(aid);
        }
    }

    pub fn toggle(&mut self, aid: Aid) {
        self.set(aid, !self.contains(aid));
    }
}

fn bit_of(aid: Aid) -> u8 {
    1 << aid as u8
}
