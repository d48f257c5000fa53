//! The outlines, paths and handles of objects.

use modex::level::Object;
use modex::raster::Color;

use super::contents::Contents;
use super::marker::Marker;
use crate::editor::aids::Aid;
use crate::editor::document::objects;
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
    for (place, object) in objects::visible(contents.document) {
        let is_chosen = contents.toolbox.selection.object == Some(place);
        let color = if is_chosen { marker.theme.accent } else { marker.theme.ink };
        let has_picture = classes.of(object).is_some_and(|class| class.has_picture());

        draw_path(marker, object, classes, color);
        if !has_picture || contents.toolbox.works_on(Subject::Objects) {
            marker.draw_box(classes.footprint(object), color);
        }
        if is_chosen {
            draw_handles(marker, object, classes, color);
        }
    }
}

fn draw_path(marker: &mut Marker<'_>, object: &Object, classes: &ObjectClasses, color: Color) {
    let reach = marker.canvas.size().bounds().inset(-PATH_REACH);
    let mut previous = None;
    for stop in path_stops(object, classes) {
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
