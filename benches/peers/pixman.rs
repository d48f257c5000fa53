//! Pixman, on its fast paths: opaque sources of the target's format, and samples that stay inside.
#![allow(unsafe_code, reason = "it calls a C library")]

use std::ffi::{c_int, c_void};
use std::ptr::null_mut;

use modex::geom::{Point, Rect, Size};
use modex::raster::Color;

use crate::prerendered::{Blitter, Mapping};

const A8R8G8B8: u32 = 0x2002_8888;
const X8R8G8B8: u32 = 0x2002_0888;
const SOURCE: c_int = 1;
const OVER: c_int = 3;
const NEAREST: c_int = 3;
const BILINEAR: c_int = 4;
const PAD: c_int = 2;
const ONE: i32 = 1 << 16;

#[link(name = "pixman-1")]
unsafe extern "C" {
    fn pixman_image_create_bits(
        format: u32,
        width: c_int,
        height: c_int,
        bits: *mut Color,
        stride: c_int,
    ) -> *mut c_void;
    fn pixman_image_unref(image: *mut c_void) -> c_int;
    fn pixman_image_set_transform(image: *mut c_void, matrix: *const [[i32; 3]; 3]) -> c_int;
    fn pixman_image_set_filter(
        image: *mut c_void,
        filter: c_int,
        values: *const i32,
        count: c_int,
    ) -> c_int;
    fn pixman_image_set_repeat(image: *mut c_void, repeat: c_int);
    fn pixman_image_fill_boxes(
        operator: c_int,
        image: *mut c_void,
        color: *const [u16; 4],
        count: c_int,
        boxes: *const [i32; 4],
    ) -> c_int;
    fn pixman_image_composite32(
        operator: c_int,
        source: *mut c_void,
        mask: *mut c_void,
        target: *mut c_void,
        source_x: i32,
        source_y: i32,
        mask_x: i32,
        mask_y: i32,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
    );
}

pub struct Image {
    plain: *mut c_void,
    /// The same pixels, with the transform.
    scaled: *mut c_void,
    operator: c_int,
}

impl Image {
    fn on(pixels: &mut [Color], size: Size, format: u32, operator: c_int) -> Self {
        assert_eq!(pixels.len(), size.area());
        let Point { x: width, y: height, .. } = size.corner();
        let memory = pixels.as_mut_ptr();
        // SAFETY: the memory has that shape, and every caller keeps it for as long as the image.
        let [plain, scaled] = [(); 2].map(|()| unsafe {
            pixman_image_create_bits(format, width, height, memory, 4 * width)
        });
        assert!(!plain.is_null() && !scaled.is_null());
        Self { plain, scaled, operator }
    }

    fn composite(&mut self, operator: c_int, source: *mut c_void, from: Point, to: Rect) {
        let Point { x: width, y: height, .. } = Size::corner(to.size());
        // SAFETY: both images are alive, and pixman clips.
        unsafe {
            pixman_image_composite32(
                operator,
                source,
                null_mut(),
                self.plain,
                from.x,
                from.y,
                0,
                0,
                to.left,
                to.top,
                width,
                height,
            )
        }
    }
}

impl Blitter for Image {
    fn opaque(pixels: &mut [Color], size: Size) -> Self {
        Self::on(pixels, size, X8R8G8B8, SOURCE)
    }

    fn keyed(pixels: &mut [Color], size: Size) -> Self {
        Self::on(pixels, size, A8R8G8B8, OVER)
    }

    fn draw(&mut self, source: &Self, area: Rect, at: Point) {
        self.composite(source.operator, source.plain, area.origin(), Rect::at(at, area.size()));
    }

    fn clear(&mut self, Rect { left, top, right, bottom, .. }: Rect) {
        // SAFETY: the image is alive, and the box is inside it.
        unsafe {
            pixman_image_fill_boxes(
                SOURCE,
                self.plain,
                &[0, 0, 0, u16::MAX],
                1,
                &[left, top, right, bottom],
            )
        };
    }

    fn scale(&mut self, source: &Self, &Mapping { to, origin, zoom, is_bilinear, .. }: &Mapping) {
        let [step, left, top] =
            [1.0 / zoom, origin.0, origin.1].map(|value| (value * f64::from(ONE)).round() as i32);
        // SAFETY: the image is alive, and these filters take no values.
        unsafe {
            pixman_image_set_transform(
                source.scaled,
                &[[step, 0, left], [0, step, top], [0, 0, ONE]],
            );
            pixman_image_set_filter(
                source.scaled,
                if is_bilinear { BILINEAR } else { NEAREST },
                null_mut(),
                0,
            );
            pixman_image_set_repeat(source.scaled, PAD);
        }
        self.composite(SOURCE, source.scaled, Point::ZERO, to);
    }
}

impl Drop for Image {
    fn drop(&mut self) {
        // SAFETY: nothing else frees them.
        _ = [self.plain, self.scaled].map(|image| unsafe { pixman_image_unref(image) });
    }
}
