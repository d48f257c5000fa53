//! A layer: what it holds, and how that is drawn.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::grid::TileGrid;
use super::object::Object;
use super::tile_objects::TileObjects;
use super::uncompared::Uncompared;
use crate::geom::{Point, RectIndex, World};
use crate::raster::{Art, Color};

/// One layer of a level: tiles, a picture or objects.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Layer {
    /// A number that no other layer of the level has, or 0 if the layer has none yet.
    pub id: u32,
    /// The name that the level's author gave the layer.
    pub name: String,
    /// How the layer is drawn.
    pub style: LayerStyle,
    /// What the layer holds.
    pub content: Content,
    /// Whether tile objects are drawn in the order of their list, and not from the top down.
    pub(crate) draws_in_list_order: bool,
    /// What else the map calls the layer: its class, its properties that are on, and its groups.
    pub(crate) labels: Uncompared<Vec<String>>,
    pub(super) cache: Uncompared<ObjectCache>,
}

/// What has been worked out from a layer's objects. The level empties it when they may change.
#[derive(Clone, Debug, Default)]
pub(super) struct ObjectCache {
    /// Where each object is.
    pub(super) index: OnceLock<Arc<RectIndex<World>>>,
    pub(super) tiles: OnceLock<Arc<TileObjects>>,
}

/// What a layer holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Content {
    /// A tile in each cell.
    Tiles(TileGrid),
    /// Tiles that are never drawn. Where there is one, its attributes replace the other layers'.
    Flags(TileGrid),
    /// One picture.
    Picture(Picture),
    /// Things for a game to act on. Renderers ignore them, unless the level is told to
    /// [show their tiles](super::Level::show_tile_objects).
    Objects(Vec<Object>),
}

/// The picture of an image layer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Picture {
    /// The picture's pixels.
    pub art: Art,
    /// The picture's top left, before the layer's offset.
    pub position: Point<World>,
    /// Whether the picture repeats to the left and right.
    pub repeats_across: bool,
    /// Whether the picture repeats above and below.
    pub repeats_down: bool,
}

impl Picture {
    /// `art`, shown once.
    pub fn new(art: Art) -> Self {
        Self { art, position: Point::ZERO, repeats_across: false, repeats_down: false }
    }
}

/// Which side of the sprites a layer is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Depth {
    /// Sprites cover the layer.
    #[default]
    Behind,
    /// The layer covers sprites.
    Front,
}

/// How fast a layer scrolls, where the level itself scrolls at 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parallax {
    /// The speed to the left and right.
    pub across: f64,
    /// The speed up and down.
    pub down: f64,
}

impl Parallax {
    /// The layer scrolls with the level.
    pub const NONE: Self = Self { across: 1.0, down: 1.0 };
}

/// How a layer is drawn. The default is plainly, behind the sprites.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LayerStyle {
    /// Which side of the sprites the layer is on.
    pub depth: Depth,
    /// Whether the layer is drawn at all.
    pub visible: bool,
    /// What the layer's colours are multiplied by. The alpha is its opacity.
    pub tint: Color,
    /// How far the layer is drawn from its place.
    pub offset: Point<World>,
    /// How fast the layer scrolls in modern mode.
    pub parallax: Parallax,
}

impl LayerStyle {
    /// A style that draws plainly, on this side of the sprites.
    pub const fn at(depth: Depth) -> Self {
        Self {
            depth,
            visible: true,
            tint: Color::WHITE,
            offset: Point::ZERO,
            parallax: Parallax::NONE,
        }
    }

    /// Whether tiles show just as they are, and where they are, with parallax left out.
    pub(crate) fn is_plain(&self) -> bool {
        self.tint == Color::WHITE && self.offset == Point::ZERO
    }
}

impl Default for LayerStyle {
    fn default() -> Self {
        Self::at(Depth::Behind)
    }
}

impl Layer {
    /// A layer of this name, style and content.
    pub fn new(name: impl Into<String>, style: LayerStyle, content: Content) -> Self {
        Self {
            id: 0,
            name: name.into(),
            style,
            content,
            draws_in_list_order: false,
            labels: Uncompared::default(),
            cache: Uncompared::default(),
        }
    }

    /// The cells, if this is a layer of tiles or of flags.
    pub fn grid(&self) -> Option<&TileGrid> {
        match &self.content {
            Content::Tiles(grid) | Content::Flags(grid) => Some(grid),
            Content::Picture(_) | Content::Objects(_) => None,
        }
    }

    /// The cells, if this is a layer of tiles.
    pub fn tiles(&self) -> Option<&TileGrid> {
        if let Content::Tiles(grid) = &self.content { Some(grid) } else { None }
    }

    /// The objects. Any other kind of layer has none.
    pub fn objects(&self) -> &[Object] {
        if let Content::Objects(objects) = &self.content { objects } else { &[] }
    }

    /// Whether the layer is a visible one of tiles or of a picture. Renderers also show tile objects, once
    /// [`Level::show_tile_objects`](super::Level::show_tile_objects) is called.
    pub fn is_drawn(&self) -> bool {
        self.style.visible && matches!(self.content, Content::Tiles(_) | Content::Picture(_))
    }

    /// Hashes all that decides the layer's pixels, but for its cells.
    pub(super) fn hash_style(&self, hasher: &mut impl Hasher) {
        let style = &self.style;
        style.depth.hash(hasher);
        style.tint.hash(hasher);
        style.offset.x.hash(hasher);
        style.offset.y.hash(hasher);
        style.parallax.across.to_bits().hash(hasher);
        style.parallax.down.to_bits().hash(hasher);
        if let Content::Picture(picture) = &self.content {
            picture.art.id().hash(hasher);
            picture.position.x.hash(hasher);
            picture.position.y.hash(hasher);
            picture.repeats_across.hash(hasher);
            picture.repeats_down.hash(hasher);
        }
    }
}
