//! A report for people to read.

use std::fmt::{self, Display, Formatter};

use super::{Report, Row};

/// A row that is within this share of the winner, or within their spreads, is tied with it.
const NOISE_PERCENT: f64 = 3.0;

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}, {} kernels", self.title(), self.machine.kernels)?;
        for rows in self.scenes() {
            writeln!(f, "\n{}: a plain fill takes {:.1} µs", rows[0].scene, rows[0].floor_us)?;
            write_times(f, rows)?;
            write_verdict(f, rows)?;
            if rows[0].modelled_isa_us.is_some() {
                write_model(f, rows)?;
            }
        }
        Ok(())
    }
}

fn write_times(f: &mut Formatter<'_>, rows: &[Row]) -> fmt::Result {
    let saved =
        if rows.iter().any(|row| row.saved_fills.is_some()) { "  fills vs saved" } else { "" };
    let width = name_width(rows);
    writeln!(
        f,
        "  {:width$} median µs   mean µs    p99 µs  spread   fills     moved    memory{saved}",
        "strategy"
    )?;
    for row @ Row { median_us, mean_us, p99_us, spread_percent, fills, .. } in rows {
        let [moved, memory] =
            [row.bytes_moved, row.memory_bytes.map(|bytes| bytes as u64)].map(in_units);
        let change = row
            .saved_fills
            .map(|saved| format!(" {:>+14.0}%", 100.0 * (fills / saved - 1.0)))
            .unwrap_or_default();
        write!(
            f,
            "  {:width$} {median_us:>9.1} {mean_us:>9.1} {p99_us:>9.1}",
            row.name_among(rows)
        )?;
        writeln!(f, " {spread_percent:>6.1}% {fills:>7.2} {moved:>9} {memory:>9}{change}")?;
    }
    Ok(())
}

fn write_verdict(f: &mut Formatter<'_>, rows: &[Row]) -> fmt::Result {
    let fastest = |is_wanted: &dyn Fn(&Row) -> bool| {
        rows.iter().filter(|row| is_wanted(row)).min_by(|a, b| a.median_us.total_cmp(&b.median_us))
    };
    let Some(winner) = fastest(&|_| true) else { return Ok(()) };
    let is_level = |row: &&Row| {
        let noise = NOISE_PERCENT.max(winner.spread_percent.midpoint(row.spread_percent));
        !std::ptr::eq(*row, winner) && row.median_us < winner.median_us * (1.0 + noise / 100.0)
    };
    let level: Vec<_> = rows.iter().filter(is_level).map(|row| row.name_among(rows)).collect();
    let level =
        if level.is_empty() { String::new() } else { format!(" (tied with {})", level.join("; ")) };
    writeln!(f, "  Winner: {}{level}", winner.name_among(rows))?;
    let Some(peer) = fastest(&Row::is_peer) else { return Ok(()) };
    let defaults = [
        crate::classic::ClassicStrategy::default().name(),
        crate::modern::ModernStrategy::default().name(),
    ];
    for row in rows.iter().filter(|row| defaults.contains(&row.strategy.as_str())) {
        writeln!(
            f,
            "  {}: {:.1} times as fast as {}",
            row.name_among(rows),
            peer.median_us / row.median_us,
            peer.strategy
        )?;
    }
    Ok(())
}

fn write_model(f: &mut Formatter<'_>, rows: &[Row]) -> fmt::Result {
    writeln!(f, "  {:9} latch copies    writes     ports  modelled on an ISA card", "in 1994")?;
    let strategies =
        rows.chunk_by(|first, second| first.strategy == second.strategy).map(|same| &same[0]);
    for (row, fps) in strategies.filter_map(|row| Some((row, row.modelled_isa_fps?))) {
        let [copies, writes, ports, time] =
            [row.latch_copies, row.writes, row.port_writes, row.modelled_isa_us]
                .map(Option::unwrap_or_default);
        writeln!(
            f,
            "  {:9} {copies:>12} {writes:>9} {ports:>9} {:>7.1} ms {fps:>4.0} frames/s",
            row.strategy,
            time as f64 / 1e3
        )?;
    }
    Ok(())
}

fn name_width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.name_among(rows).len()).fold("strategy".len(), usize::max)
}

fn in_units(bytes: Option<u64>) -> String {
    match bytes {
        None => "-".into(),
        Some(bytes @ ..1_000_000) => format!("{} kB", bytes / 1000),
        Some(bytes) => format!("{:.1} MB", bytes as f64 / 1e6),
    }
}
