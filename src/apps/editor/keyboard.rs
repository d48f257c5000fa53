//! What the keys do.

use super::dialog::Dialog;
use super::document::Splice;
use super::{Editor, Mode};
use crate::geom::{Cell, Point, Window};
use crate::input::{Input, Key};
use crate::level::Line;
use crate::platform::Flow;

const ARROWS: [(Key, Cell); 4] = [
    (Key::Left, Cell::new(-1, 0)),
    (Key::Right, Cell::new(1, 0)),
    (Key::Up, Cell::new(0, -1)),
    (Key::Down, Cell::new(0, 1)),
];
const ZOOM_OUT: [Key; 2] = [Key::F5, Key::Minus];
const ZOOM_IN: [Key; 2] = [Key::F6, Key::Equals];

impl Editor {
    pub(super) fn press_key(
        &mut self,
        key: Key,
        ctrl: bool,
        pointer: Option<Point<Window>>,
    ) -> Flow {
        let (state, view) = self.parts();
        let cell = pointer.and_then(|pointer| view.level_cell(pointer, &state.document));
        match (key, ctrl) {
            _ if key.is_modifier() => {}
            (Key::S, true) if state.dialog != Some(Dialog::Leave) => _ = state.save(),
            _ if state.dialog.is_some() => return self.answer(key),
            (_, true) => {}
            (Key::F1, _) if !state.bare => state.dialog = Some(Dialog::Help),
            (Key::Tab, _) => self.switch_mode(),
            (Key::Space, _) => state.is_picking ^= true,
            (Key::Escape, _) if state.is_picking => state.is_picking = false,
            (Key::Right | Key::Down | Key::PageDown, _) if state.is_picking => {
                state.picker.turn(true)
            }
            (Key::Left | Key::Up | Key::PageUp, _) if state.is_picking => state.picker.turn(false),
            _ if state.is_picking => {}
            (Key::Escape, _) => return state.leave(),
            (Key::Insert | Key::I, _) => state.ask(Splice::Insert, cell),
            (Key::Delete | Key::Backspace, _) => state.ask(Splice::Delete, cell),
            _ => self.scroll(|arrow| arrow == key),
        }
        Flow::Continue
    }

    /// What goes on while keys are down: repeated steps, and zooming.
    pub(super) fn hold_keys(&mut self, input: &Input) {
        let arrows = ARROWS.map(|(key, _)| key);
        let repeats = self.arrows.tick(input, &arrows);
        if repeats && self.state.is_editing() {
            self.scroll(|arrow| input.held(arrow));
        }
        if self.mode == Mode::Modern {
            let active = |keys: [Key; 2]| {
                self.state.is_editing()
                    && keys.iter().any(|&key| input.held(key) || input.pressed(key))
            };
            let (out, inward) = (active(ZOOM_OUT), active(ZOOM_IN));
            let pointer = self.pointer_or_middle(input.pointer(), input);
            self.modern.zoom_by_keys(out, inward, pointer);
        }
    }

    fn scroll(&mut self, is_wanted: impl Fn(Key) -> bool) {
        let (state, view) = self.parts();
        for (_, direction) in ARROWS.into_iter().filter(|&(key, _)| is_wanted(key)) {
            view.step(direction, state.document.level());
        }
    }

    fn answer(&mut self, key: Key) -> Flow {
        let state = &mut self.state;
        match (state.dialog.take(), key) {
            (_, Key::Escape) | (Some(Dialog::Help | Dialog::SaveFailed(_)), _) => {}
            (Some(Dialog::Splice(splice, cell)), Key::R | Key::C) => {
                let line = if key == Key::R { Line::Row(cell.y) } else { Line::Column(cell.x) };
                if let Err(reason) = state.document.splice(splice, line) {
                    state.notice.show(format_args!("{reason}"));
                }
            }
            (Some(Dialog::Leave), Key::Y | Key::S | Key::Enter) => {
                return if state.save() { Flow::Quit } else { Flow::Continue };
            }
            (Some(Dialog::Leave), Key::N) => return Flow::Quit,
            (unanswered, _) => state.dialog = unanswered,
        }
        Flow::Continue
    }
}
