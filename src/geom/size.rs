//! A width and a height. The rectangle of a size, `Size::bounds`, is in `rect.rs`.

use core::fmt;
use core::marker::PhantomData;
use core::str::FromStr;

use serde::{Deserialize, Serialize};

use super::parse::{ParseGeomError, parse_pair};
use super::point::Point;
use super::space::{Local, Space};

/// A width and a height in space `S`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Size<S = Local> {
    /// The extent across.
    pub width: u32,
    /// The extent down.
    pub height: u32,
    #[serde(skip)]
    space: PhantomData<S>,
}

impl<S: Space> Size<S> {
    /// `width` by `height`.
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height, space: PhantomData }
    }

    /// The same numbers, read in another space.
    pub const fn cast<T: Space>(self) -> Size<T> {
        Size::new(self.width, self.height)
    }

    /// How many pixels or cells it holds.
    pub const fn area(self) -> usize {
        (self.width as usize).saturating_mul(self.height as usize)
    }

    /// The distance from the top left to the bottom right.
    pub const fn corner(self) -> Point<S> {
        Point::new(
            0i32.saturating_add_unsigned(self.width),
            0i32.saturating_add_unsigned(self.height),
        )
    }

    /// Whether neither side is longer than that of `limit`.
    pub const fn fits_in(self, limit: Self) -> bool {
        self.width <= limit.width && self.height <= limit.height
    }
}

/// Writes `WxH`.
impl<S> fmt::Display for Size<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl<S: Space> fmt::Debug for Size<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}({self})", S::default())
    }
}

/// Reads `WxH`.
impl<S: Space> FromStr for Size<S> {
    type Err = ParseGeomError;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [width, height] =
            parse_pair(text, &['x', 'X']).ok_or(ParseGeomError("WxH, such as 1280x720"))?;
        Ok(Self::new(width, height))
    }
}
