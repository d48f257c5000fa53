//! Reading one table of `game.toml`, so that each mistake is told with its line and its cause.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use modex::geom::Size;
use toml_edit::{Document, Item, TableLike, TomlError};

use super::nearest_name::with_suggestion;

/// The longest side of a cell or of a thing's box, in pixels.
const LONGEST_SIDE: i64 = 512;

/// What is wrong with the file. It starts with the line.
pub type Mistake = String;

#[derive(Clone)]
pub struct Table<'a> {
    text: &'a str,
    entries: &'a dyn TableLike,
    /// The keys that lead to the table.
    pub path: Vec<String>,
    span: Option<Range<usize>>,
}

pub fn parse(text: &str) -> Result<Document<&str>, Mistake> {
    Document::parse(text)
        .map_err(|error: TomlError| at_line(text, error.span(), error.message().trim()))
}

impl<'a> Table<'a> {
    pub fn root(document: &'a Document<&'a str>) -> Self {
        Self { text: document.raw(), entries: document.as_table(), path: Vec::new(), span: None }
    }

    pub fn keys(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.entries.iter().map(|(key, _)| key)
    }

    pub fn has(&self, key: &str) -> bool {
        self.entries.contains_key(key)
    }

    /// Refuses any key but the `known` ones.
    pub fn allow<'k>(&self, known: impl IntoIterator<Item = &'k str>) -> Result<(), Mistake> {
        let known: Vec<_> = known.into_iter().collect();
        let Some(unknown) = self.keys().find(|key| !known.contains(key)) else { return Ok(()) };
        let problem = format!("{} has no key `{unknown:.60}`", self.name());
        Err(self.mistake(unknown, with_suggestion(problem, unknown, known)))
    }

    /// `problem`, at the line of `key`, or of the table if that has no such key.
    pub fn mistake(&self, key: &str, problem: impl Display) -> Mistake {
        let own_span = self.entries.get_key_value(key).and_then(|(key, _)| key.span());
        at_line(self.text, own_span.or(self.span.clone()), problem)
    }

    /// The mistake of leaving out `key`.
    pub fn lacks(&self, key: &str) -> Mistake {
        self.mistake(key, format_args!("{} needs `{key}`", self.name()))
    }

    pub fn text(&self, key: &str) -> Result<Option<&'a str>, Mistake> {
        self.read(key, "text in quotes", Item::as_str)
    }

    pub fn flag(&self, key: &str) -> Result<Option<bool>, Mistake> {
        self.read(key, "true or false", Item::as_bool)
    }

    pub fn number(&self, key: &str, range: RangeInclusive<i32>) -> Result<Option<i32>, Mistake> {
        let wanted = format!("a whole number from {} to {}", range.start(), range.end());
        self.read(key, &wanted, |item| {
            i32::try_from(item.as_integer()?).ok().filter(|own| range.contains(own))
        })
    }

    /// A width and a height, as `[16, 24]`, or one number for both.
    pub fn size(&self, key: &str) -> Result<Option<Size>, Mistake> {
        let side = |number: Option<i64>| {
            number.filter(|own| (1..=LONGEST_SIDE).contains(own)).map(|own| own as u32)
        };
        self.read(key, &format!("[width, height], each from 1 to {LONGEST_SIDE} pixels"), |item| {
            let Some(pair) = item.as_array().filter(|list| list.len() == 2) else {
                return side(item.as_integer()).map(|both| Size::new(both, both));
            };
            Some(Size::new(side(pair.get(0)?.as_integer())?, side(pair.get(1)?.as_integer())?))
        })
    }

    /// One of `names`, in any letter case, as its place among them.
    pub fn one_of(&self, key: &str, names: &[&str]) -> Result<Option<usize>, Mistake> {
        let Some(text) = self.text(key)? else { return Ok(None) };
        let problem = || {
            with_suggestion(format!("there is no {key} `{text:.60}`"), text, names.iter().copied())
        };
        let place = names.iter().position(|name| name.eq_ignore_ascii_case(text));
        place.map(Some).ok_or_else(|| self.mistake(key, problem()))
    }

    /// Each text of a list, as `check` makes it. What that refuses is a mistake at the text's own line.
    pub fn texts<T>(
        &self,
        key: &str,
        mut check: impl FnMut(&str) -> Result<T, String>,
    ) -> Result<Vec<T>, Mistake> {
        let list = self.read(key, "a list of texts in quotes", |item| {
            item.as_array().filter(|list| list.iter().all(|own| own.is_str()))
        })?;
        let checked = list.into_iter().flatten().map(|value| {
            check(value.as_str().unwrap_or_default())
                .map_err(|problem| at_line(self.text, value.span(), problem))
        });
        checked.collect()
    }

    pub fn is_text(&self, key: &str) -> bool {
        self.entries.get(key).is_some_and(Item::is_str)
    }

    pub fn table(&self, key: &str) -> Result<Option<Self>, Mistake> {
        Ok(self.read(key, "a table", Item::as_table_like)?.map(|entries| self.child(key, entries)))
    }

    /// Each table of a list.
    pub fn tables(&self, key: &str) -> Result<Vec<Self>, Mistake> {
        let list = self.read(key, "a list of tables", |item| match item.as_array_of_tables() {
            Some(tables) => {
                Some(tables.iter().map(|own| (own as &dyn TableLike, own.span())).collect())
            }
            None => item
                .as_array()?
                .iter()
                .map(|own| Some((own.as_inline_table()? as &dyn TableLike, own.span())))
                .collect::<Option<Vec<_>>>(),
        })?;
        Ok(list
            .into_iter()
            .flatten()
            .map(|(entries, span)| Self { span, ..self.child(key, entries) })
            .collect())
    }

    fn child(&self, key: &str, entries: &'a dyn TableLike) -> Self {
        let span = self.entries.get_key_value(key).and_then(|(key, _)| key.span());
        let path = self.path.iter().cloned().chain([key.to_owned()]).collect();
        Self { text: self.text, entries, path, span }
    }

    fn read<T>(
        &self,
        key: &str,
        wanted: &str,
        read: impl FnOnce(&'a Item) -> Option<T>,
    ) -> Result<Option<T>, Mistake> {
        let Some(item) = self.entries.get(key) else { return Ok(None) };
        read(item)
            .map(Some)
            .ok_or_else(|| self.mistake(key, format_args!("`{key}` must be {wanted}")))
    }

    fn name(&self) -> String {
        if self.path.is_empty() {
            "a game".to_owned()
        } else {
            format!("[{}]", self.path.join("."))
        }
    }
}

fn at_line(text: &str, span: Option<Range<usize>>, problem: impl Display) -> Mistake {
    let before = text.as_bytes().get(..span.map_or(0, |span| span.start)).unwrap_or_default();
    let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
    format!("line {line}: {problem}")
}
