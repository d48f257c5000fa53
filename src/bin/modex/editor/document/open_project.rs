//! The project that the open level lies in, kept up to date with the disk and with unsaved edits.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use modex::files::{EditableLevel, FileError, Watcher};
use modex::formats::image::ImageFormat;

use crate::project::{Project, ProjectFiles, bundled, opening};

pub(super) struct OpenProject {
    /// The last state that could be read, or the bundled project.
    pub(super) current: Rc<Project>,
    /// There are none for a level that lies in no project.
    files: Option<(ProjectFiles, Watcher)>,
    /// Why the project could not be read, until the user has been told.
    pub(super) failure: Option<FileError>,
}

impl OpenProject {
    pub(super) fn none() -> Self {
        Self { current: bundled::project(), files: None, failure: None }
    }

    pub(super) fn around(level: &Path) -> Self {
        let files = opening::around(level).map(|files| {
            let watcher = Watcher::new(&files.storage);
            (files, watcher)
        });
        let mut project = Self { files, ..Self::none() };
        project.read();
        project
    }

    /// Whether this is the project that `level` lies in.
    pub(super) fn is_around(&self, level: &Path) -> bool {
        match (&self.files, opening::around(level)) {
            (Some((own, _)), Some(found)) => {
                own.storage.is_same_file(&own.manifest, &found.manifest)
            }
            (own, found) => own.is_none() && found.is_none(),
        }
    }

    /// Whether a recovery file may bring back the file at `path`.
    pub(super) fn owns(&self, path: &Path) -> bool {
        self.files.as_ref().is_some_and(|(files, _)| {
            files.contains(path) && (path == files.manifest || ImageFormat::of_path(path).is_some())
        })
    }

    /// Reads the project again if the unsaved edits that `level` carries have changed.
    pub(super) fn follow(&mut self, level: &EditableLevel) {
        let Some((files, watcher)) = &mut self.files else { return };
        let known = files.unsaved.iter().map(|(path, bytes)| (path.as_path(), bytes.as_slice()));
        if known.ne(level.unsaved_attachments()) {
            files.unsaved = level
                .unsaved_attachments()
                .map(|(path, bytes)| (path.to_owned(), bytes.to_vec()))
                .collect();
            watcher.take_changed();
            self.read();
        }
    }

    /// Reads the project again if another program has changed its files, and returns those.
    pub(super) fn watch(&mut self) -> Vec<PathBuf> {
        let changed =
            self.files.as_mut().map(|(_, watcher)| watcher.take_changed()).unwrap_or_default();
        if !changed.is_empty() {
            self.read();
        }
        changed
    }

    fn read(&mut self) {
        let Some((files, watcher)) = &mut self.files else { return };
        watcher.watch(&files.manifest);
        match opening::read(files.clone()) {
            Ok(project) => {
                for path in &project.pictures {
                    watcher.watch(path);
                }
                self.current = Rc::new(project);
                self.failure = None;
            }
            Err(error) => self.failure = Some(error),
        }
    }
}
