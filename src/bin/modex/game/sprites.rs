//! From a level in play to the scene that shows it: which frame of which animation clip goes where.

use std::time::Duration;

use modex::geom::{Point, Rect, World};
use modex::level::collision::{Fine, PIXEL, to_pixels};
use modex::platform::TICKS_PER_SECOND;
use modex::raster::{Art, Color};
use modex::scene::{Scene, Sprite, Viewport};

use super::art::{GameArt, PlayerClips};
use super::level_run::{LevelRun, exact_pixels};
use super::particles::{Particle, ParticleKind};
use super::profile::Profile;
use super::rules::{FULL_HEALTH, Kind, Outcome, Player, SHOOTER_FIRES_AT, Stance, Thing};
use crate::project::tile_area;

/// What the inside of the terrain fades to, so that a hidden room does not show against it.
const DEEP_GROUND: Color = Color::rgb(0x10, 0x0c, 0x1c);
/// How far a picture may reach past its thing's box, in pixels.
const OVERHANG: i32 = 32;
/// The side of the pictures of coins, particles and the pieces of a lift, in pixels.
const BLOCK: i32 = 16;
const COIN_FRAME_TICKS: u32 = 6;
const GATE_FRAME_TICKS: u32 = 16;
const SHOOTER_FRAME_TICKS: u32 = 24;
/// A shooter's mouth is open for this long after its shot.
const SHOOTER_RECOIL_TICKS: u32 = 12;
/// A climber's hands change over after this many pixels.
const RUNG_HEIGHT: i32 = 8;
/// A hurt player reels while more safe ticks than this are left, and blinks until none are.
const REELING_ABOVE_TICKS: u8 = 70;
const BLINK_TICKS: u8 = 4;
const BLINK_TINT: Color = Color::rgba(255, 150, 150, 140);
/// How far below a rider's feet the pictures of the rocket and of the rider end, in pixels.
const ROCKET_SINK: i32 = 12;
const RIDER_SINK: i32 = -4;

/// What a frame shows besides tiles. It is kept between frames, so that a frame does not allocate.
pub(super) struct SceneBuffers {
    sprites: Vec<Sprite>,
    hidden: Vec<Rect<World>>,
}

impl SceneBuffers {
    pub(super) fn new() -> Self {
        Self { sprites: Vec::with_capacity(512), hidden: Vec::with_capacity(16) }
    }
}

/// All that the scene of one frame is made from.
pub(super) struct SceneBuilder<'a> {
    pub(super) run: &'a LevelRun,
    pub(super) art: &'a GameArt,
    pub(super) profile: &'a Profile,
    /// How far the frame is from the last tick but one (0) to the last (1).
    pub(super) between: f64,
    /// Things that are wholly outside this are left out.
    pub(super) visible: Rect<World>,
}

impl<'a> SceneBuilder<'a> {
    pub(super) fn build(&self, viewport: Viewport, buffers: &'a mut SceneBuffers) -> Scene<'a> {
        buffers.sprites.clear();
        buffers.hidden.clear();
        let run = self.run;
        for thing in run.world.things() {
            if to_pixels(thing.area).inset(-OVERHANG).overlaps(self.visible) {
                self.add_thing(thing, buffers);
            }
        }
        for particle in run.particles.all() {
            buffers.sprites.push(self.particle_sprite(particle));
        }
        // The first player is drawn over the other.
        for (number, player) in run.world.players.iter().enumerate().rev() {
            if !player.is_dead() {
                self.add_player(player, number, &mut buffers.sprites);
            }
        }

        let mut scene = Scene::new(&run.level, viewport).with_sprites(&buffers.sprites);
        scene.hidden = &buffers.hidden;
        scene.shroud = DEEP_GROUND;
        scene.time = Duration::from_secs(run.ticks.into()) / TICKS_PER_SECOND;
        scene.backdrop = run.level.settings.background.unwrap_or(Color::BLACK);
        scene
    }

    fn add_thing(&self, thing: &Thing, buffers: &mut SceneBuffers) {
        let area = to_pixels(thing.area);
        match thing.kind {
            Kind::Hider if !thing.is_spent => buffers.hidden.push(area),
            Kind::Door(color) if !thing.is_spent => {
                let block = self.art.things.door.frame(color as u32);
                tile_area(area, block, self.visible, &mut buffers.sprites);
            }
            Kind::Lift(_) => self.add_lift(thing, &mut buffers.sprites),
            _ => {
                if let Some(art) = self.picture_of(thing) {
                    buffers.sprites.push(self.thing_sprite(thing, art));
                }
            }
        }
    }

    /// The picture of a thing that is one sprite, unless it does not show.
    fn picture_of(&self, thing: &Thing) -> Option<&'a Art> {
        let clips = &self.art.things;
        let ticks = u64::from(self.run.ticks);
        Some(match thing.kind {
            Kind::Exit => clips.exit.at(ticks),
            Kind::Checkpoint if thing.is_spent => clips.lit_checkpoint.at(ticks),
            Kind::Crew if thing.is_spent => clips.saved_crew.at(ticks),
            _ if thing.is_spent => return None,
            Kind::Checkpoint => clips.unlit_checkpoint.at(ticks),
            Kind::Crew => clips.crew.at(ticks),
            Kind::Coin => {
                // Each coin of a row lags a frame behind the one on its left, so a wave runs along them.
                let column = to_pixels(thing.area).left / BLOCK;
                clips.coin.frame((self.run.ticks / COIN_FRAME_TICKS).wrapping_add_signed(-column))
            }
            Kind::Health => clips.heart.at(ticks),
            Kind::Key(color) => clips.key.frame(color as u32),
            Kind::Spring { .. } => clips.spring.frame(spring_frame(thing.timer)),
            Kind::Mine => clips.mine.at(ticks),
            Kind::Rocket { .. } if thing.timer > 0 => return None,
            Kind::Rocket { .. } => clips.parked_rocket.at(ticks),
            Kind::Sign(_) => clips.sign.at(ticks),
            Kind::Gate(_) => clips.gate.frame(self.gate_frame(thing.kind)),
            Kind::Walker => clips.walker.at(ticks),
            Kind::Flyer => clips.flyer.at(ticks),
            Kind::Shooter => clips.shooter.frame(shooter_frame(thing.timer, self.run.ticks)),
            Kind::Shot => clips.shot.at(ticks),
            Kind::EnemyShot => clips.enemy_shot.at(ticks),
            Kind::Door(_) | Kind::Lift(_) | Kind::Hider => return None,
        })
    }

    fn gate_frame(&self, gate: Kind) -> u32 {
        const SHUT: u32 = 0;
        const FIRST_OPEN: u32 = 1;
        const FINISHED: u32 = 3;
        let progress = self.profile.progress.value();
        match self.run.destination(gate) {
            Some(level) if progress.best(level).is_some() => FINISHED,
            Some(level) if progress.is_open(level) => {
                FIRST_OPEN + self.run.ticks / GATE_FRAME_TICKS % 2
            }
            _ => SHUT,
        }
    }

    fn thing_sprite(&self, thing: &Thing, art: &Art) -> Sprite {
        // How far below the thing's feet its picture ends, in pixels.
        let sink = match thing.kind {
            Kind::Flyer => 6,
            Kind::Shot | Kind::EnemyShot => 5,
            Kind::Rocket { .. } => 9,
            Kind::Key(_) | Kind::Health => -bob_height(self.run.ticks),
            _ => 0,
        };
        let mut sprite = self.moving(art, thing.previous_feet, thing.area.bottom_middle(), sink);
        // What stays put keeps to the level's own pixels, as the tiles around it do.
        let moves = matches!(thing.kind, Kind::Walker | Kind::Flyer) || thing.kind.is_shot();
        if !moves {
            sprite = Sprite::new(sprite.art, sprite.position);
        }
        sprite.mirrored = thing.velocity.x < 0;
        sprite
    }

    fn add_lift(&self, lift: &Thing, sprites: &mut Vec<Sprite>) {
        const LEFT_END: u32 = 0;
        const MIDDLE: u32 = 1;
        const RIGHT_END: u32 = 2;
        // The pieces overlap, so that no seam shows between them.
        const PITCH: usize = BLOCK as usize - 2;

        let width = (lift.area.right - lift.area.left) / PIXEL;
        let right_end_x = (width - BLOCK).max(0);
        let mut add_piece = |frame: u32, x: i32| {
            let art = self.art.things.lift.frame(frame);
            let shift = Point::new((x - right_end_x / 2) * PIXEL, 0);
            let feet = lift.area.bottom_middle();
            sprites.push(self.moving(art, lift.previous_feet + shift, feet + shift, BLOCK / 2));
        };
        for x in (BLOCK / 2..right_end_x).step_by(PITCH) {
            add_piece(MIDDLE, x);
        }
        add_piece(LEFT_END, 0);
        add_piece(RIGHT_END, right_end_x);
    }

    fn particle_sprite(&self, particle: &Particle) -> Sprite {
        let clips = &self.art.things;
        let clip = match particle.kind {
            ParticleKind::Puff => &clips.puff,
            ParticleKind::Sparkle => &clips.sparkle,
            ParticleKind::Blast => &clips.blast,
            ParticleKind::Debris => &clips.debris,
        };
        self.moving(
            clip.at(particle.age.into()),
            particle.at - particle.velocity,
            particle.at,
            BLOCK / 2,
        )
    }

    fn add_player(&self, player: &Player, number: usize, sprites: &mut Vec<Sprite>) {
        let is_blinking = player.safe_ticks / BLINK_TICKS % 2 == 1
            && self.run.world.outcome() == Outcome::Playing;
        let mut add = |art: &Art, sink: i32| {
            let before = player.previous_feet + Point::new(0, player.previous_slope_depth);
            let mut sprite = self.moving(art, before, player.soles(), sink);
            sprite.mirrored = player.facing < 0;
            if is_blinking {
                sprite.tint = BLINK_TINT;
            }
            sprites.push(sprite);
        };
        let suit = self.profile.settings.value().suit(number);
        let figure = self.picture_of_player(player, &self.art.suits[suit]);
        if player.is_flying() {
            add(self.art.things.rocket.at(self.run.ticks.into()), ROCKET_SINK);
            add(figure, RIDER_SINK);
        } else {
            add(figure, 0);
        }
    }

    fn picture_of_player(&self, player: &Player, clips: &'a PlayerClips) -> &'a Art {
        let ticks = u64::from(self.run.ticks);
        if self.run.is_complete() {
            return clips.cheer.at(ticks);
        }
        let velocity = player.body.velocity;
        let is_reeling = player.safe_ticks > REELING_ABOVE_TICKS && player.health < FULL_HEALTH;
        match player.stance() {
            Stance::Riding(_) | Stance::Flying => clips.ride.at(ticks),
            Stance::Climbing => {
                clips.climb.frame((player.feet().y / PIXEL / RUNG_HEIGHT).unsigned_abs())
            }
            Stance::Falling if is_reeling => clips.hurt.at(ticks),
            Stance::Falling => clips.jump.frame(u32::from(velocity.y > 0)),
            Stance::Standing if velocity.x != 0 => clips.run.at(ticks),
            Stance::Standing if player.reload_ticks > 0 => clips.shoot.at(ticks),
            Stance::Standing => clips.idle.at(ticks),
        }
    }

    /// A sprite that may lie between pixels, whose feet are on their way between two ticks' places.
    /// Its picture ends `sink` pixels below them.
    fn moving(&self, art: &Art, from: Point<Fine>, to: Point<Fine>, sink: i32) -> Sprite {
        let size = art.size();
        let left = self.interpolate(from.x, to.x) - f64::from(size.width) / 2.0;
        let top = self.interpolate(from.y, to.y) - f64::from(size.height) + f64::from(sink);
        Sprite::smooth(art.clone(), left, top)
    }

    /// The place in pixels, at this frame, of what went from `from` to `to` in the last tick. Those
    /// are in 256ths of a pixel.
    fn interpolate(&self, from: i32, to: i32) -> f64 {
        exact_pixels(to) + (exact_pixels(from) - exact_pixels(to)) * (1.0 - self.between)
    }
}

/// A spring that has thrown a player is pressed at first, then stretched, and then at rest.
fn spring_frame(timer: u32) -> u32 {
    match timer {
        0 => 0,
        1..=12 => 2,
        _ => 1,
    }
}

fn shooter_frame(timer: u32, ticks: u32) -> u32 {
    const SWOLLEN: u32 = 2;
    const FIRING: u32 = 3;
    if timer > SHOOTER_FIRES_AT {
        SWOLLEN
    } else if timer > SHOOTER_FIRES_AT - SHOOTER_RECOIL_TICKS {
        FIRING
    } else {
        ticks / SHOOTER_FRAME_TICKS % 2
    }
}

/// How many pixels a key or a heart floats above its place.
fn bob_height(ticks: u32) -> i32 {
    const HEIGHTS: [i32; 4] = [0, 1, 2, 1];
    const STEP_TICKS: u32 = 12;
    HEIGHTS[(ticks / STEP_TICKS) as usize % HEIGHTS.len()]
}
