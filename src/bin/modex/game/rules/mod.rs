//! The rules of the game: a [`World`] is made from a [`Setup`], and ticks with what each player holds.
//!
//! They use only integers and know nothing of the view, so a replay holds on any machine and in
//! either mode. `ports/dos` builds them for a 386 with no FPU.

mod boss;
mod buttons;
mod enemies;
mod event;
mod footing;
mod geometry;
mod hunters;
mod lift;
mod player;
mod setup;
mod shots;
mod surroundings;
mod team;
mod terrain;
mod thing;
mod touch;
mod traps;
mod tuning;
mod world;

pub use boss::BossMove;
pub use buttons::Buttons;
pub use enemies::SHOOTER_FIRES_AT;
pub use event::{Event, Happening};
pub use lift::LiftRoute;
pub use player::{FULL_ENERGY, Player, Stance};
pub use setup::Setup;
pub use terrain::Tiles;
pub use thing::{Act, KEY_COLORS, Kind, Thing};
pub use tuning::{Movement, Tuning};
pub use world::{MAX_PLAYERS, Outcome, World};
