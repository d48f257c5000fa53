//! The art, attributes and animations of all the tiles that a level can use.
//!
//! Tiles come in sheets. A sheet is either one picture that is cut into a grid (an atlas), or a
//! collection, in which each tile has a picture of its own.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use super::attributes::Attributes;
use super::fit::Fit;
use super::flipped_sides::{flipped, unflipped};
use super::limits::{LevelError, MAX_TILES};
use super::object::Object;
use super::terrain_set::TerrainSet;
use super::tile::Tile;
use super::tile_details::TileDetails;
use crate::geom::{Point, Rect, Size, World};
use crate::raster::{Art, Atlas, Bitmap, BitmapRef, MAX_IMAGE_SIDE, Palette, unique_id};

/// Tiles from any number of [`Sheet`]s, in one numbering.
#[derive(Clone, Debug)]
pub struct Tileset {
    /// A number that changes whenever the tiles' looks do, so that caches notice.
    id: u64,
    /// Each tile that exists, at the index that [`Tile::slot`] gives.
    tiles: Vec<Option<Definition>>,
    sheets: Vec<Sheet>,
    /// All that any tile covers, from the bottom left corner of its cell.
    reach: Rect<World>,
    is_animated: bool,
    terrain_sets: Vec<TerrainSet>,
}

/// All that the set knows of one tile.
#[derive(Clone, Debug)]
struct Definition {
    art: Art,
    offset: Point<World>,
    /// The picture of a collection's tile, where that is all of a file.
    picture: Option<Atlas>,
    attributes: Attributes,
    animation: Box<[Frame]>,
    details: Option<Arc<TileDetails>>,
}

/// A step of an animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The tile that shows.
    pub tile: Tile,
    /// How many milliseconds the tile shows for.
    pub milliseconds: u32,
}

/// A run of a tileset's numbers that came from one picture, or from one collection of pictures.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sheet {
    /// The name that the level's author gave the sheet.
    pub name: String,
    /// The numbers of the sheet's tiles. A collection may leave some out.
    pub numbers: Range<u32>,
    /// The picture, unless the sheet is a collection.
    pub atlas: Option<Atlas>,
    /// How far the sheet's tiles are drawn from their place.
    pub offset: Point<World>,
    /// The size that the sheet's tiles are scaled to, if they are.
    pub(crate) fit: Option<Fit>,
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
            terrain_sets: Vec::new(),
        }
    }

    /// Adds the cells of `atlas` as the tiles from number `first` on, in place of any that had
    /// that number or a higher one.
    ///
    /// # Errors
    ///
    /// Fails, and changes nothing, if a tile is too large or its number is past the limit.
    pub fn add_atlas(
        &mut self,
        name: &str,
        first: u32,
        atlas: Atlas,
        offset: Point<World>,
    ) -> Result<(), LevelError> {
        let places = 0..atlas.grid().area() as u32;
        let arts = places.filter_map(|place| Some((place, atlas.get(place)?.clone())));
        self.add_collection(name, first, arts, offset)?;
        self.sheets.last_mut().expect("it was just added").atlas = Some(atlas);
        Ok(())
    }

    /// Adds separate pictures as [`add_atlas`](Self::add_atlas) adds cells. Each comes with the
    /// distance of its number from `first`.
    ///
    /// # Errors
    ///
    /// Fails, and changes nothing, if a tile is empty or too large, or its number is past the limit.
    pub fn add_collection(
        &mut self,
        name: &str,
        first: u32,
        arts: impl IntoIterator<Item = (u32, Art)>,
        offset: Point<World>,
    ) -> Result<(), LevelError> {
        let mut numbered = Vec::new();
        for (place, art) in arts {
            let number = first.saturating_add(place);
            Self::check_limits(art.size(), u64::from(number) + 1)?;
            numbered.push((number, art));
        }
        self.id = unique_id();
        self.remove_tiles_from(first);
        let mut numbers = first..first;
        for (number, art) in numbered {
            numbers.end = numbers.end.max(number + 1);
            self.define(Tile::new(number), art, offset);
        }
        self.sheets.push(Sheet { name: name.to_owned(), numbers, atlas: None, offset, fit: None });
        Ok(())
    }

    /// Removes the tile with number `first`, and all with a higher one.
    fn remove_tiles_from(&mut self, first: u32) {
        self.tiles.truncate(Tile::new(first).slot());
        self.terrain_sets.retain(|set| set.first_tile < first);
        self.sheets.truncate(self.sheets.partition_point(|sheet| sheet.numbers.start < first));
        if let Some(sheet) = self.sheets.last_mut() {
            sheet.numbers.end = sheet.numbers.end.min(first);
        }
    }

    /// Gives `tile` this art. The tile keeps any attributes and frames.
    fn define(&mut self, tile: Tile, art: Art, offset: Point<World>) {
        let art = match self.sheet_of(tile).and_then(|(sheet, _)| sheet.fit) {
            Some(fit) => fit.apply(art),
            None => art,
        };
        self.reach = self.reach.union(reach_of_art(&art, offset));
        if let Some(definition) = self.definition_mut(tile) {
            definition.art = art;
            return;
        }
        if self.tiles.len() <= tile.slot() {
            self.tiles.resize(tile.slot() + 1, None);
        }
        self.tiles[tile.slot()] = Some(Definition {
            art,
            offset,
            picture: None,
            attributes: Attributes::NONE,
            animation: Box::new([]),
            details: None,
        });
    }

    /// Scales the tiles of the sheet that was added last, now and whenever its picture changes.
    pub(crate) fn fit_last_sheet(&mut self, fit: Fit) {
        let Some(sheet) = self.sheets.last_mut() else { return };
        sheet.fit = Some(fit);
        let offset = sheet.offset;
        for tile in sheet.numbers.clone().map(Tile::new) {
            if let Some(art) = self.art(tile).cloned() {
                self.define(tile, art, offset);
            }
        }
    }

    /// Records what else a map says of `tile`, if the set has it.
    pub(crate) fn set_details(&mut self, tile: Tile, details: TileDetails) {
        if let Some(definition) = self.definition_mut(tile) {
            definition.details = (details != TileDetails::default()).then(|| Arc::new(details));
        }
    }

    /// The collision shapes of `tile`, from the top left of its art and before any flips.
    pub fn shapes(&self, tile: Tile) -> &[Object] {
        self.details(tile).map_or(&[], |details| &details.shapes)
    }

    /// Gives `tile` these collision shapes, if the set has it. One that a [`Slope`](super::Slope) made is
    /// solid in the [`Ground`](super::ground::Ground) of any level.
    pub fn set_shapes(&mut self, tile: Tile, shapes: Vec<Object>) {
        let details = self.details(tile).cloned().unwrap_or_default();
        self.set_details(tile, TileDetails { shapes, ..details });
    }

    /// The sets of terrains, of all the sheets.
    pub fn terrain_sets(&self) -> &[TerrainSet] {
        &self.terrain_sets
    }

    /// The sets of terrains, to change.
    pub fn terrain_sets_mut(&mut self) -> &mut Vec<TerrainSet> {
        &mut self.terrain_sets
    }

    pub(crate) fn details(&self, tile: Tile) -> Option<&TileDetails> {
        self.definition(tile)?.details.as_deref()
    }

    /// The picture that `tile` is cut from, and its cell there. A collection's tile has one only if
    /// it was read from the whole of a file.
    pub fn atlas_of(&self, tile: Tile) -> Option<(&Atlas, u32)> {
        let (sheet, place) = self.sheet_of(tile)?;
        if let Some(atlas) = &sheet.atlas {
            return Some((atlas, place));
        }
        let own_picture = self.definition(tile)?.picture.as_ref()?;
        Some((own_picture, 0))
    }

    /// Changes the picture that `tile` is cut from, and with it every other tile of that picture.
    /// Tiles keep their numbers, attributes and frames.
    pub fn edit_atlas(&mut self, tile: Tile, change: impl FnOnce(&mut Atlas)) {
        let Some(index) = self.sheet_index(tile) else { return };
        self.id = unique_id();
        let offset = self.sheets[index].offset;
        if let Some(atlas) = &mut self.sheets[index].atlas {
            change(atlas);
            let atlas = atlas.clone();
            self.cut_sheet_again(index, &atlas);
        } else if let Some(definition) = self.definition_mut(tile)
            && let Some(own_picture) = &mut definition.picture
        {
            change(own_picture);
            if let Some(art) = own_picture.get(0).cloned() {
                self.define(tile, art, offset);
            }
        }
    }

    /// Gives the tiles of the sheet at `index` the art of its changed `atlas`.
    fn cut_sheet_again(&mut self, index: usize, atlas: &Atlas) {
        // A taller picture has more tiles, as far as the next sheet leaves numbers for them.
        let limit = self.sheets.get(index + 1).map_or(MAX_TILES, |next| next.numbers.start);
        let sheet = &mut self.sheets[index];
        let first = sheet.numbers.start;
        let end_of_picture = first.saturating_add(atlas.grid().area() as u32).min(limit);
        sheet.numbers.end = sheet.numbers.end.max(end_of_picture);
        let offset = sheet.offset;
        for number in sheet.numbers.clone() {
            let tile = Tile::new(number);
            if let Some(art) = atlas.get(number - first) {
                self.define(tile, art.clone(), offset);
            } else if let Some(lost) = self.art(tile) {
                // A tile that the picture has lost is clear.
                let clear = Art::new(Bitmap::new(lost.size()));
                self.define(tile, clear, offset);
            }
        }
    }

    /// Records that a collection's `tile` is the whole of `picture`, which was read from a file.
    pub(crate) fn set_own_picture(&mut self, tile: Tile, picture: Atlas) {
        if let Some(definition) = self.definition_mut(tile) {
            definition.picture = Some(picture);
        }
    }

    /// The tiles whose attributes, shapes or frames differ from those that they have in `other`.
    pub(crate) fn acting_unlike<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Tile> + 'a {
        // Usually both are the very same set, which needs no search.
        let slots = if std::ptr::eq(self, other) { 0 } else { self.tiles.len() as u32 };
        (0..slots).map(Tile::from_gid).filter(|&tile| {
            self.attributes(tile) != other.attributes(tile)
                || self.shapes(tile) != other.shapes(tile)
                || self.animation(tile) != other.animation(tile)
        })
    }

    /// Refuses so many tiles of this size before they are cut out.
    pub(crate) fn check_limits(size: Size, count: u64) -> Result<(), LevelError> {
        if size.area() == 0 || size.width.max(size.height) > MAX_IMAGE_SIDE {
            return Err(LevelError::ArtSize(size));
        }
        if count > MAX_TILES.into() {
            return Err(LevelError::TooManyTiles(count));
        }
        Ok(())
    }

    /// Sets the attributes that `tile` has with its flips applied, if the set has it.
    pub fn set_attributes(&mut self, tile: Tile, attributes: Attributes) {
        if let Some(definition) = self.definition_mut(tile) {
            definition.attributes = unflipped(attributes, tile.flip());
        }
    }

    /// Makes `tile` show as each of `frames` in turn, if the set has it.
    pub fn set_animation(&mut self, tile: Tile, frames: &[Frame]) {
        if let Some(definition) = self.definition_mut(tile) {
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
        let sheet = &self.sheets[self.sheet_index(tile)?];
        Some((sheet, tile.number()? - sheet.numbers.start))
    }

    /// What `tile` looks like before any flips, if the set has it.
    #[inline]
    pub fn art(&self, tile: Tile) -> Option<&Art> {
        self.definition(tile).map(|definition| &definition.art)
    }

    /// The palette indices of `tile` before any flips, with their palette, if its sheet has them.
    pub fn indices(&self, tile: Tile) -> Option<(BitmapRef<'_, u8>, &Palette)> {
        let (sheet, place) = self.sheet_of(tile)?;
        let atlas = sheet.atlas.as_ref().filter(|_| sheet.fit.is_none())?;
        let image = atlas.image().as_indexed()?;
        // A number in the sheet's range may still have no tile.
        self.definition(tile)?;
        Some((image.indices().into_crop(atlas.area(place)), image.palette()))
    }

    /// The attributes of `tile`, with its flips applied. A tile that the set lacks has none.
    pub fn attributes(&self, tile: Tile) -> Attributes {
        match self.definition(tile) {
            Some(definition) => flipped(definition.attributes, tile.flip()),
            None => Attributes::NONE,
        }
    }

    /// The frames of `tile`. A still tile has none.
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
        let period: u64 = frames.iter().map(|frame| u64::from(frame.milliseconds)).sum();
        if period == 0 {
            return tile;
        }
        let mut elapsed = time.as_millis() as u64 % period;
        for frame in frames {
            let length = u64::from(frame.milliseconds);
            if elapsed < length {
                return frame.tile.with_flip(tile.flip());
            }
            elapsed -= length;
        }
        tile
    }

    /// The art of `tile`, and the top left of it in a cell whose bottom left corner is `corner`.
    #[inline]
    pub(crate) fn place(&self, tile: Tile, corner: Point<World>) -> Option<(&Art, Point<World>)> {
        let Definition { art, offset, .. } = self.definition(tile)?;
        let height = tile.flip().size(art.size()).height as i32;
        Some((art, corner + *offset - Point::new(0, height)))
    }

    /// All that any tile covers, from the bottom left corner of its cell.
    pub(super) fn reach(&self) -> Rect<World> {
        self.reach
    }

    /// All that `tile` covers in any of its frames, from the bottom left corner of its cell.
    pub(super) fn reach_of(&self, tile: Tile) -> Rect<World> {
        let shown = self.animation(tile).iter().map(|frame| frame.tile).chain([tile]);
        let reaches = shown.filter_map(|tile| self.definition(tile));
        reaches.fold(Rect::default(), |all, own| all.union(reach_of_art(&own.art, own.offset)))
    }

    /// A number that changes whenever the tiles' looks do.
    pub(crate) fn id(&self) -> u64 {
        self.id
    }

    #[inline]
    fn definition(&self, tile: Tile) -> Option<&Definition> {
        self.tiles.get(tile.slot())?.as_ref()
    }

    fn definition_mut(&mut self, tile: Tile) -> Option<&mut Definition> {
        self.tiles.get_mut(tile.slot())?.as_mut()
    }

    fn sheet_index(&self, tile: Tile) -> Option<usize> {
        let number = tile.number()?;
        let started = self.sheets.partition_point(|sheet| sheet.numbers.start <= number);
        let index = started.checked_sub(1)?;
        self.sheets[index].numbers.contains(&number).then_some(index)
    }
}

/// A diagonal flip swaps the width and the height, so a tile may reach the longer both ways.
fn reach_of_art(art: &Art, offset: Point<World>) -> Rect<World> {
    let side = art.size().width.max(art.size().height);
    Rect::new(0, -(side as i32), side, side) + offset
}

impl Default for Tileset {
    fn default() -> Self {
        Self::new()
    }
}
