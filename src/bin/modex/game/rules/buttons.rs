//! What one player holds in one tick. It is all the input that the rules have.

use modex::geom::Point;
use modex::level::collision::Fine;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons {
    pub left: bool,
    pub right: bool,
    pub up: bool,
    pub down: bool,
    pub jump: bool,
    pub fire: bool,
}

impl Buttons {
    /// The way that the arrows point: -1, 0 or 1 on each axis.
    pub fn direction(self) -> Point<Fine> {
        Point::new(
            i32::from(self.right) - i32::from(self.left),
            i32::from(self.down) - i32::from(self.up),
        )
    }
}
