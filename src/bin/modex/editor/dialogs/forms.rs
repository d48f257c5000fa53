//! The panels that are filled in.

use std::ops::RangeInclusive;

use super::Purpose;
use crate::editor::command::{Command, Tool};
use crate::editor::gesture::Spot;
use crate::editor::model::{Attempt, ObjectPlace, Side};
use crate::editor::state::State;
use crate::editor::widgets::Panel;
use crate::game::catalogue::{Class, Property};
use modex::geom::{Cell, Grid, Point, Rect, Size};
use modex::level::{MAX_SIDE, MAX_TILE_SIDE, Object, Value};
use modex::raster::Color;

const SIDES: [Side; 3] = [Side::End, Side::Start, Side::Both];
/// The rows of an object's form that come before its properties.
const OBJECT_ROWS: usize = 5;
const FARTHEST_PIXEL: i32 = (MAX_SIDE * MAX_TILE_SIDE) as i32;

impl State {
    pub fn ask_size(&mut self) {
        let panel = size_fields(Panel::new("Resize the level"), self.document.level().size())
            .options("Across, change the", &["right", "left", "both sides"], 0)
            .options("Down, change the", &["bottom", "top", "top and bottom"], 0);
        self.show(panel.form("Resize"), Purpose::Size);
    }

    pub fn ask_cell(&mut self) {
        self.show(
            Panel::new("Go to a cell").field("Column", 0).field("Row", 0).form("Go"),
            Purpose::Cell,
        );
    }

    pub fn ask_layer_name(&mut self) {
        if self.explain(self.document.check_names()).is_some()
            && let Some(layer) = self.document.layer()
        {
            self.show(
                Panel::new("Rename the layer").field("Name", &layer.name).form("Rename"),
                Purpose::LayerName,
            );
        }
    }

    /// Of the pixel editor's colour, or of the object at `spot`, or of the chosen one.
    pub fn ask_properties(&mut self, spot: Option<Spot>) {
        if let Some(easel) = &self.easel {
            let [red, green, blue, _] = easel.color(&self.document).to_rgba();
            let panel = Panel::new("Colour")
                .field("RRGGBB", format_args!("{red:02x}{green:02x}{blue:02x}"));
            return self.show(panel.form("Change"), Purpose::Color);
        }
        let pointed = spot
            .filter(|_| self.shows(crate::editor::command::Aid::Objects))
            .and_then(|spot| self.grip_at(spot));
        let place = pointed.map(|(place, _)| place).or(self.chosen_object);
        let Some((place, object)) =
            place.and_then(|place| Some((place, self.document.object(place)?)))
        else {
            let key = Command::Use(Tool::Objects).entry().map_or("", |entry| entry.1.key.name());
            return self.notice.show(format_args!("Point at an object first; {key} places them"));
        };
        let (Point { x, y, .. }, size) = (object.area.origin(), object.area.size());
        let title = format!(
            "{:.20} {}",
            if object.class.is_empty() { "object" } else { &object.class },
            object.id
        );
        let mut panel = Panel::new(&title)
            .field("Name", &object.name)
            .field("X", x)
            .field("Y", y)
            .field("Box width", size.width)
            .field("Box height", size.height);
        for (name, value, known) in properties(object) {
            panel = match known {
                Some(Property::Choice(choice)) => {
                    panel.options(&name, choice.values, choice.of(object).unwrap_or(0))
                }
                _ => panel.field(&name, value),
            };
        }
        let first = if properties(object).next().is_some() { OBJECT_ROWS } else { 0 };
        self.show(panel.form("Change").choosing(first), Purpose::Object(place));
    }

    pub(super) fn submit(&mut self, panel: &Panel, purpose: &Purpose) -> Attempt {
        match purpose {
            Purpose::New => self.start_level(panel.value(0), size(panel, 1)?)?,
            Purpose::Open(folder) => self.open_level(&folder.join(panel.file_name()))?,
            Purpose::SaveAs(folder) => self.save_as(folder.join(panel.file_name()))?,
            Purpose::Size => {
                let (size, sides) = (size(panel, 0)?, [2, 3].map(|row| SIDES[panel.option(row)]));
                let before = self.document.objects().count();
                self.document.step("the resizing", |document| document.resize(size, sides))?;
                if let lost @ 1.. = before - self.document.objects().count() {
                    self.notice.show(format_args!("Objects cut off: {lost}. Ctrl+Z undoes it"));
                }
                self.keep_up();
            }
            Purpose::Cell => {
                let last = self.document.level().size().corner() - Cell::new(1, 1);
                let cell = Cell::new(number(panel, 0, 0..=last.x)?, number(panel, 1, 0..=last.y)?);
                self.selection = Some(Rect::spanning(cell, cell));
                self.point_to_show = Some(cell.area(self.document.level().tile_size()).origin());
            }
            Purpose::LayerName => self
                .document
                .step("the renaming", |document| document.rename_layer(panel.value(0)))?,
            &Purpose::Object(place) => {
                let object = self.filled_in(panel, place)?;
                self.document.step("the change to an object", |document| {
                    document.set_object(place, Some(object))
                })?;
            }
            Purpose::Color => {
                let digits = Some(panel.value(0).trim().trim_start_matches('#'))
                    .filter(|digits| digits.len() == 6);
                let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
                let [_, red, green, blue] =
                    number.ok_or("A colour is six hex digits, such as ff8800")?.to_be_bytes();
                let easel = self.easel.as_mut().ok_or("The pixel editor is closed")?;
                self.document.step("the colour", |document| {
                    easel.set_color(document, Color::rgb(red, green, blue))
                })?;
            }
            _ => {}
        }
        Ok(())
    }

    /// What was not typed in keeps its value and its type.
    fn filled_in(&self, panel: &Panel, place: ObjectPlace) -> Attempt<Object> {
        let old = self.document.object(place).ok_or("That object is gone")?;
        let (mut object, anywhere, length) =
            (old.clone(), -FARTHEST_PIXEL..=FARTHEST_PIXEL, 0..=FARTHEST_PIXEL);
        object.name = panel.value(0).to_owned();
        let size =
            Size::new(number(panel, 3, length.clone())? as u32, number(panel, 4, length)? as u32);
        object.area = Rect::at(
            Point::new(number(panel, 1, anywhere.clone())?, number(panel, 2, anywhere)?),
            size,
        );
        for ((name, value, known), row) in properties(old).zip(OBJECT_ROWS..) {
            let text = panel.value(row);
            let wrong = |kind| format!("{name} must be {kind}");
            let typed = match (known, &value) {
                _ if text == value.to_string() => continue,
                (Some(Property::Number(known)), _) => {
                    Value::Int(number(panel, row, known.range.clone())?.into())
                }
                (None, Value::Bool(_)) => {
                    Value::Bool(text.trim().parse().map_err(|_| wrong("true or false"))?)
                }
                (None, Value::Int(_)) => {
                    Value::Int(text.trim().parse().map_err(|_| wrong("a whole number"))?)
                }
                (None, Value::Float(_)) => Value::Float(
                    text.trim()
                        .parse()
                        .ok()
                        .filter(|number: &f64| number.is_finite())
                        .ok_or_else(|| wrong("a number"))?,
                ),
                _ => Value::Text(text.to_owned()),
            };
            object.properties.set(&name, typed);
        }
        Ok(object)
    }
}

/// Those that the game knows for its class, and then any others that it has.
fn properties(object: &Object) -> impl Iterator<Item = (String, Value, Option<&'static Property>)> {
    let known = Class::of(object).map_or(&[][..], |class| class.properties);
    let value = |known: &Property| {
        object.properties.get(known.name()).cloned().unwrap_or_else(|| known.usual())
    };
    let others = object.properties.iter().filter(move |(name, _)| {
        !known.iter().any(|known| known.name().eq_ignore_ascii_case(name))
    });
    let known = known.iter().map(move |known| (known.name().to_owned(), value(known), Some(known)));
    known.chain(others.map(|(name, value)| (name.to_owned(), value.clone(), None)))
}

pub(super) fn size_fields(panel: Panel, size: Size<Grid>) -> Panel {
    panel.field("Columns", size.width).field("Rows", size.height)
}

fn size(panel: &Panel, first_row: usize) -> Attempt<Size<Grid>> {
    let side = |row| number(panel, row, 1..=MAX_SIDE as i32).map(i32::unsigned_abs);
    Ok(Size::new(side(first_row)?, side(first_row + 1)?))
}

fn number(panel: &Panel, row: usize, range: RangeInclusive<i32>) -> Attempt<i32> {
    let number = panel.value(row).trim().parse().ok().filter(|number| range.contains(number));
    Ok(number.ok_or_else(|| {
        format!("{} must be from {} to {}", panel.label(row), range.start(), range.end())
    })?)
}
