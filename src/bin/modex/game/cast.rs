//! From what is on a stage to the sprites that show it.

use std::time::Duration;

use super::assets::{Gallery, Strip};
use super::catalogue::BLOCK;
use super::profile::Progress;
use super::rules::{
    self, Fine, Kind, Outcome, PIXEL, Player, SHOOTER_FIRES_AT, Stance, Thing, feet,
};
use super::stage::{EFFECT_TICKS, Stage, pixels};
use modex::geom::{self, Point, Rect, Size};
use modex::platform::TICKS_PER_SECOND;
use modex::raster::Color;
use modex::scene::{Scene, Sprite, Viewport};

/// What the inside of the terrain fades to, so that a hidden room does not show against it.
const DEEP_GROUND: Color = Color::rgb(0x10, 0x0c, 0x1c);

/// What a frame shows besides tiles. It is kept, so that a frame does not allocate.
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

impl Default for Cast {
    fn default() -> Self {
        Self { sprites: Vec::with_capacity(512), hidden: Vec::with_capacity(16) }
    }
}

impl Stage {
    pub(super) fn scene<'a>(
        &'a self,
        viewport: Viewport,
        cast: &'a mut Cast,
        wardrobe: &Wardrobe<'_>,
    ) -> Scene<'a> {
        cast.sprites.clear();
        cast.hidden.clear();
        for thing in self.world.things.iter().filter(|thing| {
            !rules::to_pixels(thing.area).inset(-32).intersect(wardrobe.view).is_empty()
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
        scene.shroud = DEEP_GROUND;
        scene.backdrop = self.level.settings.background.unwrap_or(Color::BLACK);
        scene
    }

    fn cast_thing(&self, thing: &Thing, cast: &mut Cast, wardrobe: &Wardrobe<'_>) {
        let (area, ticks) = (rules::to_pixels(thing.area), self.ticks);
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
            Stance::Falling if player.safe_ticks > 70 && player.health < rules::FULL_HEALTH => {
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
