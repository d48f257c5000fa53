//! Finding a clip, which is a timed sequence of pictures, by its name.

use std::collections::BTreeMap;
use std::ops::Index;

use super::clip::Clip;

/// Clips by name. Looking one up does not allocate.
#[derive(Clone, Debug, Default)]
pub struct Clips {
    by_name: BTreeMap<String, Clip>,
}

impl Clips {
    /// Adds `clip`, and returns the clip that had this name before, if one did.
    pub fn insert(&mut self, name: impl Into<String>, clip: Clip) -> Option<Clip> {
        self.by_name.insert(name.into(), clip)
    }

    /// The clip with this name.
    pub fn get(&self, name: &str) -> Option<&Clip> {
        self.by_name.get(name)
    }

    /// Every name, in sorted order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.by_name.keys().map(String::as_str)
    }
}

impl Index<&str> for Clips {
    type Output = Clip;

    /// The clip with a name that the program itself gave.
    ///
    /// # Panics
    ///
    /// If no clip has the name. For a name from a file, use [`Clips::get`].
    #[track_caller]
    fn index(&self, name: &str) -> &Clip {
        match self.get(name) {
            Some(clip) => clip,
            None => panic!("there is no clip named {name:?}"),
        }
    }
}
