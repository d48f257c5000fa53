//! How a tile's solid sides move when it is laid down flipped.

use super::attributes::Attributes;
use crate::raster::Flip;

/// The attributes of a tile that is laid down with `flip`. The solid sides move with the picture.
pub(super) fn flipped(mut attributes: Attributes, flip: Flip) -> Attributes {
    if flip.contains(Flip::DIAGONAL) {
        attributes = swapped(attributes, Attributes::SOLID_TOP, Attributes::SOLID_LEFT);
        attributes = swapped(attributes, Attributes::SOLID_BOTTOM, Attributes::SOLID_RIGHT);
    }
    if flip.contains(Flip::HORIZONTAL) {
        attributes = swapped(attributes, Attributes::SOLID_LEFT, Attributes::SOLID_RIGHT);
    }
    if flip.contains(Flip::VERTICAL) {
        attributes = swapped(attributes, Attributes::SOLID_TOP, Attributes::SOLID_BOTTOM);
    }
    attributes
}

/// Undoes [`flipped`]. Any flip, done four times, is no flip.
pub(super) fn unflipped(attributes: Attributes, flip: Flip) -> Attributes {
    flipped(flipped(flipped(attributes, flip), flip), flip)
}

fn swapped(attributes: Attributes, first: Attributes, second: Attributes) -> Attributes {
    attributes.with(first, attributes.contains(second)).with(second, attributes.contains(first))
}
