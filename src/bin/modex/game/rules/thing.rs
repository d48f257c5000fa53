//! The things in a level, other than the players: their kinds, their sizes and their state.
//!
//! Positions are in [`Fine`] steps, which are 256ths of a pixel, and speeds are in those a tick. A
//! thing's feet are the middle of its bottom edge.

use modex::geom::{Point, Rect, Size, World};
use modex::level::collision::{Fine, PIXEL};
use serde::{Deserialize, Serialize};

use super::geometry::standing;
use super::tuning::Tuning;

/// The number of colours that keys and doors come in.
pub const KEY_COLORS: usize = 4;

/// A spring's height is given in tiles of this many pixels.
const SPRING_TILE: i32 = 16;
/// A spring throws this many pixels higher than its height, to clear a ledge that is just so high.
const SPRING_SPARE: i32 = 8;
const SHOT_SIZE: Size<World> = Size::new(6, 6);
const ROCKET_RETURN_TICKS: u32 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Exit,
    Checkpoint,
    Coin,
    Health,
    /// A key of this colour, which is less than [`KEY_COLORS`].
    Key(usize),
    /// A door that a key of this colour opens.
    Door(usize),
    /// A spring that throws a player upward at this speed.
    Spring {
        speed: i32,
    },
    Mine,
    /// A rocket that flies for this many ticks.
    Rocket {
        fuel: u32,
    },
    /// The lift with this number.
    Lift(usize),
    Walker,
    Flyer,
    Shooter,
    Hopper,
    Charger,
    /// A boss that takes this many hits in all.
    Boss {
        full_hits: u8,
    },
    Roller,
    Dropper,
    /// The crumbling platform with this number.
    Crumbler(usize),
    Updraft,
    /// A wall that is gone once the level whose name is the text with this number is finished.
    Seal(usize),
    /// Someone who waits to be rescued.
    Rescue,
    /// A sign that shows the text with this number.
    Sign(usize),
    /// A gate to the level whose name is the text with this number.
    Gate(usize),
    /// An area that is blacked out until a player comes in.
    Hider,
    Shot,
    EnemyShot,
}

impl Kind {
    /// A spring that throws a player this many tiles high.
    pub fn spring(tiles: i32, gravity: i32) -> Self {
        let height = (tiles * SPRING_TILE + SPRING_SPARE) * PIXEL;
        Self::Spring { speed: (2 * gravity * height).isqrt() }
    }

    pub fn is_enemy(self) -> bool {
        matches!(
            self,
            Self::Walker
                | Self::Flyer
                | Self::Shooter
                | Self::Hopper
                | Self::Charger
                | Self::Boss { .. }
        )
    }

    /// Whether it does nothing until it is touched. Most of a level's things are so.
    pub(super) fn only_waits(self) -> bool {
        let moves = matches!(
            self,
            Self::Lift(_) | Self::Crumbler(_) | Self::Updraft | Self::Dropper | Self::Roller
        );
        !(moves || self.is_enemy() || self.is_shot())
    }

    pub fn is_shot(self) -> bool {
        matches!(self, Self::Shot | Self::EnemyShot)
    }
}

/// What a thing that gives warnings is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Act {
    Idle,
    Warning,
    Attacking,
    /// It is harmless, and its armour is no use.
    Dazed,
    /// A boss that has just been woken or hit neither hurts nor can be hurt.
    Reeling,
    /// It is not there, until it grows again.
    Gone,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Thing {
    pub kind: Kind,
    pub tuning: Tuning,
    pub area: Rect<Fine>,
    /// Where its feet were a tick ago.
    pub previous_feet: Point<Fine>,
    /// Where its feet were at the start.
    pub(super) home: Point<Fine>,
    pub velocity: Point<Fine>,
    /// The ticks until a shot or an act ends, a shooter or a spring is at rest, or a rocket is back.
    pub timer: u32,
    pub act: Act,
    /// Which move of its round a boss is at.
    pub step: u8,
    /// Whether it has been taken, opened, lit or beaten.
    pub is_spent: bool,
}

impl Thing {
    /// A thing that the level places in `place`. A wall, a lift or an area fills that rectangle, and any
    /// other thing has a box of this `size` that stands on the middle of its bottom edge.
    pub fn new(kind: Kind, place: Rect<Fine>, size: Size<World>, tuning: Tuning) -> Self {
        let area = match kind {
            Kind::Door(_) | Kind::Seal(_) | Kind::Lift(_) | Kind::Hider | Kind::Updraft => place,
            // An exit also covers all of the rectangle that the level gives it.
            Kind::Exit => standing(place.bottom_middle(), size).union(place),
            _ => standing(place.bottom_middle(), size),
        };
        Self {
            kind,
            tuning,
            area,
            previous_feet: area.bottom_middle(),
            home: area.bottom_middle(),
            velocity: Point::ZERO,
            timer: 0,
            act: Act::Idle,
            step: 0,
            is_spent: false,
        }
    }

    /// A shot whose middle is at `from`. It flies left if `facing` is -1, and right if it is 1.
    pub(super) fn shot(kind: Kind, from: Point<Fine>, facing: i32, tuning: Tuning) -> Self {
        let mut shot = Self::new(kind, Rect::default(), SHOT_SIZE, tuning);
        shot.area = shot.area + (from - shot.area.middle());
        shot.previous_feet = shot.area.bottom_middle();
        shot.velocity = Point::new(facing * tuning.speed, 0);
        shot.timer = (tuning.range / tuning.speed.max(1)) as u32;
        shot
    }

    /// -1 for left, or 1 for right.
    pub(super) fn facing(&self) -> i32 {
        if self.velocity.x > 0 { 1 } else { -1 }
    }

    /// Turns a thing that stands still toward `point`.
    pub(super) fn face(&mut self, point: Point<Fine>) {
        self.velocity.x = if point.x < self.area.middle().x { -1 } else { 1 };
    }

    pub(super) fn begin(&mut self, act: Act, ticks: u32) {
        self.act = act;
        self.timer = ticks;
    }

    /// Puts it where it started at once, so that no motion is drawn on the way.
    pub(super) fn go_home(&mut self) {
        self.area = self.area + (self.home - self.area.bottom_middle());
        self.previous_feet = self.home;
        self.velocity.y = 0;
    }

    /// Whether a shot glances off it.
    pub(super) fn is_armoured(&self) -> bool {
        match self.kind {
            Kind::Charger | Kind::Boss { .. } => self.act != Act::Dazed,
            Kind::Roller => self.act == Act::Attacking,
            _ => false,
        }
    }

    /// Puts a rocket back on its pad, a little after its ride.
    pub(super) fn send_home(&mut self) {
        self.is_spent = false;
        self.timer = ROCKET_RETURN_TICKS;
    }
}
