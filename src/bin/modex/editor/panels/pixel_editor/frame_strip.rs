//! The strip at the left of the pixel editor: each frame in small, the running animation, and the
//! buttons that change it.

use modex::geom::{Point, Rect, Screen, Size};
use modex::raster::Art;
use modex::ui::{Align, Canvas, Theme, Typeface};

use super::layout::{LINE_HEIGHT, Layout, PADDING};
use crate::editor::command::FrameCommand;
use crate::editor::panels::bar_text::FONT;
use crate::editor::panels::thumbnail;

pub(super) const THUMBNAIL: Size = Size::new(32, 32);
const PITCH: i32 = THUMBNAIL.width as i32 + 2;
const BUTTON_WIDTH: i32 = 44;
const BUTTONS: [(&str, FrameCommand); 4] = [
    ("Add", FrameCommand::Add),
    ("Remove", FrameCommand::Remove),
    ("Faster", FrameCommand::Lengthen(-1)),
    ("Slower", FrameCommand::Lengthen(1)),
];

#[derive(Default)]
pub(super) struct FrameStrip {
    /// The small picture of each frame, and how many ticks it shows for.
    pub(super) frames: Vec<(Art, u32)>,
    /// How long the preview has run.
    pub(super) ticks: u64,
}

impl FrameStrip {
    pub(super) fn area(&self, canvas: Size<Screen>) -> Rect<Screen> {
        let least = PITCH + 2 * BUTTON_WIDTH;
        let width = (self.columns(canvas) as i32 * PITCH).max(least) + 2 * PADDING;
        let right = Layout::new(canvas, true).frame.left;
        Rect::from_edges(right - width, 0, right, 2 * PITCH + 3 * PADDING)
    }

    /// What a click at `point` does, while the frame `current` is being painted.
    pub(super) fn command_at(
        &self,
        point: Point<Screen>,
        current: usize,
        canvas: Size<Screen>,
    ) -> Option<FrameCommand> {
        let frames =
            self.shown(current, canvas).map(|(number, area)| (FrameCommand::Choose(number), area));
        let buttons = self.buttons(canvas).map(|(_, command, area)| (command, area));
        frames.chain(buttons).find(|(_, area)| area.contains(point)).map(|(command, _)| command)
    }

    pub(super) fn draw(&self, canvas: &mut dyn Canvas, current: usize, theme: Theme) {
        let font = Typeface::from(FONT);
        let size = canvas.size();
        theme.draw_panel(canvas, self.area(size));
        for (number, area) in self.shown(current, size) {
            thumbnail::draw_centred(canvas, &self.frames[number].0, area);
            canvas.draw_box(area, if number == current { theme.accent } else { theme.faint });
        }
        let preview = self.preview_area(size);
        if let Some(art) = self.running_frame() {
            thumbnail::draw_centred(canvas, art, preview);
        }
        for (label, _, area) in self.buttons(size) {
            canvas.draw_box(area, theme.faint);
            font.print_in(canvas, label, area, Align::Center, theme.ink);
        }
        let ticks = self.frames.get(current).map_or(0, |&(_, ticks)| ticks);
        let caption = format!("{}/{}, {ticks}/60 s", current + 1, self.frames.len());
        canvas.print(&caption, Point::new(preview.right + 2, preview.top + 1), FONT, theme.faint);
    }

    fn running_frame(&self) -> Option<&Art> {
        let length: u64 = self.frames.iter().map(|&(_, ticks)| u64::from(ticks)).sum();
        let mut left = self.ticks.checked_rem(length)?;
        for (art, ticks) in &self.frames {
            match left.checked_sub((*ticks).into()) {
                Some(rest) => left = rest,
                None => return Some(art),
            }
        }
        None
    }

    fn columns(&self, canvas: Size<Screen>) -> usize {
        let room = (Layout::new(canvas, true).frame.left - 2 * PADDING) / PITCH;
        self.frames.len().min(room.max(1) as usize)
    }

    /// The frames that there is room for around `current`, with their places.
    fn shown(
        &self,
        current: usize,
        canvas: Size<Screen>,
    ) -> impl Iterator<Item = (usize, Rect<Screen>)> {
        let columns = self.columns(canvas);
        let first = current.saturating_sub(columns / 2).min(self.frames.len() - columns);
        let left = self.area(canvas).left + PADDING;
        let area = move |place: usize| {
            Rect::new(left + place as i32 * PITCH, PADDING, PITCH as u32, PITCH as u32)
        };
        (0..columns).map(move |place| (first + place, area(place)))
    }

    fn preview_area(&self, canvas: Size<Screen>) -> Rect<Screen> {
        Rect::new(self.area(canvas).left + PADDING, PITCH + 2 * PADDING, PITCH as u32, PITCH as u32)
    }

    fn buttons(
        &self,
        canvas: Size<Screen>,
    ) -> impl Iterator<Item = (&'static str, FrameCommand, Rect<Screen>)> {
        let preview = self.preview_area(canvas);
        (0..).zip(BUTTONS).map(move |(number, (label, command))| {
            let left = preview.right + number % 2 * BUTTON_WIDTH;
            let top = preview.top + (1 + number / 2) * LINE_HEIGHT;
            (label, command, Rect::new(left, top, BUTTON_WIDTH as u32 + 1, LINE_HEIGHT as u32 + 1))
        })
    }
}
