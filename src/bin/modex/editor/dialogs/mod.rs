//! The boxes that ask, offer or explain, and what their answers do.

mod filing;
mod forms;
mod menus;
mod recovery;

use std::path::PathBuf;

use super::command::{Command, Next};
use super::model::{ObjectPlace, PlannedSave, Splice};
use super::state::State;
use super::widgets::{Answer, Panel, draw_prompt};
use modex::geom::Cell;
use modex::level::Line;
use modex::ui::Canvas;

pub enum Dialog {
    /// Asks "Row or Column?" about the cell that was under the pointer, as the original does.
    Splice(Splice, Cell),
    Panel(Box<Panel>, Purpose),
}

/// What a panel is for, with whatever its answer needs.
pub enum Purpose {
    Telling,
    /// One of the menus.
    Menu(usize),
    Attributes,
    SaveFirst(Next),
    Confirm(PlannedSave, Option<Next>),
    Export(PathBuf),
    OfferTmx,
    Recover(PathBuf),
    New,
    /// In this folder.
    Open(PathBuf),
    SaveAs(PathBuf),
    Size,
    Cell,
    LayerName,
    Object(ObjectPlace),
    Color,
}

impl Dialog {
    pub fn draw(&self, canvas: &mut dyn Canvas) {
        match self {
            Self::Splice(splice, _) => draw_prompt(canvas, *splice),
            Self::Panel(panel, _) => panel.draw(canvas),
        }
    }
}

impl State {
    pub fn splice(&mut self, splice: Splice, line: Line) {
        self.dialog = None;
        self.edit("the row or column", |document| document.splice(splice, line));
        self.keep_up();
    }

    /// Closes the panel and acts on its answer, or returns the command that the answer stands for.
    pub fn answer(&mut self, answer: Answer) -> Option<Command> {
        let Dialog::Panel(mut panel, purpose) = self.dialog.take()? else { return None };
        match (answer, purpose) {
            (Answer::Run(Command::ToggleAttribute(number)), Purpose::Attributes) => {
                self.toggle_attribute(number);
                if self.dialog.is_none() {
                    self.offer_attributes(number);
                }
            }
            (Answer::Run(command), _) => return Some(command),
            (Answer::Yes, Purpose::SaveFirst(next)) => self.save(None, Some(next)),
            (Answer::No, Purpose::SaveFirst(next)) => self.go_on(next),
            (Answer::Yes, Purpose::Confirm(planned, next)) => self.write(planned, next),
            (Answer::No, Purpose::Confirm(..)) => self.ask_where_to_save(None),
            (Answer::Yes, Purpose::Export(path)) => self.export(&path),
            (Answer::Yes, Purpose::OfferTmx) => self.ask_where_to_save(Some("tmx")),
            (answer, Purpose::Recover(file)) => self.recover(file, answer),
            (Answer::Yes, purpose) => {
                let outcome = self.submit(&panel, &purpose);
                if let Err(super::model::Refusal::Because(reason)) = outcome {
                    panel.complain(&reason);
                    self.dialog = Some(Dialog::Panel(panel, purpose));
                } else {
                    self.explain(outcome);
                }
            }
            (Answer::No | Answer::Cancel, _) => {}
        }
        None
    }

    fn show(&mut self, panel: Panel, purpose: Purpose) {
        self.dialog = Some(Dialog::Panel(panel.into(), purpose));
    }

    fn tell(&mut self, title: &str, text: &str) {
        self.show(
            Panel::new(title).saying(text).button(
                "Close",
                modex::input::Key::Escape,
                Answer::Cancel,
            ),
            Purpose::Telling,
        );
    }
}
