//! The list of a project's object classes.

use std::sync::Arc;

use modex::geom::{Rect, World};
use modex::level::{Object, Tile};

use super::behaviour::Behaviour;
use super::object_class::{ClassVariant, ObjectClass};

/// Where an object that is a mere point can be taken hold of, from that point.
const AROUND_A_POINT: Rect<World> = Rect::new(-8, -16, 16, 16);
/// A picture is taken to reach at least so many pixels past its object.
const LEAST_OVERHANG: i32 = 32;

/// The classes of object that a game knows. There is at least one, and clones share them.
#[derive(Clone, Debug)]
pub struct ObjectClasses {
    classes: Arc<[ObjectClass]>,
    /// The variants of all the classes, by their numbers.
    variants: Arc<[ClassVariant]>,
    overhang: i32,
}

impl ObjectClasses {
    pub(super) fn new(mut classes: Vec<ObjectClass>) -> Self {
        let mut variants = Vec::new();
        let mut overhang = LEAST_OVERHANG;
        for variant in classes.iter_mut().flat_map(|class| &mut class.variants) {
            variant.number = variants.len();
            variants.push(variant.clone());
            for (_, clip) in &variant.look.clips {
                let size = clip.frame(0).size().corner();
                overhang = overhang.max(size.x.max(size.y) + variant.sink.abs());
            }
        }
        Self { classes: classes.into(), variants: variants.into(), overhang }
    }

    /// The classes, in the order in which the editor offers them.
    pub fn all(&self) -> &[ObjectClass] {
        &self.classes
    }

    /// The variants of all the classes, by their numbers.
    pub fn variants(&self) -> &[ClassVariant] {
        &self.variants
    }

    pub fn variant(&self, number: usize) -> &ClassVariant {
        &self.variants[number]
    }

    /// The first variant that has this behaviour.
    pub fn first_with(&self, behaviour: Behaviour) -> Option<&ClassVariant> {
        self.variants.iter().find(|variant| variant.behaviour == behaviour)
    }

    /// Whether the game has anyone to rescue.
    pub fn has_rescues(&self) -> bool {
        self.first_with(Behaviour::Rescue).is_some()
    }

    /// The place in [`all`](Self::all) of the class of `object`.
    pub fn index_of(&self, object: &Object) -> Option<usize> {
        self.classes.iter().position(|class| object.is(&class.name))
    }

    pub fn of(&self, object: &Object) -> Option<&ObjectClass> {
        Some(&self.classes[self.index_of(object)?])
    }

    pub fn variant_of(&self, object: &Object) -> Option<&ClassVariant> {
        Some(self.of(object)?.variant(object))
    }

    pub fn behaviour_of(&self, object: &Object) -> Option<Behaviour> {
        Some(self.variant_of(object)?.behaviour)
    }

    pub fn is_start(&self, object: &Object) -> bool {
        self.behaviour_of(object) == Some(Behaviour::Start)
    }

    /// Whether `object` is shown by its class's picture. One that has a tile and states no colour or
    /// kind, where its class needs one, is another game's, and shows its tile.
    pub fn has_picture_of(&self, object: &Object) -> bool {
        self.of(object).is_some_and(|class| {
            let lacks_choice = class.choice().is_some_and(|choice| choice.of(object).is_none());
            let is_anothers = lacks_choice && object.tile != Tile::EMPTY;
            !class.variant(object).look.is_empty() && !is_anothers
        })
    }

    /// How far a picture may reach past its object's [footprint](Self::footprint), in pixels.
    pub fn overhang(&self) -> i32 {
        self.overhang
    }

    /// How far to the right a footprint may reach past the bounds of its object, in pixels.
    pub fn widest_platform(&self) -> i32 {
        self.variants
            .iter()
            .filter_map(|variant| variant.number("width"))
            .fold(0, |most, width| most.max(width.max))
    }

    /// Where an object can be taken hold of: its platform, or its area, or around a mere point.
    pub fn footprint(&self, object: &Object) -> Rect<World> {
        let first_corner = object.path.first().copied().unwrap_or_default();
        let start = object.area.origin() + first_corner;
        if let Some(size) =
            self.variant_of(object).and_then(|variant| variant.platform_size(object))
        {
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
