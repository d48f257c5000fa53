//! The results of a run, as JSON and CSV.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::timing::Times;
use super::{Entry, Work};
use crate::files::{self, FileError};
use crate::raster::Kernels;
use crate::vga::{BusCounts, ScreenMode};

const MAX_BYTES: u64 = 16 << 20;
/// In the place of a peer's kernels.
const PEER: &str = "peer";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    #[serde(default)]
    pub machine: Machine,
    /// The user's own, if the scenes ran on that.
    pub level: Option<String>,
    pub rows: Vec<Row>,
    /// Rows that could not run.
    #[serde(default)]
    pub skipped: Vec<Skipped>,
    /// Rows that were not timed, because they drew another picture.
    #[serde(default)]
    pub wrong: Vec<Skipped>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Machine {
    pub cpu: String,
    pub cores: usize,
    pub system: String,
    pub kernels: String,
    pub modex: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Skipped {
    pub scene: String,
    pub strategy: String,
    pub reason: String,
}

/// Counts are means for a frame. Those of the bus are for classic strategies only.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Row {
    pub scene: String,
    pub strategy: String,
    pub kernels: String,
    pub threads: usize,
    pub median_us: f64,
    pub floor_us: f64,
    pub fills: f64,
    pub mean_us: f64,
    pub p99_us: f64,
    pub spread_percent: f64,
    pub frames: usize,
    pub bytes_moved: Option<u64>,
    pub memory_bytes: Option<usize>,
    pub latch_copies: Option<u64>,
    pub writes: Option<u64>,
    pub port_writes: Option<u64>,
    pub modelled_isa_us: Option<u64>,
    pub modelled_isa_fps: Option<f64>,
    /// The `fills` of this row in a saved run.
    pub saved_fills: Option<f64>,
}

impl Report {
    pub(super) fn new() -> Self {
        let machine = Machine {
            cpu: cpu_name(),
            cores: std::thread::available_parallelism().map_or(1, usize::from),
            system: format!("{} {}", std::env::consts::OS, std::env::consts::ARCH),
            kernels: Kernels::default().to_string(),
            modex: env!("CARGO_PKG_VERSION").into(),
        };
        Self { machine, ..Self::default() }
    }

    pub(super) fn open(path: &Path) -> Result<Self, FileError> {
        serde_json::from_str(&encoding_rs::UTF_8.decode(&files::read(path, MAX_BYTES)?).0).map_err(
            |error| FileError::new(path, format!("it is not the output of --json: {error}")),
        )
    }

    /// In fills, since times drift from run to run. Returns whether any row is in both.
    pub(super) fn compare_with(&mut self, saved: &Self) -> bool {
        for row in &mut self.rows {
            let same = saved
                .rows
                .iter()
                .find(|other| other.label() == row.label() && other.floor_us > 0.0);
            row.saved_fills = same.map(|same| rounded(same.median_us / same.floor_us));
        }
        self.rows.iter().any(|row| row.saved_fills.is_some())
    }

    /// The rows of each scene.
    pub(super) fn scenes(&self) -> impl Iterator<Item = &[Row]> {
        self.rows.chunk_by(|first, second| first.scene == second.scene)
    }

    pub(super) fn title(&self) -> String {
        let Machine { cpu, cores, system, .. } = &self.machine;
        let level = self.level.as_ref().map(|level| format!("{level} on ")).unwrap_or_default();
        format!("{level}{cpu}, {cores} cores, {system}").replace(char::is_control, " ")
    }

    pub(super) fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("it is plain data") + "\n"
    }

    pub(super) fn to_csv(&self) -> String {
        let mut writer = csv::Writer::from_writer(Vec::new());
        self.rows.iter().for_each(|row| writer.serialize(row).expect("a row is flat"));
        String::from_utf8_lossy(&writer.into_inner().expect("it writes to memory")).into_owned()
    }
}

impl Skipped {
    pub(super) fn new(scene: &str, strategy: &str, reason: impl ToString) -> Self {
        Self { scene: scene.into(), strategy: strategy.into(), reason: reason.to_string() }
    }
}

impl Row {
    pub(super) fn new(
        scene: &str,
        entry: &Entry,
        work: &[Work],
        times: &Times,
        floor: f64,
    ) -> Self {
        let mean = |count: &dyn Fn(&Work) -> Option<u64>| {
            work.iter().map(count).sum::<Option<u64>>()?.checked_div(work.len() as u64)
        };
        let bus = |count: fn(BusCounts) -> u64| mean(&|work| work.bus.map(count));
        let modelled = bus(|bus| bus.modelled_time().as_micros() as u64);
        Self {
            scene: scene.into(),
            strategy: entry.strategy.into(),
            kernels: entry.kernels.map_or(PEER.into(), |kernels| kernels.to_string()),
            threads: entry.threads.get(),
            median_us: rounded(times.percentile(50)),
            floor_us: rounded(floor),
            fills: rounded(times.percentile(50) / floor),
            mean_us: rounded(times.mean()),
            p99_us: rounded(times.percentile(99)),
            spread_percent: rounded(100.0 * times.spread()),
            frames: times.count(),
            bytes_moved: mean(&|work| Some(work.bytes)),
            memory_bytes: entry.contender.memory_held(),
            latch_copies: bus(|bus| bus.latch_copies),
            writes: bus(|bus| bus.writes),
            port_writes: bus(|bus| bus.port_writes),
            modelled_isa_us: modelled,
            modelled_isa_fps: modelled.map(|time| {
                rounded((1e6 / time as f64).min(ScreenMode::Mode20.refresh_hz().into()))
            }),
            saved_fills: None,
        }
    }

    pub(super) fn is_peer(&self) -> bool {
        self.kernels == PEER
    }

    /// What tells it from the other `rows` of its scene.
    pub(super) fn name_among(&self, rows: &[Self]) -> String {
        let has_own_kernels = !self.is_peer()
            && rows.iter().any(|other| !other.is_peer() && other.kernels != self.kernels);
        let kernels = if has_own_kernels { format!(", {}", self.kernels) } else { String::new() };
        let threads =
            if self.threads > 1 { format!(", {} threads", self.threads) } else { String::new() };
        format!("{}{kernels}{threads}", self.strategy)
    }

    fn label(&self) -> (&str, &str, &str, usize) {
        (&self.scene, &self.strategy, &self.kernels, self.threads)
    }
}

fn rounded(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}

#[cfg(target_arch = "x86_64")]
fn cpu_name() -> String {
    let leaves = [2, 3, 4].map(|leaf| std::arch::x86_64::__cpuid(0x8000_0000 + leaf));
    let words = leaves.map(|leaf| [leaf.eax, leaf.ebx, leaf.ecx, leaf.edx]);
    String::from_utf8_lossy(bytemuck::bytes_of(&words)).trim_matches(['\0', ' ']).to_owned()
}

#[cfg(not(target_arch = "x86_64"))]
fn cpu_name() -> String {
    std::env::consts::ARCH.into()
}
