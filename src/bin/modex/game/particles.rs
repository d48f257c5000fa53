//! Puffs, sparkles and flying chips. They are only for show, and the rules know nothing of them.

use modex::geom::Point;
use modex::level::collision::{Fine, PIXEL};

use super::rules::{Event, Happening};

const LIFETIME_TICKS: u32 = 24;
/// What a chip gains in downward speed each tick, in 256ths of a pixel a tick.
const DEBRIS_GRAVITY: i32 = 56;
/// Room for the particles of a busy moment, so that a tick does not allocate.
const USUAL_MOST_PARTICLES: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ParticleKind {
    Puff,
    Sparkle,
    Blast,
    Debris,
}

pub(super) struct Particle {
    pub(super) kind: ParticleKind,
    pub(super) at: Point<Fine>,
    pub(super) velocity: Point<Fine>,
    /// The particle's age, in ticks.
    pub(super) age: u32,
}

pub(super) struct Particles {
    particles: Vec<Particle>,
}

impl Particles {
    pub(super) fn new() -> Self {
        Self { particles: Vec::with_capacity(USUAL_MOST_PARTICLES) }
    }

    pub(super) fn all(&self) -> &[Particle] {
        &self.particles
    }

    pub(super) fn tick(&mut self) {
        for particle in &mut self.particles {
            if particle.kind == ParticleKind::Debris {
                particle.velocity.y += DEBRIS_GRAVITY;
            }
            particle.at += particle.velocity;
            particle.age += 1;
        }
        self.particles.retain(|particle| particle.age < LIFETIME_TICKS);
    }

    /// Adds the particles that show `happening`, if it has any.
    pub(super) fn show(&mut self, happening: Happening) {
        use ParticleKind::{Blast, Debris, Puff, Sparkle};
        let at = happening.at;
        match happening.event {
            Event::Land | Event::Hit => self.burst(Puff, at, &[(-1, 0), (1, 0)]),
            Event::Coin => self.burst(Sparkle, at, &[(0, -1)]),
            Event::Collect | Event::Checkpoint | Event::Rescue | Event::Complete => {
                self.burst(Sparkle, at, &[(-2, -2), (2, -2), (0, -3)]);
            }
            Event::Defeat | Event::Unlock => {
                self.burst(Puff, at, &[(-2, -1), (2, -1), (0, -2), (0, 1)]);
            }
            Event::Explode => self.burst(Blast, at, &[(0, 0), (-1, -1), (1, -2)]),
            Event::Break(_) => self.burst(Debris, at, &[(-3, -8), (3, -9), (-2, -4), (2, -5)]),
            Event::Glance => self.burst(Sparkle, at, &[(0, -2)]),
            Event::Shatter => self.burst(Puff, at, &[(-2, 1), (2, 1), (0, -1)]),
            Event::Slam => {
                self.burst(Puff, at, &[(-8, -1), (8, -1), (-5, -4), (5, -4), (-2, -6), (2, -6)])
            }
            Event::Jump
            | Event::Shoot
            | Event::Spring
            | Event::Hurt
            | Event::Launch
            | Event::Warn
            | Event::Crack => {}
        }
    }

    /// Adds a particle for each velocity, which is across and down in quarters of a pixel a tick.
    fn burst(&mut self, kind: ParticleKind, at: Point<Fine>, velocities: &[(i32, i32)]) {
        for &(x, y) in velocities {
            let velocity = Point::new(x, y) * (PIXEL / 4);
            self.particles.push(Particle { kind, at, velocity, age: 0 });
        }
    }
}
