//! Making the rows of the editor's dialogs, and reading back what the user has typed in them.

use std::ops::RangeInclusive;

use modex::geom::{Grid, Size};
use modex::input::Key;
use modex::level::MAX_SIDE;
use modex::raster::Color;
use modex::ui::{Panel, Row};

use super::decision::Decision;
use crate::editor::document::Attempt;

/// The numbers of columns, or of rows, that a level may have.
const LEVEL_SIDES: RangeInclusive<u32> = 1..=MAX_SIDE;

/// What a row of a dialog stands for.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum RowId {
    /// A button that gives this answer.
    Answer(Decision),
    /// The button that submits a form.
    Submit,
    /// A text field or a list of options, named by its label.
    Field(&'static str),
    /// A row with its index in the form's own list of properties.
    Property(usize),
}

/// A button that `key` also presses.
pub(super) fn button(label: &str, key: Key, decision: Decision) -> Row<RowId> {
    Row::button(label, RowId::Answer(decision)).with_key(key)
}

/// A text field that starts with `value` in it.
pub(super) fn field(label: &'static str, value: impl std::fmt::Display) -> Row<RowId> {
    Row::field(label, value, RowId::Field(label))
}

/// The buttons that end a form, the first of which is labelled `verb`.
pub(super) fn form_buttons(verb: &str) -> [Row<RowId>; 2] {
    [
        Row::button(verb, RowId::Submit).with_value("Enter"),
        button("Cancel", Key::Escape, Decision::Cancel),
    ]
}

/// The two fields for a level's size in cells.
pub(super) fn size_fields(size: Size<Grid>) -> [Row<RowId>; 2] {
    [field("Columns", size.width), field("Rows", size.height)]
}

/// Reads the rows that [`size_fields`] made, or refuses with a message for the user.
pub(super) fn read_size(form: &Panel<RowId>) -> Attempt<Size<Grid>> {
    let columns = form.number(RowId::Field("Columns"), LEVEL_SIDES)?;
    let rows = form.number(RowId::Field("Rows"), LEVEL_SIDES)?;
    Ok(Size::new(columns, rows))
}

pub(super) const NOT_A_COLOR: &str = "A colour is six hex digits, such as ff8800";

/// Reads the colour in the field with this `label`, which may be empty.
pub(super) fn read_color(form: &Panel<RowId>, label: &'static str) -> Attempt<Option<Color>> {
    match form.value(RowId::Field(label)).trim() {
        "" => Ok(None),
        text => Ok(Some(Color::from_hex(text).ok_or(NOT_A_COLOR)?)),
    }
}
