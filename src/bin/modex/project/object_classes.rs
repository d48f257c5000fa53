//! The list of a project's object classes, as `classes.toml` gives it.

use std::sync::Arc;

use modex::files::Storage;
use modex::geom::{Rect, World};
use modex::level::{Object, Tile};
use serde::Deserialize;

use super::data_file::{self, ProjectError};
use super::object_class::ObjectClass;

const FILE: &str = "classes.toml";
/// Where an object that is a mere point can be taken hold of, from that point.
const AROUND_A_POINT: Rect<World> = Rect::new(-8, -16, 16, 16);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ClassesFile {
    class: Vec<ObjectClass>,
}

/// The classes of object that a game knows. There is at least one, and clones share them.
#[derive(Clone, Debug)]
pub struct ObjectClasses {
    classes: Arc<[ObjectClass]>,
}

impl ObjectClasses {
    /// Reads `classes.toml`.
    ///
    /// # Errors
    ///
    /// The file cannot be read, has no class, or has a class that makes no sense.
    pub fn load(storage: &Storage) -> Result<Self, ProjectError> {
        let file: ClassesFile = data_file::read(storage, FILE)?;
        if file.class.is_empty() {
            return Err(ProjectError::new(FILE, "there is no class"));
        }
        for class in &file.class {
            if let Err(problem) = class.check() {
                let name = &class.name;
                return Err(ProjectError::new(FILE, format!("the class {name} {problem}")));
            }
        }
        Ok(Self { classes: file.class.into() })
    }

    /// The classes, in the order in which the editor offers them.
    pub fn all(&self) -> &[ObjectClass] {
        &self.classes
    }

    /// The place in [`all`](Self::all) of the class of `object`.
    pub fn index_of(&self, object: &Object) -> Option<usize> {
        self.classes.iter().position(|class| object.is(&class.name))
    }

    pub fn of(&self, object: &Object) -> Option<&ObjectClass> {
        Some(&self.classes[self.index_of(object)?])
    }

    /// Whether `object` is shown by its class's picture. One that has a tile and states no colour or
    /// kind, where its class needs one, is another game's, and shows its tile.
    pub fn has_picture_of(&self, object: &Object) -> bool {
        self.of(object).is_some_and(|class| {
            let lacks_choice = class.choice().is_some_and(|choice| choice.of(object).is_none());
            class.has_picture() && !(lacks_choice && object.tile != Tile::EMPTY)
        })
    }

    /// How far a [footprint](Self::footprint) may reach past the bounds of its object, in pixels.
    pub fn widest_overhang(&self) -> i32 {
        let platforms = self.classes.iter().map(ObjectClass::widest_platform);
        platforms.fold(AROUND_A_POINT.size().corner().y, i32::max)
    }

    /// Where an object can be taken hold of: its platform, or its area, or around a mere point.
    pub fn footprint(&self, object: &Object) -> Rect<World> {
        let first_corner = object.path.first().copied().unwrap_or_default();
        let start = object.area.origin() + first_corner;
        if let Some(size) = self.of(object).and_then(|class| class.platform_size(object)) {
            Rect::at(start, size)
        } else if object.rotation != 0.0 && object.path.is_empty() && !object.area.is_empty() {
            object.bounds()
        } else if object.area.is_empty() {
            AROUND_A_POINT + start
        } else {
            object.area
        }
    }
}

#[cfg(test)]
mod tests {
    use modex::geom::{Point, Size};
    use modex::level::Value;

    use super::*;

    const RAFT: &str = r#"
        [[class]]
        name = "raft"
        key = "R"
        shape = "path"
        platform = { width_property = "length", height = 5 }
        properties = [{ name = "length", type = "number", min = 4, max = 90, usual = 30 }]
    "#;

    fn load(text: &str) -> Result<ObjectClasses, ProjectError> {
        let storage = Storage::memory();
        storage.write(FILE, text.as_bytes()).unwrap();
        ObjectClasses::load(&storage)
    }

    #[test]
    fn a_class_that_no_code_names_has_an_example_and_a_footprint() {
        let classes = load(RAFT).unwrap();
        let mut raft = classes.all()[0].example(Size::new(10, 10));
        assert_eq!(raft.path, [Point::ZERO, Point::new(40, 0)]);
        assert_eq!(classes.footprint(&raft), Rect::new(0, 0, 30, 5));
        raft.class = "RAFT".to_owned();
        raft.properties.set("length", Value::Int(i64::MAX));
        assert_eq!(classes.footprint(&raft), Rect::new(0, 0, 90, 5));
        raft.class = "unknown".to_owned();
        assert_eq!(classes.footprint(&raft), AROUND_A_POINT);
    }

    #[test]
    fn a_file_that_makes_no_sense_is_refused_with_its_name() {
        let mistakes = [
            ["usual = 30", "usual = 3", "raft has no usual value that its length allows"],
            ["property = \"length\"", "property = \"girth\"", "raft is a path, so it needs"],
            ["shape =", "clips = ['a', 'b']\nshape =", "raft needs one clip"],
            ["key = \"R\"", "key = \"Ar\"", "there is no key named \"Ar\""],
            ["shape =", "shap =", "unknown field `shap`"],
            [RAFT, "class = []", "there is no class"],
        ];
        for [right, wrong, expected] in mistakes {
            let message = load(&RAFT.replace(right, wrong)).unwrap_err().to_string();
            assert!(
                message.starts_with("classes.toml: ") && message.contains(expected),
                "{message}"
            );
        }
    }
}
