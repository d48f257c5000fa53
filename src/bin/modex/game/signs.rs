//! What a sign, a gate or a seal says to a player who stands at it.

use super::level_run::LevelRun;
use super::profile::Profile;
use super::rules::Kind;

/// A sign or a gate, and its words.
pub(super) struct Sign {
    pub(super) kind: Kind,
    /// The text, with the user's own keys named in it.
    pub(super) words: String,
}

impl Sign {
    /// Reads the sign or the gate `kind` of `run`.
    pub(super) fn read(kind: Kind, run: &LevelRun, profile: &Profile) -> Self {
        let text = if let Kind::Sign(number) = kind {
            run.world.text(number).to_owned()
        } else if let Kind::Seal(name) = kind {
            match run.project.level_named(run.world.text(name)) {
                Some(level) => {
                    format!("Sealed. Come back when you have finished level {}.", level + 1)
                }
                None => "Nothing opens this seal.".to_owned(),
            }
        } else if let Some(level) = run.destination(kind) {
            words_of_gate(level, profile)
        } else {
            "This gate leads nowhere.".to_owned()
        };
        Self { kind, words: profile.settings.value().keys.fill_in(&text) }
    }
}

fn words_of_gate(level: usize, profile: &Profile) -> String {
    // The user counts levels from 1.
    let number = level + 1;
    if !profile.is_open(level) {
        return format!("Finish level {} to open this gate.", number - 1);
    }
    match profile.best(level) {
        Some(best) => format!("Press {{up}} for level {number}. Best score: {}.", best.score),
        None => format!("Press {{up}} for level {number}."),
    }
}
