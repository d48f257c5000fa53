//! What a frame has besides the scene: all that is open over it, and the status strip.

use modex::geom::Point;
use modex::level::collision::to_pixels;
use modex::platform::TICKS_PER_SECOND;
use modex::scene::Viewport;
use modex::screen::ScreenLayout;
use modex::ui::{Placement, TextBox};

use super::controls::{Action, Control};
use super::hud::{Painter, dead_zone, inventory, labels, menus, meters, status_strip};
use super::menu::Page;
use super::place::Place;
use super::play::Play;
use super::rules::Outcome;

/// The height of the status strip, in pixels of the interface.
pub const STRIP_HEIGHT: u32 = 24;
/// A level's title shows for this long at its start.
const TITLE_SHOWN_TICKS: u32 = 3 * TICKS_PER_SECOND / 2;

impl Play {
    pub(super) fn draw_strip(&self, painter: &mut Painter<'_>) {
        let first_page = self.interface.menus.first_page();
        if first_page == Some(Page::Title) {
            status_strip::draw_hints(painter, &self.profile);
        } else {
            status_strip::draw(painter, &self.run, &self.profile, first_page == Some(Page::Pause));
        }
    }

    pub(super) fn draw_interface(
        &self,
        painter: &mut Painter<'_>,
        viewport: Viewport,
        layout: ScreenLayout,
    ) {
        if self.profile.settings.value().show_camera {
            dead_zone::draw(painter, &self.camera, layout);
        }
        let interface = &self.interface;
        if let Some(menu) = interface.menus.top() {
            menus::draw(painter, menu, &self.profile, &self.run);
        } else if interface.shows_inventory {
            inventory::draw(painter, &self.run, &self.profile);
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
            notice_box.placement = Placement::BottomLeft(0);
        }
        interface.notice.draw(painter.canvas(), &notice_box);
    }

    fn draw_gate_tags(&self, painter: &mut Painter<'_>, viewport: Viewport, layout: ScreenLayout) {
        for thing in self.run.world.things() {
            if let Some(level) = self.run.destination(thing.kind) {
                let gate = viewport.project(to_pixels(thing.area));
                let top = layout.on_canvas(Point::new(gate.middle().x, gate.top));
                labels::draw_gate_tag(painter, top, level, &self.profile);
            }
        }
    }

    fn draw_banner(&self, painter: &mut Painter<'_>) {
        let run = &self.run;
        if run.world.outcome() == Outcome::Dead {
            let key = self.profile.settings.value().keys.key(Action::Player(0, Control::Jump));
            labels::draw_banner(painter, "Ouch!", format_args!("Press {key} to try again"));
        } else if run.ticks < TITLE_SHOWN_TICKS && run.stage.place != Place::Hub {
            labels::draw_banner(painter, &run.scenery.title, "");
        }
    }
}
