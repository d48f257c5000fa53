//! A level in play: its world, and what is only for show.

use std::sync::Arc;
use std::time::Duration;

use super::assets::{Gallery, LEVELS, Strip};
use super::profile::Progress;
use super::sim::{
    self, Buttons, Event, Fine, Kind, Outcome, PIXEL, Player, SHOOTER_FIRES_AT, Stance, Thing,
    World, feet, middle,
};
use crate::geom::{self, Point, Rect, Size};
use crate::level::{Attributes, Level, Tile};
use crate::platform::TICKS_PER_SECOND;
use crate::raster::Color;
use crate::scene::{Scene, Sprite, Subject, Viewport};

const EFFECT_TICKS: u32 = 24;
const DEBRIS_GRAVITY: i32 = 56;
/// The side of the blocks that doors and lifts are drawn with.
const BLOCK: i32 = 16;

/// A puff, a sparkle or a flying chip.
struct Effect {
    strip: Strip,
    at: Point<Fine>,
    velocity: Point<Fine>,
    gravity: i32,
    age: u32,
}

pub(super) struct Stage {
    pub(super) title: String,
    /// As it was at the start, for the rules; and with the broken blocks gone, to show.
    pub(super) original: Arc<Level>,
    pub(super) level: Level,
    pub(super) world: World,
    /// The clock of animations. It goes on after the level is complete.
    pub(super) ticks: u32,
    effects: Vec<Effect>,
}

/// What a frame shows besides tiles. It is kept, so that a frame does not allocate.
#[derive(Default)]
pub(super) struct Cast {
    sprites: Vec<Sprite>,
    hidden: Vec<Rect<geom::World>>,
}

/// What casting needs to know.
pub(super) struct Wardrobe<'a> {
    pub(super) gallery: &'a Gallery,
    pub(super) suits: [usize; 2],
    pub(super) progress: &'a Progress,
    /// How far from the last tick but one to the last, from 0 to 1.
    pub(super) between: f64,
    /// Things that are wholly outside this are left out.
    pub(super) view: Rect<geom::World>,
}

impl Stage {
    pub(super) fn new(original: Arc<Level>, name: &str, notices: &mut Vec<String>) -> Self {
        let title =
            original.settings.properties.get("title").map_or(name.to_owned(), ToString::to_string);
        let world = World::new(original.clone(), notices);
        Self {
            title,
            level: Level::clone(&original),
            original,
            world,
            ticks: 0,
            effects: Vec::with_capacity(128),
        }
    }

    pub(super) fn tick(&mut self, buttons: [Buttons; 2]) {
        self.ticks = self.ticks.wrapping_add(1);
        self.world.tick(buttons);
        self.effects.retain_mut(|effect| {
            effect.velocity.y += effect.gravity;
            (effect.at, effect.age) = (effect.at + effect.velocity, effect.age + 1);
            effect.age < EFFECT_TICKS
        });
        for &(event, at) in &self.world.events {
            let (strip, spread): (_, &[(i32, i32)]) = match event {
                Event::Land => (Strip::PUFF, &[(-1, 0), (1, 0)]),
                Event::Coin => (Strip::SPARKLE, &[(0, -1)]),
                Event::Collect | Event::Checkpoint | Event::Rescue | Event::Complete => {
                    (Strip::SPARKLE, &[(-2, -2), (2, -2), (0, -3)])
                }
                Event::Defeat | Event::Unlock => {
                    (Strip::PUFF, &[(-2, -1), (2, -1), (0, -2), (0, 1)])
                }
                Event::Explode => (Strip::BLAST, &[(0, 0), (-1, -1), (1, -2)]),
                Event::Break(_) => (Strip::DEBRIS, &[(-3, -8), (3, -9), (-2, -4), (2, -5)]),
                _ => continue,
            };
            let gravity = if matches!(event, Event::Break(_)) { DEBRIS_GRAVITY } else { 0 };
            let effect = |&(x, y): &(i32, i32)| Effect {
                strip,
                at,
                velocity: Point::new(x * PIXEL / 4, y * PIXEL / 4),
                gravity,
                age: 0,
            };
            self.effects.extend(spread.iter().map(effect));
            if let Event::Break(cell) = event {
                // Where the flag is the cell's and not a tile's, the top tile goes.
                let tiles = || {
                    self.original
                        .layers()
                        .iter()
                        .enumerate()
                        .filter_map(|(index, layer)| Some((index, layer.tiles()?.get(cell))))
                };
                let breaks = |&(_, tile): &(usize, Tile)| {
                    self.original.tileset().attributes(tile).contains(Attributes::BREAKABLE)
                };
                if let Some((layer, _)) =
                    tiles().rfind(breaks).or(tiles().rfind(|&(_, tile)| tile != Tile::EMPTY))
                {
                    self.level.set(layer, cell, Tile::EMPTY);
                }
            }
        }
    }

    /// Whom the camera follows: the first living player, or the middle of both.
    pub(super) fn subject(&self) -> Subject {
        let players = &self.world.players;
        let first = players.iter().find(|player| !player.is_dead()).unwrap_or(&players[0]);
        let last = players.iter().rfind(|player| !player.is_dead()).unwrap_or(first);
        let mut subject = Subject::default();
        let ([a, b], [c, d]) = (pixels(middle(first.area)), pixels(middle(last.area)));
        (subject.middle, subject.velocity) =
            ([a.midpoint(c), b.midpoint(d)], pixels(feet(first.area) - first.previous));
        subject.facing = first.facing;
        subject.looking = if first.stance == Stance::Standing && first.velocity.x == 0 {
            first.held.direction().y
        } else {
            0
        };
        subject.is_riding = matches!(first.stance, Stance::Riding { .. });
        subject
    }

    /// The sign or the gate that a player is at.
    pub(super) fn thing_in_reach(&self) -> Option<Kind> {
        let is_read = |thing: &&Thing| {
            matches!(thing.kind, Kind::Sign(_) | Kind::Gate(_))
                && self.world.players.iter().any(|player| thing.touches(player))
        };
        self.world.things.iter().rfind(is_read).map(|thing| thing.kind)
    }

    /// The number of the built-in level that a gate leads to.
    pub(super) fn destination(&self, gate: usize) -> Option<usize> {
        LEVELS.iter().position(|&name| name == self.world.text(gate))
    }

    pub(super) fn scene<'a>(
        &'a self,
        viewport: Viewport,
        cast: &'a mut Cast,
        wardrobe: &Wardrobe<'_>,
    ) -> Scene<'a> {
        cast.sprites.clear();
        cast.hidden.clear();
        for thing in self.world.things.iter().filter(|thing| {
            !sim::to_pixels(thing.area).inset(-32).intersect(wardrobe.view).is_empty()
        }) {
            self.cast_thing(thing, cast, wardrobe);
        }
        for effect in &self.effects {
            let sprite = wardrobe.moving(
                effect.strip,
                effect.age * 4 / EFFECT_TICKS,
                effect.at - effect.velocity,
                effect.at,
                BLOCK / 2,
            );
            cast.sprites.push(sprite);
        }
        // The first player is over the other.
        for (player, &suit) in self
            .world
            .players
            .iter()
            .zip(&wardrobe.suits)
            .rev()
            .filter(|(player, _)| !player.is_dead())
        {
            self.cast_player(player, suit, cast, wardrobe);
        }
        let mut scene = Scene::new(&self.level, viewport).with_sprites(&cast.sprites);
        (scene.hidden, scene.time) =
            (&cast.hidden, Duration::from_secs(self.ticks.into()) / TICKS_PER_SECOND);
        scene.backdrop = self.level.settings.background.unwrap_or(Color::BLACK);
        scene
    }

    fn cast_thing(&self, thing: &Thing, cast: &mut Cast, wardrobe: &Wardrobe<'_>) {
        let (area, ticks) = (sim::to_pixels(thing.area), self.ticks);
        let (strip, frame) = match (thing.kind, thing.is_spent) {
            (Kind::Checkpoint, true) => (Strip::LIT, ticks / 8),
            (Kind::Crew, true) => (Strip::SAVED_CREW, ticks / 12),
            (Kind::Exit, _) => (Strip::EXIT, ticks / 7),
            (_, true) => return,
            (Kind::Checkpoint, _) => (Strip::UNLIT, 0),
            (Kind::Crew, _) => (Strip::CREW, ticks / 16),
            (Kind::Coin, _) => (Strip::COIN, (ticks / 6).wrapping_add_signed(-area.left / BLOCK)),
            (Kind::Health, _) => (Strip::HEART, ticks / 20),
            (Kind::Key(color), _) => (Strip::KEY, color as u32),
            (Kind::Spring { .. }, _) => {
                (Strip::SPRING, [0, 2, 2, 2, 1][thing.timer.div_ceil(4) as usize % 5])
            }
            (Kind::Mine, _) => (Strip::MINE, ticks / 24),
            (Kind::Rocket { .. }, _) if thing.timer > 0 => return,
            (Kind::Rocket { .. }, _) => (Strip::PARKED, 0),
            (Kind::Sign(_), _) => (Strip::SIGN, 0),
            (Kind::Gate(gate), _) => match self.destination(gate) {
                Some(level) if wardrobe.progress.best(level).is_some() => (Strip::GATE, 3),
                Some(level) if wardrobe.progress.is_open(level) => {
                    (Strip::GATE, 1 + ticks / 16 % 2)
                }
                _ => (Strip::GATE, 0),
            },
            (Kind::Walker, _) => (Strip::WALKER, ticks / 9),
            (Kind::Flyer, _) => (Strip::FLYER, ticks / 5),
            (Kind::Shooter, _) if thing.timer > SHOOTER_FIRES_AT => (Strip::SHOOTER, 2),
            (Kind::Shooter, _) if thing.timer > SHOOTER_FIRES_AT - 12 => (Strip::SHOOTER, 3),
            (Kind::Shooter, _) => (Strip::SHOOTER, ticks / 24 % 2),
            (Kind::Shot, _) => (Strip::SHOT, ticks / 3),
            (Kind::EnemyShot, _) => (Strip::ENEMY_SHOT, ticks / 5),
            (Kind::Hider, _) => return cast.hidden.push(area),
            (Kind::Door(color), _) => {
                let (art, block) = (
                    wardrobe.gallery.frame(Strip::DOOR, color as u32),
                    Size::new(BLOCK as u32, BLOCK as u32),
                );
                let blocks = (area.intersect(wardrobe.view) - area.origin()).cells(block).points();
                return cast.sprites.extend(blocks.map(|cell| {
                    Sprite::new(art.clone(), area.origin() + cell.area(block).origin())
                }));
            }
            (Kind::Lift { .. }, _) => {
                // The pieces overlap, so that no seam shows between them.
                let spare = ((thing.area.right - thing.area.left) / PIXEL - BLOCK).max(0);
                let middles = (BLOCK / 2..spare).step_by(BLOCK as usize - 2).map(|x| (1, x));
                return cast.sprites.extend(middles.chain([(0, 0), (2, spare)]).map(
                    |(piece, x)| {
                        let shift = Point::new((x - spare / 2) * PIXEL, 0);
                        wardrobe.moving(
                            Strip::LIFT,
                            piece,
                            thing.previous + shift,
                            feet(thing.area) + shift,
                            BLOCK / 2,
                        )
                    },
                ));
            }
        };
        // How far below the thing's feet its picture ends.
        let sink = match thing.kind {
            Kind::Flyer => 6,
            Kind::Shot | Kind::EnemyShot => 5,
            Kind::Rocket { .. } => 9,
            Kind::Key(_) | Kind::Health => [0, -1, -2, -1][(ticks / 12 % 4) as usize],
            _ => 0,
        };
        let mut sprite = wardrobe.moving(strip, frame, thing.previous, feet(thing.area), sink);
        if !matches!(thing.kind, Kind::Walker | Kind::Flyer | Kind::Shot | Kind::EnemyShot) {
            sprite = Sprite::new(sprite.art, sprite.position);
        }
        sprite.mirrored = thing.velocity.x < 0;
        cast.sprites.push(sprite);
    }

    fn cast_player(&self, player: &Player, suit: usize, cast: &mut Cast, wardrobe: &Wardrobe<'_>) {
        let (at, ticks) = (feet(player.area), self.ticks);
        let (strip, frame) = match player.stance {
            _ if self.world.outcome() == Outcome::Complete => (Strip::CHEER, 0),
            Stance::Riding { .. } | Stance::Flying => (Strip::RIDE, 0),
            Stance::Climbing => (Strip::CLIMB, (at.y / PIXEL / 8).unsigned_abs()),
            Stance::Falling if player.safe_ticks > 70 && player.health < sim::FULL_HEALTH => {
                (Strip::HURT, 0)
            }
            Stance::Falling => (Strip::JUMP, (player.velocity.y > 0).into()),
            Stance::Standing if player.velocity.x != 0 => (Strip::RUN, ticks / 4),
            Stance::Standing if player.reload_ticks > 0 => (Strip::SHOOT, 0),
            Stance::Standing => (Strip::IDLE, ticks / 32),
        };
        let is_riding = matches!(player.stance, Stance::Riding { .. } | Stance::Flying);
        let rocket =
            is_riding.then(|| wardrobe.moving(Strip::ROCKET, ticks / 3, player.previous, at, 12));
        let figure = wardrobe.moving(
            strip.in_suit(suit),
            frame,
            player.previous,
            at,
            if is_riding { -4 } else { 0 },
        );
        for mut sprite in rocket.into_iter().chain([figure]) {
            sprite.mirrored = player.facing < 0;
            if player.safe_ticks / 4 % 2 == 1 && self.world.outcome() == Outcome::Playing {
                sprite.tint = Color::rgba(255, 150, 150, 140);
            }
            cast.sprites.push(sprite);
        }
    }
}

impl Wardrobe<'_> {
    /// A smooth sprite on its way between two ticks' places, reaching `sink` pixels below them.
    fn moving(
        &self,
        strip: Strip,
        frame: u32,
        from: Point<Fine>,
        to: Point<Fine>,
        sink: i32,
    ) -> Sprite {
        let (art, from, to) = (self.gallery.frame(strip, frame), pixels(from), pixels(to));
        let [x, y] = [0, 1].map(|axis| to[axis] + (from[axis] - to[axis]) * (1.0 - self.between));
        Sprite::smooth(
            art.clone(),
            x - f64::from(art.size().width) / 2.0,
            y - f64::from(art.size().height) + f64::from(sink),
        )
    }
}

fn pixels(point: Point<Fine>) -> [f64; 2] {
    [point.x, point.y].map(|steps| f64::from(steps) / f64::from(PIXEL))
}
