//! Showing frames on the GPU through the `pixels` crate, with its failures turned into errors.

use std::error::Error;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::frame_texture::FrameTexture;
use super::watchdog::Watchdog;
use crate::geom::Size;
use crate::raster::KeptFrame;

pub(super) struct Gpu {
    /// The watchdog comes first, so that its thread has ended before `pixels` is dropped.
    watchdog: Watchdog,
    texture: FrameTexture,
    pixels: Pixels<'static>,
    /// Whether the window may not be showing what the texture holds.
    is_behind: bool,
}

impl Gpu {
    pub(super) fn new(window: &Arc<Window>) -> Result<Self, Box<dyn Error>> {
        let size = inner_size(window)?;
        let size = PhysicalSize::new(size.width.max(1), size.height.max(1));
        let surface = SurfaceTexture::new(size.width, size.height, window.clone());
        // `pixels` uploads all of its own buffer in every frame, so that is left at one pixel.
        let pixels = unless_it_panics(|| PixelsBuilder::new(1, 1, surface).build())??;
        // The default handler panics. What matters comes back from the next present as an error.
        pixels.device().on_uncaptured_error(Arc::new(|_| {}));
        let texture = texture_for(&pixels, Size::new(size.width, size.height))?;
        let watchdog = Watchdog::new(pixels.device().clone());
        Ok(Self { watchdog, texture, pixels, is_behind: true })
    }

    pub(super) fn expose(&mut self) {
        self.is_behind = true;
    }

    pub(super) fn present(
        &mut self,
        window: &Window,
        frame: &mut KeptFrame,
    ) -> Result<(), Box<dyn Error>> {
        let size = frame.size();
        if size != self.texture.size() {
            self.texture = texture_for(&self.pixels, size)?;
            self.pixels.resize_surface(size.width, size.height)?;
        }

        self.is_behind |= self.texture.update(self.pixels.queue(), frame);

        // `pixels` would retry for ever with a stale size. The resize brings its own redraw.
        if self.is_behind && inner_size(window)? == PhysicalSize::new(size.width, size.height) {
            self.render(window)?;
        }
        Ok(())
    }

    fn render(&mut self, window: &Window) -> Result<(), pixels::Error> {
        let render = || {
            self.pixels.render_with(|encoder, surface, _| {
                self.texture.draw(encoder, surface);
                self.is_behind = false;
                // Only now is a present sure to follow. If none did, Wayland would wait for it for
                // ever.
                window.pre_present_notify();
                Ok(())
            })
        };
        self.watchdog.watch(render)?;
        // A hidden window gets no present, and its uploads would pile up until it did.
        if self.is_behind {
            self.pixels.queue().submit([]);
        }
        Ok(())
    }
}

fn texture_for(pixels: &Pixels<'_>, size: Size) -> Result<FrameTexture, Box<dyn Error>> {
    pixels::check_texture_size(pixels.device(), size.width, size.height)?;
    Ok(FrameTexture::new(pixels.device(), size, pixels.render_texture_format()))
}

pub(super) fn inner_size(window: &Window) -> Result<PhysicalSize<u32>, Box<dyn Error>> {
    unless_it_panics(|| window.inner_size())
}

/// `winit` panics if another program has destroyed the window, and `wgpu` if a new surface is refused.
fn unless_it_panics<T>(call: impl FnOnce() -> T) -> Result<T, Box<dyn Error>> {
    Ok(catch_unwind(AssertUnwindSafe(call)).map_err(|_| "the window has failed")?)
}
