//! Which keys and buttons do which of an app's actions.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::key::Key;
use super::snapshot::Input;

/// The keys and buttons of each action. An action is any small value, usually of an enum.
///
/// Keys go by their place on a US keyboard, so that W, A, S and D keep their shape on any layout.
/// With `serde` the bindings are a table of actions and key names: `Jump = ["Space", "PadA"]`.
///
/// ```
/// use modex::input::{Bindings, Key};
///
/// #[derive(Clone, Copy, PartialEq)]
/// enum Action {
///     Jump,
///     Fire,
/// }
///
/// let mut bindings =
///     Bindings::new().with(Action::Jump, [Key::Space, Key::PadA]).with(Action::Fire, [Key::X]);
///
/// // The player picks X for jumping, so firing takes the key that jumping had.
/// bindings.rebind(Action::Jump, 0, Key::X);
/// assert_eq!(bindings.keys(Action::Jump), [Key::X, Key::PadA]);
/// assert_eq!(bindings.keys(Action::Fire), [Key::Space]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings<A> {
    /// Each action is here once, in the order in which it was first bound.
    bindings: Vec<Binding<A>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Binding<A> {
    action: A,
    keys: Vec<Key>,
}

impl<A> Bindings<A> {
    /// Starts with no key bound.
    pub const fn new() -> Self {
        Self { bindings: Vec::new() }
    }
}

impl<A> Default for Bindings<A> {
    fn default() -> Self {
        Self::new()
    }
}

impl<A: Copy + PartialEq> Bindings<A> {
    /// Adds `keys` to the keys of `action`. One key may serve several actions.
    #[must_use]
    pub fn with(mut self, action: A, keys: impl IntoIterator<Item = Key>) -> Self {
        match self.bindings.iter_mut().find(|binding| binding.action == action) {
            Some(binding) => binding.keys.extend(keys),
            None => self.bindings.push(Binding { action, keys: keys.into_iter().collect() }),
        }
        self
    }

    /// Adds the actions of `defaults` that are missing here. Call it on loaded bindings, whose file
    /// may be older than some of the actions.
    pub fn add_missing(&mut self, defaults: &Self) {
        for default in &defaults.bindings {
            if !self.actions().any(|action| action == default.action) {
                self.bindings.push(default.clone());
            }
        }
    }

    /// Every action, in the order in which they were first bound.
    pub fn actions(&self) -> impl Iterator<Item = A> {
        self.bindings.iter().map(|binding| binding.action)
    }

    /// The keys of `action`, in the order in which they were bound.
    pub fn keys(&self, action: A) -> &[Key] {
        match self.bindings.iter().find(|binding| binding.action == action) {
            Some(binding) => &binding.keys,
            None => &[],
        }
    }

    /// The first action that `key` does, unless the key is free.
    pub fn action_of(&self, key: Key) -> Option<A> {
        let binding = self.bindings.iter().find(|binding| binding.keys.contains(&key))?;
        Some(binding.action)
    }

    /// Whether a key of `action` is down, or was for part of this tick.
    pub fn held(&self, input: &Input, action: A) -> bool {
        self.keys(action).iter().any(|&key| input.held_at(key))
    }

    /// Whether a key of `action` went down in this tick.
    pub fn pressed(&self, input: &Input, action: A) -> bool {
        self.keys(action).iter().any(|&key| input.pressed_at(key))
    }

    /// Whether a key of `action` went down in this tick, or is held and
    /// [repeats](Input::repeating_at). Use it to step through a menu or over a grid.
    pub fn pressed_or_repeating(&self, input: &Input, action: A) -> bool {
        self.pressed(input, action) || input.repeating_at(self.keys(action))
    }

    /// Puts `key` in the place of `keys(action)[slot]`. Whatever had `key` takes the key that it
    /// replaces, so no action is left without one. If there is no such slot, nothing changes.
    pub fn rebind(&mut self, action: A, slot: usize, key: Key) {
        let Some(&replaced) = self.keys(action).get(slot) else {
            return;
        };
        for binding in &mut self.bindings {
            for bound in &mut binding.keys {
                if *bound == key {
                    *bound = replaced;
                }
            }
            if binding.action == action {
                binding.keys[slot] = key;
            }
        }
    }
}

impl<A: Serialize> Serialize for Bindings<A> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.bindings.iter().map(|binding| (&binding.action, &binding.keys)))
    }
}

impl<'de, A: Copy + PartialEq + Deserialize<'de>> Deserialize<'de> for Bindings<A> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(TableVisitor(PhantomData))
    }
}

/// Reads the table entry by entry, since a map type would ask more of `A` than equality.
struct TableVisitor<A>(PhantomData<A>);

impl<'de, A: Copy + PartialEq + Deserialize<'de>> Visitor<'de> for TableVisitor<A> {
    type Value = Bindings<A>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a table of actions, each with a list of keys")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut table: M) -> Result<Bindings<A>, M::Error> {
        let mut bindings = Bindings::new();
        while let Some(action) = table.next_key()? {
            let keys: Vec<Key> = table.next_value()?;
            bindings = bindings.with(action, keys);
        }
        Ok(bindings)
    }
}
