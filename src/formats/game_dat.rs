//! `GAME.DAT`: the list of a game's levels in the 1994 format, [LEV](super::lev).
//!
//! It is text: a count, then six file names for each level. They are the level, its background
//! sheet (a picture of its tiles), that sheet's attributes, the same two for the foreground, and a
//! sprite list.
//!
//! ```
//! use modex::formats::game_dat::GameDat;
//!
//! let game = GameDat::decode(b"1\nCAVE.LEV\nROCK.PCX\nROCK.ATT\nNul.pcx\nNul.att\nSPRITE.DAT\n");
//! assert_eq!(Vec::from_iter(game.levels()), ["CAVE.LEV"]);
//!
//! let entry = game.entry("cave.lev")?.unwrap();
//! assert_eq!(entry.background.as_deref(), Some("ROCK.PCX"));
//! assert_eq!(entry.foreground, None);
//! # Ok::<(), modex::formats::game_dat::ShortEntry>(())
//! ```

/// The most bytes that are worth reading from a file before [`GameDat::decode`]. It is room for
/// thousands of levels.
pub const MAX_BYTES: u64 = 1 << 20;

/// DOS ends a text file at this character, Ctrl+Z.
const END_OF_FILE: char = '\x1a';
const NAMES_PER_LEVEL: usize = 6;
/// How many names after the level's own are those of its sheets and their attributes.
const SHEET_NAMES_PER_LEVEL: usize = 4;

/// The files of one level. Each is `None` where `GAME.DAT` says `Nul.*` or `NULL.*`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The background sheet.
    pub background: Option<String>,
    /// The background's attributes.
    pub background_attributes: Option<String>,
    /// The foreground sheet.
    pub foreground: Option<String>,
    /// The foreground's attributes.
    pub foreground_attributes: Option<String>,
}

/// An entry that stops before its sheets and attributes are all named.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the entry for {level} has {names} of its {NAMES_PER_LEVEL} file names")]
pub struct ShortEntry {
    level: String,
    names: usize,
}

/// The file names in a `GAME.DAT`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameDat {
    names: Vec<String>,
}

impl GameDat {
    /// Reads the file. The count is not trusted, so that junk in one entry cannot hide another.
    pub fn decode(bytes: &[u8]) -> Self {
        // This also reads UTF-16 that starts with a byte-order mark.
        let whole_text = encoding_rs::UTF_8.decode(bytes).0;
        let text = whole_text.split(END_OF_FILE).next().unwrap_or_default();
        let mut names = Vec::new();
        for line in without_count(text.trim_start()).split(['\r', '\n']) {
            add_names(line, &mut names);
        }
        Self { names }
    }

    /// The file names of the levels that are listed.
    pub fn levels(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str).filter(|name| is_level(name))
    }

    /// The entry of the level with this file name, in any letter case, if that level is listed.
    ///
    /// # Errors
    ///
    /// Fails if the entry stops before it has named both sheets and their attributes.
    pub fn entry(&self, level: &str) -> Result<Option<Entry>, ShortEntry> {
        let wanted = level.to_lowercase();
        let is_wanted = |name: &String| without_folders(name).to_lowercase() == wanted;
        let Some(level_index) = self.names.iter().position(is_wanted) else {
            return Ok(None);
        };
        let rest_of_entry = self.names[level_index + 1..].iter().take_while(|name| !is_level(name));
        let names: Vec<&String> = rest_of_entry.take(SHEET_NAMES_PER_LEVEL).collect();
        let [background, background_attributes, foreground, foreground_attributes] = names[..]
        else {
            return Err(ShortEntry { level: level.to_owned(), names: names.len() + 1 });
        };
        Ok(Some(Entry {
            background: unless_null(background),
            background_attributes: unless_null(background_attributes),
            foreground: unless_null(foreground),
            foreground_attributes: unless_null(foreground_attributes),
        }))
    }
}

/// Skips the count that starts `text`. Digits that no white space follows are part of a name.
fn without_count(text: &str) -> &str {
    let after_digits = text.trim_start_matches(|character: char| character.is_ascii_digit());
    after_digits.strip_prefix(char::is_whitespace).unwrap_or(text)
}

/// Adds the file names on one `line` to `names`.
///
/// DOS read a word at a time, but today a name may hold spaces. So a name ends at its extension.
fn add_names(line: &str, names: &mut Vec<String>) {
    let mut name = String::new();
    for word in line.split_inclusive(char::is_whitespace) {
        name.push_str(word);
        if word.contains('.') {
            names.push(name.trim().to_owned());
            name.clear();
        }
    }
    let name_without_extension = name.trim();
    if !name_without_extension.is_empty() {
        names.push(name_without_extension.to_owned());
    }
}

fn is_level(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("lev"))
}

fn without_folders(name: &str) -> &str {
    name.rsplit(['\\', '/']).next().unwrap_or(name)
}

fn unless_null(name: &str) -> Option<String> {
    let stem = name.split('.').next().unwrap_or(name);
    if stem.eq_ignore_ascii_case("nul") || stem.eq_ignore_ascii_case("null") {
        return None;
    }
    Some(name.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "2\nA.lev\nA.pcx\nA.att\nNul.pcx\nNULL.ATT\nS.dat\nB.lev\nmy b.pcx\nB.att\nF.pcx\nF.att\nS.dat\n";

    fn entry(bytes: &[u8], level: &str) -> Entry {
        GameDat::decode(bytes).entry(level).unwrap().unwrap()
    }

    #[test]
    fn null_names_mean_no_file() {
        let expected = Entry {
            background: Some("A.pcx".into()),
            background_attributes: Some("A.att".into()),
            ..Entry::default()
        };
        assert_eq!(entry(CLEAN.as_bytes(), "a.LEV"), expected);
    }

    #[test]
    fn it_reads_the_same_however_it_was_saved() {
        let clean = entry(CLEAN.as_bytes(), "B.lev");
        assert_eq!(clean.background.as_deref(), Some("my b.pcx"));
        let utf16 = format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [
            CLEAN.replace('\n', "\r\n").into_bytes(),
            CLEAN.replace('\n', "\r").into_bytes(),
            CLEAN.replace('\n', " \t\n\n").into_bytes(),
            CLEAN.replace('\n', " ").into_bytes(),
            format!("\u{feff}{}\x1ajunk", CLEAN.trim_end()).into_bytes(),
            CLEAN.replace("A.att\nNul.pcx\n", "junk\n").into_bytes(),
            utf16,
        ] {
            assert_eq!(entry(&bytes, "B.lev"), clean, "{:?}", String::from_utf8_lossy(&bytes));
        }
    }

    #[test]
    fn only_the_levels_own_entry_must_be_whole() {
        let game = GameDat::decode(b"2\nA.lev\nA.pcx\nB.lev\nB.pcx\n");
        assert_eq!(game.entry("C.lev"), Ok(None));
        assert_eq!(
            game.entry("A.lev").unwrap_err().to_string(),
            "the entry for A.lev has 2 of its 6 file names"
        );
    }
}
