//! What a level has only for show.

use modex::level::Level;
use modex::raster::Color;

pub struct Scenery {
    /// The level as it is shown, with the broken blocks gone.
    pub level: Level,
    pub title: String,
    /// The name of its tune.
    pub tune: String,
    /// The colour of its empty parts.
    pub backdrop: Color,
    /// The colour of the rooms that are still hidden.
    pub hidden_color: Color,
    /// What was taken for the ground and the start, if that had to be guessed.
    pub guess: Option<String>,
}
