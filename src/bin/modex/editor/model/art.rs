//! Changing the tiles themselves: their attributes, their pixels and their palette.

use std::mem::replace;

use super::cells::flood;
use super::change::Change;
use super::{Attempt, Document};
use modex::geom::{Cell, Point, Rect};
use modex::level::{Attributes, Content, Tile, Tileset};
use modex::raster::{Color, Flip, Image};

/// What a pixel of a sheet holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Index(u8),
    Color(Color),
}

impl Document {
    /// The attributes of the tile that [`set_attributes`](Self::set_attributes) would change.
    pub fn attributes(&self, cell: Cell) -> Option<Attributes> {
        let (_, tile) = self.acting_tile(cell)?;
        Some(named_flags().fold(Attributes::NONE, |known, flag| {
            known.with(flag, self.level().tileset().attributes(tile).contains(flag))
        }))
    }

    /// Whether the format can store these.
    pub fn check_attributes(&self, attributes: Attributes) -> Attempt {
        if attributes.with(Attributes::SOLID, false) == Attributes::NONE {
            return Ok(());
        }
        self.require_tmx("ladders, hazards or breakable tiles")
    }

    /// Gives them to the tile in `cell`, wherever that is used; or to the cell, if it has a flag.
    pub fn set_attributes(&mut self, cell: Cell, attributes: Attributes) -> Attempt {
        self.check_attributes(attributes)?;
        let Some((layer, tile)) =
            self.acting_tile(cell).filter(|_| self.attributes(cell) != Some(attributes))
        else {
            return Ok(());
        };
        let tileset = self.level().tileset();
        if let Content::Flags(_) = self.level().layers()[layer].content {
            let mut flags = tileset
                .sheet_of(tile)
                .into_iter()
                .flat_map(|(sheet, _)| sheet.numbers.clone())
                .map(Tile::new);
            let flag = flags
                .find(|&flag| tileset.attributes(flag) == attributes)
                .ok_or("No flag has those attributes")?;
            self.paint(layer, cell.y, cell.x..cell.x + 1, flag);
            return Ok(());
        }
        let unknown =
            named_flags().fold(tileset.attributes(tile), |rest, flag| rest.with(flag, false));
        self.apply(Change::Attributes(tile, unknown | attributes))
    }

    /// The cell's flag, else its tile in the edited layer, else its top tile; with that layer.
    fn acting_tile(&self, cell: Cell) -> Option<(usize, Tile)> {
        let layers = self.level().layers();
        let flags =
            (0..layers.len()).filter(|&index| matches!(layers[index].content, Content::Flags(_)));
        flags.chain([self.layer]).chain((0..layers.len()).rev()).find_map(|index| {
            let tile = layers.get(index)?.grid()?.get(cell);
            self.level().tileset().art(tile).map(|_| (index, tile))
        })
    }

    pub fn ink_at(&self, tile: Tile, point: Point) -> Option<Ink> {
        let (atlas, place) = self.level().tileset().atlas_of(tile)?;
        let area = atlas.area(place);
        ink_at(atlas.image(), Some(area.origin() + point).filter(|&point| area.contains(point))?)
    }

    /// Those of `points` that are outside the tile are left out.
    pub fn paint_pixels(
        &mut self,
        tile: Tile,
        points: impl IntoIterator<Item = Point>,
        ink: Ink,
    ) -> Attempt {
        self.file.check_paintable(tile)?;
        let differs = |&point: &Point| self.ink_at(tile, point).is_some_and(|old| old != ink);
        let dots: Vec<_> = points.into_iter().filter(differs).map(|point| (point, ink)).collect();
        if dots.is_empty() {
            Ok(())
        } else {
            self.apply(Change::Pixels(tile.with_flip(Flip::NONE), dots))
        }
    }

    pub fn flood_pixels(&mut self, tile: Tile, start: Point, ink: Ink) -> Attempt {
        let (bounds, mut points) =
            (self.level().tileset().art(tile).map(|art| art.size().bounds()), Vec::new());
        flood(
            start.cast(),
            bounds.unwrap_or_default().cast(),
            |cell| self.ink_at(tile, cell.cast()),
            |y, columns| {
                points.extend(columns.map(|x| Point::new(x, y)));
            },
        );
        self.paint_pixels(tile, points, ink)
    }

    /// Changes an entry of the palette of `tile`. A LEV's sheets share theirs.
    pub fn set_color(&mut self, tile: Tile, index: u8, color: Color) -> Attempt {
        self.file.check_paintable(tile)?;
        let tileset = self.level().tileset();
        let old = tileset
            .atlas_of(tile)
            .and_then(|(atlas, _)| atlas.image().as_indexed())
            .ok_or("It has no palette")?
            .palette()[index];
        if old.is_transparent() {
            return Err("This entry is the transparent one".into());
        }
        let sheets = tileset.sheets().iter().map(|sheet| Tile::new(sheet.numbers.start));
        let tiles = if self.is_lev() { sheets.collect() } else { vec![tile] };
        let is_new = old != color.with_alpha(old.alpha());
        tiles
            .into_iter()
            .filter(|_| is_new)
            .try_for_each(|tile| self.apply(Change::Color(tile, index, color)))
    }
}

fn named_flags() -> impl Iterator<Item = Attributes> {
    Attributes::NAMED.into_iter().map(|(_, flag)| flag)
}

fn ink_at(image: &Image, point: Point) -> Option<Ink> {
    match image {
        Image::Indexed(image) => image.indices().get(point).map(Ink::Index),
        Image::TrueColor(colors) => colors.get(point).map(Ink::Color),
    }
}

/// Exchanges each of `dots` with the tile's pixel, and reverses them so that doing it again undoes
/// it. An ink of the wrong kind, as after a reload, changes nothing.
pub(super) fn swap_pixels(tileset: &mut Tileset, tile: Tile, dots: &mut [(Point, Ink)]) {
    let area = tileset.atlas_of(tile).map(|(atlas, place)| atlas.area(place)).unwrap_or_default();
    let swap = |image: &mut Image| {
        for (point, ink) in dots.iter_mut() {
            let point = area.origin() + *point;
            match (replace(ink, ink_at(image, point).unwrap_or(*ink)), &mut *image) {
                (Ink::Index(index), Image::Indexed(image)) => image.indices_mut().set(point, index),
                (Ink::Color(color), Image::TrueColor(colors)) => colors.set(point, color),
                _ => {}
            }
        }
    };
    tileset.edit_atlas(tile, |atlas| atlas.edit(area, swap));
    dots.reverse();
}

/// Returns the old colour. The entry keeps its alpha.
pub(super) fn swap_color(tileset: &mut Tileset, tile: Tile, index: u8, mut color: Color) -> Color {
    let swap = |image: &mut Image| {
        if let Image::Indexed(image) = image {
            let entry = &mut image.palette_mut()[index];
            color = replace(entry, color.with_alpha(entry.alpha()));
        }
    };
    tileset.edit_atlas(tile, |atlas| atlas.edit(Rect::at(Point::ZERO, atlas.image().size()), swap));
    color
}
