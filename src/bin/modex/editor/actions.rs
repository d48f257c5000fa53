//! Carrying out commands.

use super::command::{Command, Tool};
use super::dialogs::Dialog;
use super::gesture::Spot;
use super::model::{Block, Document, Splice};
use super::state::State;
use super::widgets::Easel;
use super::{Editor, Mode};
use crate::game::catalogue::CLASSES;
use modex::geom::{Cell, Rect};
use modex::level::{Attributes, Tile, book};
use modex::raster::Flip;

impl Editor {
    /// `spot` is what the pointer is on, if that is the level.
    pub(super) fn run(&mut self, command: Command, spot: Option<Spot>) {
        self.end_drag();
        let (state, view) = self.parts();
        match command {
            Command::SwitchMode => self.switch_mode(),
            Command::Play => self.play(spot),
            Command::NextStrategy => {
                let strategy = view.strategy().next(state.document.level());
                view.set_strategy(strategy);
                state.notice.show(format_args!("Strategy: {}", strategy.name()));
            }
            Command::Page(direction) => view.page(direction, state.document.level()),
            Command::Zoom { is_inward } => match self.mode {
                Mode::Modern => self.modern.zoom_by_step(is_inward, None),
                Mode::Classic => {
                    self.state.notice.show(format_args!("The modern view zooms; Tab shows it"))
                }
            },
            _ => state.run(command, spot),
        }
    }
}

impl State {
    fn run(&mut self, command: Command, spot: Option<Spot>) {
        match command {
            Command::Leave(next) => self.leave(next),
            Command::Save => self.save(None, None),
            Command::SaveAs => self.ask_where_to_save(None),
            Command::Undo => self.travel(Document::undo, "Undid", "undo"),
            Command::Redo => self.travel(Document::redo, "Redid", "redo"),
            Command::Cut => {
                if self.copy() {
                    self.run(Command::Delete, None);
                }
            }
            Command::Copy => _ = self.copy(),
            Command::Paste => self.paste(),
            Command::SelectAll => {
                self.run(Command::Use(Tool::Select), None);
                self.selection = Some(self.document.level().size().bounds());
            }
            Command::Delete => match self.selection {
                _ if self.tool == Tool::Objects => self.delete_object(spot),
                Some(area) => _ = self.edit("the deleting", |document| document.erase(area)),
                None => self.run(Command::Splice(Splice::Delete), spot),
            },
            Command::Flip(flip) => self.flip(flip),
            Command::Turn => self.flip(Flip::DIAGONAL ^ Flip::HORIZONTAL),
            Command::Splice(splice) => {
                match spot.map(|spot| spot.cell).or(self.selection.map(Rect::origin)) {
                    Some(cell) => self.dialog = Some(Dialog::Splice(splice, cell)),
                    None => self
                        .notice
                        .show(format_args!("Point at a cell and press the key, or select one")),
                }
            }
            Command::Resize => self.ask_size(),
            Command::Properties => self.ask_properties(spot),
            Command::Use(tool) => self.use_tool(tool),
            Command::Choose => match self.tool {
                Tool::Attributes if self.easel.is_none() => self.offer_attributes(0),
                Tool::Objects if self.easel.is_none() => self.offer_classes(),
                _ if self.document.layer_index() == 1 && self.document.lacks_foreground_sheet() => {
                    self.notice
                        .show(format_args!("The foreground has no sheet; N starts a blank one"))
                }
                _ => self.is_picking ^= true,
            },
            Command::ToggleAttribute(number) => self.toggle_attribute(number),
            Command::TakeClass(number) => {
                self.object_in_hand = CLASSES[number].example(self.document.level().tile_size());
                self.chosen_object = None;
            }
            Command::Easel if self.easel.is_none() && self.brush.tile() == Tile::EMPTY => {
                self.notice.show(format_args!("Choose a tile first, with Space"))
            }
            Command::Easel => {
                let check = self.document.file().check_paintable(self.brush.tile());
                if self.easel.take().is_none()
                    && self
                        .explain(check.map_err(|why| format!("It cannot be painted: {why}").into()))
                        .is_some()
                {
                    self.easel = Some(Easel::default());
                }
            }
            Command::Layer(index) => self.edit_layers("", |document| {
                document.choose_layer(index);
                Ok(())
            }),
            Command::NextLayer(step) => self
                .run(Command::Layer(self.document.layer_index().wrapping_add_signed(step)), None),
            Command::AddLayer => self.edit_layers("the new layer", Document::add_layer),
            Command::RemoveLayer => {
                self.edit_layers("the removal of a layer", Document::remove_layer)
            }
            Command::MoveLayer { is_upward } => {
                self.edit_layers("the move of a layer", |document| document.move_layer(is_upward))
            }
            Command::HideLayer => self.edit_layers("the hiding or showing", Document::toggle_layer),
            Command::RenameLayer => self.ask_layer_name(),
            Command::Show(aid) => self.toggle(aid),
            Command::GoTo => self.ask_cell(),
            Command::Menu(_) | Command::Help if self.bare => {}
            Command::Menu(number) => self.open_menu(number),
            Command::Help => self.open_help(),
            Command::SwitchMode
            | Command::Play
            | Command::NextStrategy
            | Command::Page(_)
            | Command::Zoom { .. } => {}
        }
    }

    pub fn toggle_attribute(&mut self, number: usize) {
        if let Some(&(_, flag)) = Attributes::NAMED.get(number)
            && self.explain(self.document.check_attributes(flag)).is_some()
        {
            self.attributes = self.attributes.with(flag, !self.attributes.contains(flag));
        }
    }

    /// Drops or replaces whatever in hand no longer suits the document.
    pub fn keep_up(&mut self) {
        let (document, bounds) = (&self.document, self.document.level().size().bounds());
        self.selection =
            self.selection.map(|area| area.intersect(bounds)).filter(|area| !area.is_empty());
        self.chosen_object = None;
        if !document.is_lev() {
            return;
        }
        self.attributes = Attributes::from_byte(self.attributes.to_byte());
        if self.tool == Tool::Objects {
            self.tool = Tool::Brush;
        }
        if document.check(self.brush.block()).is_err() {
            let tool = self.tool;
            self.take(Block::single(Tile::new(
                document.layer_index() as u32 * book::FIRST_FOREGROUND,
            )));
            self.tool = tool;
        }
    }

    fn use_tool(&mut self, tool: Tool) {
        if tool != Tool::Objects || self.explain(self.document.check_objects()).is_some() {
            (self.tool, self.chosen_object, self.easel) = (tool, None, None);
            self.selection.take_if(|_| tool == Tool::Objects);
            self.notice.clear();
        }
    }

    fn travel(&mut self, go: fn(&mut Document) -> Option<&'static str>, did: &str, to_do: &str) {
        let was_lev = self.document.is_lev();
        match go(&mut self.document) {
            Some(step) if was_lev != self.document.is_lev() => self
                .notice
                .show(format_args!("{did} {step}: Ctrl+S now saves {}", self.document.name())),
            Some(step) => self.notice.show(format_args!("{did} {step}")),
            None => self.notice.show(format_args!("Nothing to {to_do}")),
        }
        self.keep_up();
    }

    fn edit_layers(
        &mut self,
        name: &'static str,
        edit: impl FnOnce(&mut Document) -> super::model::Attempt,
    ) {
        if self.edit(name, edit).is_some()
            && let Some(layer) = self.document.layer()
        {
            let (number, count) =
                (self.document.layer_index() + 1, self.document.level().layers().len());
            let side = if layer.style.depth == modex::level::Depth::Front {
                "in front of"
            } else {
                "behind"
            };
            let shown = if layer.style.visible { "" } else { ", hidden" };
            self.notice
                .show(format_args!("{:.12} ({number}/{count}), {side} sprites{shown}", layer.name));
            self.keep_up();
        }
    }

    /// Returns whether there was anything to copy.
    fn copy(&mut self) -> bool {
        if self.chosen().is_some() {
            self.copy_object();
            self.clipboard = None;
            self.notice.show(format_args!("Copied; a click places another"));
        } else if let Some(block) = self.selection.and_then(|area| self.document.copy(area)) {
            self.notice.show(format_args!("Copied {}; Ctrl+V pastes it", block.size()));
            self.clipboard = Some(block);
        } else {
            self.notice.show(format_args!("Select something first, with S"));
            return false;
        }
        true
    }

    fn paste(&mut self) {
        match self.clipboard.clone() {
            Some(block) => {
                self.take(block);
                (self.tool, self.selection) = (Tool::Brush, None);
            }
            None if self.tool == Tool::Objects => {}
            None => return self.notice.show(format_args!("Nothing has been copied")),
        }
        self.notice.show(format_args!("Click to put it down"));
    }

    /// The selection, while that is the tool, and otherwise the brush.
    fn flip(&mut self, flip: Flip) {
        match self.selection.filter(|_| self.tool == Tool::Select) {
            _ if self.explain(self.document.check_flips()).is_none() => {}
            Some(area) => {
                let to: Cell = area.origin();
                self.selection =
                    self.edit("the flip", |document| document.carry(area, flip, to)).or(Some(area));
                self.keep_up();
            }
            None => self.take(self.brush.block().flipped(flip)),
        }
    }
}
