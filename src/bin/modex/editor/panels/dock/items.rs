//! What each of the dock's lists holds.

use modex::level::{Content, Depth, Object};
use modex::raster::Art;

use super::layout::Tab;
use crate::editor::command::{Command, GameCommand, Next};
use crate::editor::document::{Document, properties, terrains};
use crate::editor::edition::Edition;
use crate::editor::keymap::Keymap;
use crate::editor::toolbox::Toolbox;
use crate::editor::tools::Subject;
use crate::project::Property;

/// A row of a list.
#[derive(Default)]
pub(super) struct Item {
    pub(super) label: String,
    /// The text at the right.
    pub(super) value: String,
    /// A second line. An item that has one also has room for a picture.
    pub(super) about: Option<String>,
    pub(super) picture: Option<Art>,
    pub(super) is_on: bool,
    /// What a click does. An item with none is a heading.
    pub(super) command: Option<Command>,
    pub(super) tip: String,
    /// Whether the layer shows, and the command that changes that.
    pub(super) eye: Option<(bool, Command)>,
}

pub(super) fn of(tab: Tab, document: &Document, toolbox: &Toolbox) -> Vec<Item> {
    match tab {
        Tab::Tiles => Vec::new(),
        Tab::Terrain => terrain_items(document, toolbox),
        Tab::Objects => class_items(document, toolbox),
        Tab::Layers => layer_items(document),
        Tab::Properties => match toolbox.selection.chosen_object(document) {
            Some(object) => object_details(object, document),
            None => level_details(document),
        },
        Tab::Levels => game_items(document),
    }
}

fn terrain_items(document: &Document, toolbox: &Toolbox) -> Vec<Item> {
    let tileset = document.level().tileset();
    let mut items = Vec::new();
    for (number, id) in terrains::all(tileset).into_iter().enumerate() {
        let set = &tileset.terrain_sets()[id.set];
        let count = set
            .tiles
            .iter()
            .filter(|own| set.terrains.len() == 1 || own.points.0.contains(&id.number))
            .count();
        items.push(Item {
            label: id.name(tileset).to_owned(),
            about: Some(format!("{count} tiles")),
            picture: tileset.art(id.icon(tileset)).cloned(),
            is_on: toolbox.is_on_terrain() && toolbox.brush().terrain_id() == Some(id),
            command: Some(Command::ChooseTerrain(number)),
            tip: "Paints with edges that fit. R lays a rectangle, F fills, and Shift erases"
                .to_owned(),
            ..Item::default()
        });
    }
    items.push(button(
        "Mark a terrain...",
        Command::MarkTerrain,
        "First drag over its block, under Tiles",
    ));
    items
}

fn class_items(document: &Document, toolbox: &Toolbox) -> Vec<Item> {
    let classes = toolbox.classes();
    let in_hand = toolbox.object_in_hand().and_then(|object| classes.index_of(object));
    let mut items = vec![button(
        "New class...",
        Command::Game(GameCommand::NewClass),
        "An enemy or a pickup of your own",
    )];
    for (number, class) in classes.all().iter().enumerate() {
        let example = class.example(document.level().tile_size());
        let choices = class.choice().map(|choice| {
            format!("Digits choose its {}: {:.120}", choice.name, choice.values.join(", "))
        });
        items.push(Item {
            label: class.name.clone(),
            about: Some(class.about.clone()),
            picture: class.first_variant().picture(&example).cloned(),
            is_on: toolbox.works_on(Subject::Objects) && in_hand == Some(number),
            command: Some(Command::ChooseClass(number)),
            tip: choices.unwrap_or_else(|| {
                "A click in the level places one, and K changes the class".to_owned()
            }),
            ..Item::default()
        });
    }
    items
}

fn layer_items(document: &Document) -> Vec<Item> {
    let mut items = Vec::new();
    for depth in [Depth::Front, Depth::Behind] {
        let layers = document.level().layers().iter().enumerate().rev();
        for (index, layer) in layers.filter(|(_, layer)| layer.style.depth == depth) {
            let kind = match layer.content {
                Content::Objects(_) => "objects",
                Content::Picture(_) => "picture",
                _ => "",
            };
            items.push(Item {
                label: format!("{} {}", index + 1, layer.name),
                value: kind.to_owned(),
                is_on: index == document.layer_index(),
                command: Some(Command::ChooseLayer(index)),
                eye: Some((layer.style.visible, Command::ToggleLayerAt(index))),
                ..Item::default()
            });
        }
        if depth == Depth::Front {
            items.push(heading("  (the hero)"));
        }
    }
    items.push(button("Add a layer", Command::AddLayer, "Over the one in hand"));
    items.push(button(
        "Layer properties...",
        Command::LayerProperties,
        "Name, opacity and parallax",
    ));
    items.push(button(
        "Add a backdrop...",
        Command::AddBackdrop,
        "A picture behind all, which scrolls slowly",
    ));
    items
}

fn object_details(object: &Object, document: &Document) -> Vec<Item> {
    let detail = |label: &str, value: String| detail(label, value, Command::Properties);
    let mut items = vec![
        heading(&format!("{} {}", object.class, object.id)),
        detail("at (px)", format!("{},{}", object.area.left, object.area.top)),
    ];
    let of_class = document
        .project()
        .classes
        .variant_of(object)
        .map_or(&[][..], |variant| &variant.properties);
    for property in of_class {
        let value =
            object.properties.get(property.name()).cloned().unwrap_or_else(|| property.usual());
        items.push(detail(&property.label(), value.to_string()));
    }
    let is_own = |name: &str| {
        !of_class.iter().map(Property::name).any(|known| known.eq_ignore_ascii_case(name))
    };
    for (name, value) in object.properties.iter().filter(|(name, _)| is_own(name)) {
        items.push(detail(name, value.to_string()));
    }
    items
}

fn level_details(document: &Document) -> Vec<Item> {
    let level = document.level();
    let text =
        |name| level.settings.properties.get(name).map(ToString::to_string).unwrap_or_default();
    let style = document.layer_style();
    vec![
        heading(document.name()),
        detail("Title", text("title"), Command::LevelProperties),
        detail("Size (cells)", level.size().to_string(), Command::Resize),
        detail(
            "Background",
            level.settings.background.map(properties::hex_of).unwrap_or_default(),
            Command::LevelProperties,
        ),
        detail("Music", text("music"), Command::LevelProperties),
        heading(document.layer().map_or("", |layer| &layer.name)),
        detail(
            "Opacity (%)",
            properties::opacity_percent(style).to_string(),
            Command::LayerProperties,
        ),
        detail(
            "Parallax",
            format!("{:.2}, {:.2}", style.parallax.across, style.parallax.down),
            Command::LayerProperties,
        ),
    ]
}

fn game_items(document: &Document) -> Vec<Item> {
    let project = document.project();
    if !project.is_editable() {
        return vec![
            heading("This level is in no game."),
            heading("`modex new` starts one."),
            check_button(),
        ];
    }
    let mut items = vec![heading(&project.title)];
    for (number, level) in project.all_levels().enumerate() {
        items.push(Item {
            label: level.name.clone(),
            value: if project.hub.as_ref() == Some(level) {
                "hub".to_owned()
            } else {
                String::new()
            },
            is_on: document.is_at(&level.path),
            command: Some(Command::Leave(Next::Level(number))),
            ..Item::default()
        });
    }
    items.extend([
        button(
            "New level...",
            Command::Leave(Next::New),
            "With this one's sheets, at the end of the list",
        ),
        button("Title and ending...", Command::Game(GameCommand::Settings), ""),
        button("Hero...", Command::Game(GameCommand::Hero), "Its sheet, size, speed and jump"),
        button(
            "Draw a sprite...",
            Command::Game(GameCommand::ListSprites),
            "The hero, an enemy or a pickup",
        ),
        check_button(),
    ]);
    items
}

fn check_button() -> Item {
    button("Check the level", Command::Check, "Names what is missing or broken")
}

fn heading(label: &str) -> Item {
    Item { label: label.to_owned(), ..Item::default() }
}

fn detail(label: &str, value: String, command: Command) -> Item {
    Item { value, command: Some(command), ..heading(label) }
}

/// An item whose tip ends with the key of its `command`.
fn button(label: &str, command: Command, tip: &str) -> Item {
    let key =
        Keymap::of(Edition::Second).entry_of(command).map(|entry| format!("({})", entry.chord));
    let tip = format!("{tip} {}", key.unwrap_or_default()).trim().to_owned();
    Item { command: Some(command), tip, ..heading(&format!("> {label}")) }
}
