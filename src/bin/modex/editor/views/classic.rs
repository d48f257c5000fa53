//! The editor as a Mode X program: all that it shows is in video memory.

use std::fmt;

use super::View;
use crate::editor::EditorOptions;
use crate::editor::command::Tool;
use crate::editor::gesture::Spot;
use crate::editor::model::Document;
use crate::editor::state::State;
use crate::editor::widgets::{self, BAR_HEIGHT, Bar, Glass, PICKER_BAR_HEIGHT, Picker};
use modex::classic::{ClassicRenderer, ClassicScreen, ScrollWork};
use modex::geom::{Cell, Point, Rect, Screen, Size, Window, World};
use modex::level::{Level, book};
use modex::raster::{BitmapMut, Color};
use modex::scene::{Scene, Viewport};
use modex::screen::Strategy;
use modex::ui::{Canvas, Theme};

/// What the original XORs its cursor with.
const CURSOR_MASK: u8 = 255;

pub struct ClassicView {
    pub renderer: ClassicRenderer,
    window: Size<Window>,
    /// The part of the screen that shows the level.
    extent: Size<World>,
    camera: Point<World>,
    /// The camera that video memory holds.
    composed: Option<Point<World>>,
    last_scroll: Option<ScrollWork>,
    /// The colours that the palette is asked to make room for, after those of the pixel editor.
    usual_colors: Vec<Color>,
    easel_colors: Vec<Color>,
    bar: Bar,
}

impl ClassicView {
    pub fn new(options: &EditorOptions, sprite_colors: &[Color]) -> Self {
        let status_rows = if options.bare { 0 } else { BAR_HEIGHT };
        let mut renderer =
            options.look.renderer(options.strategy.classic(), options.kernels, status_rows);
        let usual_colors = [Theme::COLORS, sprite_colors].concat();
        renderer.reserve_colors(&usual_colors);
        Self {
            extent: renderer.view().cast(),
            renderer,

            window: Size::default(),
            camera: Point::ZERO,
            composed: None,
            last_scroll: None,
            usual_colors,
            easel_colors: Vec::new(),
            bar: Bar::default(),
        }
    }

    pub fn resize(&mut self, window: Size<Window>) {
        self.window = window;
    }

    pub fn last_scroll(&self) -> Option<ScrollWork> {
        self.last_scroll
    }

    /// The far end is a partial step where the level's height is not a whole number of them away.
    fn clamp(&mut self, camera: Point<World>, level: &Level) {
        self.camera =
            camera.clamp(Point::ZERO, level.bounds().size().corner() - self.extent.corner());
    }

    fn compose(&mut self, state: &State) {
        let before = self.composed.replace(self.camera).filter(|&before| before != self.camera);
        // What the last frame drew over is repaired first, so that the counters show the scroll alone.
        if let Some(before) = before {
            self.renderer.compose(&state.scene(Viewport::at(before)));
        }
        let work = self.renderer.compose(&state.scene(Viewport::at(self.camera)));
        self.last_scroll = before.map(|_| work).or(self.last_scroll);
    }

    fn make_room_for_easel(&mut self, state: &State) {
        let wanted = || state.easel.iter().flat_map(|easel| easel.colors(&state.document));
        if !wanted().eq(self.easel_colors.iter().copied()) {
            self.easel_colors = wanted().collect();
            self.renderer
                .reserve_colors(&[Theme::COLORS, &self.easel_colors, &self.usual_colors].concat());
        }
    }
}

impl View for ClassicView {
    fn visible(&self) -> Rect<World> {
        Rect::at(self.camera, self.extent)
    }

    fn move_to(&mut self, origin: Point<World>, level: &Level) {
        let half = Point::new(book::TILE.corner().x / 2, book::TILE.corner().y / 2);
        self.clamp((origin + half).cell(book::TILE).area(book::TILE).origin(), level);
    }

    fn step(&mut self, direction: Cell, level: &Level) {
        // From a partial step, a step back ends on the grid again.
        let along = |place: i32, sign: i32, side: i32| match sign {
            0 => place,
            1.. => (place.div_euclid(side) + 1) * side,
            _ => (place - 1).div_euclid(side) * side,
        };
        let (Point { x, y, .. }, side) = (self.camera, book::TILE.corner());
        self.clamp(Point::new(along(x, direction.x, side.x), along(y, direction.y, side.y)), level);
    }

    fn pan(&mut self, from: Point<Window>, to: Point<Window>, level: &Level) {
        if let Some((from, to)) = self.on_canvas(from).zip(self.on_canvas(to)) {
            self.clamp(self.camera + (from - to).cast(), level);
        }
    }

    fn settle(&mut self, state: &mut State) {
        self.clamp(self.camera, state.document.level());
    }

    fn spot(&self, point: Point<Window>, document: &Document) -> Option<Spot> {
        let point = Some(self.camera + self.on_canvas(point)?.cast())
            .filter(|&point| self.visible().contains(point))?;
        Some(Spot { point, cell: document.cell_at(point) })
    }

    fn picker_cell(&self, point: Point<Window>, picker: &Picker) -> Option<Cell> {
        picker.cell_at(self.on_canvas(point)?.cast())
    }

    fn canvas(&self) -> Size<Screen> {
        self.extent.cast()
    }

    fn on_canvas(&self, point: Point<Window>) -> Option<Point<Screen>> {
        self.renderer.locate(point, self.window)
    }

    fn strategy(&self) -> Strategy {
        Strategy::Classic(self.renderer.strategy())
    }

    fn set_strategy(&mut self, strategy: Strategy) {
        self.renderer.set_strategy(strategy.classic());
    }

    fn update(&mut self, state: &State) {
        self.make_room_for_easel(state);
        self.renderer.show_status_rows(if state.is_picking {
            PICKER_BAR_HEIGHT
        } else {
            BAR_HEIGHT
        });
        let level = state.document.level();
        // A taller screen cannot pan as far as the tile page.
        let can_pan = self.renderer.screen() == ClassicScreen::Standard;
        match state.is_picking {
            false => self.compose(state),
            true if can_pan && state.picker.is_tile_page() && level.layers()[0].style.visible => {
                self.renderer.show_tile_page(&Scene::new(level, Viewport::default()));
            }
            true => _ = self.renderer.compose(&state.scene(Viewport::default())),
        }
        let (origin, visible) =
            (if state.is_picking { Point::ZERO } else { self.camera }, self.visible());
        let mut overlay = self.renderer.overlay();
        for sprite in &state.sprites {
            overlay.draw_art(&sprite.art, (sprite.position - origin).cast());
        }
        let mut glass = Glass::new(&mut overlay, Viewport::at(origin), 1);
        glass.mark_cells(state);
        glass.mark_objects(state);
        if let Some(area) = state.outlined() {
            overlay.xor_box((area - origin).cast(), CURSOR_MASK);
        }
        widgets::draw_panels(&mut overlay, state, visible);
        if !state.bare {
            self.bar.draw(
                &mut self.renderer.status_bar(),
                state,
                format_args!("{}", Counters(self.last_scroll)),
            );
        }
    }

    fn draw(&mut self, _: &State, frame: BitmapMut<'_, Color>) {
        self.renderer.show(frame);
    }
}

/// What the last scroll took, in words.
struct Counters(Option<ScrollWork>);

impl fmt::Display for Counters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(ScrollWork { swapped, page_copies, tiles, bus, .. }) = self.0 else {
            return f.write_str(Tool::Brush.hint());
        };
        match (swapped, page_copies) {
            (false, _) => write!(f, "Pan"),
            (true, 0) => write!(f, "Step: {tiles} tiles"),
            (true, copies) => write!(f, "Step: {copies} copy + {tiles} tiles"),
        }?;
        write!(f, ", {} px moved", bus.pixels_moved)
    }
}
