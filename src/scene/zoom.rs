//! The zoom factor.

use std::fmt;
use std::str::FromStr;

/// Window pixels to a level pixel, from 0.2 to 40.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Zoom(pub(super) f64);

/// A zoom that is out of range, or no number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the zoom must be a number from {} to {}", Zoom::MIN, Zoom::MAX)]
#[non_exhaustive]
pub struct ZoomError;

impl Zoom {
    /// The farthest out.
    pub const MIN: Self = Self(0.2);
    /// One window pixel to each level pixel.
    pub const ONE: Self = Self(1.0);
    /// The farthest in.
    pub const MAX: Self = Self(40.0);

    /// The zoom that has this factor.
    ///
    /// # Errors
    ///
    /// If `factor` is out of range, or no number.
    pub fn new(factor: f64) -> Result<Self, ZoomError> {
        if (Self::MIN.0..=Self::MAX.0).contains(&factor) {
            Ok(Self(factor))
        } else {
            Err(ZoomError)
        }
    }

    /// The zoom in range that is nearest to `factor`.
    pub fn saturating(factor: f64) -> Self {
        Self::new(factor).unwrap_or(if factor > 1.0 { Self::MAX } else { Self::MIN })
    }

    /// How many window pixels make a side of one level pixel.
    pub const fn factor(self) -> f64 {
        self.0
    }
}

impl Default for Zoom {
    fn default() -> Self {
        Self::ONE
    }
}

impl fmt::Display for Zoom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Zoom {
    type Err = ZoomError;
    fn from_str(text: &str) -> Result<Self, ZoomError> {
        Self::new(text.trim().parse().map_err(|_| ZoomError)?)
    }
}
