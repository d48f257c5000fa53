//! How a player moves.

use super::{Event, Fine, Kind, PIXEL, Terrain, Thing, World, feet, standing};
use modex::geom::{Point, Rect};
use modex::level::Attributes;

const WIDTH: i32 = 10;
const HEIGHT: i32 = 18;
const RUN_SPEED: i32 = 2 * PIXEL;
const GROUND_GRIP: i32 = 48;
const AIR_GRIP: i32 = 32;
pub(super) const GRAVITY: i32 = 64;
pub(super) const FALL_SPEED: i32 = 5 * PIXEL;
/// It rises 3.3 tiles.
const JUMP_SPEED: i32 = 1350;
/// Letting go of the key cuts a jump to this.
const CUT_JUMP_SPEED: i32 = 2 * PIXEL;
const CLIMB_SPEED: i32 = 5 * PIXEL / 4;
const FLY_SPEED: i32 = 7 * PIXEL / 2;
/// A jump still works this long after a ledge, and this long before landing.
const GRACE_TICKS: u8 = 6;
const SAFE_TICKS: u8 = 90;
const KNOCK_BACK: Point<Fine> = Point::new(2 * PIXEL, -4 * PIXEL);
const SHOT_SPEED: i32 = 5 * PIXEL;
const SHOT_HEIGHT: i32 = 8 * PIXEL;
const SHOT_ENERGY: u32 = 25;
const TICKS_PER_SHOT: u8 = 12;
/// So that a jump meant for the last moment does not also start again.
const TICKS_DOWN: u8 = 30;

pub const FULL_HEALTH: u32 = 5;
pub const FULL_ENERGY: u32 = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons {
    pub left: bool,
    pub right: bool,
    pub up: bool,
    pub down: bool,
    pub jump: bool,
    pub fire: bool,
}

impl Buttons {
    /// -1, 0 or 1 each way.
    pub fn direction(self) -> Point<Fine> {
        Point::new(
            i32::from(self.right) - i32::from(self.left),
            i32::from(self.down) - i32::from(self.up),
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stance {
    Standing,
    /// In the air, whichever way.
    Falling,
    Climbing,
    /// On the rocket that is this thing, with fuel for so many ticks of so many.
    Riding {
        rocket: usize,
        fuel: u32,
        full: u32,
    },
    /// In a level with nothing to stand on.
    Flying,
}

#[derive(Clone, Copy, Debug)]
pub struct Player {
    pub area: Rect<Fine>,
    /// Where its feet were a tick ago.
    pub previous: Point<Fine>,
    pub velocity: Point<Fine>,
    /// -1 or 1.
    pub facing: i32,
    pub stance: Stance,
    pub health: u32,
    /// Shots use it, and it comes back by itself.
    pub energy: u32,
    /// The buttons of the last tick.
    pub held: Buttons,
    /// Counts down after being hurt.
    pub safe_ticks: u8,
    /// Counts down after a shot.
    pub reload_ticks: u8,
    pub(super) ledge_grace: u8,
    pub(super) jump_wish: u8,
    /// Whether letting go of the key would cut the rise short. A spring's is never cut.
    pub(super) is_jumping: bool,
    /// The thing that carries it.
    pub(super) lift: Option<usize>,
}

impl Player {
    pub(super) fn new(at: Point<Fine>, terrain: &Terrain) -> Self {
        Self {
            area: standing(at, WIDTH, HEIGHT),
            previous: at,
            velocity: Point::ZERO,
            facing: 1,
            stance: if terrain.has_ground { Stance::Falling } else { Stance::Flying },
            health: FULL_HEALTH,
            energy: FULL_ENERGY,
            held: Buttons::default(),
            safe_ticks: 0,
            reload_ticks: 0,
            ledge_grace: 0,
            jump_wish: 0,
            is_jumping: false,
            lift: None,
        }
    }

    pub fn is_dead(&self) -> bool {
        self.health == 0
    }

    /// Sends it upward.
    pub(super) fn launch(&mut self, speed: i32, is_jump: bool) {
        (self.velocity.y, self.stance, self.is_jumping) = (-speed, Stance::Falling, is_jump);
        (self.ledge_grace, self.jump_wish, self.lift) = (0, 0, None);
    }
}

fn approach(speed: i32, wanted: i32, step: i32) -> i32 {
    wanted.clamp(speed - step, speed + step)
}

impl World {
    pub(super) fn move_player(&mut self, player: &mut Player, buttons: Buttons) {
        for timer in [
            &mut player.safe_ticks,
            &mut player.reload_ticks,
            &mut player.ledge_grace,
            &mut player.jump_wish,
        ] {
            *timer = timer.saturating_sub(1);
        }
        if buttons.jump && !player.held.jump {
            player.jump_wish = GRACE_TICKS;
        }
        if player.is_dead() {
            if player.jump_wish > 0 && player.safe_ticks <= SAFE_TICKS - TICKS_DOWN {
                *player =
                    Player { safe_ticks: SAFE_TICKS, ..Player::new(self.respawn, &self.terrain) };
            }
            return;
        }
        if buttons.direction().x != 0 {
            player.facing = buttons.direction().x;
        }
        match player.stance {
            Stance::Standing | Stance::Falling if self.takes_ladder(player, buttons) => {
                self.climb(player, buttons)
            }
            Stance::Standing | Stance::Falling => self.run(player, buttons),
            Stance::Climbing => self.climb(player, buttons),
            Stance::Riding { .. } | Stance::Flying => self.fly(player, buttons),
        }
        self.shoot(player, buttons);

        // Spikes are lower than their cell, and a near miss should be a miss.
        if self.terrain.find(player.area.inset(3 * PIXEL), Attributes::HAZARD).is_some()
            || self.stands_on_hazard(player)
        {
            self.hurt(player, player.area.middle());
        }
        if player.area.top > self.terrain.bounds().bottom {
            (player.health, player.safe_ticks) = (1, 0);
            self.hurt(player, player.area.middle());
        }
    }

    fn stands_on_hazard(&self, player: &Player) -> bool {
        player.stance == Stance::Standing
            && self
                .terrain
                .at(feet(player.area).cell(self.terrain.cell()))
                .contains(Attributes::HAZARD)
    }

    fn run(&mut self, player: &mut Player, buttons: Buttons) {
        let was_standing = player.stance == Stance::Standing;
        let grip = if was_standing { GROUND_GRIP } else { AIR_GRIP };
        player.velocity.x = approach(player.velocity.x, buttons.direction().x * RUN_SPEED, grip);
        if let Some(lift) = player.lift.map(|lift| &self.things[lift]) {
            self.terrain.slide(&mut player.area, feet(lift.area) - lift.previous, false);
        }

        let wants_to_jump = player.jump_wish > 0 && player.ledge_grace > 0;
        let drops = wants_to_jump
            && buttons.down
            && !self.terrain.slide(&mut { player.area }, Point::new(0, 1), true).1;
        if drops {
            player.launch(-PIXEL, false);
        } else if wants_to_jump {
            player.launch(JUMP_SPEED, true);
            self.announce(Event::Jump, feet(player.area));
        }
        if player.is_jumping && !buttons.jump {
            player.velocity.y = player.velocity.y.max(-CUT_JUMP_SPEED);
        }
        player.velocity.y = (player.velocity.y + GRAVITY).min(FALL_SPEED);

        let (bottom, speed) = (player.area.bottom, player.velocity.y);
        let (hit_wall, hit_level) =
            self.terrain.slide(&mut player.area, self.terrain.paced(player.velocity), drops);
        player.lift = self.things.iter().position(|lift| {
            // Where the lift was counts too, so that a rising one is not missed.
            let is_under = player.area.left < lift.area.right && lift.area.left < player.area.right;
            let lowest = lift.area.top + (lift.previous.y - lift.area.bottom).max(0);
            matches!(lift.kind, Kind::Lift { .. })
                && speed >= 0
                && !drops
                && is_under
                && bottom <= lowest
                && lift.area.top <= player.area.bottom
        });
        if let Some(lift) = player.lift {
            let rise = Point::new(0, self.things[lift].area.top - player.area.bottom);
            self.terrain.slide(&mut player.area, rise, false);
        }
        let is_standing = player.lift.is_some() || (hit_level && speed > 0);
        player.velocity = Point::new(
            if hit_wall { 0 } else { player.velocity.x },
            if hit_level || is_standing { 0 } else { speed },
        );
        player.stance = if is_standing { Stance::Standing } else { Stance::Falling };
        if is_standing {
            (player.ledge_grace, player.is_jumping) = (GRACE_TICKS + 1, false);
        }
        if is_standing && speed > 3 * PIXEL {
            self.announce(Event::Land, feet(player.area));
        }
    }

    /// The middle of the ladder that a player in `area` could hold.
    fn ladder_at(&self, area: Rect<Fine>) -> Option<i32> {
        let spine = Rect::from_edges(
            area.left + 2 * PIXEL,
            area.top + 6 * PIXEL,
            area.right - 2 * PIXEL,
            area.bottom,
        );
        self.terrain
            .find(spine, Attributes::LADDER)
            .map(|cell| cell.area(self.terrain.cell()).middle().x)
    }

    fn takes_ladder(&self, player: &Player, buttons: Buttons) -> bool {
        let step = Point::new(0, buttons.direction().y);
        let is_blocked = self.terrain.slide(&mut { player.area }, step, true).1;
        // A jump off a ladder must get clear of it.
        step.y != 0
            && !is_blocked
            && player.velocity.y >= -CUT_JUMP_SPEED
            && player.jump_wish == 0
            && self.ladder_at(player.area + step).is_some()
    }

    fn climb(&mut self, player: &mut Player, buttons: Buttons) {
        (player.stance, player.lift, player.is_jumping) = (Stance::Climbing, None, false);
        if player.jump_wish > 0 {
            player.launch(JUMP_SPEED, true);
            return self.announce(Event::Jump, feet(player.area));
        }
        let direction = buttons.direction();
        let to_the_middle = self
            .ladder_at(player.area)
            .map_or(0, |ladder| (ladder - player.area.middle().x).clamp(-PIXEL, PIXEL));
        player.velocity = Point::new(
            if direction.x == 0 { to_the_middle } else { direction.x * CLIMB_SPEED },
            direction.y * CLIMB_SPEED,
        );
        let (_, hit_level) = self.terrain.slide(&mut player.area, player.velocity, true);
        if self.ladder_at(player.area).is_none() || (hit_level && direction.y > 0) {
            (player.stance, player.velocity.y, player.ledge_grace) =
                (Stance::Falling, 0, GRACE_TICKS);
        }
    }

    fn fly(&mut self, player: &mut Player, buttons: Buttons) {
        let wanted = buttons.direction();
        player.velocity.x = approach(player.velocity.x, wanted.x * FLY_SPEED, GROUND_GRIP);
        player.velocity.y = approach(player.velocity.y, wanted.y * FLY_SPEED, GROUND_GRIP);
        let bounds = self.terrain.bounds();
        let room = (
            Point::new(i32::MIN, (bounds.top - player.area.top).min(0)),
            Point::new(i32::MAX, (bounds.bottom - player.area.bottom).max(0)),
        );
        let (hit_wall, hit_level) = self.terrain.slide(
            &mut player.area,
            self.terrain.paced(player.velocity).clamp(room.0, room.1),
            true,
        );
        player.velocity = Point::new(
            if hit_wall { 0 } else { player.velocity.x },
            if hit_level { 0 } else { player.velocity.y },
        );
        if let Stance::Riding { fuel, .. } = &mut player.stance {
            *fuel -= 1;
            if *fuel == 0 || player.jump_wish > 0 {
                self.dismount(player);
                player.launch(JUMP_SPEED, true);
            }
        }
    }

    pub(super) fn dismount(&mut self, player: &mut Player) {
        if let Stance::Riding { rocket, .. } = player.stance {
            self.things[rocket].send_home();
            player.stance = Stance::Falling;
            self.announce(Event::Explode, feet(player.area));
        }
    }

    fn shoot(&mut self, player: &mut Player, buttons: Buttons) {
        player.energy = (player.energy + 1).min(FULL_ENERGY);
        if buttons.fire && player.reload_ticks == 0 && player.energy >= SHOT_ENERGY {
            (player.reload_ticks, player.energy) = (TICKS_PER_SHOT, player.energy - SHOT_ENERGY);
            let from = feet(player.area) - Point::new(0, SHOT_HEIGHT);
            let under = self.terrain.find(player.area + Point::new(0, 1), Attributes::BREAKABLE);
            if let Some(cell) = under.filter(|_| buttons.down && player.stance == Stance::Standing)
            {
                return self.break_block(cell);
            }
            self.things.push(Thing::shot(Kind::Shot, from, player.facing * SHOT_SPEED));
            self.announce(Event::Shoot, from);
        }
    }

    /// Takes a heart, unless the player was hurt just now, and throws them away `from` the cause.
    pub(super) fn hurt(&mut self, player: &mut Player, from: Point<Fine>) {
        if player.safe_ticks > 0 || player.is_dead() {
            return;
        }
        (player.health, player.safe_ticks) = (player.health - 1, SAFE_TICKS);
        self.announce(Event::Hurt, player.area.middle());
        if player.is_dead() {
            self.dismount(player);
            self.announce(Event::Explode, player.area.middle());
        } else if matches!(player.stance, Stance::Standing | Stance::Falling) {
            player.launch(-KNOCK_BACK.y, false);
            player.velocity.x = (player.area.middle().x - from.x).signum() * KNOCK_BACK.x;
        }
    }
}
