//! Finding the object that a map's player starts at.

use super::choices::is_same_name;
use super::findings::describe;
use super::words::Word;
use crate::level::level::Level;
use crate::level::object::Object;

/// The class of our own start.
const OWN_CLASS: &str = "start";

/// An object that may be the start.
pub(super) struct Candidate<'a> {
    pub(super) object: &'a Object,
    /// What marks it as one, in words for the user.
    pub(super) reason: String,
}

/// The first object of our own class for a start.
pub(super) fn own(level: &Level) -> Option<Candidate<'_>> {
    let object = level.objects().find(|object| object.is(OWN_CLASS))?;
    Some(Candidate { object, reason: describe("class", &object.class) })
}

/// The first object with this name or class, or else the first in a layer of this name.
pub(super) fn named<'a>(level: &'a Level, wanted: &str) -> Option<Candidate<'a>> {
    let is_named = |object: &&Object| {
        is_same_name(wanted, &object.name) || is_same_name(wanted, &object.class)
    };
    let in_layer = || {
        let mut layers = level.layers().iter().filter(|layer| is_same_name(wanted, &layer.name));
        layers.find_map(|layer| layer.objects().first())
    };
    let object = level.objects().find(is_named).or_else(in_layer)?;
    Some(Candidate { object, reason: describe("object", wanted) })
}

/// The object whose name or class most surely marks a start, or that is alone in a layer so named.
pub(super) fn guessed(level: &Level) -> Option<Candidate<'_>> {
    let mut best = None;
    for layer in level.layers() {
        let is_alone = layer.objects().len() == 1;
        for object in layer.objects() {
            let layer_name = if is_alone { layer.name.as_str() } else { "" };
            let names =
                [("object", &*object.name), ("class", &*object.class), ("layer", layer_name)];
            for (kind, name) in names {
                let Some(rank) = Word::of(name).start_rank() else { continue };
                // Of two that are as sure, one with no other name is less likely to spawn enemies.
                let has_other_name = [&object.name, &object.class]
                    .iter()
                    .any(|other| !other.is_empty() && Word::of(other).start_rank().is_none());
                if kind == "layer" && has_other_name && rank > 0 {
                    continue;
                }
                let doubt = (rank, has_other_name);
                if best.as_ref().is_none_or(|&(least, _)| doubt < least) {
                    best = Some((doubt, Candidate { object, reason: describe(kind, name) }));
                }
            }
        }
    }
    best.map(|(_, candidate)| candidate)
}
