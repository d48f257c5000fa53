//! What applies to a level as a whole, and to no one layer.

use super::properties::Properties;
use crate::geom::{Point, World};
use crate::raster::Color;

/// What applies to a level as a whole.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// The colour that the author wants behind the level.
    pub background: Option<Color>,
    /// When the middle of the view is here, parallax layers are in their place.
    pub parallax_origin: Point<World>,
    /// Whether a row's tiles are drawn from the right, which shows where they overlap.
    pub draws_leftward: bool,
    /// Whether rows are drawn from the bottom.
    pub draws_upward: bool,
    /// Whatever else is known of the level.
    pub properties: Properties,
}
