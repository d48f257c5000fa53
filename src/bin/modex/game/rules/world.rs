//! A level in play, and the order in which things happen in a tick.

extern crate alloc;

use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use modex::geom::Point;
use modex::level::collision::{AttributeGrid, Fine, PIXEL};

use super::buttons::Buttons;
use super::event::{EventLog, Happening};
use super::footing::player_near;
use super::geometry::is_within;
use super::lift::LiftRoute;
use super::player::{Player, Stance};
use super::setup::Setup;
use super::surroundings::Surroundings;
use super::team::Team;
use super::terrain::Terrain;
use super::thing::{Kind, Thing};
use super::{boss, enemies, hunters, shots, touch, traps};

pub const MAX_PLAYERS: usize = 2;

/// A second player who is farther than this from the first is brought back. Nearer, both fit
/// the classic screen.
const FARTHEST_APART: Point<Fine> = Point::new(200 * PIXEL, 110 * PIXEL);
/// Enemies that are farther than this from every player wait.
const WAKING_REACH: Point<Fine> = Point::new(480 * PIXEL, 320 * PIXEL);
/// Room for the shots in flight, so that a tick does not allocate.
const USUAL_MOST_SHOTS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Playing,
    Dead,
    Complete,
}

/// All the state of the rules. A clone shares what never changes, so a search can try many
/// moves cheaply.
#[derive(Clone)]
pub struct World {
    /// There is always a first player.
    pub players: Vec<Player>,
    pub team: Team,
    /// The ticks so far, or until the level was completed.
    pub ticks: u32,
    around: Surroundings,
    texts: Rc<[String]>,
    lift_routes: Rc<[LiftRoute]>,
}

impl World {
    pub fn new(setup: &Setup, grid: Rc<dyn AttributeGrid>) -> Self {
        let terrain = Terrain::new(grid, setup.tiles, setup.movement, &setup.things);
        let stated_start = setup.start.map(|feet| terrain.clear_place_near(feet));
        let start = stated_start.unwrap_or_else(|| terrain.place_to_stand());
        let mut things = Vec::with_capacity(setup.things.len() + USUAL_MOST_SHOTS);
        things.extend_from_slice(&setup.things);
        Self {
            players: vec![Player::new(start, &terrain)],
            team: Team::new(start, &things),
            ticks: 0,
            around: Surroundings { terrain, things, events: EventLog::new() },
            texts: setup.texts.as_slice().into(),
            lift_routes: setup.lift_routes.as_slice().into(),
        }
    }

    pub fn outcome(&self) -> Outcome {
        if self.team.has_reached_exit {
            Outcome::Complete
        } else if self.players.iter().all(Player::is_dead) {
            Outcome::Dead
        } else {
            Outcome::Playing
        }
    }

    pub fn terrain(&self) -> &Terrain {
        &self.around.terrain
    }

    /// The level's own things, whose indices never change, and after them any shots.
    pub fn things(&self) -> &[Thing] {
        &self.around.things
    }

    /// What happened in the last tick.
    pub fn happenings(&self) -> &[Happening] {
        self.around.events.happenings()
    }

    pub fn score(&self) -> u32 {
        self.around.events.score()
    }

    /// The text of a sign, or the name of the level of a gate or a seal.
    pub fn text(&self, number: usize) -> &str {
        &self.texts[number]
    }

    /// Takes out the things that are not `wanted`, before the first tick. A search has no use for coins.
    pub fn keep_things(&mut self, wanted: impl FnMut(&Thing) -> bool) {
        self.around.things.retain(wanted);
    }

    /// Takes away each seal whose level, given by its name, `is_finished`.
    pub fn open_seals(&mut self, is_finished: impl Fn(&str) -> bool) {
        for thing in &mut self.around.things {
            if let Kind::Seal(level) = thing.kind
                && is_finished(&self.texts[level])
            {
                thing.is_spent = true;
                self.around.terrain.open_door(thing.area);
            }
        }
    }

    /// Whether a boss is still unbeaten, so that the exits are shut.
    pub fn has_boss(&self) -> bool {
        self.around.has_boss()
    }

    /// Adds a player where the first one is.
    pub fn join(&mut self) {
        let first = &self.players[0];
        let place = if first.is_dead() { self.team.respawn } else { first.feet() };
        self.players.push(Player::new(place, &self.around.terrain));
    }

    /// Takes the second player out.
    pub fn leave(&mut self) {
        for mut player in self.players.drain(1..) {
            player.dismount(&mut self.around);
        }
    }

    /// Runs a tick, with what each player holds. Once the level is complete, nothing moves.
    pub fn tick(&mut self, buttons: [Buttons; MAX_PLAYERS]) {
        self.around.events.start_tick();
        for player in &mut self.players {
            player.previous_feet = player.feet();
            player.previous_slope_depth = player.slope_depth;
        }
        for thing in self.around.things.iter_mut().filter(|thing| !thing.kind.only_waits()) {
            thing.previous_feet = thing.area.bottom_middle();
        }
        if self.team.has_reached_exit {
            return;
        }
        self.ticks = self.ticks.saturating_add(1);

        // Lifts move before the players whom they carry. A shot that is fired now flies next tick.
        for index in 0..self.around.things.len() {
            self.tick_thing(index);
        }
        let mut shots = self.around.things.iter().rev().take_while(|thing| thing.kind.is_shot());
        if shots.any(|shot| shot.is_spent) {
            self.around.things.retain(|thing| !(thing.is_spent && thing.kind.is_shot()));
        }
        let respawn = self.place_in_fight().unwrap_or(self.team.respawn);
        for (player, buttons) in self.players.iter_mut().zip(buttons) {
            player.tick(buttons, respawn, &mut self.around);
            if !player.is_dead() {
                touch::touch_things(player, &mut self.team, &mut self.around);
            }
        }
        self.keep_players_together();
    }

    /// Where the player who still fights a boss is. The other starts again there, so that the fight goes on.
    fn place_in_fight(&self) -> Option<Point<Fine>> {
        let [first, second] = self.players.as_slice() else { return None };
        let is_fighting = self.around.things.iter().any(Thing::is_fighting_boss);
        [first, second]
            .into_iter()
            .find(|player| is_fighting && !player.is_dead())
            .map(Player::feet)
    }

    fn tick_thing(&mut self, index: usize) {
        let thing = &mut self.around.things[index];
        thing.timer = thing.timer.saturating_sub(1);
        if thing.is_spent || thing.kind.only_waits() {
            return;
        }
        // The thing moves as a copy, since it may change the others or add to them.
        let mut thing = *thing;
        let players = &self.players;
        let around = &mut self.around;
        let middle = thing.area.middle();
        let is_awake = |place| player_near(players, place, WAKING_REACH).is_some();
        match thing.kind {
            Kind::Lift(number) => {
                let origin = self.lift_routes[number].place_at(self.ticks);
                thing.area = around.terrain.move_lift(number, origin);
            }
            Kind::Shot | Kind::EnemyShot => shots::tick(&mut thing, around),
            Kind::Crumbler(number) => traps::crumble(&mut thing, number, players, around),
            Kind::Updraft => traps::blow(&mut thing, self.ticks),
            Kind::Boss { .. } => boss::tick(&mut thing, players, around),
            Kind::Dropper => traps::drop_down(&mut thing, players, around),
            Kind::Roller if is_awake(thing.home) || is_awake(middle) => {
                traps::roll(&mut thing, around)
            }
            _ if !thing.kind.is_enemy() || !is_awake(middle) => {}
            Kind::Walker => enemies::walk(&mut thing, &around.terrain),
            Kind::Flyer => enemies::swoop(&mut thing, players, self.ticks, &around.terrain),
            Kind::Shooter => enemies::take_aim(&mut thing, players, around),
            Kind::Hopper => hunters::hop(&mut thing, players, &around.terrain),
            Kind::Charger => hunters::charge(&mut thing, players, around),
            _ => {}
        }
        self.around.things[index] = thing;
    }

    /// Brings a second player who has strayed back to the first, once the first is on the ground.
    fn keep_players_together(&mut self) {
        if let [first, second] = self.players.as_mut_slice()
            && first.stance() == Stance::Standing
            && !first.is_dead()
            && !second.is_flying()
            && !is_within(first.feet(), second.feet(), FARTHEST_APART)
        {
            let health = second.health;
            *second = Player::new(first.feet(), &self.around.terrain);
            second.health = health;
        }
    }
}
