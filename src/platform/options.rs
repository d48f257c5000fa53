//! The options of a run, which are also those of the command line.

use std::path::PathBuf;

#[cfg(feature = "cli")]
use super::frame_size::parse_frame_size;
use super::script::Script;
use crate::files::FileError;
use crate::geom::{Size, Window};

/// What shows the frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Backend {
    /// pixels, or where that does not work, minifb or on Wayland softbuffer
    #[default]
    Auto,
    /// A winit window, presented by the GPU
    Pixels,
    /// A window that needs no GPU
    Minifb,
    /// No window: runs a script at full speed
    Headless,
    /// A winit window that needs no GPU
    Softbuffer,
}

/// How to run an app.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[non_exhaustive]
pub struct RunOptions {
    /// What shows the frames
    #[cfg_attr(
        feature = "cli",
        arg(long, value_enum, default_value_t, requires_if("headless", "script"))
    )]
    pub backend: Backend,
    /// The window's size, in physical pixels
    #[cfg_attr(feature = "cli", arg(long, value_name = "WxH", value_parser = parse_frame_size))]
    #[cfg_attr(feature = "cli", arg(default_value_t = RunOptions::default().size))]
    pub size: Size<Window>,
    /// Take the input from this script, and stop at its end
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE"))]
    pub script: Option<PathBuf>,
    /// Write the input to this script
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE"))]
    pub record: Option<PathBuf>,
    /// Write the sound to this file, with or without a device
    #[cfg_attr(feature = "cli", arg(long, value_name = "FILE.wav"))]
    pub audio_out: Option<PathBuf>,
}

impl RunOptions {
    /// Reads the script, if there is one.
    ///
    /// # Errors
    ///
    /// Fails as [`Script::open`] does.
    pub fn open_script(&self) -> Result<Option<Script>, FileError> {
        self.script.as_deref().map(Script::open).transpose()
    }
}

impl Default for RunOptions {
    fn default() -> Self {
        Self {
            backend: Backend::Auto,
            size: Size::new(960, 720),
            script: None,
            record: None,
            audio_out: None,
        }
    }
}
