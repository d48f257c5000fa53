//! What a map says of a tile besides its art, its attributes and its frames.

use super::object::Object;
use super::properties::Properties;

/// The marks by which other games know their tiles. [`Ground`](super::ground::Ground) reads them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TileDetails {
    pub(crate) class: String,
    /// The properties, but for those that the tile's attributes stand for.
    pub(crate) properties: Properties,
    /// The collision shapes, from the top left of the tile's art.
    pub(crate) shapes: Vec<Object>,
}
