//! What one `<tileset>` of a Tiled map states about its tiles as a whole.

use std::path::Path;

use crate::formats::error::Cause;
use crate::formats::xml::Element;
use crate::geom::{Point, Size, World};
use crate::level::{Fit, Frame, Tile, Tileset};
use crate::raster::Layout;

/// One `<tileset>` element, and where it stands.
#[derive(Clone, Copy)]
pub(super) struct TilesetXml<'a> {
    pub(super) element: &'a Element,
    /// The number that its tile with ID 0 has in the level.
    pub(super) first_tile: u32,
    /// The path of the file that it is in.
    pub(super) path: &'a Path,
}

impl<'a> TilesetXml<'a> {
    pub(super) fn name(self) -> &'a str {
        self.element.get("name").unwrap_or_default()
    }

    /// The level's tile for the one that has this `id` here.
    pub(super) fn tile(self, id: u32) -> Tile {
        Tile::new(self.first_tile.saturating_add(id))
    }

    /// How far the tiles are drawn from their cells.
    pub(super) fn offset(self) -> Result<Point<World>, Cause> {
        let Some(offset) = self.element.child("tileoffset") else {
            return Ok(Point::ZERO);
        };
        let x: i16 = offset.number_or("x", 0)?;
        let y: i16 = offset.number_or("y", 0)?;
        Ok(Point::new(x.into(), y.into()))
    }

    /// How the tiles lie on the tileset's one picture, if it has as many columns as fit.
    pub(super) fn layout(self) -> Result<Layout, Cause> {
        let width = self.element.required_number("tilewidth")?;
        let height = self.element.required_number("tileheight")?;
        let mut layout = Layout::packed(Size::new(width, height));
        Tileset::check_limits(layout.cell, 0)?;
        layout.margin = self.element.number_or("margin", 0)?;
        layout.spacing = self.element.number_or("spacing", 0)?;
        Ok(layout)
    }

    /// How many columns the tileset was made with, or 0 if that is as many as fit in a picture of
    /// this `width`. An old tileset states only the width that its `image` had.
    pub(super) fn stated_columns(
        self,
        image: &Element,
        layout: Layout,
        width: u32,
    ) -> Result<u32, Cause> {
        let stated_width = image.number_or("width", 0)?;
        // Some programs write a wrong count, and a picture that has not changed shows it up.
        if stated_width == width {
            return Ok(0);
        }
        let columns_in_width = layout.grid(Size::new(stated_width, 0)).width;
        self.element.number_or("columns", columns_in_width)
    }

    /// How the tiles are scaled to cells of this size, if the tileset asks for that.
    pub(super) fn fit(self, cell: Size<World>) -> Option<Fit> {
        let keeps_aspect = self.element.get("fillmode") == Some("preserve-aspect-fit");
        let is_scaled = self.element.get("tilerendersize") == Some("grid");
        is_scaled.then_some(Fit { size: cell.cast(), keeps_aspect })
    }

    /// The frames of the animation in one of the tileset's `<tile>` elements.
    pub(super) fn frames(self, tile: &Element) -> Result<Vec<Frame>, Cause> {
        let mut frames = Vec::new();
        for animation in tile.children_named("animation") {
            for frame in animation.children_named("frame") {
                let tile = self.tile(frame.required_number("tileid")?);
                frames.push(Frame { tile, milliseconds: frame.required_number("duration")? });
            }
        }
        Ok(frames)
    }
}
