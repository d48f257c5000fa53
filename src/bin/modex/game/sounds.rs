//! The sound effects, made from square waves and noise as a sound card of the time would.

use std::mem::discriminant;
use std::sync::Arc;

use modex::audio::Mixer;
use modex::geom::Cell;

use super::rules::Event;
use super::settings::LOUDEST;

/// The height of the waves at the loudest volume, which leaves room for four sounds at once.
const LOUDEST_GAIN: f32 = 0.25;
/// A note fades in over this many samples, so that it does not click.
const ATTACK_SAMPLES: f32 = 64.0;

/// A tone or a burst of noise that slides from one pitch to another, in hertz, while it fades out.
#[derive(Clone, Copy)]
struct Note {
    is_noise: bool,
    from: f32,
    to: f32,
    milliseconds: u32,
}

const fn tone(pitch: f32, milliseconds: u32) -> Note {
    slide(pitch, pitch, milliseconds)
}

const fn slide(from: f32, to: f32, milliseconds: u32) -> Note {
    Note { is_noise: false, from, to, milliseconds }
}

const fn noise(from: f32, to: f32, milliseconds: u32) -> Note {
    Note { is_noise: true, from, to, milliseconds }
}

/// The notes of each event. The cell of a broken block makes no difference.
const TUNES: &[(Event, &[Note])] = &[
    (Event::Jump, &[slide(260.0, 620.0, 110)]),
    (Event::Land, &[noise(900.0, 300.0, 40)]),
    (Event::Shoot, &[slide(1100.0, 350.0, 80)]),
    (Event::Coin, &[tone(1047.0, 50), tone(1568.0, 130)]),
    (Event::Collect, &[tone(587.0, 60), tone(740.0, 60), tone(1175.0, 160)]),
    (Event::Unlock, &[tone(196.0, 70), noise(2500.0, 600.0, 120), tone(392.0, 120)]),
    (Event::Spring, &[slide(150.0, 950.0, 220)]),
    (Event::Hurt, &[slide(420.0, 90.0, 240)]),
    (Event::Defeat, &[slide(500.0, 160.0, 60), noise(3000.0, 800.0, 90)]),
    (Event::Hit, &[slide(500.0, 300.0, 60)]),
    (Event::Break(Cell::ZERO), &[noise(3500.0, 700.0, 150)]),
    (Event::Explode, &[noise(1800.0, 150.0, 380)]),
    (Event::Checkpoint, &[tone(440.0, 80), tone(659.0, 200)]),
    (Event::Rescue, &[tone(659.0, 70), tone(880.0, 70), tone(784.0, 70), tone(1319.0, 220)]),
    (Event::Launch, &[noise(400.0, 4000.0, 420)]),
    (
        Event::Complete,
        &[
            tone(392.0, 110),
            tone(587.0, 110),
            tone(494.0, 110),
            tone(784.0, 110),
            tone(1175.0, 480),
        ],
    ),
];

impl Note {
    fn add_samples(self, samples: &mut Vec<f32>) {
        let length = Mixer::RATE * self.milliseconds / 1000;
        let mut cycles = 0.0;
        for sample in 0..length {
            let along = sample as f32 / length as f32;
            let pitch = self.from + (self.to - self.from) * along;
            cycles += pitch / Mixer::RATE as f32;
            let loudness = (1.0 - along) * (sample as f32 / ATTACK_SAMPLES).min(1.0);
            let half_cycle = (2.0 * cycles) as u32;
            samples.push(if self.is_high(half_cycle) { loudness } else { -loudness });
        }
    }

    /// A tone is high in every other half of a cycle. Noise takes the top bit of a hash instead.
    fn is_high(self, half_cycle: u32) -> bool {
        if self.is_noise {
            half_cycle.wrapping_mul(half_cycle).wrapping_mul(0x9e37_79b1) >> 31 == 1
        } else {
            half_cycle.is_multiple_of(2)
        }
    }
}

struct Sound {
    event: Event,
    samples: Arc<[f32]>,
}

/// The sound of each event, and the mixer that plays them.
pub(super) struct SoundEffects {
    sounds: Vec<Sound>,
    pub(super) mixer: Mixer,
}

impl SoundEffects {
    pub(super) fn new() -> Self {
        let mut sounds = Vec::new();
        for &(event, notes) in TUNES {
            let mut samples = Vec::new();
            for note in notes {
                note.add_samples(&mut samples);
            }
            sounds.push(Sound { event, samples: samples.into() });
        }
        Self { sounds, mixer: Mixer::new() }
    }

    /// `volume` is from 0 to [`LOUDEST`].
    pub(super) fn play(&mut self, event: Event, volume: u8) {
        let is_for_event = |sound: &&Sound| discriminant(&sound.event) == discriminant(&event);
        if let Some(sound) = self.sounds.iter().find(is_for_event) {
            // With the square, each step of the volume sounds about as large as the last.
            let share = f32::from(volume.min(LOUDEST)) / f32::from(LOUDEST);
            self.mixer.play(&sound.samples, LOUDEST_GAIN * share.powi(2));
        }
    }
}
