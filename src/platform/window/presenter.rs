//! What shows the frames of a `winit` window: the GPU, or plain memory.

use std::error::Error;
use std::sync::Arc;

use winit::window::Window;

use super::gpu::{Gpu, inner_size};
use super::software::Software;
use crate::geom::Size;
use crate::platform::options::Backend;
use crate::raster::KeptFrame;

pub(super) enum Presenter {
    Gpu(Box<Gpu>),
    Software(Software),
}

impl Presenter {
    pub(super) fn new(window: &Arc<Window>, backend: Backend) -> Result<Self, Box<dyn Error>> {
        Ok(match backend {
            Backend::Softbuffer => Self::Software(Software::new(window)?),
            _ => Self::Gpu(Box::new(Gpu::new(window)?)),
        })
    }

    /// Makes the next [`present`](Self::present) show its frame even if nothing in it has changed.
    pub(super) fn expose(&mut self) {
        match self {
            Self::Gpu(gpu) => gpu.expose(),
            Self::Software(software) => software.expose(),
        }
    }

    /// Has `draw` fill `frame` at the window's size, and shows it if it has changed. A minimised
    /// window draws nothing.
    pub(super) fn present(
        &mut self,
        window: &Window,
        frame: &mut KeptFrame,
        draw: impl FnOnce(&mut KeptFrame),
    ) -> Result<(), Box<dyn Error>> {
        let size = inner_size(window)?;
        if size.width == 0 || size.height == 0 {
            return Ok(());
        }
        frame.resize(Size::new(size.width, size.height));
        draw(frame);
        match self {
            Self::Gpu(gpu) => gpu.present(window, frame),
            Self::Software(software) => software.present(window, frame),
        }
    }
}
