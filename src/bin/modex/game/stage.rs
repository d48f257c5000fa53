//! A level in play: its world, and what is only for show.

use std::sync::Arc;

use super::assets::{LEVELS, Strip};
use super::rules::{Buttons, Event, Fine, Kind, PIXEL, Stance, Thing, World, feet};
use modex::geom::Point;
use modex::level::{Attributes, Level, Tile};
use modex::scene::Subject;

pub(super) const EFFECT_TICKS: u32 = 24;
const DEBRIS_GRAVITY: i32 = 56;

/// A puff, a sparkle or a flying chip.
pub(super) struct Effect {
    pub(super) strip: Strip,
    pub(super) at: Point<Fine>,
    pub(super) velocity: Point<Fine>,
    gravity: i32,
    pub(super) age: u32,
}

pub(super) struct Stage {
    pub(super) title: String,
    /// As it was at the start, for the rules; and with the broken blocks gone, to show.
    pub(super) original: Arc<Level>,
    pub(super) level: Level,
    pub(super) world: World,
    /// The clock of animations. It goes on after the level is complete.
    pub(super) ticks: u32,
    pub(super) effects: Vec<Effect>,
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
        let ([a, b], [c, d]) = (pixels(first.area.middle()), pixels(last.area.middle()));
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
}

pub(super) fn pixels(point: Point<Fine>) -> [f64; 2] {
    [point.x, point.y].map(|steps| f64::from(steps) / f64::from(PIXEL))
}
