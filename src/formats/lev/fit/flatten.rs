//! Making new tiles for a level whose own cannot be kept.

use std::collections::HashMap;

use super::{Fitter, Parts};
use crate::formats::lev::column_order;
use crate::formats::lev::sheet::{BookSheet, SheetKind};
use crate::formats::{Cause, counted};
use crate::geom::{Grid, Point, Size};
use crate::level::{Attributes, Flat, book};
use crate::raster::{Bitmap, Color, Histogram, Matcher};

impl Fitter<'_> {
    /// Cuts the level's picture into tiles, numbered as the ripper would.
    pub(super) fn flatten(&mut self, size: Size<Grid>) -> Result<Parts, Cause> {
        let (level, flat) = (self.level, Flat::of(self.level));
        let (mut pictures, mut painted) = (HashMap::<Vec<Color>, usize>::new(), HashMap::new());
        let mut pixels = Bitmap::new(book::TILE.cast());
        let mut cell = |block| {
            let picture = *painted.entry(flat.fingerprint(block)).or_insert_with(|| {
                flat.paint(block, pixels.view_mut());
                let next = pictures.len();
                *pictures.entry(pixels.pixels().to_vec()).or_insert(next)
            });
            let middle = block.area(book::TILE).origin() + Point::new(8, 8);
            (picture, level.attributes_at(middle.cell(level.tile_size())).to_byte())
        };
        let mut cells: Vec<(usize, u8)> = column_order(size).map(&mut cell).collect();
        if pictures.len() > book::BACKGROUND_TILES as usize {
            return Err(
                format!("{} tiles; LEV holds {}", pictures.len(), book::BACKGROUND_TILES).into()
            );
        }
        // One picture is two tiles where it is solid in one place and not in another, if there is room.
        let mut tiles = distinct(&cells);
        if tiles.len() > book::BACKGROUND_TILES as usize {
            let first: HashMap<_, _> = tiles.iter().rev().copied().collect();
            cells.iter_mut().for_each(|(picture, attributes)| *attributes = first[picture]);
            tiles = distinct(&cells);
            self.notices
                .push("tiles that look alike share their solid sides, to fit on the sheet".into());
        }
        let padded = Some(size.corner().area(book::TILE).origin())
            .filter(|&end| end != level.bounds().size().corner());
        let padding = if padded.is_some() { ", with black past its edge" } else { "" };
        self.notices.push(format!(
            "flattened into {} in {size} cells{padding}",
            counted(tiles.len(), "tile")
        ));

        let mut by_number = vec![Bitmap::default(); pictures.len()];
        let mut colors = Histogram::default();
        for (pixels, number) in pictures {
            by_number[number] = Bitmap::from_pixels(pixels, book::TILE.cast())
                .expect("it is one block")
                .to_bitmap();
            colors.add_picture(by_number[number].view(), |color| color);
        }
        let mut matcher = Matcher::new(self.palette(&colors, &Histogram::default(), false));
        let background =
            BookSheet::from_fn(SheetKind::Background, &matcher.palette().clone(), |number| {
                let &(picture, attributes) = tiles.get(number as usize)?;
                Some((
                    by_number[picture].map(|color| matcher.index_of(color)),
                    Attributes::from_byte(attributes),
                ))
            });
        let numbers: HashMap<_, u8> = tiles.iter().zip(0..).collect();
        Ok((cells.iter().map(|cell| numbers[cell]).collect(), background, None))
    }
}

/// In the order of their first appearance.
fn distinct(cells: &[(usize, u8)]) -> Vec<(usize, u8)> {
    let mut seen = std::collections::HashSet::new();
    cells.iter().copied().filter(|&cell| seen.insert(cell)).collect()
}
