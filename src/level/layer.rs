//! A layer: what it holds, and how that is drawn.

use std::hash::{Hash, Hasher};

use super::{Object, TileGrid};
use crate::geom::{Point, World};
use crate::raster::{Art, Color};

/// Tiles, a picture or objects.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Layer {
    /// What tells it from the level's other layers; 0 if it has none yet.
    pub id: u32,
    /// What to call it.
    pub name: String,
    /// How it is drawn.
    pub style: LayerStyle,
    /// What it holds.
    pub content: Content,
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
    /// Things for a game to act on. Renderers ignore them.
    Objects(Vec<Object>),
}

/// The picture of an image layer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Picture {
    /// Its pixels.
    pub art: Art,
    /// Its top left, before the layer's offset.
    pub position: Point<World>,
    /// Whether it repeats to the left and right.
    pub repeats_across: bool,
    /// Whether it repeats above and below.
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
    /// Sprites cover it.
    #[default]
    Behind,
    /// It covers sprites.
    Front,
}

/// How fast a layer scrolls, where the level itself scrolls at 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parallax {
    /// To the left and right.
    pub across: f64,
    /// Up and down.
    pub down: f64,
}

impl Parallax {
    /// With the level.
    pub const NONE: Self = Self { across: 1.0, down: 1.0 };
}

/// How a layer is drawn. The default is plainly, behind the sprites.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LayerStyle {
    /// Which side of the sprites it is on.
    pub depth: Depth,
    /// Whether it is drawn at all.
    pub visible: bool,
    /// What its colours are multiplied by. The alpha is its opacity.
    pub tint: Color,
    /// How far it is drawn from its place.
    pub offset: Point<World>,
    /// How fast it scrolls in modern mode.
    pub parallax: Parallax,
}

impl LayerStyle {
    /// Plainly, on this side of the sprites.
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
        Self { id: 0, name: name.into(), style, content }
    }

    /// Its cells, if it is a layer of tiles or of flags.
    pub fn grid(&self) -> Option<&TileGrid> {
        if let Content::Tiles(grid) | Content::Flags(grid) = &self.content {
            Some(grid)
        } else {
            None
        }
    }

    /// Its cells, if it is a layer of tiles.
    pub fn tiles(&self) -> Option<&TileGrid> {
        if let Content::Tiles(grid) = &self.content { Some(grid) } else { None }
    }

    /// Its objects; none if it is another kind of layer.
    pub fn objects(&self) -> &[Object] {
        if let Content::Objects(objects) = &self.content { objects } else { &[] }
    }

    /// Whether renderers show it.
    pub fn is_drawn(&self) -> bool {
        self.style.visible && matches!(self.content, Content::Tiles(_) | Content::Picture(_))
    }

    /// Hashes all that decides its pixels, but for its cells.
    pub(super) fn hash_style(&self, hasher: &mut impl Hasher) {
        let LayerStyle { depth, tint, offset, parallax, .. } = self.style;
        (depth, tint, offset.x, offset.y, parallax.across.to_bits(), parallax.down.to_bits())
            .hash(hasher);
        if let Content::Picture(picture) = &self.content {
            let Picture { art, position, repeats_across, repeats_down } = picture;
            (art.id(), position.x, position.y, repeats_across, repeats_down).hash(hasher);
        }
    }
}
