//! How one file names another. This is the one place where a path that is tidied as text meets a path
//! as the system follows it.
//!
//! The two differ after a link to a folder. If `maps` is one, Tiled takes `maps/../art` for `art`,
//! and the system takes it for the `art` beside wherever `maps` leads.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::storage::Storage;
use crate::formats::Cause;

/// The paths that `link` may mean in the file at `from`, in the order in which they are tried: as
/// Tiled reads it, as the system does, and from where `from` really is if that is itself a link.
pub(super) fn readings(storage: &Storage, from: &Path, link: &str) -> Vec<PathBuf> {
    // A map from Windows may have backslashes.
    let link = link.replace('\\', "/");
    let joined = from.with_file_name(&link);
    let mut paths = vec![path_clean::clean(&joined), joined];
    if storage.is_link(from) {
        paths.push(storage.real_path(from).with_file_name(&link));
    }
    paths.dedup();
    paths
}

/// How the map at `map` can name `target`, so that it is found whether the map is opened by that
/// path or by its real one. It is `preferred` if that serves, and absolute only if nothing else does.
pub(super) fn link_to(
    storage: &Storage,
    map: &Path,
    target: &Path,
    preferred: Option<&str>,
) -> Result<String, Cause> {
    let real_target = storage.real_path(target);
    let given_folder = storage.tidied(&map.with_file_name(""));
    let real_folder = storage.real_folder_of(map);
    let is_found = |link: &PathBuf| {
        let from = |folder: &PathBuf| storage.real_path(&path_clean::clean(folder.join(link)));
        from(&given_folder) == real_target && from(&real_folder) == real_target
    };
    let links = [
        preferred.map(PathBuf::from),
        pathdiff::diff_paths(storage.tidied(target), &given_folder),
        pathdiff::diff_paths(&real_target, &real_folder),
    ];
    let link = links.into_iter().flatten().find(is_found).unwrap_or_else(|| real_target.clone());
    match link.to_str().map(|text| text.replace(MAIN_SEPARATOR, "/")) {
        Some(text) if !text.contains(is_unwritable) => Ok(with_no_scheme(text, link.is_relative())),
        _ => Err(format!(
            "a map cannot name {link:?}, which has a backslash, a control character or bytes that \
             are not UTF-8"
        )
        .into()),
    }
}

/// Whether a link with this character in it would be read as another.
pub(super) fn is_unwritable(character: char) -> bool {
    character == '\\' || character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}')
}

/// Tiled takes what comes before a colon for the scheme of a URL.
fn with_no_scheme(link: String, is_relative: bool) -> String {
    let first_name = link.split('/').next().unwrap_or_default();
    if is_relative && first_name.contains(':') { format!("./{link}") } else { link }
}
