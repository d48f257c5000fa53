//! A game in play, on any machine: where each tick's input goes, and going from one level to the next.
//!
//! The hub is the level whose gates lead to all the others.

use std::fmt::Display;
use std::rc::Rc;

use modex::geom::Point;
use modex::input::{Input, Key};
use modex::level::collision::PIXEL;
use modex::platform::{Flow, TICKS_PER_SECOND};
use modex::scene::{Camera, Zoom};
use modex::screen::ScreenLayout;

use super::controls::{Action, Control};
use super::interface::Interface;
use super::level_run::LevelRun;
use super::menu::{Choice, Page, PageContext};
use super::place::Place;
use super::profile::Profile;
use super::progress::Best;
use super::rules::{Buttons, Event, MAX_PLAYERS, Outcome, Stance};
use super::run_result::RunResult;
use super::signs::Sign;
use super::sounds::Sounds;
use super::stage::Stage;
use crate::project::Project;

/// The players cheer for this long before the results show.
const CHEER_TICKS: u32 = TICKS_PER_SECOND;
/// A sound that is this far to one side of the first player is panned all the way.
const PANNED_DISTANCE: i32 = 160 * PIXEL;
const PAUSE_KEYS: [Key; 3] = [Key::Escape, Key::PadStart, Key::Pad2Start];
/// The camera aims this share of the view's height above the player.
const HEADROOM: f64 = 0.12;
/// In an arena, the hero stays at least this many pixels inside the view.
const HERO_MARGIN: f64 = 10.0;

/// In each tick, its host calls [`tick`](Self::tick) and then [`follow`](Self::follow).
pub struct Play {
    pub(super) run: LevelRun,
    pub(super) interface: Interface,
    pub(super) profile: Profile,
    pub(super) sounds: Sounds,
    pub(super) camera: Camera,
    /// What is wrong with the objects of the level that the game started in.
    pub(super) level_notices: Vec<String>,
    /// What has gone wrong in play, until the host has printed it.
    pub(super) problems: Vec<String>,
    pub(super) ticks: u64,
    /// The score at which a level was first completed.
    first_score: Option<u32>,
    /// Whether the last tick moved the world, so that there is something between ticks to draw.
    pub(super) is_moving: bool,
}

impl Play {
    pub(super) fn new(
        project: Rc<Project>,
        stage: Stage,
        shows_title: bool,
        mut profile: Profile,
    ) -> Self {
        profile.follow(&project);
        let mut level_notices = Vec::new();
        let run = LevelRun::new(project, stage, &profile, &mut level_notices);
        let mut interface = Interface::new();
        if let Some(notice) =
            profile.notices.first().or(run.project.flaws.first()).or(level_notices.first())
        {
            interface.notice.show(notice);
        }
        let mut play = Self {
            run,
            interface,
            profile,
            sounds: Sounds::default(),
            camera: Camera::default(),
            level_notices,
            problems: Vec::new(),
            ticks: 0,
            first_score: None,
            is_moving: false,
        };
        play.sounds.follow(&play.run.project, false);
        if shows_title {
            play.open_menu(Page::Title);
        }
        play.tend_sound();
        play
    }

    pub(super) fn tick(&mut self, input: &Input, layout: ScreenLayout) -> Flow {
        self.ticks += 1;
        self.is_moving = false;
        if self.interface.menus.top().is_none() {
            self.tick_without_menu(input, layout);
        } else if self.tick_menu(input, layout) == Flow::Quit {
            return Flow::Quit;
        }
        self.tend_sound();
        Flow::Continue
    }

    /// Runs the camera for a tick. While the game is paused, the view neither runs ahead of the
    /// player nor looks up or down.
    pub(super) fn follow(&mut self, layout: ScreenLayout, zoom: Zoom) {
        let settings = self.profile.settings.value();
        let view = layout.level_area().size();
        // What a player needs to see is mostly above the ground, and not in it.
        let view_height = f64::from(view.height) / zoom.factor();
        let view_width = f64::from(view.width) / zoom.factor();
        let above = if settings.centred { 0.0 } else { view_height * HEADROOM };
        let mut subject = self.run.subject(above, (view_width / 2.0 - HERO_MARGIN).max(0.0));
        if !self.is_moving {
            subject = subject.with_velocity(0.0, 0.0).with_looking(0);
        }
        self.camera.options = settings.camera();
        if self.run.boss_in_fight().is_some() {
            self.camera.options.dead_zone = 0.0;
        }
        self.camera.tick(&subject, self.run.scenery.level.bounds(), view, zoom);
    }

    pub fn result(&self) -> RunResult {
        let world = &self.run.world;
        let player = &world.players[0];
        let soles = player.soles();
        RunResult {
            ticks: self.ticks,
            outcome: if self.first_score.is_some() { Outcome::Complete } else { world.outcome() },
            score: self.first_score.unwrap_or(world.score()),
            feet: Point::new(soles.x.div_euclid(PIXEL), soles.y.div_euclid(PIXEL)),
            is_grounded: player.stance() == Stance::Standing,
        }
    }

    /// Writes whatever has changed in the settings and the progress.
    pub fn save(&mut self) {
        if let Err(error) = self.profile.save() {
            self.report(format_args!("Not saved: {error}"));
        }
    }

    fn play_sound(&mut self, event: Event) {
        self.sounds.play(event, 0.0);
    }

    /// Follows the volumes, has the right tune play, and tells of any file that could not be read.
    fn tend_sound(&mut self) {
        let menus = &self.interface.menus;
        let tune = if menus.first_page() == Some(Page::Title) {
            "title"
        } else if menus.top().is_some_and(|menu| menu.page == Page::Ending) {
            "ending"
        } else if self.run.world.outcome() != Outcome::Playing {
            // A jingle takes the place of the music.
            "none"
        } else if self.run.boss_in_fight().is_some() {
            "boss"
        } else {
            &self.run.scenery.tune
        };
        self.sounds.set_volumes(self.profile.settings.value());
        self.sounds.keep_playing(tune, &self.run.project);
        for error in self.sounds.take_failures() {
            self.report(error);
        }
    }

    fn open_menu(&mut self, page: Page) {
        let context = PageContext { profile: &self.profile, run: &self.run };
        self.interface.menus.open(page, context);
    }

    /// Runs a tick while a menu is open. The level goes on behind any menu but the pause menu.
    fn tick_menu(&mut self, input: &Input, layout: ScreenLayout) -> Flow {
        // A level behind the title has enemies, who must not hurt a hero that nobody steers.
        let first_page = self.interface.menus.first_page();
        if first_page == Some(Page::Title) && self.run.stage.place != Place::Hub {
            self.run.world.players[0].safe_ticks = 2;
        }
        if first_page != Some(Page::Pause) {
            self.run.tick([Buttons::default(); MAX_PLAYERS]);
        }
        let keys = &self.profile.settings.value().keys;
        match self.interface.menus.update(input, layout, keys) {
            Some(choice) => self.choose(choice),
            None => Flow::Continue,
        }
    }

    fn choose(&mut self, choice: Choice) -> Flow {
        let settings = self.profile.settings.value_mut();
        match choice {
            Choice::Quit => return Flow::Quit,
            Choice::Open(page) => self.open_menu(page),
            Choice::Back => self.interface.menus.close_top(),
            Choice::GoTo(place) => self.go_to(place),
            Choice::Restart => self.enter(self.run.stage.clone()),
            Choice::NextEnding => self.run.endings_read += 1,
            Choice::DismissSecondPlayer => {
                self.run.world.leave();
                self.interface.menus.close_all();
            }
            Choice::Cycle(setting) => setting.cycle(settings, &self.run.project.hero),
            Choice::Adjust(setting, step) => setting.adjust(settings, step, &self.run.project.hero),
            Choice::AskForKey(action) => self.interface.menus.ask_for_key(action),
            Choice::Rebind(action, key) => settings.keys.rebind(action, key),
        }
        let context = PageContext { profile: &self.profile, run: &self.run };
        self.interface.menus.refresh(context);
        // The coin's chime also serves as the menus' click.
        self.play_sound(Event::Coin);
        self.save();
        Flow::Continue
    }

    /// Shows what has gone wrong, in a game that goes on.
    pub(super) fn report(&mut self, problem: impl Display) {
        self.problems.push(problem.to_string());
        self.interface.notice.show(problem);
    }

    /// Takes the players to the hub or to one of the levels, if it opens.
    fn go_to(&mut self, place: Place) {
        match Stage::open(&self.run.project, place) {
            Ok(stage) => self.enter(stage),
            Err(error) => self.report(error),
        }
    }

    /// Takes the players to the start of `stage`.
    fn enter(&mut self, stage: Stage) {
        let mut run =
            LevelRun::new(self.run.project.clone(), stage, &self.profile, &mut Vec::new());
        run.take_players_from(&self.run);
        self.run = run;
        self.interface.sign = None;
        self.interface.menus.close_all();
        self.camera.reset();
    }

    /// Runs a tick while no menu is open.
    fn tick_without_menu(&mut self, input: &Input, layout: ScreenLayout) {
        let keys = &self.profile.settings.value().keys;
        if self.interface.toggle_inventory(input, layout, keys) {
            return;
        }
        if PAUSE_KEYS.iter().any(|&key| input.pressed(key)) {
            self.interface.shows_inventory = false;
            self.open_menu(Page::Pause);
        } else if !self.interface.shows_inventory {
            self.is_moving = true;
            self.tick_level(input);
            self.use_signs_and_gates(input);
            if self.run.is_complete() {
                self.celebrate();
            }
        }
    }

    fn tick_level(&mut self, input: &Input) {
        let settings = self.profile.settings.value();
        let is_alone = self.run.world.players.len() == 1;
        if is_alone && settings.keys.pressed(input, Action::Player(1, Control::Jump)) {
            self.run.world.join();
        }
        let feet_before = self.run.world.players[0].feet();
        let was_playing = self.run.world.outcome() == Outcome::Playing;
        let mut buttons = [Buttons::default(); MAX_PLAYERS];
        for (player, held) in buttons.iter_mut().enumerate().take(self.run.world.players.len()) {
            *held = settings.keys.buttons(input, player);
        }
        self.run.tick(buttons);
        // It goes by the hero and not by the view, so that the window's size does not change the sound.
        for happening in self.run.world.happenings() {
            let across = (happening.at.x - feet_before.x) as f32 / PANNED_DISTANCE as f32;
            self.sounds.play(happening.event, across);
        }
        if was_playing && self.run.world.outcome() == Outcome::Dead {
            self.sounds.play_named("lost", 0.0);
        }
        // A player who has started again somewhere else is shown there at once.
        if self.run.world.players[0].previous_feet != feet_before {
            self.camera.reset();
        }
    }

    /// Shows the words of the sign or the gate that a player is at, and goes through an open gate.
    fn use_signs_and_gates(&mut self, input: &Input) {
        let Some(kind) = self.run.sign_or_gate_in_reach() else {
            self.interface.sign = None;
            return;
        };
        if self.interface.sign.as_ref().is_none_or(|sign| sign.kind != kind) {
            self.interface.sign = Some(Sign::read(kind, &self.run, &self.profile));
        }
        let keys = &self.profile.settings.value().keys;
        let players = self.run.world.players.len();
        let enters = input.pressed(Key::Enter) || keys.pressed_by_any(input, players, Control::Up);
        if enters
            && let Some(level) = self.run.destination(kind)
            && self.profile.is_open(level)
        {
            self.play_sound(Event::Checkpoint);
            self.go_to(Place::Level(level));
        }
    }

    /// Runs a tick of a completed level: records the result at first, and shows it after a while.
    fn celebrate(&mut self) {
        self.run.cheered_ticks += 1;
        let world = &self.run.world;
        self.first_score.get_or_insert(world.score());
        if self.run.cheered_ticks == 1
            && let Place::Level(level) = self.run.stage.place
        {
            let result = Best {
                ticks: world.ticks,
                score: world.score(),
                rescued: world.team.rescued.found,
            };
            let rescued_before = self.profile.rescued();
            self.profile.record(level, result);
            self.run.rescued_in_game = rescued_before..self.profile.rescued();
            self.save();
        } else if self.run.cheered_ticks == CHEER_TICKS {
            self.open_menu(Page::Results);
        }
    }
}
