//! Buttons side by side: a toolbar, a menu bar, or a pad of arrows.

use super::areas::clicks;
use super::navigation::Navigation;
use super::selection::Selection;
use super::theme::Theme;
use super::typeface::{Align, Typeface, indented};
use crate::geom::{Point, Rect, Screen, Window};
use crate::input::{Event, Input, Key};
use crate::raster::{Color, Font};
use crate::screen::canvas::Canvas;

/// The look of a [`ButtonRow`]. Start from the default, and change the fields that you need.
/// Lengths are in pixels.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ButtonStyle {
    /// The colours. `None` takes [`Theme::of`] the canvas.
    pub theme: Option<Theme>,
    /// The font of the labels.
    pub font: Typeface,
    /// The height of every button.
    pub height: u32,
    /// The room between two buttons.
    pub gap: u32,
    /// The room between a button's edge and its text.
    pub indent: u32,
    /// Whether each button has a background and a border.
    pub is_boxed: bool,
}

impl Default for ButtonStyle {
    fn default() -> Self {
        Self {
            theme: None,
            font: Font::NARROW.into(),
            height: 13,
            gap: 1,
            indent: 4,
            is_boxed: true,
        }
    }
}

/// One button of a [`ButtonRow`].
#[derive(Clone, Debug)]
pub struct Button<A> {
    label: String,
    value: String,
    width: Option<u32>,
    action: A,
}

impl<A> Button<A> {
    /// A button that is as wide as its text. Leave `label` empty to draw an icon instead.
    pub fn new(label: &str, action: A) -> Self {
        Self { label: label.to_owned(), value: String::new(), width: None, action }
    }

    /// Shows `value`, such as the name of a key, to the right of the label.
    #[must_use]
    pub fn with_value(mut self, value: &str) -> Self {
        self.value = value.to_owned();
        self
    }

    /// Fixes the button's width, in pixels.
    #[must_use]
    pub fn with_width(mut self, width: u32) -> Self {
        self.width = Some(width);
        self
    }

    fn width(&self, style: &ButtonStyle) -> u32 {
        if let Some(width) = self.width {
            return width;
        }
        // The width of a text includes a blank column after it, which counts towards the indent.
        let with_space =
            |text| style.font.width(text).saturating_add(style.indent.saturating_sub(1));
        let width = style.indent.saturating_add(with_space(&self.label));
        if self.value.is_empty() { width } else { width.saturating_add(with_space(&self.value)) }
    }
}

/// Buttons from left to right, each with an action of your type `A`.
///
/// The button with the focus, which the pointer or the arrows give it, shows in the accent colour.
///
/// ```
/// use modex::prelude::*;
/// use modex::ui::{Button, ButtonRow, Magnified};
///
/// let tools = ButtonRow::new(Point::new(4, 4))
///     .button(Button::new("Pen", "pen"))
///     .button(Button::new("Fill", "fill").with_value("F"));
/// assert_eq!(tools.at(Point::new(40, 10)), Some("fill"));
///
/// let mut frame = Bitmap::new(Size::new(320, 200));
/// tools.draw(&mut Magnified::new(frame.view_mut(), 1), |tool| tool == "pen");
/// ```
#[derive(Clone, Debug)]
pub struct ButtonRow<A> {
    origin: Point<Screen>,
    style: ButtonStyle,
    buttons: Vec<Button<A>>,
    focus: Option<A>,
}

/// A button, with the area that the row gives it.
struct PlacedButton<'a, A> {
    button: &'a Button<A>,
    area: Rect<Screen>,
}

impl<A: Copy + PartialEq> ButtonRow<A> {
    /// An empty row in the default style, with its top left at `origin`.
    pub fn new(origin: Point<Screen>) -> Self {
        Self { origin, style: ButtonStyle::default(), buttons: Vec::new(), focus: None }
    }

    /// Gives the row another look.
    #[must_use]
    pub fn with_style(mut self, style: ButtonStyle) -> Self {
        self.style = style;
        self
    }

    /// Adds a button on the right.
    #[must_use]
    pub fn button(mut self, button: Button<A>) -> Self {
        self.buttons.push(button);
        self
    }

    /// The action of the button at `point`.
    pub fn at(&self, point: Point<Screen>) -> Option<A> {
        let placed = self.placed().find(|placed| placed.area.contains(point))?;
        Some(placed.button.action)
    }

    /// The area of the button with this action.
    pub fn area(&self, action: A) -> Option<Rect<Screen>> {
        let placed = self.placed().find(|placed| placed.button.action == action)?;
        Some(placed.area)
    }

    /// Gives the focus to the button with this action, or to none.
    pub fn set_focus(&mut self, action: Option<A>) {
        self.focus = action;
    }

    /// The action under a press of the left button in this tick. `locate` finds a window pixel on
    /// the canvas. Use this in place of [`update`](Self::update) if the keys have other work.
    pub fn clicked(
        &self,
        input: &Input,
        locate: impl Fn(Point<Window>) -> Option<Point<Screen>>,
    ) -> Option<A> {
        clicks(input).find_map(|pixel| self.at(locate(pixel)?))
    }

    /// Takes a tick's input from the pointer, the keys and both gamepads, up to the first press of
    /// a button, whose action it returns. `locate` finds a window pixel on the canvas. Keys that are
    /// pressed with Ctrl are left to you.
    pub fn update(
        &mut self,
        input: &Input,
        locate: impl Fn(Point<Window>) -> Option<Point<Screen>>,
    ) -> Option<A> {
        for moment in input.moments() {
            let pointed = moment.pointer.and_then(|pixel| self.at(locate(pixel)?));
            let mut pressed = None;
            match moment.event {
                Event::Move(_) | Event::Leave => self.focus = pointed,
                Event::Press { key: Key::MouseLeft, .. } => pressed = pointed,
                Event::Press { key, .. } if !moment.ctrl => {
                    if let Some(navigation) = Navigation::of_key(key, moment.shift) {
                        pressed = self.navigate(navigation);
                    }
                }
                _ => {}
            }
            if pressed.is_some() {
                return pressed;
            }
        }
        None
    }

    /// Takes a [`Navigation`], and returns the action of the button that it presses.
    pub fn navigate(&mut self, navigation: Navigation) -> Option<A> {
        match navigation {
            Navigation::Confirm | Navigation::Activate => return self.focus,
            Navigation::Right | Navigation::Next => self.move_focus(1),
            Navigation::Left | Navigation::Previous => self.move_focus(-1),
            Navigation::Cancel => self.focus = None,
            _ => {}
        }
        None
    }

    /// Moves the focus round the row. If no button has it, it goes to the first.
    fn move_focus(&mut self, by: i32) {
        let mut selection = Selection::new(self.buttons.len());
        let focused = self.buttons.iter().position(|button| Some(button.action) == self.focus);
        if let Some(index) = focused {
            selection.select(index);
            selection.step(by);
        }
        self.focus = self.buttons.get(selection.index()).map(|button| button.action);
    }

    /// Draws the buttons. Each for which `is_on` holds is filled with the accent colour.
    pub fn draw(&self, canvas: &mut dyn Canvas, is_on: impl Fn(A) -> bool) {
        self.draw_with_icons(canvas, is_on, |_, _, _, _| {});
    }

    /// Draws the buttons as [`draw`](Self::draw) does. For each, `draw_icon` is then given the
    /// canvas, its action, its area, and the colour of its label.
    pub fn draw_with_icons(
        &self,
        canvas: &mut dyn Canvas,
        is_on: impl Fn(A) -> bool,
        mut draw_icon: impl FnMut(&mut dyn Canvas, A, Rect<Screen>, Color),
    ) {
        let theme = self.style.theme.unwrap_or_else(|| Theme::of(canvas));
        for PlacedButton { button, area } in self.placed() {
            let mut label_ink = theme.ink;
            let mut value_ink = theme.accent;
            if self.focus == Some(button.action) {
                label_ink = theme.accent;
            }
            if is_on(button.action) {
                canvas.fill_rect(area, theme.accent);
                label_ink = theme.paper;
                value_ink = theme.paper;
            } else if self.style.is_boxed {
                canvas.fill_rect(area, theme.paper);
            }

            let font = &self.style.font;
            if !button.value.is_empty() {
                let text_area = indented(area, self.style.indent);
                font.print_in(canvas, &button.label, text_area, Align::Left, label_ink);
                font.print_in(canvas, &button.value, text_area, Align::Right, value_ink);
            } else if !button.label.is_empty() {
                // Leaving out the first column balances the blank one after the last letter.
                let text_area = indented(area, 1);
                font.print_in(canvas, &button.label, text_area, Align::Center, label_ink);
            }
            if self.style.is_boxed {
                canvas.draw_box(area, theme.faint);
            }
            draw_icon(canvas, button.action, area, label_ink);
        }
    }

    fn placed(&self) -> impl Iterator<Item = PlacedButton<'_, A>> {
        let mut left = self.origin.x;
        self.buttons.iter().map(move |button| {
            let area = Rect::new(left, self.origin.y, button.width(&self.style), self.style.height);
            left = area.right.saturating_add_unsigned(self.style.gap);
            PlacedButton { button, area }
        })
    }
}
