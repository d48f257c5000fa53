//! What the keys do.

use super::command::{Chord, Command, DIGITS, MENUS, Next, Tool};
use super::dialogs::{Dialog, Purpose};
use super::{Editor, Mode};
use modex::geom::{Cell, Point, Window};
use modex::input::Repeat;
use modex::input::{Event, Input, Key};
use modex::level::Line;

const ARROWS: [(Key, Cell); 4] = [
    (Key::Left, Cell::new(-1, 0)),
    (Key::Right, Cell::new(1, 0)),
    (Key::Up, Cell::new(0, -1)),
    (Key::Down, Cell::new(0, 1)),
];
const ZOOM_OUT: [Key; 2] = [Key::F5, Key::Minus];
const ZOOM_IN: [Key; 2] = [Key::F6, Key::Equals];
/// The keys that repeat in a panel.
const TYPING: [Key; 3] = [Key::Backspace, Key::Up, Key::Down];

#[derive(Default)]
pub struct Keyboard {
    arrows: Repeat,
    typing: Repeat,
}

impl Editor {
    pub(super) fn use_keyboard(&mut self, input: &Input) {
        // The letter of a key that opens a form is not typed into it.
        let mut is_typing = self.state.dialog.is_some();
        for moment in input.moments() {
            match (moment.event, &mut self.state.dialog) {
                _ if self.state.is_finished || self.game.is_some() => return,
                (Event::Text(letter), Some(Dialog::Panel(panel, _))) if is_typing => {
                    panel.type_letter(letter)
                }
                (Event::Press { key, .. }, dialog) if !key.is_mouse() && !key.is_modifier() => {
                    is_typing = matches!(dialog, Some(Dialog::Panel(panel, _)) if panel.is_form());
                    let chord = Chord { key, ctrl: moment.ctrl, shift: moment.shift };
                    self.press_key(chord, self.pointer_or_middle(moment.pointer, input));
                }
                _ => {}
            }
        }
        self.hold_keys(input);
    }

    pub(super) fn press_key(&mut self, chord: Chord, pointer: Option<Point<Window>>) {
        let (state, view) = self.parts();
        let (key, command) = (chord.key, Command::of(chord));
        let spot = pointer.and_then(|pointer| view.spot(pointer, &state.document));
        let digit = DIGITS.iter().position(|&digit| digit == key && !chord.ctrl);
        let is_forward = matches!(key, Key::Right | Key::Down | Key::PageDown);
        let turns = is_forward || matches!(key, Key::Left | Key::Up | Key::PageUp);
        match (command, digit) {
            _ if state.dialog.is_some() => self.press_in_dialog(chord),
            _ if key == Key::Escape => self.escape(),
            _ if state.is_picking && turns => state.picker.turn(is_forward),
            (Some(Command::Choose | Command::SwitchMode | Command::Save | Command::Show(_)), _)
                if state.is_picking =>
            {
                command.into_iter().for_each(|command| self.run(command, None));
            }
            (Some(command @ (Command::Help | Command::Leave(_) | Command::Menu(_))), _)
                if state.is_picking =>
            {
                state.is_picking = false;
                self.run(command, None);
            }
            _ if state.is_picking => {}
            (Some(Command::Page(_)), _)
                if matches!(key, Key::PageUp | Key::PageDown) && state.easel.is_some() =>
            {
                state.easel.iter_mut().for_each(|easel| easel.turn(is_forward, &state.document));
            }
            // Zooming goes on while its keys are held.
            (Some(Command::Zoom { .. }), _) if self.mode == Mode::Modern => {}
            (Some(command), _) => self.run(command, spot),
            (_, Some(digit)) => match self.state.tool {
                Tool::Attributes => self.run(Command::ToggleAttribute(digit), spot),
                Tool::Objects => self.state.vary_object(digit),
                _ => self.run(Command::Layer(digit), spot),
            },
            _ if chord.ctrl => {}
            _ => self.scroll(|arrow| arrow == key),
        }
    }

    /// Backs out of one thing at a time, and at last out of the editor.
    fn escape(&mut self) {
        let state = &mut self.state;
        let has_backed_out = state.cancel_gesture()
            || std::mem::take(&mut state.is_picking)
            || state.easel.take().is_some()
            || state.chosen_object.take().is_some()
            || state.selection.take().is_some();
        self.end_drag();
        if !has_backed_out {
            self.state.leave(Next::Quit);
        }
    }

    fn press_in_dialog(&mut self, chord: Chord) {
        let (state, view) = self.parts();
        let (Chord { key, shift, .. }, command) = (chord, Command::of(chord));
        match (&mut state.dialog, command) {
            (
                Some(Dialog::Splice(..) | Dialog::Panel(_, Purpose::Telling | Purpose::Menu(_))),
                Some(command),
            ) if chord.ctrl => {
                state.dialog = None;
                self.run(command, None);
            }
            (&mut Some(Dialog::Splice(splice, cell)), _) => match key {
                Key::R => state.splice(splice, Line::Row(cell.y)),
                Key::C => state.splice(splice, Line::Column(cell.x)),
                Key::Escape => state.dialog = None,
                _ => {}
            },
            (&mut Some(Dialog::Panel(_, Purpose::Menu(open))), _)
                if matches!(key, Key::Left | Key::Right) =>
            {
                state.open_menu(
                    (open + if key == Key::Right { 1 } else { MENUS.len() - 1 }) % MENUS.len(),
                );
            }
            (Some(Dialog::Panel(_, Purpose::SaveFirst(_))), Some(Command::Save)) => {
                self.answer(Some(super::widgets::Answer::Yes))
            }
            (Some(Dialog::Panel(panel, _)), _) if !chord.ctrl => {
                let answer = panel.press(key, shift, view.canvas());
                self.answer(answer);
            }
            _ => {}
        }
    }

    /// What goes on while keys are down: repeats, and zooming.
    fn hold_keys(&mut self, input: &Input) {
        let is_plain = !input.held(Key::Ctrl) && !input.held(Key::Shift);
        if self.keyboard.arrows.tick(input, &ARROWS.map(|(key, _)| key))
            && self.state.is_editing()
            && is_plain
        {
            self.scroll(|arrow| input.held(arrow));
        }
        if self.keyboard.typing.tick(input, &TYPING) && self.state.dialog.is_some() {
            for key in TYPING.into_iter().filter(|&key| input.held(key)) {
                self.press_in_dialog(Chord { key, ctrl: false, shift: false });
            }
        }
        if self.mode == Mode::Modern {
            let active = |keys: [Key; 2]| {
                self.state.is_editing()
                    && keys.iter().any(|&key| input.held(key) || input.pressed(key))
            };
            let (out, inward) = (active(ZOOM_OUT), active(ZOOM_IN));
            self.modern.zoom_by_keys(out, inward, self.pointer_or_middle(input.pointer(), input));
        }
    }

    fn scroll(&mut self, is_wanted: impl Fn(Key) -> bool) {
        let (state, view) = self.parts();
        for (_, direction) in ARROWS.into_iter().filter(|&(key, _)| is_wanted(key)) {
            view.step(direction, state.document.level());
        }
    }
}
