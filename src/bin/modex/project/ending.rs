//! The screens that follow a level.

use modex::raster::Art;
use serde::{Deserialize, Serialize};

#[derive(Clone)]
pub struct Ending {
    pub heading: String,
    /// `{rescued}` in it stands for how many have been.
    pub text: String,
    pub picture: Option<Art>,
}

/// A screen like the ending, which comes earlier or is earned.
#[derive(Clone)]
pub struct Interlude {
    pub occasion: Occasion,
    pub screen: Ending,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Occasion {
    /// The level with this index is finished.
    After(usize),
    /// A level is finished that brings the count of the rescued up to this.
    Rescued(u32),
}
