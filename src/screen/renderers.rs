//! The [`ScreenRenderer`]: both renderers, and which of them draws.
//!
//! The classic renderer draws a low-resolution picture through an emulated VGA, and the modern one
//! draws true colour at the window's own size. A strategy is one of a renderer's ways to make a
//! frame. The canvas is what an interface is drawn on.

use super::drawing::Drawing;
use super::layout::{ModernRules, ScreenLayout};
use super::mode::Mode;
use super::options::ScreenOptions;
use super::strategy::Strategy;
use crate::classic::ClassicRenderer;
use crate::geom::{Point, Rect, Screen, Size, Window, World};
use crate::input::{Input, Key};
use crate::level::Level;
use crate::modern::{FrameWork, ModernRenderer};
use crate::raster::{BitmapMut, Color, FrameTarget};
use crate::scene::{Camera, Scene, Subject, Viewport, Zoom};

/// What a frame that was drawn in modern mode showed, and what that took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ModernReport {
    /// The part of the level that was in view.
    pub view: Rect<World>,
    /// The renderer's work.
    pub work: FrameWork,
}

/// Both renderers, switched live, with a canvas over the level and a status bar below it.
///
/// Call [`tick`](Self::tick) in every tick, and [`draw`](Self::draw) for every frame. The
/// [module's example](crate::screen) is a whole program.
#[derive(Clone, Debug)]
pub struct ScreenRenderer {
    mode: Mode,
    window: Size<Window>,
    classic: ClassicRenderer,
    modern: ModernRenderer,
    modern_rules: ModernRules,
    chosen_zoom: Option<Zoom>,
    /// The rows of canvas pixels that are kept for the status bar, and how many of them show.
    status_rows: u32,
    shown_status_rows: u32,
    last_modern_report: ModernReport,
}

impl ScreenRenderer {
    /// A screen that gives the whole window to the level.
    pub fn new(options: &ScreenOptions) -> Self {
        Self {
            mode: options.starting_mode(),
            window: Size::default(),
            classic: options.classic_renderer(),
            modern: options.modern_renderer(),
            modern_rules: ModernRules::default(),
            chosen_zoom: options.zoom,
            status_rows: 0,
            shown_status_rows: 0,
            last_modern_report: ModernReport::default(),
        }
    }

    /// The same screen, keeping `rows` of canvas pixels below the level for a status bar. Classic mode
    /// has the limits of [`ClassicRenderer::with_status_bar`].
    #[must_use]
    pub fn with_status_bar(mut self, rows: u32) -> Self {
        self.classic = self.classic.with_status_bar(rows);
        self.status_rows = rows;
        self.shown_status_rows = rows;
        self
    }

    /// The same screen, whose modern mode magnifies the canvas and the status bar only as far as
    /// leaves them `size` together. The usual size is 320x200.
    #[must_use]
    pub fn with_least_canvas(mut self, size: Size<Screen>) -> Self {
        self.modern_rules.least_canvas = size;
        self
    }

    /// The same screen, whose modern mode keeps `width` window pixels around the level for
    /// [`Drawing::draw_border`] to fill. A very small window keeps fewer.
    #[must_use]
    pub fn with_border(mut self, width: u32) -> Self {
        self.modern_rules.border = width;
        self
    }

    /// The same screen, whose modern mode ends the canvas on a whole row, and gives the window's
    /// odd pixels to the status bar. Otherwise the bar is exact, and cuts the last row short.
    #[must_use]
    pub fn with_whole_canvas_rows(mut self) -> Self {
        self.modern_rules.has_whole_canvas_rows = true;
        self
    }

    /// Takes the window's size from `input`, and switches the mode if Tab was pressed. Returns
    /// whether that reshaped the level's view, which is the time to [`reset`](Camera::reset) a camera.
    ///
    /// While Tab has other work, as in a form, call [`resize`](Self::resize) in place of this.
    pub fn tick(&mut self, input: &Input) -> bool {
        let is_resized = input.window() != self.window;
        self.resize(input.window());
        if input.pressed(Key::Tab) {
            self.mode = self.mode.other();
            return true;
        }
        is_resized && self.mode == Mode::Modern
    }

    /// Takes the window's size, for a program that does not call [`tick`](Self::tick).
    pub fn resize(&mut self, window: Size<Window>) {
        self.window = window;
    }

    /// Which renderer draws.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Draws in `mode` from the next frame on.
    pub fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
    }

    /// The strategy of the present mode. Each mode remembers its own.
    pub fn strategy(&self) -> Strategy {
        match self.mode {
            Mode::Classic => Strategy::Classic(self.classic.strategy()),
            Mode::Modern => Strategy::Modern(self.modern.strategy()),
        }
    }

    /// Gives `strategy` to the mode that it belongs to, without switching to that mode.
    pub fn set_strategy(&mut self, strategy: Strategy) {
        match strategy {
            Strategy::Classic(strategy) => self.classic.set_strategy(strategy),
            Strategy::Modern(strategy) => self.modern.set_strategy(strategy),
        }
    }

    /// Goes on to the present mode's next strategy that can draw `level`, and returns it.
    pub fn next_strategy(&mut self, level: &Level) -> Strategy {
        let next = self.strategy().next(level);
        self.set_strategy(next);
        next
    }

    /// Asks for the colours of sprites and text to be in classic mode's palette, as far as a level
    /// leaves room. They take the place of any asked for before.
    pub fn reserve_colors(&mut self, colors: &[Color]) {
        self.classic.reserve_colors(colors);
    }

    /// Keeps so many window pixels at the right of the level and its canvas, for a panel that
    /// [`Drawing::side_pixels`] gives. Classic mode has none.
    pub fn set_side_width(&mut self, width: u32) {
        self.modern_rules.side_width = width;
    }

    /// From the next frame on, shows only so many of the rows that are kept for the status bar.
    pub fn show_status_rows(&mut self, rows: u32) {
        self.shown_status_rows = rows.min(self.status_rows);
        self.classic.show_status_rows(rows);
    }

    /// Where the level, the canvas and the status bar lie just now.
    pub fn layout(&self) -> ScreenLayout {
        self.layout_in(self.window)
    }

    /// Where the level, the canvas and the status bar would lie in `mode`, with so many rows of the
    /// status bar shown.
    pub fn layout_of(&self, mode: Mode, status_rows: u32) -> ScreenLayout {
        let rows = status_rows.min(self.status_rows);
        match mode {
            Mode::Classic => self.classic_layout(self.window, self.classic.view_above(status_rows)),
            Mode::Modern => ScreenLayout::modern(self.window, rows, self.modern_rules),
        }
    }

    fn layout_in(&self, window: Size<Window>) -> ScreenLayout {
        match self.mode {
            Mode::Classic => self.classic_layout(window, self.classic.view()),
            Mode::Modern => ScreenLayout::modern(window, self.shown_status_rows, self.modern_rules),
        }
    }

    fn classic_layout(&self, window: Size<Window>, view: Size<Screen>) -> ScreenLayout {
        let letterbox = self.classic.monitor().letterbox(self.classic.screen().size(), window);
        ScreenLayout::classic(window, view, letterbox)
    }

    /// The layout to draw a frame of this size with. A screen that has not been told the window's
    /// size fills the frame.
    fn layout_for(&self, frame: Size) -> ScreenLayout {
        if self.window == Size::default() { self.layout_in(frame.cast()) } else { self.layout() }
    }

    /// The zoom to show the level at. In classic mode it is 1. In modern mode it is that of the
    /// options, or else the [fitting one](ScreenLayout::fitting_zoom).
    pub fn zoom(&self) -> Zoom {
        match self.chosen_zoom {
            Some(zoom) if self.mode == Mode::Modern => zoom,
            _ => self.layout().fitting_zoom(),
        }
    }

    /// The view at [`zoom`](Self::zoom) that has `point` in its middle, or as near as keeps it inside
    /// `level`.
    pub fn viewport_around(&self, point: Point<World>, level: Rect<World>) -> Viewport {
        let view = self.layout().level_area().size();
        let zoom = self.zoom();
        let middle = view.bounds().middle();
        let across = f64::from(middle.x) / zoom.factor();
        let down = f64::from(middle.y) / zoom.factor();
        Viewport::at(point).with_zoom(zoom).moved_by(-across, -down).clamped(level, view)
    }

    /// Ticks `camera` with the size of the level's area and with [`zoom`](Self::zoom). Call it in
    /// every tick, even while the game is paused, since the mode or the window may change then too.
    pub fn follow(&self, camera: &mut Camera, subject: &Subject, level: Rect<World>) {
        camera.tick(subject, level, self.layout().level_area().size(), self.zoom());
    }

    /// What `camera` shows, `progress` of the way from the last tick but one (0) to the last (1).
    /// Classic mode shows the last tick, on whole pixels.
    pub fn viewport(&self, camera: &Camera, progress: f64) -> Viewport {
        let viewport = camera.viewport(self.layout().level_area().size(), self.progress(progress));
        match self.mode {
            Mode::Classic => viewport.on_whole_pixels(),
            Mode::Modern => viewport,
        }
    }

    /// The moment between two ticks at which to place sprites, to go with
    /// [`viewport`](Self::viewport): `progress` in modern mode, and 1 in classic mode.
    pub fn progress(&self, progress: f64) -> f64 {
        match self.mode {
            Mode::Classic => 1.0,
            Mode::Modern => progress,
        }
    }

    /// Draws `scene` into `frame`. An interface can be drawn on the result, and the frame is
    /// finished when that is dropped.
    pub fn draw<'a>(&'a mut self, scene: &Scene<'_>, frame: BitmapMut<'a, Color>) -> Drawing<'a> {
        self.draw_on(scene, frame.into())
    }

    /// A [`draw`](Self::draw) on a frame that may be kept, as [`App::draw_on`] is given. The `scroll`
    /// strategy then draws only what the frame lacks.
    ///
    /// [`App::draw_on`]: crate::platform::App::draw_on
    pub fn draw_on<'a>(&'a mut self, scene: &Scene<'_>, mut frame: FrameTarget<'a>) -> Drawing<'a> {
        match self.mode {
            Mode::Classic => {
                self.classic.compose(scene);
            }
            Mode::Modern => {
                let area = self.layout_for(frame.size()).level_area();
                let work = self.modern.draw_on(scene, frame.reborrow(), area.cast());
                let view = scene.viewport.visible(area.size());
                self.last_modern_report = ModernReport { view, work };
            }
        }
        self.show_on(frame)
    }

    /// As [`draw`](Self::draw), for a level that the program has drawn itself. Classic mode shows
    /// what [its renderer](Self::classic_mut) last composed, which may have been in a tick. Modern
    /// mode keeps what `frame` holds in the [level's area](ScreenLayout::level_area).
    pub fn show<'a>(&'a mut self, frame: BitmapMut<'a, Color>) -> Drawing<'a> {
        self.show_on(frame.into())
    }

    /// A [`show`](Self::show) on a frame that may be kept.
    pub fn show_on<'a>(&'a mut self, frame: FrameTarget<'a>) -> Drawing<'a> {
        let layout = self.layout_for(frame.size());
        match self.mode {
            Mode::Classic => Drawing::new(frame, layout, Some(&mut self.classic)),
            Mode::Modern => Drawing::new(frame, layout, None),
        }
    }

    /// The last frame that [`draw`](Self::draw) made in modern mode.
    pub fn last_modern_report(&self) -> ModernReport {
        self.last_modern_report
    }

    /// Empties video memory, so that the work of the next classic frames does not depend on which
    /// frames were drawn before.
    pub fn restart_classic(&mut self) {
        self.classic.restart();
        self.classic.show_status_rows(self.shown_status_rows);
    }

    /// The renderer of classic mode.
    pub fn classic(&self) -> &ClassicRenderer {
        &self.classic
    }

    /// The renderer of classic mode, for what only it can do, such as showing the tiles that it
    /// keeps in video memory.
    pub fn classic_mut(&mut self) -> &mut ClassicRenderer {
        &mut self.classic
    }

    /// The renderer of modern mode.
    pub fn modern(&self) -> &ModernRenderer {
        &self.modern
    }

    /// The renderer of modern mode, for drawing with it directly.
    pub fn modern_mut(&mut self) -> &mut ModernRenderer {
        &mut self.modern
    }
}

impl Default for ScreenRenderer {
    fn default() -> Self {
        Self::new(&ScreenOptions::default())
    }
}
