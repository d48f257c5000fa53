//! Changing one of the project's sprites: its pixels, and how many frames it has and how long they last.

use modex::formats::image;
use modex::geom::{Cell, Point, Rect};
use modex::raster::{Color, Image, MAX_IMAGE_SIDE};

use super::frame_layout::FrameLayout;
use super::ink::Ink;
use super::level_document::Document;
use super::project_edits;
use super::refusal::Attempt;
use crate::project::{ClipPlace, ManifestEdit, SpriteEntry};

/// A sprite and its whole picture. A stroke is drawn on this, and goes to the document when it ends,
/// since the picture is encoded each time.
pub struct SpriteDraft {
    pub entry: SpriteEntry,
    pub place: ClipPlace,
    pub picture: Image,
    has_unsent_stroke: bool,
}

impl SpriteDraft {
    pub fn open(document: &Document, entry: &SpriteEntry) -> Attempt<Self> {
        let place = entry
            .place
            .clone()
            .ok_or("This clip is of an Aseprite file; draw it there, and it reloads")?;
        project_edits::writable_format(&place.picture)?;
        let bytes = document.project().files.read(&place.picture)?;
        let picture = image::decode_file(&bytes, &place.picture, &mut Vec::new())?;
        Ok(Self { entry: entry.clone(), place, picture, has_unsent_stroke: false })
    }

    /// The same sprite as the project has it now, if it still does.
    pub fn reopened(&self, document: &Document) -> Option<Self> {
        Self::open(
            document,
            document.project().sprites.iter().find(|entry| entry.keys == self.entry.keys)?,
        )
        .ok()
    }

    pub fn ink_at(&self, frame: u32, point: Point) -> Option<Ink> {
        let area = self.place.area(frame);
        Ink::read(&self.picture, area.origin() + point)
            .filter(|_| area.contains(area.origin() + point))
    }

    pub fn paint(&mut self, frame: u32, points: &[Point], ink: Ink) {
        for &point in points {
            if self.ink_at(frame, point).is_some_and(|old| old != ink) {
                ink.write(&mut self.picture, self.place.area(frame).origin() + point);
                self.has_unsent_stroke = true;
            }
        }
    }

    pub fn set_palette_entry(&mut self, index: u8, color: Color) {
        if let Image::Indexed(picture) = &mut self.picture {
            let entry = &mut picture.palette_mut()[index];
            *entry = color.with_alpha(entry.alpha());
            self.has_unsent_stroke = true;
        }
    }

    /// Makes what has been drawn a change to the document.
    pub fn send(&mut self, document: &mut Document) -> Attempt {
        if !std::mem::take(&mut self.has_unsent_stroke) {
            return Ok(());
        }
        project_edits::set_picture(document, &self.place.picture, &self.picture)
    }

    /// Adds a copy of `frame` after it. If the next cell of the row is taken, the clip moves to a new row.
    pub fn add_frame(&self, document: &mut Document, frame: u32) -> Attempt {
        let mut place = ClipPlace { frames: self.place.frames + 1, ..self.place.clone() };
        if !self.is_free(document, place.area(place.frames - 1)) {
            place.first =
                Cell::new(0, self.picture.size().height.div_ceil(place.cell.height) as i32);
        }
        let order = (0..=frame).chain(frame..self.place.frames);
        self.rearrange(document, &place, order)
    }

    pub fn remove_frame(&self, document: &mut Document, frame: u32) -> Attempt {
        if self.place.frames == 1 {
            return Err("A clip needs one frame".into());
        }
        let place = ClipPlace { frames: self.place.frames - 1, ..self.place.clone() };
        self.rearrange(document, &place, (0..self.place.frames).filter(|&own| own != frame))
    }

    pub fn set_ticks(&self, document: &mut Document, ticks: u32) -> Attempt {
        self.state_place(document, &ClipPlace { ticks, ..self.place.clone() })
    }

    /// Puts the frames with these numbers in `place`, on a picture that grows if it must.
    fn rearrange(
        &self,
        document: &mut Document,
        place: &ClipPlace,
        order: impl Iterator<Item = u32>,
    ) -> Attempt {
        if self.entry.has_suits {
            return Err("Each suit has these frames, so change them in a paint program".into());
        }
        let whole = self.picture.size().bounds();
        let size = whole.union(place.area(place.frames - 1)).size();
        if size.width.max(size.height) > MAX_IMAGE_SIDE {
            return Err("The picture has no room for another frame".into());
        }
        // What the clip leaves is cleared, so that a later frame can go there.
        let old_areas = (0..self.place.frames).map(|frame| self.place.area(frame));
        let layout = FrameLayout {
            size,
            cleared: old_areas.filter(|&area| !self.is_anothers(document, area)).collect(),
            moves: order
                .zip(0..)
                .map(|(old, new)| (self.place.area(old), place.area(new).origin()))
                .collect(),
        };
        // The size of the cells is stated first, since one that is assumed follows the picture's.
        self.state_place(document, place)?;
        project_edits::set_picture(document, &place.picture, &layout.apply(&self.picture))
    }

    fn state_place(&self, document: &mut Document, place: &ClipPlace) -> Attempt {
        let project = document.project().clone();
        // Places that were assumed would no longer be, once the picture or one of them has changed.
        let assumed = project.sprites.iter().filter(|entry| entry.is_redrawn);
        let assumed = assumed
            .filter_map(|entry| Some((entry, entry.place.as_ref()?)))
            .filter(|(_, own)| own.picture == place.picture);
        project_edits::edit_manifest(document, |manifest| {
            for (entry, place) in assumed.chain([(&self.entry, place)]) {
                write_place(manifest, entry, place);
            }
        })
    }

    fn is_free(&self, document: &Document, area: Rect) -> bool {
        let inside = self.picture.colors(area.intersect(self.picture.size().bounds()));
        inside.pixels().iter().all(|color| color.is_transparent())
            && !self.is_anothers(document, area)
    }

    /// Whether another clip has a frame in `area`.
    fn is_anothers(&self, document: &Document, area: Rect) -> bool {
        let others =
            document.project().sprites.iter().filter(|entry| entry.keys != self.entry.keys);
        let mut places = others
            .filter_map(|entry| entry.place.as_ref())
            .filter(|place| place.picture == self.place.picture);
        places.any(|place| place.area(0).union(place.area(place.frames - 1)).overlaps(area))
    }
}

fn write_place(manifest: &mut ManifestEdit, entry: &SpriteEntry, place: &ClipPlace) {
    let keys: Vec<_> = entry.keys.iter().map(String::as_str).collect();
    let at = |key| [&keys[..], &[key]].concat();
    let owners_cell = [&keys[..keys.len() - 2], &["cell"]].concat();
    let has_own_cell = manifest.get(&at("sheet")).or(manifest.get(&at("cell"))).is_some();
    manifest.set_size(
        &if has_own_cell { at("cell") } else { owners_cell },
        place.cell.width,
        place.cell.height,
    );
    let numbers = [
        ("row", place.first.y as u32),
        ("column", place.first.x as u32),
        ("frames", place.frames),
        ("ticks", place.ticks),
    ];
    for (key, number) in numbers {
        manifest.set(&at(key), i64::from(number));
    }
}
