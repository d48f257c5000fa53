//! The strip under the level: each player's meters, what has been found, and the time.

use modex::geom::{Point, Rect, Screen, Size};
use modex::platform::TICKS_PER_SECOND;

use super::meters;
use super::painter::Painter;
use crate::game::controls::{Action, Control};
use crate::game::level_run::LevelRun;
use crate::game::place::Place;
use crate::game::profile::Profile;
use crate::game::rules::MAX_PLAYERS;
use crate::game::settings::Settings;
use crate::game::time_text::time_text;

/// The strip's contents are this wide, and lie in the middle of a wider canvas.
const WIDTH: i32 = 320;
const MARGIN: i32 = 4;
/// How far apart the two players are, and how far apart the keys are.
const PLAYER_PITCH: i32 = 62;
const KEY_PITCH: i32 = 11;
/// Where each part starts, from the left of the contents.
const COINS_LEFT: i32 = 128;
const RESCUED_LEFT: i32 = 164;
const KEYS_LEFT: i32 = 204;
const TIME_LEFT: i32 = 256;
const PROGRESS_PITCH: i32 = 100;
/// A second player is invited for so long at the start of a level, and in a pause.
const INVITATION_TICKS: u32 = 6 * TICKS_PER_SECOND;
const SUIT_SWATCH: Size<Screen> = Size::new(4, 17);
const METERS_WIDTH: u32 = 50;

/// Draws the strip of the title screen, which names the keys that no menu shows.
pub fn draw_hints(painter: &mut Painter<'_>, profile: &Profile) {
    draw_background(painter);
    let at = Point::new(painter.extent().x / 2, 9);
    let hints = if profile.is_only_classic {
        "Arrows: choose   Enter: confirm   Esc: leave"
    } else {
        "Tab: Mode X   F9: inspector   F11: fullscreen"
    };
    painter.print_centred(at, painter.theme.faint, hints);
}

pub fn draw(painter: &mut Painter<'_>, run: &LevelRun, profile: &Profile, is_paused: bool) {
    let settings = profile.settings.value();
    let world = &run.world;
    draw_background(painter);
    let left = (painter.extent().x - WIDTH).max(0) / 2;
    let at = |x: i32| Point::new(left + x, MARGIN);
    for number in 0..MAX_PLAYERS {
        let origin = at(MARGIN + PLAYER_PITCH * number as i32);
        if let Some(player) = world.players.get(number) {
            painter.canvas.fill_rect(
                Rect::at(origin, SUIT_SWATCH),
                settings.suit(number, &run.project.hero).color,
            );
            meters::draw(painter, player, origin + Point::new(6, 0), METERS_WIDTH);
        } else if is_paused || run.ticks < INVITATION_TICKS {
            invite_second_player(painter, origin, settings);
        }
    }

    if run.stage.place == Place::Hub {
        draw_progress(painter, run, profile, at(COINS_LEFT));
    } else {
        draw_finds(painter, run, at(0));
    }
}

/// In the hub nothing is timed or found, so the strip tells of the whole game.
pub(super) fn draw_progress(
    painter: &mut Painter<'_>,
    run: &LevelRun,
    profile: &Profile,
    at: Point<Screen>,
) {
    let levels = run.project.levels.len();
    let finished = (0..levels).filter(|&level| profile.best(level).is_some()).count();
    painter.icon_with_text(at, "score", format_args!("{finished}/{levels} levels"));
    if run.project.classes.has_rescues() {
        let rescued = format_args!("{} {:.7}", profile.rescued(), run.project.rescued);
        painter.icon_with_text(at + Point::new(PROGRESS_PITCH, 0), "rescue", rescued);
    }
}

/// `origin` is the top left of the strip's contents.
fn draw_finds(painter: &mut Painter<'_>, run: &LevelRun, origin: Point<Screen>) {
    let at = |x: i32| origin + Point::new(x, 0);
    let world = &run.world;
    let team = &world.team;
    painter.icon_with_text(at(COINS_LEFT), "coin", team.coins.found);
    if team.rescued.all > 0 {
        let rescued = format_args!("{}/{}", team.rescued.found, team.rescued.all);
        painter.icon_with_text(at(RESCUED_LEFT), "rescue", rescued);
    }
    let mut key_left = KEYS_LEFT;
    for (color, &held) in team.keys.iter().enumerate() {
        if held > 0 {
            painter
                .canvas
                .draw_art(run.project.icons.clip("key").frame(color as u32), at(key_left));
            key_left += KEY_PITCH;
        }
    }
    painter.icon_with_text(at(TIME_LEFT), "time", time_text(world.ticks));
}

fn draw_background(painter: &mut Painter<'_>) {
    let size = painter.canvas.size();
    painter.canvas.fill_rect(size.bounds(), painter.theme.paper);
    painter.canvas.fill_rect(Rect::new(0, 0, size.width, 1), painter.theme.faint);
}

fn invite_second_player(painter: &mut Painter<'_>, at: Point<Screen>, settings: &Settings) {
    let ink = painter.theme.faint;
    let key = settings.keys.key(Action::Player(1, Control::Jump));
    painter.print(at, ink, "Player 2:");
    // Only four letters of the key's name fit before the coins.
    painter.print(at + Point::new(0, 9), ink, format_args!("press {:.4}", key.name()));
}
