//! How the editor starts.

use modex::screen::ScreenOptions;

#[derive(Clone, Copy, Debug, Default)]
pub struct EditorOptions {
    pub screen: ScreenOptions,
    /// Whether to show only the level and the cursor, as in 1994.
    pub bare: bool,
    /// Whether a playtest has the user's own keys, and sound.
    pub is_personal: bool,
}
