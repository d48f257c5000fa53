//! The menus that open upward from the bar under the level, and the list of a tool's choices.

use modex::input::Key;
use modex::level::Depth;
use modex::ui::{Panel, PanelStyle, Placement, Row};

use super::decision::Decision;
use super::dialog::{Dialog, Role};
use super::rows::{RowId, button};
use crate::editor::aids::Aids;
use crate::editor::command::{Command, DIGITS};
use crate::editor::document::Document;
use crate::editor::keymap::{self, LAYER_MENU, MENUS};
use crate::editor::panels::bar;
use crate::editor::tools::{Choice, Choices};

/// The menu with this place on the bar. It marks the current `tool`, and the `aids`, such as the
/// grid, that show.
pub fn menu(number: usize, document: &Document, tool: usize, aids: Aids) -> Dialog {
    let mut panel = standing_on_bar(bar::menu_left(number));
    if number == LAYER_MENU {
        panel = panel
            .with_rows(layer_rows(document, Depth::Front))
            .row(Row::note("  (the sprites)"))
            .with_rows(layer_rows(document, Depth::Behind))
            .row(Row::note(""));
    }
    for entry in &MENUS[number].entries {
        let is_on = match entry.command {
            Command::UseTool(own) => own == tool,
            Command::ToggleAid(aid) => aids.contains(aid),
            _ => false,
        };
        let mut row =
            command_row(&marked(entry.label, is_on), entry.command).with_value(entry.chord);
        // Keys with longer names, such as the arrows and Enter, are needed to work the menu.
        let key = entry.chord.key;
        if entry.chord == keymap::plain(key) && key.name().len() == 1 {
            row = row.with_key(key);
        }
        panel = panel.row(row);
    }
    Dialog::new(panel.with_selected(0), Role::Menu(number))
}

/// Lists a tool's choices. In a list of switches, the one at `selected` starts selected.
pub fn tool_choices(choices: Choices, selected: usize) -> Dialog {
    match choices {
        Choices::OneOf(options) => one_of(&options),
        Choices::Switches { title, switches } => {
            let mut panel = Panel::new(title);
            for (number, Choice { label, key, is_on }) in switches.into_iter().enumerate() {
                panel = panel.row(button(&marked(&label, is_on), key, Decision::Switch(number)));
            }
            panel = panel.row(button(&marked("Done", false), Key::Space, Decision::Cancel));
            Dialog::new(panel.with_selected(selected), Role::Question)
        }
    }
}

fn one_of(options: &[Choice]) -> Dialog {
    let mut panel = standing_on_bar(0);
    for (number, option) in options.iter().enumerate() {
        panel = panel.row(command_row(&option.label, Command::Choose(number)).with_key(option.key));
    }
    let in_hand = options.iter().position(|option| option.is_on).unwrap_or(0);
    Dialog::new(panel.with_selected(in_hand), Role::Dismissible)
}

/// A row for each layer at `depth`, from the top down.
fn layer_rows(document: &Document, depth: Depth) -> Vec<Row<RowId>> {
    let mut rows = Vec::new();
    for (index, layer) in document.level().layers().iter().enumerate().rev() {
        if layer.style.depth != depth {
            continue;
        }
        let hidden = if layer.style.visible { "" } else { " (hidden)" };
        let label = marked(&format!("{:.20}{hidden}", layer.name), index == document.layer_index());
        let mut row = command_row(&label, Command::ChooseLayer(index));
        if let Some(&digit) = DIGITS.get(index) {
            row = row.with_key(digit);
        }
        rows.push(row);
    }
    rows
}

fn standing_on_bar(left: i32) -> Panel<RowId> {
    let mut style = PanelStyle::default();
    style.placement = Placement::Bottom(left);
    Panel::new("").with_style(style)
}

fn command_row(label: &str, command: Command) -> Row<RowId> {
    Row::button(label, RowId::Answer(Decision::Run(command)))
}

fn marked(label: &str, is_on: bool) -> String {
    format!("{} {label}", if is_on { '*' } else { ' ' })
}
