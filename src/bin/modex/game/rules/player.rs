//! A player: running, jumping, climbing, flying, shooting and being hurt.
//!
//! Lengths are in [`Fine`] steps, which are 256ths of a pixel, and speeds are in those a tick.

use modex::geom::Point;
use modex::level::Attributes;
use modex::level::collision::{AttributeGrid, Body, Fine, OneWay, PIXEL};

use super::buttons::Buttons;
use super::event::Event;
use super::geometry::standing;
use super::surroundings::Surroundings;
use super::terrain::Terrain;
use super::thing::Kind;
use super::tuning::Tuning;

pub const FULL_ENERGY: u32 = 100;

/// Letting go of the key cuts a jump of the usual height to this speed.
const CUT_JUMP_SPEED: i32 = 2 * PIXEL;
/// A landing that is faster than this is seen and heard.
const HARD_LANDING_SPEED: i32 = 3 * PIXEL;
const FLY_SPEED: i32 = 7 * PIXEL / 2;
const FLY_GRIP: i32 = 48;
const TAKE_OFF_SPEED: i32 = PIXEL;
/// A jump still works this long after a ledge, and this long before landing.
const GRACE_TICKS: u8 = 6;
/// A player who is hurt cannot be hurt again for this long.
const SAFE_TICKS: u8 = 90;
/// A dead player waits this long, so that a jump meant for the last moment does not also start again.
const DEAD_TICKS: u8 = 30;
/// Spikes are lower than their cell, and a near miss should be a miss.
const HAZARD_MARGIN: i32 = 3 * PIXEL;
const KNOCK_BACK_SPEED: i32 = 2 * PIXEL;
const KNOCK_UP_SPEED: i32 = 4 * PIXEL;
const SHOT_SPEED: i32 = 5 * PIXEL;
const SHOT_RANGE: i32 = 160 * PIXEL;
const SHOT_ENERGY: u32 = 25;
const TICKS_PER_SHOT: u8 = 12;

/// A flight on a rocket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ride {
    /// The rocket's index among the level's things.
    pub rocket: usize,
    /// The ticks of flight that are left, and that there were at the start.
    pub fuel: u32,
    pub full_fuel: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Standing,
    /// The player is in the air, whether rising or falling.
    Falling,
    Climbing,
    Riding(Ride),
    /// The player flies, because the level has nothing to stand on.
    Flying,
}

#[derive(Clone, Copy, Debug)]
pub struct Player {
    pub body: Body,
    /// Where the player's feet were a tick ago.
    pub previous_feet: Point<Fine>,
    /// How far below the box the ground is on a slope, now and a tick ago. See [`soles`](Self::soles).
    pub slope_depth: i32,
    pub previous_slope_depth: i32,
    /// -1 for left, or 1 for right.
    pub facing: i32,
    pub health: u32,
    pub full_health: u32,
    /// How many more times the player can jump before landing.
    pub air_jumps_left: u8,
    /// Shots use energy, and it comes back by itself.
    pub energy: u32,
    /// The buttons of the last tick.
    pub held: Buttons,
    /// The ticks until the player can be hurt again.
    pub safe_ticks: u8,
    /// The ticks until the player can shoot again.
    pub reload_ticks: u8,
    /// The ticks for which the player can still jump, having left the ground.
    ledge_ticks: u8,
    /// The ticks for which a press of the jump key is still remembered.
    jump_press_ticks: u8,
    /// Whether letting go of the key would cut the rise short. A spring's is never cut.
    is_jumping: bool,
    ride: Option<Ride>,
    always_flies: bool,
}

impl Player {
    /// A player in full health whose feet are at `place`.
    pub(super) fn new(place: Point<Fine>, terrain: &Terrain) -> Self {
        Self {
            body: Body::from(standing(place, terrain.player_size())),
            previous_feet: place,
            slope_depth: 0,
            previous_slope_depth: 0,
            facing: 1,
            health: terrain.movement().hearts,
            full_health: terrain.movement().hearts,
            air_jumps_left: 0,
            energy: FULL_ENERGY,
            held: Buttons::default(),
            safe_ticks: 0,
            reload_ticks: 0,
            ledge_ticks: 0,
            jump_press_ticks: 0,
            is_jumping: false,
            ride: None,
            always_flies: !terrain.has_ground(),
        }
    }

    pub fn feet(&self) -> Point<Fine> {
        self.body.area.bottom_middle()
    }

    /// Where the player is seen to stand. A box rests on a slope by its corner, and so a little higher.
    pub fn soles(&self) -> Point<Fine> {
        self.feet() + Point::new(0, self.slope_depth)
    }

    pub fn middle(&self) -> Point<Fine> {
        self.body.area.middle()
    }

    pub fn is_dead(&self) -> bool {
        self.health == 0
    }

    pub fn stance(&self) -> Stance {
        if let Some(ride) = self.ride {
            Stance::Riding(ride)
        } else if self.always_flies {
            Stance::Flying
        } else if self.body.is_climbing() {
            Stance::Climbing
        } else if self.body.is_standing() {
            Stance::Standing
        } else {
            Stance::Falling
        }
    }

    pub fn is_riding(&self) -> bool {
        self.ride.is_some()
    }

    /// Whether the player flies, with a rocket of the level's or because the level has no ground.
    pub fn is_flying(&self) -> bool {
        self.is_riding() || self.always_flies
    }

    /// Whether the player neither climbs nor flies.
    pub(super) fn is_on_foot(&self) -> bool {
        matches!(self.stance(), Stance::Standing | Stance::Falling)
    }

    /// Puts the player's feet at `place` at once, so that no motion is drawn on the way.
    pub fn place_at(&mut self, place: Point<Fine>) {
        self.body.area = self.body.area + (place - self.feet());
        self.previous_feet = place;
    }

    /// Runs a tick with `buttons` held. A dead player starts again at `respawn`.
    pub(super) fn tick(
        &mut self,
        buttons: Buttons,
        respawn: Point<Fine>,
        around: &mut Surroundings,
    ) {
        self.safe_ticks = self.safe_ticks.saturating_sub(1);
        self.reload_ticks = self.reload_ticks.saturating_sub(1);
        self.ledge_ticks = self.ledge_ticks.saturating_sub(1);
        self.jump_press_ticks = self.jump_press_ticks.saturating_sub(1);
        if buttons.jump && !self.held.jump {
            self.jump_press_ticks = GRACE_TICKS;
        }

        if !self.is_dead() {
            self.steer(buttons, around);
            self.shoot(buttons, around);
            self.meet_hazards(around);
        } else if self.wants_to_jump() && self.safe_ticks <= SAFE_TICKS - DEAD_TICKS {
            *self = Self::new(respawn, &around.terrain);
            self.safe_ticks = SAFE_TICKS;
        }
        self.held = buttons;
        let is_on_shapes = self.body.is_standing() && around.terrain.has_shapes();
        self.slope_depth = if is_on_shapes {
            around.terrain.obstacles().slope_depth(self.body.area)
        } else {
            (self.slope_depth - PIXEL).max(0)
        };
    }

    /// Sends the player upward in a jump, which letting go of the key cuts short.
    pub(super) fn jump(&mut self, speed: i32) {
        self.throw(speed);
        self.is_jumping = true;
    }

    /// Sends the player upward, whatever the keys do.
    pub(super) fn throw(&mut self, speed: i32) {
        self.body.jump(speed);
        self.forget_jump();
    }

    /// Takes off on the rocket that has this index among the level's things.
    pub(super) fn mount(&mut self, rocket: usize, fuel: u32) {
        self.ride = Some(Ride { rocket, fuel, full_fuel: fuel });
        self.body.jump(TAKE_OFF_SPEED);
        self.jump_press_ticks = 0;
    }

    /// Ends any ride on a rocket.
    pub(super) fn dismount(&mut self, around: &mut Surroundings) {
        if let Some(ride) = self.ride.take() {
            around.things[ride.rocket].send_home();
            around.events.add(Event::Explode, self.feet());
        }
    }

    /// Takes so many `hearts`, unless the player was hurt just now, and throws them away from `cause`.
    pub(super) fn hurt(&mut self, cause: Point<Fine>, hearts: u32, around: &mut Surroundings) {
        if self.safe_ticks > 0 || self.is_dead() || hearts == 0 {
            return;
        }
        self.health = self.health.saturating_sub(hearts);
        self.safe_ticks = SAFE_TICKS;
        around.events.add(Event::Hurt, self.middle());
        if self.is_dead() {
            self.dismount(around);
            around.events.add(Event::Explode, self.middle());
        } else if self.is_on_foot() {
            self.throw(KNOCK_UP_SPEED);
            self.body.velocity.x = (self.middle().x - cause.x).signum() * KNOCK_BACK_SPEED;
        }
    }

    fn wants_to_jump(&self) -> bool {
        self.jump_press_ticks > 0
    }

    fn forget_jump(&mut self) {
        self.is_jumping = false;
        self.ledge_ticks = 0;
        self.jump_press_ticks = 0;
    }

    fn steer(&mut self, buttons: Buttons, around: &mut Surroundings) {
        let direction = buttons.direction();
        if direction.x != 0 {
            self.facing = direction.x;
        }
        if self.is_flying() {
            self.fly(direction, around);
        } else if self.body.is_climbing() || self.takes_ladder(direction.y, &around.terrain) {
            self.climb(direction, around);
        } else {
            self.run(buttons, around);
        }
    }

    fn run(&mut self, buttons: Buttons, around: &mut Surroundings) {
        let obstacles = around.terrain.obstacles();
        let movement = *around.terrain.movement();
        let grip = if self.body.is_standing() { movement.ground_grip } else { movement.air_grip };
        let wanted_speed = buttons.direction().x * movement.run_speed;
        self.body.velocity.x = approach(self.body.velocity.x, wanted_speed, grip);
        self.body.follow_platform(obstacles);

        if self.wants_to_jump() && self.ledge_ticks > 0 {
            if buttons.down && self.body.drop_through(obstacles) {
                self.forget_jump();
            } else {
                self.jump(movement.jump_speed);
                around.events.add(Event::Jump, self.feet());
            }
        } else if self.wants_to_jump() && self.air_jumps_left > 0 {
            self.air_jumps_left -= 1;
            self.jump(movement.jump_speed);
            around.events.add(Event::Jump, self.feet());
        }
        if self.is_jumping && !buttons.jump {
            self.body.velocity.y =
                self.body.velocity.y.max(-movement.in_proportion(CUT_JUMP_SPEED));
        }
        self.body.fall(movement.gravity, movement.fall_speed);

        let fall_speed = self.body.velocity.y;
        self.body.move_by(around.terrain.scale_speed(self.body.velocity), obstacles);
        if self.body.is_standing() {
            // The extra tick is there because the next tick counts down before it checks for a
            // jump.
            self.ledge_ticks = GRACE_TICKS + 1;
            self.air_jumps_left = movement.air_jumps;
            self.is_jumping = false;
            if fall_speed > HARD_LANDING_SPEED {
                around.events.add(Event::Land, self.feet());
            }
        }
    }

    fn takes_ladder(&self, direction: i32, terrain: &Terrain) -> bool {
        // A jump off a ladder must get clear of it.
        let is_jumping_off = self.wants_to_jump()
            || self.body.velocity.y < -terrain.movement().in_proportion(CUT_JUMP_SPEED);
        !is_jumping_off && self.body.can_climb(direction, terrain.obstacles())
    }

    fn climb(&mut self, direction: Point<Fine>, around: &mut Surroundings) {
        if self.wants_to_jump() {
            self.jump(around.terrain.movement().jump_speed);
            around.events.add(Event::Jump, self.feet());
            return;
        }
        self.is_jumping = false;
        self.body
            .climb(direction * around.terrain.movement().climb_speed, around.terrain.obstacles());
        if !self.body.is_climbing() {
            self.ledge_ticks = GRACE_TICKS;
        }
    }

    fn fly(&mut self, direction: Point<Fine>, around: &mut Surroundings) {
        let body = &mut self.body;
        body.velocity.x = approach(body.velocity.x, direction.x * FLY_SPEED, FLY_GRIP);
        body.velocity.y = approach(body.velocity.y, direction.y * FLY_SPEED, FLY_GRIP);

        // A flight goes no farther out of the top or the bottom of the level than it already is.
        let bounds = around.terrain.bounds();
        let farthest_up = (bounds.top - body.area.top).min(0);
        let farthest_down = (bounds.bottom - body.area.bottom).max(0);
        let mut distance = around.terrain.scale_speed(body.velocity);
        distance.y = distance.y.clamp(farthest_up, farthest_down);

        let slide = around.terrain.obstacles().slide(body.area, distance, OneWay::Pass);
        body.area = slide.area;
        if slide.contacts.wall() {
            body.velocity.x = 0;
        }
        if slide.contacts.floor || slide.contacts.ceiling {
            body.velocity.y = 0;
        }

        if let Some(ride) = &mut self.ride {
            ride.fuel = ride.fuel.saturating_sub(1);
            if ride.fuel == 0 || self.wants_to_jump() {
                self.dismount(around);
                self.jump(around.terrain.movement().jump_speed);
            }
        }
    }

    fn shoot(&mut self, buttons: Buttons, around: &mut Surroundings) {
        self.energy = (self.energy + 1).min(FULL_ENERGY);
        let movement = *around.terrain.movement();
        if !buttons.fire
            || !movement.can_shoot
            || self.reload_ticks > 0
            || self.energy < SHOT_ENERGY
        {
            return;
        }
        self.reload_ticks = TICKS_PER_SHOT;
        self.energy -= SHOT_ENERGY;

        let underfoot = self.body.area + Point::new(0, 1);
        if buttons.down
            && self.body.is_standing()
            && let Some(cell) =
                around.terrain.obstacles().first_cell_with(underfoot, Attributes::BREAKABLE)
        {
            around.break_block(cell);
        } else {
            let muzzle = self.feet() - Point::new(0, movement.size.corner().y * PIXEL * 4 / 9);
            // A shot must outrun whoever fired it.
            let speed = SHOT_SPEED.max(2 * movement.run_speed);
            let tuning =
                Tuning { speed, range: SHOT_RANGE / SHOT_SPEED * speed, ..Tuning::default() };
            around.fire(Kind::Shot, muzzle, self.facing, tuning);
        }
    }

    fn meet_hazards(&mut self, around: &mut Surroundings) {
        let terrain = &around.terrain;
        let size = self.body.area.size().corner();
        let shortest_side = size.x.min(size.y);
        let trunk = self.body.area.inset(HAZARD_MARGIN.min(shortest_side / 3));
        let is_in_hazard = terrain.obstacles().touched_bounds(trunk, Attributes::HAZARD).is_some();
        let is_on_hazard =
            self.body.is_standing() && terrain.has_at(self.soles(), Attributes::HAZARD);
        if is_in_hazard || is_on_hazard {
            self.hurt(self.middle(), 1, around);
        }
        // A fall out of the level takes every heart, even of a player who was hurt just now.
        if self.body.area.top > around.terrain.bounds().bottom {
            self.safe_ticks = 0;
            self.hurt(self.middle(), self.health, around);
        }
    }
}

/// `speed`, moved toward `wanted` by no more than `step`.
fn approach(speed: i32, wanted: i32, step: i32) -> i32 {
    wanted.clamp(speed - step, speed + step)
}
