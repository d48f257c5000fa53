//! What is held on one gamepad, whichever system reads it.

/// How far a stick must lean to count as its direction.
pub(crate) const LEAN: f32 = 0.5;

#[derive(Clone, Copy, Default)]
pub(crate) struct PadState {
    /// No other pad has this number, while the program runs.
    pub(crate) id: usize,
    pub(crate) left: bool,
    pub(crate) right: bool,
    pub(crate) up: bool,
    pub(crate) down: bool,
    pub(crate) a: bool,
    pub(crate) b: bool,
    pub(crate) start: bool,
}
