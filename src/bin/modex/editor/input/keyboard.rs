//! Where keys go: to an open dialog, else to the tile picker, else to the level.

use modex::geom::{Cell, Point, Window};
use modex::input::{Event, Input, Key};
use modex::screen::{Mode, ZoomDirection};

use crate::editor::actions;
use crate::editor::command::{Command, DIGITS, FrameCommand};
use crate::editor::keymap::{self, Chord};
use crate::editor::workspace::Workspace;

const ARROWS: [Key; 4] = [Key::Left, Key::Right, Key::Up, Key::Down];
const ZOOM_OUT_KEYS: [Key; 2] = [Key::F5, Key::Minus];
const ZOOM_IN_KEYS: [Key; 2] = [Key::F6, Key::Equals];
/// The keys that repeat in a dialog.
const DIALOG_REPEATS: [Key; 3] = [Key::Backspace, Key::Up, Key::Down];

/// Acts on a tick's keys.
pub fn handle(workspace: &mut Workspace, input: &Input) {
    // The letter of a key that opens a form is not typed into it.
    let mut is_typing = workspace.panels.dialog.is_some();
    for moment in input.moments() {
        if workspace.exit.is_some() {
            return;
        }
        match moment.event {
            Event::Text(letter) if is_typing => {
                if let Some(dialog) = &mut workspace.panels.dialog {
                    dialog.type_letter(letter);
                }
            }
            Event::Press { key, .. } if !key.is_mouse() && !key.is_modifier() => {
                is_typing = workspace.panels.has_form();
                let pointer = workspace.pointer.place(moment.pointer, input.window());
                press(workspace, Chord { key, ctrl: moment.ctrl, shift: moment.shift }, pointer);
            }
            _ => {}
        }
    }
    repeat_held_keys(workspace, input);
    zoom_by_held_keys(workspace, input);
}

fn press(workspace: &mut Workspace, chord: Chord, pointer: Option<Point<Window>>) {
    if workspace.panels.dialog.is_some() {
        press_in_dialog(workspace, chord);
    } else if chord.key == Key::Escape {
        actions::back_out(workspace);
    } else if workspace.panels.picker.is_open {
        press_in_picker(workspace, chord);
    } else {
        press_in_level(workspace, chord, pointer);
    }
}

fn press_in_dialog(workspace: &mut Workspace, chord: Chord) {
    let canvas = workspace.view.camera().canvas();
    let keymap = workspace.panels.keymap();
    if let Some(dialog) = &mut workspace.panels.dialog
        && let Some(decision) = dialog.press_key(chord, keymap, canvas)
    {
        actions::decide(workspace, decision);
    }
}

/// Acts on a key while the tile picker covers the level. Commands that would edit the level are
/// ignored.
fn press_in_picker(workspace: &mut Workspace, chord: Chord) {
    let keymap = workspace.panels.keymap();
    let picker = &mut workspace.panels.picker;
    match chord.key {
        Key::Right | Key::Down | Key::PageDown => picker.turn(1),
        Key::Left | Key::Up | Key::PageUp => picker.turn(-1),
        _ => {
            let Some(command) = keymap.command_of(chord) else { return };
            match command {
                Command::OfferChoices
                | Command::SwitchMode
                | Command::Save
                | Command::ToggleAid(_) => {}
                Command::Help | Command::Leave(_) | Command::Menu(_) | Command::AddSheet => {
                    picker.is_open = false
                }
                _ => return,
            }
            actions::run(workspace, command, None);
        }
    }
}

fn press_in_level(workspace: &mut Workspace, chord: Chord, pointer: Option<Point<Window>>) {
    if !chord.ctrl && page_pixel_editor(workspace, chord.key) {
        return;
    }
    if let Some(command) = frame_command(workspace, chord) {
        actions::run(workspace, Command::Frame(command), None);
        return;
    }
    let spot = pointer.and_then(|at| workspace.view.camera().spot(at, &workspace.document));
    let is_modern = workspace.view.screen().mode() == Mode::Modern;
    match workspace.panels.keymap().command_of(chord) {
        // The modern view zooms for as long as the key is held, in `zoom_by_held_keys`.
        Some(Command::Zoom(_)) if is_modern => {}
        Some(command) => actions::run(workspace, command, spot),
        None if chord.ctrl => {}
        None => match DIGITS.iter().position(|&digit| digit == chord.key) {
            Some(number) if workspace.toolbox.is_on_terrain() => {
                actions::run(workspace, Command::ChooseTerrainByDigit(number), spot)
            }
            Some(number) => {
                if let Some(command) = workspace.toolbox.tool_mut().press_digit(number) {
                    actions::run(workspace, command, spot);
                }
            }
            None => scroll(workspace, chord.key),
        },
    }
}

/// Shows another piece of a large tile in an open pixel editor, if `key` asks for that. Returns
/// whether it did.
fn page_pixel_editor(workspace: &mut Workspace, key: Key) -> bool {
    let Some(pixel_editor) = &mut workspace.panels.pixel_editor else { return false };
    match key {
        Key::PageDown => pixel_editor.turn(1, &workspace.document),
        Key::PageUp => pixel_editor.turn(-1, &workspace.document),
        _ => return false,
    }
    true
}

/// While the pixel editor shows frames, the keys of layers act on those.
fn frame_command(workspace: &Workspace, chord: Chord) -> Option<FrameCommand> {
    workspace.panels.pixel_editor.as_ref().filter(|pixel_editor| pixel_editor.has_frames())?;
    match workspace.panels.keymap().command_of(chord)? {
        Command::StepLayer(step) => Some(FrameCommand::Step(step)),
        Command::AddLayer => Some(FrameCommand::Add),
        Command::Delete => Some(FrameCommand::Remove),
        _ => None,
    }
}

/// Scrolls by a tile, if `key` is an arrow.
fn scroll(workspace: &mut Workspace, key: Key) {
    let direction = match key {
        Key::Left => Cell::new(-1, 0),
        Key::Right => Cell::new(1, 0),
        Key::Up => Cell::new(0, -1),
        Key::Down => Cell::new(0, 1),
        _ => return,
    };
    workspace.view.camera_mut().step(direction, workspace.document.level());
}

fn repeat_held_keys(workspace: &mut Workspace, input: &Input) {
    let has_modifier = input.held(Key::Ctrl) || input.held(Key::Shift);
    if workspace.panels.lets_input_through() && !has_modifier && input.repeating_at(&ARROWS) {
        for key in ARROWS {
            if input.held(key) {
                scroll(workspace, key);
            }
        }
    }
    if input.repeating_at(&DIALOG_REPEATS) {
        for key in DIALOG_REPEATS {
            if input.held(key) {
                press_in_dialog(workspace, keymap::plain(key));
            }
        }
    }
}

fn zoom_by_held_keys(workspace: &mut Workspace, input: &Input) {
    let Some(camera) = workspace.view.zooming_camera() else { return };
    let is_down = |direction| {
        let keys = match direction {
            ZoomDirection::In => ZOOM_IN_KEYS,
            ZoomDirection::Out => ZOOM_OUT_KEYS,
        };
        let is_any_down = keys.into_iter().any(|key| input.held(key) || input.pressed(key));
        is_any_down && workspace.panels.lets_input_through()
    };
    let pointer = workspace.pointer.place(input.pointer(), input.window());
    camera.zoom_by_keys(is_down, pointer);
}
