//! The pixel editor: the brush's tile enlarged, its palette, and sliders for the colour in hand.

use super::panel::around;
use crate::editor::model::{Attempt, Document, Ink};
use modex::geom::{Cell, Point, Rect, Screen, Size};
use modex::level::Tile;
use modex::raster::{Color, Flip, Font, Palette};
use modex::ui::{Canvas, Theme};

const PADDING: i32 = 4;
const LINE: i32 = 11;
const SWATCHES_ACROSS: u32 = 16;
/// A tile that is larger than this is shown a part at a time.
const PART: Size = Size::new(32, 32);
const CHANNELS: [(&str, Color); 3] = [
    ("R", Color::rgb(255, 64, 64)),
    ("G", Color::rgb(64, 255, 64)),
    ("B", Color::rgb(96, 128, 255)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EaselPart {
    Pixels,
    Swatches,
    /// Red, green or blue.
    Slider(usize),
    Frame,
}

pub struct Easel {
    tile: Tile,
    ink: Ink,
    /// A sheet's palette or, if it has none, the colours that it uses.
    swatches: Vec<Ink>,
    part: usize,
}

/// Where its parts lie on a canvas.
struct Layout {
    frame: Rect<Screen>,
    pixels: Rect<Screen>,
    swatches: Rect<Screen>,
}

impl Layout {
    fn new(canvas: Size<Screen>) -> Self {
        let side = (canvas.corner().y - 6 * LINE).min(canvas.corner().x * 3 / 10).max(48) / 48 * 48;
        let (swatches, width) = (side as u32 * 2 / 3, side * 5 / 3 + 3 * PADDING);
        let frame = Rect::new(
            canvas.corner().x - width,
            0,
            width as u32,
            (side + 4 * LINE + 3 * PADDING) as u32,
        );
        let pixels = Rect::new(frame.left + PADDING, PADDING + LINE, side as u32, side as u32);
        Self {
            frame,
            pixels,
            swatches: Rect::new(pixels.right + PADDING, pixels.top, swatches, swatches),
        }
    }

    fn slider(&self, channel: usize) -> Rect<Screen> {
        let top = self.pixels.bottom + PADDING + channel as i32 * LINE;
        Rect::from_edges(self.pixels.left + 34, top, self.swatches.right, top + LINE - 2)
    }

    fn swatch_size(&self) -> Size<Screen> {
        let side = self.swatches.size().width / SWATCHES_ACROSS;
        Size::new(side, side)
    }

    fn pixel_size(&self, part: Rect) -> Size<Screen> {
        let side = self.pixels.size().width / part.size().width.max(part.size().height).max(1);
        Size::new(side, side)
    }
}

impl Easel {
    pub fn part_at(point: Point<Screen>, canvas: Size<Screen>) -> Option<EaselPart> {
        let layout = Layout::new(canvas);
        let sliders =
            (0..CHANNELS.len()).map(|channel| (layout.slider(channel), EaselPart::Slider(channel)));
        let others = [
            (layout.pixels, EaselPart::Pixels),
            (layout.swatches, EaselPart::Swatches),
            (layout.frame, EaselPart::Frame),
        ];
        sliders.chain(others).find(|(area, _)| area.contains(point)).map(|(_, part)| part)
    }

    /// Turns to `tile`, if it is another.
    pub fn refresh(&mut self, document: &Document, tile: Tile) {
        let (tile, Some((atlas, _))) =
            (tile.with_flip(Flip::NONE), document.level().tileset().atlas_of(tile))
        else {
            return;
        };
        let is_indexed = atlas.image().as_indexed().is_some();
        let suits = matches!(self.ink, Ink::Index(_)) == is_indexed && !self.swatches.is_empty();
        if std::mem::replace(&mut self.tile, tile) == tile && suits {
            return;
        }
        self.part = 0;
        self.swatches = if is_indexed {
            (0..=u8::MAX).map(Ink::Index).collect()
        } else {
            let mut colors = Vec::from_iter(atlas.image().distinct_colors());
            colors.sort_by_key(|color| {
                (color.alpha(), color.to_rgba().map(u32::from).iter().sum::<u32>(), color.to_rgba())
            });
            colors
                .iter()
                .step_by(colors.len().div_ceil(256).max(1))
                .map(|&color| Ink::Color(color))
                .collect()
        };
        if !suits {
            self.ink = document.ink_at(tile, Point::ZERO).unwrap_or(self.ink);
        }
    }

    /// To the next part of a large tile, or the one before.
    pub fn turn(&mut self, is_forward: bool, document: &Document) {
        self.part =
            around(self.part, is_forward, self.bounds(document).cells(PART).size().area().max(1));
    }

    /// That of the ink in hand.
    pub fn color(&self, document: &Document) -> Color {
        self.color_of(self.ink, document)
    }

    /// Those that it offers, for a screen that must make room for them.
    pub fn colors(&self, document: &Document) -> impl Iterator<Item = Color> {
        [self.ink]
            .into_iter()
            .chain(self.swatches.iter().copied())
            .map(|ink| self.color_of(ink, document))
    }

    /// Changes the palette's entry or, with no palette, the ink itself.
    pub fn set_color(&mut self, document: &mut Document, color: Color) -> Attempt {
        match &mut self.ink {
            Ink::Index(index) => return document.set_color(self.tile, *index, color),
            Ink::Color(own) => *own = color,
        }
        Ok(())
    }

    /// Acts on a drag with the left button, which began on `part`.
    pub fn drag(
        &mut self,
        document: &mut Document,
        part: EaselPart,
        [from, to]: [Point<Screen>; 2],
        canvas: Size<Screen>,
    ) -> Attempt {
        let layout = Layout::new(canvas);
        match part {
            EaselPart::Pixels => {
                let points: Vec<_> = from
                    .line_to(to)
                    .filter_map(|point| self.pixel_at(point, document, &layout))
                    .collect();
                document.paint_pixels(self.tile, points, self.ink)?;
            }
            EaselPart::Swatches if layout.swatches.contains(to) => {
                let cell = (to - layout.swatches.origin()).cell(layout.swatch_size());
                self.ink = self
                    .swatches
                    .get((cell.y * SWATCHES_ACROSS as i32 + cell.x) as usize)
                    .copied()
                    .unwrap_or(self.ink);
            }
            EaselPart::Slider(channel) => {
                let (track, mut channels) =
                    (layout.slider(channel).inset(1), self.color(document).to_rgba());
                channels[channel] =
                    ((to.x - track.left) * 255 / (track.size().corner().x - 1)).clamp(0, 255) as u8;
                self.set_color(document, Color::rgb(channels[0], channels[1], channels[2]))?;
            }
            _ => {}
        }
        Ok(())
    }

    pub fn flood(
        &self,
        document: &mut Document,
        point: Point<Screen>,
        canvas: Size<Screen>,
    ) -> Attempt {
        let pixel = self.pixel_at(point, document, &Layout::new(canvas));
        pixel.map_or(Ok(()), |pixel| document.flood_pixels(self.tile, pixel, self.ink))
    }

    pub fn pick_up(&mut self, document: &Document, point: Point<Screen>, canvas: Size<Screen>) {
        let pixel = self.pixel_at(point, document, &Layout::new(canvas));
        self.ink = pixel.and_then(|pixel| document.ink_at(self.tile, pixel)).unwrap_or(self.ink);
    }

    pub(super) fn draw(&self, canvas: &mut dyn Canvas, document: &Document) {
        let (theme, layout, part) =
            (Theme::of(canvas), Layout::new(canvas.size()), self.shown_part(document));
        let paint = |canvas: &mut dyn Canvas, area: Rect<Screen>, color: Color| {
            canvas.fill_rect(area, color.over(theme.paper));
            if color.is_transparent() {
                canvas.fill_rect(area.inset(area.size().corner().x * 2 / 5), theme.faint);
            }
        };
        theme.draw_panel(canvas, layout.frame);
        let (number, parts) =
            (self.tile.number().unwrap_or(0), self.bounds(document).cells(PART).size().area());
        let title = if parts > 1 {
            format!("Tile {number}, {}/{parts} (PageDown)", self.part + 1)
        } else {
            format!("Tile {number}")
        };
        canvas.print(&title, Point::new(layout.pixels.left, PADDING), Font::NARROW, theme.ink);
        for point in part.points() {
            let area = (point - part.origin()).cast().area(layout.pixel_size(part))
                + layout.pixels.origin();
            document
                .ink_at(self.tile, point)
                .into_iter()
                .for_each(|ink| paint(canvas, area, self.color_of(ink, document)));
        }
        let swatch_area = |place: usize| {
            Cell::new(place as i32 % SWATCHES_ACROSS as i32, place as i32 / SWATCHES_ACROSS as i32)
                .area(layout.swatch_size())
                + layout.swatches.origin()
        };
        self.swatches.iter().enumerate().for_each(|(place, &ink)| {
            paint(canvas, swatch_area(place), self.color_of(ink, document))
        });
        if let Some(place) = self.swatches.iter().position(|&ink| ink == self.ink) {
            canvas.draw_box(swatch_area(place).inset(-1), theme.paper);
            canvas.draw_box(swatch_area(place).inset(-2), theme.ink);
        }
        let in_hand = Rect::from_edges(
            layout.swatches.left,
            layout.swatches.bottom + PADDING,
            layout.swatches.right,
            layout.pixels.bottom - LINE,
        );
        paint(canvas, in_hand, self.color(document));
        canvas.draw_box(in_hand, theme.faint);
        if let Ink::Index(index) = self.ink {
            canvas.print(
                &format!("Index {index}"),
                Point::new(in_hand.left, in_hand.bottom + 3),
                Font::NARROW,
                theme.ink,
            );
        }
        for (channel, ((name, color), value)) in
            CHANNELS.into_iter().zip(self.color(document).to_rgba()).enumerate()
        {
            let slider = layout.slider(channel);
            canvas.print(
                &format!("{name} {value:3}"),
                Point::new(layout.pixels.left, slider.top + 1),
                Font::NARROW,
                theme.ink,
            );
            theme.draw_bar(canvas, slider, value.into(), 255, color);
        }
    }

    fn color_of(&self, ink: Ink, document: &Document) -> Color {
        let palette = || {
            Some(document.level().tileset().atlas_of(self.tile)?.0.image().as_indexed()?.palette())
        };
        match ink {
            Ink::Index(index) => palette().map_or(Color::BLACK, |palette: &Palette| palette[index]),
            Ink::Color(color) => color,
        }
    }

    fn bounds(&self, document: &Document) -> Rect {
        document.level().tileset().art(self.tile).map(|art| art.size().bounds()).unwrap_or_default()
    }

    fn shown_part(&self, document: &Document) -> Rect {
        let bounds = self.bounds(document);
        bounds.cells(PART).points().nth(self.part).unwrap_or_default().area(PART).intersect(bounds)
    }

    fn pixel_at(
        &self,
        point: Point<Screen>,
        document: &Document,
        layout: &Layout,
    ) -> Option<Point> {
        let part = self.shown_part(document);
        Some((point - layout.pixels.origin()).cell(layout.pixel_size(part)).cast() + part.origin())
            .filter(|&pixel| part.contains(pixel))
    }
}

impl Default for Easel {
    fn default() -> Self {
        Self { tile: Tile::EMPTY, ink: Ink::Index(0), swatches: Vec::new(), part: 0 }
    }
}
