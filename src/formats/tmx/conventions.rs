//! Our own conventions in a TMX map, which the Tiled editor knows nothing of.

use crate::level::Layer;
pub(super) use crate::level::ground::FORMAT_PROPERTY;

/// The version of our conventions that we write, which is also the newest that we read.
pub(super) const FORMAT_VERSION: i64 = 1;

/// A layer in which this property is on, and all the layers above it, are in front of the sprites.
pub(super) const FRONT_PROPERTY: &str = "front";

/// The index of the layer just above the first one that has a start object. If no layer has the
/// [`FRONT_PROPERTY`], this is the first layer in front: the player is drawn at the depth of its
/// start object.
pub(super) fn index_above_start(layers: &[Layer]) -> Option<usize> {
    let has_start = |layer: &Layer| layer.objects().iter().any(|object| object.is("start"));
    let start_index = layers.iter().position(has_start)?;
    Some(start_index + 1)
}

/// Whether some of these `layers` would be read as in front, if none had the [`FRONT_PROPERTY`].
pub(super) fn start_implies_front(layers: &[Layer]) -> bool {
    index_above_start(layers).is_some_and(|index| index < layers.len())
}
