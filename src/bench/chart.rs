//! A report as an SVG: a panel of bars for each scene.

use std::fmt::{self, Display, Formatter};

use quick_xml::escape::escape;

use super::{Report, Row};

const PANELS_ACROSS: usize = 3;
const MARGIN: usize = 16;
const HEADING: usize = 62;
const LINE: usize = 17;
const LETTER: usize = 6;
const LONGEST_BAR: usize = 150;
/// Beside the longest bar, for its figure.
const FIGURE: usize = 62;

pub(super) struct Chart<'a>(pub(super) &'a Report);

impl Display for Chart<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let scenes: Vec<_> = self.0.scenes().collect();
        let longest_name = scenes
            .iter()
            .flat_map(|rows| rows.iter().map(|row| row.name_among(rows).len()))
            .max()
            .unwrap_or(0);
        let (labels, band_height) = (longest_name * LETTER + 10, |band: &[&[Row]]| {
            band.iter().map(|rows| (rows.len() + 2) * LINE).max().unwrap_or(0)
        });
        let panel = labels + LONGEST_BAR + FIGURE;
        let width = (2 * MARGIN + panel * scenes.len().min(PANELS_ACROSS)).max(640);
        let height = HEADING + scenes.chunks(PANELS_ACROSS).map(band_height).sum::<usize>();
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="sans-serif" font-size="11">"#
        )?;
        writeln!(f, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
        let title = self.0.title().replace(['\u{fffe}', '\u{ffff}'], " ");
        writeln!(
            f,
            r#"<text x="{MARGIN}" y="24" font-size="15" font-weight="bold">{}</text>"#,
            escape(title)
        )?;
        writeln!(
            f,
            r#"<text x="{MARGIN}" y="42">Median µs a frame; shorter is faster. Each scene has its own scale, and its line is a plain fill.</text>"#
        )?;
        let mut top = HEADING;
        for band in scenes.chunks(PANELS_ACROSS) {
            for (place, rows) in band.iter().enumerate() {
                writeln!(
                    f,
                    r#"<g transform="translate({} {top})">"#,
                    MARGIN + place * panel + labels
                )?;
                draw_panel(f, rows)?;
                writeln!(f, "</g>")?;
            }
            top += band_height(band);
        }
        writeln!(f, "</svg>")
    }
}

fn draw_panel(f: &mut Formatter<'_>, rows: &[Row]) -> fmt::Result {
    let slowest = rows.iter().map(|row| row.median_us).fold(rows[0].floor_us, f64::max);
    let length = |time: f64| time / slowest * LONGEST_BAR as f64;
    writeln!(f, r#"<text y="11" font-size="13" font-weight="bold">{}</text>"#, rows[0].scene)?;
    for (row, top) in rows.iter().zip((LINE..).step_by(LINE)) {
        let color = match row.threads {
            _ if row.is_peer() => "#9a9a9a",
            1 => "#2b6cb0",
            _ => "#63b3ed",
        };
        let (bar, base, decimals) =
            (length(row.median_us), top + 11, usize::from(row.median_us < 100.0));
        writeln!(
            f,
            r#"<text x="-6" y="{base}" text-anchor="end">{}</text>"#,
            row.name_among(rows)
        )?;
        writeln!(f, r#"<rect y="{top}" width="{bar:.1}" height="14" fill="{color}"/>"#)?;
        let x = bar.max(length(row.floor_us)) + 4.0;
        writeln!(f, r#"<text x="{x:.1}" y="{base}">{:.decimals$}</text>"#, row.median_us)?;
    }
    writeln!(
        f,
        r#"<path d="M{:.1} {LINE}v{}" stroke="darkorange"/>"#,
        length(rows[0].floor_us),
        rows.len() * LINE - 3
    )
}
