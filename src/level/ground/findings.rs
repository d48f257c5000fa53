//! The record of what was taken for what, and the line that tells the user of it.

use std::collections::BTreeMap;

use super::role::Role;

/// The line names at most this many things for each role.
const MOST_NAMED: usize = 4;

#[derive(Clone, Debug, Default)]
pub(super) struct Findings {
    by_role: BTreeMap<Role, Vec<String>>,
}

impl Findings {
    /// Notes that what has this `name` has `role`. `kind` says what sort of name it is.
    pub(super) fn add(&mut self, role: Role, kind: &str, name: &str) {
        let found = self.by_role.entry(role).or_default();
        if found.len() <= MOST_NAMED {
            let words = describe(kind, name);
            if !found.contains(&words) {
                found.push(words);
            }
        }
    }

    pub(super) fn has(&self, role: Role) -> bool {
        self.by_role.contains_key(&role)
    }

    /// Whether anything has been found to act on a player.
    pub(super) fn has_any(&self) -> bool {
        self.by_role.keys().any(|&role| role != Role::Open)
    }

    /// A clause for each role that something has.
    pub(super) fn clauses(&self) -> impl Iterator<Item = String> {
        self.by_role.iter().map(|(role, found)| {
            let more = if found.len() > MOST_NAMED { " and more" } else { "" };
            format!("{}: {}{more}", role.name(), found[..found.len().min(MOST_NAMED)].join(", "))
        })
    }
}

/// Words for something that has a name, such as `layer Walls`, which fit on one line.
pub(super) fn describe(kind: &str, name: &str) -> String {
    format!("{kind} {name:.40}").trim_end().replace(char::is_control, " ")
}
