//! The first two gamepads as keys, whichever system reads them.

mod pad_state;
mod seats;

pub(super) use pad_state::{LEAN, PadState};
pub(super) use seats::Seats;
