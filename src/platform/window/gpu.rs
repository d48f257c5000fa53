//! Showing frames on the GPU through the `pixels` crate, with its failures turned into errors.

use std::error::Error;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::watchdog::Watchdog;
use crate::geom::Size;
use crate::raster::{BitmapMut, Color};

const BAD_FRAME: &str = "its frame is not whole 32-bit pixels";

pub(super) struct Gpu {
    /// The watchdog comes first, so that its thread has ended before `pixels` is dropped.
    watchdog: Watchdog,
    pixels: Pixels<'static>,
    size: PhysicalSize<u32>,
}

impl Gpu {
    pub(super) fn new(window: &Arc<Window>) -> Result<Self, Box<dyn Error>> {
        let size = inner_size(window)?;
        let size = PhysicalSize::new(size.width.max(1), size.height.max(1));
        let surface = SurfaceTexture::new(size.width, size.height, window.clone());
        // This format and this blending take our pixels as they are, so that no pass has to convert the frame.
        let builder = PixelsBuilder::new(size.width, size.height, surface)
            .texture_format(wgpu::TextureFormat::Bgra8UnormSrgb)
            .blend_state(wgpu::BlendState::REPLACE);
        let pixels = unless_it_panics(|| builder.build())??;
        // The default handler panics. What matters comes back from the next present as an error.
        pixels.device().on_uncaptured_error(Arc::new(|_| {}));
        let watchdog = Watchdog::new(pixels.device().clone());
        Ok(Self { pixels, size, watchdog })
    }

    /// Shows the frame that `draw` fills, unless the window is minimised.
    pub(super) fn present(
        &mut self,
        window: &Window,
        draw: impl FnOnce(BitmapMut<'_, Color>),
    ) -> Result<(), Box<dyn Error>> {
        let size = inner_size(window)?;
        let PhysicalSize { width, height } = size;
        if width == 0 || height == 0 {
            return Ok(());
        }
        if size != self.size {
            self.pixels.resize_surface(width, height)?;
            self.pixels.resize_buffer(width, height)?;
            self.size = size;
        }
        let words = bytemuck::try_cast_slice_mut(self.pixels.frame_mut()).or(Err(BAD_FRAME))?;
        draw(BitmapMut::from_pixels(words, Size::new(width, height)).ok_or(BAD_FRAME)?);

        // `pixels` would retry for ever with a stale size. The resize brings its own redraw.
        if inner_size(window)? != size {
            return Ok(());
        }
        let render = || {
            self.pixels.render_with(|encoder, target, context| {
                context.scaling_renderer.render(encoder, target);
                // Only now is a present sure to follow. If none did, Wayland would wait for it for
                // ever.
                window.pre_present_notify();
                Ok(())
            })
        };
        Ok(self.watchdog.watch(render)?)
    }
}

pub(super) fn inner_size(window: &Window) -> Result<PhysicalSize<u32>, Box<dyn Error>> {
    unless_it_panics(|| window.inner_size())
}

/// `winit` panics if another program has destroyed the window, and `wgpu` if a new surface is refused.
fn unless_it_panics<T>(call: impl FnOnce() -> T) -> Result<T, Box<dyn Error>> {
    Ok(catch_unwind(AssertUnwindSafe(call)).map_err(|_| "the window has failed")?)
}
