//! How the editor starts.

use modex::screen::ScreenOptions;

use super::edition::Edition;

#[derive(Clone, Copy, Debug, Default)]
pub struct EditorOptions {
    pub screen: ScreenOptions,
    /// Whether to show only the level and the cursor, as the 1994 editor that this one follows did.
    pub bare: bool,
    /// Whether a playtest has the user's own key bindings and volumes.
    pub is_personal: bool,
    pub edition: Edition,
}
