//! The level being edited, every way to change it, and its history. Nothing here draws.

mod art;
mod block;
mod cells;
mod change;
mod document;
mod history;
mod layers;
mod lines;
mod objects;
mod recovery;
mod saving;

pub(super) use art::Ink;
pub use block::Block;
pub use document::Document;
pub(super) use lines::{Side, Splice};
pub(super) use objects::ObjectPlace;
pub use recovery::Recovery;
pub(super) use saving::PlannedSave;

/// Why an edit was not made.
#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    Because(String),
    /// A LEV cannot hold this, though a TMX can.
    NeedsTmx(&'static str),
}

impl Refusal {
    pub fn reason(self) -> String {
        match self {
            Self::Because(reason) => reason,
            Self::NeedsTmx(what) => format!("A LEV cannot hold {what}"),
        }
    }
}

impl<T: std::fmt::Display> From<T> for Refusal {
    fn from(reason: T) -> Self {
        Self::Because(reason.to_string())
    }
}

pub type Attempt<T = ()> = Result<T, Refusal>;
