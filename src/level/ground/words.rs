//! The words by which real maps mark their ground and their start.
//!
//! A name is compared in small letters, and without its spaces, its punctuation, a number at its end
//! or the `s` of a plural. So `Spawn Point 1` is `spawnpoint`, and `Walls` is `wall`.

use super::role::Role;

const SOLID_LAYERS: &[&str] = &[
    "collision",
    "collider",
    "collidable",
    "collide",
    "solid",
    "wall",
    "intgrid",
    "obstacle",
    "blocked",
];
/// A layer of objects may also have these names.
const SOLID_OBJECT_LAYERS: &[&str] = &["ground", "floor", "terrain", "slope", "physic"];
/// A layer of tiles with one of these names may hold leaves and signs too, so it is solid only if
/// nothing else is.
const GROUND_LAYERS: &[&str] = &["ground", "terrain", "floor"];
/// These layers often repeat the tiles of the ground, to no effect.
const SCENERY_LAYERS: &[&str] =
    &["background", "bg", "back", "backdrop", "decor", "decoration", "deco"];

const SOLID_PROPERTIES: &[&str] =
    &["collide", "solid", "blocked", "collision", "collidable", "collider", "block", "wall"];
const SOLID_CLASSES: &[&str] = &[
    "solid",
    "wall",
    "dirt",
    "stone",
    "rock",
    "ground",
    "floor",
    "collision",
    "collider",
    "block",
    "slope",
];
const ONE_WAY: &[&str] = &[
    "platform",
    "oneway",
    "onewayplatform",
    "onewaycollision",
    "jumpthrough",
    "jumpthru",
    "semisolid",
];
const HAZARDS: &[&str] = &[
    "lava",
    "damage",
    "spike",
    "lethal",
    "hazard",
    "killingfloor",
    "kill",
    "killzone",
    "deadly",
    "death",
    "danger",
];
const LADDERS: &[&str] = &["ladder", "climbable", "climb"];
/// These are not solid, even in a layer that is.
const OPEN: &[&str] = &[
    "water",
    "air",
    "empty",
    "none",
    "door",
    "exit",
    "trigger",
    "sensor",
    "portal",
    "warp",
    "teleport",
    "checkpoint",
    "coin",
    "enemy",
    "item",
    "key",
    "goal",
];

/// The names of a start, from the surest. A `spawn` may well be of enemies.
const STARTS: [&[&str]; 3] = [
    &["player", "mainplayer", "hero", "playerstart", "playerspawn", "playerspawnpoint"],
    &["start", "startpoint", "startposition", "spawnpoint"],
    &["spawn"],
];

/// A name in the form in which it is compared.
pub(super) struct Word(String);

impl Word {
    pub(super) fn of(name: &str) -> Self {
        // No word is as long as this, and a name may be very long.
        let letters = name.chars().take(64).filter(char::is_ascii_alphanumeric);
        let small: String = letters.map(|letter| letter.to_ascii_lowercase()).collect();
        let stem = small.trim_end_matches(|letter: char| letter.is_ascii_digit());
        Self(stem.strip_suffix('s').unwrap_or(stem).to_owned())
    }

    /// The name of a property, which may also start with `is`.
    pub(super) fn of_property(name: &str) -> Self {
        Self::of(name).without_prefix("is")
    }

    /// The name of a layer, which may also end with `layer` or the like.
    pub(super) fn of_layer(name: &str) -> Self {
        let word = Self::of(name);
        let endings = ["layer", "tile", "object", "box", "boxe", "shape", "map"];
        let stem = endings.iter().find_map(|ending| word.0.strip_suffix(ending));
        stem.map(Self::of).unwrap_or(word)
    }

    fn without_prefix(self, prefix: &str) -> Self {
        self.0.strip_prefix(prefix).map(|rest| Self(rest.to_owned())).unwrap_or(self)
    }

    fn is_in(&self, words: &[&str]) -> bool {
        words.contains(&self.0.as_str())
    }

    pub(super) fn layer_role(&self, holds_objects: bool) -> Option<Role> {
        let is_solid =
            self.is_in(SOLID_LAYERS) || (holds_objects && self.is_in(SOLID_OBJECT_LAYERS));
        if is_solid { Some(Role::Solid) } else { self.special_role() }
    }

    pub(super) fn property_role(&self) -> Option<Role> {
        if self.is_in(SOLID_PROPERTIES) { Some(Role::Solid) } else { self.special_role() }
    }

    /// The role of a tile or an object of this class.
    pub(super) fn class_role(&self) -> Option<Role> {
        if self.is_in(SOLID_CLASSES) {
            Some(Role::Solid)
        } else if self.is_in(OPEN) || self.start_rank().is_some() {
            Some(Role::Open)
        } else {
            self.special_role()
        }
    }

    fn special_role(&self) -> Option<Role> {
        let lists = [(ONE_WAY, Role::OneWay), (HAZARDS, Role::Hazard), (LADDERS, Role::Ladder)];
        lists.into_iter().find(|(words, _)| self.is_in(words)).map(|(_, role)| role)
    }

    pub(super) fn is_ground_layer(&self) -> bool {
        self.is_in(GROUND_LAYERS)
    }

    pub(super) fn is_scenery_layer(&self) -> bool {
        self.is_in(SCENERY_LAYERS)
    }

    /// How surely the word names a start, where 0 is the surest.
    pub(super) fn start_rank(&self) -> Option<usize> {
        STARTS.iter().position(|words| self.is_in(words))
    }
}
