//! A row of the benchmark's report: the result of one contender, or way of drawing, in one scene.

use serde::{Deserialize, Serialize};

use super::contender::Work;
use super::entry::Entry;
use crate::vga::{BusCounts, ScreenMode};

/// What the `kernels` column holds for a peer, which is a contender from outside the engine.
const PEER: &str = "peer";

/// The fields are the keys of the JSON and the columns of the CSV. Times are in microseconds, and
/// counts are means for a frame. Only a classic strategy has the counts of work on the emulated
/// video card.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Row {
    pub(super) scene: String,
    pub(super) strategy: String,
    /// The level of vector instructions, or [`PEER`].
    kernels: String,
    pub(super) threads: usize,
    pub(super) median_us: f64,
    /// The median time of a plain fill of the output, measured in the same turns.
    pub(super) floor_us: f64,
    /// The median, as a multiple of `floor_us`.
    pub(super) fills: f64,
    pub(super) mean_us: f64,
    pub(super) p99_us: f64,
    pub(super) spread_percent: f64,
    frames: usize,
    pub(super) bytes_moved: Option<u64>,
    pub(super) memory_bytes: Option<usize>,
    /// Copies within video memory, each of which moves four pixels through the card's latches.
    pub(super) latch_copies: Option<u64>,
    pub(super) writes: Option<u64>,
    pub(super) port_writes: Option<u64>,
    /// How long a frame would take on a card of 1994, on the ISA bus.
    pub(super) modelled_isa_us: Option<u64>,
    pub(super) modelled_isa_fps: Option<f64>,
    /// The `fills` of this row in a saved run.
    pub(super) saved_fills: Option<f64>,
    /// Whether the contender keeps its picture between frames, instead of drawing whole ones.
    pub(super) kept: bool,
}

impl Row {
    pub(super) fn new(scene: &str, entry: &Entry, floor_us: f64) -> Self {
        let times = &entry.times;
        let bus_mean = |count: fn(BusCounts) -> u64| mean(&entry.work, |work| work.bus.map(count));
        let modelled_isa_us = bus_mean(|bus| bus.modelled_time().as_micros() as u64);
        Self {
            scene: scene.into(),
            strategy: entry.strategy.clone(),
            kernels: entry.kernels.map_or(PEER.into(), |kernels| kernels.to_string()),
            threads: entry.threads.get(),
            median_us: rounded(times.percentile(50)),
            floor_us: rounded(floor_us),
            fills: rounded(times.percentile(50) / floor_us),
            mean_us: rounded(times.mean()),
            p99_us: rounded(times.percentile(99)),
            spread_percent: rounded(100.0 * times.spread()),
            frames: times.count(),
            bytes_moved: mean(&entry.work, |work| Some(work.bytes)),
            memory_bytes: entry.contender.memory_held(),
            latch_copies: bus_mean(|bus| bus.latch_copies),
            writes: bus_mean(|bus| bus.writes),
            port_writes: bus_mean(|bus| bus.port_writes),
            modelled_isa_us,
            modelled_isa_fps: modelled_isa_us.map(frames_per_second),
            saved_fills: None,
            kept: entry.keeps_frame(),
        }
    }

    pub(super) fn is_peer(&self) -> bool {
        self.kernels == PEER
    }

    /// The word for the row's kind of frame.
    pub(super) fn kind(&self) -> &'static str {
        if self.kept { "kept" } else { "whole" }
    }

    /// The shortest name that tells this row from the other `rows` of its scene.
    pub(super) fn name_among(&self, rows: &[Self]) -> String {
        let mut name = self.strategy.clone();
        let kernels_differ = |other: &Self| !other.is_peer() && other.kernels != self.kernels;
        if !self.is_peer() && rows.iter().any(kernels_differ) {
            name += &format!(", {}", self.kernels);
        }
        if self.threads > 1 {
            name += &format!(", {} threads", self.threads);
        }
        name
    }

    /// Finds this row among the `saved` ones. Rows are compared as multiples of a plain fill, since
    /// a machine's speed varies between runs.
    pub(super) fn compare_with(&mut self, saved: &[Self]) {
        let same = saved.iter().find(|other| other.has_labels_of(self) && other.floor_us > 0.0);
        self.saved_fills = same.map(|same| rounded(same.median_us / same.floor_us));
    }

    fn has_labels_of(&self, other: &Self) -> bool {
        self.scene == other.scene
            && self.strategy == other.strategy
            && self.kernels == other.kernels
            && self.threads == other.threads
    }
}

/// The mean of a count over `frames`, unless there are none or one of them lacks that count.
fn mean(frames: &[Work], count: impl Fn(&Work) -> Option<u64>) -> Option<u64> {
    let mut total = 0;
    for work in frames {
        total += count(work)?;
    }
    total.checked_div(frames.len() as u64)
}

/// A card shows no more frames than its screen mode refreshes.
fn frames_per_second(frame_us: u64) -> f64 {
    let refresh_hz = f64::from(ScreenMode::Mode20.refresh_hz());
    rounded((1e6 / frame_us as f64).min(refresh_hz))
}

/// Rounds to three decimals.
fn rounded(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0
}
