//! What the pixel editor holds, and how the pointer paints with it.
//!
//! The pixel editor paints one frame of a tile or of a sprite. An ink is what it paints with: a palette index
//! or, if the tile's sheet has no palette, a colour.

use std::rc::Rc;

use modex::geom::{Grid, Point, Rect, Screen, Size};
use modex::level::Tile;
use modex::raster::{self, Bitmap, Color, Flip, Image};

use super::frame_strip::{self, FrameStrip};
use super::layout;
use super::layout::{Layout, Part};
use super::subject::Subject;
use crate::editor::command::FrameCommand;
use crate::editor::document::sprites::SpriteDraft;
use crate::editor::document::{Attempt, Document, Ink};
use crate::editor::panels::thumbnail;

/// A tile that is larger than this is shown a piece at a time.
const PIECE: Size = Size::new(32, 32);
const MOST_SWATCHES: usize = 256;

pub struct PixelEditor {
    pub(super) subject: Subject,
    /// The frame that is being painted.
    pub(super) frame: usize,
    pub(super) strip: Option<FrameStrip>,
    /// The document's revision that the strip shows.
    strip_revision: Option<u64>,
    pub(super) ink: Ink,
    /// The sheet's palette or, if it has none, the colours that it uses.
    pub(super) swatches: Vec<Ink>,
    /// Which piece of a large tile shows, in reading order.
    pub(super) piece: usize,
}

impl PixelEditor {
    /// A pixel editor for the brush's tile. It shows nothing until its first [`refresh`](Self::refresh).
    pub fn new(has_frames: bool) -> Self {
        Self {
            subject: Subject::StillTile(Tile::EMPTY),
            frame: 0,
            strip: has_frames.then(FrameStrip::default),
            strip_revision: None,
            ink: Ink::Index(0),
            swatches: Vec::new(),
            piece: 0,
        }
    }

    pub fn of_sprite(draft: SpriteDraft, document: &Document) -> Self {
        let mut editor = Self {
            subject: Subject::Sprite(Box::new(draft), document.project().clone()),
            ..Self::new(true)
        };
        editor.take_inks(document);
        // The corner of a sprite is mostly transparent, and a first stroke should show.
        editor.ink = editor.swatches.last().copied().unwrap_or(editor.ink);
        editor
    }

    /// Follows the document, and lets the preview run for a tick. Unless it paints a sprite, it shows `tile`
    /// from now on. Returns `false` if its sprite is gone.
    pub fn refresh(&mut self, document: &Document, tile: Tile) -> bool {
        let tile = tile.with_flip(Flip::NONE);
        match &mut self.subject {
            Subject::Sprite(draft, project) => {
                if !Rc::ptr_eq(project, document.project()) {
                    let Some(reopened) = draft.reopened(document) else { return false };
                    **draft = reopened;
                    *project = document.project().clone();
                }
            }
            Subject::StillTile(own) | Subject::Tile(own) => {
                if *own != tile && document.level().tileset().atlas_of(tile).is_some() {
                    self.subject = if self.strip.is_some() {
                        Subject::Tile(tile)
                    } else {
                        Subject::StillTile(tile)
                    };
                    self.frame = 0;
                    self.strip_revision = None;
                    self.take_inks(document);
                }
            }
        }
        if !self.has_suitable_ink(document) {
            self.take_inks(document);
        }
        self.refresh_strip(document);
        true
    }

    /// Whether it paints one of the project's sprites, and not a tile.
    pub fn is_on_sprite(&self) -> bool {
        matches!(self.subject, Subject::Sprite(..))
    }

    pub fn has_frames(&self) -> bool {
        self.strip.is_some()
    }

    pub fn is_animating(&self) -> bool {
        self.strip.as_ref().is_some_and(|strip| strip.frames.len() > 1)
    }

    /// The part at `point`, on a canvas of this size.
    pub fn part_at(&self, point: Point<Screen>, canvas: Size<Screen>) -> Option<Part> {
        match &self.strip {
            Some(strip) if strip.area(canvas).contains(point) => {
                Some(strip.command_at(point, self.frame, canvas).map_or(Part::Frame, Part::Strip))
            }
            _ => layout::part_at(point, &self.layout(canvas)),
        }
    }

    pub fn change_frames(&mut self, document: &mut Document, command: FrameCommand) -> Attempt {
        // An undo in this same tick may have taken frames away.
        if !self.refresh(document, Tile::EMPTY) {
            return Err("That sprite is gone".into());
        }
        let count = self.subject.timing(document).len() as isize;
        match command {
            FrameCommand::Choose(frame) => self.frame = frame,
            FrameCommand::Step(step) => {
                self.frame = (self.frame as isize + step).rem_euclid(count) as usize
            }
            FrameCommand::Add => {
                self.subject.add_frame(document, self.frame)?;
                self.frame += 1;
            }
            FrameCommand::Remove => self.subject.remove_frame(document, self.frame)?,
            FrameCommand::Lengthen(by) => self.subject.lengthen(document, by)?,
        }
        // The next command of this tick must find the new frames.
        self.refresh(document, Tile::EMPTY);
        Ok(())
    }

    /// Hands the document what has been drawn on a sprite since the last call.
    pub fn finish(&mut self, document: &mut Document) -> Attempt {
        match &mut self.subject {
            Subject::Sprite(draft, _) => draft.send(document),
            _ => Ok(()),
        }
    }

    /// Goes on by `step` pieces of a large tile, round the ends.
    pub fn turn(&mut self, step: isize, document: &Document) {
        let count = self.pieces(document).size().area().max(1) as isize;
        self.piece = (self.piece as isize + step).rem_euclid(count) as usize;
    }

    /// The colour of the ink in hand.
    pub fn color(&self, document: &Document) -> Color {
        self.color_of(self.ink, document)
    }

    /// The colours that the pixel editor shows, which a classic screen must fit in its palette.
    pub fn colors(&self, document: &Document) -> impl Iterator<Item = Color> {
        let inks = std::iter::once(&self.ink).chain(&self.swatches);
        inks.map(|&ink| self.color_of(ink, document))
    }

    /// Changes the palette's entry or, for a sheet with no palette, the ink itself.
    pub fn set_color(&mut self, document: &mut Document, color: Color) -> Attempt {
        self.strip_revision = None;
        match self.ink {
            Ink::Index(index) => self.subject.set_palette_entry(document, index, color),
            Ink::Color(_) => {
                self.ink = Ink::Color(color);
                Ok(())
            }
        }
    }

    /// Follows a drag with the left button, which began on `part`.
    pub fn drag(
        &mut self,
        document: &mut Document,
        part: Part,
        from: Point<Screen>,
        to: Point<Screen>,
        canvas: Size<Screen>,
    ) -> Attempt {
        let layout = self.layout(canvas);
        match part {
            Part::Pixels => {
                let shown = self.shown_piece(document);
                let passed = from.line_to(to).filter_map(|point| layout.pixel_at(point, shown));
                self.strip_revision = None;
                self.subject.paint(document, self.frame, &Vec::from_iter(passed), self.ink)
            }
            Part::Swatches => {
                if let Some(&ink) =
                    layout.swatch_at(to).and_then(|number| self.swatches.get(number))
                {
                    self.ink = ink;
                }
                Ok(())
            }
            Part::Slider(channel) => {
                let mut channels = self.color(document).to_rgba();
                channels[channel] = layout.slider_value(channel, to);
                let [red, green, blue, _] = channels;
                self.set_color(document, Color::rgb(red, green, blue))
            }
            Part::Strip(_) | Part::Frame => Ok(()),
        }
    }

    /// Fills from the pixel that is drawn at `point`.
    pub fn flood(
        &mut self,
        document: &mut Document,
        point: Point<Screen>,
        canvas: Size<Screen>,
    ) -> Attempt {
        let Some(start) = self.layout(canvas).pixel_at(point, self.shown_piece(document)) else {
            return Ok(());
        };
        let mut points = Vec::new();
        raster::flood(
            start,
            self.tile_bounds(document),
            |point| self.ink_at(document, point),
            |y, columns| points.extend(columns.map(|x| Point::new(x, y))),
        );
        self.subject.paint(document, self.frame, &points, self.ink)?;
        self.finish(document)
    }

    /// Takes the ink of the pixel that is drawn at `point`.
    pub fn pick_up(&mut self, document: &Document, point: Point<Screen>, canvas: Size<Screen>) {
        if let Some(pixel) = self.layout(canvas).pixel_at(point, self.shown_piece(document))
            && let Some(ink) = self.ink_at(document, pixel)
        {
            self.ink = ink;
        }
    }

    pub(super) fn layout(&self, canvas: Size<Screen>) -> Layout {
        Layout::new(canvas, self.has_frames())
    }

    pub(super) fn ink_at(&self, document: &Document, pixel: Point) -> Option<Ink> {
        self.subject.ink_at(document, self.frame, pixel)
    }

    pub(super) fn color_of(&self, ink: Ink, document: &Document) -> Color {
        match ink {
            Ink::Color(color) => color,
            Ink::Index(index) => self
                .subject
                .picture(document)
                .and_then(Image::as_indexed)
                .map_or(Color::BLACK, |picture| picture.palette()[index]),
        }
    }

    fn has_suitable_ink(&self, document: &Document) -> bool {
        let has_palette = self.subject.picture(document).and_then(Image::as_indexed).is_some();
        matches!(self.ink, Ink::Index(_)) == has_palette && !self.swatches.is_empty()
    }

    /// Offers the inks of the subject's sheet. The one in hand is kept if it suits that.
    fn take_inks(&mut self, document: &Document) {
        if !self.has_suitable_ink(document)
            && let Some(ink) = self.ink_at(document, Point::ZERO)
        {
            self.ink = ink;
        }
        self.piece = 0;
        self.swatches = self.subject.picture(document).map(swatches_of).unwrap_or_default();
    }

    fn refresh_strip(&mut self, document: &Document) {
        let Some(mut strip) = self.strip.take() else { return };
        strip.ticks += 1;
        if self.strip_revision.replace(document.revision()) != Some(document.revision()) {
            strip.frames.clear();
            for (frame, ticks) in self.subject.timing(document).into_iter().enumerate() {
                let color = |at| {
                    self.subject.ink_at(document, frame, at).map(|ink| self.color_of(ink, document))
                };
                let picture = Bitmap::from_fn(self.subject.size(document), |at| {
                    color(at).unwrap_or_default()
                });
                strip
                    .frames
                    .push((thumbnail::fitted(picture.view(), frame_strip::THUMBNAIL), ticks));
            }
        }
        self.frame = self.frame.min(strip.frames.len().saturating_sub(1));
        self.strip = Some(strip);
    }

    /// The grid of pieces that the tile is shown in.
    pub(super) fn pieces(&self, document: &Document) -> Rect<Grid> {
        self.tile_bounds(document).cells(PIECE)
    }

    /// The pixels of the tile that show.
    pub(super) fn shown_piece(&self, document: &Document) -> Rect {
        let piece = self.pieces(document).points().nth(self.piece).unwrap_or_default();
        piece.area(PIECE).intersect(self.tile_bounds(document))
    }

    fn tile_bounds(&self, document: &Document) -> Rect {
        self.subject.size(document).bounds()
    }
}

/// The inks to offer for a sheet: its palette, or else its own colours from dark to light. If those
/// are too many, it takes them at even steps.
fn swatches_of(sheet: &Image) -> Vec<Ink> {
    if sheet.as_indexed().is_some() {
        return (0..=u8::MAX).map(Ink::Index).collect();
    }
    let mut colors = Vec::from_iter(sheet.distinct_colors());
    colors.sort_by_key(|color| {
        let brightness: u32 = color.to_rgba().into_iter().map(u32::from).sum();
        (color.alpha(), brightness, color.to_rgba())
    });
    let stride = colors.len().div_ceil(MOST_SWATCHES).max(1);
    colors.into_iter().step_by(stride).map(Ink::Color).collect()
}
