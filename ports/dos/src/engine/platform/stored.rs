//! The stand-in for a value that is kept in a file.
//!
//! DOS cannot replace a file in one step. So a new one is written under a spare name, whose last letter
//! is `$`, and that is read if the old one has gone.

use super::lines::{Lines, Unread, parse, to_text};
use crate::files::FileError;
use crate::pc::dos::{self, DosError, File};
use crate::pc::timer;

/// A game of a thousand levels would pass this, but does not fit in memory either.
const MOST_BYTES: usize = 32 << 10;

#[derive(Default)]
pub struct Stored<T> {
    value: T,
    saved: T,
    file: Option<StoredFile>,
    notice: Option<String>,
}

struct StoredFile {
    path: Vec<u8>,
    version: u32,
}

impl<T: Clone + Default + PartialEq + Lines> Stored<T> {
    pub fn open(path: Vec<u8>, version: u32) -> Self {
        let file = StoredFile { path, version };
        let mut stored = Self::default();
        let problem = match file.read().map(|bytes| parse::<T>(&bytes, version)) {
            Err(DosError::NOT_FOUND) => return Self { file: Some(file), ..stored },
            Ok(Ok(value)) => {
                return Self { saved: value.clone(), value, file: Some(file), notice: None };
            }
            Ok(Err(Unread::Newer)) => "it is from a newer game, so it is left alone".to_owned(),
            Err(error) => format!("{error}, so it is left alone"),
            Ok(Err(Unread::Damaged)) => match file.set_aside() {
                Some(aside) => {
                    stored.file = Some(StoredFile { path: file.path.clone(), version });
                    format!(
                        "it was damaged, and is set aside as {}",
                        String::from_utf8_lossy(&aside)
                    )
                }
                None => "it is damaged, and is left alone".to_owned(),
            },
        };
        stored.notice = Some(FileError::new(&file.path, &problem).to_string());
        stored
    }

    pub fn save(&mut self) -> Result<(), FileError> {
        if let Some(file) = &self.file
            && self.value != self.saved
        {
            self.saved = self.value.clone();
            let text = to_text(&self.value, file.version);
            let written = timer::stopped(|| file.write(text.as_bytes()));
            written.map_err(|error| FileError::new(&file.path, &error))?;
        }
        Ok(())
    }

    pub fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    pub fn value(&self) -> &T {
        &self.value
    }

    pub fn value_mut(&mut self) -> &mut T {
        &mut self.value
    }
}

impl StoredFile {
    fn ending_in(&self, letter: u8) -> Vec<u8> {
        [&self.path[..self.path.len() - 1], &[letter]].concat()
    }

    fn read(&self) -> Result<Vec<u8>, DosError> {
        // This fails, as it should, where the old file is still there.
        _ = dos::rename(&self.ending_in(b'$'), &self.path);
        let file = File::open(&self.path)?;
        let mut bytes = Vec::new();
        let mut piece = [0; 512];
        loop {
            let count = file.read(&mut piece)?;
            if count == 0 || bytes.len() >= MOST_BYTES {
                return Ok(bytes);
            }
            bytes.extend_from_slice(&piece[..count]);
        }
    }

    fn write(&self, bytes: &[u8]) -> Result<(), DosError> {
        let spare = self.ending_in(b'$');
        let written =
            File::create(&spare)?.write(bytes).and_then(|()| match dos::remove(&self.path) {
                Err(DosError::NOT_FOUND) => Ok(()),
                removed => removed,
            });
        if written.is_err() {
            _ = dos::remove(&spare);
        }
        written.and_then(|()| dos::rename(&spare, &self.path))
    }

    /// Gives the file the first free name that ends in a digit.
    fn set_aside(&self) -> Option<Vec<u8>> {
        (b'1'..=b'9')
            .map(|digit| self.ending_in(digit))
            .find(|aside| dos::rename(&self.path, aside).is_ok())
    }
}
