//! The sprites of the last frame, by which those that have moved, changed, come or gone are found.

use crate::scene::{Sprite, SpriteLook};

/// There is room for this many sprites from the start, so that most frames do not allocate.
pub(super) const USUAL_SPRITES: usize = 1024;
/// A sprite that is not where it was in the list is looked for at most this far on.
const FARTHEST_SEARCH: usize = 16;

#[derive(Clone, Debug, Default)]
pub(super) struct SpriteRecord {
    looks: Vec<SpriteLook>,
}

impl SpriteRecord {
    pub(super) fn record(&mut self, sprites: &[Sprite]) {
        self.looks.clear();
        self.looks.reserve(USUAL_SPRITES);
        self.looks.extend(sprites.iter().map(Sprite::look));
    }

    /// Gives `changed` each sprite that is only in the record or only in `sprites`. A sprite that
    /// has moved comes twice in a row, at its old place and at its new one.
    ///
    /// Sprites are matched in order, so those that are left out still lie over one another as before.
    pub(super) fn find_changes(&self, sprites: &[Sprite], mut changed: impl FnMut(&SpriteLook)) {
        let mut before = &self.looks[..];
        let mut now = sprites;
        while let [old, older @ ..] = before
            && let [new, newer @ ..] = now
        {
            let new = new.look();
            if *old != new {
                // The longer list may have gained or lost sprites here, and match again after them.
                let lost = before.len().saturating_sub(now.len()).min(FARTHEST_SEARCH);
                let gained = now.len().saturating_sub(before.len()).min(FARTHEST_SEARCH);
                if older[..lost].contains(&new) {
                    changed(old);
                    before = older;
                    continue;
                }
                if newer[..gained].iter().any(|later| later.look() == *old) {
                    changed(&new);
                    now = newer;
                    continue;
                }
                changed(old);
                changed(&new);
            }
            before = older;
            now = newer;
        }
        for old in before {
            changed(old);
        }
        for new in now {
            changed(&new.look());
        }
    }

    pub(super) fn memory_held(&self) -> usize {
        self.looks.capacity() * size_of::<SpriteLook>()
    }
}
