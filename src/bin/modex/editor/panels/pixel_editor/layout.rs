//! Where the parts of the pixel editor lie, in the top right corner of a canvas.

use modex::geom::{Cell, Point, Rect, Screen, Size};

use crate::editor::command::FrameCommand;

pub(super) const PADDING: i32 = 4;
pub(super) const LINE_HEIGHT: i32 = 11;
/// There is a slider for each of red, green and blue.
pub(super) const SLIDERS: usize = 3;
/// The room at the left of a slider for its letter and its value.
const SLIDER_LABEL_WIDTH: i32 = 34;
const SWATCHES_ACROSS: i32 = 16;
/// The enlarged tile's side is a multiple of this, so that its pixels and the swatches are whole.
const SIDE_STEP: i32 = 48;

/// A part of the pixel editor that the pointer can be on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Pixels,
    Swatches,
    /// The slider of this channel: 0 for red, 1 for green and 2 for blue.
    Slider(usize),
    /// A frame or a button of the strip of frames.
    Strip(FrameCommand),
    /// The rest of the panel, which does nothing.
    Frame,
}

/// The part at `point`.
pub(super) fn part_at(point: Point<Screen>, layout: &Layout) -> Option<Part> {
    if let Some(channel) = (0..SLIDERS).find(|&channel| layout.slider(channel).contains(point)) {
        Some(Part::Slider(channel))
    } else if layout.pixels.contains(point) {
        Some(Part::Pixels)
    } else if layout.swatches.contains(point) {
        Some(Part::Swatches)
    } else if layout.frame.contains(point) {
        Some(Part::Frame)
    } else {
        None
    }
}

pub(super) struct Layout {
    pub frame: Rect<Screen>,
    /// The enlarged tile.
    pub pixels: Rect<Screen>,
    pub swatches: Rect<Screen>,
}

impl Layout {
    /// The layout of an editor that `has_frames` is larger, where there is room.
    pub fn new(canvas: Size<Screen>, has_frames: bool) -> Self {
        let percent = if has_frames { 34 } else { 30 };
        let room_across = canvas.corner().x * percent / 100;
        let room_down = canvas.corner().y - 6 * LINE_HEIGHT;
        let side = room_across.min(room_down).max(SIDE_STEP) / SIDE_STEP * SIDE_STEP;
        let swatches_side = side * 2 / 3;

        let width = side + swatches_side + 3 * PADDING;
        let height = side + (1 + SLIDERS as i32) * LINE_HEIGHT + 3 * PADDING;
        let frame = Rect::new(canvas.corner().x - width, 0, width as u32, height as u32);
        let pixels = square(Point::new(frame.left + PADDING, PADDING + LINE_HEIGHT), side);
        let swatches = square(Point::new(pixels.right + PADDING, pixels.top), swatches_side);
        Self { frame, pixels, swatches }
    }

    pub fn slider(&self, channel: usize) -> Rect<Screen> {
        let left = self.pixels.left + SLIDER_LABEL_WIDTH;
        let top = self.pixels.bottom + PADDING + channel as i32 * LINE_HEIGHT;
        Rect::from_edges(left, top, self.swatches.right, top + LINE_HEIGHT - 2)
    }

    /// The value from 0 to 255 that a slider has when it is dragged to `point`.
    pub fn slider_value(&self, channel: usize, point: Point<Screen>) -> u8 {
        let track = self.slider(channel).inset(1);
        let last = track.size().corner().x - 1;
        ((point.x - track.left) * 255 / last).clamp(0, 255) as u8
    }

    /// The patch that shows the colour in hand, under the swatches.
    pub fn color_in_hand(&self) -> Rect<Screen> {
        let Rect { left, right, bottom, .. } = self.swatches;
        Rect::from_edges(left, bottom + PADDING, right, self.pixels.bottom - LINE_HEIGHT)
    }

    pub fn swatch(&self, number: usize) -> Rect<Screen> {
        let cell = Cell::new(number as i32 % SWATCHES_ACROSS, number as i32 / SWATCHES_ACROSS);
        cell.area(self.swatch_size()) + self.swatches.origin()
    }

    pub fn swatch_at(&self, point: Point<Screen>) -> Option<usize> {
        if !self.swatches.contains(point) {
            return None;
        }
        let cell = (point - self.swatches.origin()).cell(self.swatch_size());
        Some((cell.y * SWATCHES_ACROSS + cell.x) as usize)
    }

    /// Where a `pixel` of a tile is drawn, when the `shown` part of that tile is enlarged.
    pub fn pixel(&self, pixel: Point, shown: Rect) -> Rect<Screen> {
        (pixel - shown.origin()).cast().area(self.pixel_size(shown)) + self.pixels.origin()
    }

    /// The pixel of the `shown` part of a tile that is drawn at `point`.
    pub fn pixel_at(&self, point: Point<Screen>, shown: Rect) -> Option<Point> {
        let cell = (point - self.pixels.origin()).cell(self.pixel_size(shown));
        let pixel = shown.origin() + cell.cast();
        shown.contains(pixel).then_some(pixel)
    }

    fn swatch_size(&self) -> Size<Screen> {
        let side = self.swatches.size().width / SWATCHES_ACROSS as u32;
        Size::new(side, side)
    }

    fn pixel_size(&self, shown: Rect) -> Size<Screen> {
        let longest_side = shown.size().width.max(shown.size().height).max(1);
        let side = self.pixels.size().width / longest_side;
        Size::new(side, side)
    }
}

fn square(origin: Point<Screen>, side: i32) -> Rect<Screen> {
    Rect::at(origin, Size::new(side as u32, side as u32))
}
