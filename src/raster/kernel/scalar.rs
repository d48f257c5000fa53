//! The kernels in plain Rust. They define what the others must do, and finish their rows.

use crate::raster::{BitmapMut, BitmapRef, Color, Palette, Pixel};

pub(super) use {copy_keyed as copy_keyed_colors, copy_keyed as copy_keyed_indices};

pub(super) fn look_up(
    mut target: BitmapMut<'_, Color>,
    source: BitmapRef<'_, u8>,
    palette: &Palette,
) {
    for (target, source) in target.rows_mut().zip(source.rows()) {
        look_up_row(target, source, palette);
    }
}

#[inline]
pub(super) fn look_up_row(target: &mut [Color], source: &[u8], palette: &Palette) {
    for (target, &index) in target.iter_mut().zip(source) {
        *target = palette[index];
    }
}

pub(super) fn copy_keyed<P: Pixel>(mut target: BitmapMut<'_, P>, source: BitmapRef<'_, P>) {
    for (target, source) in target.rows_mut().zip(source.rows()) {
        copy_keyed_row(target, source);
    }
}

#[inline]
pub(super) fn copy_keyed_row<P: Pixel>(target: &mut [P], source: &[P]) {
    for (target, &pixel) in target.iter_mut().zip(source) {
        *target = std::hint::select_unpredictable(pixel.is_key(), *target, pixel);
    }
}

#[inline]
pub(super) fn blend_row(target: &mut [Color], source: &[Color]) {
    for (target, color) in target.iter_mut().zip(source) {
        *target = color.over(*target);
    }
}

#[inline]
pub(super) fn stretch(target: &mut [Color], source: &[Color], columns: &[u32]) {
    for (target, &column) in target.iter_mut().zip(columns) {
        *target = source[column as usize];
    }
}
