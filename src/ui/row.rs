//! One row of a panel: a label on the left, and a key, a value or a field on the right.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::selection::Selection;
use super::text_field::TextField;
use crate::input::Key;

/// A row of a [`Panel`](super::Panel). Its action, of your own type, names it in the panel's
/// responses and when its value is read.
#[derive(Clone, Debug)]
pub struct Row<A> {
    label: String,
    /// The text on the right, unless the kind holds a value of its own.
    value: String,
    action: Option<A>,
    pub(super) key: Option<Key>,
    pub(super) kind: RowKind,
}

#[derive(Clone, Debug)]
pub(super) enum RowKind {
    Note,
    Button,
    Entry,
    Setting,
    Field(TextField),
    Options { names: Vec<String>, selection: Selection },
}

impl<A> Row<A> {
    /// A row that is only read, and that the selection skips.
    pub fn note(label: &str) -> Self {
        Self::new(label, None, RowKind::Note)
    }

    /// A row that answers [`Chosen`](super::Response::Chosen) to a click, Enter or Space.
    pub fn button(label: &str, action: A) -> Self {
        Self::new(label, Some(action), RowKind::Button)
    }

    /// An item of a list, such as a file. It is a button, except that typing on it, Space
    /// included, goes to the panel's first field.
    pub fn entry(label: &str, action: A) -> Self {
        Self::new(label, Some(action), RowKind::Entry)
    }

    /// A button that shows a value which you keep. It also answers
    /// [`Adjusted`](super::Response::Adjusted) to Left and Right.
    pub fn setting(label: &str, value: impl Display, action: A) -> Self {
        Self::new(label, Some(action), RowKind::Setting).with_value(value)
    }

    /// A [`TextField`] that begins with `value`.
    pub fn field(label: &str, value: impl Display, action: A) -> Self {
        Self::new(label, Some(action), RowKind::Field(TextField::new(value.to_string())))
    }

    /// A choice among `names`, which begins at the one at `first`. Left, Right, Space and a click
    /// go round them.
    pub fn options(label: &str, names: &[impl AsRef<str>], first: usize, action: A) -> Self {
        let names: Vec<String> = names.iter().map(|name| name.as_ref().to_owned()).collect();
        let mut selection = Selection::new(names.len());
        selection.select(first);
        Self::new(label, Some(action), RowKind::Options { names, selection })
    }

    fn new(label: &str, action: Option<A>, kind: RowKind) -> Self {
        Self { label: label.to_owned(), value: String::new(), action, key: None, kind }
    }

    /// Shows `value` on the right. Fields and options show their own value instead.
    #[must_use]
    pub fn with_value(mut self, value: impl Display) -> Self {
        self.value = value.to_string();
        self
    }

    /// Lets `key` choose this row from anywhere in the panel. The key's name shows on the right,
    /// unless the row has a value.
    #[must_use]
    pub fn with_key(mut self, key: Key) -> Self {
        self.key = Some(key);
        if self.value.is_empty() {
            let name = if key == Key::Escape { "Esc" } else { key.name() };
            self.value.push_str(name);
        }
        self
    }

    /// The text on the left.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// The text on the right: for a field what was typed, and for options the one that shows.
    pub fn value(&self) -> &str {
        match &self.kind {
            RowKind::Field(field) => field.text(),
            RowKind::Options { names, selection } => {
                names.get(selection.index()).map_or("", String::as_str)
            }
            _ => &self.value,
        }
    }

    /// The action that names the row. A note has none.
    pub fn action(&self) -> Option<&A> {
        self.action.as_ref()
    }

    /// Reads the value as a number in `range`.
    pub(super) fn number<N>(&self, range: RangeInclusive<N>) -> Result<N, NumberError>
    where
        N: FromStr + PartialOrd + Display,
    {
        match self.value().trim().parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => Err(NumberError::new(&self.label, &range)),
        }
    }

    pub(super) fn is_note(&self) -> bool {
        matches!(self.kind, RowKind::Note)
    }

    pub(super) fn is_field(&self) -> bool {
        matches!(self.kind, RowKind::Field(_))
    }

    /// Whether a click chooses the row, as opposed to starting to edit it.
    pub(super) fn is_pressable(&self) -> bool {
        matches!(self.kind, RowKind::Button | RowKind::Entry | RowKind::Setting)
    }
}

/// A field that holds no number in the range that was asked for. Its message is for the user, such
/// as "Rows must be from 1 to 99".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct NumberError {
    message: String,
}

impl NumberError {
    pub(super) fn new(label: &str, range: &RangeInclusive<impl Display>) -> Self {
        Self { message: format!("{label} must be from {} to {}", range.start(), range.end()) }
    }
}
