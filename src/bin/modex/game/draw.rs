//! Putting a frame of the game together.

use super::assets::SUITS;
use super::cast::Wardrobe;
use super::controls::JUMP;
use super::display::Part;
use super::hud::Hud;
use super::menu::Page;
use super::rules::{self, Kind, Outcome};
use super::{Game, Place};
use modex::geom::{Point, Rect};
use modex::platform::TICKS_PER_SECOND;
use modex::raster::{BitmapMut, Color};
use modex::scene::Viewport;
use modex::screen::Mode;

const TITLE_SHOWN_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;

impl Game {
    /// `between` is how far the moment is from the last tick but one (0) to the last (1).
    pub(super) fn draw_frame(&mut self, frame: BitmapMut<'_, Color>, between: f64) {
        let Self { stage, display, camera, gallery, cast, line, .. } = self;
        let (settings, progress, world) =
            (&self.profile.settings.value, &self.profile.progress.value, &stage.world);
        let size = display.level_area().size();
        let between = if display.mode == Mode::Classic { 1.0 } else { between };
        let mut viewport = camera.viewport(size, between);
        if display.mode == Mode::Classic {
            // Rounding the two apart would make a followed player shake by a pixel.
            let (player, (left, top), bounds) =
                (stage.subject().middle, viewport.exact_origin(), stage.level.bounds());
            let is_followed =
                |axis: usize| matches!(camera.holds()[axis], Some(modex::scene::Hold::DeadZone(_)));
            let whole = |axis: usize, edge: f64| if is_followed(axis) { player[axis].floor() - (player[axis] - edge).round() } else { edge.round() } as i32;
            let (x, y) = (whole(0, left), whole(1, top));
            // A level that is smaller than the view stays in its middle.
            let spare = bounds.size().corner() - size.corner().cast();
            let inside =
                |place: i32, spare: i32| if spare < 0 { spare / 2 } else { place.clamp(0, spare) };
            viewport = Viewport::at(Point::new(inside(x, spare.x), inside(y, spare.y)));
        }
        let view = viewport.visible(size);
        let scene = stage.scene(
            viewport,
            cast,
            &Wardrobe { gallery, suits: settings.suits(), progress, between, view },
        );

        self.renderers.draw(
            display,
            &scene,
            SUITS[settings.suits()[0]].1,
            frame,
            |part, canvas| {
                let mut hud = Hud::new(canvas, gallery, settings, line);
                if let Part::Strip = part {
                    let is_at_title =
                        self.menus.first().is_some_and(|menu| menu.page == Page::Title);
                    return if is_at_title { hud.title_strip() } else { hud.strip(world) };
                }
                if settings.show_camera {
                    let (start, end) =
                        (display.on_canvas(Point::ZERO), display.on_canvas(size.corner()));
                    hud.dead_zone(
                        Rect::from_edges(start.x, start.y, end.x, end.y),
                        camera.options.dead_zone,
                        camera.holds(),
                    );
                }
                if let Some(menu) = self.menus.last() {
                    hud.menu(menu, progress, stage.ticks);
                } else if self.shows_inventory {
                    hud.inventory(world, &stage.title);
                } else {
                    for thing in &world.things {
                        if let Kind::Gate(gate) = thing.kind
                            && let Some(level) = stage.destination(gate)
                        {
                            let area = viewport.project(rules::to_pixels(thing.area));
                            hud.gate(
                                display.on_canvas(Point::new(
                                    area.left.midpoint(area.right),
                                    area.top,
                                )),
                                level,
                                progress,
                            );
                        }
                    }
                    if world.outcome() == Outcome::Dead {
                        hud.banner(
                            "Ouch!",
                            format_args!("Press {} to try again", settings.keys.players[0][JUMP].0),
                        );
                    } else if stage.ticks < TITLE_SHOWN_TICKS && self.place != Place::Hub {
                        hud.banner(&stage.title, format_args!(""));
                    }
                    hud.sign(if self.notice.1 == 0 { &self.sign.1 } else { &[] });
                }
                hud.sign(if self.notice.1 > 0 { &self.notice.0 } else { &[] });
                if self.zoom_shown_ticks > 0 {
                    hud.zoom(self.zoom.target().factor());
                }
            },
        );
    }
}
