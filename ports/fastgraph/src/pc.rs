//! All of the machine that the program and the window both need, and how they hand it over.

use crate::card::Card;
use crate::clock::Clock;
use crate::keyboard::Keyboard;
use crate::mouse::Mouse;

#[derive(Clone)]
pub struct Pc {
    pub card: Card,
    pub clock: Clock,
    pub keyboard: Keyboard,
    pub mouse: Mouse,
    /// Whether a window or a script can give it any input.
    pub has_input: bool,
}

/// How the program's turn has ended.
pub enum Turn {
    Waiting(Box<Pc>),
    Exited(i32),
}
