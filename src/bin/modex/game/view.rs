//! How the level is looked at: the screen, the camera and the zoom.

use modex::geom::{Size, Window};
use modex::input::{Event, Input, Key};
use modex::modern::ModernStrategy;
use modex::platform::TICKS_PER_SECOND;
use modex::raster::Color;
use modex::scene::{Camera, Zoom};
use modex::screen::{Mode, Screen, ScreenOptions, ZoomControl};

use super::controls::Action;
use super::level_run::LevelRun;
use super::settings::Settings;

/// The height of the status strip, in pixels of the interface.
const STRIP_HEIGHT: u32 = 24;
/// Modern mode magnifies the interface as far as leaves it this much room.
const LEAST_CANVAS: Size<modex::geom::Screen> = Size::new(320, 240);
/// The width of the border around the modern view, in the window's pixels.
const BORDER: u32 = 14;
/// A tile of this many pixels or more makes the suggested zoom smaller.
const LARGE_TILE: u32 = 32;
/// The camera aims this share of the view's height above the player.
const HEADROOM: f64 = 0.12;
/// In an arena, the hero stays at least this many pixels inside the view.
const HERO_MARGIN: f64 = 10.0;
const ZOOM_SHOWN_TICKS: u32 = 2 * TICKS_PER_SECOND;

pub(super) struct View {
    pub(super) screen: Screen,
    pub(super) camera: Camera,
    zoom: ZoomControl,
    /// The ticks for which a changed zoom is still shown.
    zoom_shown_ticks: u32,
}

impl View {
    /// A zoom in `options` takes the place of the one in `settings`.
    pub(super) fn new(
        options: &ScreenOptions,
        settings: &Settings,
        sprite_colors: &[Color],
        window: Size<Window>,
    ) -> Self {
        let options = options.or_mode(Mode::Modern).or_modern_strategy(ModernStrategy::Scroll);
        let mut screen = Screen::new(&options)
            .with_status_bar(STRIP_HEIGHT)
            .with_least_canvas(LEAST_CANVAS)
            .with_border(BORDER)
            .with_whole_canvas_rows();
        screen.reserve_colors(sprite_colors);
        screen.resize(window);
        let zoom = ZoomControl::new(options.zoom.or(settings.zoom.map(Zoom::saturating)));
        Self { screen, camera: Camera::default(), zoom, zoom_shown_ticks: 0 }
    }

    /// Takes the window's size and the key that switches modes.
    pub(super) fn tick(&mut self, input: &Input) {
        self.zoom_shown_ticks = self.zoom_shown_ticks.saturating_sub(1);
        if self.screen.tick(input) {
            self.camera.reset();
        }
    }

    /// Zooms by the keys and the wheel, in modern mode and if `is_allowed`. The new zoom goes into
    /// `settings`.
    pub(super) fn use_zoom(&mut self, input: &Input, is_allowed: bool, settings: &mut Settings) {
        let is_active = is_allowed && self.screen.mode() == Mode::Modern;
        let is_held = |action| is_active && settings.keys.held(input, action);
        let mut has_changed =
            self.zoom.hold_keys(is_held(Action::ZoomOut), is_held(Action::ZoomIn));
        for wheel in [Key::WheelUp, Key::WheelDown] {
            for moment in input.moments() {
                if is_active && moment.event == Event::press(wheel) {
                    self.zoom.step(wheel == Key::WheelUp);
                    has_changed = true;
                }
            }
        }
        if has_changed {
            settings.zoom = Some(self.zoom.target().factor());
            self.zoom_shown_ticks = ZOOM_SHOWN_TICKS;
        }
    }

    /// The zoom, for a while after the user has changed it.
    pub(super) fn changed_zoom(&self) -> Option<Zoom> {
        if self.zoom_shown_ticks > 0 { Some(self.zoom.target()) } else { None }
    }

    /// Whether this is the last tick that shows a changed zoom. The user has then left it alone for a
    /// while, so it is worth saving.
    pub(super) fn has_zoom_just_settled(&self) -> bool {
        self.zoom_shown_ticks == 1
    }

    /// Runs the camera for a tick. While the game is paused, the view neither runs ahead of the
    /// player nor looks up or down.
    pub(super) fn follow(&mut self, run: &LevelRun, is_moving: bool, settings: &Settings) {
        let layout = self.screen.layout();
        // Another game's tiles may be far larger than ours, and as many of them should be in view.
        let largeness = if run.guess.is_some() || !run.project.is_bundled() {
            run.level.tile_size().height / LARGE_TILE + 1
        } else {
            1
        };
        self.zoom.suggest(layout.scale() / largeness);
        let zoom = match self.screen.mode() {
            Mode::Classic => Zoom::ONE,
            Mode::Modern => self.zoom.ease(),
        };
        // What a player needs to see is mostly above the ground, and not in it.
        let view_height = f64::from(layout.level_area().size().height) / zoom.factor();
        let view_width = f64::from(layout.level_area().size().width) / zoom.factor();
        let above = if settings.centred { 0.0 } else { view_height * HEADROOM };
        let mut subject = run.subject(above, (view_width / 2.0 - HERO_MARGIN).max(0.0));
        if !is_moving {
            subject = subject.with_velocity(0.0, 0.0).with_looking(0);
        }
        self.camera.options = settings.camera();
        if run.boss_in_fight().is_some() {
            self.camera.options.dead_zone = 0.0;
        }
        self.camera.tick(&subject, run.level.bounds(), layout.level_area().size(), zoom);
    }
}
