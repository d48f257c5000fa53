//! The column beside the view: a compass, a map, and six arrows to click.

use modex::geom::Screen;
use modex::prelude::*;
use modex::raster::Flip;

use crate::art::{EDGE, GOLD, Icon, PAPER, TEXT, WELL, draw_panel, lit};
use crate::fonts::print_centred;
use crate::maze::{self, Move};
use crate::{Action, Areas, Dungeon};

const COMPASS: Point<Screen> = Point::new(298, 12);
const MAP: Rect<Screen> = Rect::new(229, 32, 90, 90);
const MAP_CELL: Size<Screen> = Size::new(8, 8);
const PAD: Point<Screen> = Point::new(229, 124);
const BUTTON: Size<Screen> = Size::new(30, 23);

/// Three to a row, each with its key.
pub const ARROWS: [(Move, Key); 6] = [
    (Move::TurnLeft, Key::Left),
    (Move::Forward, Key::Up),
    (Move::TurnRight, Key::Right),
    (Move::Left, Key::Comma),
    (Move::Back, Key::Down),
    (Move::Right, Key::Period),
];

fn buttons() -> impl Iterator<Item = (Rect<Screen>, Move)> {
    let areas = Rect::new(0, 0, 3, 2).points().map(|cell: Cell| cell.area(BUTTON) + PAD);
    areas.zip(ARROWS.map(|(step, _)| step))
}

pub fn list_areas(areas: &mut Areas) {
    buttons().for_each(|(area, step)| areas.add(area, Action::Move(step)));
}

pub fn draw(game: &Dungeon, canvas: &mut dyn Canvas) {
    print_centred(&game.fonts.plain, canvas, game.pose.heading(), COMPASS, GOLD);
    draw_panel(canvas, MAP, WELL);
    let on_map = |cell: Cell| cell.area(MAP_CELL) + MAP.inset(1).origin();
    for cell in maze::cells().filter(|&cell| maze::is_open(cell)) {
        canvas.fill_rect(on_map(cell), lit(EDGE, 76 + (cell.x + cell.y) % 2 * 12));
    }
    let party = on_map(game.pose.cell);
    canvas.fill_rect(party.inset(2), GOLD);
    canvas.fill_rect(party.inset(3) + game.pose.facing.cast() * 3, Color::WHITE);

    for (area, step) in buttons() {
        // Two drawings make all six arrows.
        let (icon, flip) = match step {
            Move::TurnLeft => (Icon::Turn, Flip::NONE),
            Move::TurnRight => (Icon::Turn, Flip::HORIZONTAL),
            Move::Forward => (Icon::Step, Flip::NONE),
            Move::Back => (Icon::Step, Flip::VERTICAL),
            Move::Left => (Icon::Step, Flip::DIAGONAL),
            Move::Right => (Icon::Step, Flip::DIAGONAL.then(Flip::HORIZONTAL)),
        };
        let is_lit = game.lit_arrow.is_some_and(|(lit, _)| lit == step);
        draw_panel(canvas, area, PAPER);
        game.pictures.draw_icon(
            canvas,
            icon,
            area.middle(),
            flip,
            if is_lit { GOLD } else { TEXT },
        );
    }
}
