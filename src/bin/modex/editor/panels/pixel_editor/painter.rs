//! What the pixel editor holds, and how the pointer paints with it.
//!
//! The pixel editor paints the picture of one tile. An ink is what it paints with: a palette index
//! or, if the tile's sheet has no palette, a colour.

use modex::geom::{Grid, Point, Rect, Screen, Size};
use modex::level::Tile;
use modex::raster::{Color, Flip, Image};

use super::layout::{Layout, Part};
use crate::editor::document::{Attempt, Document, Ink, pixels};

/// A tile that is larger than this is shown a piece at a time.
const PIECE: Size = Size::new(32, 32);
const MOST_SWATCHES: usize = 256;

pub struct PixelEditor {
    pub(super) tile: Tile,
    pub(super) ink: Ink,
    /// The sheet's palette or, if it has none, the colours that it uses.
    pub(super) swatches: Vec<Ink>,
    /// Which piece of a large tile shows, in reading order.
    pub(super) piece: usize,
}

impl PixelEditor {
    /// A pixel editor that shows nothing until its first [`refresh`](Self::refresh).
    pub fn new() -> Self {
        Self { tile: Tile::EMPTY, ink: Ink::Index(0), swatches: Vec::new(), piece: 0 }
    }

    /// Shows `tile` from now on. The current ink is kept if it suits the tile's sheet.
    pub fn refresh(&mut self, document: &Document, tile: Tile) {
        let Some((atlas, _)) = document.level().tileset().atlas_of(tile) else { return };
        let tile = tile.with_flip(Flip::NONE);
        let has_palette = atlas.image().as_indexed().is_some();
        let ink_suits =
            matches!(self.ink, Ink::Index(_)) == has_palette && !self.swatches.is_empty();
        if self.tile == tile && ink_suits {
            return;
        }
        self.tile = tile;
        self.piece = 0;
        self.swatches = swatches_of(atlas.image());
        if !ink_suits && let Some(ink) = pixels::ink_at(document, tile, Point::ZERO) {
            self.ink = ink;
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
        match self.ink {
            Ink::Index(index) => pixels::set_palette_entry(document, self.tile, index, color),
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
        let layout = Layout::new(canvas);
        match part {
            Part::Pixels => {
                let shown = self.shown_piece(document);
                let passed = from.line_to(to).filter_map(|point| layout.pixel_at(point, shown));
                pixels::paint(document, self.tile, &Vec::from_iter(passed), self.ink)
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
            Part::Frame => Ok(()),
        }
    }

    /// Fills from the pixel that is drawn at `point`.
    pub fn flood(
        &self,
        document: &mut Document,
        point: Point<Screen>,
        canvas: Size<Screen>,
    ) -> Attempt {
        match Layout::new(canvas).pixel_at(point, self.shown_piece(document)) {
            Some(pixel) => pixels::flood(document, self.tile, pixel, self.ink),
            None => Ok(()),
        }
    }

    /// Takes the ink of the pixel that is drawn at `point`.
    pub fn pick_up(&mut self, document: &Document, point: Point<Screen>, canvas: Size<Screen>) {
        if let Some(pixel) = Layout::new(canvas).pixel_at(point, self.shown_piece(document))
            && let Some(ink) = pixels::ink_at(document, self.tile, pixel)
        {
            self.ink = ink;
        }
    }

    pub(super) fn color_of(&self, ink: Ink, document: &Document) -> Color {
        match ink {
            Ink::Color(color) => color,
            Ink::Index(index) => match pixels::palette_of(document, self.tile) {
                Some(palette) => palette[index],
                None => Color::BLACK,
            },
        }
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
        let art = document.level().tileset().art(self.tile);
        art.map(|art| art.size().bounds()).unwrap_or_default()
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
