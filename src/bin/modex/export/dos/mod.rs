//! A game as one DOS program: the runtime of `ports/dos`, and after it the game in the form that a 386 needs.

mod chunks;
mod demo;
mod format;
mod ground;
mod memory;
mod picture;
mod program;
mod quadtree;
mod sprites;
mod tunes;

pub use program::{DosError, DosProgram, Source};
