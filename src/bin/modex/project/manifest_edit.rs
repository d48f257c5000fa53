//! Changing the text of `game.toml`, so that its comments and its layout stay.

use toml_edit::{Array, DocumentMut, Item, RawString, Table, TableLike, Value};

pub struct ManifestEdit {
    document: DocumentMut,
    has_carriage_returns: bool,
}

impl ManifestEdit {
    pub fn new(text: &str) -> Result<Self, String> {
        let document =
            text.parse().map_err(|error: toml_edit::TomlError| error.message().to_owned())?;
        Ok(Self { document, has_carriage_returns: text.contains("\r\n") })
    }

    /// The value that these `keys` lead to.
    pub fn get(&self, keys: &[&str]) -> Option<&Value> {
        keys.iter().try_fold(self.document.as_item(), |item, key| item.get(key))?.as_value()
    }

    /// Sets the value that these `keys` lead to, and makes any table on the way.
    pub fn set(&mut self, keys: &[&str], value: impl Into<Value>) {
        let Some((key, tables)) = keys.split_last() else { return };
        let Some(table) = self.table_at(tables) else { return };
        let mut value = value.into();
        match table.get_mut(key).and_then(Item::as_value_mut) {
            Some(old) => {
                // A comment after the value is a part of its decor.
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            None => {
                table.insert(key, Item::Value(value));
                if let Some(inline) = self.item_at(tables).and_then(Item::as_inline_table_mut) {
                    inline.fmt();
                }
            }
        }
    }

    /// The keys of the table that these `keys` lead to, if there is one.
    pub fn keys_in(&self, keys: &[&str]) -> Option<Vec<String>> {
        let table = keys
            .iter()
            .try_fold(self.document.as_item(), |item, key| item.get(key))?
            .as_table_like()?;
        Some(table.iter().map(|(key, _)| key.to_owned()).collect())
    }

    pub fn set_size(&mut self, keys: &[&str], width: u32, height: u32) {
        self.set(keys, Array::from_iter([i64::from(width), i64::from(height)]));
    }

    /// Takes a key out. Its comments move to the next key, and a table is only emptied, so that none is lost.
    pub fn remove(&mut self, keys: &[&str]) {
        let Some((key, tables)) = keys.split_last() else { return };
        let Some(table) = self.item_at(tables).and_then(Item::as_table_like_mut) else { return };
        if let Some(inner) =
            table.get_mut(key).and_then(Item::as_table_mut).filter(|inner| !inner.is_dotted())
        {
            inner.clear();
            return;
        }
        let Some((own_key, item)) = table.get_key_value(key) else { return };
        let above = text_of(own_key.leaf_decor().prefix());
        let beside = text_of(item.as_value().and_then(|value| value.decor().suffix()));
        let lost = if beside.contains('#') {
            format!("{above}# {key}: {}\n", beside.trim_start_matches([' ', '#']))
        } else {
            above
        };
        let next = table
            .iter()
            .skip_while(|(own, _)| own != key)
            .nth(1)
            .filter(|(_, item)| item.is_value())
            .map(|(own, _)| own.to_owned());
        table.remove(key);
        if !lost.contains('#') {
            return;
        }
        if let Some(mut next) = next.and_then(|next| table.key_mut(&next)) {
            let own = text_of(next.leaf_decor().prefix());
            next.leaf_decor_mut().set_prefix(lost + &own);
        } else {
            let trailing = text_of(Some(self.document.trailing()));
            self.document.set_trailing(trailing + &lost);
        }
    }

    /// Adds a level after the others, laid out as the last of them is.
    pub fn add_level(&mut self, name: &str) {
        let Some(levels) = self.levels() else { return };
        let before_last = levels.iter().last().and_then(|last| last.decor().prefix()?.as_str());
        let indent =
            before_last.and_then(|text| text.rfind('\n').map(|end| text[end..].to_owned()));
        let Some(indent) = indent else {
            levels.push(name);
            return;
        };
        // A comment on the line of the last level is held as what trails the list, and stays on that line.
        let trailing = levels.trailing().as_str().unwrap_or_default().trim_end().to_owned();
        levels.push_formatted(Value::from(name).decorated(trailing + &indent, ""));
        levels.set_trailing("\n");
        levels.set_trailing_comma(true);
    }

    /// Puts the levels with these two places each where the other was, with their comments.
    pub fn swap_levels(&mut self, first: usize, second: usize) {
        let Some(levels) = self.levels().filter(|levels| first.max(second) < levels.len()) else {
            return;
        };
        // The text before a level starts with the rest of the line of the one before.
        let gaps = levels
            .iter()
            .map(|level| level.decor().prefix())
            .chain([Some(levels.trailing())])
            .map(text_of);
        let (mut beside, mut above): (Vec<_>, Vec<_>) = gaps
            .map(|mut gap| {
                let rest = gap.split_off(gap.find('\n').unwrap_or(gap.len()));
                (gap, rest)
            })
            .unzip();
        if above[first.min(second)..=first.max(second) + 1].iter().all(|text| !text.is_empty()) {
            above.swap(first, second);
            beside.swap(first + 1, second + 1);
        }
        if let [Some(one), Some(other)] = [first, second].map(|place| levels.get(place).cloned()) {
            levels.replace(first, other);
            levels.replace(second, one);
        }
        let mut gaps = beside.into_iter().zip(above).map(|(beside, above)| beside + &above);
        for (level, gap) in levels.iter_mut().zip(&mut gaps) {
            level.decor_mut().set_prefix(gap);
        }
        levels.set_trailing(gaps.next().unwrap_or_default());
    }

    pub fn remove_level(&mut self, place: usize) {
        let Some(levels) = self.levels().filter(|levels| place < levels.len()) else { return };
        let removed = levels.remove(place);
        let before =
            removed.decor().prefix().and_then(|text| text.as_str()).unwrap_or_default().trim_end();
        // What came before it may be a comment on another level.
        match levels.get_mut(place) {
            _ if before.is_empty() => {}
            Some(next) => {
                let own = next
                    .decor()
                    .prefix()
                    .and_then(|text| text.as_str())
                    .unwrap_or_default()
                    .to_owned();
                next.decor_mut().set_prefix(format!("{before}\n{}", own.trim_start_matches('\n')));
            }
            None => levels.set_trailing(format!("{before}\n")),
        }
    }

    pub fn into_text(self) -> String {
        let text = self.document.to_string();
        if self.has_carriage_returns {
            text.replace("\r\n", "\n").replace('\n', "\r\n")
        } else {
            text
        }
    }

    fn levels(&mut self) -> Option<&mut Array> {
        self.item_at(&["levels"])?.as_array_mut()
    }

    fn item_at(&mut self, keys: &[&str]) -> Option<&mut Item> {
        keys.iter().try_fold(self.document.as_item_mut(), |item, key| {
            item.as_table_like_mut()?.get_mut(key)
        })
    }

    fn table_at(&mut self, keys: &[&str]) -> Option<&mut dyn TableLike> {
        let mut table: &mut dyn TableLike = self.document.as_table_mut();
        for key in keys {
            let mut new = Table::new();
            new.set_implicit(true);
            table = table.entry(key).or_insert(Item::Table(new)).as_table_like_mut()?;
        }
        Some(table)
    }
}

fn text_of(raw: Option<&RawString>) -> String {
    raw.and_then(RawString::as_str).unwrap_or_default().to_owned()
}
