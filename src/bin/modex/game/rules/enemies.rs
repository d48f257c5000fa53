//! The things that move by themselves: enemies, shots and lifts.

use super::player::{FALL_SPEED, GRAVITY};
use super::{Event, Fine, Kind, PIXEL, Thing, World, feet, is_within};
use modex::geom::{Point, Rect};
use modex::level::Attributes;

/// Enemies farther than this from every player wait.
const AWAKE: Point<Fine> = Point::new(480 * PIXEL, 320 * PIXEL);
const WALK_SPEED: i32 = PIXEL / 2;
const FLYER_SIGHT: Point<Fine> = Point::new(88 * PIXEL, 80 * PIXEL);
const FLYER_SPEED: i32 = PIXEL;
const FLYER_TURN: i32 = 8;
const SHOOTER_SIGHT: Point<Fine> = Point::new(160 * PIXEL, 40 * PIXEL);
const SHOOTER_MOUTH: i32 = 10 * PIXEL;
const ENEMY_SHOT_SPEED: i32 = 3 * PIXEL / 2;
/// A shooter swells for a while before each shot, and rests after it.
const SHOOTER_CYCLE: u32 = 130;
pub const SHOOTER_FIRES_AT: u32 = 95;

impl World {
    pub(super) fn move_thing(&mut self, index: usize) {
        self.things[index].timer = self.things[index].timer.saturating_sub(1);
        let mut thing = self.things[index];
        match thing.kind {
            _ if thing.is_spent => return,
            Kind::Lift { path, speed } => {
                thing.area = Rect::at(self.lift_place(path, speed), thing.area.size())
            }
            Kind::Shot | Kind::EnemyShot => self.fly_shot(&mut thing),
            kind if !kind.is_enemy() || self.player_near(thing.area.middle(), AWAKE).is_none() => {
                return;
            }
            Kind::Walker => self.walk(&mut thing),
            Kind::Flyer => self.swoop(&mut thing),
            _ => self.take_aim(&mut thing),
        }
        self.things[index] = thing;
    }

    /// The middle of a living player within `reach` of `point`.
    fn player_near(&self, point: Point<Fine>, reach: Point<Fine>) -> Option<Point<Fine>> {
        let living = self.players.iter().filter(|player| !player.is_dead());
        living.map(|player| player.area.middle()).find(|&player| is_within(point, player, reach))
    }

    /// It turns at walls, ledges and hazards.
    fn walk(&mut self, walker: &mut Thing) {
        let speed = if walker.velocity.x > 0 { WALK_SPEED } else { -WALK_SPEED };
        walker.velocity = Point::new(speed, (walker.velocity.y + GRAVITY).min(FALL_SPEED));
        let (hit_wall, is_standing) = self.terrain.slide(&mut walker.area, walker.velocity, false);
        let toe = Point::new(
            if speed > 0 { walker.area.right } else { walker.area.left - 1 },
            walker.area.bottom,
        );
        let at = |point: Point<Fine>| self.terrain.at(point.cell(self.terrain.cell()));
        let is_unsafe = !at(toe).contains(Attributes::SOLID_TOP)
            || at(toe - Point::new(0, 1)).contains(Attributes::HAZARD);
        if hit_wall || (is_standing && is_unsafe) {
            walker.velocity.x = -speed;
        }
        if is_standing {
            walker.velocity.y = 0;
        }
        walker.is_spent = walker.area.top > self.terrain.bounds().bottom;
    }

    /// It chases whoever is near its home. Turning slowly, it overshoots, and so it also hovers.
    fn swoop(&mut self, flyer: &mut Thing) {
        let sway = if (self.ticks / 60).is_multiple_of(2) { 12 * PIXEL } else { -12 * PIXEL };
        let target = self
            .player_near(flyer.home, FLYER_SIGHT)
            .unwrap_or(flyer.home + Point::new(sway, -6 * PIXEL));
        let toward = target - flyer.area.middle();
        let steer = |speed: i32, toward: i32| {
            (speed + toward.signum() * FLYER_TURN).clamp(-FLYER_SPEED, FLYER_SPEED) * 63 / 64
        };
        flyer.velocity =
            Point::new(steer(flyer.velocity.x, toward.x), steer(flyer.velocity.y, toward.y));
        if self.terrain.has_ground {
            self.terrain.slide(&mut flyer.area, flyer.velocity, true);
        }
    }

    /// It stays put; its velocity only says which way it faces.
    fn take_aim(&mut self, shooter: &mut Thing) {
        let mouth = feet(shooter.area) - Point::new(0, SHOOTER_MOUTH);
        if let Some(player) = self.player_near(mouth, SHOOTER_SIGHT).filter(|_| shooter.timer == 0)
        {
            (shooter.timer, shooter.velocity.x) =
                (SHOOTER_CYCLE, if player.x < mouth.x { -1 } else { 1 });
        }
        if shooter.timer == SHOOTER_FIRES_AT {
            self.things.push(Thing::shot(
                Kind::EnemyShot,
                mouth,
                shooter.velocity.x * ENEMY_SHOT_SPEED,
            ));
            self.announce(Event::Shoot, mouth);
        }
    }

    fn fly_shot(&mut self, shot: &mut Thing) {
        let (hit_wall, _) = self.terrain.slide(&mut shot.area, shot.velocity, true);
        shot.is_spent = hit_wall || shot.timer == 0;
        if shot.kind != Kind::Shot {
            return;
        }
        // It breaks all that is in the way of the player who fired it.
        let Rect { left, top, right, bottom, .. } = shot.area;
        let blast = Rect::from_edges(left - 1, top - 7 * PIXEL, right + 1, bottom);
        while let Some(cell) = self.terrain.find(blast, Attributes::BREAKABLE) {
            self.break_block(cell);
            shot.is_spent = true;
        }
        let is_hit = |thing: &&mut Thing| {
            (thing.kind.is_enemy() || thing.kind == Kind::Mine)
                && !thing.is_spent
                && thing.area.overlaps(shot.area)
        };
        if let Some(thing) = self.things.iter_mut().find(is_hit) {
            (thing.is_spent, shot.is_spent) = (true, true);
            let (event, at) = (
                if thing.kind == Kind::Mine { Event::Explode } else { Event::Defeat },
                thing.area.middle(),
            );
            self.announce(event, at);
        }
    }
}
