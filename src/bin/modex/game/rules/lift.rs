//! The route of a lift, which is a moving platform.

extern crate alloc;

use alloc::vec::Vec;

use modex::geom::Point;
use modex::level::collision::Fine;
use serde::{Deserialize, Serialize};

/// A lift goes along its corners and back, or round and round if the last corner is the first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LiftRoute {
    /// The places of the lift's top left. There is at least one.
    pub corners: Vec<Point<Fine>>,
    /// The speed is in 256ths of a pixel a tick.
    pub speed: i32,
}

impl LiftRoute {
    /// Where the lift's top left is after so many ticks.
    pub(super) fn place_at(&self, ticks: u32) -> Point<Fine> {
        let mut remaining = self.distance_along(ticks);
        for leg in self.corners.windows(2) {
            let length = distance(leg[0], leg[1]);
            if length > 0 && remaining <= length {
                let whole = leg[1] - leg[0];
                let part = |extent: i32| (i64::from(extent) * remaining / length) as i32;
                return leg[0] + Point::new(part(whole.x), part(whole.y));
            }
            remaining -= length;
        }
        self.corners[0]
    }

    /// How far along the route the lift is after so many ticks, from the first corner.
    fn distance_along(&self, ticks: u32) -> i64 {
        let length: i64 = self.corners.windows(2).map(|leg| distance(leg[0], leg[1])).sum();
        if length == 0 {
            return 0;
        }
        let travelled = i64::from(ticks) * i64::from(self.speed);
        if self.corners.first() == self.corners.last() {
            return travelled % length;
        }
        let of_round_trip = travelled % (2 * length);
        length - (of_round_trip - length).abs()
    }
}

fn distance(from: Point<Fine>, to: Point<Fine>) -> i64 {
    let between = to - from;
    (i64::from(between.x).pow(2) + i64::from(between.y).pow(2)).isqrt()
}
