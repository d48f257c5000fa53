//! A benchmark's report as an SVG: a panel of bars for each scene. Lengths are in the SVG's pixels.

use std::fmt::{self, Display, Formatter};

use quick_xml::escape::escape;

use super::report::Report;
use super::row::Row;

const PANELS_ACROSS: usize = 3;
/// The chart is at least this wide, so that its caption fits.
const LEAST_WIDTH: usize = 640;
const MARGIN: usize = 16;
const HEADING_HEIGHT: usize = 78;
const LINE_HEIGHT: usize = 17;
const LETTER_WIDTH: usize = 6;
const LONGEST_BAR: usize = 150;
/// There is this much room beside the longest bar, for its figure.
const FIGURE_WIDTH: usize = 62;

const CAPTION: &str = "Median µs a frame; shorter is faster. \
    Each scene has its own scale, and its line is a plain fill.";
const LEGEND: &str = "Ours are blue for whole frames and green for kept ones, \
    and paler on several threads. Peers are grey.";

/// Displays as the text of the SVG file.
pub(super) struct Chart<'a> {
    pub(super) report: &'a Report,
}

impl Display for Chart<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let scenes: Vec<&[Row]> = self.report.scenes().collect();
        let label_width = longest_name(&scenes) * LETTER_WIDTH + 10;
        let panel_width = label_width + LONGEST_BAR + FIGURE_WIDTH;
        let width = (2 * MARGIN + panel_width * scenes.len().min(PANELS_ACROSS)).max(LEAST_WIDTH);
        let height = HEADING_HEIGHT + scenes.chunks(PANELS_ACROSS).map(band_height).sum::<usize>();
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}""#)?;
        writeln!(f, r#" font-family="sans-serif" font-size="11">"#)?;
        writeln!(f, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
        write_heading(f, &self.report.title())?;

        let mut top = HEADING_HEIGHT;
        for band in scenes.chunks(PANELS_ACROSS) {
            for (column, rows) in band.iter().enumerate() {
                let left = MARGIN + column * panel_width + label_width;
                writeln!(f, r#"<g transform="translate({left} {top})">"#)?;
                write_panel(f, rows)?;
                writeln!(f, "</g>")?;
            }
            top += band_height(band);
        }
        writeln!(f, "</svg>")
    }
}

fn longest_name(scenes: &[&[Row]]) -> usize {
    let mut longest = 0;
    for rows in scenes {
        for row in *rows {
            longest = longest.max(label(row, rows).chars().count());
        }
    }
    longest
}

fn label(row: &Row, rows: &[Row]) -> String {
    let name = row.name_among(rows);
    if row.kept { format!("{name} (kept)") } else { name }
}

/// The height of the panels that are side by side. Each has a title above it and a gap below.
fn band_height(band: &[&[Row]]) -> usize {
    let most_rows = band.iter().map(|rows| rows.len()).max().unwrap_or(0);
    (most_rows + 2) * LINE_HEIGHT
}

fn write_heading(f: &mut Formatter<'_>, title: &str) -> fmt::Result {
    let title = escape(title);
    writeln!(f, r#"<text x="{MARGIN}" y="24" font-size="15" font-weight="bold">{title}</text>"#)?;
    writeln!(f, r#"<text x="{MARGIN}" y="42">{CAPTION}</text>"#)?;
    writeln!(f, r#"<text x="{MARGIN}" y="58">{LEGEND}</text>"#)
}

/// Writes one scene's panel, whose origin is above the start of its bars.
fn write_panel(f: &mut Formatter<'_>, rows: &[Row]) -> fmt::Result {
    let floor_us = rows[0].floor_us;
    let slowest_us = rows.iter().map(|row| row.median_us).fold(floor_us, f64::max);
    let length_of = |time_us: f64| time_us / slowest_us * LONGEST_BAR as f64;
    let floor = length_of(floor_us);

    let scene = escape(&rows[0].scene);
    writeln!(f, r#"<text y="11" font-size="13" font-weight="bold">{scene}</text>"#)?;
    for (index, row) in rows.iter().enumerate() {
        let top = (index + 1) * LINE_HEIGHT;
        let baseline = top + 11;
        let name = escape(label(row, rows));
        writeln!(f, r#"<text x="-6" y="{baseline}" text-anchor="end">{name}</text>"#)?;

        let bar = length_of(row.median_us);
        let color = bar_color(row);
        writeln!(f, r#"<rect y="{top}" width="{bar:.1}" height="14" fill="{color}"/>"#)?;

        let x = bar.max(floor) + 4.0;
        let decimals = if row.median_us < 100.0 { 1 } else { 0 };
        writeln!(f, r#"<text x="{x:.1}" y="{baseline}">{:.decimals$}</text>"#, row.median_us)?;
    }
    let line_length = rows.len() * LINE_HEIGHT - 3;
    writeln!(f, r#"<path d="M{floor:.1} {LINE_HEIGHT}v{line_length}" stroke="darkorange"/>"#)
}

/// Gives the colours that [`LEGEND`] names.
fn bar_color(row: &Row) -> &'static str {
    if row.is_peer() {
        return "#9a9a9a";
    }
    match (row.kept, row.threads) {
        (false, 1) => "#2b6cb0",
        (false, _) => "#63b3ed",
        (true, 1) => "#2f855a",
        (true, _) => "#68d391",
    }
}
