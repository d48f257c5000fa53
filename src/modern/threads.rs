//! Sharing a frame among threads.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use crate::raster::{BitmapMut, Color};

/// More threads than this only wait on memory.
pub(super) const MOST_THREADS: usize = 8;
/// For a smaller share of a frame, waking a thread costs about what it saves.
const LEAST_PIXELS_EACH: usize = 300_000;
/// A thread takes at least this many rows at a time.
const LEAST_ROWS: u32 = 24;
/// The caller waits this long for the other threads before it sleeps.
const LONGEST_SPIN: Duration = Duration::from_micros(200);

/// The pool starts with the first frame that is shared, and sleeps between frames.
static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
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
    /// Only the caller's thread.
    pub const ONE: Self = Self(1);

    /// A limit of `count` threads, which is kept between 1 and 8.
    pub fn new(count: usize) -> Self {
        Self(count.clamp(1, MOST_THREADS))
    }

    /// How many threads these are.
    pub fn get(self) -> usize {
        self.0
    }

    /// How many of the threads are worth waking for a frame of so many `pixels`.
    pub(super) fn worth_using(self, pixels: usize) -> usize {
        (pixels / LEAST_PIXELS_EACH).clamp(1, self.0)
    }
}

/// There is one thread for each core, up to 8.
impl Default for Threads {
    fn default() -> Self {
        static CORES: LazyLock<usize> =
            LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZero::get));
        Self::new(*CORES)
    }
}

/// Neighbouring rows of a frame.
pub(super) struct RowRun<'a> {
    /// The number of the first row, among all that the queue was given.
    pub(super) first: usize,
    pub(super) rows: BitmapMut<'a, Color>,
}

/// A frame's rows, handed out in ever smaller runs, so that a thread that wakes late does less.
pub(super) struct Queue<'a> {
    /// The rows that no thread has taken yet.
    rest: Mutex<Option<RowRun<'a>>>,
    threads: u32,
}

impl<'a> Queue<'a> {
    pub(super) fn new(rows: BitmapMut<'a, Color>, threads: usize) -> Self {
        Self { rest: Mutex::new(Some(RowRun { first: 0, rows })), threads: threads as u32 }
    }

    pub(super) fn take(&self) -> Option<RowRun<'a>> {
        let mut rest = self.rest.lock().ok()?;
        let RowRun { first, rows } = rest.take()?;
        let height = rows.size().height;
        let count = (height / (2 * self.threads - 1)).max(LEAST_ROWS);
        let (taken, below) = rows.into_split(count);
        if count < height {
            *rest = Some(RowRun { first: first + count as usize, rows: below });
        }
        Some(RowRun { first, rows: taken })
    }
}

/// Does `work` with each of `workers` at once, and with the first in this thread.
pub(super) fn share<T: Send>(workers: &mut [T], work: impl Fn(&mut T) + Sync) {
    let [own, others @ ..] = workers else {
        return;
    };
    // A single worker must not start the pool.
    if !others.is_empty()
        && let Some(pool) = POOL.as_ref()
    {
        share_with(pool, own, others, &work);
        return;
    }
    work(own);
    for other in others {
        work(other);
    }
}

fn share_with<T: Send>(
    pool: &ThreadPool,
    own: &mut T,
    others: &mut [T],
    work: &(impl Fn(&mut T) + Sync),
) {
    let busy = &AtomicUsize::new(others.len());
    pool.in_place_scope(|scope| {
        for other in others {
            scope.spawn(move |_| {
                work(other);
                busy.fetch_sub(1, Ordering::Relaxed);
            });
        }
        work(own);
        // The others are on their last few rows, and waking from a sleep would take longer.
        let start = Instant::now();
        while busy.load(Ordering::Relaxed) > 0 && start.elapsed() < LONGEST_SPIN {
            std::thread::yield_now();
        }
    });
}
