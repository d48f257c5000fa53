//! The six arrows that move the party, and the keys that press them.

use modex::geom::Window;
use modex::input::{Bindings, Event};
use modex::prelude::*;
use modex::ui::{Button, ButtonRow, ButtonStyle};

use crate::look::{Icon, Look, RAISED};
use crate::maze::Move;

const CORNER: Point<Screen> = Point::new(229, 124);
const BUTTON: Size<Screen> = Size::new(30, 23);

pub struct ArrowPad {
    keys: Bindings<Move>,
    rows: [ButtonRow<Move>; 2],
    /// The key or mouse button that pressed the lit arrow. The arrow is lit until that is released.
    lit_by: Option<Key>,
}

impl ArrowPad {
    pub fn new() -> Self {
        let keys = Bindings::new()
            .with(Move::TurnLeft, [Key::Left])
            .with(Move::Forward, [Key::Up])
            .with(Move::TurnRight, [Key::Right])
            .with(Move::Left, [Key::Comma])
            .with(Move::Back, [Key::Down])
            .with(Move::Right, [Key::Period]);
        let upper = row(CORNER, [Move::TurnLeft, Move::Forward, Move::TurnRight]);
        let lower_corner = CORNER + Point::new(0, BUTTON.corner().y);
        let lower = row(lower_corner, [Move::Left, Move::Back, Move::Right]);
        Self { keys, rows: [upper, lower], lit_by: None }
    }

    /// The moves that this tick's clicks and keys ask for.
    pub fn update(
        &mut self,
        input: &Input,
        locate: impl Fn(Point<Window>) -> Option<Point<Screen>>,
    ) -> Vec<Move> {
        let mut moves = Vec::new();
        if let Some(step) = self.rows.iter().find_map(|row| row.clicked(input, &locate)) {
            moves.push(step);
            self.light(Some(step));
            self.lit_by = Some(Key::MouseLeft);
        }
        for moment in input.moments() {
            if let Event::Press { key, position, .. } = moment.event
                && let Some(step) = self.keys.action_of(position)
            {
                moves.push(step);
                self.light(Some(step));
                self.lit_by = Some(key);
            }
        }
        if self.lit_by.is_some_and(|key| input.released(key)) {
            self.light(None);
        }
        moves
    }

    fn light(&mut self, step: Option<Move>) {
        for row in &mut self.rows {
            row.set_focus(step);
        }
    }

    pub fn draw(&self, canvas: &mut dyn Canvas, look: &Look) {
        let draw_arrow = |canvas: &mut dyn Canvas, step, area: Rect<Screen>, color| {
            // Two drawings make all six arrows.
            let is_turn = matches!(step, Move::TurnLeft | Move::TurnRight);
            let icon = if is_turn { Icon::Turn } else { Icon::Step };
            let flip = match step {
                Move::TurnLeft | Move::Forward => Flip::NONE,
                Move::TurnRight => Flip::HORIZONTAL,
                Move::Back => Flip::VERTICAL,
                Move::Left => Flip::DIAGONAL,
                Move::Right => Flip::DIAGONAL.then(Flip::HORIZONTAL),
            };
            look.draw_icon(canvas, icon, area.middle(), flip, color);
        };
        for row in &self.rows {
            row.draw_with_icons(canvas, |_| false, draw_arrow);
        }
    }
}

fn row(corner: Point<Screen>, moves: [Move; 3]) -> ButtonRow<Move> {
    let mut style = ButtonStyle::default();
    style.theme = Some(RAISED);
    style.height = BUTTON.height;
    style.gap = 0;
    let mut row = ButtonRow::new(corner).with_style(style);
    for step in moves {
        row = row.button(Button::new("", step).with_width(BUTTON.width));
    }
    row
}
