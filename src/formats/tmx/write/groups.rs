//! Taking a Tiled map's layers out of their groups so that they can be rearranged, and putting them
//! back.
//!
//! Each layer goes back into the groups that it came from, and so keeps its look. A group whose
//! layers are no longer next to each other is written once for each run of them.

use std::mem;

use crate::formats::tmx::elements::is_layer;
use crate::formats::xml::{Element, Node};

/// The layers of a map as a flat list, and the groups that they were in.
#[derive(Default)]
pub(super) struct Ungrouped {
    /// The element of each group, with no layers left inside it.
    pub(super) groups: Vec<Element>,
    /// The layers from the bottom up.
    pub(super) layers: Vec<UngroupedLayer>,
}

/// A layer that has been taken out of its map.
#[derive(Clone)]
pub(super) struct UngroupedLayer {
    pub(super) element: Element,
    /// The groups around the layer from the outermost, as indices into [`Ungrouped::groups`].
    pub(super) groups: Vec<usize>,
}

impl Ungrouped {
    /// Moves the layers out of `map`, and the groups that hold any. Other groups stay in the map.
    pub(super) fn take_from(map: &mut Element) -> Self {
        let mut ungrouped = Self::default();
        ungrouped.take_children(map, &[]);
        ungrouped
    }

    /// Takes the layers out of `parent`, whose children are inside the groups `around`.
    fn take_children(&mut self, parent: &mut Element, around: &[usize]) {
        for node in mem::take(&mut parent.children) {
            match node {
                Node::Element(element) if is_layer(&element) => {
                    self.layers.push(UngroupedLayer { element, groups: around.to_vec() });
                }
                Node::Element(group) if group.name == "group" => {
                    self.take_group(group, parent, around);
                }
                other => parent.children.push(other),
            }
        }
    }

    fn take_group(&mut self, mut group: Element, parent: &mut Element, around: &[usize]) {
        // The group's layers need its index before the group itself can be put in the list.
        let index = self.groups.len();
        self.groups.push(Element::default());
        let layers_before = self.layers.len();
        self.take_children(&mut group, &[around, &[index]].concat());
        if self.layers.len() > layers_before {
            self.groups[index] = group;
        } else {
            parent.push(group);
        }
    }

    /// Adds the layers to the end of `map`, inside their groups. `layer_ids` are the IDs that they
    /// have. Returns the highest ID of any layer or group.
    pub(super) fn put_into(&self, map: &mut Element, layer_ids: Vec<u32>) -> u32 {
        let mut ids = GroupIds::new(&self.groups, layer_ids);
        self.put_layers(map, &self.layers, 0, &mut ids);
        ids.highest
    }

    /// Adds `layers` to `parent`, which stands for the outermost `depth` groups of each of them.
    fn put_layers(
        &self,
        parent: &mut Element,
        layers: &[UngroupedLayer],
        depth: usize,
        ids: &mut GroupIds,
    ) {
        let next_group = |layer: &UngroupedLayer| layer.groups.get(depth).copied();
        for run in layers.chunk_by(|first, second| next_group(first) == next_group(second)) {
            if let Some(index) = next_group(&run[0]) {
                let mut group = self.groups[index].clone();
                let id = ids.claim(group.number_if_valid("id"));
                group.set("id", id);
                self.put_layers(&mut group, run, depth + 1, ids);
                parent.push(group);
            } else {
                for layer in run {
                    parent.push(layer.element.clone());
                }
            }
        }
    }
}

/// Gives each group that is written an ID that no layer and no other group has.
struct GroupIds {
    taken: Vec<u32>,
    /// The highest ID that is taken, or that a group may still ask for.
    highest: u32,
}

impl GroupIds {
    fn new(groups: &[Element], layer_ids: Vec<u32>) -> Self {
        let group_ids = groups.iter().filter_map(|group| group.number_if_valid("id"));
        let highest = group_ids.chain(layer_ids.iter().copied()).max().unwrap_or(0);
        Self { taken: layer_ids, highest }
    }

    /// Takes the `wanted` ID if there is one and it is free, and otherwise a new one.
    fn claim(&mut self, wanted: Option<u32>) -> u32 {
        let id = match wanted {
            Some(id) if !self.taken.contains(&id) => id,
            _ => {
                self.highest = self.highest.saturating_add(1);
                self.highest
            }
        };
        self.taken.push(id);
        id
    }
}
