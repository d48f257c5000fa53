//! The paths that files have in a pack, which must tell nothing of the maker's disk.
//!
//! Files name each other, so they keep their places below the folder that holds them all. A folder
//! that no file names gets a number for a name, and a link from the root of the disk becomes a
//! relative one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use memchr::memmem;
use modex::files::FileError;

/// The extensions of the files that can name others.
const LINKING: [&str; 11] =
    ["tmx", "tsx", "tx", "tmj", "tsj", "tj", "json", "ldtk", "ldtkl", "toml", "dat"];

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
        let mut text = Vec::new();
        for (_, (_, bytes)) in self.files.iter().filter(|(path, _)| can_link(path)) {
            text.extend_from_slice(bytes);
        }
        for spelling in self.files.keys().flat_map(|path| spellings(path)) {
            text = replaced(&text, spelling.as_bytes(), b"");
        }
        text.make_ascii_lowercase();

        let folders = self.files.keys().filter_map(|path| path.parent());
        let root = folders.reduce(|root, folder| {
            root.ancestors().find(|own| folder.starts_with(own)).unwrap_or(Path::new(""))
        });
        let depth = root.map_or(0, |root| root.iter().count());
        let mut names = BTreeMap::new();
        for (path, (packed, _)) in &mut self.files {
            for folder in path
                .with_file_name("")
                .iter()
                .skip(depth)
                .map(|name| name.to_string_lossy().into_owned())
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
        let links = Vec::from_iter(
            self.files.iter().map(|(path, (packed, _))| (spellings(path), packed.clone())),
        );
        for (_, (packed, bytes)) in self.files.iter_mut().filter(|(path, _)| can_link(path)) {
            let to_root = "../".repeat(packed.matches('/').count());
            for (spellings, target) in &links {
                for spelling in spellings {
                    *bytes = replaced(
                        bytes,
                        spelling.as_bytes(),
                        format!("\"{to_root}{target}\"").as_bytes(),
                    );
                }
            }
        }
    }
}

fn whole(path: &Path) -> Result<PathBuf, FileError> {
    Ok(path_clean::clean(std::path::absolute(path).map_err(FileError::at(path))?))
}

fn can_link(path: &Path) -> bool {
    path.extension().is_some_and(|own| LINKING.iter().any(|known| own.eq_ignore_ascii_case(known)))
}

/// How a map gives the whole `path`, with its quotes. Tiled's JSON has a backslash before each slash.
fn spellings(path: &Path) -> [String; 2] {
    let plain = format!("\"{}\"", path.to_string_lossy().replace('\\', "/"));
    [plain.replace('/', "\\/"), plain]
}

/// Whether a link in `text`, which is in small letters, may lead through a folder of this `name`. Any
/// but a plain name might be escaped there.
fn may_be_named(name: &str, text: &[u8]) -> bool {
    let is_plain =
        name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._- :\\".contains(&byte));
    let name = name.to_ascii_lowercase();
    !is_plain
        || memmem::find_iter(text, &name)
            .any(|start| matches!(text.get(start + name.len()), Some(b'/' | b'\\')))
}

pub(super) fn replaced(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let mut result = Vec::with_capacity(bytes.len());
    let mut done = 0;
    for start in memmem::find_iter(bytes, old) {
        result.extend_from_slice(&bytes[done..start]);
        result.extend_from_slice(new);
        done = start + old.len();
    }
    result.extend_from_slice(&bytes[done..]);
    result
}
