//! The menus that open upward from the bar under the level, and the list of a tool's choices.

use std::rc::Rc;

use modex::geom::Size;
use modex::input::Key;
use modex::level::{Depth, Tileset};
use modex::ui::{Panel, PanelStyle, Placement, Row};

use super::decision::Decision;
use super::dialog::{Dialog, Role};
use super::preview::{Preview, panel_beside};
use super::rows::{RowId, button};
use crate::editor::aids::Aids;
use crate::editor::command::{Command, DIGITS, Next};
use crate::editor::document::Document;
use crate::editor::document::terrains::{self, TerrainId};
use crate::editor::keymap::{self, LAYER_MENU};
use crate::editor::panels::bar::Bar;
use crate::editor::panels::thumbnail;
use crate::editor::tools::{Choice, Choices};
use crate::project::Project;

/// The menu with this place on the `bar`. It marks the current `tool`, and the `aids`, such as the
/// grid, that show.
pub fn menu(number: usize, bar: &Bar, document: &Document, tool: usize, aids: Aids) -> Dialog {
    let mut panel = standing_on_bar(bar.menu_left(number));
    if number == LAYER_MENU {
        panel = panel
            .with_rows(layer_rows(document, Depth::Front))
            .row(Row::note("  (the sprites)"))
            .with_rows(layer_rows(document, Depth::Behind))
            .row(Row::note(""));
    }
    for entry in &bar.keymap.menus[number].entries {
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
                panel = panel.row(keyed(
                    Row::button(&marked(&label, is_on), RowId::Answer(Decision::Switch(number))),
                    key,
                ));
            }
            panel = panel.row(button(&marked("Done", false), Key::Space, Decision::Cancel));
            Dialog::new(panel.with_selected(selected), Role::Question)
        }
    }
}

/// The level's terrains. The one that is `in_hand` starts selected.
pub fn terrains(tileset: &Tileset, in_hand: Option<TerrainId>) -> Dialog {
    let all = terrains::all(tileset);
    let mut panel = standing_on_bar(0);
    for (number, id) in all.iter().enumerate() {
        panel = panel.row(keyed(
            command_row(id.name(tileset), Command::ChooseTerrain(number)),
            DIGITS.get(number).copied(),
        ));
    }
    panel = panel.row(command_row("Tiles...", Command::PickTiles).with_key(Key::T));
    panel = panel.row(command_row("Mark a terrain...", Command::MarkTerrain).with_key(Key::M));
    Dialog::new(
        panel.with_selected(all.iter().position(|&id| Some(id) == in_hand).unwrap_or(0)),
        Role::Dismissible,
    )
}

/// The levels of the game. The open one is marked.
pub fn levels(document: &Document) -> Dialog {
    let mut panel = Panel::new(&document.project().title);
    for (number, level) in document.project().all_levels().enumerate() {
        let row = command_row(
            &marked(&level.name, document.is_at(&level.path)),
            Command::Leave(Next::Level(number)),
        );
        panel = panel.row(keyed(row, DIGITS.get(number).copied()));
    }
    Dialog::new(
        panel.row(
            command_row(&marked("New level...", false), Command::Leave(Next::New)).with_key(Key::N),
        ),
        Role::Dismissible,
    )
}

/// The project's sprites, with a picture of the selected one. That is at first of the `class` in hand.
pub fn sprites(project: Rc<Project>, class: Option<&str>) -> Dialog {
    // Those of the hero and of the classes are wanted most, and the newest class comes first.
    let mut order: Vec<_> = project.sprites.iter().enumerate().collect();
    order.sort_by_key(|&(number, sprite)| match sprite.keys[0].as_str() {
        "hero" => (0, number),
        "class" => (1, usize::MAX - number),
        _ => (2, number),
    });
    let of_class = order
        .iter()
        .position(|(_, sprite)| sprite.keys[0] == "class" && Some(&*sprite.keys[1]) == class);
    let rows = order
        .into_iter()
        .map(|(number, sprite)| command_row(&sprite.label, Command::EditSprite(number)));
    let panel = panel_beside("Draw a sprite").with_rows(rows).with_selected(of_class.unwrap_or(0));
    Dialog::new(panel, Role::Dismissible).with_preview(Preview::new(move |panel, room| {
        let RowId::Answer(Decision::Run(Command::EditSprite(number))) =
            panel.selected()?.action()?
        else {
            return None;
        };
        let clip = &project.sprites[*number].clip;
        let art = thumbnail::fitted(clip.frame(0).colors(), Size::new(room.width, room.height / 2));
        Some((art, format!("{}, frames: {}", clip.frame(0).size(), clip.frame_count())))
    }))
}

fn keyed(row: Row<RowId>, key: Option<Key>) -> Row<RowId> {
    match key {
        Some(key) => row.with_key(key),
        None => row,
    }
}

fn one_of(options: &[Choice]) -> Dialog {
    let mut panel = standing_on_bar(0);
    for (number, option) in options.iter().enumerate() {
        panel = panel.row(keyed(command_row(&option.label, Command::Choose(number)), option.key));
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
        rows.push(keyed(
            command_row(&label, Command::ChooseLayer(index)),
            DIGITS.get(index).copied(),
        ));
    }
    rows
}

fn standing_on_bar(left: i32) -> Panel<RowId> {
    let mut style = PanelStyle::default();
    style.placement = Placement::BottomLeft(left);
    Panel::new("").with_style(style)
}

fn command_row(label: &str, command: Command) -> Row<RowId> {
    Row::button(label, RowId::Answer(Decision::Run(command)))
}

fn marked(label: &str, is_on: bool) -> String {
    format!("{} {label}", if is_on { '*' } else { ' ' })
}
