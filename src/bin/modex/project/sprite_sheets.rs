//! A project's sprite sheets and the named clips on them, as `sprites.toml` gives them.
//!
//! A clip is an animation: a run of frames along one row of a sheet. A variant of a sheet has the
//! same clips so many rows lower, as for another colour of suit.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use modex::files::Storage;
use modex::geom::{Cell, Size};
use modex::raster::{Atlas, Color, Layout};
use modex::scene::{Clip, Clips};
use serde::Deserialize;

use super::data_file::{self, ProjectError};

const FILE: &str = "sprites.toml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SpritesFile {
    #[serde(default)]
    reserve_colors_of: Vec<String>,
    #[serde(default)]
    sheet: Vec<SheetEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SheetEntry {
    picture: String,
    cell: CellSize,
    variants: Option<u16>,
    clips: BTreeMap<String, ClipEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CellSize {
    width: u32,
    height: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ClipEntry {
    column: u16,
    row: u16,
    frames: u16,
    ticks: Option<u32>,
}

impl ClipEntry {
    /// Cuts the clip out of `atlas`, `variant` rows below its own, unless it runs off the sheet.
    fn cut(&self, atlas: &Atlas, variant: u16) -> Option<Clip> {
        let row = u32::from(self.row) + u32::from(variant);
        let last_column = i32::from(self.column) + i32::from(self.frames) - 1;
        atlas.at(Cell::new(last_column, row as i32))?;
        let first = row * atlas.grid().width + u32::from(self.column);
        Clip::of_range(atlas, first, self.frames.into(), self.ticks.unwrap_or(1)).ok()
    }
}

/// The clips of all of a project's sheets. Clones share them.
#[derive(Clone)]
pub struct SpriteSheets {
    /// The clips of each variant. Every clip is in the first.
    variants: Arc<[Clips]>,
    colors: Arc<[Color]>,
}

impl SpriteSheets {
    /// Reads `sprites.toml`, and the pictures that it names.
    ///
    /// # Errors
    ///
    /// A file cannot be read, a clip is not on its sheet, or two clips have one name.
    pub fn load(storage: &Storage) -> Result<Self, ProjectError> {
        let file: SpritesFile = data_file::read(storage, FILE)?;
        let mut variants = Vec::new();
        let mut colors = HashSet::new();
        for sheet in &file.sheet {
            let picture = storage.read_image(&sheet.picture)?;
            colors.extend(picture.distinct_colors());
            let cell = Size::new(sheet.cell.width, sheet.cell.height);
            add_clips(sheet, &Atlas::new(picture, Layout::packed(cell)), &mut variants)?;
        }
        for path in &file.reserve_colors_of {
            colors.extend(storage.read_image(path)?.distinct_colors());
        }

        // Classic mode's palette depends on their order, which a set would leave to chance.
        let mut colors: Vec<_> =
            colors.into_iter().filter(|color| !color.is_transparent()).collect();
        colors.sort_by_key(|color| color.to_rgba());
        Ok(Self { variants: variants.into(), colors: colors.into() })
    }

    pub fn clip(&self, name: &str) -> Option<&Clip> {
        self.variant(name, 0)
    }

    /// The clip with this name in one of its sheet's variants, such as another of the player's suits.
    pub fn variant(&self, name: &str, variant: usize) -> Option<&Clip> {
        self.variants.get(variant)?.get(name)
    }

    /// Every colour of the sprites, for classic mode to make room for.
    pub fn colors(&self) -> &[Color] {
        &self.colors
    }
}

/// Adds each clip of `sheet` to the clips of each variant that the sheet has.
fn add_clips(
    sheet: &SheetEntry,
    atlas: &Atlas,
    variants: &mut Vec<Clips>,
) -> Result<(), ProjectError> {
    for variant in 0..sheet.variants.unwrap_or(1) {
        if variants.len() == usize::from(variant) {
            variants.push(Clips::default());
        }
        let clips = &mut variants[usize::from(variant)];
        for (name, entry) in &sheet.clips {
            if clips.get(name).is_some() {
                return Err(ProjectError::new(FILE, format!("two clips are named {name}")));
            }
            let Some(clip) = entry.cut(atlas, variant) else {
                let problem = format!("the clip {name} is not on {}", sheet.picture);
                return Err(ProjectError::new(FILE, problem));
            };
            clips.insert(name, clip);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use modex::geom::Point;
    use modex::raster::{Bitmap, Image};

    use super::*;

    const SHEET: &str = r#"
        [[sheet]]
        picture = "dots.png"
        cell = { width = 1, height = 1 }
        variants = 2
        clips = { blink = { column = 1, row = 1, frames = 2, ticks = 5 } }
    "#;

    /// Loads `text` beside a picture of three by three pixels, whose red is x and whose green is y.
    fn load(text: &str) -> Result<SpriteSheets, ProjectError> {
        let dots = Bitmap::from_fn(Size::new(3, 3), |at| Color::rgb(at.x as u8, at.y as u8, 9));
        let storage = Storage::memory();
        storage.write_image("dots.png", &Image::from(dots)).unwrap();
        storage.write(FILE, text.as_bytes()).unwrap();
        SpriteSheets::load(&storage)
    }

    #[test]
    fn a_clip_runs_along_its_row_and_a_variant_is_a_row_lower() {
        let sheets = load(SHEET).unwrap();
        let color = |variant, ticks| {
            sheets.variant("blink", variant).unwrap().at(ticks).colors().get(Point::ZERO)
        };
        assert_eq!(color(0, 4), Some(Color::rgb(1, 1, 9)));
        assert_eq!(color(1, 5), Some(Color::rgb(2, 2, 9)));
        assert!(sheets.variant("blink", 2).is_none());
        assert_eq!(sheets.colors().len(), 9);
    }

    #[test]
    fn a_clip_off_its_sheet_or_with_a_taken_name_is_refused() {
        let message = |text: String| load(&text).err().unwrap().to_string();
        let off_the_sheet = "sprites.toml: the clip blink is not on dots.png";
        assert_eq!(message(SHEET.replace("frames = 2", "frames = 3")), off_the_sheet);
        assert_eq!(message(SHEET.replace("variants = 2", "variants = 3")), off_the_sheet);
        assert_eq!(message(SHEET.repeat(2)), "sprites.toml: two clips are named blink");
    }
}
