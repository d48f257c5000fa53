//! Sharing a frame among threads.

use std::num::NonZero;
use std::sync::LazyLock;

use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// More than this only wait on memory.
const MOST: usize = 8;
/// For a smaller share of a frame, waking a thread costs about what it saves.
const LEAST_PIXELS_EACH: usize = 300_000;

/// It starts with the first frame that is shared, and sleeps between frames.
static HELPERS: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let count = Threads::default().get().max(2) - 1;
    ThreadPoolBuilder::new()
        .num_threads(count)
        .thread_name(|number| format!("modex-{number}"))
        .build()
        .ok()
});

/// The most threads that may draw a frame, the caller's included. Any number gives the same pixels,
/// and a small frame takes fewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Threads(usize);

impl Threads {
    /// Only the caller's.
    pub const ONE: Self = Self(1);

    /// That many, kept between 1 and 8.
    pub fn new(count: usize) -> Self {
        Self(count.clamp(1, MOST))
    }

    /// How many.
    pub fn get(self) -> usize {
        self.0
    }

    pub(super) fn worth_using(self, pixels: usize) -> usize {
        (pixels / LEAST_PIXELS_EACH).clamp(1, self.0)
    }
}

/// One for each core.
impl Default for Threads {
    fn default() -> Self {
        static CORES: LazyLock<usize> =
            LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZero::get));
        Self::new(*CORES)
    }
}

/// Does `work` on each of `shares` at once, and on the last in this thread.
pub(super) fn share<T: Send>(
    mut shares: impl ExactSizeIterator<Item = T>,
    work: impl Fn(T) + Sync,
) {
    let Some(helpers) = (shares.len() > 1).then(|| HELPERS.as_ref()).flatten() else {
        return shares.for_each(work);
    };
    let (work, others) = (&work, shares.len() - 1);
    helpers.in_place_scope(|scope| {
        shares.by_ref().take(others).for_each(|share| scope.spawn(move |_| work(share)));
        shares.for_each(work);
    });
}
