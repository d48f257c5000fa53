//! The panel that shows the players, their keys and all that they have found.

use modex::geom::{Point, Rect, Screen, Size};
use modex::raster::Color;

use super::painter::Painter;
use super::{meters, status_strip};
use crate::game::level_run::LevelRun;
use crate::game::place::Place;
use crate::game::profile::Profile;
use crate::game::rules::Player;
use crate::game::time_text::time_text;
use crate::project::Suit;

const SIZE: Size<Screen> = Size::new(224, 136);
/// Where the two columns and each row start, from the panel's top left.
const LEFT_COLUMN: i32 = 12;
const RIGHT_COLUMN: i32 = 120;
const TITLE_ROW: i32 = 6;
const PLAYER_ROW: i32 = 28;
const KEY_ROW: i32 = 58;
const FINDS_ROW: i32 = 90;
const SCORE_ROW: i32 = 110;
const KEY_PITCH: i32 = 52;
const KEY_SLOT: Size<Screen> = Size::new(22, 22);
/// A hero that has no portrait shows its first frame, if no side of that is longer than this.
const LARGEST_PORTRAIT: u32 = 24;
const METERS_WIDTH: u32 = 65;
/// The tint of a key of which none is held.
const DIMMED: Color = Color::rgb(70, 70, 90);

pub fn draw(painter: &mut Painter<'_>, run: &LevelRun, profile: &Profile) {
    let settings = profile.settings.value();
    let spare = painter.extent() - SIZE.corner();
    let panel = Rect::at(Point::new(spare.x / 2, spare.y / 2), SIZE);
    let at = |x: i32, y: i32| panel.origin() + Point::new(x, y);
    painter.panel(panel);
    painter.heading(panel.top + TITLE_ROW, painter.theme.accent, &run.scenery.title);

    let world = &run.world;
    for (number, player) in world.players.iter().enumerate() {
        let column = if number == 0 { LEFT_COLUMN } else { RIGHT_COLUMN };
        draw_player(
            painter,
            player,
            settings.suit(number, &run.project.hero),
            at(column, PLAYER_ROW),
        );
    }
    let team = &world.team;
    for (color, &held) in team.keys.iter().enumerate() {
        let left = LEFT_COLUMN - 1 + KEY_PITCH * color as i32;
        draw_key(painter, color, held, at(left, KEY_ROW));
    }

    if run.stage.place == Place::Hub {
        status_strip::draw_progress(painter, run, profile, at(LEFT_COLUMN, FINDS_ROW));
        return;
    }
    let coins = format_args!("{} of {}", team.coins.found, team.coins.all);
    painter.icon_with_text(at(LEFT_COLUMN, FINDS_ROW), "coin", coins);
    if run.project.classes.has_rescues() {
        let rescued = format_args!(
            "{} of {} {:.7}",
            team.rescued.found, team.rescued.all, run.project.rescued
        );
        painter.icon_with_text(at(RIGHT_COLUMN, FINDS_ROW), "rescue", rescued);
    }
    let points = format_args!("{} points", world.score());
    painter.icon_with_text(at(LEFT_COLUMN, SCORE_ROW), "score", points);
    painter.icon_with_text(at(RIGHT_COLUMN, SCORE_ROW), "time", time_text(world.ticks));
}

/// Draws a portrait in a frame of the suit's colour, with the player's meters to its right.
fn draw_player(painter: &mut Painter<'_>, player: &Player, suit: &Suit, at: Point<Screen>) {
    let portrait = suit.look.clip("portrait").frame(u32::from(player.is_dead()));
    if portrait.size().width.max(portrait.size().height) <= LARGEST_PORTRAIT {
        painter.canvas.draw_art(portrait, at);
        painter.canvas.draw_box(Rect::at(at, portrait.size().cast()).inset(-1), suit.color);
    }
    meters::draw(painter, player, at + Point::new(26, 2), METERS_WIDTH);
}

/// Draws a key in its slot, with how many are held to its right.
fn draw_key(painter: &mut Painter<'_>, color: usize, held: u32, at: Point<Screen>) {
    let slot = Rect::at(at, KEY_SLOT);
    painter.panel(slot);
    let key = painter.project.icons.clip("key").frame(color as u32);
    let tint = if held > 0 { Color::WHITE } else { DIMMED };
    painter.canvas.blit(key, slot.inset(3).origin(), key.style().tinted(tint));
    let ink = if held > 0 { painter.theme.ink } else { painter.theme.faint };
    painter.print(at + Point::new(26, 7), ink, format_args!("x{held}"));
}
