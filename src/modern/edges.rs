//! Where the level ends in a modern frame, and the soft edge that the `sharp` filter gives it there.

use crate::geom::{Rect, Size};
use crate::raster::{Axis, BitmapMut, Color, Filter};
use crate::scene::Scene;

/// The share of [`Color::mixed`] that gives all of the second colour.
const WHOLE_SHARE: u32 = 256;

/// The part of a frame of this size that shows any of the level.
pub(super) fn level_area(scene: &Scene<'_>, filter: Filter, frame: Size) -> Rect {
    let level = scene.level.bounds();
    match filter {
        Filter::Nearest => scene.viewport.showing(level, frame.cast()).cast(),
        Filter::Sharp => {
            scene.viewport.placement().touching(level).cast().intersect(frame.bounds())
        }
    }
}

/// Darkens the outermost pixels of `area` by how much of each is beyond the level. `area` is the
/// level's area of the frame, or any part of that.
pub(super) fn fade_edges(scene: &Scene<'_>, area: Rect, frame: &mut BitmapMut<'_, Color>) {
    let [mut across, mut down] = scene.viewport.placement().axes(area.cast());
    let end = scene.level.bounds().size().corner();
    across.inside = 0.0..end.x.into();
    down.inside = 0.0..end.y.into();
    for place in first_and_last(&across) {
        let column = Rect::new(area.left + place, area.top, 1, area.size().height);
        darken(frame.crop_mut(column), share_inside(&across, place));
    }
    for place in first_and_last(&down) {
        let row = Rect::new(area.left, area.top + place, area.size().width, 1);
        darken(frame.crop_mut(row), share_inside(&down, place));
    }
}

/// The places of the outermost pixels of `axis`, counted from its first. A single pixel comes once.
fn first_and_last(axis: &Axis) -> impl Iterator<Item = i32> {
    let last = axis.pixels.len() - 1;
    (0..=last as i32).step_by(last.max(1))
}

/// How much of the window pixel at `place` is over the level, out of [`WHOLE_SHARE`].
fn share_inside(axis: &Axis, place: i32) -> u32 {
    let span = axis.span(axis.pixels.start + place);
    ((span.end - span.start) * axis.zoom * f64::from(WHOLE_SHARE) + 0.5) as u32
}

/// Keeps only `share` of each pixel's colour.
fn darken(mut pixels: BitmapMut<'_, Color>, share: u32) {
    if share < WHOLE_SHARE {
        for pixel in pixels.rows_mut().flatten() {
            *pixel = Color::BLACK.mixed(*pixel, share);
        }
    }
}
