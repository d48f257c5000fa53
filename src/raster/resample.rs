//! Scaling at any zoom with either filter, a row at a time, so that the source need never exist whole.

use std::ops::Range;

use super::{Bitmap, Color, Kernels};
use crate::geom::{Rect, Size};

/// The weights of one pixel add up to this. Shrinking needs more than 8 bits to stay within 3/255.
pub(super) const WHOLE: u32 = 1 << 11;
/// A pixel at the least zoom touches this many source pixels along an axis.
const MAX_TAPS: usize = 6;

/// How modern mode scales.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Filter {
    /// Each window pixel shows the level pixel under its middle
    Nearest,
    /// Each window pixel is the average of the level pixels that it covers
    #[default]
    Sharp,
}

/// How the pixels of a window lie on a source, along one axis.
#[derive(Clone, Debug)]
pub(crate) struct Axis {
    /// The window's pixels that are wanted.
    pub(crate) pixels: Range<i32>,
    /// Where in the source the window's edge is.
    pub(crate) origin: f64,
    pub(crate) zoom: f64,
    /// The part of the source that may be sampled.
    pub(crate) inside: Range<f64>,
}

impl Axis {
    /// The part of the source that a window pixel covers.
    #[inline]
    pub(crate) fn span(&self, pixel: i32) -> Range<f64> {
        let step = self.zoom.recip();
        let edge = |at: i32| {
            (self.origin + f64::from(at) * step).clamp(self.inside.start, self.inside.end)
        };
        edge(pixel)..edge(pixel + 1)
    }
}

/// `f64::floor` is a library call on baseline x86-64, and a frame needs thousands. The result
/// stops short of the ends of the number line.
#[inline]
pub(crate) fn floor(value: f64) -> i32 {
    let truncated = value as i32;
    truncated
        .saturating_sub((f64::from(truncated) > value).into())
        .clamp(i32::MIN + 16, i32::MAX - 16)
}

/// Gives rows of premultiplied colours: the columns that a [`Resampler`] shows, from its first.
pub(crate) trait Rows {
    fn row(&mut self, y: i32) -> &[Color];

    #[inline]
    fn copy_row(&mut self, y: i32, target: &mut [Color]) {
        target.copy_from_slice(self.row(y));
    }
}

/// How much of a row hides what is under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Cover {
    #[default]
    None,
    Part,
    All,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Method {
    #[default]
    Nearest,
    /// A window pixel touches at most two source pixels each way.
    Grow,
    Shrink,
}

impl Method {
    fn of([across, down]: &[Axis; 2], filter: Filter) -> Self {
        let is_whole = |axis: &Axis| axis.zoom.fract() == 0.0 && axis.origin.fract() == 0.0;
        match filter {
            Filter::Sharp if across.zoom < 1.0 => Self::Shrink,
            Filter::Sharp if !(is_whole(across) && is_whole(down)) => Self::Grow,
            _ => Self::Nearest,
        }
    }

    /// The first source pixel that goes into a window pixel.
    #[inline]
    fn first(self, axis: &Axis, pixel: i32) -> i32 {
        match self {
            Self::Nearest => floor(axis.origin + (f64::from(pixel) + 0.5) / axis.zoom),
            _ => floor(axis.span(pixel).start.min(axis.inside.end - 1e-6)),
        }
    }

    fn shown(self, axis: &Axis) -> Range<i32> {
        let (start, last) = (self.first(axis, axis.pixels.start), axis.pixels.end - 1);
        let end = if self == Self::Nearest { start } else { -floor(-axis.span(last).end) };
        start..end.max(self.first(axis, last) + 1)
    }
}

/// Which source pixels make each window pixel, along one axis.
#[derive(Clone, Debug, Default)]
struct Taps {
    /// The first of them, less `shown.start`.
    first: Vec<u32>,
    /// For growing, the second one's share of 256. For shrinking, `count` shares of [`WHOLE`] each.
    weights: Vec<u32>,
    count: usize,
    shown: Range<i32>,
}

impl Taps {
    fn plan(&mut self, axis: &Axis, method: Method, room: usize) {
        self.first.clear();
        self.weights.clear();
        self.first.reserve(room);
        self.weights.reserve(room * MAX_TAPS);
        self.count = ((1.0 / axis.zoom) as usize + 2).min(MAX_TAPS);
        self.shown = method.shown(axis);
        let start = self.shown.start;
        if method == Method::Nearest {
            return self.first.extend(
                axis.pixels.clone().map(|pixel| Method::Nearest.first(axis, pixel).abs_diff(start)),
            );
        }
        for pixel in axis.pixels.clone() {
            let first = method.first(axis, pixel);
            self.first.push(first.abs_diff(start));
            let span = axis.span(pixel);
            let scale = 1.0 / (span.end - span.start).max(1e-9);
            // Rounding the running total keeps the sum whole.
            let past = |taps: usize, whole: u32| {
                (((span.end - f64::from(first) - taps as f64) * scale).clamp(0.0, 1.0)
                    * f64::from(whole)
                    + 0.5) as u32
            };
            if method == Method::Grow {
                self.weights.push(past(1, 256));
            } else {
                let left = |taps| match taps {
                    0 => WHOLE,
                    _ if taps == self.count => 0,
                    _ => past(taps, WHOLE),
                };
                self.weights.extend((0..self.count).map(|tap| left(tap) - left(tap + 1)));
            }
        }
    }
}

/// It keeps its tables and rows, so it allocates only to grow.
#[derive(Clone, Debug, Default)]
pub(crate) struct Resampler {
    kernels: Kernels,
    method: Method,
    /// Whether each column is a column of the source.
    is_unscaled: bool,
    columns: Taps,
    rows: Taps,
    /// Whether the source is known to hide all that is under it.
    is_opaque: bool,
    /// Two stretched source rows, by the parity of their number, and then a blend of them.
    scaled: Bitmap<Color>,
    held: [Option<(u32, Cover)>; 2],
    /// Which of those three is the current row, and for which window row that was worked out.
    current: (i32, Cover, Option<usize>),
    /// Weighted sums of source rows, a channel each.
    sums: Vec<[u32; 4]>,
}

impl Resampler {
    pub(crate) fn new(kernels: Kernels) -> Self {
        Self { kernels, ..Self::default() }
    }

    /// Starts on a rectangle of a window of size `window`, which must not be empty. Returns the
    /// part of the source that it shows.
    pub(crate) fn plan(
        &mut self,
        axes @ [across, down]: &[Axis; 2],
        filter: Filter,
        is_opaque: bool,
        window: Size,
    ) -> Rect {
        self.method = Method::of(axes, filter);
        self.columns.plan(across, self.method, window.width as usize);
        self.is_unscaled = across.zoom == 1.0 && self.columns.shown.len() == across.pixels.len();
        self.rows.plan(down, self.method, window.height as usize);
        self.scaled.reshape(Size::new(window.width, 3));
        self.scaled.reshape(Size::new(self.columns.first.len() as u32, 3));
        self.sums.clear();
        self.sums.reserve(MAX_TAPS * (window.width as usize + 2));
        (self.is_opaque, self.held, self.current.2) = (is_opaque, [None; 2], None);
        Self::source_of(axes, filter)
    }

    /// The part of the source that a rectangle shows.
    pub(crate) fn source_of(axes: &[Axis; 2], filter: Filter) -> Rect {
        let [across, down] = axes.each_ref().map(|axis| Method::of(axes, filter).shown(axis));
        Rect::from_edges(across.start, down.start, across.end, down.end)
    }

    pub(crate) fn memory_held(&self) -> usize {
        let tables =
            [&self.columns, &self.rows].map(|taps| taps.first.capacity() + taps.weights.capacity());
        size_of::<u32>() * (tables[0] + tables[1] + 4 * self.sums.capacity())
            + self.scaled.memory_held()
    }

    /// Whether row `y` of the rectangle may differ from the one above it.
    #[inline]
    pub(crate) fn changes_at(&self, y: usize) -> bool {
        y == 0 || self.method == Method::Shrink || self.blend_at(y) != self.blend_at(y - 1)
    }

    /// Fills `target` with row `y`, of an opaque source.
    #[inline]
    pub(crate) fn draw(&mut self, y: usize, target: &mut [Color], source: &mut impl Rows) {
        let (first, share) = self.blend_at(y);
        if self.method == Method::Nearest && self.is_unscaled {
            return source.copy_row(self.source_row(first), target);
        }
        // It arrives while the source is composed (benchmark `modern-1.37`).
        self.kernels.prefetch(target);
        match self.method {
            Method::Nearest => self.kernels.stretch(
                target,
                source.row(self.source_row(first)),
                &self.columns.first,
            ),
            Method::Grow if share > 0 => {
                let [upper, lower] = [first, first + 1].map(|row| {
                    self.stretch(row, source);
                    (row % 2) as i32
                });
                self.kernels.mix_rows(
                    target,
                    self.scaled.row(upper),
                    self.scaled.row(lower),
                    share,
                );
            }
            _ => {
                self.update(y, source);
                target.copy_from_slice(self.current());
            }
        }
    }

    /// Makes row `y` the [`current`](Self::current) one, unless it covers nothing.
    pub(crate) fn update(&mut self, y: usize, source: &mut impl Rows) -> Cover {
        if self.method == Method::Shrink {
            self.shrink(y, source);
            self.current = (2, if self.is_opaque { Cover::All } else { Cover::Part }, None);
        } else if self.current.2.is_none_or(|done| self.blend_at(done) != self.blend_at(y)) {
            let (first, share) = self.blend_at(y);
            let upper = self.stretch(first, source);
            self.current = ((first % 2) as i32, upper, Some(y));
            if share > 0 {
                let lower = self.stretch(first + 1, source);
                self.current = (2, if upper == lower { upper } else { Cover::Part }, Some(y));
                let (stretched, mut blend) = self.scaled.split_at_row(2);
                let [upper, lower] = [first, first + 1].map(|row| stretched.row((row % 2) as i32));
                blend
                    .rows_mut()
                    .for_each(|target| self.kernels.mix_rows(target, upper, lower, share));
            }
        }
        self.current.1
    }

    pub(crate) fn current(&self) -> &[Color] {
        self.scaled.row(self.current.0)
    }

    /// The upper of the source rows that make row `y`, and the share of the lower in 256.
    #[inline]
    fn blend_at(&self, y: usize) -> (u32, u32) {
        match (self.rows.first[y], self.rows.weights.get(y)) {
            (first, Some(256)) => (first + 1, 0),
            (first, share) => (first, share.copied().unwrap_or(0)),
        }
    }

    fn source_row(&self, number: u32) -> i32 {
        self.rows.shown.start.saturating_add_unsigned(number).min(self.rows.shown.end - 1)
    }

    fn stretch(&mut self, number: u32, source: &mut impl Rows) -> Cover {
        let slot = number as usize % 2;
        let before = self.held[slot];
        if let Some((_, cover)) = before.filter(|&(held, _)| held == number) {
            return cover;
        }
        let row = source.row(self.source_row(number));
        let cover = match if self.is_opaque { [u8::MAX; 2] } else { self.kernels.alpha_range(row) }
        {
            [u8::MAX, _] => Cover::All,
            [_, 0] => Cover::None,
            _ => Cover::Part,
        };
        self.held[slot] = Some((number, cover));
        for target in self.scaled.rows_mut().skip(slot).take(1) {
            match (cover, self.method) {
                (Cover::None, _) if matches!(before, Some((_, Cover::None))) => {}
                (Cover::None, _) => target.fill(Color::TRANSPARENT),
                (_, Method::Nearest) => self.kernels.stretch(target, row, &self.columns.first),
                _ => self.kernels.stretch_mixed(
                    target,
                    row,
                    &self.columns.first,
                    &self.columns.weights,
                ),
            }
        }
        cover
    }

    /// Down first, since that leaves the fewest rows to go across.
    fn shrink(&mut self, y: usize, source: &mut impl Rows) {
        let Taps { first, weights, count, shown } = &self.columns;
        self.sums.clear();
        self.sums.resize(shown.len() + count, [0; 4]);
        for (&weight, number) in
            self.rows.weights[y * count..][..*count].iter().zip(self.rows.first[y]..)
        {
            if weight > 0 {
                let row = source.row(self.source_row(number));
                self.kernels.add_weighted(&mut self.sums, row, weight);
            }
        }
        self.scaled
            .rows_mut()
            .skip(2)
            .for_each(|target| self.kernels.gather_sums(target, &self.sums, first, weights));
    }
}
