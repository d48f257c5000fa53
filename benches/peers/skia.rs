//! tiny-skia. It treats red and blue alike, so it draws on our bytes with no conversion.
#![allow(unsafe_code, reason = "a picture borrows its pixels as the C libraries' do")]

use modex::geom::{Point, Rect, Size};
use modex::raster::Color;
use tiny_skia::{
    BlendMode, FilterQuality, Paint, Pattern, PixmapMut, PixmapRef, Shader, SpreadMode, Transform,
};

use crate::prerendered::{Blitter, Mapping};

pub struct Picture {
    bytes: *mut [u8],
    size: Size,
    blend_mode: BlendMode,
}

impl Picture {
    fn shader(&self, quality: FilterQuality, transform: Transform) -> Shader<'_> {
        // SAFETY: the pixels outlive the picture, and no picture is drawn on itself.
        let pixels =
            PixmapRef::from_bytes(unsafe { &*self.bytes }, self.size.width, self.size.height);
        Pattern::new(pixels.expect("it has that size"), SpreadMode::Pad, quality, 1.0, transform)
    }

    fn fill(&mut self, area: Rect, shader: Shader<'_>, blend_mode: BlendMode) {
        // SAFETY: as above.
        let pixels =
            PixmapMut::from_bytes(unsafe { &mut *self.bytes }, self.size.width, self.size.height);
        let area = tiny_skia::Rect::from_ltrb(
            area.left as f32,
            area.top as f32,
            area.right as f32,
            area.bottom as f32,
        );
        let paint = Paint { shader, blend_mode, anti_alias: false, ..Paint::default() };
        pixels.expect("it has that size").fill_rect(
            area.expect("it is not empty"),
            &paint,
            Transform::identity(),
            None,
        );
    }
}

impl Blitter for Picture {
    fn opaque(pixels: &mut [Color], size: Size) -> Self {
        Self {
            size,
            bytes: bytemuck::cast_slice_mut::<_, u8>(pixels),
            blend_mode: BlendMode::Source,
        }
    }

    fn keyed(pixels: &mut [Color], size: Size) -> Self {
        Self { blend_mode: BlendMode::SourceOver, ..Self::opaque(pixels, size) }
    }

    fn draw(&mut self, source: &Self, area: Rect, at: Point) {
        let shift = at - area.origin();
        let shader = source.shader(
            FilterQuality::Nearest,
            Transform::from_translate(shift.x as f32, shift.y as f32),
        );
        self.fill(area + shift, shader, source.blend_mode);
    }

    fn clear(&mut self, area: Rect) {
        self.fill(area, Shader::SolidColor(tiny_skia::Color::BLACK), BlendMode::Source);
    }

    fn scale(&mut self, source: &Self, &Mapping { to, origin, zoom, is_bilinear, .. }: &Mapping) {
        let [left, top] = [(to.left, origin.0), (to.top, origin.1)]
            .map(|(edge, origin)| (f64::from(edge) - origin * zoom) as f32);
        let quality = if is_bilinear { FilterQuality::Bilinear } else { FilterQuality::Nearest };
        self.fill(
            to,
            source.shader(
                quality,
                Transform::from_row(zoom as f32, 0.0, 0.0, zoom as f32, left, top),
            ),
            BlendMode::Source,
        );
    }
}
