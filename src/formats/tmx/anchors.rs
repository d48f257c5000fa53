//! The anchor of an object in a Tiled map: the point of the object that its `x` and `y` stand for.
//!
//! For an object that looks like a tile, the tileset's `objectalignment` chooses that point. For
//! any other object it is the top left.

use crate::geom::{Point, Size, World};
use crate::level::Tile;

/// The alignment of each of a map's tilesets, in the order of their first tiles.
#[derive(Clone, Debug, Default)]
pub(crate) struct Anchors {
    tilesets: Vec<AlignedTileset>,
}

#[derive(Clone, Debug)]
struct AlignedTileset {
    first_tile: u32,
    alignment: Alignment,
}

impl Anchors {
    /// Adds a tileset that starts at tile number `first_tile`, after all those that start earlier.
    pub(super) fn add(&mut self, first_tile: u32, object_alignment: &str) {
        let alignment = Alignment::named(object_alignment);
        self.tilesets.push(AlignedTileset { first_tile, alignment });
    }

    /// How far the anchor is from the top left, in an object of this `tile` and `size`.
    pub(super) fn offset(&self, tile: Tile, size: Size<World>) -> Point<World> {
        let Some(number) = tile.number() else {
            return Point::ZERO;
        };
        let started = self.tilesets.partition_point(|tileset| tileset.first_tile <= number);
        let alignment = match self.tilesets[..started].last() {
            Some(tileset) => tileset.alignment,
            None => Alignment::BOTTOM_LEFT,
        };
        Size::new(alignment.across.of(size.width), alignment.down.of(size.height)).corner()
    }
}

/// Where the anchor is in a rectangle.
#[derive(Clone, Copy, Debug)]
struct Alignment {
    across: Position,
    down: Position,
}

impl Alignment {
    /// The alignment that Tiled assumes in an orthogonal map.
    const BOTTOM_LEFT: Self = Self { across: Position::Start, down: Position::End };

    fn named(name: &str) -> Self {
        use Position::{End, Middle, Start};
        match name {
            "topleft" => Self { across: Start, down: Start },
            "top" => Self { across: Middle, down: Start },
            "topright" => Self { across: End, down: Start },
            "left" => Self { across: Start, down: Middle },
            "center" => Self { across: Middle, down: Middle },
            "right" => Self { across: End, down: Middle },
            "bottom" => Self { across: Middle, down: End },
            "bottomright" => Self { across: End, down: End },
            _ => Self::BOTTOM_LEFT,
        }
    }
}

/// Where the anchor is along one side.
#[derive(Clone, Copy, Debug)]
enum Position {
    Start,
    Middle,
    End,
}

impl Position {
    /// The distance from the start of a side of this `length`.
    fn of(self, length: u32) -> u32 {
        match self {
            Self::Start => 0,
            Self::Middle => length / 2,
            Self::End => length,
        }
    }
}
