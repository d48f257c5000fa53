//! Comet Crew, the game: which level is in play, which menu is over it, and what the keys do there.

mod assets;
mod cast;
pub(super) mod catalogue;
mod controls;
mod display;
mod draw;
mod hud;
mod journey;
mod menu;
mod profile;
pub mod rules;
mod sounds;
mod stage;

use std::sync::Arc;

pub use assets::LEVELS;
pub use profile::Profile;
pub use sounds::Sounds;

use assets::Gallery;
use cast::Cast;
use display::{Display, Renderers};
use menu::{Menu, Page};
use modex::geom::{Point, Rect, Size, Window};
use modex::input::{Input, Key};
use modex::inspect::{Inspectable, Workings};
use modex::level::Level;
use modex::modern::Threads;
use modex::platform::to_stderr;
use modex::platform::{App, Flow, TICKS_PER_SECOND};
use modex::raster::{BitmapMut, Color, Filter, Kernels};
use modex::scene::{Camera, Zoom};
use modex::screen::ZoomControl;
use modex::screen::{ClassicLook, Mode, Strategy};
use modex::ui::MouseAreas;
use rules::{Buttons, Event, Kind, Outcome};
use stage::Stage;

const ZOOM_SHOWN_TICKS: u32 = 2 * TICKS_PER_SECOND;
const READING_TICKS_PER_LETTER: u32 = 5;

#[derive(Clone, Copy, Debug, Default)]
pub struct GameOptions {
    pub mode: Mode,
    pub strategy: Strategy,
    pub kernels: Kernels,
    pub threads: Threads,
    pub look: ClassicLook,
    pub filter: Filter,
    /// In place of the one that is remembered.
    pub zoom: Option<Zoom>,
}

pub enum Start {
    Title,
    /// One of [`LEVELS`].
    BuiltIn(usize),
    /// Any level, and what to call it.
    Level(Box<Level>, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Hub,
    Level(usize),
    /// In a level of the user's own.
    Elsewhere,
}

pub struct Game {
    place: Place,
    stage: Stage,
    menus: Vec<Menu>,
    shows_inventory: bool,
    /// The sign in reach, and its lines.
    sign: (Option<Kind>, Vec<String>),
    /// A notice's lines, and for how long they still show.
    notice: (Vec<String>, u32),
    ticks_since_complete: u32,
    /// Every tick of the run, and the score at which a level was first completed.
    ticks: u64,
    first_score: Option<u32>,
    /// Whether the last tick moved the world, so that there is something between ticks to draw.
    is_moving: bool,
    profile: Profile,
    sounds: Option<Sounds>,
    display: Display,
    camera: Camera,
    zoom: ZoomControl,
    zoom_shown_ticks: u32,
    areas: MouseAreas<usize>,
    gallery: Gallery,
    renderers: Renderers,
    cast: Cast,
    line: String,
}

impl Game {
    /// What is wrong with the level's objects is added to `notices`.
    pub fn new(
        start: Start,
        options: &GameOptions,
        profile: Profile,
        sounds: Option<Sounds>,
        window: Size<Window>,
        notices: &mut Vec<String>,
    ) -> Self {
        let (place, level, name) = match start {
            Start::Title => (Place::Hub, assets::hub(), String::new()),
            Start::BuiltIn(number) => (Place::Level(number), assets::level(number), String::new()),
            Start::Level(level, name) => (Place::Elsewhere, *level, name),
        };
        let gallery = Gallery::new();
        let mut game = Self {
            place,
            stage: Stage::new(Arc::new(level), &name, notices),
            menus: Vec::new(),
            shows_inventory: false,
            sign: Default::default(),
            notice: Default::default(),
            ticks_since_complete: 0,
            ticks: 0,
            first_score: None,
            is_moving: false,
            zoom: ZoomControl::new(
                options.zoom.or(profile.settings.value.zoom.map(Zoom::saturating)),
            ),
            profile,
            sounds,
            display: Display { mode: options.mode, window, screen: options.look.screen.size() },
            camera: Camera::default(),
            zoom_shown_ticks: 0,
            areas: MouseAreas::default(),
            renderers: Renderers::new(options, &gallery.colors()),
            gallery,
            cast: Cast::default(),
            line: String::with_capacity(256),
        };
        if let Some(notice) = game.profile.notices.first().or(notices.first()).cloned() {
            game.tell(&notice);
        }
        if place == Place::Hub {
            game.open(Page::Title);
        }
        game.follow();
        game
    }

    pub fn world(&self) -> &rules::World {
        &self.stage.world
    }

    pub fn strategy(&self) -> Strategy {
        self.renderers.strategy(self.display.mode)
    }

    /// The ticks so far, the outcome and the score. The last two stay as they were when a level
    /// was first completed.
    pub fn result(&self) -> (u64, Outcome, u32) {
        let world = &self.stage.world;
        self.first_score.map_or((self.ticks, world.outcome(), world.score), |score| {
            (self.ticks, Outcome::Complete, score)
        })
    }

    /// Writes whatever has changed in the settings and the progress.
    pub fn save(&mut self) {
        if let Err(error) = self.profile.save() {
            to_stderr(format_args!("note: {error}"));
            self.tell(&format!("Not saved: {error}"));
        }
    }

    fn sound(&self, event: Event) {
        self.sounds
            .iter()
            .for_each(|sounds| sounds.play(event, self.profile.settings.value.volume));
    }

    /// Whether this tick's input opens or shuts the inventory: a click on the strip, or any click once it is open.
    fn toggles_inventory(&mut self, input: &Input) -> bool {
        let top = if self.shows_inventory { 0 } else { self.display.view().corner().y };
        self.areas.clear();
        self.areas.add(Rect::at(Point::new(0, top), Size::new(u32::MAX, u32::MAX)), 0);
        let is_free = self.profile.settings.value.keys.slots().all(|place| place.0 != Key::I);
        self.areas.clicked(input, |point| self.renderers.locate(&self.display, point)).is_some()
            || (is_free && input.pressed_at(Key::I))
            || (self.shows_inventory && input.pressed(Key::Escape))
    }

    fn use_zoom(&mut self, input: &Input) {
        let settings = &mut self.profile.settings.value;
        let is_active = self.display.mode == Mode::Modern && self.menus.is_empty();
        let [out, inward] = settings.keys.zoom.map(|place| is_active && input.held_at(place.0));
        let mut has_changed = self.zoom.hold_keys(out, inward);
        for wheel in [Key::WheelUp, Key::WheelDown] {
            for _ in input
                .moments()
                .iter()
                .filter(|moment| is_active && moment.event == modex::input::Event::press(wheel))
            {
                self.zoom.step(wheel == Key::WheelUp);
                has_changed = true;
            }
        }
        if has_changed {
            (settings.zoom, self.zoom_shown_ticks) =
                (Some(self.zoom.target().factor()), ZOOM_SHOWN_TICKS);
        } else if self.zoom_shown_ticks == 1 {
            self.save();
        }
    }

    fn follow(&mut self) {
        self.zoom.suggest(self.display.scale());
        let zoom = if self.display.mode == Mode::Modern { self.zoom.ease() } else { Zoom::ONE };
        let mut subject = self.stage.subject();
        if !self.is_moving {
            (subject.velocity, subject.looking) = ([0.0; 2], 0);
        }
        self.camera.options = self.profile.settings.value.camera();
        self.camera.tick(
            &subject,
            self.stage.level.bounds(),
            self.display.level_area().size(),
            zoom,
        );
    }
}

fn wrap(text: &str) -> Vec<String> {
    textwrap::wrap(text, hud::SIGN_COLUMNS).into_iter().map(String::from).collect()
}

impl App for Game {
    fn tick(&mut self, input: &Input) -> Flow {
        self.ticks += 1;
        (self.notice.1, self.zoom_shown_ticks) =
            (self.notice.1.saturating_sub(1), self.zoom_shown_ticks.saturating_sub(1));
        if input.pressed(Key::Tab) {
            self.display.mode = self.display.mode.other();
        }
        let is_resized =
            std::mem::replace(&mut self.display.window, input.window()) != input.window();
        if (is_resized && self.display.mode == Mode::Modern) || input.pressed(Key::Tab) {
            self.camera.reset();
        }
        if input.pressed(Key::F8) {
            let strategy = self.renderers.next_strategy(self.display.mode, &self.stage.level);
            self.tell(&format!("Strategy: {}", strategy.name()));
        }
        self.use_zoom(input);

        self.is_moving = false;
        if let Some(page) = self.menus.first().map(|menu| menu.page) {
            if page != Page::Pause {
                self.stage.tick([Buttons::default(); 2]);
            }
            if self.use_menu(input) == Flow::Quit {
                return Flow::Quit;
            }
        } else if self.toggles_inventory(input) {
            self.shows_inventory ^= true;
        } else if [Key::Escape, Key::PadStart, Key::Pad2Start]
            .into_iter()
            .any(|key| input.pressed(key))
        {
            self.shows_inventory = false;
            self.open(Page::Pause);
        } else if !self.shows_inventory {
            self.is_moving = true;
            self.play(input);
        }
        self.follow();
        Flow::Continue
    }

    fn draw(&mut self, frame: BitmapMut<'_, Color>) {
        self.draw_between(frame, 1.0);
    }

    fn draw_between(&mut self, frame: BitmapMut<'_, Color>, progress: f64) {
        self.draw_frame(frame, if self.is_moving { progress } else { 1.0 });
    }

    fn title(&self) -> &str {
        "Comet Crew - modex"
    }

    fn tell(&mut self, notice: &str) {
        self.notice =
            (wrap(notice), TICKS_PER_SECOND + notice.len() as u32 * READING_TICKS_PER_LETTER);
    }
}

impl Inspectable for Game {
    fn workings(&mut self) -> Workings<'_> {
        self.renderers.workings(self.display.mode, &self.stage.level, self.camera.options.dead_zone)
    }

    fn prepare_to_be_watched(&mut self) {
        self.renderers.restart_classic();
        // Filling the two pages is no work of the game's.
        (0..2).for_each(|_| self.draw(modex::raster::Bitmap::default().view_mut()));
    }
}
