//! The forms that change `game.toml`: the title and the ending, the hero, and the classes.

use modex::geom::{Size, World};
use modex::level::Object;
use modex::ui::{Panel, PanelStyle, Row};

use super::decision::Decision;
use super::dialog::Dialog;
use super::rows::{RowId, field, form_buttons};
use crate::editor::document::project_edits::{self, Stated};
use crate::editor::document::{Attempt, Document};
use crate::project::{Behaviour, HERO_NUMBERS, ManifestEdit, Number, Property};

const CLIP_CHOICES: [&str; 2] = ["as they are", "first row, or tags"];

/// A key of `game.toml` that a form has a row for.
struct Setting {
    label: String,
    keys: Vec<String>,
    kind: Kind,
    /// What the row starts with. Only a row that is changed is written.
    shown: String,
}

enum Kind {
    Text,
    Size,
    Flag,
    Number(Number),
    Choice(Vec<String>),
    /// Whether to drop the list of clips, which a new sheet may not fit.
    Clips,
}

/// The settings of a form, as they are collected.
struct Settings<'a> {
    manifest: ManifestEdit,
    /// The keys that lead to the table that the form is about.
    table: &'a [&'a str],
    list: Vec<Setting>,
}

pub fn game_settings(document: &Document) -> Attempt<Dialog> {
    let project = document.project();
    let mut settings = Settings::of(document, &[])?;
    settings.add("Title", &["title"], Kind::Text, &project.title);
    settings.add_stated_text("Logo (file)", &["logo"]);
    settings.add_stated_text("Hub (file)", &["hub"]);
    settings.add("Ending's heading", &["ending", "heading"], Kind::Text, &project.ending.heading);
    settings.add("Ending's text", &["ending", "text"], Kind::Text, &project.ending.text);
    settings.add_stated_text("Ending's picture", &["ending", "picture"]);
    Ok(settings.into_form(Panel::new("Title and ending")))
}

pub fn hero(document: &Document) -> Attempt<Dialog> {
    let hero = &document.project().hero;
    let mut settings = Settings::of(document, &["hero"])?;
    settings.add_look(hero.size);
    for number in HERO_NUMBERS {
        settings.add(
            &number.label(),
            &[number.name],
            Kind::Number(number),
            hero.number(number.name),
        );
    }
    settings.add(
        "can shoot",
        &["can_shoot"],
        Kind::Flag,
        if hero.can_shoot { "yes" } else { "no" },
    );
    Ok(settings.into_form(narrow_fields("Hero")))
}

/// The form for the class of `object`, or for its kind if the class has several.
pub fn class_settings(document: &Document, object: &Object) -> Attempt<Dialog> {
    let class = document.project().classes.of(object).ok_or("Take up an object first, with O")?;
    let table = class.table_of(object);
    let mut settings = Settings::of(document, &table)?;
    if settings.manifest.keys_in(&table).is_none() {
        return Err("This class is built in; Ctrl+K makes one of your own".into());
    }
    let variant = class.variant(object);
    settings.add_look(variant.size);
    for property in variant.properties.iter().filter(|property| property.name() != "kind") {
        let kind = match property {
            Property::Choice(choice) => Kind::Choice(choice.values.to_vec()),
            Property::Number(number) => Kind::Number(*number),
            Property::Text(..) => Kind::Text,
        };
        settings.add(&property.label(), &[property.name()], kind, property.usual());
    }
    Ok(settings.into_form(narrow_fields(&format!("Every {:.24}", table[table.len() - 1]))))
}

pub fn new_class() -> Dialog {
    let behaviours = Behaviour::ALL.map(|(_, name, about)| format!("{name}: {about}"));
    let panel = Panel::new("New class of object")
        .with_text("Its sheet is a row of square frames, in the game's folder. With none, it is art/NAME.png, or a copy to draw on.")
        .row(field("Name", ""))
        .row(Row::options("It is a", &behaviours, 0, RowId::Field("Behaviour")))
        .row(field("Sheet (file)", ""))
        .with_rows(form_buttons("Add"));
    Dialog::form(panel, |form| {
        Ok(Decision::AddClass {
            name: form.value(RowId::Field("Name")).trim().to_owned(),
            behaviour: form.option(RowId::Field("Behaviour")).unwrap_or(0),
            sheet: form.value(RowId::Field("Sheet (file)")).trim().to_owned(),
        })
    })
}

/// A panel whose fields leave room for labels with units.
fn narrow_fields(title: &str) -> Panel<RowId> {
    let mut style = PanelStyle::default();
    style.field_width = 132;
    // The hero's rows then fit one page of the classic screen.
    style.row_height = 9;
    Panel::new(title).with_style(style)
}

impl<'a> Settings<'a> {
    fn of(document: &Document, table: &'a [&'a str]) -> Attempt<Self> {
        let manifest = ManifestEdit::new(&project_edits::manifest_text(document)?)?;
        Ok(Self { manifest, table, list: Vec::new() })
    }

    fn add(&mut self, label: &str, keys: &[&str], kind: Kind, shown: impl ToString) {
        let keys = self.table.iter().chain(keys).map(ToString::to_string).collect();
        self.list.push(Setting { label: label.to_owned(), keys, kind, shown: shown.to_string() });
    }

    fn add_stated_text(&mut self, label: &str, keys: &[&str]) {
        let text = self.manifest.get(&[self.table, keys].concat()).and_then(|value| value.as_str());
        self.add(label, keys, Kind::Text, text.unwrap_or_default().to_owned());
    }

    fn add_look(&mut self, size: Size<World>) {
        self.add_stated_text("sheet (file)", &["sheet"]);
        let cell = self.manifest.get(&[self.table, &["cell"]].concat());
        let sides = cell.map(|value| match value.as_array() {
            Some(pair) => pair.iter().filter_map(|side| side.as_integer()).collect(),
            None => Vec::from_iter(value.as_integer()),
        });
        let sides: Vec<_> = sides.iter().flatten().map(i64::to_string).collect();
        self.add("its cells (WxH px)", &["cell"], Kind::Size, sides.join("x"));
        self.add("its clips", &["clips"], Kind::Clips, CLIP_CHOICES[0]);
        self.add("box (WxH px)", &["size"], Kind::Size, size);
    }

    fn into_form(self, panel: Panel<RowId>) -> Dialog {
        let list = self.list;
        let rows =
            list.iter().enumerate().map(|(number, setting)| setting.row(RowId::Property(number)));
        let panel = panel.with_rows(rows).with_rows(form_buttons("Change"));
        Dialog::form(panel, move |form| {
            let mut values = Vec::new();
            for (number, setting) in list.iter().enumerate() {
                let id = RowId::Property(number);
                if form.value(id.clone()) != setting.shown {
                    values.push((setting.keys.clone(), setting.read(form, id)?));
                }
            }
            Ok(Decision::SetManifest(values))
        })
    }
}

impl Setting {
    fn row(&self, id: RowId) -> Row<RowId> {
        let options = |names: &[&str]| {
            let first = names.iter().position(|name| *name == self.shown).unwrap_or(0);
            Row::options(&self.label, names, first, id.clone())
        };
        match &self.kind {
            Kind::Flag => options(&["yes", "no"]),
            Kind::Clips => options(&CLIP_CHOICES),
            Kind::Choice(values) => options(&Vec::from_iter(values.iter().map(String::as_str))),
            _ => Row::field(&self.label, &self.shown, id),
        }
    }

    fn read(&self, form: &Panel<RowId>, id: RowId) -> Attempt<Stated> {
        let text = form.value(id.clone()).trim();
        Ok(match &self.kind {
            _ if text.is_empty() => Stated::Nothing,
            Kind::Clips => Stated::Nothing,
            Kind::Text | Kind::Choice(_) => Stated::Text(text.to_owned()),
            Kind::Flag => Stated::Flag(text == "yes"),
            Kind::Number(number) => Stated::Number(form.number(id, number.min..=number.max)?),
            Kind::Size => {
                let (width, height) = text.split_once(['x', 'X']).unwrap_or((text, text));
                let sides = width.trim().parse().ok().zip(height.trim().parse().ok());
                let (width, height) =
                    sides.ok_or("A size is a width and a height, such as 16x24")?;
                Stated::Size(Size::new(width, height))
            }
        })
    }
}
