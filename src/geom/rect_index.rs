//! Finding which of many rectangles overlap an area, without looking at the others.

extern crate alloc;

use alloc::vec;
use alloc::vec::Vec;

use super::rect::Rect;
use super::space::Space;

/// A branch of at most this many rectangles is not divided.
const LEAF_SIZE: usize = 8;

/// A tree of bounding boxes. Each branch is a run of `entries`, and is halved along its longer side.
#[derive(Clone, Debug, Default)]
pub(crate) struct RectIndex<S: Space> {
    entries: Vec<Entry<S>>,
    /// The bounds of each branch. The halves of branch `n` are `2n + 1` and `2n + 2`.
    branches: Vec<Rect<S>>,
}

#[derive(Clone, Copy, Debug)]
struct Entry<S: Space> {
    area: Rect<S>,
    /// The rectangle's place in the list that was indexed.
    place: usize,
}

impl<S: Space> RectIndex<S> {
    pub(crate) fn new(areas: impl IntoIterator<Item = Rect<S>>) -> Self {
        let numbered = areas.into_iter().enumerate();
        let mut entries: Vec<_> = numbered.map(|(place, area)| Entry { area, place }).collect();
        let leaves = entries.len().div_ceil(LEAF_SIZE).next_power_of_two();
        let mut branches = vec![Rect::default(); 2 * leaves];
        divide(&mut entries, 0, &mut branches);
        Self { entries, branches }
    }

    /// Gives `found` the place of each rectangle that overlaps `area`, in no particular order.
    /// Returns how many rectangles and branches it looked at.
    pub(crate) fn search(&self, area: Rect<S>, found: &mut dyn FnMut(usize)) -> usize {
        self.search_branch(&self.entries, 0, area, found)
    }

    fn search_branch(
        &self,
        entries: &[Entry<S>],
        branch: usize,
        area: Rect<S>,
        found: &mut dyn FnMut(usize),
    ) -> usize {
        if entries.is_empty() || !self.branches[branch].overlaps(area) {
            return 1;
        }
        if entries.len() <= LEAF_SIZE {
            for entry in entries {
                if entry.area.overlaps(area) {
                    found(entry.place);
                }
            }
            return entries.len();
        }
        let (first, second) = entries.split_at(entries.len() / 2);
        let in_first = self.search_branch(first, 2 * branch + 1, area, found);
        let in_second = self.search_branch(second, 2 * branch + 2, area, found);
        1 + in_first + in_second
    }
}

fn divide<S: Space>(entries: &mut [Entry<S>], branch: usize, branches: &mut [Rect<S>]) {
    let bounds = entries.iter().fold(Rect::default(), |all, entry| all.union(entry.area));
    branches[branch] = bounds;
    if entries.len() <= LEAF_SIZE {
        return;
    }
    let is_wide = bounds.size().width >= bounds.size().height;
    let half = entries.len() / 2;
    entries.select_nth_unstable_by_key(half, |entry| {
        let middle = entry.area.middle();
        if is_wide { middle.x } else { middle.y }
    });
    let (first, second) = entries.split_at_mut(half);
    divide(first, 2 * branch + 1, branches);
    divide(second, 2 * branch + 2, branches);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::World;

    fn scattered(count: usize, side: i32) -> Vec<Rect<World>> {
        let mut random = fastrand::Rng::with_seed(7);
        let mut area = || {
            let (x, y) = (random.i32(0..side), random.i32(0..side));
            Rect::new(x, y, random.u32(0..40), random.u32(0..40))
        };
        (0..count).map(|_| area()).collect()
    }

    #[test]
    fn it_finds_what_a_search_of_the_whole_list_does() {
        for count in (0..70).chain([1000]) {
            let areas = scattered(count, 200);
            let index = RectIndex::new(areas.iter().copied());
            for wanted in scattered(30, 220) {
                let mut found = Vec::new();
                index.search(wanted, &mut |place| found.push(place));
                found.sort_unstable();
                let expected = (0..count).filter(|&place| areas[place].overlaps(wanted));
                assert_eq!(found, expected.collect::<Vec<_>>());
            }
        }
    }

    #[test]
    fn a_search_of_an_empty_place_among_many_rectangles_looks_at_few() {
        let view = Rect::new(30_000, 30_000, 640, 400);
        let mut areas = scattered(100_000, 65_000);
        areas.retain(|area| !area.overlaps(view));
        let looked_at = RectIndex::new(areas).search(view, &mut |_| panic!("none is in view"));
        assert!(looked_at < 200, "{looked_at}");
    }
}
