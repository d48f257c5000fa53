//! The small forms: a level's size, a cell, a layer's name and a colour.

use modex::geom::{Cell, Grid, Size};
use modex::raster::Color;
use modex::ui::{Panel, Row};

use super::decision::Decision;
use super::dialog::Dialog;
use super::rows::{RowId, field, form_buttons, read_size, size_fields};
use crate::editor::document::lines::{Resize, Side};

/// The sides that a level can grow at, in the order in which the resize form offers them.
const SIDES: [Side; 3] = [Side::End, Side::Start, Side::Both];

pub fn resize(size: Size<Grid>) -> Dialog {
    let across = RowId::Field("across");
    let down = RowId::Field("down");
    let panel = Panel::new("Resize the level")
        .with_rows(size_fields(size))
        .row(Row::options(
            "Across, change the",
            &["right", "left", "both sides"],
            0,
            across.clone(),
        ))
        .row(Row::options(
            "Down, change the",
            &["bottom", "top", "top and bottom"],
            0,
            down.clone(),
        ))
        .with_rows(form_buttons("Resize"));
    Dialog::form(panel, move |form| {
        let side = |row: &RowId| SIDES[form.option(row.clone()).unwrap_or(0)];
        Ok(Decision::Resize(Resize {
            size: read_size(form)?,
            across: side(&across),
            down: side(&down),
        }))
    })
}

pub fn go_to_cell(level_size: Size<Grid>) -> Dialog {
    let panel = Panel::new("Go to a cell")
        .row(field("Column", 0))
        .row(field("Row", 0))
        .with_rows(form_buttons("Go"));
    let last = level_size.corner() - Cell::new(1, 1);
    Dialog::form(panel, move |form| {
        let column = form.number(RowId::Field("Column"), 0..=last.x)?;
        let row = form.number(RowId::Field("Row"), 0..=last.y)?;
        Ok(Decision::GoTo(Cell::new(column, row)))
    })
}

pub fn layer_name(name: &str) -> Dialog {
    let panel =
        Panel::new("Rename the layer").row(field("Name", name)).with_rows(form_buttons("Rename"));
    Dialog::form(panel, |form| {
        Ok(Decision::RenameLayer(form.value(RowId::Field("Name")).to_owned()))
    })
}

pub fn color(color: Color) -> Dialog {
    let [red, green, blue, _] = color.to_rgba();
    let panel = Panel::new("Colour")
        .row(field("RRGGBB", format!("{red:02x}{green:02x}{blue:02x}")))
        .with_rows(form_buttons("Change"));
    Dialog::form(panel, |form| {
        let color = parse_color(form.value(RowId::Field("RRGGBB")));
        Ok(Decision::SetColor(color.ok_or("A colour is six hex digits, such as ff8800")?))
    })
}

fn parse_color(text: &str) -> Option<Color> {
    let digits = text.trim().trim_start_matches('#');
    if digits.len() != 6 {
        return None;
    }
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some(Color::rgb(red, green, blue))
}
