//! One try at a level: the [`World`] that the rules simulate, and what goes with it only for show.

use std::ops::Range;
use std::rc::Rc;

use modex::geom::Point;
use modex::level::collision::{Fine, PIXEL};
use modex::scene::Subject;

use super::particles::Particles;
use super::place::Place;
use super::profile::Profile;
use super::rules::{Buttons, Event, Kind, MAX_PLAYERS, Outcome, Stance, Thing, World};
use super::scenery::Scenery;
use super::stage::Stage;
use crate::project::{Ending, Project};

/// A seal tells what opens it to a player who is this near.
const SEAL_REACH: i32 = 12 * PIXEL;

pub(super) struct LevelRun {
    pub(super) project: Rc<Project>,
    /// The level as it was at the start.
    pub(super) stage: Stage,
    pub(super) scenery: Scenery,
    pub(super) world: World,
    /// Whether it started with one. This saves a search in most levels, several times a tick.
    has_boss: bool,
    /// The clock of animations. It goes on after the level is complete.
    pub(super) ticks: u32,
    /// The ticks for which the players have cheered, since the level was completed.
    pub(super) cheered_ticks: u32,
    /// The count of the rescued in the whole game, from before this level was completed to after.
    pub(super) rescued_in_game: Range<u32>,
    /// How many of the screens that follow the level have been read.
    pub(super) endings_read: usize,
    pub(super) particles: Particles,
    /// Where each rescue took place, and at which of the `ticks`.
    rescues: Vec<(Point<Fine>, u32)>,
}

impl LevelRun {
    /// What is wrong with the level's objects is added to `notices`.
    pub(super) fn new(
        project: Rc<Project>,
        stage: Stage,
        profile: &Profile,
        notices: &mut Vec<String>,
    ) -> Self {
        let (loaded, scenery) = stage.load(&project, notices);
        let mut world = loaded.world();
        world.open_seals(|name| {
            project.level_named(name).is_some_and(|level| profile.best(level).is_some())
        });
        Self {
            rescues: Vec::with_capacity(world.team.rescued.all as usize),
            project,
            stage,
            scenery,
            has_boss: world.has_boss(),
            rescued_in_game: 0..0,
            endings_read: 0,
            world,
            ticks: 0,
            cheered_ticks: 0,
            particles: Particles::new(),
        }
    }

    /// Takes over as many players as the run before had. Back in the hub, whose gates lead to the
    /// levels, they stand at the gate that they went in by.
    pub(super) fn take_players_from(&mut self, before: &Self) {
        while self.world.players.len() < before.world.players.len() {
            self.world.join();
        }
        let their_gate = self.world.things().iter().find(|thing| {
            self.destination(thing.kind)
                .is_some_and(|level| before.stage.place == Place::Level(level))
        });
        let arrival = their_gate.map(|gate| gate.area.bottom_middle());
        for player in &mut self.world.players {
            // The key that chose this level must not also jump.
            player.held.jump = true;
            if let Some(place) = arrival {
                player.place_at(place);
            }
        }
    }

    /// Goes on from where the players of `before` are, in a level whose files have changed.
    pub(super) fn take_places_from(&mut self, before: &Self) {
        self.take_players_from(before);
        self.ticks = before.ticks;
        self.take_endings_from(before);
        for (player, old) in self
            .world
            .players
            .iter_mut()
            .zip(&before.world.players)
            .filter(|(_, old)| !old.is_dead())
        {
            player.place_at(old.feet());
            player.facing = old.facing;
        }
    }

    /// Goes on with all the play of `before`, in a level of which only the pictures have changed.
    pub(super) fn take_play_from(&mut self, before: &Self) {
        self.world = before.world.clone();
        self.ticks = before.ticks;
        self.cheered_ticks = before.cheered_ticks;
        self.take_endings_from(before);
        self.rescues.clone_from(&before.rescues);
        for &cell in self.world.terrain().broken_blocks() {
            self.stage.clear_block(&mut self.scenery.level, cell);
        }
    }

    fn take_endings_from(&mut self, before: &Self) {
        self.endings_read = before.endings_read;
        self.rescued_in_game = before.rescued_in_game.clone();
    }

    pub(super) fn tick(&mut self, buttons: [Buttons; MAX_PLAYERS]) {
        self.ticks = self.ticks.wrapping_add(1);
        self.world.tick(buttons);
        self.particles.tick();
        for &happening in self.world.happenings() {
            self.particles.show(happening);
            if happening.event == Event::Rescue {
                self.rescues.push((happening.at, self.ticks));
            }
            if let Event::Break(cell) = happening.event {
                self.stage.clear_block(&mut self.scenery.level, cell);
            }
        }
    }

    /// The ticks since `thing` was rescued, if it has been.
    pub(super) fn ticks_since_rescue(&self, thing: &Thing) -> Option<u32> {
        let is_its = |(at, _): &&(Point<Fine>, u32)| {
            thing.kind == Kind::Rescue && thing.is_spent && thing.area.inset(-1).contains(*at)
        };
        Some(self.ticks.wrapping_sub(self.rescues.iter().rfind(is_its)?.1))
    }

    pub(super) fn is_complete(&self) -> bool {
        self.world.outcome() == Outcome::Complete
    }

    /// What the camera follows: the first living player, or the middle of both, and `above` that.
    /// In a fight with a boss it follows the arena, but stays within `aside` pixels of the players.
    pub(super) fn subject(&self, above: f64, aside: f64) -> Subject {
        let players = &self.world.players;
        let first = players.iter().find(|player| !player.is_dead()).unwrap_or(&players[0]);
        let last = players.iter().rfind(|player| !player.is_dead()).unwrap_or(first);
        let x = exact_pixels(first.middle().x).midpoint(exact_pixels(last.middle().x));
        let y = exact_pixels(first.middle().y).midpoint(exact_pixels(last.middle().y));
        let moved = first.feet() - first.previous_feet;
        let stands_still = first.stance() == Stance::Standing && first.body.velocity.x == 0;
        let looking = if stands_still { first.held.direction().y } else { 0 };

        // An arena stays in view, so that the boss's warnings are seen.
        if let Some(boss) = self.boss_in_fight() {
            let middle = exact_pixels(boss.arena().middle().x);
            return Subject::at(middle.clamp(x - aside, x + aside), y - above);
        }
        let mut subject = Subject::at(x, y - above)
            .with_velocity(exact_pixels(moved.x), exact_pixels(moved.y))
            .with_facing(first.facing)
            .with_looking(looking);
        subject.is_riding = first.is_riding();
        subject
    }

    /// The ending and the interludes that follow this level and are still to be read, once it is complete.
    pub(super) fn endings(&self) -> impl Iterator<Item = &Ending> {
        let level = if let Place::Level(level) = self.stage.place { Some(level) } else { None };
        level
            .into_iter()
            .flat_map(|level| self.project.endings_after(level, self.rescued_in_game.clone()))
            .skip(self.endings_read)
    }

    pub(super) fn boss_in_fight(&self) -> Option<&Thing> {
        let things = if self.has_boss { self.world.things() } else { &[] };
        things.iter().find(|thing| thing.is_fighting_boss())
    }

    /// The sign, the gate or the seal that a player is at. Of several, it is the one that is drawn on top.
    pub(super) fn sign_or_gate_in_reach(&self) -> Option<Kind> {
        let in_reach = self.world.things().iter().rfind(|thing| {
            let area = match thing.kind {
                Kind::Sign(_) | Kind::Gate(_) => thing.area,
                Kind::Seal(_) if !thing.is_spent => thing.area.inset(-SEAL_REACH),
                _ => return false,
            };
            self.world.players.iter().any(|player| area.overlaps(player.body.area))
        });
        in_reach.map(|thing| thing.kind)
    }

    /// The index of the level that a thing leads to, if it is a gate to one of them.
    pub(super) fn destination(&self, kind: Kind) -> Option<usize> {
        let Kind::Gate(text) = kind else {
            return None;
        };
        self.project.level_named(self.world.text(text))
    }
}

/// A length in fine steps, which are 256ths of a pixel, as pixels with their fraction.
pub(super) fn exact_pixels(steps: i32) -> f64 {
    f64::from(steps) / f64::from(PIXEL)
}
