//! The small forms: a level's size and properties, a cell, a layer and a colour.

use std::ops::RangeInclusive;

use modex::geom::{Cell, Grid, Size};
use modex::level::{Content, Layer, Settings, Value};
use modex::raster::Color;
use modex::ui::{Panel, Row};

use super::decision::Decision;
use super::dialog::Dialog;
use super::rows::{NOT_A_COLOR, RowId, field, form_buttons, read_color, read_size, size_fields};
use crate::editor::document::lines::{Resize, Side};
use crate::editor::document::properties;

/// The sides that a level can grow at, in the order in which the resize form offers them.
const SIDES: [Side; 3] = [Side::End, Side::Start, Side::Both];

/// Where a backdrop or the origin of parallax may be, in pixels from the top of the level.
const HEIGHTS: RangeInclusive<i32> = -1_000_000..=1_000_000;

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
    let panel = Panel::new("Colour")
        .row(field("RRGGBB", properties::hex_of(color)))
        .with_rows(form_buttons("Change"));
    Dialog::form(panel, |form| {
        Ok(Decision::SetColor(read_color(form, "RRGGBB")?.ok_or(NOT_A_COLOR)?))
    })
}

pub fn level_properties(settings: &Settings) -> Dialog {
    const HIDDEN: &str = "Hidden rooms (RRGGBB)";
    const TEXTS: [(&str, &str); 3] =
        [("Title", "title"), ("Music", "music"), (HIDDEN, "hidden-color")];
    const BACKGROUND: &str = "Background (RRGGBB)";
    const ORIGIN: &str = "Parallax rests at y (px)";
    let text_of = |settings: &Settings, name| {
        settings.properties.get(name).map(Value::to_string).unwrap_or_default()
    };
    let [texts @ .., hidden] = TEXTS.map(|(label, name)| field(label, text_of(settings, name)));
    let panel = Panel::new("Level properties")
        .with_text("Ctrl+B adds a backdrop, as a layer.")
        .with_rows(texts)
        .row(field(BACKGROUND, settings.background.map(properties::hex_of).unwrap_or_default()))
        .row(hidden)
        .row(field(ORIGIN, settings.parallax_origin.y))
        .with_rows(form_buttons("Change"));
    let old = settings.clone();
    Dialog::form(panel, move |form| {
        let mut settings = old.clone();
        read_color(form, HIDDEN)?;
        settings.parallax_origin.y = form.number(RowId::Field(ORIGIN), HEIGHTS)?;
        for (label, name) in TEXTS {
            match form.value(RowId::Field(label)) {
                text if text == text_of(&old, name) => {}
                "" => settings.properties.remove(name),
                text => settings.properties.set(name, Value::Text(text.to_owned())),
            }
        }
        // The form does not show an alpha, so a colour that was not changed keeps its own.
        let background = read_color(form, BACKGROUND)?;
        if background != old.background.map(|color| color.with_alpha(u8::MAX)) {
            settings.background = background;
        }
        Ok(Decision::SetSettings(Box::new(settings)))
    })
}

pub fn layer_properties(layer: &Layer) -> Dialog {
    const OPACITY: &str = "Opacity (%)";
    const ACROSS: &str = "Parallax across";
    const DOWN: &str = "Parallax down";
    const TOP: &str = "Its top (px)";

    const FACTORS: RangeInclusive<f64> = -16.0..=16.0;
    let old = layer.style;
    let is_picture = matches!(layer.content, Content::Picture(_));
    let panel = Panel::new("Layer properties")
        .with_text("With parallax 1 it scrolls with the level, and with 0 it stands still.")
        .row(field("Name", &layer.name))
        .row(field(OPACITY, properties::opacity_percent(old)))
        .row(field(ACROSS, old.parallax.across))
        .row(field(DOWN, old.parallax.down))
        .with_rows(is_picture.then(|| field(TOP, old.offset.y)))
        .with_rows(form_buttons("Change"));
    Dialog::form(panel, move |form| {
        let mut style = old;
        let percent = form.number(RowId::Field(OPACITY), 0..=100)?;
        if percent != properties::opacity_percent(old) {
            style.tint = old.tint.with_alpha(((percent * 255 + 50) / 100) as u8);
        }
        style.parallax.across = form.number(RowId::Field(ACROSS), FACTORS)?;
        style.parallax.down = form.number(RowId::Field(DOWN), FACTORS)?;
        if is_picture {
            style.offset.y = form.number(RowId::Field(TOP), HEIGHTS)?;
        }
        Ok(Decision::SetLayer { name: form.value(RowId::Field("Name")).to_owned(), style })
    })
}
