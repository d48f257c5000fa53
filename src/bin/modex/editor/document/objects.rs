//! Finding, adding, changing and removing objects.

use modex::geom::{Rect, World};
use modex::level::{Content, Depth, Layer, LayerStyle, Object};

use super::change::Change;
use super::layers;
use super::level_document::Document;
use super::refusal::Attempt;
use crate::project::ObjectClasses;

/// Where an object is in a level's lists. Any edit to those lists may make it stale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ObjectPlace {
    layer: usize,
    index: usize,
}

/// Every object with its place, from the bottom up.
pub fn all(document: &Document) -> impl Iterator<Item = (ObjectPlace, &Object)> {
    document.level().layers().iter().enumerate().flat_map(|(layer, own)| {
        let objects = own.objects().iter().enumerate();
        objects.map(move |(index, object)| (ObjectPlace { layer, index }, object))
    })
}

/// Visits the objects that may show in `area` or be taken hold of there, from the bottom up. Hidden
/// layers are left out.
pub fn visit_near<'a>(
    document: &'a Document,
    classes: &ObjectClasses,
    area: Rect<World>,
    mut visit: impl FnMut(ObjectPlace, &'a Object),
) {
    let level = document.level();
    let near = area.inset(-classes.overhang());
    for (layer, own) in level.layers().iter().enumerate() {
        if !own.style.visible {
            continue;
        }
        // Only a platform reaches far from its object, and only to the right.
        let searched = Rect::from_edges(
            near.left.saturating_sub(classes.widest_platform()),
            near.top,
            near.right,
            near.bottom,
        );
        level.visit_objects_in(layer, searched, |index, object| {
            visit(ObjectPlace { layer, index }, object);
        });
    }
}

pub fn get(document: &Document, place: ObjectPlace) -> Attempt<&Object> {
    let layer = document.level().layers().get(place.layer);
    let object = layer.and_then(|layer| layer.objects().get(place.index));
    Ok(object.ok_or("That object is gone")?)
}

/// Refuses if the format cannot store objects.
pub fn check(document: &Document) -> Attempt {
    document.require_tmx("objects")
}

/// Adds `object`, with a new ID, over all the others of its layer.
pub fn add(document: &mut Document, mut object: Object) -> Attempt<ObjectPlace> {
    check(document)?;
    let layer = match layer_for_new_objects(document) {
        Some(layer) => layer,
        None => add_object_layer(document)?,
    };
    let index = document.level().layers()[layer].objects().len();
    object.id = document.new_object_id();
    document.apply(Change::InsertObject { layer, index, object: Box::new(object) })?;
    Ok(ObjectPlace { layer, index })
}

pub fn replace(document: &mut Document, place: ObjectPlace, object: Object) -> Attempt {
    if *get(document, place)? == object {
        return Ok(());
    }
    let ObjectPlace { layer, index } = place;
    document.apply(Change::ReplaceObject { layer, index, object: Box::new(object) })
}

pub fn remove(document: &mut Document, place: ObjectPlace) -> Attempt {
    get(document, place)?;
    document.apply(Change::RemoveObject { layer: place.layer, index: place.index })
}

/// The edited layer if it is a visible layer of objects, or else the top one that is.
fn layer_for_new_objects(document: &Document) -> Option<usize> {
    let takes_objects =
        |layer: &Layer| layer.style.visible && matches!(layer.content, Content::Objects(_));
    if document.layer().is_some_and(takes_objects) {
        return Some(document.layer_index());
    }
    document.level().layers().iter().rposition(takes_objects)
}

/// Adds a layer just behind the sprites, and returns its index. The same layer stays the edited one.
fn add_object_layer(document: &mut Document) -> Attempt<usize> {
    let is_behind = |layer: &Layer| layer.style.depth == Depth::Behind;
    let index = document.level().layers().partition_point(is_behind);
    let layer = Layer::new("Objects", LayerStyle::default(), Content::Objects(Vec::new()));
    layers::insert(document, index, layer)?;
    if index <= document.layer_index() {
        document.choose_layer(document.layer_index() + 1);
    }
    Ok(index)
}
