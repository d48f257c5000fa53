//! Showing frames in a `winit` window with no GPU, through the `softbuffer` crate.

use std::error::Error;
use std::num::NonZero;
use std::sync::Arc;

use softbuffer::{Context, Surface};
use winit::window::Window;

use super::gpu::inner_size;
use crate::geom::Size;
use crate::raster::KeptFrame;

pub(super) struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
    /// Whether the window may not be showing the last frame.
    is_behind: bool,
}

impl Software {
    pub(super) fn new(window: &Arc<Window>) -> Result<Self, Box<dyn Error>> {
        let surface = Surface::new(&Context::new(window.clone())?, window.clone())?;
        Ok(Self { surface, is_behind: true })
    }

    pub(super) fn expose(&mut self) {
        self.is_behind = true;
    }

    pub(super) fn present(
        &mut self,
        window: &Window,
        frame: &mut KeptFrame,
        draw: impl FnOnce(&mut KeptFrame),
    ) -> Result<(), Box<dyn Error>> {
        let size = inner_size(window)?;
        let (Some(width), Some(height)) = (NonZero::new(size.width), NonZero::new(size.height))
        else {
            return Ok(());
        };
        frame.resize(Size::new(size.width, size.height));
        draw(frame);
        if frame.take_changes().is_empty() && !self.is_behind {
            return Ok(());
        }
        self.surface.resize(width, height)?;
        let mut buffer = self.surface.buffer_mut()?;
        // softbuffer wants 0RGB, and an opaque window ignores the top byte.
        buffer.copy_from_slice(bytemuck::cast_slice(frame.pixels()));
        window.pre_present_notify();
        buffer.present()?;
        self.is_behind = false;
        Ok(())
    }
}
