//! The compass and the map, beside the first-person view.

use modex::prelude::*;
use modex::ui::Align;

use crate::art::{EDGE, GOLD, lit};
use crate::look::{Look, SUNKEN};
use crate::maze::{self, Pose};

const COMPASS: Rect<Screen> = Rect::new(276, 12, 44, 8);
const MAP: Rect<Screen> = Rect::new(229, 32, 90, 90);
const CELL: Size<Screen> = Size::new(8, 8);

pub fn draw(canvas: &mut dyn Canvas, look: &Look, pose: Pose) {
    look.font.print_in(canvas, pose.heading(), COMPASS, Align::Center, GOLD);
    SUNKEN.draw_panel(canvas, MAP);
    let on_map = |cell: Cell| cell.area(CELL) + MAP.inset(1).origin();
    for cell in maze::cells().filter(|&cell| maze::is_open(cell)) {
        // The floor is chequered, so that steps can be counted.
        let brightness = if (cell.x + cell.y) % 2 == 0 { 76 } else { 88 };
        canvas.fill_rect(on_map(cell), lit(EDGE, brightness));
    }
    let party = on_map(pose.cell);
    let nose = party.inset(3) + pose.facing.cast() * 3;
    canvas.fill_rect(party.inset(2), GOLD);
    canvas.fill_rect(nose, Color::WHITE);
}
