//! What the mouse does.

use super::command::{Aid, Chord, Command, Tool};
use super::dialogs::{Dialog, Purpose};
use super::model::Block;
use super::widgets::{self, Easel, EaselPart, Minimap};
use super::{Editor, Mode};
use modex::geom::{Point, Window};
use modex::input::{Event, Input, Key};
use modex::raster::MAX_IMAGE_SIDE;

/// Beyond any window. It bounds the work of following a drag.
const REACH: Point<Window> = Point::new(2 * MAX_IMAGE_SIDE as i32, 2 * MAX_IMAGE_SIDE as i32);

/// What the pointer is on, or what a drag began on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    Level,
    /// The level, to be scrolled.
    Camera,
    Picker,
    Minimap,
    Easel(EaselPart),
    Bar(Command),
}

#[derive(Default)]
pub struct Mouse {
    pub has_moved: bool,
    /// The button that is held, and what it went down on.
    drag: Option<(Key, Target)>,
    /// Where the drag last acted.
    trail: Option<Point<Window>>,
}

impl Editor {
    pub(super) fn use_mouse(&mut self, input: &Input) {
        for moment in input.moments() {
            // The first move only says where the pointer was resting as the window opened.
            let is_resting = !self.mouse.has_moved && self.state.dialog.is_some();
            self.mouse.has_moved |= matches!(moment.event, Event::Move(_));
            let pointer = self.pointer_or_middle(moment.pointer, input);
            match moment.event {
                _ if self.state.is_finished || self.game.is_some() => return,
                Event::Move(_) if is_resting => {}
                Event::Move(_) | Event::Leave => {
                    self.hover(pointer);
                    self.drag_to(pointer, moment.shift);
                }
                Event::Press { key, .. } if key.is_mouse() => pointer
                    .into_iter()
                    .for_each(|pointer| self.press_button(key, pointer, moment.shift)),
                Event::Release(key) if self.mouse.drag.is_some_and(|(button, _)| button == key) => {
                    self.release_button()
                }
                _ => {}
            }
        }
        // The view may have moved under a pointer that is still.
        let pointer = self.pointer_or_middle(input.pointer(), input);
        let (state, view) = self.parts();
        state
            .point_to_show
            .take()
            .into_iter()
            .for_each(|point| view.centre_on(point, state.document.level()));
        view.settle(state);
        self.drag_to(pointer, input.held(Key::Shift));
        let target = pointer.and_then(|pointer| self.target_at(pointer));
        let (state, view) = self.parts();
        state.cursor = pointer
            .filter(|_| target == Some(Target::Level))
            .and_then(|pointer| view.spot(pointer, &state.document));
        state.hovered = if let Some(Target::Bar(command)) = target { Some(command) } else { None };
    }

    /// Ends it where it is, as a step of the history.
    pub(super) fn end_drag(&mut self) {
        self.state.end_gesture();
        self.state.picker.drag = None;
        if let Some((_, Target::Easel(part))) = self.mouse.drag.take() {
            self.state.document.commit(if part == EaselPart::Pixels {
                "the pixels"
            } else {
                "the colour"
            });
        }
    }

    fn target_at(&mut self, pointer: Point<Window>) -> Option<Target> {
        let (state, view) = self.parts();
        let (point, canvas) = (view.on_canvas(pointer)?, view.canvas());
        if state.is_picking {
            Some(Target::Picker)
        } else if point.y >= canvas.corner().y {
            widgets::command_at(point - Point::new(0, canvas.corner().y)).map(Target::Bar)
        } else if state.shows(Aid::Minimap)
            && Minimap::area(state.document.level(), canvas).inset(-2).contains(point)
        {
            Some(Target::Minimap)
        } else {
            Some(
                state
                    .easel
                    .as_ref()
                    .and(Easel::part_at(point, canvas))
                    .map_or(Target::Level, Target::Easel),
            )
        }
    }

    fn hover(&mut self, pointer: Option<Point<Window>>) {
        let target = pointer.and_then(|pointer| self.target_at(pointer));
        let (state, view) = self.parts();
        match (&mut state.dialog, target) {
            (
                &mut Some(Dialog::Panel(_, Purpose::Menu(open))),
                Some(Target::Bar(Command::Menu(other))),
            ) if open != other => state.open_menu(other),
            (Some(Dialog::Panel(panel, _)), _) => pointer
                .and_then(|pointer| view.on_canvas(pointer))
                .into_iter()
                .for_each(|point| panel.hover(point, view.canvas())),
            _ if state.is_picking => {
                state.picker.cursor =
                    pointer.and_then(|pointer| view.picker_cell(pointer, &state.picker))
            }
            _ => {}
        }
    }

    fn press_button(&mut self, button: Key, pointer: Point<Window>, shift: bool) {
        if self.state.dialog.is_some() {
            return self.press_on_dialog(button, pointer);
        }
        if matches!(button, Key::WheelUp | Key::WheelDown) {
            return self.roll(button == Key::WheelDown, pointer);
        }
        self.end_drag();
        let Some(mut target) = self.target_at(pointer) else { return };
        let (state, view) = self.parts();
        let (is_left, spot) = (button == Key::MouseLeft, view.spot(pointer, &state.document));
        match (target, spot, view.on_canvas(pointer)) {
            (Target::Bar(command), ..) if is_left => return self.run(command, None),
            (Target::Level, ..)
                if button == Key::MouseMiddle
                    || (is_left && state.tool == Tool::Hand && state.easel.is_none()) =>
            {
                target = Target::Camera
            }
            _ if button == Key::MouseMiddle => return,
            // The original chooses a tile as the button goes down.
            (Target::Picker, ..) if is_left && state.bare => return self.take_from_picker(),
            (Target::Picker, ..) => {
                state.picker.drag = state.picker.cursor.map(|cell| (cell, cell))
            }
            (Target::Level, Some(spot), _) if state.easel.is_some() => {
                let tile = state
                    .document
                    .tile(spot.cell)
                    .filter(|&tile| state.document.file().check_paintable(tile).is_ok());
                return tile.into_iter().for_each(|tile| state.take(Block::single(tile)));
            }
            (Target::Level, Some(spot), _) if is_left => state.press_left(spot, shift),
            (Target::Level, Some(spot), _) => state.press_right(spot),
            (Target::Easel(EaselPart::Pixels), _, Some(point)) if shift || !is_left => {
                let Some(easel) = &mut state.easel else { return };
                if !is_left {
                    return easel.pick_up(&state.document, point, view.canvas());
                }
                let outcome = state
                    .document
                    .step("the fill", |document| easel.flood(document, point, view.canvas()));
                state.explain(outcome);
                return;
            }
            _ => {}
        }
        (self.mouse.drag, self.mouse.trail) = (Some((button, target)), None);
        self.drag_to(Some(pointer), shift);
    }

    fn release_button(&mut self) {
        if self.state.is_picking && self.state.picker.drag.is_some() {
            self.take_from_picker();
        }
        self.end_drag();
    }

    fn take_from_picker(&mut self) {
        if let Some(block) = self.state.picker.block() {
            self.state.take(block);
            self.state.is_picking = false;
        }
    }

    fn roll(&mut self, is_down: bool, pointer: Point<Window>) {
        let (mode, target) = (self.mode, self.target_at(pointer));
        let (state, view) = self.parts();
        match (target, &mut state.easel) {
            _ if state.is_picking => state.picker.turn(is_down),
            (Some(Target::Easel(_)), Some(easel)) => easel.turn(is_down, &state.document),
            _ if mode == Mode::Modern => self.modern.zoom_by_step(!is_down, Some(pointer)),
            _ => view.step(Point::new(0, if is_down { 1 } else { -1 }), state.document.level()),
        }
    }

    fn press_on_dialog(&mut self, button: Key, pointer: Point<Window>) {
        let target = self.target_at(pointer);
        let (state, view) = self.parts();
        let (canvas, point) =
            (view.canvas(), view.on_canvas(pointer).unwrap_or(Point::new(-1, -1)));
        let answer = match (&mut state.dialog, button, target) {
            (Some(Dialog::Splice(..)), Key::MouseLeft, _) => {
                let key = widgets::prompt_key_at(point, canvas);
                return key.into_iter().for_each(|key| {
                    self.press_key(Chord { key, ctrl: false, shift: false }, None)
                });
            }
            (
                &mut Some(Dialog::Panel(_, Purpose::Menu(open))),
                Key::MouseLeft,
                Some(Target::Bar(command)),
            ) if command != Command::Menu(open) => Some(widgets::Answer::Run(command)),
            (Some(Dialog::Panel(panel, _)), Key::MouseLeft | Key::MouseRight, _) => {
                panel.click(point, canvas)
            }
            (Some(Dialog::Panel(panel, _)), ..) => panel.press(button, false, canvas),
            _ => None,
        };
        self.answer(answer);
    }

    /// A stroke acts on every cell on the way, so that a fast drag leaves no gaps.
    fn drag_to(&mut self, pointer: Option<Point<Window>>, shift: bool) {
        let pointer = pointer.map(|pointer| pointer.clamp(Point::ZERO - REACH, REACH));
        let from = std::mem::replace(&mut self.mouse.trail, pointer);
        let (Some((_, target)), Some(to)) = (self.mouse.drag, pointer) else { return };
        let (from, (state, view)) = (from.unwrap_or(to), self.parts());
        match (target, view.on_canvas(to)) {
            (Target::Level, _) => {
                let leaves_a_trail =
                    state.gesture.as_ref().is_some_and(|gesture| gesture.leaves_a_trail());
                let mut last = None;
                for point in from.line_to(to) {
                    last = view.spot(point, &state.document).or(last);
                    last.filter(|_| leaves_a_trail)
                        .into_iter()
                        .for_each(|spot| state.drag(spot, shift));
                }
                last.into_iter().for_each(|spot| state.drag(spot, shift));
            }
            (Target::Camera, _) => view.pan(from, to, state.document.level()),
            (Target::Picker, _) => {
                state.picker.drag = state
                    .picker
                    .drag
                    .map(|(start, end)| (start, state.picker.cursor.unwrap_or(end)))
            }
            (Target::Minimap, Some(point)) => {
                let level = state.document.level();
                view.centre_on(Minimap::locate(point, level, view.canvas()), level);
            }
            (Target::Easel(part), Some(point)) => {
                let Some(easel) = &mut state.easel else { return };
                let outcome = easel.drag(
                    &mut state.document,
                    part,
                    [view.on_canvas(from).unwrap_or(point), point],
                    view.canvas(),
                );
                state.explain(outcome);
            }
            _ => {}
        }
    }
}
