//! Settings and progress that a game keeps between runs, each in a TOML file with a version.

use std::error::Error;
use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::files::{FileError, Storage};

const MAX_BYTES: u64 = 1 << 20;

type Cause = Box<dyn Error + Send + Sync>;

/// A value and the file that keeps it. `Stored::default()` has the default value, and no file.
///
/// Opening never fails, and never loses a file: a damaged one is set aside, and one from a later
/// version is left alone. `T` is a struct or a map with no field named `version`. Give it
/// `#[serde(default)]`, so that an old file still opens when `T` has gained a field.
///
/// ```
/// use modex::files::Storage;
/// use modex::platform::Stored;
///
/// #[derive(Clone, Default, PartialEq, serde::Serialize, serde::Deserialize)]
/// #[serde(default)]
/// struct Scores {
///     best: u32,
/// }
///
/// // A real game would use `Storage::user_settings("my-game")`.
/// let storage = Storage::memory();
/// let mut scores = Stored::<Scores>::open(&storage, "scores.toml", "my-game", 1);
/// scores.value_mut().best = 250;
/// scores.save()?;
/// assert_eq!(storage.read_text("scores.toml", 100)?, "version = 1\nbest = 250\n");
/// # Ok::<(), modex::files::FileError>(())
/// ```
#[derive(Debug, Default)]
pub struct Stored<T> {
    value: T,
    /// What the file holds, as far as we know.
    saved: T,
    /// There is no file where nothing may be written.
    file: Option<StoredFile>,
    notice: Option<String>,
}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned> Stored<T> {
    /// Reads the file at `path`, or starts from the default value if that cannot be done. It only
    /// renames a damaged file. `version` is the newest version of the file that `program` understands.
    ///
    /// If there is a file and it is not used, [`notice`](Self::notice) says why.
    pub fn open(storage: &Storage, path: impl AsRef<Path>, program: &str, version: u32) -> Self {
        let file = StoredFile::find(storage, path.as_ref(), version);
        let name = file.location().display().to_string();
        let mut stored = Self::default();
        let problem = match file.read::<T>() {
            Ok(Some(value)) => {
                return Self { saved: value.clone(), value, file: Some(file), notice: None };
            }
            Ok(None) => format!("is from a newer {program}, so it is left alone"),
            Err(Unread::Unreadable(cause)) => {
                format!("cannot be read, so it is left alone: {cause}")
            }
            Err(Unread::Damaged(cause)) => match file.set_aside() {
                Ok(aside) => {
                    stored.file = Some(file);
                    format!("was damaged, and is set aside as {}: {cause}", aside.display())
                }
                Err(_) => format!("cannot be read, so it is left alone: {cause}"),
            },
        };
        stored.notice = Some(format!("{name} {problem}"));
        stored
    }

    /// Replaces the file atomically, if the value has changed. It is cheap to call in every tick.
    ///
    /// # Errors
    ///
    /// Fails if the file cannot be written, or if 1 MiB of TOML cannot hold the value. A failed save is not
    /// tried again until the value changes again, so the user hears of it only once.
    pub fn save(&mut self) -> Result<(), FileError> {
        if let Some(file) = &self.file
            && self.value != self.saved
        {
            self.saved = self.value.clone();
            file.write(&self.value)?;
        }
        Ok(())
    }
}

impl<T> Stored<T> {
    /// A sentence for the user, if there was a file and it could not be used.
    pub fn notice(&self) -> Option<&str> {
        self.notice.as_deref()
    }

    /// The value, with any changes that are not yet saved.
    pub fn value(&self) -> &T {
        &self.value
    }

    /// The value, to be changed. The next [`save`](Self::save) notices any change.
    pub fn value_mut(&mut self) -> &mut T {
        &mut self.value
    }
}

#[derive(Debug)]
struct StoredFile {
    storage: Storage,
    path: PathBuf,
    version: u32,
}

/// Why a file's value is not known.
enum Unread {
    /// The system would not give its bytes, which may well be sound.
    Unreadable(Cause),
    Damaged(Cause),
}

/// The whole of a file: its version comes first, and then the fields of the value.
#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u32,
    #[serde(flatten)]
    value: &'a T,
}

impl StoredFile {
    /// Takes a file whose name is in another letter case, so that saving replaces what was read.
    fn find(storage: &Storage, path: &Path, version: u32) -> Self {
        let path = match storage.find(path) {
            Ok(Some(found)) => found,
            _ => path.to_owned(),
        };
        Self { storage: storage.clone(), path, version }
    }

    fn location(&self) -> PathBuf {
        self.storage.location(&self.path)
    }

    /// Gives the default value if there is no file, and `None` if the file is of a later version.
    fn read<T: Default + DeserializeOwned>(&self) -> Result<Option<T>, Unread> {
        // Unlike `find`, this does not count a link that leads nowhere, or a path through a file.
        let exists = self.storage.is_same_file(&self.path, &self.path);
        if !exists {
            return Ok(Some(T::default()));
        }
        let text = self.storage.read_text(&self.path, MAX_BYTES).map_err(|error| {
            let is_of_system = error
                .cause()
                .downcast_ref::<io::Error>()
                .is_some_and(|own| own.raw_os_error().is_some());
            let cause = self.locate(&error).into();
            if is_of_system { Unread::Unreadable(cause) } else { Unread::Damaged(cause) }
        })?;
        self.parse(&text).map_err(Unread::Damaged)
    }

    fn parse<T: DeserializeOwned>(&self, text: &str) -> Result<Option<T>, Cause> {
        let mut table: toml::Table = text.parse().map_err(message_of)?;
        let Some(toml::Value::Integer(version)) = table.remove("version") else {
            return Err("it has no version".into());
        };
        if version > i64::from(self.version) {
            return Ok(None);
        }
        Ok(Some(table.try_into().map_err(message_of)?))
    }

    fn write<T: Serialize>(&self, value: &T) -> Result<(), FileError> {
        let contents = Versioned { version: self.version, value };
        let text = toml::to_string(&contents).map_err(FileError::at(&self.location()))?;
        if text.len() as u64 > MAX_BYTES {
            return Err(FileError::new(
                &self.location(),
                "it would be larger than the limit of 1 MiB",
            ));
        }
        self.storage.write(&self.path, text.as_bytes()).map_err(|error| self.locate(&error))
    }

    /// Renames the file, and returns where the user will find it.
    fn set_aside(&self) -> Result<PathBuf, FileError> {
        let aside = self.storage.unused_name(self.path.with_extension("damaged"))?;
        self.storage.rename(&self.path, &aside)?;
        Ok(self.storage.location(&aside))
    }

    /// Names the file by its whole path, since the user did not choose its folder.
    fn locate(&self, error: &FileError) -> FileError {
        FileError::new(&self.location(), error.cause().to_string())
    }
}

/// Leaves out the lines of the file that the error would quote.
fn message_of(error: toml::de::Error) -> String {
    error.message().to_owned()
}
