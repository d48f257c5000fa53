//! Following the pointer while a button is down, for whatever that button was pressed on.

use modex::geom::{Point, Window};
use modex::raster::MAX_IMAGE_SIDE;

use crate::editor::panels::Minimap;
use crate::editor::panels::pixel_editor::Part;
use crate::editor::pointer::Target;
use crate::editor::workspace::Workspace;

/// A pointer counts as no farther out than this, which is beyond any window. That bounds the work.
const FARTHEST_POINTER: Point<Window> =
    Point::new(2 * MAX_IMAGE_SIDE as i32, 2 * MAX_IMAGE_SIDE as i32);

pub(super) fn drag_to(workspace: &mut Workspace, pointer: Option<Point<Window>>, shift: bool) {
    let Some(held) = &mut workspace.pointer.held else { return };
    let previous = held.last_point;
    held.last_point =
        pointer.map(|pointer| pointer.clamp(Point::ZERO - FARTHEST_POINTER, FARTHEST_POINTER));
    let Some(to) = held.last_point else { return };
    let from = previous.unwrap_or(to);

    let level = workspace.document.level();
    match held.target {
        Target::Level => drag_tool(workspace, from, to, shift),
        Target::Camera => workspace.view.camera_mut().pan(from, to, level),
        Target::Picker => workspace.panels.picker.continue_drag(),
        Target::Minimap => {
            let camera = workspace.view.camera_mut();
            if let Some(point) = camera.on_canvas(to) {
                camera.centre_on(Minimap::locate(point, level, camera.canvas()), level);
            }
        }
        Target::PixelEditor(part) => drag_in_pixel_editor(workspace, part, from, to),
        Target::Dock => workspace.panels.dock.drag_to(to),
        Target::DockSheet => workspace.panels.dock.pan(from, to),
        Target::Bar(_) => {}
    }
}

/// A tool that leaves a trail gets every spot on the way, so that a fast drag leaves no gaps.
/// Any other gets only the last one that is in view.
fn drag_tool(workspace: &mut Workspace, from: Point<Window>, to: Point<Window>, shift: bool) {
    let Workspace { document, toolbox, panels, view, .. } = workspace;
    let leaves_a_trail = toolbox.leaves_a_trail();
    let mut last_in_view = None;
    for point in from.line_to(to) {
        let Some(spot) = view.camera().spot(point, document) else { continue };
        last_in_view = Some(spot);
        if leaves_a_trail {
            panels.report(toolbox.drag_to(document, spot, shift));
        }
    }
    if let Some(spot) = last_in_view {
        panels.report(toolbox.drag_to(document, spot, shift));
    }
}

fn drag_in_pixel_editor(
    workspace: &mut Workspace,
    part: Part,
    from: Point<Window>,
    to: Point<Window>,
) {
    let Workspace { document, panels, view, .. } = workspace;
    let camera = view.camera();
    let Some(pixel_editor) = &mut panels.pixel_editor else { return };
    let Some(to) = camera.on_canvas(to) else { return };
    let from = camera.on_canvas(from).unwrap_or(to);
    let outcome = pixel_editor.drag(document, part, from, to, camera.canvas());
    panels.report(outcome);
}
