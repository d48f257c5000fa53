//! Reading the tables `[class.NAME]` of `game.toml`.

use std::sync::Arc;

use modex::geom::Size;

use super::behaviour::Behaviour;
use super::look::Look;
use super::look_reader::{LOOK_KEYS, LookReader};
use super::object_class::{ClassVariant, ObjectClass};
use super::object_classes::ObjectClasses;
use super::property::{Choice, Property};
use super::table::{Mistake, Table};

/// The keys of a class that its kinds do not have.
const CLASS_KEYS: [&str; 3] = ["key", "about", "kind"];
const VARIANT_KEYS: [&str; 3] = ["behaviour", "size", "sink"];
/// The most classes of a game, and the most kinds of a class.
const MOST_CLASSES: usize = 250;

pub struct ClassReader<'a, 'files> {
    pub looks: &'a mut LookReader<'files>,
    /// The names of the game's levels.
    pub levels: &'a Arc<[String]>,
    /// The hero's look, which a start has too.
    pub hero: &'a Look,
    /// The classes whose looks serve for one that has no sheet.
    pub usual: Option<&'a ObjectClasses>,
}

impl ClassReader<'_, '_> {
    /// The classes of `game`, after the usual ones if it asks for those or has none.
    pub fn read(&mut self, game: &Table<'_>) -> Result<ObjectClasses, Mistake> {
        let mut classes: Vec<ObjectClass> = Vec::new();
        for (name, table) in named_tables(game, "class")? {
            if classes.iter().any(|class| class.name.eq_ignore_ascii_case(name)) {
                return Err(table.mistake(
                    "",
                    format_args!("two classes are named `{name}`, in some letter case"),
                ));
            }
            classes.push(self.class(name, &table)?);
        }
        if game.flag("usual_classes")?.unwrap_or(classes.is_empty()) {
            let mut usual = self.usual.ok_or_else(|| game.lacks("class"))?.all().to_vec();
            usual.retain(|class| {
                classes.iter().all(|own| !own.name.eq_ignore_ascii_case(&class.name))
            });
            for variant in usual.iter_mut().flat_map(|class| &mut class.variants) {
                variant.look = self.look_for(variant.behaviour).0;
                if matches!(variant.behaviour, Behaviour::Gate | Behaviour::Seal) {
                    variant.properties = variant.behaviour.properties(self.levels);
                }
            }
            classes.splice(0..0, usual);
        }
        if classes.is_empty() {
            return Err(game.lacks("class"));
        }
        Ok(ObjectClasses::new(classes))
    }

    fn class(&mut self, name: &str, table: &Table<'_>) -> Result<ObjectClass, Mistake> {
        let kind_tables = named_tables(table, "kind")?;
        let mut variants = Vec::new();
        let mut kinds = None;
        if kind_tables.is_empty() {
            variants.push(self.variant(table, &CLASS_KEYS)?);
        } else {
            table.allow(CLASS_KEYS)?;
            let choice = Choice::new("kind", kind_tables.iter().map(|(name, _)| *name));
            for (_, kind) in &kind_tables {
                let mut variant = self.variant(kind, &[])?;
                variant.properties.insert(0, Property::Choice(choice.clone()));
                variants.push(variant);
            }
            kinds = Some(choice);
        }
        let key = table
            .text("key")?
            .map(str::parse)
            .transpose()
            .map_err(|error| table.mistake("key", error))?;
        let about = table.text("about")?.unwrap_or(variants[0].behaviour.about()).to_owned();
        Ok(ObjectClass { name: name.to_owned(), key, about, variants, kinds })
    }

    fn variant(
        &mut self,
        table: &Table<'_>,
        other_keys: &[&'static str],
    ) -> Result<ClassVariant, Mistake> {
        let known = || VARIANT_KEYS.into_iter().chain(LOOK_KEYS).chain(other_keys.iter().copied());
        let Some(place) = table.one_of("behaviour", &Behaviour::ALL.map(|(_, name, _)| name))?
        else {
            // The key is more likely mistyped than left out.
            let all_properties =
                Behaviour::ALL.iter().flat_map(|(own, ..)| own.properties(self.levels));
            table.allow(known().chain(all_properties.map(|property| property.name())))?;
            return Err(table.lacks("behaviour"));
        };
        let behaviour = Behaviour::ALL[place].0;
        let mut properties = behaviour.properties(self.levels);
        table.allow(known().chain(properties.iter().map(Property::name)))?;
        for property in &mut properties {
            read_usual_value(property, table)?;
        }

        let mut look = self.looks.look(table, behaviour.clip_names(), true, 0)?;
        let mut sink = 0;
        if look.get("idle").is_none() {
            (look, sink) = self.look_for(behaviour);
        }
        Ok(ClassVariant {
            number: 0,
            behaviour,
            properties,
            look,
            size: table.size("size")?.map_or(behaviour.usual_size(), Size::cast),
            sink: table.number("sink", -512..=512)?.unwrap_or(sink),
        })
    }

    /// The look of a class that has no sheet, and how far that sinks.
    fn look_for(&mut self, behaviour: Behaviour) -> (Look, i32) {
        if behaviour == Behaviour::Start {
            return (self.hero.clone(), 0);
        }
        let Some(usual) = self.usual.and_then(|usual| usual.first_with(behaviour)) else {
            return (Look::default(), 0);
        };
        for (_, clip) in &usual.look.clips {
            self.looks.note_colors(clip);
        }
        (usual.look.clone(), usual.sink)
    }
}

/// Each table that is inside the one at `key`, with its name.
fn named_tables<'a>(parent: &Table<'a>, key: &str) -> Result<Vec<(&'a str, Table<'a>)>, Mistake> {
    let Some(all) = parent.table(key)? else { return Ok(Vec::new()) };
    if all.keys().count() > MOST_CLASSES {
        return Err(parent.mistake(key, format_args!("the limit is {MOST_CLASSES} of them")));
    }
    all.keys().map(|name| Ok((name, all.table(name)?.ok_or_else(|| all.lacks(name))?))).collect()
}

fn read_usual_value(property: &mut Property, table: &Table<'_>) -> Result<(), Mistake> {
    match property {
        Property::Choice(choice) => {
            let values: Vec<_> = choice.values.iter().map(String::as_str).collect();
            choice.usual = table.one_of(choice.name, &values)?.unwrap_or(choice.usual);
            choice.is_stated = table.has(choice.name);
        }
        Property::Number(number) => {
            number.usual =
                table.number(number.name, number.min..=number.max)?.unwrap_or(number.usual);
        }
        Property::Text(text) => {
            if let Some(stated) = table.text(text.name)? {
                text.usual = stated.to_owned();
                text.is_stated = true;
            }
        }
    }
    Ok(())
}
