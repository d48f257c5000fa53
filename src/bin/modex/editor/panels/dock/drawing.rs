//! Drawing the dock's tabs, buttons and lists, and noting where each can be clicked.

use modex::geom::{Point, Rect, Screen, Size};
use modex::raster::Color;
use modex::screen::ZoomDirection;
use modex::ui::{Align, Canvas, Theme, Typeface};

use super::items::Item;
use super::layout::{Action, Hotspot, LINE, PANES, Tab};
use crate::editor::command::Command;
use crate::editor::glyph::ink_of;
use crate::editor::panels::bar_text::FONT;
use crate::editor::panels::thumbnail;

const RAISED: Color = Color::rgb(34, 38, 56);
const HOVERED: Color = Color::rgb(52, 58, 84);
const TALL_ROW: i32 = 24;
const INDENT: i32 = 3;
const OPEN_EYE: &str = "..###.. .#...#. #..#..# .#...#. ..###..";
const SHUT_EYE: &str = "....... ....... #.....# .#####. .......";

pub(super) struct DockDrawing<'a> {
    pub(super) canvas: &'a mut dyn Canvas,
    pub(super) theme: Theme,
    pub(super) pointer: Option<Point<Screen>>,
    pub(super) hotspots: &'a mut Vec<Hotspot>,
}

/// The most of `items` that can be scrolled off the top of `body`.
pub(super) fn most_scrolled(items: &[Item], body: Rect<Screen>) -> usize {
    let mut room = body.size().corner().y;
    let fitting = items.iter().rev().take_while(|item| {
        room -= height_of(item);
        room >= 0
    });
    items.len() - fitting.count()
}

impl DockDrawing<'_> {
    pub(super) fn tabs(&mut self, pane: usize, area: Rect<Screen>, shown: Tab) {
        let width = area.size().corner().x / PANES[pane].len() as i32;
        for (number, (tab, name)) in (0..).zip(PANES[pane]) {
            let left = area.left + number * width;
            let button = Rect::from_edges(left, area.top, left + width - 1, area.top + LINE);
            self.canvas.fill_rect(button, RAISED);
            let ink = self.button(button, Action::Show { pane, tab }, "", tab == shown);
            self.print(name, button, Align::Center, ink);
        }
    }

    /// The row over the sheet: its name, and the buttons that change it.
    pub(super) fn sheet_buttons(&mut self, body: Rect<Screen>, name: &str) {
        let buttons = [
            ("<", Action::TurnSheet(-1), "The sheet before"),
            (">", Action::TurnSheet(1), "The next sheet"),
            ("-", Action::ZoomSheet(ZoomDirection::Out), "Zoom out (Ctrl+wheel)"),
            (
                "+",
                Action::ZoomSheet(ZoomDirection::In),
                "Zoom in (Ctrl+wheel). The wheel scrolls, with Shift across",
            ),
            ("Add", Action::Run(Command::AddSheet), "Add a picture or a Tiled tileset (Ctrl+T)"),
        ];
        let mut right = body.right;
        for (label, action, tip) in buttons.into_iter().rev() {
            let left = right - FONT.width(label) as i32 - 2 * INDENT;
            let area = Rect::from_edges(left, body.top, right, body.top + LINE - 1);
            let ink = self.button(area, action, tip, false);
            self.print(label, area, Align::Center, ink);
            right = left;
        }
        self.print(
            name,
            Rect::from_edges(body.left + INDENT, body.top, right, body.top + LINE - 1),
            Align::Left,
            self.theme.faint,
        );
    }

    /// Draws `items` from the one with the index `first`, for as long as they fit in `body`.
    pub(super) fn list(&mut self, items: &[Item], first: usize, body: Rect<Screen>) {
        let mut top = body.top;
        let mut end = first;
        for item in items.iter().skip(first) {
            let bottom = top + height_of(item);
            if bottom > body.bottom {
                break;
            }
            self.item(item, Rect::from_edges(body.left, top, body.right - INDENT, bottom));
            top = bottom;
            end += 1;
        }
        if end - first < items.len() {
            let place = |index: usize| {
                body.top + (index * body.size().height as usize / items.len()) as i32
            };
            self.canvas.fill_rect(
                Rect::from_edges(body.right - 2, place(first), body.right, place(end)),
                self.theme.faint,
            );
        }
    }

    fn item(&mut self, item: &Item, mut area: Rect<Screen>) {
        if let Some((is_open, command)) = item.eye {
            let eye = Rect::at(area.origin(), Size::new(LINE as u32, LINE as u32));
            let ink = self.button(eye, Action::Run(command), "Hide or show (V)", false);
            for dot in ink_of(if is_open { OPEN_EYE } else { SHUT_EYE }) {
                self.canvas.fill_rect(
                    Rect::at(eye.origin() + Point::new(2, 3) + dot, Size::new(1, 1)),
                    ink,
                );
            }
            area.left = eye.right;
        }
        let ink = match item.command {
            Some(command) => self.button(area, Action::Run(command), &item.tip, item.is_on),
            None => self.theme.faint,
        };
        let side_ink = if item.is_on { ink } else { self.theme.faint };
        let mut line =
            Rect::from_edges(area.left + INDENT, area.top, area.right - INDENT, area.top + LINE);
        if let Some(about) = &item.about {
            let frame = Rect::at(area.origin(), Size::new(TALL_ROW as u32, TALL_ROW as u32));
            self.canvas.fill_rect(frame, RAISED);
            if let Some(picture) = &item.picture {
                thumbnail::draw_centred(
                    self.canvas,
                    &thumbnail::fitted(picture.colors(), frame.size().cast()),
                    frame,
                );
            }
            line =
                Rect::from_edges(frame.right + INDENT, line.top + 1, line.right, line.bottom + 1);
            self.print(about, line + Point::new(0, LINE - 2), Align::Left, side_ink);
        }
        self.print(&item.label, line, Align::Left, ink);
        line.left += FONT.width(&item.label).min(line.size().width) as i32 + INDENT;
        self.print(
            &item.value,
            line,
            Align::Right,
            if item.is_on { ink } else { self.theme.accent },
        );
    }

    /// Lights `area` as it should be, and returns the colour of text on it.
    fn button(&mut self, area: Rect<Screen>, action: Action, tip: &str, is_on: bool) -> Color {
        self.hotspots.push(Hotspot { area, action, tip: tip.to_owned() });
        if is_on {
            self.canvas.fill_rect(area, self.theme.accent);
            return self.theme.paper;
        }
        if self.pointer.is_some_and(|point| area.contains(point)) {
            self.canvas.fill_rect(area, HOVERED);
        }
        self.theme.ink
    }

    fn print(&mut self, text: &str, area: Rect<Screen>, align: Align, ink: Color) {
        let font = Typeface::from(FONT);
        font.print_in(self.canvas, font.truncate(text, area.size().width), area, align, ink);
    }
}

fn height_of(item: &Item) -> i32 {
    if item.about.is_some() { TALL_ROW } else { LINE }
}
