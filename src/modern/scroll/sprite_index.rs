//! Finding the sprites that reach a small part of the view, without a look at all the others.
//!
//! The view is cut into bands across and bands down, and each band has a bit for each sprite that
//! reaches it.

use std::ops::RangeInclusive;

use super::sprite_record::USUAL_SPRITES;
use crate::geom::{Rect, Size};
use crate::raster::set_bits;
use crate::scene::{Scene, Sprite};

/// The view has at most this many bands each way.
const BANDS: usize = 64;

#[derive(Clone, Debug, Default)]
pub(super) struct SpriteIndex {
    /// The place in the scene's list of each sprite that is in view.
    places: Vec<usize>,
    /// One batch for each 64 of those sprites.
    batches: Vec<Batch>,
    /// A band is two to this power pixels wide.
    band_shift: u32,
}

#[derive(Clone, Debug)]
struct Batch {
    in_columns: [u64; BANDS],
    in_rows: [u64; BANDS],
}

impl SpriteIndex {
    pub(super) fn make_room(&mut self) {
        self.places.clear();
        self.batches.clear();
        self.places.reserve(USUAL_SPRITES);
        self.batches.reserve(USUAL_SPRITES / 64);
    }

    /// Lists the sprites that a view of this size shows of `scene`.
    pub(super) fn rebuild(&mut self, scene: &Scene<'_>, view: Size) {
        self.make_room();
        let band = view.width.max(view.height).div_ceil(BANDS as u32);
        self.band_shift = band.next_power_of_two().ilog2();
        let placement = scene.viewport.placement();
        let visible = scene.viewport.visible(view.cast());
        for (place, sprite) in scene.sprites.iter().enumerate() {
            let look = sprite.look();
            if !look.is_near(visible) {
                continue;
            }
            let area = look.reach(placement).cast().intersect(view.bounds());
            if !area.is_empty() {
                self.add(place, area);
            }
        }
    }

    fn add(&mut self, place: usize, area: Rect) {
        let number = self.places.len();
        self.places.push(place);
        if number.is_multiple_of(64) {
            self.batches.push(Batch { in_columns: [0; BANDS], in_rows: [0; BANDS] });
        }
        let columns = self.bands(area.left, area.right);
        let rows = self.bands(area.top, area.bottom);
        let Batch { in_columns, in_rows } = &mut self.batches[number / 64];
        for band in in_columns[columns].iter_mut().chain(&mut in_rows[rows]) {
            *band |= 1 << (number % 64);
        }
    }

    /// Those of the scene's `sprites` that reach `area` of the view, and perhaps others, in order.
    #[inline]
    pub(super) fn near<'a>(
        &self,
        sprites: &'a [Sprite],
        area: Rect,
    ) -> impl Iterator<Item = &'a Sprite> {
        let columns = self.bands(area.left, area.right);
        let rows = self.bands(area.top, area.bottom);
        let any_of = |bands: &[u64]| bands.iter().fold(0, |any, band| any | band);
        self.batches.iter().zip(self.places.chunks(64)).flat_map(move |(batch, places)| {
            let in_area =
                any_of(&batch.in_columns[columns.clone()]) & any_of(&batch.in_rows[rows.clone()]);
            set_bits(in_area).map(move |bit| &sprites[places[bit]])
        })
    }

    /// The bands from the pixel `start` to the one before `end`.
    #[inline]
    fn bands(&self, start: i32, end: i32) -> RangeInclusive<usize> {
        (start >> self.band_shift) as usize..=((end - 1) >> self.band_shift) as usize
    }

    pub(super) fn memory_held(&self) -> usize {
        self.places.capacity() * size_of::<usize>() + self.batches.capacity() * size_of::<Batch>()
    }
}
