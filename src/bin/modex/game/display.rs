//! Where the level and the interface lie in the window in each mode, and drawing them there.

use super::GameOptions;
use super::hud::STRIP_HEIGHT;
use modex::classic::{ClassicRenderer, SCREEN};
use modex::geom::{Point, Rect, Screen, Size, Window};
use modex::inspect::{ModernFrame, Workings};
use modex::level::Level;
use modex::modern::ModernRenderer;
use modex::raster::{BitmapMut, Color};
use modex::scene::Scene;
use modex::screen::{Mode, Strategy};
use modex::ui::{self, Canvas, Magnified};

/// The width of the border around the modern view, in the window's pixels.
const BORDER: u32 = 14;

/// The two parts of the interface.
#[derive(Clone, Copy)]
pub(super) enum Part {
    View,
    Strip,
}

pub(super) struct Display {
    pub(super) mode: Mode,
    pub(super) window: Size<Window>,
    /// That of classic mode.
    pub(super) screen: Size<Screen>,
}

pub(super) struct Renderers {
    classic: ClassicRenderer,
    modern: ModernRenderer,
    modern_frame: ModernFrame,
}

impl Display {
    /// Window pixels to one of the interface, in modern mode. It is also the zoom that the game
    /// starts at.
    pub(super) fn scale(&self) -> u32 {
        (self.window.width / SCREEN.width).min(self.window.height / 240).max(1)
    }

    /// The part of the interface's canvas that is above the status strip.
    pub(super) fn view(&self) -> Size<Screen> {
        let whole = match self.mode {
            Mode::Classic => self.screen,
            Mode::Modern => Size::new(
                self.window.width.div_ceil(self.scale()),
                self.window.height / self.scale(),
            ),
        };
        Size::new(whole.width, whole.height.saturating_sub(STRIP_HEIGHT))
    }

    /// Where the level is drawn: in the window's pixels, or in classic mode the screen's.
    pub(super) fn level_area(&self) -> Rect<Window> {
        match self.mode {
            Mode::Classic => self.view().bounds().cast(),
            Mode::Modern => self.framed().inset(self.border() as i32),
        }
    }

    /// Where a pixel of the level's area is on the interface's canvas.
    pub(super) fn on_canvas(&self, point: Point<Window>) -> Point<Screen> {
        let scale = if self.mode == Mode::Classic { 1 } else { self.scale() };
        (point + self.level_area().origin()).cell(Size::new(scale, scale)).cast()
    }

    fn framed(&self) -> Rect<Window> {
        Rect::new(0, 0, self.window.width, self.view().height * self.scale())
    }

    /// A very small window has no room to spare.
    fn border(&self) -> u32 {
        BORDER.min(self.framed().size().height / 16)
    }
}

impl Renderers {
    pub(super) fn new(options: &GameOptions, sprite_colors: &[Color]) -> Self {
        let mut classic =
            options.look.renderer(options.strategy.classic(), options.kernels, STRIP_HEIGHT);
        classic.reserve_colors(sprite_colors);
        let modern = ModernRenderer::new(options.strategy.modern(), options.kernels)
            .with_filter(options.filter)
            .with_threads(options.threads);
        Self { classic, modern, modern_frame: ModernFrame::default() }
    }

    pub(super) fn restart_classic(&mut self) {
        self.classic = self.classic.clone().with_status_bar(STRIP_HEIGHT);
    }

    /// `dead_zone` is the camera's share of the view.
    pub(super) fn workings<'a>(
        &'a mut self,
        mode: Mode,
        level: &'a Level,
        dead_zone: f64,
    ) -> Workings<'a> {
        let view = self.modern_frame.view;
        let side = |length: u32| ((f64::from(length) * dead_zone) as u32).max(1);
        let zone = Size::new(side(view.size().width), side(view.size().height)).bounds();
        let camera_box = Some(zone + (view.middle() - zone.middle()));
        Workings {
            mode,
            level,
            classic: &mut self.classic,
            modern: &mut self.modern,
            modern_frame: ModernFrame { camera_box, ..self.modern_frame },
        }
    }

    pub(super) fn strategy(&self, mode: Mode) -> Strategy {
        match mode {
            Mode::Classic => Strategy::Classic(self.classic.strategy()),
            Mode::Modern => Strategy::Modern(self.modern.strategy()),
        }
    }

    /// Goes on to the next strategy of `mode` that can draw `level`.
    pub(super) fn next_strategy(&mut self, mode: Mode, level: &Level) -> Strategy {
        let next = self.strategy(mode).next(level);
        match next {
            Strategy::Classic(strategy) => self.classic.set_strategy(strategy),
            Strategy::Modern(strategy) => self.modern.set_strategy(strategy),
        }
        next
    }

    /// The pixel of the interface that is drawn at `point`.
    pub(super) fn locate(&self, display: &Display, point: Point<Window>) -> Option<Point<Screen>> {
        match display.mode {
            Mode::Classic => self.classic.locate(point, display.window),
            Mode::Modern => Some(point.cell(Size::new(display.scale(), display.scale())).cast()),
        }
    }

    /// Draws the scene, with a border of this colour in modern mode, and then the `interface`.
    pub(super) fn draw(
        &mut self,
        display: &Display,
        scene: &Scene<'_>,
        border: Color,
        mut frame: BitmapMut<'_, Color>,
        mut interface: impl FnMut(Part, &mut dyn Canvas),
    ) {
        if display.mode == Mode::Classic {
            self.classic.compose(scene);
            interface(Part::View, &mut self.classic.overlay());
            interface(Part::Strip, &mut self.classic.status_bar());
            return self.classic.show(frame);
        }
        let framed = display.framed().cast();
        // For a frame of another size than the window was at the last tick.
        frame.fill_rect(Rect::from_edges(framed.right, 0, i32::MAX, framed.bottom), Color::BLACK);
        let work = self.modern.draw(scene, frame.crop_mut(display.level_area().cast()));
        self.modern_frame = ModernFrame {
            view: scene.viewport.visible(display.level_area().size()),
            camera_box: None,
            work,
        };
        ui::draw_border(&mut frame.crop_mut(framed), border, display.border());
        interface(Part::View, &mut Magnified::new(frame.crop_mut(framed), display.scale()));
        let below = Rect::from_edges(0, framed.bottom, i32::MAX, i32::MAX);
        interface(Part::Strip, &mut Magnified::new(frame.crop_mut(below), display.scale()));
    }
}
