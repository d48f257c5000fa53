//! Where clicks go: to an open dialog, else to the panel under the pointer, else to the tool.
//!
//! The picker is the panel that offers tiles, and the bar holds the menus and the tools' buttons.

use modex::geom::{Cell, Point, Screen, Window};
use modex::input::{Event, Input, Key, Moment};
use modex::level::Tile;
use modex::level::terrain::SheetPattern;
use modex::screen::ZoomDirection;

use super::mouse_drag::drag_to;
use crate::editor::actions;
use crate::editor::aids::Aid;
use crate::editor::command::Command;
use crate::editor::document::{Block, Spot, cells, pixels};
use crate::editor::panels::Minimap;
use crate::editor::panels::dock::Request;
use crate::editor::panels::pixel_editor::Part;
use crate::editor::pointer::{HeldButton, Target};
use crate::editor::tools::{Motion, Subject};
use crate::editor::workspace::{Retry, Workspace};

/// A press of a button or a notch of the wheel.
#[derive(Clone, Copy)]
struct Click {
    button: Key,
    at: Point<Window>,
    shift: bool,
    ctrl: bool,
}

/// Acts on a tick's moves and clicks, and then ends the camera's movement.
pub fn handle(workspace: &mut Workspace, input: &Input) {
    for moment in input.moments() {
        if workspace.exit.is_some() {
            return;
        }
        handle_moment(workspace, moment, input);
    }

    workspace.view.settle_camera(workspace.document.level());
    if let Some(zoom) = workspace.view.zooming_camera().and_then(|camera| camera.take_new_zoom()) {
        workspace.panels.notify(format_args!("Zoom {zoom:.2}"));
    }
    // The view may have moved under a pointer that is still.
    let pointer = workspace.pointer.place(input.pointer(), input.window());
    drag_to(workspace, pointer, input.held(Key::Shift));
    place_cursor(workspace, pointer);
}

fn handle_moment(workspace: &mut Workspace, moment: &Moment, input: &Input) {
    let is_move = matches!(moment.event, Event::Move(_));
    let is_first_move = is_move && !workspace.pointer.has_moved;
    workspace.pointer.has_moved |= is_move;
    // The first move only says where the pointer was resting, so it must not select a dialog's row.
    if is_first_move && workspace.panels.dialog.is_some() {
        return;
    }

    let pointer = workspace.pointer.place(moment.pointer, input.window());
    match moment.event {
        Event::Move(_) | Event::Leave => {
            hover(workspace, pointer);
            drag_to(workspace, pointer, moment.shift);
        }
        Event::Press { key, .. } if key.is_mouse() => {
            if let Some(at) = pointer {
                press(workspace, Click { button: key, at, shift: moment.shift, ctrl: moment.ctrl });
            }
        }
        Event::Release(key) if workspace.pointer.held.is_some_and(|held| held.button == key) => {
            if workspace.panels.picker.is_open && workspace.panels.picker.is_dragging() {
                take_from_picker(workspace);
            }
            if let Some(block) = workspace.panels.dock.end_drag() {
                take_from_dock(workspace, block);
            }
            workspace.end_drag();
        }
        _ => {}
    }
}

/// What is under `pointer`, leaving any dialog aside.
fn target_at(workspace: &Workspace, pointer: Point<Window>) -> Option<Target> {
    let Workspace { document, toolbox, panels, view, .. } = workspace;
    if panels.dock.contains(pointer) {
        return Some(Target::Dock);
    }
    let point = view.camera().on_canvas(pointer)?;
    let canvas = view.camera().canvas();
    let bar_origin = Point::new(0, canvas.corner().y);

    if panels.picker.is_open {
        return Some(Target::Picker);
    }
    if point.y >= bar_origin.y {
        return panels.bar.command_at(point - bar_origin).map(Target::Bar);
    }
    if panels.shows(Aid::Minimap, toolbox)
        && Minimap::framed_area(document.level(), canvas).contains(point)
    {
        return Some(Target::Minimap);
    }
    if let Some(pixel_editor) = &panels.pixel_editor
        && let Some(part) = pixel_editor.part_at(point, canvas)
    {
        return Some(Target::PixelEditor(part));
    }
    Some(Target::Level)
}

/// The command of the bar's button under `pointer`.
fn bar_command_at(workspace: &Workspace, pointer: Option<Point<Window>>) -> Option<Command> {
    match target_at(workspace, pointer?)? {
        Target::Bar(command) => Some(command),
        _ => None,
    }
}

fn place_cursor(workspace: &mut Workspace, pointer: Option<Point<Window>>) {
    let hovered = bar_command_at(workspace, pointer);
    workspace.panels.bar.set_hovered(hovered);
    let has_dialog = workspace.panels.dialog.is_some();
    workspace.panels.dock.point_at(pointer.filter(|_| !has_dialog));
    workspace.toolbox.cursor = match pointer {
        Some(at) if target_at(workspace, at) == Some(Target::Level) => {
            workspace.view.camera().spot(at, &workspace.document)
        }
        _ => None,
    };
}

fn hover(workspace: &mut Workspace, pointer: Option<Point<Window>>) {
    let bar_command = bar_command_at(workspace, pointer);
    let camera = workspace.view.camera();
    if let Some(dialog) = &mut workspace.panels.dialog {
        if let Some(point) = pointer.and_then(|at| camera.on_canvas(at))
            && let Some(decision) = dialog.hover(point, bar_command, camera.canvas())
        {
            actions::decide(workspace, decision);
        }
    } else if workspace.panels.picker.is_open {
        let picker = &mut workspace.panels.picker;
        picker.point_at(pointer.and_then(|at| camera.on_picker_page(at, picker.page())));
    }
}

fn press(workspace: &mut Workspace, click: Click) {
    if workspace.panels.dialog.is_some() {
        press_in_dialog(workspace, click);
        return;
    }
    if matches!(click.button, Key::WheelUp | Key::WheelDown) {
        turn_wheel(workspace, click);
        return;
    }

    workspace.end_drag();
    if let Some(target) = target_at(workspace, click.at)
        && let Some(target) = press_on(workspace, target, click)
    {
        workspace.pointer.held =
            Some(HeldButton { button: click.button, target, last_point: None });
        drag_to(workspace, Some(click.at), click.shift);
    }
}

fn press_in_dialog(workspace: &mut Workspace, click: Click) {
    let bar_command = bar_command_at(workspace, Some(click.at));
    let camera = workspace.view.camera();
    let point = camera.on_canvas(click.at);
    if let Some(dialog) = &mut workspace.panels.dialog
        && let Some(decision) = dialog.click(click.button, point, bar_command, camera.canvas())
    {
        actions::decide(workspace, decision);
    }
}

/// Acts on a button going down on `target`. Returns what the drag goes to, if it starts one.
fn press_on(workspace: &mut Workspace, target: Target, click: Click) -> Option<Target> {
    let is_left = click.button == Key::MouseLeft;
    if click.button == Key::MouseMiddle {
        return match target {
            Target::Level => Some(Target::Camera),
            Target::Dock => Some(Target::DockSheet),
            _ => None,
        };
    }
    match target {
        Target::Level => {
            let spot = workspace.view.camera().spot(click.at, &workspace.document)?;
            press_on_level(workspace, spot, click)
        }
        Target::Bar(command) => {
            if is_left {
                actions::run(workspace, command, None);
            }
            None
        }
        Target::Dock => press_on_dock(workspace, click),
        Target::PixelEditor(Part::Strip(command)) => {
            actions::run(workspace, Command::Frame(command), None);
            None
        }
        // A bare editor (`--bare`) mimics the 1994 one, which chooses a tile as the button goes
        // down.
        Target::Picker if is_left && workspace.panels.is_bare => {
            take_from_picker(workspace);
            None
        }
        Target::Picker => {
            workspace.panels.picker.start_drag();
            Some(target)
        }
        Target::PixelEditor(Part::Pixels) if click.shift || !is_left => {
            let point = workspace.view.camera().on_canvas(click.at)?;
            fill_or_pick_up_pixel(workspace, point, is_left);
            None
        }
        Target::PixelEditor(_) | Target::Minimap | Target::Camera | Target::DockSheet => {
            Some(target)
        }
    }
}

fn press_on_dock(workspace: &mut Workspace, click: Click) -> Option<Target> {
    match workspace.panels.dock.press(click.at)? {
        Request::Run(command) => {
            workspace.panels.picker.is_open = false;
            actions::run(workspace, command, None);
            None
        }
        Request::Tile(Tile::EMPTY) => Some(Target::Dock),
        Request::Tile(tile) => {
            let outcome = workspace.toolbox.act_on_tile(tile, &mut workspace.document);
            if workspace.panels.report(outcome) == Some(false) {
                return Some(Target::Dock);
            }
            // The tool has used the tile, so it does not become the brush.
            workspace.panels.dock.end_drag();
            None
        }
    }
}

fn take_from_dock(workspace: &mut Workspace, block: Block) {
    let Workspace { document, toolbox, panels, .. } = workspace;
    let is_terrain_sized = SheetPattern::ALL.iter().any(|pattern| pattern.size() == block.size());
    if is_terrain_sized && !document.is_lev() {
        panels.notify("Shift+W marks this block as a terrain");
    }
    toolbox.take_block(block, document);
    panels.picker.is_open = false;
}

fn press_on_level(workspace: &mut Workspace, spot: Spot, click: Click) -> Option<Target> {
    let Workspace { document, toolbox, panels, .. } = workspace;
    if let Some(pixel_editor) = &panels.pixel_editor {
        if pixel_editor.is_on_sprite() {
            return None;
        }
        // The pixel editor shows the brush's tile, so this turns it to the one that was clicked.
        let tile = cells::tile_at(document, spot.cell)?;
        if pixels::check_paintable(document, tile).is_ok() {
            toolbox.take_block(Block::single(tile), document);
        }
        return None;
    }
    if click.button != Key::MouseLeft {
        toolbox.pick_up(document, spot);
        return Some(Target::Level);
    }
    let motion = toolbox.info().motion;
    if motion == Motion::Scroll {
        return Some(Target::Camera);
    }

    let outcome = toolbox.press(document, spot, click.shift);
    panels.report(outcome);
    let drags_tiles = toolbox.works_on(Subject::Brush) && motion != Motion::Click;
    if drags_tiles && !document.layer_style().visible {
        panels.notify("This layer is hidden; V shows it");
    }
    workspace.retry_if_converted(Retry::Click { spot, shift: click.shift });
    Some(Target::Level)
}

/// In the pixel editor, Shift with the left button fills and the right button picks up a colour.
fn fill_or_pick_up_pixel(workspace: &mut Workspace, point: Point<Screen>, is_left: bool) {
    let canvas = workspace.view.camera().canvas();
    let Workspace { document, panels, .. } = workspace;
    let Some(pixel_editor) = &mut panels.pixel_editor else { return };
    if is_left {
        let outcome =
            document.step("the fill", |document| pixel_editor.flood(document, point, canvas));
        panels.report(outcome);
    } else {
        pixel_editor.pick_up(document, point, canvas);
    }
}

fn take_from_picker(workspace: &mut Workspace) {
    if let Some(block) = workspace.panels.picker.block() {
        workspace.toolbox.take_block(block, &workspace.document);
        workspace.panels.picker.is_open = false;
    }
}

/// The wheel turns a panel's pages, zooms modern mode, and scrolls classic mode.
fn turn_wheel(workspace: &mut Workspace, click: Click) {
    let step = if click.button == Key::WheelDown { 1 } else { -1 };
    let is_on_pixel_editor = matches!(target_at(workspace, click.at), Some(Target::PixelEditor(_)));
    let Workspace { document, panels, view, .. } = workspace;
    if panels.dock.contains(click.at) {
        panels.dock.turn_wheel(click.at, step, click.ctrl, click.shift);
    } else if panels.picker.is_open {
        panels.picker.turn(step);
    } else if is_on_pixel_editor && let Some(pixel_editor) = &mut panels.pixel_editor {
        pixel_editor.turn(step, document);
    } else if let Some(camera) = view.zooming_camera()
        && let Some(direction) = ZoomDirection::of_wheel(click.button)
    {
        camera.zoom_by_step(direction, Some(click.at));
    } else {
        view.camera_mut().step(Cell::new(0, step as i32), document.level());
    }
}
