//! All the ways in which the editor acts otherwise for a script of the first release.
//!
//! A script holds only keys and clicks, so it repeats only while they mean what they did. One with no
//! `version` line gets the first edition. Whatever does not change the meaning of old input is in both.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edition {
    #[default]
    First,
    Second,
}

/// What the first edition lacks.
#[derive(Clone, Copy)]
pub enum Novelty {
    /// A level opens at its start and on its ground, and not at its top left and its bottom layer.
    OpeningAtStart,
    /// The modern view has its docked panels, and buttons have tooltips.
    Dock,
    /// The menus and the bar have more entries, which move the old ones.
    LongerMenus,
    /// A new Tiled map is empty and has three layers, and is not one layer of tile 0.
    EmptyNewMaps,
    /// An object's form has units, optional properties and a row for a new one.
    FullObjectForm,
    /// The attribute tool offers presets, and acts only on the layer in hand.
    CollisionPresets,
    /// Space chooses what the select tool takes, and does not open the tile picker.
    SelectionScopes,
    /// Dragging a new coin lays a trail of them, and does not move it.
    PaintedCoins,
    /// The pixel editor shows frames.
    FrameStrip,
    /// Esc asks before it leaves the editor.
    AskingBeforeLeaving,
    /// After "Save as TMX?", what was asked for is done.
    RetryAfterConversion,
    /// Picking an empty cell names the layer that shows there, and a playtest names what is broken.
    Advice,
    /// The list of classes has those of later behaviours too, which make it longer.
    LaterClasses,
}

impl Edition {
    pub fn of_script_version(version: u32) -> Self {
        if version < 2 { Self::First } else { Self::Second }
    }

    pub fn has(self, novelty: Novelty) -> bool {
        self >= novelty.first_in()
    }
}

impl Novelty {
    fn first_in(self) -> Edition {
        match self {
            Self::OpeningAtStart
            | Self::Dock
            | Self::LongerMenus
            | Self::EmptyNewMaps
            | Self::FullObjectForm
            | Self::CollisionPresets
            | Self::SelectionScopes
            | Self::PaintedCoins
            | Self::FrameStrip
            | Self::AskingBeforeLeaving
            | Self::RetryAfterConversion
            | Self::Advice
            | Self::LaterClasses => Edition::Second,
        }
    }
}
