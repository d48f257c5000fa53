//! Why an edit was not made.

use std::fmt::Display;

/// The result of an edit that the document may refuse.
pub type Attempt<T = ()> = Result<T, Refusal>;

#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The edit makes no sense, for this reason.
    Because(String),
    /// The 1994 level format, LEV, cannot hold this feature, though Tiled's format, TMX, can.
    NeedsTmx(&'static str),
}

impl Refusal {
    pub fn reason(self) -> String {
        match self {
            Self::Because(reason) => reason,
            Self::NeedsTmx(feature) => format!("A LEV cannot hold {feature}"),
        }
    }
}

/// Lets `?` turn any message or error into a refusal.
impl<T: Display> From<T> for Refusal {
    fn from(reason: T) -> Self {
        Self::Because(reason.to_string())
    }
}
