//! How the game writes a length of time.

use std::fmt;

use modex::platform::TICKS_PER_SECOND;

/// So many ticks as minutes, seconds and tenths, such as `1:05.3`.
pub(super) fn time_text(ticks: u32) -> impl fmt::Display {
    let seconds = ticks / TICKS_PER_SECOND;
    let tenths = ticks % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND;
    fmt::from_fn(move |f| write!(f, "{}:{:02}.{tenths}", seconds / 60, seconds % 60))
}
