//! Choosing one palette of 256 colours for the tile sheets of a level that is written as a LEV, the
//! 1994 level format.

use super::parts::Report;
use crate::level::Tileset;
use crate::raster::{Color, Histogram, IndexedImage, PALETTE_ENTRIES, Palette};

/// The colours that a palette should have.
#[derive(Default)]
pub(super) struct WantedColors {
    /// The colours of the tiles that the level uses.
    pub(super) used: Histogram,
    /// The colours of the other tiles on the sheet, which get any entries that are left.
    pub(super) spare: Histogram,
    /// Whether entry 0 is kept for the transparent pixels of a foreground.
    pub(super) reserves_transparent_entry: bool,
}

impl WantedColors {
    /// The palette of the tileset's first sheet if that has all the used colours, so that the
    /// entries keep their order. Otherwise a new palette is made, and `report` says if colours had
    /// to be reduced.
    pub(super) fn choose_palette(&self, tileset: &Tileset, report: &mut Report) -> Palette {
        if let Some(sheet) = first_sheet_if_indexed(tileset) {
            let palette = sheet.palette().opaque();
            if self.are_all_in(&palette) {
                return palette;
            }
        }
        self.make_palette(report)
    }

    fn are_all_in(&self, palette: &Palette) -> bool {
        if self.used.len() > PALETTE_ENTRIES {
            return false;
        }
        let first_usable = if self.reserves_transparent_entry { 1 } else { 0 };
        let usable = &palette.colors()[first_usable..];
        self.used.best(PALETTE_ENTRIES).iter().all(|color| usable.contains(color))
    }

    fn make_palette(&self, report: &mut Report) -> Palette {
        let mut entries = Vec::new();
        if self.reserves_transparent_entry {
            entries.push(Color::BLACK);
        }
        let room = PALETTE_ENTRIES - entries.len();
        let count = self.used.len();
        if count > room {
            let excess = format!("{count} colours; a sheet holds {room}, so they are reduced");
            report.excesses.push(excess);
        }
        entries.extend(self.used.best(room));

        if entries.len() < PALETTE_ENTRIES {
            let room_left = PALETTE_ENTRIES - entries.len();
            entries.extend(self.spare.without(&self.used).best(room_left));
        }
        Palette::starting_with(&entries)
    }
}

/// The picture of the first sheet of `tileset`, if it has one with a palette.
pub(super) fn first_sheet_if_indexed(tileset: &Tileset) -> Option<&IndexedImage> {
    let atlas = tileset.sheets().first()?.atlas.as_ref()?;
    atlas.image().as_indexed()
}
