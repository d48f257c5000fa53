//! The results of a run of the benchmark, and their forms as JSON and CSV.

use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::contender::is_unprintable;
use super::machine::Machine;
use super::row::Row;
use super::table::{LEGEND, write_scene};
use crate::files::{FileError, Storage};

const MAX_BYTES: u64 = 16 << 20;

/// The results of a run. It displays as the table of `modex bench`, and with `serde` it has the
/// form of `modex bench --json`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    #[serde(default)]
    machine: Machine,
    /// The path of the user's own level, if the scenes ran on that.
    pub(super) level: Option<String>,
    pub(super) rows: Vec<Row>,
    /// The rows that could not run.
    #[serde(default)]
    pub(super) skipped: Vec<Skipped>,
    /// The rows that were not timed, because they drew another picture.
    #[serde(default)]
    pub(super) wrong: Vec<Skipped>,
}

/// A row that was not measured, and why.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Skipped {
    pub(super) scene: String,
    pub(super) strategy: String,
    pub(super) reason: String,
}

impl Skipped {
    pub(super) fn new(scene: &str, strategy: &str, reason: String) -> Self {
        Self { scene: scene.into(), strategy: strategy.into(), reason }
    }
}

impl Report {
    /// A sentence for each contender that drew a wrong picture, and so has no row.
    pub fn wrong(&self) -> impl Iterator<Item = String> {
        self.wrong
            .iter()
            .map(|row| format!("{} was not timed in {}: {}", row.strategy, row.scene, row.reason))
    }

    /// A sentence for each strategy that could not run in a scene.
    pub fn skipped(&self) -> impl Iterator<Item = String> {
        self.skipped
            .iter()
            .map(|row| format!("{} skips {}: {}", row.scene, row.strategy, row.reason))
    }

    pub(super) fn new() -> Self {
        Self {
            machine: Machine::detect(),
            level: None,
            rows: Vec::new(),
            skipped: Vec::new(),
            wrong: Vec::new(),
        }
    }

    /// Reads a run that was saved as JSON.
    pub(super) fn open(path: &Path) -> Result<Self, FileError> {
        let text = Storage::disk().read_text(path, MAX_BYTES)?;
        serde_json::from_str(&text).map_err(|error| {
            FileError::new(path, format!("it is not the output of --json: {error}"))
        })
    }

    /// Gives each row its result in the `saved` run. Returns whether any row is in both.
    pub(super) fn compare_with(&mut self, saved: &Self) -> bool {
        for row in &mut self.rows {
            row.compare_with(&saved.rows);
        }
        self.rows.iter().any(|row| row.saved_fills.is_some())
    }

    /// The rows of each scene. No scene's rows are empty.
    pub(super) fn scenes(&self) -> impl Iterator<Item = &[Row]> {
        self.rows.chunk_by(|first, second| first.scene == second.scene)
    }

    /// One line that names the machine, and the user's level if there was one.
    pub(super) fn title(&self) -> String {
        let Machine { cpu, cores, system, .. } = &self.machine;
        let mut title = format!("{cpu}, {cores} cores, {system}");
        if let Some(level) = &self.level {
            title = format!("{level} on {title}");
        }
        title.replace(is_unprintable, " ")
    }

    pub(super) fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("it is plain data") + "\n"
    }

    pub(super) fn to_csv(&self) -> String {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in &self.rows {
            writer.serialize(row).expect("a row is flat");
        }
        let bytes = writer.into_inner().expect("it writes to memory");
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}, {} kernels", self.title(), self.machine.kernels)?;
        for rows in self.scenes() {
            write_scene(f, rows)?;
        }
        f.write_str(LEGEND)
    }
}
