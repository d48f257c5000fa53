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
        let [across, down] = self.shares(tile);
        let along = |share: f32, length: u32| (f64::from(share) * f64::from(length)) as i32;
        Point::new(along(across, size.width), along(down, size.height))
    }

    /// Where the anchor of an object of this `tile` is, in shares of its width and its height.
    pub(super) fn shares(&self, tile: Tile) -> [f32; 2] {
        let Some(number) = tile.number() else {
            return [0.0, 0.0];
        };
        let started = self.tilesets.partition_point(|tileset| tileset.first_tile <= number);
        let alignment = match self.tilesets[..started].last() {
            Some(tileset) => tileset.alignment,
            None => Alignment::BOTTOM_LEFT,
        };
        [alignment.across.share(), alignment.down.share()]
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
    /// How much of the side lies before the anchor.
    fn share(self) -> f32 {
        match self {
            Self::Start => 0.0,
            Self::Middle => 0.5,
            Self::End => 1.0,
        }
    }
}
