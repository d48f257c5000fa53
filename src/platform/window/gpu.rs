//! Showing frames through `pixels`, and noticing when that has stopped working.

use std::error::Error;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread::JoinHandle;
use std::time::Duration;

use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use winit::dpi::PhysicalSize;
use winit::window::Window;

use crate::geom::Size;
use crate::raster::{BitmapMut, Color};

/// A present that takes this long is stuck.
const PATIENCE: Duration = Duration::from_secs(5);

pub(super) struct Gpu {
    watchdog: Watchdog,
    pixels: Pixels<'static>,
    size: PhysicalSize<u32>,
}

impl Gpu {
    pub(super) fn new(window: &Arc<Window>) -> Result<Self, Box<dyn Error>> {
        let size = inner_size(window)?;
        let size = PhysicalSize::new(size.width.max(1), size.height.max(1));
        let surface = SurfaceTexture::new(size.width, size.height, window.clone());
        // These two take our words as they are, so that no pass has to convert the frame.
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
        let size @ PhysicalSize { width, height } = inner_size(window)?;
        if width == 0 || height == 0 {
            return Ok(());
        }
        if size != self.size {
            self.pixels.resize_surface(width, height)?;
            self.pixels.resize_buffer(width, height)?;
            self.size = size;
        }
        let frame = bytemuck::try_cast_slice_mut(self.pixels.frame_mut())
            .ok()
            .and_then(|words| BitmapMut::from_pixels(words, Size::new(width, height)));
        draw(frame.ok_or("its frame is not whole 32-bit pixels")?);

        // `pixels` would retry for ever with a stale size. The resize brings its own redraw.
        if inner_size(window)? != size {
            return Ok(());
        }
        let render = || {
            self.pixels.render_with(|encoder, target, context| {
                context.scaling_renderer.render(encoder, target);
                // Only now is a present sure to follow. Wayland would wait for it for ever.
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

/// `pixels` retries a lost or outdated surface without end. Destroying the device bounds that.
struct Watchdog {
    /// The thread, and the channel that tells it of the start and the end of each present.
    running: Option<(JoinHandle<()>, SyncSender<()>)>,
}

impl Watchdog {
    fn new(device: wgpu::Device) -> Self {
        let (sender, receiver) = mpsc::sync_channel(2);
        let thread = std::thread::spawn(move || {
            while receiver.recv().is_ok() {
                if receiver.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                    return device.destroy();
                }
            }
        });
        Self { running: Some((thread, sender)) }
    }

    fn watch<T>(&self, present: impl FnOnce() -> T) -> T {
        let signal = || self.running.as_ref().map(|(_, sender)| sender.send(()));
        signal();
        let outcome = present();
        signal();
        outcome
    }
}

/// Drivers crash if the thread is still releasing the device while the program exits.
impl Drop for Watchdog {
    fn drop(&mut self) {
        if let Some((thread, sender)) = self.running.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}
