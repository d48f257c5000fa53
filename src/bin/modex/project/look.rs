//! How something looks: its animations, called clips, each under a name that the game knows.

use modex::raster::Color;
use modex::scene::Clip;

/// The clips of a hero, of a class, or of the effects or the icons.
#[derive(Clone, Debug, Default)]
pub struct Look {
    pub(super) clips: Vec<(&'static str, Clip)>,
}

impl Look {
    pub fn get(&self, name: &str) -> Option<&Clip> {
        self.clips.iter().find(|(own, _)| *own == name).map(|(_, clip)| clip)
    }

    /// The clip with this name, or else the first. Only what is never drawn has none.
    pub fn clip(&self, name: &str) -> &Clip {
        self.get(name).unwrap_or(&self.clips[0].1)
    }

    pub fn clips(&self) -> &[(&'static str, Clip)] {
        &self.clips
    }

    pub fn is_empty(&self) -> bool {
        self.clips.is_empty()
    }
}

/// One of the looks that a player chooses among.
#[derive(Clone)]
pub struct Suit {
    pub name: String,
    /// The colour that stands for the suit in the interface.
    pub color: Color,
    pub look: Look,
}
