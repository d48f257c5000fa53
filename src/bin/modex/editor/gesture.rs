//! What each tool does between a button's press and its release: one step of the history.

use super::command::Tool;
use super::model::{Attempt, Block};
use super::object_tool::Carried;
use super::state::State;
use modex::geom::{Cell, Grid, Point, Rect, Size, World};
use modex::level::{Attributes, Tile};
use modex::raster::Flip;

/// A pixel of the level, and the edited layer's cell there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub point: Point<World>,
    pub cell: Cell,
}

pub struct Gesture {
    kind: Kind,
    start: Spot,
    last: Spot,
}

enum Kind {
    PickUp,
    Stroke,
    Erase,
    Rectangle,
    Line,
    Select,
    /// The selection as it was.
    Move(Rect<Grid>),
    Give(Attributes),
    Carry(Box<Carried>),
}

impl Gesture {
    /// The cells that are being picked up.
    pub fn picked(&self) -> Option<Rect<Grid>> {
        matches!(self.kind, Kind::PickUp).then(|| self.span())
    }

    /// Whether it acts on every cell on the pointer's way, and not just on the last.
    pub fn leaves_a_trail(&self) -> bool {
        matches!(self.kind, Kind::Stroke | Kind::Erase | Kind::Give(_))
    }

    pub fn span(&self) -> Rect<Grid> {
        Rect::spanning(self.start.cell, self.last.cell)
    }
}

impl State {
    pub fn press_left(&mut self, spot: Spot, shift: bool) {
        let within = self.selection.filter(|area| area.contains(spot.cell));
        let (area, block) =
            (within.unwrap_or(self.document.level().size().bounds()), self.brush.block());
        let kind = match self.tool {
            Tool::Brush => Ok(Kind::Stroke),
            Tool::Eraser => Ok(Kind::Erase),
            Tool::Rectangle => Ok(Kind::Rectangle),
            Tool::Line => Ok(Kind::Line),
            Tool::Select => Ok(within.map_or(Kind::Select, Kind::Move)),
            // A second click takes them away again.
            Tool::Attributes if self.document.attributes(spot.cell) == Some(self.attributes) => {
                Ok(Kind::Give(Attributes::NONE))
            }
            Tool::Attributes => Ok(Kind::Give(self.attributes)),
            Tool::Objects => {
                self.grab_object(spot, shift).map(|carried| Kind::Carry(carried.into()))
            }
            Tool::Hand => return,
            Tool::Fill | Tool::Replace => {
                let outcome = match self.tool {
                    Tool::Fill => {
                        self.document.step("the fill", |level| level.flood(spot.cell, area, block))
                    }
                    _ => self
                        .document
                        .step("the replacing", |level| level.replace_all(spot.cell, area, block)),
                };
                self.explain(outcome);
                return;
            }
        };
        if let Some(kind) = self.explain(kind) {
            self.begin(kind, spot);
        }
        if self.tool.paints() && !self.document.style().visible {
            self.notice.show(format_args!("This layer is hidden; V shows it"));
        }
    }

    /// Picks up what the tool lays down.
    pub fn press_right(&mut self, spot: Spot) {
        match self.tool {
            Tool::Attributes => {
                self.attributes = self.document.attributes(spot.cell).unwrap_or(self.attributes)
            }
            Tool::Objects => self.pick_up_object(spot),
            _ => self.begin(Kind::PickUp, spot),
        }
    }

    pub fn drag(&mut self, spot: Spot, shift: bool) {
        let has_moved = |gesture: &&mut Gesture| match gesture.kind {
            Kind::Carry(_) => gesture.last != spot,
            _ => gesture.last.cell != spot.cell,
        };
        if let Some(gesture) = self.gesture.as_mut().filter(has_moved) {
            gesture.last = spot;
            self.act(shift);
        }
    }

    pub fn end_gesture(&mut self) {
        let Some(gesture) = self.gesture.take() else { return };
        let name = match gesture.kind {
            Kind::PickUp => {
                return self
                    .document
                    .copy(gesture.span())
                    .into_iter()
                    .for_each(|block| self.take(block));
            }
            Kind::Select => return,
            Kind::Stroke => "the stroke",
            Kind::Erase => "the erasing",
            Kind::Rectangle => "the rectangle",
            Kind::Line => "the line",
            Kind::Move(_) => "the move",
            Kind::Give(_) => "the attributes",
            Kind::Carry(_) => "the change to an object",
        };
        self.document.commit(name);
    }

    /// Takes back the gesture that is under way. Returns whether there was one.
    pub fn cancel_gesture(&mut self) -> bool {
        let Some(gesture) = self.gesture.take() else { return false };
        self.document.revert();
        self.chosen_object = None;
        if let Kind::Move(area) = gesture.kind {
            self.selection = Some(area);
        }
        true
    }

    fn begin(&mut self, kind: Kind, spot: Spot) {
        self.gesture = Some(Gesture { kind, start: spot, last: spot });
        self.act(false);
    }

    fn act(&mut self, shift: bool) {
        let Some(gesture) = self.gesture.take() else { return };
        let outcome = self.follow(&gesture, shift);
        self.gesture = Some(gesture);
        if self.explain(outcome).is_none() {
            self.cancel_gesture();
        }
    }

    /// A shape is its own preview: it is taken back and made again as the pointer moves.
    fn follow(&mut self, gesture: &Gesture, shift: bool) -> Attempt {
        let (document, block) = (&mut self.document, self.brush.block());
        let (start, last, bounds) =
            (gesture.start.cell, gesture.last.cell, document.level().size().bounds());
        if matches!(gesture.kind, Kind::Rectangle | Kind::Line | Kind::Move(_)) {
            document.revert();
        }
        match &gesture.kind {
            Kind::PickUp => {}
            Kind::Stroke => document.stamp([Rect::at(last, block.size())], block, start)?,
            Kind::Erase => document.stamp(
                [Rect::at(last, Size::new(1, 1))],
                &Block::single(Tile::EMPTY),
                start,
            )?,
            Kind::Rectangle => document.stamp([gesture.span()], block, gesture.span().origin())?,
            Kind::Line => document.stamp(
                start.line_to(last).map(|cell| Rect::at(cell, block.size())),
                block,
                start,
            )?,
            Kind::Select => {
                self.selection =
                    Some(gesture.span().intersect(bounds)).filter(|area| !area.is_empty())
            }
            &Kind::Move(area) if start == last => self.selection = Some(area),
            &Kind::Move(area) => {
                let moved = document.carry(area, Flip::NONE, area.origin() + (last - start))?;
                self.selection = Some(moved.intersect(bounds)).filter(|area| !area.is_empty());
            }
            &Kind::Give(attributes) => document.set_attributes(last, attributes)?,
            Kind::Carry(carried) => carried.follow(document, gesture.start, gesture.last, shift)?,
        }
        Ok(())
    }
}
