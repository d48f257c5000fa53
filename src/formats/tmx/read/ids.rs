//! Giving each layer and each object of a Tiled map an ID of its own. Old maps have no IDs, and
//! generated maps may repeat them.

use std::collections::HashSet;

use crate::formats::xml::Element;
use crate::level::{Content, Layer};

/// An ID from here up is replaced. That is far more than any map needs, and leaves room above for
/// new IDs.
const ID_LIMIT: u32 = 1 << 30;

/// Replaces each ID that is 0, too high or repeated. Returns the highest ID that has been used.
pub(super) fn make_ids_unique(layers: &mut [Layer], map: &Element) -> u32 {
    let mut highest = highest_id(layers, map);

    let mut object_ids = HashSet::new();
    for layer in layers.iter_mut() {
        if let Content::Objects(objects) = &mut layer.content {
            for object in objects {
                object.id = claim_id(object.id, &mut object_ids, &mut highest);
            }
        }
    }
    let mut layer_ids = HashSet::new();
    for layer in layers {
        layer.id = claim_id(layer.id, &mut layer_ids, &mut highest);
    }
    highest
}

/// The highest valid ID that `layers` have, or that the counters of `map` say was once given out.
fn highest_id(layers: &[Layer], map: &Element) -> u32 {
    let mut ids = Vec::new();
    for counter in ["nextlayerid", "nextobjectid"] {
        if let Some(next_id) = map.number_if_valid::<u32>(counter) {
            ids.push(next_id.saturating_sub(1));
        }
    }
    for layer in layers {
        ids.push(layer.id);
        ids.extend(layer.objects().iter().map(|object| object.id));
    }
    ids.into_iter().filter(|&id| id < ID_LIMIT).max().unwrap_or(0)
}

/// Returns `wanted` if it is valid and not yet `taken`, and otherwise a new ID above `highest`.
fn claim_id(wanted: u32, taken: &mut HashSet<u32>, highest: &mut u32) -> u32 {
    let is_valid = (1..ID_LIMIT).contains(&wanted);
    if is_valid && taken.insert(wanted) {
        return wanted;
    }
    *highest += 1;
    *highest
}
