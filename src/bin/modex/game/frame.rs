//! Putting a frame together: the scene, then what is open over it, then the status strip.

use modex::geom::Point;
use modex::level::collision::to_pixels;
use modex::platform::TICKS_PER_SECOND;
use modex::raster::FrameTarget;
use modex::scene::Viewport;
use modex::screen::ScreenLayout;
use modex::ui::{Placement, TextBox};

use super::controls::{Action, Control};
use super::hud::{Painter, dead_zone, inventory, labels, menus, meters, status_strip};
use super::interface::Interface;
use super::level_run::LevelRun;
use super::menu::Page;
use super::profile::Profile;
use super::rules::Outcome;
use super::sprites::{SceneBuffers, SceneBuilder};
use super::start::Place;
use super::view::View;

/// A level's title shows for this long at its start.
const TITLE_SHOWN_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;

/// The memory that drawing uses. It is kept between frames, so that a frame does not allocate.
pub(super) struct FrameBuffers {
    scene: SceneBuffers,
    text: String,
}

impl FrameBuffers {
    pub(super) fn new() -> Self {
        Self { scene: SceneBuffers::new(), text: String::with_capacity(256) }
    }
}

/// All that one frame shows.
pub(super) struct Frame<'a> {
    pub(super) run: &'a LevelRun,
    pub(super) interface: &'a Interface,
    pub(super) profile: &'a Profile,
    /// How far the frame is from the last tick but one (0) to the last (1).
    pub(super) between: f64,
}

impl Frame<'_> {
    pub(super) fn draw(
        &self,
        view: &mut View,
        buffers: &mut FrameBuffers,
        target: FrameTarget<'_>,
    ) {
        let settings = self.profile.settings.value();
        let layout = view.screen.layout();
        let viewport = view.screen.viewport(&view.camera, self.between);
        let changed_zoom = view.changed_zoom();
        let builder = SceneBuilder {
            run: self.run,

            profile: self.profile,
            between: view.screen.progress(self.between),
            visible: viewport.visible(layout.level_area().size()),
        };
        let mut drawing = view.screen.draw_on(&builder.build(viewport, &mut buffers.scene), target);
        drawing.draw_border(settings.suit(0, &self.run.project.hero).color);
        {
            let mut canvas = drawing.canvas();
            let mut painter = Painter::new(&mut canvas, &self.run.project, &mut buffers.text);
            if settings.show_camera {
                dead_zone::draw(&mut painter, &view.camera, layout);
            }
            self.draw_interface(&mut painter, viewport, layout);
            if let Some(zoom) = changed_zoom {
                labels::draw_zoom(&mut painter, zoom);
            }
        }

        let mut strip = drawing.status_bar();
        let mut painter = Painter::new(&mut strip, &self.run.project, &mut buffers.text);
        if self.interface.menus.first_page() == Some(Page::Title) {
            status_strip::draw_hints(&mut painter);
        } else {
            let is_paused = self.interface.menus.first_page() == Some(Page::Pause);
            status_strip::draw(&mut painter, self.run, self.profile, is_paused);
        }
    }

    fn draw_interface(&self, painter: &mut Painter<'_>, viewport: Viewport, layout: ScreenLayout) {
        let interface = self.interface;
        if let Some(menu) = interface.menus.top() {
            menus::draw(painter, menu, self.profile, self.run);
        } else if interface.shows_inventory {
            inventory::draw(painter, self.run, self.profile);
        } else {
            self.draw_gate_tags(painter, viewport, layout);
            self.draw_banner(painter);
            if let Some(boss) = self.run.boss_in_fight() {
                meters::draw_boss(painter, boss);
            }
            if let Some(sign) = &interface.sign {
                TextBox::default().draw(painter.canvas(), &sign.words);
            }
        }
        // A notice shows in the same place as a sign, so it makes way for one.
        let mut notice_box = TextBox::default();
        if interface.sign.is_some() {
            notice_box.placement = Placement::Bottom(0);
        }
        interface.notice.draw(painter.canvas(), &notice_box);
    }

    fn draw_gate_tags(&self, painter: &mut Painter<'_>, viewport: Viewport, layout: ScreenLayout) {
        for thing in self.run.world.things() {
            if let Some(level) = self.run.destination(thing.kind) {
                let gate = viewport.project(to_pixels(thing.area));
                let top = layout.on_canvas(Point::new(gate.middle().x, gate.top));
                labels::draw_gate_tag(painter, top, level, self.profile);
            }
        }
    }

    fn draw_banner(&self, painter: &mut Painter<'_>) {
        let run = self.run;
        if run.world.outcome() == Outcome::Dead {
            let key = self.profile.settings.value().keys.key(Action::Player(0, Control::Jump));
            labels::draw_banner(painter, "Ouch!", format_args!("Press {key} to try again"));
        } else if run.ticks < TITLE_SHOWN_TICKS && run.stage.place != Place::Hub {
            labels::draw_banner(painter, &run.title, "");
        }
    }
}
