//! The plan of the dungeon, and where the party stands in it.

use modex::prelude::*;

use crate::masonry::Surface;

/// `#` is a bare wall and `.` is floor; the letters are in [`surface`].
const PLAN: [&str; 11] = [
    "##B#T#B##T#",
    "#.........#",
    "D.#####.B.#",
    "#.#TFT#.#.F",
    "#.......#.#",
    "#.#B.B#.A.#",
    "T.#TAT#.###",
    "#.........#",
    "#.........#",
    "#.B#.#T##.#",
    "#D##D####I#",
];

/// What the cell shows on each of its sides, unless it is open floor.
pub fn surface(cell: Cell) -> Option<Surface> {
    let letter = PLAN.get(cell.y as usize).and_then(|row| row.as_bytes().get(cell.x as usize));
    match letter {
        Some(b'.') => None,
        Some(b'T') => Some(Surface::Torch),
        Some(b'B') => Some(Surface::Banner),
        Some(b'F') => Some(Surface::Fountain),
        Some(b'D') => Some(Surface::Door),
        Some(b'I') => Some(Surface::Inscription),
        Some(b'A') => Some(Surface::Arch),
        _ => Some(Surface::Stone),
    }
}

/// Whether the party can stand in the cell.
pub fn is_open(cell: Cell) -> bool {
    matches!(surface(cell), None | Some(Surface::Arch))
}

/// Every cell of the plan.
pub fn cells() -> impl Iterator<Item = Cell> {
    Rect::new(0, 0, PLAN[0].len() as u32, PLAN.len() as u32).points()
}

/// A turn on the spot, or a step of one cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    TurnLeft,
    Forward,
    TurnRight,
    Left,
    Back,
    Right,
}

/// Where the party stands, and which way it looks.
#[derive(Clone, Copy)]
pub struct Pose {
    pub cell: Cell,
    /// The offset of the cell that is one step ahead.
    pub facing: Cell,
}

impl Pose {
    pub const START: Self = Self { cell: Cell::new(4, 7), facing: Cell::new(0, -1) };

    /// The cell so many steps `ahead`, and so many `aside` to the right.
    pub fn cell_at(self, ahead: i32, aside: i32) -> Cell {
        self.cell + self.facing * ahead + self.right() * aside
    }

    /// Where `step` leads, unless a wall is in the way.
    pub fn after(self, step: Move) -> Option<Self> {
        let next = match step {
            Move::TurnLeft => Self { facing: self.right() * -1, ..self },
            Move::TurnRight => Self { facing: self.right(), ..self },
            Move::Forward => Self { cell: self.cell_at(1, 0), ..self },
            Move::Back => Self { cell: self.cell_at(-1, 0), ..self },
            Move::Left => Self { cell: self.cell_at(0, -1), ..self },
            Move::Right => Self { cell: self.cell_at(0, 1), ..self },
        };
        if is_open(next.cell) { Some(next) } else { None }
    }

    pub fn heading(self) -> &'static str {
        match self.facing {
            Cell { y: -1, .. } => "North",
            Cell { y: 1, .. } => "South",
            Cell { x: 1, .. } => "East",
            _ => "West",
        }
    }

    fn right(self) -> Cell {
        Cell::new(-self.facing.y, self.facing.x)
    }
}
