//! Playing a level, and going from one to the next.

use std::sync::Arc;

use super::menu::Page;
use super::profile::Best;
use super::rules::{self, Event, Kind, Outcome};
use super::stage::Stage;
use super::{Game, Place, assets, controls, wrap};
use modex::input::{Input, Key};
use modex::platform::TICKS_PER_SECOND;

/// The player cheers for this long before the results show.
const CHEER_TICKS: u32 = TICKS_PER_SECOND;

impl Game {
    pub(super) fn go(&mut self, place: Place) {
        let came_from = std::mem::replace(&mut self.place, place);
        let level =
            if let Place::Level(number) = place { assets::level(number) } else { assets::hub() };
        self.enter(Stage::new(Arc::new(level), "", &mut Vec::new()));
        // Back in the hub, the players stand at the gate that they went in by.
        let is_their_gate = |kind| matches!(kind, Kind::Gate(gate) if self.stage.destination(gate).map(Place::Level) == Some(came_from));
        if let Some(gate) = self
            .stage
            .world
            .things
            .iter()
            .find(|thing| is_their_gate(thing.kind))
            .map(|gate| rules::feet(gate.area))
        {
            for player in &mut self.stage.world.players {
                (player.area, player.previous) =
                    (player.area + (gate - rules::feet(player.area)), gate);
            }
        }
    }

    pub(super) fn restart(&mut self) {
        self.enter(Stage::new(self.stage.original.clone(), &self.stage.title, &mut Vec::new()));
    }

    fn enter(&mut self, mut stage: Stage) {
        (1..self.stage.world.players.len()).for_each(|_| stage.world.join());
        // The key that chose this must not also jump.
        stage.world.players.iter_mut().for_each(|player| player.held.jump = true);
        (self.stage, self.sign, self.ticks_since_complete) = (stage, Default::default(), 0);
        self.menus.clear();
        self.camera.reset();
    }

    /// A tick of the level itself.
    pub(super) fn play(&mut self, input: &Input) {
        let keys = &self.profile.settings.value.keys;
        if self.stage.world.players.len() == 1 && keys.pressed(input, 1, controls::JUMP) {
            self.stage.world.join();
        }
        let buttons = [0, 1].map(|player| keys.buttons(input, player));
        let enters = input.pressed(Key::Enter)
            || (0..self.stage.world.players.len())
                .any(|player| keys.pressed(input, player, controls::UP));
        let before = rules::feet(self.stage.world.players[0].area);
        self.stage.tick(buttons);
        self.stage.world.events.iter().for_each(|&(event, _)| self.sound(event));
        if self.stage.world.players[0].previous != before {
            self.camera.reset();
        }

        let in_reach = self.stage.thing_in_reach();
        if in_reach != self.sign.0 {
            self.sign =
                (in_reach, in_reach.map(|kind| wrap(&self.words_of(kind))).unwrap_or_default());
        }
        if let Some(Kind::Gate(gate)) = in_reach.filter(|_| enters)
            && let Some(level) = self
                .stage
                .destination(gate)
                .filter(|&level| self.profile.progress.value.is_open(level))
        {
            self.sound(Event::Checkpoint);
            self.go(Place::Level(level));
        }
        if self.stage.world.outcome() == Outcome::Complete {
            self.celebrate();
        }
    }

    fn words_of(&self, kind: Kind) -> String {
        let (progress, keys) = (&self.profile.progress.value, &self.profile.settings.value.keys);
        match kind {
            Kind::Sign(text) => keys.fill_in(self.stage.world.text(text)),
            Kind::Gate(gate) => match self
                .stage
                .destination(gate)
                .map(|level| (level + 1, progress.is_open(level), progress.best(level)))
            {
                Some((number, false, _)) => {
                    format!("Finish level {} to open this gate.", number - 1)
                }
                Some((number, _, None)) => {
                    keys.fill_in(&format!("Press {{up}} for level {number}."))
                }
                Some((number, _, Some(best))) => keys.fill_in(&format!(
                    "Press {{up}} for level {number}. Best score: {}.",
                    best.score
                )),
                None => "This gate leads nowhere.".to_owned(),
            },
            _ => String::new(),
        }
    }

    fn celebrate(&mut self) {
        let world = &self.stage.world;
        self.first_score.get_or_insert(world.score);
        self.ticks_since_complete += 1;
        match (self.ticks_since_complete, self.place) {
            (1, Place::Level(level)) => {
                self.profile.progress.value.record(
                    level,
                    Best { ticks: world.ticks, score: world.score, crew: world.crew.found },
                );
                self.save();
            }
            (CHEER_TICKS, _) => self.open(Page::Results),
            _ => {}
        }
    }
}
