//! What the `<object>` of a Tiled map says of its shape: an ellipse, text, or a path and its corners.

use super::pixels::round_to_pixel;
use crate::formats::error::Cause;
use crate::formats::tmx::elements::is_path;
use crate::formats::xml::Element;
use crate::geom::{Point, World};
use crate::level::ObjectForm;

#[derive(Clone, Default)]
pub(super) struct StatedShape {
    pub(super) form: ObjectForm,
    pub(super) path: Vec<Point<World>>,
}

/// The shape that `object` states, if it states one.
pub(super) fn read_shape(object: &Element) -> Result<Option<StatedShape>, Cause> {
    if let Some(shape) = object.elements().find(|child| is_path(child)) {
        let Some(path) = parse_points(shape.get("points").unwrap_or_default()) else {
            let id = object.get("id").unwrap_or("0");
            return Err(format!("the points of object {id:.20} are not pairs of numbers").into());
        };
        let form = if shape.name == "polygon" { ObjectForm::Polygon } else { ObjectForm::Plain };
        return Ok(Some(StatedShape { form, path }));
    }
    let form = object.elements().find_map(|child| match child.name.as_str() {
        "ellipse" => Some(ObjectForm::Ellipse),
        "text" => Some(ObjectForm::Text),
        _ => None,
    });
    Ok(form.map(|form| StatedShape { form, path: Vec::new() }))
}

/// The corners in text of the form `x,y x,y`, unless it has some other form.
fn parse_points(text: &str) -> Option<Vec<Point<World>>> {
    let mut corners = Vec::new();
    for pair in text.split_whitespace() {
        let (x, y) = pair.split_once(',')?;
        corners.push(Point::new(round_to_pixel(x.parse().ok()?), round_to_pixel(y.parse().ok()?)));
    }
    Some(corners)
}
