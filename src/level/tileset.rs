//! The art, attributes and animations of all the tiles that a level can use.

use std::ops::Range;
use std::time::Duration;

use super::{Attributes, LevelError, MAX_TILE_SIDE, MAX_TILES, Tile};
use crate::geom::{Point, Rect, Size, World};
use crate::raster::{Art, Atlas, Bitmap, BitmapRef, Flip, Palette, unique_id};

/// Tiles from any number of [`Sheet`]s, in one numbering.
#[derive(Clone, Debug)]
pub struct Tileset {
    /// Changes whenever the tiles' looks do.
    id: u64,
    /// By [`Tile::slot`].
    tiles: Vec<Option<Definition>>,
    sheets: Vec<Sheet>,
    /// All that any tile covers, from the bottom left corner of its cell.
    reach: Rect<World>,
    is_animated: bool,
}

#[derive(Clone, Debug)]
struct Definition {
    art: Art,
    offset: Point<World>,
    /// The picture of a collection's tile, where that is all of a file.
    picture: Option<Atlas>,
    attributes: Attributes,
    animation: Box<[Frame]>,
}

/// A step of an animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// What shows.
    pub tile: Tile,
    /// For how many milliseconds.
    pub milliseconds: u32,
}

/// A run of a tileset's numbers that came from one picture, or from one collection of pictures.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sheet {
    /// What to call it.
    pub name: String,
    /// Its tiles' numbers. A collection may leave some out.
    pub numbers: Range<u32>,
    /// The picture, unless it is a collection.
    pub atlas: Option<Atlas>,
    /// How far its tiles are drawn from their place.
    pub offset: Point<World>,
}

impl Tileset {
    /// A set with no tiles yet.
    pub fn new() -> Self {
        Self {
            id: unique_id(),
            tiles: Vec::new(),
            sheets: Vec::new(),
            reach: Rect::default(),
            is_animated: false,
        }
    }

    /// Adds the cells of `atlas` as the tiles from number `first` on, in place of any that had
    /// that number or a higher one.
    pub fn add_atlas(
        &mut self,
        name: &str,
        first: u32,
        atlas: Atlas,
        offset: Point<World>,
    ) -> Result<(), LevelError> {
        let arts = (0..atlas.grid().area() as u32)
            .filter_map(|place| Some((place, atlas.get(place)?.clone())));
        self.add_collection(name, first, arts, offset)?;
        self.sheets.last_mut().expect("it was just added").atlas = Some(atlas);
        Ok(())
    }

    /// The same for separate pictures, each with its distance from `first`.
    pub fn add_collection(
        &mut self,
        name: &str,
        first: u32,
        arts: impl IntoIterator<Item = (u32, Art)>,
        offset: Point<World>,
    ) -> Result<(), LevelError> {
        let arts: Vec<_> =
            arts.into_iter().map(|(place, art)| (first.saturating_add(place), art)).collect();
        arts.iter()
            .try_for_each(|(number, art)| Self::check_limits(art.size(), u64::from(*number) + 1))?;
        self.id = unique_id();
        self.tiles.truncate(Tile::new(first).slot());
        self.sheets.retain(|sheet| sheet.numbers.start < first);
        self.sheets.iter_mut().for_each(|sheet| sheet.numbers.end = sheet.numbers.end.min(first));
        let mut numbers = first..first;
        for (number, art) in arts {
            numbers.end = numbers.end.max(number + 1);
            self.define(Tile::new(number), art, offset);
        }
        self.sheets.push(Sheet { name: name.to_owned(), numbers, atlas: None, offset });
        Ok(())
    }

    /// Gives `tile` this art. It keeps any attributes and frames.
    fn define(&mut self, tile: Tile, art: Art, offset: Point<World>) {
        // A diagonal flip swaps the sides.
        let side = art.size().width.max(art.size().height);
        self.reach = self.reach.union(Rect::new(0, -(side as i32), side, side) + offset);
        self.tiles.resize(self.tiles.len().max(tile.slot() + 1), None);
        match &mut self.tiles[tile.slot()] {
            Some(definition) => definition.art = art,
            free => {
                *free = Some(Definition {
                    art,
                    offset,
                    picture: None,
                    attributes: Attributes::NONE,
                    animation: Box::new([]),
                })
            }
        }
    }

    /// The picture that `tile` is cut from, and its cell there. A collection's tile has one only if
    /// it was read from the whole of a file.
    pub fn atlas_of(&self, tile: Tile) -> Option<(&Atlas, u32)> {
        let (sheet, place) = self.sheet_of(tile)?;
        let whole = sheet.atlas.as_ref().map(|atlas| (atlas, place));
        whole.or_else(|| Some((self.definition(tile)?.picture.as_ref()?, 0)))
    }

    /// Changes that picture, and with it every tile that is cut from it. Tiles keep their numbers,
    /// attributes and frames.
    pub fn edit_atlas(&mut self, tile: Tile, change: impl FnOnce(&mut Atlas)) {
        let Some(index) = self
            .sheets
            .iter()
            .position(|sheet| tile.number().is_some_and(|own| sheet.numbers.contains(&own)))
        else {
            return;
        };
        self.id = unique_id();
        let limit = self.sheets.get(index + 1).map_or(MAX_TILES, |next| next.numbers.start);
        let Sheet { atlas, numbers, offset, .. } = &mut self.sheets[index];
        let offset = *offset;
        if let Some(atlas) = atlas {
            change(atlas);
            // A taller picture has more tiles, as far as the next sheet leaves numbers for them.
            numbers.end = numbers
                .end
                .max(numbers.start.saturating_add(atlas.grid().area() as u32).min(limit));
            let (atlas, numbers) = (atlas.clone(), numbers.clone());
            for (number, place) in numbers.zip(0..) {
                // A tile that the picture has lost is clear.
                let lost =
                    || self.art(Tile::new(number)).map(|old| Art::new(Bitmap::new(old.size())));
                if let Some(art) = atlas.get(place).cloned().or_else(lost) {
                    self.define(Tile::new(number), art, offset);
                }
            }
        } else if let Some(Some(Definition { picture: Some(atlas), .. })) =
            self.tiles.get_mut(tile.slot())
        {
            change(atlas);
            atlas.get(0).cloned().into_iter().for_each(|art| self.define(tile, art, offset));
        }
    }

    /// Records the file that a collection's `tile` is.
    pub(crate) fn set_own_picture(&mut self, tile: Tile, picture: Atlas) {
        if let Some(Some(definition)) = self.tiles.get_mut(tile.slot()) {
            definition.picture = Some(picture);
        }
    }

    /// The tiles that act otherwise than they do in `other`.
    pub(crate) fn acting_unlike<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Tile> + 'a {
        let slots = if std::ptr::eq(self, other) { 0 } else { self.tiles.len() as u32 };
        (0..slots)
            .map(Tile::from_gid)
            .filter(|&tile| self.attributes(tile) != other.attributes(tile))
    }

    /// Refuses so many tiles of this size before they are cut out.
    pub(crate) fn check_limits(size: Size, count: u64) -> Result<(), LevelError> {
        if size.area() == 0 || size.width.max(size.height) > MAX_TILE_SIDE {
            return Err(LevelError::TileSize(size.cast()));
        }
        if count > MAX_TILES.into() { Err(LevelError::TooManyTiles(count)) } else { Ok(()) }
    }

    /// Sets how `tile` acts as it is laid down, if the set has it.
    pub fn set_attributes(&mut self, tile: Tile, attributes: Attributes) {
        if let Some(Some(definition)) = self.tiles.get_mut(tile.slot()) {
            definition.attributes = unflipped(attributes, tile.flip());
        }
    }

    /// Makes `tile` show as each of `frames` in turn, if the set has it.
    pub fn set_animation(&mut self, tile: Tile, frames: &[Frame]) {
        if let Some(Some(definition)) = self.tiles.get_mut(tile.slot()) {
            definition.animation = frames.into();
            self.is_animated |= !frames.is_empty();
            self.id = unique_id();
        }
    }

    /// Where the tiles came from, in the order of their numbers.
    pub fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    /// The sheet that `tile` is on, and its place there.
    pub fn sheet_of(&self, tile: Tile) -> Option<(&Sheet, u32)> {
        let number = tile.number()?;
        let sheet = self.sheets.iter().find(|sheet| sheet.numbers.contains(&number))?;
        Some((sheet, number - sheet.numbers.start))
    }

    /// What `tile` looks like before any flips, if the set has it.
    #[inline]
    pub fn art(&self, tile: Tile) -> Option<&Art> {
        self.definition(tile).map(|definition| &definition.art)
    }

    /// The palette indices of `tile` before any flips, with their palette, if its sheet has them.
    pub fn indices(&self, tile: Tile) -> Option<(BitmapRef<'_, u8>, &Palette)> {
        let (sheet, place) = self.sheet_of(tile).filter(|_| self.art(tile).is_some())?;
        let atlas = sheet.atlas.as_ref()?;
        let image = atlas.image().as_indexed()?;
        Some((image.indices().into_crop(atlas.area(place)), image.palette()))
    }

    /// How `tile` acts as it is laid down. One that the set lacks does nothing.
    pub fn attributes(&self, tile: Tile) -> Attributes {
        self.definition(tile)
            .map_or(Attributes::NONE, |definition| flipped(definition.attributes, tile.flip()))
    }

    /// The frames of `tile`; none if it is still.
    pub fn animation(&self, tile: Tile) -> &[Frame] {
        self.definition(tile).map_or(&[], |definition| &definition.animation)
    }

    /// Whether any tile has been given frames.
    pub fn is_animated(&self) -> bool {
        self.is_animated
    }

    /// What shows in place of `tile` at `time`. All animations run on one clock.
    #[inline]
    pub fn frame_at(&self, tile: Tile, time: Duration) -> Tile {
        if !self.is_animated {
            return tile;
        }
        let frames = self.animation(tile);
        let lengths = frames.iter().map(|frame| u64::from(frame.milliseconds));
        let mut left = (time.as_millis() as u64).checked_rem(lengths.clone().sum()).unwrap_or(0);
        let current = frames.iter().zip(lengths).find(|&(_, length)| {
            let is_current = left < length;
            left = left.saturating_sub(length);
            is_current
        });
        current.map_or(tile, |(frame, _)| frame.tile.with_flip(tile.flip()))
    }

    /// The art of `tile`, and the top left of it in a cell whose bottom left corner is `corner`.
    #[inline]
    pub(crate) fn place(&self, tile: Tile, corner: Point<World>) -> Option<(&Art, Point<World>)> {
        let Definition { art, offset, .. } = self.definition(tile)?;
        Some((art, corner + *offset - Point::new(0, tile.flip().size(art.size()).height as i32)))
    }

    pub(crate) fn reach(&self) -> Rect<World> {
        self.reach
    }

    pub(crate) fn id(&self) -> u64 {
        self.id
    }

    #[inline]
    fn definition(&self, tile: Tile) -> Option<&Definition> {
        self.tiles.get(tile.slot())?.as_ref()
    }
}

impl Default for Tileset {
    fn default() -> Self {
        Self::new()
    }
}

/// The attributes of a tile that is laid down with `flip`. The solid sides move with the picture.
fn flipped(mut attributes: Attributes, flip: Flip) -> Attributes {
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
fn unflipped(attributes: Attributes, flip: Flip) -> Attributes {
    flipped(flipped(flipped(attributes, flip), flip), flip)
}

fn swapped(attributes: Attributes, first: Attributes, second: Attributes) -> Attributes {
    attributes.with(first, attributes.contains(second)).with(second, attributes.contains(first))
}
