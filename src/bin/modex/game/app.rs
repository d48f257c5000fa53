//! The game as an app: where each tick's input goes, and going from one level to the next.
//!
//! The hub is the level whose gates lead to all the others.

use std::fmt::Display;
use std::io::{self, Write};
use std::rc::Rc;

use modex::audio::Mixer;
use modex::geom::{Point, Size, Window};
use modex::input::{Input, Key};
use modex::inspect::{Inspectable, InspectedScreen};
use modex::level::collision::PIXEL;
use modex::platform::{App, Flow, TICKS_PER_SECOND};
use modex::raster::{Art, Bitmap, BitmapMut, Color, FrameTarget};
use modex::scene::Viewport;
use modex::screen::ScreenOptions;

use super::controls::{Action, Control};
use super::frame::{Frame, FrameBuffers};
use super::interface::Interface;
use super::level_run::LevelRun;
use super::menu::{Choice, Page, PageContext};
use super::profile::Profile;
use super::progress::Best;
use super::reloading::{Reloaded, Reloader};
use super::rules::{Buttons, Event, MAX_PLAYERS, Outcome, Stance};
use super::run_result::RunResult;
use super::signs::Sign;
use super::sounds::Sounds;
use super::start::{Place, Stage, Start};
use super::view::View;
use crate::project::Project;

/// The players cheer for this long before the results show.
const CHEER_TICKS: u32 = TICKS_PER_SECOND;
/// A sound that is this far to one side of the first player is panned all the way.
const PANNED_DISTANCE: i32 = 160 * PIXEL;
const PAUSE_KEYS: [Key; 3] = [Key::Escape, Key::PadStart, Key::Pad2Start];

pub struct Game {
    /// This is told the result when the host ends the game, as a web page does.
    pub on_ending: Option<fn(RunResult)>,
    run: LevelRun,
    interface: Interface,
    view: View,
    profile: Profile,
    /// There is none where the project's files cannot change.
    reloader: Option<Reloader>,
    window_title: String,
    sounds: Sounds,
    buffers: FrameBuffers,
    level_notices: Vec<String>,
    ticks: u64,
    /// The score at which a level was first completed.
    first_score: Option<u32>,
    /// Whether the last tick moved the world, so that there is something between ticks to draw.
    is_moving: bool,
}

impl Game {
    /// Starts a game, in modern mode unless `options` say otherwise.
    pub fn start(
        start: Start,
        options: &ScreenOptions,
        mut profile: Profile,
        window: Size<Window>,
    ) -> Self {
        let Start { project, stage, shows_title, reloads } = start;
        profile.follow(&project);
        let mut level_notices = Vec::new();
        let mut game = Self {
            on_ending: None,
            interface: Interface::new(),
            view: View::new(options, profile.settings.value(), &project.colors, window),
            reloader: reloads.then(|| Reloader::new(&project, &stage)),
            window_title: window_title_of(&project),
            run: LevelRun::new(project, stage, &profile, &mut level_notices),
            profile,
            sounds: Sounds::default(),
            buffers: FrameBuffers::new(),
            level_notices,
            ticks: 0,
            first_score: None,
            is_moving: false,
        };
        if let Some(notice) = game
            .profile
            .notices
            .first()
            .or(game.run.project.flaws.first())
            .or(game.level_notices.first())
        {
            game.interface.notice.show(notice);
        }
        game.sounds.follow(&game.run.project, false);
        if shows_title {
            game.open_menu(Page::Title);
        }
        game.view.follow(&game.run, false, game.profile.settings.value());
        game.tend_sound();
        game
    }

    /// What is wrong with the objects of the level that the game started in.
    pub fn level_notices(&self) -> &[String] {
        &self.level_notices
    }

    /// What was taken for the level's ground and its start, if that had to be guessed.
    pub fn guess(&self) -> Option<&str> {
        self.run.guess.as_deref()
    }

    #[cfg(test)]
    pub fn world(&self) -> &super::rules::World {
        &self.run.world
    }

    #[cfg(test)]
    pub fn strategy(&self) -> modex::screen::Strategy {
        self.view.screen.strategy()
    }

    /// What the camera shows after the last tick.
    pub fn viewport(&self) -> Viewport {
        self.view.screen.viewport(&self.view.camera, 1.0)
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

    /// Writes whatever has changed in the settings and the progress. A failure is shown and printed.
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
            &self.run.tune
        };
        self.sounds.set_volumes(self.profile.settings.value());
        self.sounds.keep_playing(tune, &self.run.project);
        for error in self.sounds.take_failures() {
            self.report(error);
        }
    }

    /// Takes the keys that change only how the game is shown.
    fn tick_view(&mut self, input: &Input) {
        self.view.tick(input);
        if input.pressed(Key::F8) {
            let strategy = self.view.screen.next_strategy(&self.run.level);
            self.interface.notice.show(format_args!("Strategy: {}", strategy.name()));
        }
        let has_no_menu = self.interface.menus.top().is_none();
        self.view.use_zoom(input, has_no_menu, self.profile.settings.value_mut());
        if self.view.has_zoom_just_settled() {
            self.save();
        }
    }

    fn open_menu(&mut self, page: Page) {
        let context = PageContext { profile: &self.profile, run: &self.run };
        self.interface.menus.open(page, context);
    }

    /// Runs a tick while a menu is open. The level goes on behind any menu but the pause menu.
    fn tick_menu(&mut self, input: &Input) -> Flow {
        // A level behind the title has enemies, who must not hurt a hero that nobody steers.
        let first_page = self.interface.menus.first_page();
        if first_page == Some(Page::Title) && self.run.stage.place != Place::Hub {
            self.run.world.players[0].safe_ticks = 2;
        }
        if first_page != Some(Page::Pause) {
            self.run.tick([Buttons::default(); MAX_PLAYERS]);
        }
        let keys = &self.profile.settings.value().keys;
        match self.interface.menus.update(input, self.view.screen.layout(), keys) {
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

    /// Shows and prints what has gone wrong, in a game that goes on.
    fn report(&mut self, problem: impl Display) {
        // With stderr closed, the notice on the screen is all that can be done.
        _ = writeln!(io::stderr(), "note: {problem}");
        self.interface.notice.show(problem);
    }

    /// Takes the players to the hub or to one of the levels, if it opens.
    fn go_to(&mut self, place: Place) {
        match Stage::open(&self.run.project, place) {
            Ok(stage) => self.enter(stage),
            Err(error) => self.report(error),
        }
    }

    /// Takes in any change to the project's files.
    fn reload(&mut self) {
        let reloaded = self
            .reloader
            .as_mut()
            .and_then(|reloader| reloader.tick(self.ticks, &self.run.project, &self.run.stage));
        let Reloaded { project, stage, is_only_art, has_new_sound } = match reloaded {
            None => return,
            Some(Ok(reloaded)) => reloaded,
            Some(Err(error)) => {
                self.report(format_args!("Not reloaded: {error}"));
                return;
            }
        };
        self.profile.follow(&project);
        self.sounds.follow(&project, has_new_sound);
        self.view.screen.reserve_colors(&project.colors);
        self.window_title = window_title_of(&project);
        let mut notices = project.flaws.clone();
        let mut run = LevelRun::new(Rc::new(project), stage, &self.profile, &mut notices);
        if is_only_art {
            run.take_play_from(&self.run);
        } else {
            run.take_places_from(&self.run);
        }
        self.run = run;
        self.interface.sign = None;
        self.interface.notice.show(notices.first().map_or("Reloaded", String::as_str));
        self.interface.menus.refresh(PageContext { profile: &self.profile, run: &self.run });
    }

    /// Takes the players to the start of `stage`.
    fn enter(&mut self, stage: Stage) {
        if let Some(reloader) = &mut self.reloader {
            reloader.watch(&self.run.project, &stage);
        }
        let mut run =
            LevelRun::new(self.run.project.clone(), stage, &self.profile, &mut Vec::new());
        run.take_players_from(&self.run);
        self.run = run;
        self.interface.sign = None;
        self.interface.menus.close_all();
        self.view.camera.reset();
    }

    /// Runs a tick while no menu is open.
    fn tick_without_menu(&mut self, input: &Input) {
        let keys = &self.profile.settings.value().keys;
        if self.interface.toggle_inventory(input, self.view.screen.layout(), keys) {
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
        self.run.tick(std::array::from_fn(|player| settings.keys.buttons(input, player)));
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
            self.view.camera.reset();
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

fn window_title_of(project: &Project) -> String {
    let title = project.title.replace(char::is_control, " ");
    if project.is_exported { title } else { format!("{title} - modex") }
}

impl App for Game {
    fn tick(&mut self, input: &Input) -> Flow {
        self.ticks += 1;
        self.is_moving = false;
        self.interface.notice.tick();
        self.reload();
        self.tick_view(input);
        if self.interface.menus.top().is_none() {
            self.tick_without_menu(input);
        } else if self.tick_menu(input) == Flow::Quit {
            return Flow::Quit;
        }
        self.view.follow(&self.run, self.is_moving, self.profile.settings.value());
        self.tend_sound();
        Flow::Continue
    }

    fn draw(&mut self, frame: BitmapMut<'_, Color>) {
        self.draw_between(frame, 1.0);
    }

    fn draw_between(&mut self, frame: BitmapMut<'_, Color>, progress: f64) {
        self.draw_on(frame.into(), progress);
    }

    fn draw_on(&mut self, target: FrameTarget<'_>, progress: f64) {
        let frame = Frame {
            run: &self.run,
            interface: &self.interface,
            profile: &self.profile,

            between: if self.is_moving { progress } else { 1.0 },
        };
        frame.draw(&mut self.view, &mut self.buffers, target);
    }

    fn title(&self) -> &str {
        &self.window_title
    }

    fn icon(&self) -> Option<Art> {
        Some(self.run.project.icon())
    }

    fn ending(&mut self) {
        self.save();
        if let Some(tell) = self.on_ending {
            tell(self.result());
        }
    }

    fn tell(&mut self, notice: &str) {
        self.interface.notice.show(notice);
    }

    fn mixer(&mut self) -> Option<&mut Mixer> {
        Some(&mut self.sounds.mixer)
    }
}

impl Inspectable for Game {
    fn inspected_screen(&mut self) -> InspectedScreen<'_> {
        let view = &mut self.view;
        let dead_zone = view.camera.options.dead_zone_in(view.screen.last_modern_frame().view);
        InspectedScreen::new(&mut view.screen, &self.run.level).with_camera_box(dead_zone)
    }

    fn prepare_for_inspection(&mut self) {
        self.view.screen.restart_classic();
        // Classic mode's first two frames each fill a page of video memory. That is not typical
        // work, so it is done before the inspector starts to measure.
        for _ in 0..2 {
            self.draw(Bitmap::default().view_mut());
        }
    }
}
