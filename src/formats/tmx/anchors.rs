//! The point of an object that its x and y stand for.

use crate::geom::{Point, Size, World};
use crate::level::Tile;

/// For each tileset in order, its first tile's number and its `objectalignment`, in halves of an
/// object's width and height.
#[derive(Clone, Debug, Default)]
pub(super) struct Anchors(Vec<(u32, [u32; 2])>);

const BOTTOM_LEFT: [u32; 2] = [0, 2];

impl Anchors {
    pub(super) fn add(&mut self, first: u32, alignment: &str) {
        let halves = match alignment {
            "topleft" => [0, 0],
            "top" => [1, 0],
            "topright" => [2, 0],
            "left" => [0, 1],
            "center" => [1, 1],
            "right" => [2, 1],
            "bottom" => [1, 2],
            "bottomright" => [2, 2],
            _ => BOTTOM_LEFT,
        };
        self.0.push((first, halves));
    }

    /// From the top left of an object of this `tile` and `size`.
    pub(super) fn of(&self, tile: Tile, size: Size<World>) -> Point<World> {
        let Some(number) = tile.number() else { return Point::ZERO };
        let earlier = &self.0[..self.0.partition_point(|&(first, _)| first <= number)];
        let [across, down] = earlier.last().map_or(BOTTOM_LEFT, |&(_, halves)| halves);
        let part = |length: u32, halves| [0, length / 2, length][halves as usize];
        Size::new(part(size.width, across), part(size.height, down)).corner()
    }
}
