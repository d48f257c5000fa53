//! The object tool places objects, and drags them, their sizes and their paths.

use std::fmt;

use modex::geom::{Cell, Point, Rect, Size, World};
use modex::input::Key;
use modex::level::{Object, Value};

use super::tool::{Choice, Choices, Drag, Motion, Preview, Subject, Tool, ToolContext, ToolInfo};
use crate::editor::brush::Brush;
use crate::editor::command::Command;
use crate::editor::document::objects::{self, ObjectPlace};
use crate::editor::document::{Attempt, Document, Spot};
use crate::editor::edition::{Edition, Novelty};
use crate::editor::grips::{Grip, Part, grip_at, size_handle};
use crate::editor::selection::Selection;
use crate::project::{Behaviour, ObjectClasses};

pub const TOOL: ToolInfo = ToolInfo {
    name: "Objects",
    key: Key::O,
    icon: "
        ...##...
        ...##...
        .######.
        #.####.#
        ..####..
        ..#..#..
        ..#..#..
        .##..##.",
    hint: "Space chooses, Enter edits",
    step_name: "the change to an object",
    motion: Motion::Fine,
    subject: Subject::Objects,
    new: |document, edition| Box::new(ObjectTool::new(document, edition)),
};

struct ObjectTool {
    classes: ObjectClasses,
    /// A click on an empty place puts down a copy of this.
    in_hand: Object,
    /// The size of the cells that it was made for.
    tile_size: Size<World>,
    held: Option<HeldObject>,
    paints_coins: bool,
    lists_later_classes: bool,
    /// The last cell of the trail of coins that a drag is laying.
    trail_end: Option<Cell>,
}

impl Tool for ObjectTool {
    /// Takes hold of the object under the pointer, or else of a new one there. With Shift, the
    /// chosen object's path gains a corner instead.
    fn press(&mut self, context: &mut ToolContext<'_>, drag: &Drag) -> Attempt {
        let ToolContext { document, selection, .. } = context;
        let point = drag.start.point;
        let existing = grip_at(point, document, selection, &self.classes);
        let has_path = selection.chosen_object(document).is_some_and(|own| !own.path.is_empty());

        let grip = if let Some(grip) = existing {
            grip
        } else if !document.level().bounds().contains(point) {
            return Err("The pointer is outside the level".into());
        } else if drag.shift
            && has_path
            && let Some(place) = selection.object
        {
            add_corner(document, place, point)?
        } else {
            self.place(document, point)?
        };

        selection.object = Some(grip.place);
        let lays_a_trail = matches!(
            self.classes.behaviour_of(&self.in_hand),
            Some(Behaviour::Coin | Behaviour::Mine | Behaviour::Crumbler)
        );
        let starts_trail = lays_a_trail && existing.is_none() && grip.part == Part::Whole;
        self.trail_end = (self.paints_coins && starts_trail && !drag.shift)
            .then(|| point.cell(document.level().tile_size()));
        let original = objects::get(document, grip.place)?.clone();
        self.held = Some(HeldObject { grip, original, is_new: existing.is_none() });
        Ok(())
    }

    fn act(&mut self, context: &mut ToolContext<'_>, drag: &Drag) -> Attempt {
        if let Some(from) = self.trail_end {
            return self.lay_trail(context, from, drag);
        }
        let Some(held) = &self.held else { return Ok(()) };
        // An old object that is dragged back to where it was leaves no step in the history.
        if !held.is_new {
            context.document.revert();
        }
        let moved = held.dragged(drag, context.document.level().tile_size());
        objects::replace(context.document, held.grip.place, moved)
    }

    /// Chooses the object at `spot`, and puts a copy of it in hand.
    fn pick_up(&mut self, context: &mut ToolContext<'_>, spot: Spot) -> bool {
        let grip = grip_at(spot.point, context.document, context.selection, &self.classes);
        context.selection.object = grip.map(|grip| grip.place);
        if let Some(object) = context.selection.chosen_object(context.document) {
            self.hold_object(object);
        }
        true
    }

    /// Gives the object in hand the colour or the kind with this number.
    fn press_digit(&mut self, index: usize) -> Option<Command> {
        if let Some(class) = self.classes.of(&self.in_hand)
            && let Some(choice) = class.choice()
            && let Some(value) = choice.values.get(index)
        {
            self.in_hand.properties.set(choice.name, Value::Text(value.clone()));
        }
        None
    }

    fn choices(&self) -> Option<Choices> {
        let in_hand = self.classes.index_of(&self.in_hand);
        let mut choices = Vec::new();
        for (index, class) in self.classes.all().iter().enumerate() {
            if !self.lists_later_classes && !class.first_variant().behaviour.is_of_first_release() {
                break;
            }
            let is_on = in_hand == Some(index);
            choices.push(Choice { label: class.name.clone(), key: class.key, is_on });
        }
        Some(Choices::OneOf(choices))
    }

    fn choose(&mut self, context: &mut ToolContext<'_>, number: usize) -> Attempt {
        if let Some(class) = self.classes.all().get(number) {
            self.in_hand = class.example(context.document.level().tile_size());
            context.selection.object = None;
        }
        Ok(())
    }

    fn object_in_hand(&self) -> Option<&Object> {
        Some(&self.in_hand)
    }

    fn follow_format(&mut self, document: &Document) {
        self.classes = document.project().classes.clone();
        // An empty map takes the tile size of its first sheet.
        let tile_size = document.level().tile_size();
        if std::mem::replace(&mut self.tile_size, tile_size) != tile_size
            && let Some(class) = self.classes.of(&self.in_hand)
        {
            self.in_hand = class.example(tile_size);
        }
    }

    fn hold_object(&mut self, object: &Object) {
        self.in_hand = object.clone();
    }

    fn describe(&self, _: &Brush, line: &mut dyn fmt::Write) -> fmt::Result {
        let class_name = &self.in_hand.class;
        if let Some(class) = self.classes.of(&self.in_hand)
            && let Some(choice) = class.choice()
            && let Some(number) = choice.of(&self.in_hand)
        {
            let count = choice.values.len();
            return write!(line, "{} {class_name} (1-{count}). ", choice.values[number]);
        }
        write!(line, "{class_name:.20}. ")
    }

    fn preview(
        &self,
        document: &Document,
        selection: &Selection,
        spot: Spot,
    ) -> Option<Preview<'_>> {
        if grip_at(spot.point, document, selection, &self.classes).is_some() {
            return None;
        }
        let offset = self.shift_to(spot.point, document.level().tile_size());
        Some(Preview::Object { object: &self.in_hand, offset })
    }
}

impl ObjectTool {
    fn new(document: &Document, edition: Edition) -> Self {
        let classes = document.project().classes.clone();
        let in_hand = classes.all()[0].example(document.level().tile_size());
        Self {
            classes,
            in_hand,
            tile_size: document.level().tile_size(),
            held: None,
            paints_coins: edition.has(Novelty::PaintedCoins),
            lists_later_classes: edition.has(Novelty::LaterClasses),
            trail_end: None,
        }
    }

    /// Puts a copy of the object in hand in each free cell on the pointer's way `from` a cell.
    fn lay_trail(&mut self, context: &mut ToolContext<'_>, from: Cell, drag: &Drag) -> Attempt {
        let tile_size = context.document.level().tile_size();
        let to = drag.last.point.cell(tile_size);
        self.trail_end = Some(to);
        for point in from.line_to(to).map(|cell| cell.area(tile_size).middle()) {
            let is_taken =
                grip_at(point, context.document, &Selection::default(), &self.classes).is_some();
            if !is_taken && context.document.level().bounds().contains(point) {
                self.place(context.document, point)?;
            }
        }
        Ok(())
    }

    /// Puts down a copy of the object in hand, and returns the part that the drag goes on with.
    fn place(&self, document: &mut Document, point: Point<World>) -> Attempt<Grip> {
        let mut object = self.in_hand.clone();
        object.area = object.area + self.shift_to(point, document.level().tile_size());
        let part = if object.path.len() == 2 {
            Part::Corner(1)
        } else if size_handle(&object, &self.classes).is_some() {
            Part::Size
        } else {
            Part::Whole
        };

        // A level has one start, so the new one takes the place of the old.
        if self.classes.is_start(&object) {
            let old = objects::all(document).find(|(_, old)| self.classes.is_start(old));
            if let Some((place, _)) = old {
                objects::remove(document, place)?;
            }
        }
        Ok(Grip { place: objects::add(document, object)?, part })
    }

    /// The offset that puts the object in hand in the cell at `point`.
    fn shift_to(&self, point: Point<World>, tile_size: Size<World>) -> Point<World> {
        let cell_area = point.cell(tile_size).area(tile_size);
        let is_mere_point = self.in_hand.area.is_empty() && self.in_hand.path.is_empty();
        if is_mere_point {
            cell_area.bottom_middle() - self.in_hand.area.origin()
        } else {
            cell_area.origin() - self.classes.footprint(&self.in_hand).origin()
        }
    }
}

/// Leads the path of the object at `place` on to the cell at `point`.
fn add_corner(document: &mut Document, place: ObjectPlace, point: Point<World>) -> Attempt<Grip> {
    let tile_size = document.level().tile_size();
    let mut object = objects::get(document, place)?.clone();
    let corner = object.path.len();
    object.path.push(point.cell(tile_size).area(tile_size).origin() - object.area.origin());
    objects::replace(document, place, object)?;
    Ok(Grip { place, part: Part::Corner(corner) })
}

/// The object that a drag holds.
struct HeldObject {
    grip: Grip,
    /// The object as it was when the drag began.
    original: Object,
    /// Whether the press made the object, or this corner of its path.
    is_new: bool,
}

impl HeldObject {
    /// The object as `drag` leaves it. It moves by whole cells, or with Shift by pixels.
    fn dragged(&self, drag: &Drag, tile_size: Size<World>) -> Object {
        let by = if drag.shift {
            drag.last.point - drag.start.point
        } else {
            (drag.last.cell - drag.start.cell).area(tile_size).origin()
        };
        let mut object = self.original.clone();
        match self.grip.part {
            Part::Whole => object.area = object.area + by,
            // A new area is dragged out in any direction.
            Part::Size if self.is_new => object.area = object.area.union(object.area + by),
            Part::Size => {
                let least = if drag.shift { Size::new(1, 1) } else { tile_size };
                object.area = resized(object.area, by, least);
            }
            // The drag that makes a path draws its first leg.
            Part::Corner(1) if self.is_new && by != Point::ZERO => {
                object.path[1] = object.path[0] + by;
            }
            Part::Corner(corner) => object.path[corner] += by,
        }
        object
    }
}

/// Moves the bottom right of `area`. A side shrinks no further than `least`.
fn resized(area: Rect<World>, by: Point<World>, least: Size<World>) -> Rect<World> {
    let side = |old: u32, by: i32, least: u32| old.saturating_add_signed(by).max(least.min(old));
    let width = side(area.size().width, by.x, least.width);
    let height = side(area.size().height, by.y, least.height);
    Rect::at(area.origin(), Size::new(width, height))
}
