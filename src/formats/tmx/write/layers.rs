//! Bringing the layers in a Tiled map's XML up to date with a level: which there are, their order,
//! their names, their objects, whether they are shown, and which are in front of the sprites.

use super::groups::{Ungrouped, UngroupedLayer};
use super::new_layer::{new_layer, with_style};
use super::objects::{OldObject, OldObjects, update_objects};
use crate::formats::error::Cause;
use crate::formats::tmx::anchors::Anchors;
use crate::formats::tmx::conventions::{FRONT_PROPERTY, index_above_start, start_implies_front};
use crate::formats::tmx::elements::{layers_mut, raise_counter};
use crate::formats::tmx::properties;
use crate::formats::xml::Element;
use crate::geom::{Point, World};
use crate::level::{Content, Depth, Layer, Value};
use crate::raster::Image;

const STYLE_ATTRIBUTES: [&str; 4] = ["opacity", "tintcolor", "parallaxx", "parallaxy"];

/// Changes a `map` that was read with the `old` layers to have the `new` ones, but for their cells.
/// Reading moved its objects by `shift`.
pub(crate) fn update_layers(
    map: &mut Element,
    old: &[Layer],
    new: &[Layer],
    shift: Point<World>,
    anchors: &Anchors,
) -> Result<(), Cause> {
    let all_old = objects_as_read(map, old, shift);
    if !have_same_arrangement(old, new) {
        rearrange(map, old, new)?;
    }
    for (element, layer) in layers_mut(map).into_iter().zip(new) {
        let mut old_objects = [].as_slice();
        if let Some(old_layer) = old.iter().find(|old_layer| old_layer.id == layer.id) {
            old_objects = old_layer.objects();
            if old_layer.name != layer.name {
                element.set("name", &layer.name);
            }
        }
        let shift = shift + layer.style.offset;
        update_objects(element, old_objects, layer.objects(), shift, anchors, &all_old)?;
    }
    let highest_id = highest_object_id(new);
    if highest_id != highest_object_id(old) {
        raise_counter(map, "nextobjectid", highest_id);
    }
    Ok(())
}

/// The objects of a `map` that is still as it was read, with these `layers`.
fn objects_as_read<'a>(
    map: &mut Element,
    layers: &'a [Layer],
    shift: Point<World>,
) -> OldObjects<'a> {
    let mut all = OldObjects::new();
    for (layer_element, layer) in layers_mut(map).into_iter().zip(layers) {
        let shift = shift + layer.style.offset;
        for (element, object) in layer_element.children_named("object").zip(layer.objects()) {
            all.insert(
                object.as_read.0.lineage,
                OldObject { object, element: element.clone(), shift },
            );
        }
    }
    all
}

/// Whether both lists have the same layers in the same order, shown alike, and whether a
/// reader would put the same ones in front.
fn have_same_arrangement(old: &[Layer], new: &[Layer]) -> bool {
    let is_alike = |(old, new): (&Layer, &Layer)| {
        old.id == new.id
            && old.style.depth == new.style.depth
            && old.style.visible == new.style.visible
            && !is_restyled(old, new)
    };
    old.len() == new.len()
        && old.iter().zip(new).all(is_alike)
        && index_above_start(old) == index_above_start(new)
}

fn highest_object_id(layers: &[Layer]) -> u32 {
    layers.iter().flat_map(Layer::objects).map(|object| object.id).max().unwrap_or(0)
}

/// Gives `map` one element for each of the `new` layers, in their order.
fn rearrange(map: &mut Element, old: &[Layer], new: &[Layer]) -> Result<(), Cause> {
    let mut ungrouped = Ungrouped::take_from(map);
    let mut rearranged = Vec::new();
    for layer in new {
        match old.iter().position(|old_layer| old_layer.id == layer.id) {
            Some(index) => {
                let mut kept = ungrouped.layers[index].clone();
                if is_restyled(&old[index], layer) {
                    restyle(
                        &mut kept,
                        &ungrouped.groups,
                        layer,
                        layer.style.offset - old[index].style.offset,
                    );
                }
                rearranged.push(kept);
            }
            None => rearranged.push(added_layer(layer)?),
        }
    }
    ungrouped.layers = rearranged;

    set_visibility(&mut ungrouped, new);
    set_depths(&mut ungrouped, new);
    let mut layer_ids = Vec::new();
    for (written, layer) in ungrouped.layers.iter_mut().zip(new) {
        written.element.set("id", layer.id);
        layer_ids.push(layer.id);
    }
    let highest_id = ungrouped.put_into(map, layer_ids);
    raise_counter(map, "nextlayerid", highest_id);
    Ok(())
}

fn is_restyled(old: &Layer, new: &Layer) -> bool {
    old.style.tint != new.style.tint
        || old.style.parallax != new.style.parallax
        || old.style.offset != new.style.offset
}

/// Gives `written` the opacity and the parallax of `layer`, which has been `moved`. A layer takes on the style
/// of its groups, so it leaves them if they have one.
fn restyle(written: &mut UngroupedLayer, groups: &[Element], layer: &Layer, moved: Point<World>) {
    let has_style =
        |&group: &usize| STYLE_ATTRIBUTES.iter().any(|name| groups[group].get(name).is_some());
    let leaves_groups = written.groups.iter().any(has_style);
    let offsets =
        ["offsetx", "offsety"].map(|name| (name, written.element.get(name).map(str::to_owned)));
    for name in STYLE_ATTRIBUTES.into_iter().chain(["offsetx", "offsety"]) {
        written.element.unset(name);
    }
    written.element = with_style(std::mem::take(&mut written.element), layer.style);
    if leaves_groups {
        written.groups.clear();
        return;
    }
    // The groups may still move it, so its own offset changes only by the move.
    for ((name, offset), by) in offsets.into_iter().zip([moved.x, moved.y]) {
        match offset {
            _ if by != 0 => {
                let old = offset.and_then(|text| text.trim().parse().ok()).unwrap_or(0.0);
                written.element.set(name, old + f64::from(by));
            }
            Some(offset) => written.element.set(name, offset),
            None => written.element.unset(name),
        }
    }
}

/// The element for a `layer` that the map did not have. It is in no group, and has no objects yet.
fn added_layer(layer: &Layer) -> Result<UngroupedLayer, Cause> {
    let mut refuse_picture =
        |_: &str, _: &Image| Err("a picture layer cannot be added to a map".into());
    let mut element = new_layer(layer, layer.id, &mut refuse_picture)?;
    element.remove_children(|child| child.name == "object");
    Ok(UngroupedLayer { element, groups: Vec::new() })
}

/// Shows and hides elements as `layers` need. To show a layer of a hidden group, the group is shown
/// and its other layers are hidden.
fn set_visibility(ungrouped: &mut Ungrouped, layers: &[Layer]) {
    for (written, layer) in ungrouped.layers.iter_mut().zip(layers) {
        if is_shown(layer) {
            written.element.unset("visible");
            for &group in &written.groups {
                ungrouped.groups[group].unset("visible");
            }
        }
    }
    // Only after that is it known which groups stay hidden.
    let is_hidden = |&group: &usize| ungrouped.groups[group].boolean("visible") == Some(false);
    for (written, layer) in ungrouped.layers.iter_mut().zip(layers) {
        if !is_shown(layer) && !written.groups.iter().any(is_hidden) {
            written.element.set("visible", 0);
        }
    }
}

/// Whether Tiled should show `layer`. A layer of flags, which gives cells their attributes, is only
/// read as one if it is hidden.
fn is_shown(layer: &Layer) -> bool {
    layer.style.visible && !matches!(layer.content, Content::Flags(_))
}

/// Marks the first layer that is in front of the sprites, and nothing else. If no layer is in
/// front, the top one says so, but only where a reader would otherwise put the layers above the
/// player's start object in front.
fn set_depths(ungrouped: &mut Ungrouped, layers: &[Layer]) {
    let first_in_front = layers.iter().position(|layer| layer.style.depth == Depth::Front);
    let must_deny_front = first_in_front.is_none() && start_implies_front(layers);
    for (index, written) in ungrouped.layers.iter_mut().enumerate() {
        let is_top = index + 1 == layers.len();
        let value = if first_in_front == Some(index) {
            Some(true)
        } else if is_top && must_deny_front {
            Some(false)
        } else {
            None
        };
        set_front_property(&mut written.element, value);
    }
    for group in &mut ungrouped.groups {
        set_front_property(group, None);
    }
}

/// Sets the property that puts `element` in front, or removes it if there is no `value`.
fn set_front_property(element: &mut Element, value: Option<bool>) {
    let old = properties::read(element);
    let mut new = old.clone();
    match value {
        Some(is_in_front) => new.set(FRONT_PROPERTY, Value::Bool(is_in_front)),
        None => new.remove(FRONT_PROPERTY),
    }
    properties::update(element, &old, &new);
}
