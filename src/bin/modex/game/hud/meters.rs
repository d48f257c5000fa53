//! The bars that show a player's health and energy or fuel, and the hits that a boss has left.

use modex::geom::{Point, Rect, Screen, Size};
use modex::raster::Color;

use super::painter::Painter;
use crate::game::rules::{FULL_ENERGY, Kind, Player, Stance, Thing};

pub(super) const HEALTH_RED: Color = Color::rgb(0xf3, 0x55, 0x49);
pub(super) const ENERGY_BLUE: Color = Color::rgb(0x49, 0x9e, 0xf7);
const FUEL_ORANGE: Color = Color::rgb(0xfb, 0x9a, 0x30);
const HEART_HEIGHT: u32 = 10;
const BAR_HEIGHT: u32 = 6;
const BOSS_VIOLET: Color = Color::rgb(0xcb, 0x9a, 0xf7);
const BOSS_BAR: Rect<Screen> = Rect::new(-60, 16, 120, 8);

/// Draws a box for each heart, and under them the fuel of a rocket or else the energy for shots.
pub(super) fn draw(painter: &mut Painter<'_>, player: &Player, at: Point<Screen>, width: u32) {
    let theme = painter.theme;
    // Each box shares its right edge with the next one's left.
    let heart_width = width / player.full_health;
    for heart in 0..player.full_health {
        let origin = at + Point::new((heart * heart_width) as i32, 0);
        let area = Rect::at(origin, Size::new(heart_width + 1, HEART_HEIGHT));
        theme.draw_bar(painter.canvas, area, u32::from(heart < player.health), 1, HEALTH_RED);
    }

    let under_hearts = at + Point::new(0, HEART_HEIGHT as i32 + 1);
    let area = Rect::at(under_hearts, Size::new(width + 1, BAR_HEIGHT));
    if let Stance::Riding(ride) = player.stance() {
        theme.draw_bar(painter.canvas, area, ride.fuel, ride.full_fuel, FUEL_ORANGE);
    } else {
        theme.draw_bar(painter.canvas, area, player.energy, FULL_ENERGY, ENERGY_BLUE);
    }
}

/// Draws a bar at the middle of the view's top.
pub fn draw_boss(painter: &mut Painter<'_>, boss: &Thing) {
    let Kind::Boss { full_hits } = boss.kind else { return };
    let area = BOSS_BAR + Point::new(painter.extent().x / 2, 0);
    painter.theme.draw_bar(
        painter.canvas,
        area,
        boss.tuning.hits.into(),
        full_hits.into(),
        BOSS_VIOLET,
    );
}
