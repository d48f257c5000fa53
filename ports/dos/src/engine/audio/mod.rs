//! The stand-in for the mixer. It plays scores on the nine channels of an AdLib.

mod channel;
mod mixer;
mod voice;

pub use mixer::{Mixer, Sound};
