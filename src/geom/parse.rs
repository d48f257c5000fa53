//! Reading the two numbers of a point or a size from text.

use core::error::Error;
use core::fmt;
use core::str::FromStr;

/// Text that is not a [`Point`](super::Point) or a [`Size`](super::Size).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseGeomError(
    /// The form that the text should have had.
    pub(super) &'static str,
);

impl fmt::Display for ParseGeomError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected {}", self.0)
    }
}

impl Error for ParseGeomError {}

/// Reads two numbers with one of `separators` between them. Spaces around each are allowed.
pub(super) fn parse_pair<T: FromStr>(text: &str, separators: &[char]) -> Option<[T; 2]> {
    let mut parts = text.splitn(2, separators);
    let first = parts.next()?.trim().parse().ok()?;
    let second = parts.next()?.trim().parse().ok()?;
    Some([first, second])
}
