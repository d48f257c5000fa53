//! Adding, changing and removing objects.

use super::change::Change;
use super::{Attempt, Document};
use modex::level::{Content, Depth, Layer, LayerStyle, Object};

/// Where an object is in a level's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ObjectPlace {
    layer: usize,
    index: usize,
}

impl Document {
    /// From the bottom up.
    pub fn objects(&self) -> impl Iterator<Item = (ObjectPlace, &Object)> {
        self.level().layers().iter().enumerate().flat_map(|(layer, own)| {
            own.objects()
                .iter()
                .enumerate()
                .map(move |(index, object)| (ObjectPlace { layer, index }, object))
        })
    }

    /// Those of the layers that are not hidden.
    pub fn visible_objects(&self) -> impl Iterator<Item = (ObjectPlace, &Object)> {
        self.objects().filter(|(place, _)| self.level().layers()[place.layer].style.visible)
    }

    pub fn object(&self, place: ObjectPlace) -> Option<&Object> {
        self.level().layers().get(place.layer)?.objects().get(place.index)
    }

    /// Whether the format can store objects.
    pub fn check_objects(&self) -> Attempt {
        self.require_tmx("objects")
    }

    /// Adds it to the edited layer, or else to the top one of objects, which is made if need be.
    /// A level has one start, so a new one takes the place of the old.
    pub fn add_object(&mut self, mut object: Object) -> Attempt<ObjectPlace> {
        self.check_objects()?;
        let is_start = |object: &Object| object.is("start");
        let old_start = self.objects().find(|(_, old)| is_start(old) && is_start(&object));
        if let Some((place, _)) = old_start {
            self.set_object(place, None)?;
        }
        let layers = self.level().layers();
        let takes_it = |&index: &usize| {
            layers.get(index).is_some_and(|layer| {
                layer.style.visible && matches!(layer.content, Content::Objects(_))
            })
        };
        let layer = match [self.layer].into_iter().chain((0..layers.len()).rev()).find(takes_it) {
            Some(layer) => layer,
            None => {
                let index = layers.partition_point(|layer| layer.style.depth == Depth::Behind);
                self.insert_layer(
                    index,
                    Layer::new("Objects", LayerStyle::default(), Content::Objects(Vec::new())),
                )?;
                self.choose_layer(self.layer + usize::from(index <= self.layer));
                index
            }
        };
        let index = self.level().layers()[layer].objects().len();
        object.id = self.file.level_mut().new_id();
        self.apply(Change::Object { layer, index, removes: false, inserted: Some(object.into()) })?;
        Ok(ObjectPlace { layer, index })
    }

    /// Replaces the object there or, given none, removes it.
    pub fn set_object(&mut self, place: ObjectPlace, object: Option<Object>) -> Attempt {
        if Some(self.object(place).ok_or("That object is gone")?) == object.as_ref() {
            return Ok(());
        }
        let ObjectPlace { layer, index } = place;
        self.apply(Change::Object { layer, index, removes: true, inserted: object.map(Box::new) })
    }
}
