//! How the level is looked at: the screen and the zoom.

use modex::geom::{Screen, Size, Window};
use modex::input::{Event, Input};
use modex::modern::ModernStrategy;
use modex::platform::TICKS_PER_SECOND;
use modex::raster::{Color, FrameTarget};
use modex::scene::{Camera, Zoom};
use modex::screen::{Mode, ScreenOptions, ScreenRenderer, ZoomControl, ZoomDirection};

use super::controls::Action;
use super::frame::STRIP_HEIGHT;
use super::hud::{Painter, labels};
use super::play::Play;
use super::settings::Settings;
use super::sprites::{SceneBuffers, SceneBuilder};

/// Modern mode magnifies the interface as far as leaves it this much room.
const LEAST_CANVAS: Size<Screen> = Size::new(320, 240);
/// The width of the border around the modern view, in the window's pixels.
const BORDER: u32 = 14;
/// A tile of this many pixels or more makes the suggested zoom smaller.
const LARGE_TILE: u32 = 32;
const USUAL_MOST_SPRITES: usize = 512;
const ZOOM_SHOWN_TICKS: u32 = 2 * TICKS_PER_SECOND;

pub(super) struct View {
    pub(super) screen: ScreenRenderer,

    zoom: ZoomControl,
    /// The ticks for which a changed zoom is still shown.
    zoom_shown_ticks: u32,
    /// These are kept between frames, so that a frame does not allocate.
    scene: SceneBuffers,
    text: String,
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
        let mut screen = ScreenRenderer::new(&options)
            .with_status_bar(STRIP_HEIGHT)
            .with_least_canvas(LEAST_CANVAS)
            .with_border(BORDER)
            .with_whole_canvas_rows();
        screen.reserve_colors(sprite_colors);
        screen.resize(window);
        let zoom = ZoomControl::new(options.zoom.or(settings.zoom.map(Zoom::saturating)));
        Self {
            screen,
            zoom,
            zoom_shown_ticks: 0,
            scene: SceneBuffers::with_room(USUAL_MOST_SPRITES),
            text: String::with_capacity(256),
        }
    }

    /// Takes the window's size and the key that switches modes.
    pub(super) fn tick(&mut self, input: &Input, camera: &mut Camera) {
        self.zoom_shown_ticks = self.zoom_shown_ticks.saturating_sub(1);
        if self.screen.tick(input) {
            camera.reset();
        }
    }

    /// Zooms by the keys and the wheel, in modern mode and if `is_allowed`. The new zoom goes into
    /// `settings`.
    pub(super) fn use_zoom(&mut self, input: &Input, is_allowed: bool, settings: &mut Settings) {
        let is_active = is_allowed && self.screen.mode() == Mode::Modern;
        let mut has_changed = self.zoom.hold_keys(|direction| {
            let action = match direction {
                ZoomDirection::In => Action::ZoomIn,
                ZoomDirection::Out => Action::ZoomOut,
            };
            is_active && settings.keys.held(input, action)
        });
        for moment in input.moments() {
            if is_active
                && let Event::Press { key, .. } = moment.event
                && let Some(direction) = ZoomDirection::of_wheel(key)
            {
                self.zoom.step(direction);
                has_changed = true;
            }
        }
        if has_changed {
            settings.zoom = Some(self.zoom.target().factor());
            self.zoom_shown_ticks = ZOOM_SHOWN_TICKS;
        }
    }

    /// Whether this is the last tick that shows a changed zoom. The user has then left it alone for a
    /// while, so it is worth saving.
    pub(super) fn has_zoom_just_settled(&self) -> bool {
        self.zoom_shown_ticks == 1
    }

    /// Runs the zoom and the camera for a tick.
    pub(super) fn follow(&mut self, play: &mut Play) {
        let run = &play.run;
        let layout = self.screen.layout();
        // Another game's tiles may be far larger than ours, and as many of them should be in view.
        let largeness = if run.scenery.guess.is_some() || !run.project.is_bundled() {
            run.scenery.level.tile_size().height / LARGE_TILE + 1
        } else {
            1
        };
        self.zoom.suggest(layout.scale() / largeness);
        let zoom = match self.screen.mode() {
            Mode::Classic => Zoom::ONE,
            Mode::Modern => self.zoom.ease(),
        };
        play.follow(layout, zoom);
    }

    /// Draws the moment that is `between` the last tick but one (0) and the last (1).
    pub(super) fn draw(&mut self, play: &Play, target: FrameTarget<'_>, between: f64) {
        let project = &play.run.project;
        let layout = self.screen.layout();
        let viewport = self.screen.viewport(&play.camera, between);
        let builder = SceneBuilder {
            run: &play.run,
            profile: &play.profile,
            between: self.screen.progress(between),
            visible: viewport.visible(layout.level_area().size()),
        };
        let mut drawing = self.screen.draw_on(&builder.build(viewport, &mut self.scene), target);
        drawing.draw_border(play.profile.settings.value().suit(0, &project.hero).color);
        {
            let mut canvas = drawing.canvas();
            let mut painter = Painter::new(&mut canvas, project, &mut self.text);
            play.draw_interface(&mut painter, viewport, layout);
            if self.zoom_shown_ticks > 0 {
                labels::draw_zoom(&mut painter, self.zoom.target());
            }
        }
        play.draw_strip(&mut Painter::new(&mut drawing.status_bar(), project, &mut self.text));
    }
}
