//! [`Score`]: timed writes to the registers of an OPL2.

/// A tune or an effect, as the writes that play it. It is parsed from text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub(super) writes: Vec<RegisterWrite>,
    pub(super) length: u32,
    pub(super) loop_start: Option<u32>,
}

/// One write to the chip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RegisterWrite {
    /// When it is made, in [ticks](Score::TICKS_PER_SECOND) from the start.
    pub tick: u32,
    /// The register's number.
    pub register: u8,
    /// Its new value.
    pub value: u8,
}

impl Score {
    /// The rate of a score's clock. It is five times that of a game.
    pub const TICKS_PER_SECOND: u32 = 300;

    /// The writes, in order. All are before the [end](Self::length), where no note is held.
    pub fn writes(&self) -> &[RegisterWrite] {
        &self.writes
    }

    /// The ticks from the start to the end.
    pub fn length(&self) -> u32 {
        self.length
    }

    /// The tick that follows the end, if it loops.
    pub fn loop_start(&self) -> Option<u32> {
        self.loop_start
    }
}
