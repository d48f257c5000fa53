//! A sheet of tiles that a map is to gain, and guessing how its picture is cut.

use std::path::{Path, PathBuf};

use crate::geom::{Point, Size};
use crate::raster::{Color, Image, Layout};

/// The sides that tiles usually have. The first is taken unless another fits much better.
const USUAL_SIDES: [u32; 14] = [16, 8, 12, 18, 20, 21, 24, 32, 40, 48, 64, 70, 96, 128];
const MUCH_BETTER: f64 = 1.3;
/// No more of a picture than this is looked at.
const EXAMINED: Size = Size::new(1024, 1024);

/// A file of tiles, to be [added](super::EditableLevel::with_sheet) to a map.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct NewSheet {
    /// A picture, or one of Tiled's tilesets, which says for itself how it is cut.
    pub path: PathBuf,
    /// How a picture is cut.
    pub layout: Layout,
    /// The colour of a picture that is to be transparent.
    pub key: Option<Color>,
}

impl NewSheet {
    /// The file at `path`, with no key colour.
    pub fn new(path: impl Into<PathBuf>, layout: Layout) -> Self {
        Self { path: path.into(), layout, key: None }
    }

    /// Whether `path` is that of a tileset, by its extension.
    pub fn is_tileset(path: &Path) -> bool {
        let is_listed = |own: &std::ffi::OsStr| {
            ["tsx", "tsj", "json", "xml"].iter().any(|name| own.eq_ignore_ascii_case(name))
        };
        path.extension().is_some_and(is_listed)
    }

    /// How `picture` is most likely cut: into square tiles that fill it, with up to two pixels of margin
    /// and of spacing, where its colours change most. With no good sign, tiles are 16 pixels a side.
    pub fn guess_layout(picture: &Image) -> Layout {
        let changes = [Point::new(1, 0), Point::new(0, 1)].map(|step| changes_along(picture, step));
        let mut best = Layout::packed(Size::new(USUAL_SIDES[0], USUAL_SIDES[0]));
        let mut best_score =
            score(best, picture.size(), &changes).map_or(0.0, |score| score * MUCH_BETTER);
        for side in USUAL_SIDES {
            for (margin, spacing) in [(0, 0), (0, 1), (1, 1), (0, 2), (1, 2), (2, 2), (1, 0)] {
                let layout = Layout { margin, spacing, ..Layout::packed(Size::new(side, side)) };
                // Every other line of a grid stands out as much as all do, so a later one must do better.
                if let Some(score) =
                    score(layout, picture.size(), &changes).filter(|&score| score > best_score)
                {
                    best = layout;
                    best_score = score * MUCH_BETTER;
                }
            }
        }
        best
    }
}

/// For each column or row, how much its colours differ from those of the one before.
fn changes_along(picture: &Image, step: Point) -> Vec<f64> {
    let colors = picture.colors(picture.size().bounds().intersect(EXAMINED.bounds()));
    let place = |point: Point| (point.x * step.x + point.y * step.y) as usize;
    let mut changes = vec![0.0; place(colors.size().corner())];
    for point in colors.size().bounds().points() {
        if let (Some(own), Some(before)) = (colors.get(point), colors.get(point - step)) {
            let channels = own.to_rgba().into_iter().zip(before.to_rgba());
            changes[place(point)] +=
                channels.map(|(own, before)| f64::from(own.abs_diff(before))).sum::<f64>();
        }
    }
    changes
}

/// How far the lines of `layout` stand out, if it fills a picture of this `size`. The weaker of its odd
/// and its even lines count, so that half of the right size does not score.
fn score(layout: Layout, size: Size, changes: &[Vec<f64>; 2]) -> Option<f64> {
    let pitch = layout.cell.width + layout.spacing;
    let fills = |length: u32| {
        let inside = (length + layout.spacing).checked_sub(2 * layout.margin);
        inside.is_some_and(|inside| inside >= pitch && inside % pitch <= layout.spacing)
    };
    if !fills(size.width) || !fills(size.height) {
        return None;
    }
    let mut strengths = [Vec::new(), Vec::new()];
    for along in changes {
        let usual = along.iter().sum::<f64>() / along.len() as f64 + 1.0;
        let starts = along.iter().skip((layout.margin + pitch) as usize).step_by(pitch as usize);
        for (number, change) in starts.enumerate() {
            strengths[number % 2].push(change / usual);
        }
    }
    let means = strengths
        .iter()
        .filter(|all| !all.is_empty())
        .map(|all| all.iter().sum::<f64>() / all.len() as f64);
    Some(means.reduce(f64::min).unwrap_or(1.0))
}
