//! Parts of the screen that do something when clicked.

use crate::geom::{Point, Rect, Screen, Window};
use crate::input::{Event, Input, Key};

/// Room for this many areas is kept from the start, so that a tick does not allocate.
const USUAL_AREAS: usize = 32;

/// Rectangles with actions, listed afresh each tick in drawing order.
#[derive(Clone, Debug)]
pub struct MouseAreas<A>(Vec<MouseArea<A>>);

#[derive(Clone, Debug)]
struct MouseArea<A> {
    area: Rect<Screen>,
    action: A,
}

impl<A: Copy> MouseAreas<A> {
    /// Forgets every area.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Lists an area, over all those before it.
    pub fn add(&mut self, area: Rect<Screen>, action: A) {
        self.0.push(MouseArea { area, action });
    }

    /// The action of the last area that holds `point`.
    pub fn at(&self, point: Point<Screen>) -> Option<A> {
        let topmost = self.0.iter().rfind(|listed| listed.area.contains(point))?;
        Some(topmost.action)
    }

    /// The action under a press of the left button in this tick. Holding it does nothing more.
    /// `locate` finds a window pixel on the screen.
    pub fn clicked(
        &self,
        input: &Input,
        locate: impl Fn(Point<Window>) -> Option<Point<Screen>>,
    ) -> Option<A> {
        clicks(input).find_map(|pixel| self.at(locate(pixel)?))
    }
}

impl<A> Default for MouseAreas<A> {
    fn default() -> Self {
        Self(Vec::with_capacity(USUAL_AREAS))
    }
}

/// Where the pointer was at each press of the left button in this tick.
pub(super) fn clicks(input: &Input) -> impl Iterator<Item = Point<Window>> {
    let click = Event::press(Key::MouseLeft);
    let presses = input.moments().iter().filter(move |moment| moment.event == click);
    presses.filter_map(|press| press.pointer)
}

/// Whether the pointer moved in this tick. One that rests must not take the choice from the keys.
pub(super) fn pointer_moved(input: &Input) -> bool {
    input.moments().iter().any(|moment| matches!(moment.event, Event::Move(_)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::Size;

    #[test]
    fn the_last_area_listed_wins_and_fires_on_the_press_alone() {
        let mut areas = MouseAreas::default();
        areas.add(Rect::new(0, 0, 50, 50), "under");
        areas.add(Rect::new(10, 10, 5, 5), "over");
        let mut input = Input::new(Size::new(50, 50));
        for event in [
            Event::Move(Point::new(12, 12)),
            Event::press(Key::MouseLeft),
            Event::Move(Point::ZERO),
        ] {
            input.apply(event);
        }
        assert_eq!(areas.clicked(&input, |point| Some(point.cast())), Some("over"));
        input.end_tick();
        assert_eq!(areas.clicked(&input, |point| Some(point.cast())), None);
    }
}
