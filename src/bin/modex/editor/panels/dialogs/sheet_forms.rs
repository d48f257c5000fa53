//! The forms that say how a sheet is cut into tiles, and which of its tiles make a terrain.

use std::path::PathBuf;
use std::sync::Arc;

use modex::files::NewSheet;
use modex::geom::{Point, Rect, Size};
use modex::level::terrain::{SheetPattern, WangId};
use modex::level::{Attributes, MAX_TILE_SIDE, Tileset};
use modex::raster::{Art, Bitmap, Color, Image, Layout};
use modex::ui::{Panel, Row};

use super::decision::Decision;
use super::dialog::Dialog;
use super::preview::{Preview, panel_beside};
use super::rows::{RowId, field, form_buttons, read_color};
use crate::editor::document::{Attempt, Block, properties, terrains};
use crate::editor::panels::thumbnail;

const GRID_LINE: Color = Color::rgba(255, 64, 200, 200);
/// What lies over the pixels that are in no tile.
const UNUSED: Color = Color::rgba(255, 64, 200, 150);
const TERRAIN_POINT: Color = Color::rgb(255, 64, 200);
const MOST_MAGNIFIED: u32 = 4;

const COLLISIONS: [(&str, Option<Attributes>); 3] = [
    ("solid", Some(Attributes::SOLID)),
    ("one-way", Some(Attributes::SOLID_TOP)),
    ("as they are", None),
];

/// Asks how the `picture` at `path` is cut. It starts with a guess, and shows the grid as it is typed.
pub fn cut_sheet(path: PathBuf, picture: Image) -> Dialog {
    let NewSheet { layout: guess, key_color, .. } = NewSheet::guess(&path, &picture);
    let key = key_color.map(properties::hex_of).unwrap_or_default();
    let panel = panel_beside("Cut into tiles")
        .row(field("Width (px)", guess.cell.width))
        .row(field("Height (px)", guess.cell.height))
        .row(field("Margin (px)", guess.margin))
        .row(field("Spacing (px)", guess.spacing))
        .row(field("Key colour", key))
        .with_rows(form_buttons("Add"));
    let form = Dialog::form(panel, move |form| {
        let mut sheet = NewSheet::new(&path, read_layout(form)?);
        sheet.key_color = read_color(form, "Key colour")?;
        Ok(Decision::AddSheet(sheet))
    });
    form.with_preview(Preview::new(move |form, room| {
        let layout = read_layout(form).ok()?;
        let key = read_color(form, "Key colour").unwrap_or_default();
        let corner = picture.colors(Rect::new(0, 0, 1, 1)).get(Point::ZERO).unwrap_or_default();
        let hint = if corner.is_transparent() {
            String::new()
        } else {
            format!(" Top left is {}", properties::hex_of(corner))
        };
        Some((
            grid_over(&picture, layout, key, room),
            format!("{} tiles.{hint}", layout.grid(picture.size())),
        ))
    }))
}

fn read_layout(form: &Panel<RowId>) -> Attempt<Layout> {
    let width = form.number(RowId::Field("Width (px)"), 1..=MAX_TILE_SIDE)?;
    let height = form.number(RowId::Field("Height (px)"), 1..=MAX_TILE_SIDE)?;
    let mut layout = Layout::packed(Size::new(width, height));
    layout.margin = form.number(RowId::Field("Margin (px)"), 0..=MAX_TILE_SIDE)?;
    layout.spacing = form.number(RowId::Field("Spacing (px)"), 0..=MAX_TILE_SIDE)?;
    Ok(layout)
}

/// As much of `picture` as fits in `room`, with the tiles of `layout` outlined. It is never shrunk, since
/// a grid that is one pixel out must show.
fn grid_over(picture: &Image, layout: Layout, key: Option<Color>, room: Size) -> Art {
    let whole = picture.size();
    let scale = (room.width / whole.width.max(1))
        .min(room.height / whole.height.max(1))
        .clamp(1, MOST_MAGNIFIED);
    let size =
        Size::new(room.width.min(whole.width * scale), room.height.min(whole.height * scale));
    let colors = picture.colors(whole.bounds().intersect(room.bounds()));
    let pitch = Size::new(
        (layout.cell.width + layout.spacing) * scale,
        (layout.cell.height + layout.spacing) * scale,
    );
    let tile = Size::new(layout.cell.width * scale, layout.cell.height * scale).bounds();
    let margin = Size::new(layout.margin * scale, layout.margin * scale).corner();
    let grid = layout.grid(whole).bounds();
    Art::new(Bitmap::from_fn(size, |at: Point| {
        let own =
            colors.get(at.cell(Size::new(scale, scale)).cast()).filter(|&color| Some(color) != key);
        let color = thumbnail::over_checker(own.unwrap_or_default(), at);
        let cell = (at - margin).cell(pitch);
        let inside = at - margin - cell.area(pitch).origin();
        if !grid.contains(cell) || !tile.contains(inside) {
            UNUSED.over(color)
        } else if layout.spacing == 0 && (inside.x == 0 || inside.y == 0) {
            GRID_LINE.over(color)
        } else {
            color
        }
    }))
}

/// Asks which pattern the `block` of a sheet is laid out in. The picture shows where each tile is taken to
/// have the terrain.
pub fn mark_terrain(tileset: Arc<Tileset>, block: &Block) -> Dialog {
    let likeliest = SheetPattern::likeliest(block.size(), &tileset, |cell| block.get(cell));
    let advice = match likeliest {
        Some(_) => "It is made of the brush's tiles.".to_owned(),
        None if block.tiles().len() == 1 => "It starts at the brush's tile.".to_owned(),
        None => format!(
            "No layout is {}. Try stamping a 3x3 in the level, and right-dragging that.",
            block.size()
        ),
    };
    let selected =
        SheetPattern::ALL.iter().position(|pattern| Some(pattern) == likeliest).unwrap_or(0);
    let names: Vec<_> = SheetPattern::ALL.iter().map(SheetPattern::name).collect();
    let is_free = |name: &String| tileset.terrain_sets().iter().all(|set| set.name != *name);
    let name = (1..).map(|number| format!("Ground {number}")).find(is_free).unwrap_or_default();
    let panel = panel_beside("Mark a terrain")
        .with_text(&advice)
        .row(field("Name", name))
        .row(Row::options("Layout", &names, selected, RowId::Field("Layout")))
        .row(Row::options(
            "Tiles are",
            &COLLISIONS.map(|(name, _)| name),
            0,
            RowId::Field("Tiles are"),
        ))
        .with_rows(form_buttons("Mark"));
    let pattern_of =
        |form: &Panel<RowId>| &SheetPattern::ALL[form.option(RowId::Field("Layout")).unwrap_or(0)];
    let shown = block.clone();
    let block = block.clone();
    let form = Dialog::form(panel, move |form| {
        let name = form.value(RowId::Field("Name")).trim().to_owned();
        let (_, attributes) = COLLISIONS[form.option(RowId::Field("Tiles are")).unwrap_or(0)];
        Ok(Decision::MarkTerrain {
            name,
            pattern: pattern_of(form),
            block: block.clone(),
            attributes,
        })
    });
    form.with_preview(Preview::new(move |form, room| {
        let art = pattern_over(&tileset, pattern_of(form), &shown, room)?;
        Some((art, "Dots are where a tile joins others".to_owned()))
    }))
}

fn pattern_over(
    tileset: &Tileset,
    pattern: &SheetPattern,
    block: &Block,
    room: Size,
) -> Option<Art> {
    const LARGEST_CELL: u32 = 34;
    let set = terrains::set_of("", pattern, tileset, block).ok()?;
    let side = (room.width / pattern.size().width)
        .min(room.height / pattern.size().height)
        .clamp(4, LARGEST_CELL);
    let cell_size = Size::new(side, side);
    let mut picture =
        Bitmap::new(Size::new(side * pattern.size().width, side * pattern.size().height));
    for ((cell, points), own) in pattern.tiles().zip(&set.tiles) {
        let area = cell.area(cell_size).inset(1);
        let art = thumbnail::fitted(tileset.art(own.tile)?.colors(), area.size());
        let area = Rect::at(area.origin(), art.size());
        picture.copy_from(art.colors(), area.origin());
        let reach = area.size().corner().x / 2 - 1;
        for (direction, _) in
            WangId::DIRECTIONS.into_iter().zip(points.0).filter(|&(_, terrain)| terrain != 0)
        {
            let dot = area.middle() + direction.cast() * reach;
            picture.crop_mut(Rect::at(dot - Point::new(1, 1), Size::new(2, 2))).fill(TERRAIN_POINT);
        }
    }
    Some(Art::new(picture))
}
