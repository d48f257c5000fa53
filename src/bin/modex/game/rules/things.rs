//! The things in a level, and what they do when a player touches them.

use super::player::{FULL_HEALTH, Stance};
use super::{Event, Fine, PIXEL, Player, World, feet, standing};
use modex::geom::{Point, Rect};

/// The colours of keys and doors, as levels name them.
pub const KEY_COLORS: [&str; 4] = ["red", "green", "blue", "yellow"];

const STOMP_BOUNCE: i32 = 1200;
const ROCKET_RETURN_TICKS: u32 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Exit,
    Checkpoint,
    Coin,
    Health,
    /// With its place in [`KEY_COLORS`].
    Key(usize),
    Door(usize),
    Spring {
        speed: i32,
    },
    Mine,
    Rocket {
        fuel: u32,
    },
    /// With the number of its path.
    Lift {
        path: usize,
        speed: i32,
    },
    Walker,
    Flyer,
    Shooter,
    Crew,
    /// With the number of its text.
    Sign(usize),
    Gate(usize),
    Hider,
    Shot,
    EnemyShot,
}

impl Kind {
    pub fn is_enemy(self) -> bool {
        matches!(self, Self::Walker | Self::Flyer | Self::Shooter)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Thing {
    pub kind: Kind,
    pub area: Rect<Fine>,
    /// Where its feet were a tick ago, and at the start.
    pub previous: Point<Fine>,
    pub(super) home: Point<Fine>,
    pub velocity: Point<Fine>,
    /// Counts down; what to, depends on its kind.
    pub timer: u32,
    /// Whether it has been taken, opened, lit or beaten.
    pub is_spent: bool,
}

impl Thing {
    pub(super) fn new(kind: Kind, area: Rect<Fine>) -> Self {
        Self {
            kind,
            area,
            previous: feet(area),
            home: feet(area),
            velocity: Point::ZERO,
            timer: 0,
            is_spent: false,
        }
    }

    /// A shot whose middle is at `from`.
    pub(super) fn shot(kind: Kind, from: Point<Fine>, speed: i32) -> Self {
        const RANGE: i32 = 160 * PIXEL;
        let area = standing(from + Point::new(0, 3 * PIXEL), 6, 6);
        Self {
            velocity: Point::new(speed, 0),
            timer: (RANGE / speed.abs()) as u32,
            ..Self::new(kind, area)
        }
    }

    /// A rocket is back on its pad a little after its ride.
    pub(super) fn send_home(&mut self) {
        (self.is_spent, self.timer) = (false, ROCKET_RETURN_TICKS);
    }

    pub fn touches(&self, player: &Player) -> bool {
        self.area.overlaps(player.area)
    }
}

impl World {
    pub(super) fn touch(&mut self, player: &mut Player, index: usize) {
        // A door is solid, so the player can only be beside it.
        if self.things[index].is_spent || !self.things[index].area.overlaps(player.area.inset(-1)) {
            return;
        }
        let Thing { kind, area, timer, .. } = self.things[index];
        let is_landing = player.velocity.y > 0 && player.previous.y <= area.middle().y;
        let event = match kind {
            Kind::Exit => {
                self.is_complete = true;
                Event::Complete
            }
            Kind::Checkpoint => {
                let lit = self.things.iter_mut().filter(|thing| thing.kind == Kind::Checkpoint);
                lit.for_each(|checkpoint| checkpoint.is_spent = false);
                self.respawn = feet(area);
                Event::Checkpoint
            }
            Kind::Coin => {
                self.coins.found += 1;
                Event::Coin
            }
            Kind::Crew => {
                self.crew.found += 1;
                Event::Rescue
            }
            Kind::Health if player.health < FULL_HEALTH => {
                player.health = (player.health + 2).min(FULL_HEALTH);
                Event::Collect
            }
            Kind::Key(color) => {
                self.keys[color] += 1;
                Event::Collect
            }
            Kind::Door(color) if self.keys[color] > 0 => {
                self.keys[color] -= 1;
                self.terrain.doors.retain(|&door| door != area);
                Event::Unlock
            }
            Kind::Spring { speed }
                if player.velocity.y >= 0
                    && matches!(player.stance, Stance::Standing | Stance::Falling) =>
            {
                player.launch(speed, false);
                self.things[index].timer = 16;
                return self.announce(Event::Spring, area.middle());
            }
            Kind::Rocket { fuel }
                if timer == 0 && matches!(player.stance, Stance::Standing | Stance::Falling) =>
            {
                (player.stance, player.velocity.y, player.lift) =
                    (Stance::Riding { rocket: index, fuel, full: fuel }, -PIXEL, None);
                player.jump_wish = 0;
                Event::Launch
            }
            Kind::Mine => {
                self.hurt(player, area.middle());
                Event::Explode
            }
            Kind::EnemyShot => {
                self.things[index].is_spent = true;
                return self.hurt(player, area.middle());
            }
            _ if kind.is_enemy() && matches!(player.stance, Stance::Riding { .. }) => Event::Defeat,
            _ if kind.is_enemy() && is_landing && player.stance == Stance::Falling => {
                player.launch(STOMP_BOUNCE, true);
                Event::Defeat
            }
            _ if kind.is_enemy() => return self.hurt(player, area.middle()),
            Kind::Hider => return self.things[index].is_spent = true,
            _ => return,
        };
        self.things[index].is_spent = true;
        self.announce(event, area.middle());
    }

    /// Where a lift's top left is in this tick: it goes along its path and back.
    pub(super) fn lift_place(&self, path: usize, speed: i32) -> Point<Fine> {
        let path = &self.plan.paths[path];
        let length = |leg: &[Point<Fine>]| {
            let Point { x, y, .. } = leg[1] - leg[0];
            (i64::from(x).pow(2) + i64::from(y).pow(2)).isqrt()
        };
        let whole: i64 = path.windows(2).map(length).sum();
        let gone = (i64::from(self.ticks) * i64::from(speed)).checked_rem(2 * whole).unwrap_or(0);
        let is_loop = path.first() == path.last();
        let mut left = if is_loop {
            gone.checked_rem(whole).unwrap_or(0)
        } else {
            whole - (gone - whole).abs()
        };
        for leg in path.windows(2).filter(|leg| leg[0] != leg[1]) {
            if left <= length(leg) {
                let along = |distance: i32| (i64::from(distance) * left / length(leg)) as i32;
                return leg[0] + Point::new(along(leg[1].x - leg[0].x), along(leg[1].y - leg[0].y));
            }
            left -= length(leg);
        }
        path[0]
    }
}
