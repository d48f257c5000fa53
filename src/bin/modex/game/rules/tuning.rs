//! The numbers that a game gives to its hero and to each of its things.
//!
//! Lengths are in 256ths of a pixel, and speeds are in those a tick.

use modex::geom::{Size, World};
use serde::{Deserialize, Serialize};

/// How players move.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Movement {
    /// The size of a player's box, in pixels.
    pub size: Size<World>,
    pub run_speed: i32,
    /// The most that the speed across changes in a tick, on the ground and in the air.
    pub ground_grip: i32,
    pub air_grip: i32,
    pub jump_speed: i32,
    /// What players and walkers gain in downward speed each tick, and the most that they reach.
    pub gravity: i32,
    pub fall_speed: i32,
    pub climb_speed: i32,
    /// How many more times a player can jump before landing.
    pub air_jumps: u8,
    pub hearts: u32,
    pub can_shoot: bool,
}

impl Movement {
    /// The speed that is `speed` for a hero of the usual jump, for this one.
    pub(super) fn in_proportion(&self, speed: i32) -> i32 {
        const USUAL_JUMP_SPEED: i32 = 1350;
        speed * self.jump_speed / USUAL_JUMP_SPEED
    }
}

/// What sets one thing apart from others of its kind. A shot has that of whoever fired it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Tuning {
    /// Which of the game's looks it has. The rules only carry this.
    pub look: u16,
    /// The speed of an enemy, or of a shooter's shots.
    pub speed: i32,
    /// How far a walker strays, where 0 is any distance, or how far another enemy sees.
    pub range: i32,
    pub points: u32,
    /// The hearts that it takes, or gives.
    pub hearts: u8,
    /// How many stomps or shots it still takes to beat it.
    pub hits: u8,
    /// The ticks for which a trap waits.
    pub delay: u16,
}
