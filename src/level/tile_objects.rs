//! The pictures of a layer's tile objects: where each lies, how it is stretched and turned, and the
//! order in which they are drawn.

use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use foldhash::quality::FixedState;

use super::object::Object;
use super::object_index::visit_in_order;
use super::tile::Tile;
use super::tileset::Tileset;
use super::turn::{ExactPoint, bounds_of};
use crate::geom::{Point, Rect, RectIndex, Size, World};
use crate::raster::floor;

/// A pixel's middle that lies on the edge between two of a tile's pixels takes the one above it or to
/// its left, as in Tiled. This is the margin for that, in the level's pixels.
const EDGE_MARGIN: f64 = 1e-6;

/// Decides which of a level's tile objects are drawn.
#[derive(Clone)]
pub(super) struct ObjectFilter(
    pub(super) Arc<dyn Fn(&Object) -> bool + Send + Sync + RefUnwindSafe>,
);

impl fmt::Debug for ObjectFilter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("ObjectFilter")
    }
}

/// How a picture is stretched and turned onto the level.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Warp {
    /// Where the picture's top left lands.
    origin: ExactPoint,
    width: f64,
    height: f64,
    sine: f64,
    cosine: f64,
    /// The level's pixels that the picture may cover.
    pub(crate) bounds: Rect<World>,
}

impl Warp {
    /// The pixel of a picture of this `size` that shows at `pixel` of the level. It may be outside
    /// the picture.
    #[inline]
    pub(crate) fn source(&self, pixel: Point<World>, size: Size) -> Point {
        let x = f64::from(pixel.x) + 0.5 - EDGE_MARGIN - self.origin.x;
        let y = f64::from(pixel.y) + 0.5 - EDGE_MARGIN - self.origin.y;
        let across = (x * self.cosine + y * self.sine) * (f64::from(size.width) / self.width);
        let down = (y * self.cosine - x * self.sine) * (f64::from(size.height) / self.height);
        Point::new(floor(across), floor(down))
    }

    /// Where the top left of a picture of this `size` is, if it is neither stretched nor turned.
    pub(super) fn plain_place(&self, size: Size) -> Option<Point<World>> {
        let is_plain = self.cosine == 1.0
            && self.width == f64::from(size.width)
            && self.height == f64::from(size.height);
        is_plain.then(|| self.origin.rounded())
    }

    /// A number that two warps share only if they are the same.
    pub(super) fn fingerprint(&self) -> u64 {
        let numbers =
            [self.origin.x, self.origin.y, self.width, self.height, self.sine, self.cosine];
        FixedState::default().hash_one(numbers.map(f64::to_bits))
    }
}

/// One object's tile, in its place.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlacedTile {
    pub(super) tile: Tile,
    pub(super) warp: Warp,
}

impl PlacedTile {
    fn of(object: &Object, tileset: &Tileset) -> Option<Self> {
        let size = object.tile.flip().size(tileset.art(object.tile)?.size());
        let (sheet, _) = tileset.sheet_of(object.tile)?;
        let start = object.point_at(0.0, 0.0);
        let end = object.point_at(1.0, 1.0);
        let (width, height) = (end.x - start.x, end.y - start.y);
        if width <= 0.0 || height <= 0.0 {
            return None;
        }

        // The sheet's offset is stretched and turned with the tile.
        let across = f64::from(sheet.offset.x) / f64::from(size.width);
        let down = f64::from(sheet.offset.y) / f64::from(size.height);
        let turn = object.turn();
        let corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]
            .map(|[x, y]| turn.apply(object.point_at(across + x, down + y)));
        let warp = Warp {
            origin: corners[0],
            width,
            height,
            sine: turn.sine,
            cosine: turn.cosine,
            bounds: bounds_of(corners),
        };
        Some(Self { tile: object.tile, warp })
    }
}

/// The tiles of the objects that a layer draws.
#[derive(Debug)]
pub(super) struct TileObjects {
    /// The tiles, from the bottom up.
    placed: Vec<PlacedTile>,
    index: RectIndex<World>,
    /// Each tile that some object shows, once and with no flips.
    pub(super) used: Vec<Tile>,
    /// A number that changes with the picture.
    pub(super) fingerprint: u64,
}

impl TileObjects {
    /// Unless `is_in_list_order`, an object that is lower in the level is drawn later.
    pub(super) fn new(
        objects: &[Object],
        is_in_list_order: bool,
        tileset: &Tileset,
        filter: &ObjectFilter,
    ) -> Self {
        let is_shown =
            |object: &&Object| object.tile != Tile::EMPTY && object.visible && filter.0(object);
        let mut shown: Vec<&Object> = objects.iter().filter(is_shown).collect();
        if !is_in_list_order {
            shown.sort_by(|first, second| first.pivot().y.total_cmp(&second.pivot().y));
        }
        let placed: Vec<_> =
            shown.into_iter().filter_map(|object| PlacedTile::of(object, tileset)).collect();

        let mut hasher = FixedState::default().build_hasher();
        let mut used = Vec::new();
        for PlacedTile { tile, warp } in &placed {
            tile.hash(&mut hasher);
            warp.fingerprint().hash(&mut hasher);
            used.extend(tile.number().map(Tile::new));
        }
        used.sort_unstable();
        used.dedup();
        let index = RectIndex::new(placed.iter().map(|placed| placed.warp.bounds));
        Self { placed, index, used, fingerprint: hasher.finish() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.placed.is_empty()
    }

    /// Visits the tiles that may show in `area`, from the bottom up.
    pub(super) fn visit<'a>(&'a self, area: Rect<World>, mut visit: impl FnMut(&'a PlacedTile)) {
        visit_in_order(&self.index, area, |place| visit(&self.placed[place]));
    }
}
