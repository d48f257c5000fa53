//! From a level in play to the scene that shows it: which frame of which animation clip goes where.

use std::time::Duration;

use modex::geom::{Point, Rect, World};
use modex::level::collision::{AttributeGrid, Fine, PIXEL, from_pixels, to_pixels};
use modex::platform::TICKS_PER_SECOND;
use modex::raster::{Art, Color};
use modex::scene::{Scene, Sprite, Viewport};

use super::act_clips;
use super::level_run::{LevelRun, exact_pixels};
use super::particles::{Particle, ParticleKind};
use super::profile::Profile;
use super::rules::{Kind, Outcome, Player, SHOOTER_FIRES_AT, Stance, Thing};
use crate::project::{ClassVariant, Look, tile_area};

/// The side of a usual coin's picture, in pixels.
const BLOCK: i32 = 16;
/// A shooter's mouth is open for this long after its shot.
const SHOOTER_RECOIL_TICKS: u32 = 12;
/// One who is rescued cheers for a while, and then rises ever faster and fades.
const THANKING_TICKS: u32 = 50;
const LEAVING_TICKS: u32 = 30;
const LEAVING_SLOWNESS: u32 = 14;
/// A climber's hands change over after this many pixels.
const RUNG_HEIGHT: i32 = 8;
/// A hurt player reels while more safe ticks than this are left, and blinks until none are.
const REELING_ABOVE_TICKS: u8 = 70;
/// Where the hero has one suit, this tells the second player from the first.
const SECOND_PLAYER_TINT: Color = Color::rgb(150, 200, 255);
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
    pub(super) fn with_room(sprites: usize) -> Self {
        Self { sprites: Vec::with_capacity(sprites), hidden: Vec::with_capacity(16) }
    }
}

/// All that the scene of one frame is made from.
pub(super) struct SceneBuilder<'a> {
    pub(super) run: &'a LevelRun,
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
        let near = from_pixels(self.visible.inset(-run.project.classes.overhang()));
        for thing in run.world.things() {
            if thing.area.overlaps(near) {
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

        let mut scene = Scene::new(&run.scenery.level, viewport).with_sprites(&buffers.sprites);
        scene.hidden = &buffers.hidden;
        scene.shroud = run.scenery.hidden_color;
        scene.time = Duration::from_secs(run.ticks.into()) / TICKS_PER_SECOND;
        scene.backdrop = run.scenery.backdrop;
        scene
    }

    fn add_thing(&self, thing: &Thing, buffers: &mut SceneBuffers) {
        let area = to_pixels(thing.area);
        match thing.kind {
            Kind::Hider if !thing.is_spent => buffers.hidden.push(area),
            Kind::Door(color) if !thing.is_spent => {
                let block = self.variant(thing).look.clip("idle").frame(color as u32);
                tile_area(area, block, self.visible, &mut buffers.sprites);
            }
            Kind::Seal(_) | Kind::Updraft => {
                if let Some(art) = self.picture_of(thing) {
                    tile_area(area, art, self.visible, &mut buffers.sprites);
                }
            }
            Kind::Lift(_) => self.add_lift(thing, &mut buffers.sprites),
            _ => {
                if let Some(art) = self.picture_of(thing) {
                    buffers.sprites.push(self.thing_sprite(thing, art));
                }
            }
        }
    }

    fn variant(&self, thing: &Thing) -> &'a ClassVariant {
        self.run.project.classes.variant(thing.tuning.look.into())
    }

    /// The picture of a thing that is one sprite, unless it does not show.
    fn picture_of(&self, thing: &Thing) -> Option<&'a Art> {
        let effects = &self.run.project.effects;
        let look = &self.variant(thing).look;
        let ticks = u64::from(self.run.ticks);
        let clip = match thing.kind {
            Kind::Exit if self.run.world.has_boss() => return None,
            Kind::Exit => look.clip("idle"),
            Kind::Checkpoint if thing.is_spent => look.clip("lit"),
            Kind::Rescue if self.ticks_of_leaving(thing) >= LEAVING_TICKS => return None,
            Kind::Rescue if thing.is_spent => look.get("saved")?,
            _ if thing.is_spent => return None,
            Kind::Coin => {
                // Each coin of a row lags a frame behind the one on its left, so a wave runs along them.
                let clip = look.clip("idle");
                let frame_ticks = (clip.ticks() / u64::from(clip.frame_count())).max(1) as u32;
                let column = to_pixels(thing.area).left / BLOCK;
                return Some(
                    clip.frame((self.run.ticks / frame_ticks).wrapping_add_signed(-column)),
                );
            }
            Kind::Key(color) => return Some(look.clip("idle").frame(color as u32)),
            Kind::Spring { .. } => look.clip(spring_clip(thing.timer)),
            Kind::Rocket { .. } if thing.timer > 0 => return None,
            Kind::Gate(_) => look.clip(self.gate_clip(thing.kind)),
            Kind::Shooter => look.clip(shooter_clip(thing.timer)),
            Kind::Shot => effects.clip("shot"),
            Kind::EnemyShot => look.get("shot").unwrap_or(effects.clip("enemy_shot")),
            Kind::Door(_) | Kind::Lift(_) | Kind::Hider => return None,
            _ => look.clip(act_clips::clip_of(thing)?),
        };
        Some(clip.at(ticks))
    }

    /// For how long one who has been rescued has been rising out of the level.
    fn ticks_of_leaving(&self, thing: &Thing) -> u32 {
        let since = self.run.ticks_since_rescue(thing).unwrap_or(0);
        since.saturating_sub(THANKING_TICKS).min(LEAVING_TICKS)
    }

    fn gate_clip(&self, gate: Kind) -> &'static str {
        match self.run.destination(gate) {
            Some(level) if self.profile.best(level).is_some() => "finished",
            Some(level) if self.profile.is_open(level) => "open",
            _ => "idle",
        }
    }

    fn thing_sprite(&self, thing: &Thing, art: &Art) -> Sprite {
        // How far below the thing's feet its picture ends, in pixels.
        let sink = match thing.kind {
            Kind::Shot | Kind::EnemyShot => {
                (art.size().corner().y - thing.area.size().corner().y / PIXEL) / 2
            }
            Kind::Key(_) | Kind::Health => self.variant(thing).sink - bob_height(self.run.ticks),
            Kind::Rescue => {
                self.variant(thing).sink
                    - (self.ticks_of_leaving(thing).pow(2) / LEAVING_SLOWNESS) as i32
            }
            _ => self.variant(thing).sink,
        };
        let walks = matches!(
            thing.kind,
            Kind::Walker | Kind::Hopper | Kind::Charger | Kind::Boss { .. } | Kind::Roller
        );
        let terrain = self.run.world.terrain();
        let is_on_shapes = walks && thing.velocity.y == 0 && terrain.has_shapes();
        let depth = if is_on_shapes { terrain.obstacles().slope_depth(thing.area) } else { 0 };
        let shift = Point::new(act_clips::shake_of(thing) * PIXEL, depth);
        let from = thing.previous_feet + shift;
        let to = thing.area.bottom_middle() + shift;
        // What stays put keeps to the level's own pixels, as the tiles around it do.
        let moves =
            walks || matches!(thing.kind, Kind::Flyer | Kind::Dropper) || thing.kind.is_shot();
        let mut sprite = if moves {
            self.moving(art, from, to, sink)
        } else if from == to {
            let corner = corner_of(art, to, sink);
            Sprite::new(
                art.clone(),
                Point::new(corner.x.div_euclid(PIXEL), corner.y.div_euclid(PIXEL)),
            )
        } else {
            Sprite::new(art.clone(), self.moving(art, from, to, sink).position)
        };
        sprite.mirrored = thing.velocity.x < 0;
        sprite.tint = Color::WHITE
            .with_alpha((255 - 255 * self.ticks_of_leaving(thing) / LEAVING_TICKS) as u8);
        sprite
    }

    fn add_lift(&self, lift: &Thing, sprites: &mut Vec<Sprite>) {
        const LEFT_END: u32 = 0;
        const MIDDLE: u32 = 1;
        const RIGHT_END: u32 = 2;
        let variant = self.variant(lift);
        let clip = variant.look.clip("idle");
        let piece = clip.frame(0).size().corner();
        // The pieces overlap, so that no seam shows between them.
        let pitch = (piece.x - 2).max(1) as usize;
        let sink = piece.y - variant.size.corner().y + variant.sink;

        let width = (lift.area.right - lift.area.left) / PIXEL;
        let right_end_x = (width - piece.x).max(0);
        let mut add_piece = |frame: u32, x: i32| {
            let art = clip.frame(frame);
            let shift = Point::new((x - right_end_x / 2) * PIXEL, 0);
            let feet = lift.area.bottom_middle();
            sprites.push(self.moving(art, lift.previous_feet + shift, feet + shift, sink));
        };
        for x in (piece.x / 2..right_end_x).step_by(pitch) {
            add_piece(MIDDLE, x);
        }
        add_piece(LEFT_END, 0);
        add_piece(RIGHT_END, right_end_x);
    }

    fn particle_sprite(&self, particle: &Particle) -> Sprite {
        let clip = self.run.project.effects.clip(match particle.kind {
            ParticleKind::Puff => "puff",
            ParticleKind::Sparkle => "sparkle",
            ParticleKind::Blast => "blast",
            ParticleKind::Debris => "debris",
        });
        let art = clip.at(particle.age.into());
        self.moving(art, particle.at - particle.velocity, particle.at, art.size().corner().y / 2)
    }

    fn add_player(&self, player: &Player, number: usize, sprites: &mut Vec<Sprite>) {
        let is_blinking = player.safe_ticks / BLINK_TICKS % 2 == 1
            && self.run.world.outcome() == Outcome::Playing;
        let hero = &self.run.project.hero;
        let mut add = |art: &Art, sink: i32| {
            let before = player.previous_feet + Point::new(0, player.previous_slope_depth);
            let mut sprite = self.moving(art, before, player.soles(), sink);
            sprite.mirrored = player.facing < 0;
            if is_blinking {
                sprite.tint = BLINK_TINT;
            } else if number >= hero.suits.len() {
                sprite.tint = SECOND_PLAYER_TINT;
            }
            sprites.push(sprite);
        };
        let suit = self.profile.settings.value().suit(number, hero);
        let figure = self.picture_of_player(player, &suit.look);
        if player.is_flying() {
            let rocket = match player.stance() {
                Stance::Riding(ride) => {
                    self.variant(&self.run.world.things()[ride.rocket]).look.clip("flying")
                }
                _ => self.run.project.effects.clip("flight"),
            };
            add(rocket.at(self.run.ticks.into()), ROCKET_SINK);
            add(figure, RIDER_SINK);
        } else {
            add(figure, 0);
        }
    }

    fn picture_of_player(&self, player: &Player, look: &'a Look) -> &'a Art {
        let ticks = u64::from(self.run.ticks);
        if self.run.is_complete() {
            return look.clip("cheer").at(ticks);
        }
        let velocity = player.body.velocity;
        let is_reeling =
            player.safe_ticks > REELING_ABOVE_TICKS && player.health < player.full_health;
        match player.stance() {
            Stance::Riding(_) | Stance::Flying => look.clip("ride").at(ticks),
            Stance::Climbing => {
                look.clip("climb").frame((player.feet().y / PIXEL / RUNG_HEIGHT).unsigned_abs())
            }
            Stance::Falling if is_reeling => look.clip("hurt").at(ticks),
            Stance::Falling => {
                look.get("fall").filter(|_| velocity.y > 0).unwrap_or(look.clip("jump")).at(ticks)
            }
            Stance::Standing if velocity.x != 0 => look.clip("run").at(ticks),
            Stance::Standing if player.reload_ticks > 0 => look.clip("shoot").at(ticks),
            Stance::Standing => look.clip("idle").at(ticks),
        }
    }

    /// A sprite that may lie between pixels, whose feet are on their way between two ticks' places.
    /// Its picture ends `sink` pixels below them.
    fn moving(&self, art: &Art, from: Point<Fine>, to: Point<Fine>, sink: i32) -> Sprite {
        let to = corner_of(art, to, sink);
        // Classic mode is always at a tick, and a 386 may have no FPU.
        if self.between == 1.0 {
            return Sprite::smooth(art.clone(), exact_pixels(to.x), exact_pixels(to.y));
        }
        let from = corner_of(art, from, sink);
        let along = |from, to| exact_pixels(to) + exact_pixels(from - to) * (1.0 - self.between);
        Sprite::smooth(art.clone(), along(from.x, to.x), along(from.y, to.y))
    }
}

/// The top left of `art`, when it ends `sink` pixels below `feet`.
fn corner_of(art: &Art, feet: Point<Fine>, sink: i32) -> Point<Fine> {
    let size = art.size().corner();
    feet - Point::new(size.x * (PIXEL / 2), (size.y - sink) * PIXEL)
}

/// A spring that has thrown a player is pressed at first, then stretched, and then at rest.
fn spring_clip(timer: u32) -> &'static str {
    match timer {
        0 => "idle",
        1..=12 => "stretched",
        _ => "pressed",
    }
}

fn shooter_clip(timer: u32) -> &'static str {
    if timer > SHOOTER_FIRES_AT {
        "aim"
    } else if timer > SHOOTER_FIRES_AT - SHOOTER_RECOIL_TICKS {
        "fire"
    } else {
        "idle"
    }
}

/// How many pixels a key or a heart floats above its place.
fn bob_height(ticks: u32) -> i32 {
    const HEIGHTS: [i32; 4] = [0, 1, 2, 1];
    const STEP_TICKS: u32 = 12;
    HEIGHTS[(ticks / STEP_TICKS) as usize % HEIGHTS.len()]
}
