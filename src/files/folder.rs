//! Storage on the disk.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::backend::{Backend, Draft, EntryKind, Metadata, check_length};
use super::disk_draft::DiskDraft;

/// Links that lead on for longer than this go round in a circle.
const MAX_LINKS: u32 = 40;

#[derive(Debug)]
pub(super) struct Folder {
    /// The folder that paths start from. Without one, paths are used as they are.
    pub(super) root: Option<PathBuf>,
}

impl Backend for Folder {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let found = fs::metadata(self.location(path))?;
        let kind = if found.is_file() {
            EntryKind::File
        } else if found.is_dir() {
            EntryKind::Folder
        } else {
            EntryKind::Special
        };
        Ok(Metadata { kind, length: found.len(), modified: found.modified().ok() })
    }

    fn is_link(&self, path: &Path) -> bool {
        self.location(path).is_symlink()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        // The dot makes an empty path into the current folder.
        let entries = fs::read_dir(self.location(folder).join("."))?;
        Ok(entries.flatten().map(|entry| entry.file_name()).collect())
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let file = File::open(self.location(path))?;
        let metadata = file.metadata()?;
        if !metadata.is_dir() {
            check_length(metadata.len(), limit)?;
        }
        // A pipe states no length, so the reading itself is limited too.
        let mut bytes = Vec::with_capacity(metadata.len().min(limit) as usize + 1);
        file.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > limit {
            return Err(io::Error::other(format!("it is longer than the limit of {limit} bytes")));
        }
        Ok(bytes)
    }

    fn makes_folders(&self) -> bool {
        // Without a root the user typed the path, and a missing folder is likely a mistake in it.
        self.root.is_some()
    }

    fn make_folders_for(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(self.location(path).with_file_name(""))
    }

    fn start_draft(&self, path: &Path) -> io::Result<Box<dyn Draft + '_>> {
        Ok(Box::new(DiskDraft::start(&self.location(path), self.real_path(path))?))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(self.location(from), self.location(to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(self.location(path))
    }

    fn location(&self, path: &Path) -> PathBuf {
        match &self.root {
            Some(root) => root.join(path),
            None => path.to_owned(),
        }
    }

    fn tidied(&self, path: &Path) -> PathBuf {
        path_clean::clean(self.absolute(path))
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        follow_links(&self.absolute(path), &mut 0)
    }

    fn is_same_file(&self, first: &Path, second: &Path) -> bool {
        let [first, second] = [first, second].map(|path| self.real_path(path));
        // The comparison opens both, and opening a pipe would wait for its other end.
        let are_files = first.is_file() && second.is_file();
        (first == second && first.exists())
            || (are_files && same_file::is_same_file(first, second).unwrap_or(false))
    }
}

impl Folder {
    fn absolute(&self, path: &Path) -> PathBuf {
        // The dot makes an empty path into the current folder.
        let location = Path::new(".").join(self.location(path));
        std::path::absolute(&location).unwrap_or(location)
    }
}

/// The real path of the absolute `path`, or what that will be once the file is there.
fn follow_links(path: &Path, links_followed: &mut u32) -> PathBuf {
    if let Ok(real) = path.canonicalize() {
        return real;
    }
    let (Some(parent), Some(last)) = (path.parent(), path.components().next_back()) else {
        return path.to_owned();
    };
    let own = path_clean::clean(follow_links(parent, links_followed).join(last));
    match fs::read_link(&own) {
        Ok(target) if *links_followed < MAX_LINKS => {
            *links_followed += 1;
            follow_links(&own.with_file_name(target), links_followed)
        }
        _ => own,
    }
}
