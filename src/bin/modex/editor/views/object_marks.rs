//! The outlines, paths and handles of objects.

use modex::geom::{Rect, World};
use modex::level::{Object, ObjectForm, Tile};
use modex::raster::Color;

use super::contents::Contents;
use super::marker::Marker;
use crate::editor::aids::Aid;
use crate::editor::document::objects;
use crate::editor::document::rooms::Scope;
use crate::editor::grips::{path_stops, size_handle};
use crate::editor::tools::Subject;
use crate::project::ObjectClasses;

/// A corner of a path that is more pixels than this from the canvas is brought in, which bounds the
/// work.
const PATH_REACH: i32 = 1 << 14;

/// Marks the visible objects. One that has no picture is always outlined, and with the object tool
/// all are.
pub fn draw(marker: &mut Marker<'_>, contents: Contents<'_>) {
    if contents.is_picking() || !contents.shows(Aid::Objects) {
        return;
    }
    let classes = contents.toolbox.classes();
    let tileset = contents.document.level().tileset();
    let selection = &contents.toolbox.selection;
    let boxed = selection.cells.filter(|_| selection.scope_in(contents.document) != Scope::Layer);
    let boxed = boxed.map(|cells| cells.pixels(contents.document.level().tile_size()));
    objects::visit_near(contents.document, classes, marker.view(), |place, object| {
        let is_chosen = contents.toolbox.selection.object == Some(place);
        let is_boxed = boxed.is_some_and(|area| area.contains(classes.footprint(object).middle()));
        let color = if is_chosen || is_boxed { marker.theme.accent } else { marker.theme.ink };
        let shows_tile = object.visible && tileset.art(object.tile).is_some();
        let has_picture = shows_tile || classes.has_picture_of(object);

        draw_path(marker, object, classes, color);
        if !has_picture || is_boxed || contents.toolbox.works_on(Subject::Objects) {
            marker.draw_box(classes.footprint(object), color);
        }
        if is_chosen {
            draw_handles(marker, object, classes, color);
        }
    });
}

/// Draws the way that a platform travels, or the edges of a shape that is no upright rectangle.
fn draw_path(marker: &mut Marker<'_>, object: &Object, classes: &ObjectClasses, color: Color) {
    if classes.of(object).is_some() {
        draw_line_through(marker, path_stops(object, classes), color);
        return;
    }
    let is_closed = object.path.is_empty() || object.form == ObjectForm::Polygon;
    let is_box =
        object.path.is_empty() && object.form != ObjectForm::Ellipse && object.rotation == 0.0;
    if !is_box && object.tile == Tile::EMPTY {
        let corners = object.outline().chain(object.outline().take(is_closed.into()));
        draw_line_through(marker, corners.map(|corner| Rect::spanning(corner, corner)), color);
    }
}

fn draw_line_through(
    marker: &mut Marker<'_>,
    stops: impl Iterator<Item = Rect<World>>,
    color: Color,
) {
    let reach = marker.canvas.size().bounds().inset(-PATH_REACH);
    let mut previous = None;
    for stop in stops {
        let middle = marker.project(stop).middle().clamp(reach.origin(), reach.end());
        if let Some(previous) = previous {
            marker.draw_dotted_line(previous, middle, color);
        }
        previous = Some(middle);
    }
}

fn draw_handles(marker: &mut Marker<'_>, object: &Object, classes: &ObjectClasses, color: Color) {
    for stop in path_stops(object, classes).skip(1) {
        marker.draw_box(stop, color);
    }
    if let Some(handle) = size_handle(object, classes) {
        let area = marker.project(handle);
        marker.canvas.fill_rect(area, color);
    }
}
