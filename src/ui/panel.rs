//! A box of rows to choose from or to fill in: every menu, question, form and list is one.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::areas::{clicks, pointer_moved};
use super::navigation::Navigation;
use super::panel_content::{PanelContent, Response};
use super::panel_drawing::PanelPainter;
use super::panel_layout::PanelLayout;
use super::panel_style::PanelStyle;
use super::row::{NumberError, Row, RowKind};
use crate::geom::{Point, Rect, Screen, Size, Window};
use crate::input::{Event, Input, Key};
use crate::screen::canvas::Canvas;

const REPEATING_KEYS: [Key; 7] =
    [Key::Up, Key::Down, Key::PadUp, Key::PadDown, Key::Pad2Up, Key::Pad2Down, Key::Backspace];

/// A menu, a question, a form or a list, whose rows are named by actions of your type `A`.
///
/// Give it each tick's input with [`update`](Self::update), or one event at a time with
/// [`press`](Self::press) and the calls after it. Those take the size of the `canvas` that it is
/// drawn on, since that decides where its rows lie and how many fit on a page.
///
/// ```
/// use modex::prelude::*;
/// use modex::ui::{Panel, Response, Row};
///
/// let mut form = Panel::new("New game")
///     .field("Lives", 3, "lives")
///     .row(Row::options("Pace", &["calm", "brisk"], 0, "pace"));
/// form.type_letter('0');
/// assert_eq!(form.press(Key::Enter, false, SCREEN), Some(Response::Submitted));
///
/// let error = form.number("lives", 1..=9).unwrap_err();
/// assert_eq!(error.to_string(), "Lives must be from 1 to 9");
/// form.show_error(error);
/// assert_eq!(form.value("pace"), "calm");
/// ```
#[derive(Clone, Debug)]
pub struct Panel<A> {
    content: PanelContent<A>,
    style: PanelStyle,
    is_modal: bool,
}

/// Building a panel, and changing it.
impl<A: Clone> Panel<A> {
    /// A panel with no rows, in the default style. An empty `title` takes no room.
    pub fn new(title: &str) -> Self {
        Self { content: PanelContent::new(title), style: PanelStyle::default(), is_modal: false }
    }

    /// Gives the panel another look.
    #[must_use]
    pub fn with_style(mut self, style: PanelStyle) -> Self {
        self.style = style;
        self
    }

    /// Shows `text` above the rows, wrapped, and cut short after eight lines.
    #[must_use]
    pub fn with_text(mut self, text: &str) -> Self {
        self.content.text = Some(text.to_owned());
        self
    }

    /// Makes the panel ignore a click beside it, which would otherwise cancel it.
    #[must_use]
    pub fn modal(mut self) -> Self {
        self.is_modal = true;
        self
    }

    /// Adds a row of any kind. The first that is more than a note starts selected.
    #[must_use]
    pub fn row(mut self, row: Row<A>) -> Self {
        self.content.push(row);
        self
    }

    /// Adds each of `rows`.
    #[must_use]
    pub fn with_rows(mut self, rows: impl IntoIterator<Item = Row<A>>) -> Self {
        for row in rows {
            self.content.push(row);
        }
        self
    }

    /// Adds a [`Row::button`].
    #[must_use]
    pub fn button(self, label: &str, action: A) -> Self {
        self.row(Row::button(label, action))
    }

    /// Adds a [`Row::field`].
    #[must_use]
    pub fn field(self, label: &str, value: impl Display, action: A) -> Self {
        self.row(Row::field(label, value, action))
    }

    /// Selects the row at `index` among those added so far.
    #[must_use]
    pub fn with_selected(mut self, index: usize) -> Self {
        self.content.selection.select(index);
        self
    }

    /// Replaces the rows, as when a setting has changed, and keeps the selection in its place.
    pub fn set_rows(&mut self, rows: impl IntoIterator<Item = Row<A>>) {
        self.content.set_rows(rows);
    }

    /// Says above the rows what was wrong with an answer, in place of any earlier error.
    pub fn show_error(&mut self, error: impl Display) {
        self.content.error = Some(error.to_string());
    }
}

/// Taking input, and drawing.
impl<A: Clone> Panel<A> {
    /// Takes a tick's input from the pointer, the keys and both gamepads, up to the first event
    /// that has a response. `locate` finds a window pixel on the canvas. Keys that are pressed
    /// with Ctrl are left to you. Up, Down and Backspace repeat while they are held.
    pub fn update(
        &mut self,
        input: &Input,
        canvas: Size<Screen>,
        locate: impl Fn(Point<Window>) -> Option<Point<Screen>>,
    ) -> Option<Response<A>> {
        for moment in input.moments() {
            let pointer = moment.pointer.and_then(&locate);
            let mut response = None;
            match moment.event {
                Event::Text(letter) => self.type_letter(letter),
                Event::Move(_) => {
                    if let Some(point) = pointer {
                        self.hover(point, canvas);
                    }
                }
                Event::Press { key: Key::MouseLeft, .. } => {
                    response = pointer.and_then(|point| self.click(point, canvas));
                }
                Event::Press { key, .. } if !moment.ctrl => {
                    response = self.press(key, moment.shift, canvas);
                }
                _ => {}
            }
            if response.is_some() {
                return response;
            }
        }
        for key in REPEATING_KEYS {
            if input.repeating_at(&[key]) && !input.held(Key::Ctrl) {
                // These keys only move or erase, so they have no response.
                self.press(key, false, canvas);
            }
        }
        None
    }

    /// Takes a tick's input for a game's menu, whose keys the player can bind. `is_pressed` is
    /// asked whether the four directions, `Confirm` and `Cancel` were pressed in this tick.
    ///
    /// It makes at most one move a tick, and Up and Down come first, since one key may mean both Up
    /// and Confirm. The pointer works only on rows, and nothing is typed.
    pub fn update_with_bindings(
        &mut self,
        input: &Input,
        canvas: Size<Screen>,
        locate: impl Fn(Point<Window>) -> Option<Point<Screen>>,
        is_pressed: impl Fn(Navigation) -> bool,
    ) -> Option<Response<A>> {
        if pointer_moved(input)
            && let Some(point) = input.pointer().and_then(&locate)
        {
            self.hover(point, canvas);
        }
        let clicked = clicks(input).find_map(|pixel| self.control_at(locate(pixel)?, canvas));
        if let Some(index) = clicked {
            self.content.selection.select(index);
        }

        // Opposite directions cancel each other.
        let only = |one, opposite| is_pressed(one) && !is_pressed(opposite);
        if only(Navigation::Up, Navigation::Down) {
            return self.navigate(Navigation::Up, canvas);
        }
        if only(Navigation::Down, Navigation::Up) {
            return self.navigate(Navigation::Down, canvas);
        }
        if clicked.is_some() {
            return self.content.click_selected();
        }
        let mut response = None;
        if is_pressed(Navigation::Confirm) {
            response = self.navigate(Navigation::Confirm, canvas);
        } else if only(Navigation::Left, Navigation::Right) {
            response = self.navigate(Navigation::Left, canvas);
        } else if only(Navigation::Right, Navigation::Left) {
            response = self.navigate(Navigation::Right, canvas);
        }
        if response.is_none() && is_pressed(Navigation::Cancel) {
            return Some(Response::Cancelled);
        }
        response
    }

    /// Takes the press of a key, a gamepad's button or the wheel. A row's own key comes before the
    /// key's usual [`Navigation`]. `shift` is whether Shift is down.
    pub fn press(&mut self, key: Key, shift: bool, canvas: Size<Screen>) -> Option<Response<A>> {
        let page_length = self.layout(canvas).page_length;
        self.content.press(key, shift, page_length)
    }

    /// Takes a [`Navigation`], whichever key made it.
    pub fn navigate(
        &mut self,
        navigation: Navigation,
        canvas: Size<Screen>,
    ) -> Option<Response<A>> {
        let page_length = self.layout(canvas).page_length;
        self.content.navigate(navigation, page_length)
    }

    /// Takes a typed letter. It goes to the selected field, or from an entry to the first field.
    pub fn type_letter(&mut self, letter: char) {
        self.content.type_letter(letter);
    }

    /// Takes a move of the pointer. The selection follows it among buttons, entries and settings,
    /// so it never takes the keyboard from a field.
    pub fn hover(&mut self, point: Point<Screen>, canvas: Size<Screen>) {
        if self.content.selected().is_some_and(Row::is_pressable)
            && let Some(index) = self.control_at(point, canvas)
            && self.content.rows[index].is_pressable()
        {
            self.content.selection.select(index);
        }
    }

    /// Takes a click. One on a note or under the rows turns the page.
    pub fn click(&mut self, point: Point<Screen>, canvas: Size<Screen>) -> Option<Response<A>> {
        let layout = self.layout(canvas);
        if !layout.area.contains(point) {
            return if self.is_modal { None } else { Some(Response::Cancelled) };
        }
        if let Some(index) = self.control_at(point, canvas) {
            self.content.selection.select(index);
            return self.content.click_selected();
        }
        if point.y >= layout.first_row.top {
            self.content.turn_page(1, layout.page_length);
        }
        None
    }

    /// Draws the page that holds the selected row.
    pub fn draw(&self, canvas: &mut dyn Canvas) {
        PanelPainter::new(canvas, &self.style).draw(&self.content);
    }

    /// Where the panel lies on a canvas of this size.
    pub fn area(&self, canvas: Size<Screen>) -> Rect<Screen> {
        self.layout(canvas).area
    }

    fn layout(&self, canvas: Size<Screen>) -> PanelLayout {
        PanelLayout::new(&self.content, &self.style, canvas)
    }

    /// The index of the row at `point`, if that is more than a note.
    fn control_at(&self, point: Point<Screen>, canvas: Size<Screen>) -> Option<usize> {
        let index = self.layout(canvas).row_at(point)?;
        if self.content.rows[index].is_note() { None } else { Some(index) }
    }
}

/// Reading a panel.
impl<A: Clone> Panel<A> {
    /// All the rows, on every page.
    pub fn rows(&self) -> &[Row<A>] {
        &self.content.rows
    }

    /// The selected row, unless the panel has no rows.
    pub fn selected(&self) -> Option<&Row<A>> {
        self.content.selected()
    }

    /// Whether the panel was made [`modal`](Self::modal).
    pub fn is_modal(&self) -> bool {
        self.is_modal
    }
}

/// Reading a form by the actions of its rows.
impl<A: Clone + PartialEq> Panel<A> {
    /// The [value](Row::value) of the row with this action. It is empty if there is no such row.
    pub fn value(&self, action: A) -> &str {
        self.find(&action).map_or("", Row::value)
    }

    /// The index of the option that the row with this action shows, if it is a [`Row::options`].
    pub fn option(&self, action: A) -> Option<usize> {
        match &self.find(&action)?.kind {
            RowKind::Options { selection, .. } => Some(selection.index()),
            _ => None,
        }
    }

    /// The number in the field with this action. Spaces around it are ignored.
    ///
    /// # Errors
    ///
    /// If there is no such row, or it holds no number in `range`. The message suits
    /// [`show_error`](Self::show_error).
    pub fn number<N>(&self, action: A, range: RangeInclusive<N>) -> Result<N, NumberError>
    where
        N: FromStr + PartialOrd + Display,
    {
        match self.find(&action) {
            Some(row) => row.number(range),
            None => Err(NumberError::new("The number", &range)),
        }
    }

    fn find(&self, action: &A) -> Option<&Row<A>> {
        self.rows().iter().find(|row| row.action() == Some(action))
    }
}
