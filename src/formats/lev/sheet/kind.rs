//! The two kinds of tile sheet that go with a LEV, the 1994 level format: their sizes, and where
//! each tile lies on them. A sheet is one picture that holds all the tiles of a layer.

use crate::geom::{Cell, Grid, Rect, Size};
use crate::level::book;

/// The size of a tile, in a sheet's pixels.
pub(crate) const TILE_SIZE: Size = book::TILE.cast();

/// The size of a background sheet that fills a screen. Its last 8 rows of pixels hold no tiles.
pub(crate) const FULL_SCREEN_SHEET: Size = Size::new(320, 200);
const BACKGROUND_SHEET: Size = Size::new(320, 192);
const FOREGROUND_SHEET: Size = Size::new(64, 112);

/// The foreground sheet is two strips of this many tiles, side by side. All the tiles of the left
/// strip are numbered first.
const FOREGROUND_STRIP: Size<Grid> = Size::new(2, 7);

/// Which of a LEV level's two tile sheets a picture is. The [1994 programs](crate::level::book)
/// know no others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetKind {
    /// 240 opaque tiles, and the level's palette. It is 320x192 or 320x200 pixels.
    Background,
    /// 28 tiles in which colour 0 is transparent. It is 64x112 pixels.
    Foreground,
}

impl SheetKind {
    /// The kind of sheet that a picture of this size can be, if any.
    pub fn of_size(size: Size) -> Option<Self> {
        if size == BACKGROUND_SHEET || size == FULL_SCREEN_SHEET {
            Some(Self::Background)
        } else if size == FOREGROUND_SHEET {
            Some(Self::Foreground)
        } else {
            None
        }
    }

    /// How many tiles such a sheet holds.
    pub const fn tiles(self) -> u32 {
        match self {
            Self::Background => book::BACKGROUND_TILES,
            Self::Foreground => book::FOREGROUND_TILES,
        }
    }

    /// The number that the first tile of such a sheet has in a level's tileset.
    pub(crate) const fn first_tile(self) -> u32 {
        match self {
            Self::Background => 0,
            Self::Foreground => book::FIRST_FOREGROUND,
        }
    }

    /// The size of a sheet that holds the tiles and nothing more.
    pub(super) const fn smallest_size(self) -> Size {
        match self {
            Self::Background => BACKGROUND_SHEET,
            Self::Foreground => FOREGROUND_SHEET,
        }
    }

    /// Where a tile lies on such a sheet, by its `number` from the sheet's first.
    pub(super) fn tile_area(self, number: u32) -> Rect {
        let cell = match self {
            Self::Background => cell_in_rows(number, book::SHEET.width),
            Self::Foreground => {
                let tiles_per_strip = FOREGROUND_STRIP.area() as u32;
                let strip_left = number / tiles_per_strip * FOREGROUND_STRIP.width;
                let in_strip = cell_in_rows(number % tiles_per_strip, FOREGROUND_STRIP.width);
                in_strip + Cell::new(strip_left as i32, 0)
            }
        };
        cell.area(TILE_SIZE)
    }
}

/// The cell with this `number`, in a grid of so many `columns` that is numbered row by row.
fn cell_in_rows(number: u32, columns: u32) -> Cell {
    Cell::new((number % columns) as i32, (number / columns) as i32)
}
