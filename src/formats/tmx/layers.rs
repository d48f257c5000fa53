//! Bringing a map's layers up to date: which there are, in what order, and inside which groups.

use super::anchors::Anchors;
use super::describe::describe_layer;
use super::{FRONT, LAYER_KINDS, objects, properties, write};
use crate::formats::Cause;
use crate::formats::xml::{Element, Node};
use crate::geom::{Point, World};
use crate::level::{Content, Depth, Layer, Value};

/// A layer's element, and the groups around it from the outermost, by their place in a list.
type Leaf = (Vec<usize>, Element);

/// Changes a `map` that was read with the layers `old` to have the `new` ones, but for their cells.
/// Reading moved its objects by `shift`.
pub(super) fn update(
    map: &mut Element,
    old: &[Layer],
    new: &[Layer],
    shift: Point<World>,
    anchors: &Anchors,
) -> Result<(), Cause> {
    let outline = |layer: &Layer| (layer.id, layer.style.depth, layer.style.visible);
    if !old.iter().map(outline).eq(new.iter().map(outline)) || above_start(old) != above_start(new)
    {
        rearrange(map, old, new)?;
    }
    let mut elements = Vec::new();
    write::leaves(map, &mut elements);
    for (element, layer) in elements.into_iter().zip(new) {
        let before = old.iter().find(|old| old.id == layer.id);
        if before.is_some_and(|before| before.name != layer.name) {
            element.set("name", &layer.name);
        }
        objects::update_all(
            element,
            before.map_or(&[], Layer::objects),
            layer.objects(),
            shift + layer.style.offset,
            anchors,
        )?;
    }
    let last_object = |layers: &[Layer]| {
        layers.iter().flat_map(Layer::objects).map(|object| object.id).max().unwrap_or(0)
    };
    if last_object(new) != last_object(old) {
        raise(map, "nextobjectid", last_object(new));
    }
    Ok(())
}

/// The index of the layer over the first one that has a start.
pub(super) fn above_start(layers: &[Layer]) -> Option<usize> {
    let has_start = |layer: &Layer| layer.objects().iter().any(|object| object.is("start"));
    layers.iter().position(has_start).map(|place| place + 1)
}

/// Each layer stays in its groups, and so keeps its look. A group that this splits is written twice.
fn rearrange(map: &mut Element, old: &[Layer], new: &[Layer]) -> Result<(), Cause> {
    let (mut groups, mut known) = (Vec::new(), Vec::new());
    take_apart(map, &[], &mut groups, &mut known);
    let mut leaves = Vec::new();
    for layer in new {
        leaves.push(match old.iter().position(|old| old.id == layer.id) {
            Some(place) => known[place].clone(),
            None => {
                let mut element = describe_layer(layer, layer.id, &mut |_, _| {
                    Err("a picture layer cannot be added to a map".into())
                })?;
                element.remove(|child| child.name == "object");
                (Vec::new(), element)
            }
        });
    }
    set_visibility(&mut groups, &mut leaves, new);
    set_depths(&mut groups, &mut leaves, new);

    let mut last_id = groups
        .iter()
        .filter_map(|group| group.number("id").ok()?)
        .chain(new.iter().map(|layer| layer.id))
        .max()
        .unwrap_or(0);
    let mut taken: Vec<u32> = new.iter().map(|layer| layer.id).collect();
    let mut open = |group: usize| {
        let own = groups[group].number("id").ok().flatten().filter(|id| !taken.contains(id));
        let id = own.unwrap_or_else(|| {
            last_id = last_id.saturating_add(1);
            last_id
        });
        taken.push(id);
        groups[group].clone().with("id", id)
    };
    leaves.iter_mut().zip(new).for_each(|((_, element), layer)| element.set("id", layer.id));
    put_together(map, &leaves, 0, &mut open);
    raise(map, "nextlayerid", last_id);
    Ok(())
}

/// Moves the layers out of `parent`, and the groups that hold any, which are left empty of them.
fn take_apart(
    parent: &mut Element,
    around: &[usize],
    groups: &mut Vec<Element>,
    leaves: &mut Vec<Leaf>,
) {
    for node in std::mem::take(&mut parent.children) {
        match node {
            Node::Element(layer) if LAYER_KINDS.contains(&layer.name.as_str()) => {
                leaves.push((around.to_vec(), layer))
            }
            Node::Element(mut group) if group.name == "group" => {
                let (place, before) = (groups.len(), leaves.len());
                groups.push(Element::default());
                take_apart(&mut group, &[around, &[place]].concat(), groups, leaves);
                if leaves.len() > before { groups[place] = group } else { parent.push(group) }
            }
            other => parent.children.push(other),
        }
    }
}

fn put_together(
    parent: &mut Element,
    leaves: &[Leaf],
    depth: usize,
    open: &mut dyn FnMut(usize) -> Element,
) {
    for run in leaves.chunk_by(|first, second| first.0.get(depth) == second.0.get(depth)) {
        let Some(&group) = run[0].0.get(depth) else {
            run.iter().for_each(|(_, layer)| parent.push(layer.clone()));
            continue;
        };
        let mut group = open(group);
        put_together(&mut group, run, depth + 1, open);
        parent.push(group);
    }
}

/// To show a layer of a hidden group, the group is shown and its other layers are hidden.
fn set_visibility(groups: &mut [Element], leaves: &mut [Leaf], layers: &[Layer]) {
    let is_shown =
        |layer: &Layer| layer.style.visible && !matches!(layer.content, Content::Flags(_));
    for ((around, element), _) in leaves.iter_mut().zip(layers).filter(|(_, layer)| is_shown(layer))
    {
        around.iter().for_each(|&group| groups[group].unset("visible"));
        element.unset("visible");
    }
    for ((around, element), _) in
        leaves.iter_mut().zip(layers).filter(|(_, layer)| !is_shown(layer))
    {
        if around.iter().all(|&group| groups[group].switch("visible") != Some(false)) {
            element.set("visible", 0);
        }
    }
}

/// Marks the first layer in front. With none, it says so only where the start would imply some.
fn set_depths(groups: &mut [Element], leaves: &mut [Leaf], layers: &[Layer]) {
    let first = layers.iter().position(|layer| layer.style.depth == Depth::Front);
    let is_implied = above_start(layers).is_some_and(|place| place < layers.len());
    let marked = first.or(is_implied.then(|| layers.len() - 1));
    for (place, element) in leaves.iter_mut().map(|(_, element)| element).chain(groups).enumerate()
    {
        let old = properties::read(element);
        let mut new = old.clone();
        if Some(place) == marked {
            new.set(FRONT, Value::Bool(first.is_some()))
        } else {
            new.remove(FRONT)
        }
        properties::update(element, &old, &new);
    }
}

/// Makes sure that Tiled's counter of this name is past `last`.
fn raise(map: &mut Element, counter: &str, last: u32) {
    map.set(counter, map.number(counter).ok().flatten().unwrap_or(0).max(last.saturating_add(1)));
}
