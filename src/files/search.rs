//! Finding a file whose name may be in another letter case, or have backslashes, as it did on DOS.

use std::collections::HashMap;
use std::ffi::{OsStr, OsString};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::backend::Backend;
use super::error::FileError;

/// The names in a folder, by their spelling in small letters. Those of one spelling are in order.
type Listing = HashMap<String, Vec<OsString>>;

/// Some searches for files. It lists each folder once, so it must not outlast a change to one.
#[derive(Clone, Debug, Default)]
pub(super) struct Search {
    listings: HashMap<PathBuf, Listing>,
}

impl Search {
    /// The path of the file or folder that `path` means, if there is one. An exact match wins.
    pub(super) fn find(
        &mut self,
        backend: &dyn Backend,
        path: &Path,
    ) -> Result<Option<PathBuf>, FileError> {
        let found = self.find_in_any_case(backend, path)?;
        if found.is_none()
            && let Some(text) = path.to_str()
            && text.contains('\\')
        {
            return self.find_in_any_case(backend, Path::new(&text.replace('\\', "/")));
        }
        Ok(found)
    }

    fn find_in_any_case(
        &mut self,
        backend: &dyn Backend,
        path: &Path,
    ) -> Result<Option<PathBuf>, FileError> {
        match backend.metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            // A path that cannot be examined counts as found, so that opening it reports why.
            _ => return Ok(Some(path.to_owned())),
        }
        let Some(name) = path.file_name() else { return Ok(None) };
        let folder = match path.parent() {
            Some(parent) if !parent.as_os_str().is_empty() => {
                self.find_in_any_case(backend, parent)?
            }
            _ => Some(PathBuf::new()),
        };
        let Some(folder) = folder else { return Ok(None) };
        let listing = self.listings.entry(folder.clone()).or_insert_with(|| list(backend, &folder));
        match listing.get(&in_small_letters(name)).map_or(&[][..], Vec::as_slice) {
            [] => Ok(None),
            [only] => Ok(Some(folder.join(only))),
            several if several.iter().any(|found| found == name) => Ok(Some(folder.join(name))),
            [first, second, ..] => {
                let cause = format!(
                    "it could be {} or {}, which differ only in letter case",
                    first.display(),
                    second.display()
                );
                Err(FileError::new(path, cause))
            }
        }
    }
}

fn list(backend: &dyn Backend, folder: &Path) -> Listing {
    let mut names = backend.list(folder).unwrap_or_default();
    names.sort();
    let mut listing = Listing::new();
    for name in names {
        listing.entry(in_small_letters(&name)).or_default().push(name);
    }
    listing
}

/// A name in small letters. A byte that is not UTF-8 is spelt out, so that it matches only itself.
fn in_small_letters(name: &OsStr) -> String {
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        text.push_str(&chunk.valid().to_lowercase());
        text.extend(chunk.invalid().iter().map(|byte| format!("/{byte:02x}")));
    }
    text
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use crate::files::folder::Folder;

    #[test]
    fn a_folder_is_listed_once_however_many_files_are_found_in_it() {
        let root = tempfile::tempdir().unwrap();
        let backend = Folder { root: Some(root.path().to_owned()) };
        let create = |name| std::fs::write(root.path().join(name), "").unwrap();
        create("first");
        let mut search = Search::default();
        assert_eq!(search.find(&backend, Path::new("FIRST")).unwrap(), Some("first".into()));
        // Only a second listing could show this one.
        create("second");
        assert_eq!(search.find(&backend, Path::new("SECOND")).unwrap(), None);
    }
}
