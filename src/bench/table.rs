//! The benchmark's results for one scene, as a table for people to read.

use std::fmt::{self, Formatter};

use super::row::Row;
use crate::classic::ClassicStrategy;
use crate::modern::ModernStrategy;

/// A row that is within this share of the winner, or within their spreads, is tied with it.
const NOISE_PERCENT: f64 = 3.0;

/// What the columns mean.
pub(super) const LEGEND: &str = "
frames: a whole one sets every pixel, and a kept one only those that changed. spread: how far the timed
turns differ. fills: the median over the time of a plain fill. moved: the bytes that a frame copies.
";

/// Writes the rows of one scene, of which there must be at least one.
pub(super) fn write_scene(f: &mut Formatter<'_>, rows: &[Row]) -> fmt::Result {
    let first = &rows[0];
    writeln!(f, "\n{}: a plain fill takes {:.1} µs", first.scene, first.floor_us)?;
    write_times(f, rows)?;
    for kept in [false, true] {
        write_winner(f, rows, kept)?;
    }
    write_lead_over_peers(f, rows)?;
    if first.modelled_isa_us.is_some() {
        write_model(f, rows)?;
    }
    Ok(())
}

fn write_times(f: &mut Formatter<'_>, rows: &[Row]) -> fmt::Result {
    let mut width = "strategy".len();
    for row in rows {
        width = width.max(row.name_among(rows).chars().count());
    }
    write!(f, "  {:width$}  frames median µs   mean µs    p99 µs", "strategy")?;
    write!(f, "  spread   fills     moved    memory")?;
    if rows.iter().any(|row| row.saved_fills.is_some()) {
        write!(f, "  fills vs saved")?;
    }
    writeln!(f)?;
    for row in rows {
        let moved = in_units(row.bytes_moved);
        let memory = in_units(row.memory_bytes.map(|bytes| bytes as u64));
        write!(f, "  {:width$}  {:6}", row.name_among(rows), row.kind())?;
        write!(f, " {:>9.1} {:>9.1} {:>9.1}", row.median_us, row.mean_us, row.p99_us)?;
        write!(f, " {:>6.1}% {:>7.2} {moved:>9} {memory:>9}", row.spread_percent, row.fills)?;
        if let Some(saved_fills) = row.saved_fills {
            write!(f, " {:>+14.0}%", 100.0 * (row.fills / saved_fills - 1.0))?;
        }
        writeln!(f)?;
    }
    Ok(())
}

/// Names the fastest of the rows that keep their frames, or of those that do not.
fn write_winner(f: &mut Formatter<'_>, rows: &[Row], kept: bool) -> fmt::Result {
    let rivals = rows.iter().filter(|row| row.kept == kept);
    let Some(winner) = fastest(rivals.clone()) else {
        return Ok(());
    };
    let mut tied = Vec::new();
    for row in rivals.clone() {
        let noise_percent = NOISE_PERCENT.max(winner.spread_percent.midpoint(row.spread_percent));
        let is_close = row.median_us < winner.median_us * (1.0 + noise_percent / 100.0);
        if is_close && !std::ptr::eq(row, winner) {
            tied.push(row.name_among(rows));
        }
    }
    write!(f, "  Winner: {}", winner.name_among(rows))?;
    if !tied.is_empty() {
        write!(f, " (tied with {})", tied.join("; "))?;
    }
    if rivals.count() < rows.len() {
        write!(f, " (among {} frames)", winner.kind())?;
    }
    writeln!(f)
}

/// Compares our usual strategies with the fastest peer, which is a blitter from outside the engine.
/// One that keeps its frames is also compared with the fastest peer that does.
fn write_lead_over_peers(f: &mut Formatter<'_>, rows: &[Row]) -> fmt::Result {
    let fastest_peer = |kept| fastest(rows.iter().filter(|row| row.is_peer() && row.kept == kept));
    let defaults = [ClassicStrategy::default().name(), ModernStrategy::default().name()];
    for row in rows.iter().filter(|row| !row.is_peer()) {
        let peers = if row.kept {
            [fastest_peer(false), fastest_peer(true)]
        } else if defaults.contains(&row.strategy.as_str()) {
            [fastest_peer(false), None]
        } else {
            continue;
        };
        for peer in peers.into_iter().flatten() {
            let name = row.name_among(rows);
            let ratio = peer.median_us / row.median_us;
            write!(f, "  {name}: {ratio:.1} times as fast as {}", peer.strategy)?;
            writeln!(f, " ({} frames against {} ones)", row.kind(), peer.kind())?;
        }
    }
    Ok(())
}

/// Writes what each classic strategy would have cost on the hardware of its day.
fn write_model(f: &mut Formatter<'_>, rows: &[Row]) -> fmt::Result {
    writeln!(f, "  {:9} latch copies    writes     ports  modelled on an ISA card", "in 1994")?;
    // The counts do not depend on the kernels, so one row of each strategy is enough.
    for same_strategy in rows.chunk_by(|first, second| first.strategy == second.strategy) {
        let row = &same_strategy[0];
        let Some(fps) = row.modelled_isa_fps else {
            continue;
        };
        let copies = row.latch_copies.unwrap_or_default();
        let writes = row.writes.unwrap_or_default();
        let ports = row.port_writes.unwrap_or_default();
        let milliseconds = row.modelled_isa_us.unwrap_or_default() as f64 / 1e3;
        write!(f, "  {:9} {copies:>12} {writes:>9} {ports:>9}", row.strategy)?;
        writeln!(f, " {milliseconds:>7.1} ms {fps:>4.0} frames/s")?;
    }
    Ok(())
}

fn fastest<'a>(rows: impl Iterator<Item = &'a Row>) -> Option<&'a Row> {
    rows.min_by(|first, second| first.median_us.total_cmp(&second.median_us))
}

fn in_units(bytes: Option<u64>) -> String {
    match bytes {
        None => "-".into(),
        Some(bytes) if bytes < 1_000_000 => format!("{} kB", bytes / 1000),
        Some(bytes) => format!("{:.1} MB", bytes as f64 / 1e6),
    }
}
