//! Guessing how a picture is cut into tiles.
//!
//! Some sheets change most at the edges of their tiles, and others, of icons, least. Either way the
//! amount of change repeats with the grid, so the grid is taken whose pitch explains most of it.

use crate::geom::{Point, Size};
use crate::raster::{Bitmap, Color, Image, Layout};

/// The sides that tiles usually have. The first is taken where nothing repeats.
const USUAL_SIDES: [u32; 14] = [16, 8, 12, 18, 20, 21, 24, 32, 40, 48, 64, 70, 96, 128];
/// The usual margins, each with a spacing.
const USUAL_GAPS: [(u32, u32); 7] = [(0, 0), (0, 1), (1, 1), (0, 2), (1, 2), (2, 2), (1, 0)];
/// So many pixels may be left over on one of a sheet's sides.
const MOST_SLACK: u32 = 2;
/// Variances below this are as good as none.
const NOISE: f64 = 0.01;
/// No more of a picture than this is looked at.
const EXAMINED: Size = Size::new(1024, 1024);

pub(super) fn guess_layout(picture: &Image) -> Layout {
    let colors = picture.colors(picture.size().bounds().intersect(EXAMINED.bounds()));
    let axes = [Point::new(1, 0), Point::new(0, 1)].map(|step| Axis::of(&colors, step));
    let mut best = Layout::packed(Size::new(USUAL_SIDES[0], USUAL_SIDES[0]));
    let mut best_score = 0.0;
    for (margin, spacing) in USUAL_GAPS {
        for side in USUAL_SIDES {
            let layout = Layout { margin, spacing, ..Layout::packed(Size::new(side, side)) };
            let Some(slack) = slack_of(layout, picture.size()) else { continue };
            if !axes.iter().all(|axis| axis.has_gaps_of(layout)) {
                continue;
            }
            // Among grids of one pitch, one with real gaps wins, and then the one that fits best.
            let bonus = if spacing > 0 { 1.0 - 0.1 * f64::from(slack) } else { 0.0 };
            let score = bonus
                + axes.iter().map(|axis| axis.repetition((side + spacing) as usize)).sum::<f64>();
            if score > best_score {
                best = layout;
                best_score = score;
            }
        }
    }
    best
}

/// The most pixels that `layout` leaves over on a side of a picture of this `size`, if it fills that.
fn slack_of(layout: Layout, size: Size) -> Option<u32> {
    let pitch = layout.cell.width + layout.spacing;
    let left_over = |length: u32| {
        let inside = (length + layout.spacing).checked_sub(2 * layout.margin)?;
        (inside >= pitch).then_some(inside % pitch)
    };
    let across = left_over(size.width)?;
    let down = left_over(size.height)?;
    (across.min(down) <= layout.spacing && across.max(down) <= MOST_SLACK)
        .then_some(across.max(down))
}

/// A picture's columns, or its rows. Each is called a line.
struct Axis {
    /// How much each line differs from the one before, where 1 is usual.
    changes: Vec<f64>,
    /// Whether each line is all of one colour.
    is_flat: Vec<bool>,
    /// How many times the art has been magnified, which makes it repeat with any multiple of that.
    scale: usize,
}

impl Axis {
    /// `step` leads from one line to the next.
    fn of(colors: &Bitmap<Color>, step: Point) -> Self {
        let line_of = |point: Point| (point.x * step.x + point.y * step.y) as usize;
        let count = line_of(colors.size().corner());
        let mut changes = vec![0.0; count];
        let mut is_flat = vec![true; count];
        // A paint program may leave any colour under what is transparent.
        let seen = |color: Color| if color.is_transparent() { Color::TRANSPARENT } else { color };
        let channels = |point| colors.get(point).map(seen).map(Color::to_rgba);
        for point in colors.size().bounds().points() {
            let own = channels(point).unwrap_or_default();
            let before = channels(point - step).unwrap_or(own);
            let differences =
                own.into_iter().zip(before).map(|(own, before)| f64::from(own.abs_diff(before)));
            changes[line_of(point)] += differences.sum::<f64>();
            let beside = channels(point - Point::new(step.y, step.x));
            is_flat[line_of(point)] &= beside.is_none_or(|beside| beside == own);
        }
        let usual = mean(changes.iter().copied()) + 1.0;
        let changes_only_each = |step| {
            changes.iter().enumerate().all(|(line, &change)| change == 0.0 || line % step == 0)
        };
        // Past 4, it is likelier that the tiles are of one colour each.
        let scale =
            (2..=8).rfind(|&step| changes_only_each(step)).filter(|&scale| scale <= 4).unwrap_or(1);
        Self { changes: changes.iter().map(|change| change / usual).collect(), is_flat, scale }
    }

    /// Whether each line between the tiles of `layout` is blank, or a copy of a tile's edge.
    fn has_gaps_of(&self, layout: Layout) -> bool {
        let spacing = layout.spacing as usize;
        let pitch = layout.cell.width as usize + spacing;
        let is_copy = |line: usize| self.scale == 1 && self.changes[line..=line + 1].contains(&0.0);
        let is_gap = |line: usize| self.is_flat[line] || is_copy(line);
        let last_start = self.changes.len().saturating_sub(layout.cell.width as usize);
        let starts = (layout.margin as usize + pitch..=last_start).step_by(pitch);
        starts.flat_map(|start| start - spacing..start).all(is_gap)
    }

    /// How much likelier the changes are if they repeat with this `pitch`, as a logarithm. Each pixel of
    /// the pitch costs 1, since a multiple of the right one explains as much.
    fn repetition(&self, pitch: usize) -> f64 {
        if !pitch.is_multiple_of(self.scale) {
            return 0.0;
        }
        let pitch = pitch / self.scale;
        let changes = Vec::from_iter(self.changes.iter().copied().step_by(self.scale).skip(1));
        if changes.len() < pitch + pitch / 2 {
            return 0.0;
        }
        let count = changes.len() as f64;
        let variance = |pitch: usize| {
            let squares = (0..pitch).map(|phase| {
                let own = changes.iter().copied().skip(phase).step_by(pitch);
                let middle = mean(own.clone());
                own.map(|change| (change - middle).powi(2)).sum::<f64>()
            });
            squares.sum::<f64>() / (count - pitch as f64) + NOISE
        };
        count * (variance(1) / variance(pitch)).ln() - pitch as f64
    }
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len().max(1);
    values.sum::<f64>() / count as f64
}
