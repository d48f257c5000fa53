//! Fitting any level into the 1994 files.

mod flatten;

use super::sheet::{BookSheet, SheetKind};
use super::{Header, carry, column_order, front_byte, with_header};
use crate::formats::{Cause, counted};
use crate::geom::{Point, Size};
use crate::level::{Attributes, Content, Depth, Flat, Layer, Level, Tile, TileGrid, book};
use crate::raster::{Bitmap, Blit, Color, Histogram, Matcher, Palette};

/// A level as the 1994 files hold it.
pub(crate) struct Fitted {
    pub(crate) lev: Vec<u8>,
    pub(crate) background: BookSheet,
    pub(crate) foreground: Option<BookSheet>,
    /// The limits that it passes, though it could be written.
    pub(crate) excesses: Vec<String>,
    /// What else was changed or dropped.
    pub(crate) notices: Vec<String>,
}

/// Why `level`, flattened if need be, is past the limits of the 1994 programs. None, if it is not.
pub fn reasons_unfit(level: &Level) -> Vec<String> {
    fit(level).map_or_else(|reason| vec![reason.to_string()], |fitted| fitted.excesses)
}

/// Keeps the level's own tile numbers if it can, and else flattens it.
pub(crate) fn fit(level: &Level) -> Result<Fitted, Cause> {
    let mut fitter = Fitter { level, excesses: Vec::new(), notices: dropped(level) };
    let size = Flat::of(level).blocks().size();
    if !size.fits_in(book::LARGEST_LEVEL) {
        fitter.excesses.push(format!(
            "{size} cells of {}; the 1994 programs load {}",
            book::TILE,
            book::LARGEST_LEVEL
        ));
    }
    // What came from a LEV can go back to one, whatever the 1994 programs would make of it.
    let numbering =
        Numbering::of(level).filter(|_| fitter.excesses.is_empty() || Header::of(level).is_some());
    let (cells, background, foreground) = match (numbering, fitter.excesses.first()) {
        (Some(numbering), _) => fitter.keep(&numbering),
        (None, None) => fitter.flatten(size)?,
        (None, Some(excess)) => return Err(excess.clone().into()),
    };
    let lev = with_header(Header::of(level).unwrap_or_default(), size, cells);
    Ok(Fitted { lev, background, foreground, excesses: fitter.excesses, notices: fitter.notices })
}

/// How a level's own layers are already those of a LEV.
struct Numbering<'a> {
    behind: &'a TileGrid,
    /// The layer in front, and the number of its first tile.
    front: Option<(&'a TileGrid, u32)>,
    /// The unused number that stands for an empty background cell, if there are any.
    blank: Option<u32>,
}

impl<'a> Numbering<'a> {
    fn of(level: &'a Level) -> Option<Self> {
        let tileset = level.tileset();
        let is_plain = |tile| {
            let art = tileset.art(tileset.frame_at(tile, Default::default()));
            art.is_none_or(|art| art.size() == book::TILE.cast())
                && tileset.sheet_of(tile).is_none_or(|(sheet, _)| sheet.offset == Point::ZERO)
        };
        let grid = |layer: &'a Layer| {
            layer.tiles().filter(|grid| {
                layer.style.is_plain() && !grid.has_flips() && grid.used().all(is_plain)
            })
        };
        let grids = |depth| level.drawn_at(depth).map(grid).collect::<Option<Vec<_>>>();
        let has_flags =
            level.layers().iter().any(|layer| matches!(layer.content, Content::Flags(_)));
        let (&[behind], front @ ([] | [_])) =
            (&grids(Depth::Behind)?[..], &grids(Depth::Front)?[..])
        else {
            return None;
        };
        let end = if Header::of(level).is_some() {
            book::FIRST_FOREGROUND
        } else {
            book::BACKGROUND_TILES
        };
        if level.tile_size() != book::TILE
            || has_flags
            || behind.used().any(|tile| tile.number() >= Some(end))
        {
            return None;
        }

        let mut numbering = Self { behind, front: None, blank: None };
        if let [front] = front {
            let mut shown = front
                .used()
                .filter_map(|tile| Some((tileset.art(tile)?, tileset.sheet_of(tile)?)))
                .peekable();
            let first =
                shown.peek().map_or(book::FIRST_FOREGROUND, |(_, (sheet, _))| sheet.numbers.start);
            let fits = shown.all(|(art, (sheet, place))| {
                art.style() != Blit::BLENDED
                    && sheet.numbers.start == first
                    && place < book::FOREGROUND_TILES
            });
            numbering.front = Some(fits.then_some((*front, first))?);
        }
        if behind.used().next() == Some(Tile::EMPTY) {
            let is_free = |&number: &u32| behind.used().all(|tile| tile.number() != Some(number));
            numbering.blank = Some((0..book::BACKGROUND_TILES).rfind(is_free)?);
        }
        Some(numbering)
    }
}

struct Fitter<'a> {
    level: &'a Level,
    excesses: Vec<String>,
    notices: Vec<String>,
}

/// The cells of every layer column by column, and the two sheets.
type Parts = (Vec<u8>, BookSheet, Option<BookSheet>);

impl Fitter<'_> {
    fn keep(&mut self, numbering: &Numbering<'_>) -> Parts {
        let (level, order) = (self.level, || column_order(self.level.size()));
        let mut cells: Vec<u8> = order()
            .map(|cell| numbering.behind.get(cell).number().or(numbering.blank).unwrap_or(0) as u8)
            .collect();
        let past_the_sheet =
            cells.iter().filter(|&&byte| u32::from(byte) >= book::BACKGROUND_TILES).count();
        if past_the_sheet > 0 {
            self.excesses.push(format!(
                "tiles past the sheet's {} are in {}",
                book::BACKGROUND_TILES,
                counted(past_the_sheet, "cell")
            ));
        }
        let carried = carry::second_layer(level, &mut self.notices);
        match numbering.front {
            None => cells.extend(carried.unwrap_or_default()),
            Some((grid, first)) => {
                let unseen = |at: usize| {
                    carried
                        .as_ref()
                        .map(|bytes| bytes[at])
                        .filter(|&byte| u32::from(byte) >= book::FOREGROUND_TILES)
                };
                let byte = |(at, cell)| {
                    unseen(at)
                        .filter(|_| grid.get(cell) == Tile::EMPTY)
                        .unwrap_or(front_byte(grid.get(cell), first))
                };
                cells.extend(order().enumerate().map(byte));
            }
        }
        let first_in_front = numbering
            .front
            .map(|(_, first)| first)
            .filter(|&first| level.tileset().art(Tile::new(first)).is_some());
        let (background, foreground) = match book::palette(level) {
            Some(palette) => self.copy_sheets(palette, first_in_front),
            None => self.match_sheets(numbering, first_in_front),
        };
        (cells, background, foreground)
    }

    /// The sheets of a level that has indices into one palette already.
    fn copy_sheets(
        &self,
        palette: &Palette,
        first_in_front: Option<u32>,
    ) -> (BookSheet, Option<BookSheet>) {
        let tileset = self.level.tileset();
        let sheet = |kind, first: u32| {
            BookSheet::from_fn(kind, palette, |number| {
                let tile = Tile::new(first + number);
                let (indices, _) = tileset
                    .indices(tile)
                    .filter(|(indices, _)| indices.size() == book::TILE.cast())?;
                Some((indices.to_bitmap(), tileset.attributes(tile)))
            })
        };
        let mut background = sheet(SheetKind::Background, 0);
        // A sheet of 200 rows keeps the 8 that hold no tiles.
        let own =
            tileset.sheets().first().and_then(|sheet| sheet.atlas.as_ref()?.image().as_indexed());
        let tiles = background.image.indices();
        if let Some(own) = own.filter(|own| {
            own.indices().size() == Size::new(320, 200)
                && own.indices().crop(tiles.bounds()) == tiles
        }) {
            background.image =
                crate::raster::IndexedImage::new(own.indices().to_bitmap(), palette.opaque());
        }
        (background, first_in_front.map(|first| sheet(SheetKind::Foreground, first)))
    }

    /// The sheets of any other, in a palette that serves the tiles in use before the rest.
    fn match_sheets(
        &mut self,
        numbering: &Numbering<'_>,
        first_in_front: Option<u32>,
    ) -> (BookSheet, Option<BookSheet>) {
        let tileset = self.level.tileset();
        let art = |tile| {
            tileset
                .art(tileset.frame_at(tile, Default::default()))
                .filter(|art| art.size() == book::TILE.cast())
        };
        let (mut used, mut rest) = (Histogram::default(), Histogram::default());
        let front = numbering.front.iter().flat_map(|(grid, _)| grid.used());
        for tile in numbering.behind.used().chain(front.filter(|&tile| art(tile).is_some())) {
            match art(tile) {
                Some(art) => used.add_picture(
                    art.colors().map(|color| color.over(Color::BLACK)).view(),
                    |color| color,
                ),
                None => used.add(Color::BLACK, 1),
            }
        }
        (0..book::BACKGROUND_TILES)
            .map(Tile::new)
            .filter_map(art)
            .for_each(|art| rest.add_picture(art.colors(), |color| color.over(Color::BLACK)));
        let mut matcher = Matcher::new(self.palette(&used, &rest, first_in_front.is_some()));
        let palette = matcher.palette().clone();

        let background = BookSheet::from_fn(SheetKind::Background, &palette, |number| {
            let tile = Some(Tile::new(number))
                .filter(|_| numbering.blank != Some(number))
                .unwrap_or(Tile::EMPTY);
            let color = |at| {
                art(tile)
                    .and_then(|art| art.colors().get(at))
                    .unwrap_or_default()
                    .over(Color::BLACK)
            };
            Some((
                Bitmap::from_fn(book::TILE.cast(), |at| matcher.index_of(color(at))),
                tileset.attributes(tile),
            ))
        });
        let foreground = first_in_front.map(|first| {
            BookSheet::from_fn(SheetKind::Foreground, &palette, |number| {
                let index = |color: Color| {
                    if color.is_mostly_opaque() { palette.nearest_but_key(color) } else { 0 }
                };
                Some((
                    art(Tile::new(first + number))?.colors().map(index),
                    tileset.attributes(Tile::new(first + number)),
                ))
            })
        });
        (background, foreground)
    }

    /// A palette for the `used` colours, with any room left given to the `rest`.
    fn palette(&mut self, used: &Histogram, rest: &Histogram, reserves_key: bool) -> Palette {
        // A sheet's own palette keeps its order wherever it serves.
        let own = self
            .level
            .tileset()
            .sheets()
            .first()
            .and_then(|sheet| sheet.atlas.as_ref()?.image().as_indexed());
        let serves = |own: &Palette| {
            used.len() <= 256
                && used
                    .best(256)
                    .iter()
                    .all(|color| own.colors()[usize::from(reserves_key)..].contains(color))
        };
        if let Some(own) = own.map(|own| own.palette().opaque()).filter(serves) {
            return own;
        }
        let mut entries = Vec::from_iter(reserves_key.then_some(Color::BLACK));
        let room = 256 - entries.len();
        if used.len() > room {
            self.excesses
                .push(format!("{} colours; a sheet holds {room}, so they are reduced", used.len()));
        }
        entries.extend(used.best(room));
        let rest = rest.without(used);
        entries.extend(if entries.len() < 256 {
            rest.best(256 - entries.len())
        } else {
            Vec::new()
        });
        Palette::starting_with(&entries)
    }
}

/// Says what `level` has that no LEV does.
fn dropped(level: &Level) -> Vec<String> {
    let tileset = level.tileset();
    let used = || level.layers().iter().filter_map(Layer::grid).flat_map(TileGrid::used);
    let hidden = level.layers().iter().filter(|layer| {
        !layer.style.visible && matches!(layer.content, Content::Tiles(_) | Content::Picture(_))
    });
    let counts = [(level.objects().count(), "object"), (hidden.count(), "hidden layer")];
    let mut parts: Vec<_> = counts
        .into_iter()
        .filter(|&(count, _)| count > 0)
        .map(|(count, thing)| counted(count, thing))
        .collect();
    for (name, flag) in Attributes::NAMED.into_iter().filter(|(_, flag)| flag.to_byte() == 0) {
        parts.extend(
            used()
                .any(|tile| tileset.attributes(tile).contains(flag))
                .then(|| format!("the {name} flag")),
        );
    }
    parts
        .extend(used().any(|tile| !tileset.animation(tile).is_empty()).then(|| "animation".into()));
    parts.extend(
        level
            .drawn()
            .any(|layer| layer.style.parallax != crate::level::Parallax::NONE)
            .then(|| "parallax".into()),
    );
    parts.extend(
        (level.extent() != level.bounds()).then(|| "what offsets move past the edge".into()),
    );
    Vec::from_iter(
        (!parts.is_empty()).then(|| format!("LEV and ATT have no place for {}", parts.join(", "))),
    )
}
