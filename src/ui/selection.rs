//! The selected item of a list, and the page that shows it.

use std::ops::Range;

/// A place in a list, which wraps round the ends as it moves.
///
/// The list shows a page at a time: the one that holds the selected item. The length of a page is
/// given to each call, since it changes with the window. A length of 0 counts as 1.
///
/// ```
/// use modex::ui::Selection;
///
/// let mut selection = Selection::new(10);
/// selection.step(-1);
/// assert_eq!(selection.index(), 9);
/// assert_eq!(selection.page(4), 8..10);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    index: usize,
    count: usize,
}

impl Selection {
    /// The first of `count` items.
    pub fn new(count: usize) -> Self {
        Self { index: 0, count }
    }

    /// The place of the selected item, from 0. It is 0 in an empty list.
    pub fn index(self) -> usize {
        self.index
    }

    /// Selects the item at `index`, or the last item if the list is shorter.
    pub fn select(&mut self, index: usize) {
        self.index = index.min(self.count.saturating_sub(1));
    }

    /// Changes the number of items, and keeps the place if the list still has it.
    pub fn set_count(&mut self, count: usize) {
        self.count = count;
        self.select(self.index);
    }

    /// Moves on `by` items, or back if that is negative.
    pub fn step(&mut self, by: i32) {
        self.index = wrapped(self.index, by, self.count);
    }

    /// Moves on `by` pages, or back if that is negative, to the first item of that page.
    pub fn turn_page(&mut self, by: i32, page_length: usize) {
        let page = wrapped(self.page_index(page_length), by, self.page_count(page_length));
        self.index = page * page_length.max(1);
    }

    /// The items on the page that shows.
    pub fn page(self, page_length: usize) -> Range<usize> {
        let page_length = page_length.max(1);
        let first = self.page_index(page_length) * page_length;
        first..first.saturating_add(page_length).min(self.count)
    }

    /// The place of the page that shows among the pages, from 0.
    pub(super) fn page_index(self, page_length: usize) -> usize {
        self.index / page_length.max(1)
    }

    /// The number of pages that the list fills.
    pub fn page_count(self, page_length: usize) -> usize {
        self.count.div_ceil(page_length.max(1))
    }
}

/// The place that is `by` on from `place`, in a ring of `count` places.
fn wrapped(place: usize, by: i32, count: usize) -> usize {
    let moved = place as i128 + i128::from(by);
    moved.rem_euclid(count.max(1) as i128) as usize
}
