//! New, open, save and leave, and the questions that keep them from losing work.

use std::fs;
use std::path::{Path, PathBuf};

use super::Purpose;
use super::forms::size_fields;
use crate::editor::command::Next;
use crate::editor::model::{Attempt, Document, PlannedSave, Side};
use crate::editor::state::State;
use crate::editor::widgets::{Answer, Panel};
use modex::files::{self, FileError, LevelFile, LevelFormat};
use modex::geom::{Grid, Size};
use modex::input::Key;

/// Three screens of the classic view across, and two down.
const NEW_SIZE: Size<Grid> = Size::new(60, 22);

impl State {
    /// Asks first if there is unsaved work.
    pub fn leave(&mut self, next: Next) {
        if !self.document.is_modified() {
            return self.go_on(next);
        }
        let panel = Panel::new("Save your changes?")
            .button("Save them", Key::Y, Answer::Yes)
            .button("Do not save them", Key::N, Answer::No)
            .button("Keep editing", Key::Escape, Answer::Cancel);
        self.show(panel, Purpose::SaveFirst(next));
    }

    /// Under another `name`, if one is given. It goes on to `next` once that has worked.
    pub fn save(&mut self, name: Option<&Path>, next: Option<Next>) {
        let planned = match self.document.plan_save(name).map_err(in_words) {
            Ok(planned) => planned,
            Err(problem) => return self.tell_not_saved(&problem),
        };
        let why =
            if name.is_some() { "is there already" } else { "has been written by another program" };
        let replaced =
            planned.files.overwritten().iter().map(|path| format!("{} {why}.", name_of(path)));
        let outside = planned
            .files
            .outside()
            .map(|path| format!("{} is outside the level's folder.", path.display()));
        let warnings: Vec<_> = replaced.chain(outside).collect();
        if warnings.is_empty() {
            return self.write(planned, next);
        }
        let panel = Panel::new("Write over it?")
            .saying(&warnings.join("\n"))
            .button("Write over it", Key::Y, Answer::Yes)
            .button("Save under another name...", Key::A, Answer::No)
            .button("Do not save", Key::N, Answer::Cancel);
        self.show(panel.choosing(2), Purpose::Confirm(planned, next));
    }

    /// With this `extension`, if not its own.
    pub fn ask_where_to_save(&mut self, extension: Option<&str>) {
        let path = self.document.file().path();
        let wanted = extension.map_or(path.to_owned(), |extension| path.with_extension(extension));
        let free = files::unused_name(&wanted).unwrap_or(wanted);
        self.browse(Purpose::SaveAs, &path.with_file_name(""), &name_of(&free));
    }

    pub fn offer_tmx(&mut self, what: &str) {
        let panel = Panel::new("Save as TMX?")
            .saying(&format!("A LEV cannot hold {what}. A TMX can, and the LEV is left as it is."))
            .button("Save as TMX...", Key::Y, Answer::Yes)
            .button("Stay with the LEV", Key::N, Answer::Cancel);
        self.show(panel, Purpose::OfferTmx);
    }

    /// Goes on whether or not all is saved.
    pub(super) fn go_on(&mut self, next: Next) {
        let folder = self.document.file().path().with_file_name("");
        match next {
            Next::Quit => {
                self.document.take_failed_save();
                self.recovery.discard();
                self.is_finished = true;
            }
            Next::Open => self.browse(Purpose::Open, &folder, ""),
            Next::New => {
                let free = files::unused_name(&folder.join("level.tmx")).unwrap_or_default();
                let panel = Panel::new("New level")
                    .saying("End the name with .tmx, or with .lev for a level of 1994.");
                self.show(
                    size_fields(panel.field("Name", name_of(&free)), NEW_SIZE).form("Start"),
                    Purpose::New,
                );
            }
        }
    }

    pub(super) fn write(&mut self, planned: PlannedSave, next: Option<Next>) {
        let was_lev = self.document.is_lev();
        if let Err(problem) = self.document.save(planned).map_err(in_words) {
            return self.tell_not_saved(&problem);
        }
        if was_lev != self.document.is_lev() {
            self.keep_up();
        }
        self.notice.show(format_args!("Saved {}", self.document.name()));
        next.into_iter().for_each(|next| self.go_on(next));
    }

    /// A format that the level cannot go on being edited in gets a copy.
    pub(super) fn save_as(&mut self, mut path: PathBuf) -> Attempt {
        if path.is_dir() {
            self.browse(Purpose::SaveAs, &path, &name_of(self.document.file().path()));
            return Ok(());
        }
        if path.extension().is_none() {
            path.set_extension(self.document.file().path().extension().unwrap_or_default());
        }
        let (format, found) = (LevelFormat::of_path(&path), files::find(&path)?);
        let path = found.clone().unwrap_or(path);
        if format == Some(LevelFormat::Tmx) || format == Some(self.document.file().format()) {
            self.save(Some(&path), None);
        } else if found.is_none() {
            self.export(&path);
        } else {
            let panel = Panel::new("Write over it?")
                .saying(&format!("{} is there already.", name_of(&path)))
                .button("Write over it", Key::Y, Answer::Yes)
                .button("Do not save", Key::N, Answer::Cancel);
            self.show(panel.choosing(1), Purpose::Export(path));
        }
        Ok(())
    }

    pub(super) fn export(&mut self, path: &Path) {
        match self.document.file().export(path, None) {
            Ok(notices) => {
                let first = format!(
                    "{} is a copy. You are still editing {}.",
                    name_of(path),
                    self.document.name()
                );
                self.tell("Exported", &[vec![first], notices].concat().join("\n"));
            }
            Err(error) => self.tell("Not exported", &in_words(&error)),
        }
    }

    pub(super) fn open_level(&mut self, path: &Path) -> Attempt {
        if path.is_dir() {
            self.browse(Purpose::Open, path, "");
            return Ok(());
        }
        let file =
            LevelFile::open(path, None).and_then(prepared).map_err(|error| in_words(&error))?;
        self.open(file);
        Ok(())
    }

    pub(super) fn start_level(&mut self, name: &str, size: Size<Grid>) -> Attempt {
        let mut path = self.document.file().path().with_file_name(name.trim());
        if path.extension().is_none() {
            path.set_extension("tmx");
        }
        if files::find(&path)?.is_some() {
            return Err(format!("{} is there already", name_of(&path)).into());
        }
        let mut blank = Document::new(
            LevelFile::create(&path, None).and_then(prepared).map_err(|error| in_words(&error))?,
        );
        blank.resize(size, [Side::End; 2]).map_err(|refusal| refusal.reason())?;
        self.open(blank.file().clone());
        Ok(())
    }

    /// Lists the folders and the levels in `folder`, under a field for a name.
    fn browse(&mut self, purpose: fn(PathBuf) -> Purpose, folder: &Path, name: &str) {
        let folder = folder.join(".").canonicalize().unwrap_or_else(|_| folder.to_owned());
        let is_saving = matches!(purpose(PathBuf::new()), Purpose::SaveAs(_));
        let listed =
            fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let is_level = |path: &Path| {
            LevelFormat::of_path(path).is_some_and(|format| format != LevelFormat::Picture)
        };
        let mut names: Vec<_> = listed
            .filter(|path| path.is_dir() || is_level(path))
            .map(|path| name_of(&path) + if path.is_dir() { "/" } else { "" })
            .filter(|name| !name.starts_with('.'))
            .collect();
        names.sort_by_key(|name| (name.ends_with('/'), name.to_lowercase()));
        let panel = Panel::new(if is_saving { "Save as" } else { "Open" })
            .saying(&format!("In {}/", name_of(&folder)));
        let panel = panel.field("Name", name).form(if is_saving { "Save" } else { "Open" });
        let panel = names.iter().map(String::as_str).chain(["../"]).fold(panel, Panel::file);
        self.show(panel, purpose(folder));
    }

    fn tell_not_saved(&mut self, problem: &str) {
        self.tell("Not saved", &format!("{problem}. Your edits are still here: Ctrl+S tries again, and Ctrl+Shift+S saves elsewhere."));
    }
}

fn prepared(mut file: LevelFile) -> Result<LevelFile, FileError> {
    file.prepare_to_edit().map(|()| file)
}

pub(super) fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// Without the folder, which would fill a small screen.
pub(super) fn in_words(error: &FileError) -> String {
    let cause = error.cause().downcast_ref().map_or_else(|| error.cause().to_string(), in_words);
    format!("{}: {cause}", name_of(error.path()))
}
