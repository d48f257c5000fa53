//! The entities of an LDtk layer as objects. One that has a picture becomes a tile object.

use std::collections::HashMap;

use super::schema::{Entity, EntityDefinition, Field, LayerData, SheetPart};
use super::sheets::Sheets;
use crate::formats::error::{Cause, ImageSizeError};
use crate::geom::{Point, Rect, Size, World};
use crate::level::{Object, Properties, Tile, Value, stretched_source};
use crate::raster::{Art, Bitmap, Color};

/// All that decides the picture of an entity.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Look {
    part: SheetPart,
    size: Size,
    /// Where the part lies in that size. It may be larger, and is then cropped.
    place: Rect,
    is_repeated: bool,
}

pub(super) fn objects_of(
    layer: &LayerData,
    definitions: &[EntityDefinition],
    sheets: &mut Sheets<'_, '_>,
) -> Result<Vec<Object>, Cause> {
    let by_id: HashMap<i64, &EntityDefinition> =
        definitions.iter().map(|own| (own.uid, own)).collect();
    let mut objects = Vec::new();
    let mut pictures = Vec::new();
    let mut picture_numbers = HashMap::new();
    let mut numbers = Vec::new();
    for entity in &layer.entity_instances {
        let definition = by_id.get(&entity.def_uid).copied();
        let area = area_of(entity, definition) + Point::new(layer.offset_x, layer.offset_y);
        let mut object = Object::new(&entity.class, area);
        object.properties = properties_of(&entity.field_instances);
        objects.push(object);

        let look = look_of(entity, definition, area.size().cast());
        if let Some(look) = look.filter(|look| !picture_numbers.contains_key(look))
            && let Some(picture) = paint(look, sheets)?
        {
            picture_numbers.insert(look, pictures.len() as u32);
            pictures.push(Art::new(picture));
        }
        numbers.push(look.and_then(|look| picture_numbers.get(&look).copied()));
    }

    // Painting may have added the project's sheets, so the numbers are known only now.
    let first = sheets.next_number();
    sheets.add_pictures(&layer.name, pictures)?;
    for (object, number) in objects.iter_mut().zip(numbers) {
        object.tile = number.map_or(Tile::EMPTY, |number| Tile::new(first + number));
    }
    Ok(objects)
}

/// The fields that have a value. A list or a point is kept as its JSON.
pub(super) fn properties_of(fields: &[Field]) -> Properties {
    let entry = |field: &Field| {
        let value = match &field.value {
            serde_json::Value::Null => return None,
            serde_json::Value::Bool(is_on) => Value::Bool(*is_on),
            serde_json::Value::String(text) => Value::Text(text.clone()),
            serde_json::Value::Number(number) => match number.as_i64() {
                Some(whole) => Value::Int(whole),
                None => Value::Float(number.as_f64()?),
            },
            other => Value::Text(other.to_string()),
        };
        Some((field.name.clone(), value))
    };
    fields.iter().filter_map(entry).collect()
}

fn area_of(entity: &Entity, definition: Option<&EntityDefinition>) -> Rect<World> {
    let width = entity.width.or(definition.map(|own| own.width)).unwrap_or(0);
    let height = entity.height.or(definition.map(|own| own.height)).unwrap_or(0);
    let mut size = Size::new(width, height);
    // Such a picture shows whole, and a tile object is as large as its picture.
    if definition.is_some_and(|own| own.tile_render_mode == "FullSizeUncropped")
        && let Some(part) = entity.picture
    {
        size = Size::new(width.max(part.w), height.max(part.h));
    }
    Rect::at(
        Point::new(entity.place[0], entity.place[1]) - pivot_in(entity, size.cast()).cast(),
        size,
    )
}

/// Where the pivot of `entity` is in a rectangle of this `size`.
fn pivot_in(entity: &Entity, size: Size) -> Point {
    let along = |share: f64, side: u32| (share * f64::from(side)).round() as i32;
    Point::new(along(entity.pivot[0], size.width), along(entity.pivot[1], size.height))
}

fn look_of(entity: &Entity, definition: Option<&EntityDefinition>, size: Size) -> Option<Look> {
    let mut part = entity.picture?;
    if let Some(old) = part.src_rect.take() {
        (part.x, part.y, part.w, part.h) = old;
    }
    let own = Size::new(part.w, part.h);
    if own.area() == 0 || size.area() == 0 {
        return None;
    }
    let across = f64::from(size.width) / f64::from(own.width);
    let down = f64::from(size.height) / f64::from(own.height);
    let scaled = |scale: f64| {
        let side = |own: u32| (f64::from(own) * scale).round() as u32;
        Size::new(side(own.width), side(own.height))
    };
    let mode = definition.map_or("", |own| own.tile_render_mode.as_str());
    let drawn = match mode {
        "Stretch" | "NineSlice" => size,
        "Cover" => scaled(across.max(down)),
        "Repeat" | "FullSizeCropped" | "FullSizeUncropped" => own,
        _ => scaled(across.min(down)),
    };
    let is_repeated = mode == "Repeat";
    let corner =
        if is_repeated { Point::ZERO } else { pivot_in(entity, size) - pivot_in(entity, drawn) };
    Some(Look { part, size, place: Rect::at(corner, drawn), is_repeated })
}

fn paint(look: Look, sheets: &mut Sheets<'_, '_>) -> Result<Option<Bitmap<Color>>, Cause> {
    let source = Rect::new(look.part.x, look.part.y, look.part.w, look.part.h);
    for size in [look.size, source.size()] {
        ImageSizeError::check(size)?;
        sheets.files.budget.spend(size.area())?;
    }
    let Some(sheet) = sheets.get(look.part.tileset_uid)? else { return Ok(None) };
    let colors = sheet.colors(source);
    let own = source.size().corner();
    Ok(Some(Bitmap::from_fn(look.size, |pixel| {
        let inside = if look.is_repeated {
            Point::new(pixel.x % own.x, pixel.y % own.y)
        } else {
            stretched_source(pixel, look.place, source.size())
        };
        colors.get(inside).unwrap_or(Color::TRANSPARENT)
    })))
}
