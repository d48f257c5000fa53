//! The paths that files have in a pack, which must tell nothing of the maker's disk.
//!
//! Files name each other, so they keep their places below the folder that holds them all. A folder
//! that no file names gets a number for a name, and a link from the root of the disk becomes a
//! relative one, or just a file's name if it leads to none of them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use memchr::memmem;
use modex::files::FileError;
use quick_xml::escape::{escape, unescape};

/// The extensions of the files that can name others.
const LINKING: [&str; 12] =
    ["tmx", "xml", "tsx", "tx", "tmj", "tsj", "tj", "json", "ldtk", "ldtkl", "toml", "dat"];

/// The folder in which a PML finds its sheet, though it does not name it.
const IMPLIED_LINK: &[u8] = b"bitmaps/";

pub(super) struct PackedFiles {
    /// The path in the pack and the bytes of each file, by its whole path on the disk.
    files: BTreeMap<PathBuf, (String, Vec<u8>)>,
}

impl PackedFiles {
    pub(super) fn new(sources: BTreeMap<PathBuf, Vec<u8>>) -> Result<Self, FileError> {
        let mut files = BTreeMap::new();
        for (path, bytes) in sources {
            files.insert(whole(&path)?, (String::new(), bytes));
        }
        let mut packed = Self { files };
        packed.choose_paths();
        packed.make_links_relative();
        Ok(packed)
    }

    pub(super) fn path_of(&self, source: &Path) -> Option<String> {
        Some(self.files.get(&whole(source).ok()?)?.0.clone())
    }

    pub(super) fn into_list(self) -> Vec<(String, Vec<u8>)> {
        self.files.into_values().collect()
    }

    fn choose_paths(&mut self) {
        let mut text = IMPLIED_LINK.to_vec();
        for (_, (_, bytes)) in self.files.iter().filter(|(path, _)| can_link(path)) {
            text.extend(with_whole_paths_as(bytes, |_| String::new()));
        }
        text.make_ascii_lowercase();

        let folders = self.files.keys().filter_map(|path| path.parent());
        let root = folders.reduce(|root, folder| {
            root.ancestors().find(|own| folder.starts_with(own)).unwrap_or(Path::new(""))
        });
        // A link may climb out of that folder, and come back into it by name.
        let is_unnamed = |name: &&std::ffi::OsStr| {
            Path::new(name).has_root() || !may_be_named(&name.to_string_lossy(), &text)
        };
        let depth = root.map_or(0, |root| root.iter().take_while(is_unnamed).count());
        let mut names = BTreeMap::new();
        for (path, (packed, _)) in &mut self.files {
            for folder in path
                .with_file_name("")
                .iter()
                .skip(depth)
                .map(|name| name.to_string_lossy().replace(['\\', '/'], ""))
            {
                let number = names.len();
                let name = names.entry(folder).or_insert_with_key(|name: &String| {
                    if may_be_named(name, &text) { name.clone() } else { format!("~{number}") }
                });
                packed.push_str(name);
                packed.push('/');
            }
            packed.push_str(&path.file_name().unwrap_or_default().to_string_lossy());
        }
    }

    fn make_links_relative(&mut self) {
        let in_any_case = |path: &Path| path.to_string_lossy().to_lowercase();
        let targets = BTreeMap::from_iter(
            self.files.iter().map(|(path, (packed, _))| (in_any_case(path), packed.clone())),
        );
        for (_, (packed, bytes)) in self.files.iter_mut().filter(|(path, _)| can_link(path)) {
            let to_root = "../".repeat(packed.matches('/').count());
            *bytes = with_whole_paths_as(bytes, |path| match targets.get(&in_any_case(path)) {
                Some(target) => format!("{to_root}{target}"),
                None => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            });
        }
    }
}

fn whole(path: &Path) -> Result<PathBuf, FileError> {
    Ok(path_clean::clean(std::path::absolute(path).map_err(FileError::at(path))?))
}

fn can_link(path: &Path) -> bool {
    path.extension().is_some_and(|own| LINKING.iter().any(|known| own.eq_ignore_ascii_case(known)))
}

/// `text`, with each quoted path that starts at the root of this disk replaced by what `rewrite` makes of it.
fn with_whole_paths_as(text: &[u8], rewrite: impl Fn(&Path) -> String) -> Vec<u8> {
    let mut result = Vec::with_capacity(text.len());
    let mut done = 0;
    for quote in memchr::memchr2_iter(b'"', b'\'', text) {
        let rest = &text[quote + 1..];
        let may_be_path =
            quote >= done && matches!(rest, [b'/' | b'\\', ..] | [_, b':', b'/' | b'\\', ..]);
        if may_be_path
            && let Some(length) = memchr::memchr2(text[quote], b'\n', rest)
            && let Ok(quoted) = str::from_utf8(&rest[..length])
        {
            let plain = unescape(quoted).unwrap_or(quoted.into());
            // Tiled's JSON has a backslash before each slash.
            let path = path_clean::clean(plain.replace('\\', "/"));
            let top_folder: PathBuf = path.iter().take(if cfg!(windows) { 3 } else { 2 }).collect();
            if path.is_absolute() && path != top_folder && top_folder.is_dir() {
                let new = rewrite(&path);
                result.extend_from_slice(&text[done..=quote]);
                result.extend_from_slice(
                    if plain == quoted { new.into() } else { escape(new) }.as_bytes(),
                );
                done = quote + 1 + length;
            }
        }
    }
    result.extend_from_slice(&text[done..]);
    result
}

/// Whether a link in `text`, which is in small letters, may lead through a folder of this `name`.
fn may_be_named(name: &str, text: &[u8]) -> bool {
    let has = |part: &str| memmem::find(text, part.to_ascii_lowercase().as_bytes()).is_some();
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-".contains(&byte));
    let may_be_escaped = !is_plain && ["&", "%", "\\u"].into_iter().any(has);
    may_be_escaped || has(&format!("{name}/")) || has(&format!("{name}\\"))
}
