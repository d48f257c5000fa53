//! Finding the things of a list that lie in an area, in the order of the list.

use std::cell::Cell;

use crate::geom::{Rect, RectIndex, World};

/// There is room for this many results from the start, so that most searches do not allocate.
const USUAL_RESULTS: usize = 1024;

thread_local! {
    /// The list of results is kept from one search to the next.
    static RESULTS: Cell<Vec<usize>> = const { Cell::new(Vec::new()) };
}

/// Gives `visit` the place of each rectangle of `index` that overlaps `area`, from the lowest up.
pub(super) fn visit_in_order(
    index: &RectIndex<World>,
    area: Rect<World>,
    visit: impl FnMut(usize),
) {
    let mut results = RESULTS.take();
    results.reserve(USUAL_RESULTS);
    index.search(area, &mut |place| results.push(place));
    results.sort_unstable();
    results.drain(..).for_each(visit);
    RESULTS.set(results);
}
