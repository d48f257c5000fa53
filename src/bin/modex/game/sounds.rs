//! The sound effects, made from square waves and noise as a sound card of the time would.

use std::mem::discriminant;
use std::sync::Arc;

use super::profile::LOUDEST;
use super::rules::Event;
use modex::geom::Cell;
use modex::platform::Speaker;

/// From one pitch to another, in hertz, over so many milliseconds. A negative pitch is noise.
type Note = (f32, f32, u32);

const SCORES: [(Event, &[Note]); 15] = [
    (Event::Jump, &[(260.0, 620.0, 110)]),
    (Event::Land, &[(-900.0, -300.0, 40)]),
    (Event::Shoot, &[(1100.0, 350.0, 80)]),
    (Event::Coin, &[(1047.0, 1047.0, 50), (1568.0, 1568.0, 130)]),
    (Event::Collect, &[(587.0, 587.0, 60), (740.0, 740.0, 60), (1175.0, 1175.0, 160)]),
    (Event::Unlock, &[(196.0, 196.0, 70), (-2500.0, -600.0, 120), (392.0, 392.0, 120)]),
    (Event::Spring, &[(150.0, 950.0, 220)]),
    (Event::Hurt, &[(420.0, 90.0, 240)]),
    (Event::Defeat, &[(500.0, 160.0, 60), (-3000.0, -800.0, 90)]),
    (Event::Break(Cell::ZERO), &[(-3500.0, -700.0, 150)]),
    (Event::Explode, &[(-1800.0, -150.0, 380)]),
    (Event::Checkpoint, &[(440.0, 440.0, 80), (659.0, 659.0, 200)]),
    (
        Event::Rescue,
        &[(659.0, 659.0, 70), (880.0, 880.0, 70), (784.0, 784.0, 70), (1319.0, 1319.0, 220)],
    ),
    (Event::Launch, &[(-400.0, -4000.0, 420)]),
    (
        Event::Complete,
        &[
            (392.0, 392.0, 110),
            (587.0, 587.0, 110),
            (494.0, 494.0, 110),
            (784.0, 784.0, 110),
            (1175.0, 1175.0, 480),
        ],
    ),
];

pub struct Sounds {
    speaker: Speaker,
    samples: [Arc<[f32]>; SCORES.len()],
}

impl Sounds {
    pub fn open() -> Self {
        Self {
            speaker: Speaker::open(),
            samples: SCORES.map(|(_, notes)| notes.iter().copied().flat_map(synthesise).collect()),
        }
    }

    pub(super) fn play(&self, event: Event, volume: u8) {
        if let Some(place) =
            SCORES.iter().position(|(own, _)| discriminant(own) == discriminant(&event))
        {
            self.speaker.play(
                &self.samples[place],
                0.25 * (f32::from(volume.min(LOUDEST)) / f32::from(LOUDEST)).powi(2),
            );
        }
    }
}

fn synthesise((from, to, milliseconds): Note) -> impl Iterator<Item = f32> {
    let (length, mut cycles) = (Speaker::RATE * milliseconds / 1000, 0.0);
    (0..length).map(move |at| {
        let along = at as f32 / length as f32;
        cycles += (from + (to - from) * along).abs() / Speaker::RATE as f32;
        let half = (2.0 * cycles) as u32;
        let is_high = if from < 0.0 {
            half.wrapping_mul(half).wrapping_mul(0x9e37_79b1) >> 31 == 1
        } else {
            half.is_multiple_of(2)
        };
        // Starting and ending at silence keeps it from clicking.
        (1.0 - along) * (at as f32 / 64.0).min(1.0) * if is_high { 1.0 } else { -1.0 }
    })
}
