//! SDL2's software blitter, with run-length encoded colour keys.
#![allow(unsafe_code, reason = "it calls a C library")]

use std::ffi::{c_int, c_void};

use modex::geom::{Point, Rect, Size};
use modex::raster::{Bitmap, Color, Palette, Pixel};

use crate::prerendered::{Blitter, Mapping};

const XRGB8888: u32 = 0x1616_1804;
const INDEX8: u32 = 0x1300_0801;

#[repr(C)]
struct Area {
    x: c_int,
    y: c_int,
    width: c_int,
    height: c_int,
}

#[repr(C)]
struct SdlPalette {
    count: c_int,
    colors: *mut c_void,
    version: u32,
    references: c_int,
}

#[link(name = "SDL2")]
unsafe extern "C" {
    fn SDL_CreateRGBSurfaceWithFormatFrom(
        pixels: *mut c_void,
        width: c_int,
        height: c_int,
        depth: c_int,
        pitch: c_int,
        format: u32,
    ) -> *mut c_void;
    fn SDL_FreeSurface(surface: *mut c_void);
    fn SDL_SetColorKey(surface: *mut c_void, is_on: c_int, key: u32) -> c_int;
    fn SDL_SetSurfaceRLE(surface: *mut c_void, is_on: c_int) -> c_int;
    fn SDL_AllocPalette(count: c_int) -> *mut SdlPalette;
    fn SDL_FreePalette(palette: *mut SdlPalette);
    fn SDL_SetPaletteColors(
        palette: *mut SdlPalette,
        colors: *const [u8; 4],
        first: c_int,
        count: c_int,
    ) -> c_int;
    fn SDL_SetSurfacePalette(surface: *mut c_void, palette: *mut SdlPalette) -> c_int;
    fn SDL_FillRect(surface: *mut c_void, area: *const Area, color: u32) -> c_int;
    fn SDL_UpperBlit(
        source: *mut c_void,
        from: *const Area,
        target: *mut c_void,
        to: *mut Area,
    ) -> c_int;
    fn SDL_SoftStretch(
        source: *mut c_void,
        from: *const Area,
        target: *mut c_void,
        to: *const Area,
    ) -> c_int;
    fn SDL_SoftStretchLinear(
        source: *mut c_void,
        from: *const Area,
        target: *mut c_void,
        to: *const Area,
    ) -> c_int;
}

pub struct Surface(*mut c_void);

fn area(area: Rect) -> Area {
    Area {
        x: area.left,
        y: area.top,
        width: area.right - area.left,
        height: area.bottom - area.top,
    }
}

impl Surface {
    /// `pixels` must outlive it.
    pub fn indexed(pixels: &mut Bitmap<u8>, palette: &Palette) -> Self {
        let size = pixels.size();
        let surface = Self::on(pixels.pixels_mut(), size, INDEX8);
        let colors = palette.colors().map(Color::to_rgba);
        // SAFETY: there are 256 colours, and the surface takes a reference of its own to the palette.
        unsafe {
            let palette = SDL_AllocPalette(256);
            SDL_SetPaletteColors(palette, colors.as_ptr(), 0, 256);
            assert_eq!(SDL_SetSurfacePalette(surface.0, palette), 0);
            SDL_FreePalette(palette);
        }
        surface
    }

    pub fn with_key(self) -> Self {
        // SAFETY: the surface is alive.
        assert_eq!(unsafe { SDL_SetColorKey(self.0, 1, 0) | SDL_SetSurfaceRLE(self.0, 1) }, 0);
        self
    }

    fn on<P: Pixel>(pixels: &mut [P], size: Size, format: u32) -> Self {
        assert_eq!(pixels.len(), size.area());
        let Point { x: width, y: height, .. } = size.corner();
        let bytes = size_of::<P>() as c_int;
        let memory = pixels.as_mut_ptr().cast();
        // SAFETY: the memory has that shape, and every caller keeps it for as long as the surface.
        let surface = unsafe {
            SDL_CreateRGBSurfaceWithFormatFrom(
                memory,
                width,
                height,
                8 * bytes,
                width * bytes,
                format,
            )
        };
        assert!(!surface.is_null());
        Self(surface)
    }
}

impl Blitter for Surface {
    fn opaque(pixels: &mut [Color], size: Size) -> Self {
        Self::on(pixels, size, XRGB8888)
    }

    fn keyed(pixels: &mut [Color], size: Size) -> Self {
        Self::opaque(pixels, size).with_key()
    }

    fn draw(&mut self, source: &Self, from: Rect, at: Point) {
        let mut to = area(Rect::at(at, from.size()));
        // SAFETY: both surfaces are alive, and SDL clips.
        let status = unsafe { SDL_UpperBlit(source.0, &area(from), self.0, &mut to) };
        assert_eq!(status, 0);
    }

    fn clear(&mut self, bar: Rect) {
        // SAFETY: the surface is alive, and SDL clips.
        unsafe { SDL_FillRect(self.0, &area(bar), 0) };
    }

    fn scale(&mut self, source: &Self, mapping: &Mapping) {
        let stretch = if mapping.is_bilinear { SDL_SoftStretchLinear } else { SDL_SoftStretch };
        // SAFETY: both surfaces are alive, and SDL refuses a rectangle that is not inside.
        assert_eq!(unsafe { stretch(source.0, &area(mapping.from), self.0, &area(mapping.to)) }, 0);
    }
}

impl Drop for Surface {
    fn drop(&mut self) {
        // SAFETY: nothing else frees it.
        unsafe { SDL_FreeSurface(self.0) }
    }
}
