//! What is held on one gamepad, whichever system reads it.

/// How far a stick must lean to count as its direction.
pub(super) const LEAN: f32 = 0.5;

#[derive(Clone, Copy, Default)]
pub(super) struct PadState {
    /// No other pad has this number, while the program runs.
    pub(super) id: usize,
    pub(super) left: bool,
    pub(super) right: bool,
    pub(super) up: bool,
    pub(super) down: bool,
    pub(super) a: bool,
    pub(super) b: bool,
    pub(super) start: bool,
}
