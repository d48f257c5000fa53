//! Showing frames in a `winit` window with no GPU, through the `softbuffer` crate.

use std::error::Error;
use std::sync::Arc;

use softbuffer::{Context, Surface};
use winit::window::Window;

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
    ) -> Result<(), Box<dyn Error>> {
        if frame.take_changes().is_empty() && !self.is_behind {
            return Ok(());
        }
        self.surface.resize(frame.size().width.try_into()?, frame.size().height.try_into()?)?;
        let mut buffer = self.surface.buffer_mut()?;
        // softbuffer wants 0RGB, and an opaque window ignores the top byte.
        buffer.copy_from_slice(bytemuck::cast_slice(frame.pixels()));
        window.pre_present_notify();
        buffer.present()?;
        self.is_behind = false;
        Ok(())
    }
}
