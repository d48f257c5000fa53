//! Messages, and the questions that are answered by choosing a button.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use modex::files::FileError;
use modex::geom::Cell;
use modex::input::Key;
use modex::ui::{Panel, Row, Typeface};

use super::decision::Decision;
use super::dialog::{Dialog, Role};
use super::row_or_column::RowOrColumn;
use super::rows::button;
use crate::editor::command::Next;
use crate::editor::document::Document;
use crate::editor::document::lines::Splice;
use crate::editor::file_names::{in_words, name_of};
use crate::editor::panels::bar_text::FONT;

pub fn message(title: &str, text: &str) -> Dialog {
    let panel =
        Panel::new(title).with_text(text).row(button("Close", Key::Escape, Decision::Cancel));
    Dialog::new(panel, Role::Dismissible)
}

pub fn not_saved(error: &FileError) -> Dialog {
    let advice = "Your edits are still here: Ctrl+S tries again, and Ctrl+Shift+S saves elsewhere.";
    message("Not saved", &format!("{}. {advice}", in_words(error)))
}

pub fn row_or_column(splice: Splice, cell: Cell) -> Dialog {
    Dialog::row_or_column(RowOrColumn { splice, cell })
}

pub fn save_first(next: Next) -> Dialog {
    let panel = Panel::new("Save your changes?")
        .row(button("Save them", Key::Y, Decision::SaveAndLeave(next)))
        .row(button("Do not save them", Key::N, Decision::LeaveUnsaved(next)))
        .row(button("Keep editing", Key::Escape, Decision::Cancel));
    Dialog::new(panel, Role::SaveFirst(next))
}

/// Asks before Esc leaves. Another Esc stays.
pub fn confirm_leaving() -> Dialog {
    let panel = Panel::new("Leave the editor?")
        .row(button("Leave", Key::Y, Decision::LeaveUnsaved(Next::Quit)))
        .row(button("Keep editing", Key::Escape, Decision::Cancel));
    Dialog::new(panel, Role::Dismissible)
}

/// Lists what a check of the level has found, a line of the list for each line of text.
pub fn findings(texts: &[String]) -> Dialog {
    const WIDTH: u32 = 280;
    if texts.is_empty() {
        return message(
            "Check",
            "Nothing is missing. `modex check` also searches for a way to the exit.",
        );
    }
    let font = Typeface::from(FONT);
    let lines = texts.iter().flat_map(|text| {
        font.wrap(text, WIDTH).zip(std::iter::once('-').chain(std::iter::repeat(' ')))
    });
    let rows = lines.map(|(line, bullet)| Row::note(&format!("{bullet} {line}")));
    Dialog::new(Panel::new("Check").with_rows(rows), Role::Dismissible)
}

/// Asks whether to write a planned save in spite of `warnings`. Enter alone gives the safe answer.
pub fn write_over(warnings: &[String], next: Option<Next>) -> Dialog {
    let panel = Panel::new("Write over it?")
        .with_text(&warnings.join("\n"))
        .row(button("Write over it", Key::Y, Decision::Write { next }))
        .row(button(
            "Save under another name...",
            Key::A,
            Decision::AskWhereToSave { extension: None },
        ))
        .row(button("Do not save", Key::N, Decision::Cancel))
        .with_selected(2);
    Dialog::new(panel, Role::Question)
}

/// Asks whether a copy may replace the file at `path`. Enter alone gives the safe answer.
pub fn export_over(path: PathBuf) -> Dialog {
    let panel = Panel::new("Write over it?")
        .with_text(&format!("{} is there already.", name_of(&path)))
        .row(button("Write over it", Key::Y, Decision::Export(path)))
        .row(button("Do not save", Key::N, Decision::Cancel))
        .with_selected(1);
    Dialog::new(panel, Role::Question)
}

/// Offers to go on in Tiled's format, TMX, for a `feature` that the 1994 format, LEV, cannot hold.
pub fn offer_tmx(feature: &str) -> Dialog {
    let save_as_tmx = Decision::AskWhereToSave { extension: Some("tmx") };
    let panel = Panel::new("Save as TMX?")
        .with_text(&format!(
            "A LEV cannot hold {feature}. A TMX can, and the LEV is left as it is."
        ))
        .row(button("Save as TMX...", Key::Y, save_as_tmx))
        .row(button("Stay with the LEV", Key::N, Decision::Cancel));
    Dialog::new(panel, Role::Conversion)
}

/// Offers the edits in the recovery `file` that an earlier run left for this document. So many
/// `others` are to be offered after it.
pub fn restore_edits(document: &Document, file: PathBuf, others: usize) -> Dialog {
    let mut text = format!("{} has edits that were never saved.", document.name());
    if time_written(document.file().path()) > time_written(&file) {
        text += " The level has been saved since.";
    }
    if others > 0 {
        text += &format!(" These are the newest of {} sets.", others + 1);
    }
    let restore = |is_wanted| Decision::Restore { file: file.clone(), is_wanted };
    let panel = Panel::new("Restore your edits?")
        .with_text(&text)
        .row(button("Restore them", Key::Y, restore(true)))
        .row(button("Throw them away", Key::N, restore(false)))
        .row(button("Leave, and decide later", Key::Escape, Decision::QuitUndecided))
        .modal();
    Dialog::new(panel, Role::Recovery)
}

fn time_written(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}
