//! Which gamepad is whose. A pad keeps its player for as long as it is plugged in.

use super::pad_state::PadState;
use crate::input::Key;
use crate::platform::controls::Controls;

/// The keys of each player's pad: left, right, up, down, A, B and start.
const KEYS: [[Key; 7]; 2] = {
    use Key::*;
    [
        [PadLeft, PadRight, PadUp, PadDown, PadA, PadB, PadStart],
        [Pad2Left, Pad2Right, Pad2Up, Pad2Down, Pad2A, Pad2B, Pad2Start],
    ]
};

#[derive(Default)]
pub struct Seats([Option<PadState>; 2]);

impl Seats {
    /// Reports the buttons of those of the `connected` pads that have a player.
    pub fn report(&mut self, connected: &[PadState], controls: &mut Controls) {
        seat(&mut self.0, connected);
        for (seat, keys) in self.0.into_iter().zip(KEYS) {
            // An empty seat has all of its buttons up.
            let PadState { left, right, up, down, a, b, start, .. } = seat.unwrap_or_default();
            for (key, is_down) in keys.into_iter().zip([left, right, up, down, a, b, start]) {
                controls.button(key, is_down);
            }
        }
    }
}

/// Empties the seat of a pad that has gone, and gives each pad that has none the first free one.
fn seat(seats: &mut [Option<PadState>; 2], connected: &[PadState]) {
    for seat in seats.iter_mut() {
        *seat = seat.and_then(|old| connected.iter().copied().find(|pad| pad.id == old.id));
    }
    for pad in connected {
        let is_seated = seats.iter().flatten().any(|own| own.id == pad.id);
        if !is_seated && let Some(free) = seats.iter_mut().find(|seat| seat.is_none()) {
            *free = Some(*pad);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_second_pad_stays_the_second_when_the_first_is_unplugged() {
        let mut seats = [None; 2];
        let mut seated = |ids: &[usize]| {
            seat(
                &mut seats,
                &Vec::from_iter(ids.iter().map(|&id| PadState { id, ..PadState::default() })),
            );
            seats.map(|seat| seat.map(|pad| pad.id))
        };
        assert_eq!(seated(&[1, 2]), [Some(1), Some(2)]);
        assert_eq!(seated(&[2]), [None, Some(2)]);
        assert_eq!(seated(&[2, 3, 4]), [Some(3), Some(2)]);
    }
}
