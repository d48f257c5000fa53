//! The choices about drawing that a program leaves to its user.

use super::mode::Mode;
use super::strategy::Strategy;
use crate::classic::{ClassicRenderer, ClassicScreen};
use crate::modern::{ModernRenderer, ModernStrategy, Threads};
use crate::raster::{Aspect, Filter, Kernels, Monitor};
use crate::scene::Zoom;

/// How a [`ScreenRenderer`](crate::screen::ScreenRenderer) starts. With the `cli` feature, these are also
/// command-line arguments for `clap` to flatten.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
#[non_exhaustive]
pub struct ScreenOptions {
    /// Which renderer draws; by default that of the strategy
    #[cfg_attr(feature = "cli", arg(long, value_enum))]
    pub mode: Option<Mode>,
    /// How frames are made; all of a mode's strategies give the same pixels
    #[cfg_attr(feature = "cli", arg(long, value_enum, value_name = "NAME"))]
    pub strategy: Option<Strategy>,
    /// Window pixels to a level pixel in modern mode, from 0.2 to 40
    #[cfg_attr(feature = "cli", arg(long, value_name = "Z"))]
    pub zoom: Option<Zoom>,
    /// How modern mode scales
    #[cfg_attr(feature = "cli", arg(long, value_enum, default_value_t))]
    pub filter: Filter,
    /// The size of the classic picture
    #[cfg_attr(feature = "cli", arg(long, value_enum, default_value_t))]
    pub screen: ClassicScreen,
    /// The shape of the classic picture
    #[cfg_attr(feature = "cli", arg(long, value_enum, default_value_t))]
    pub aspect: Aspect,
    /// Show a dark gap under each line of the classic picture
    #[cfg_attr(feature = "cli", arg(long))]
    pub scan_lines: bool,
    /// The vector instructions that both renderers use.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub kernels: Kernels,
    /// The most threads that share a modern frame.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub threads: Threads,
    #[cfg_attr(feature = "cli", arg(skip))]
    usual_modern_strategy: ModernStrategy,
}

impl ScreenOptions {
    /// The same options, starting in `mode`.
    #[must_use]
    pub fn with_mode(self, mode: Mode) -> Self {
        Self { mode: Some(mode), ..self }
    }

    /// The same options, with `strategy` for the mode that it belongs to.
    #[must_use]
    pub fn with_strategy(self, strategy: Strategy) -> Self {
        Self { strategy: Some(strategy), ..self }
    }

    /// The same options, starting in `mode` unless a mode or a strategy has been chosen.
    #[must_use]
    pub fn or_mode(self, mode: Mode) -> Self {
        if self.mode.is_some() || self.strategy.is_some() { self } else { self.with_mode(mode) }
    }

    /// The same options, with `strategy` in modern mode unless another has been chosen for that mode.
    #[must_use]
    pub fn or_modern_strategy(self, strategy: ModernStrategy) -> Self {
        Self { usual_modern_strategy: strategy, ..self }
    }

    /// The chosen mode, or else that of the chosen strategy, or else classic.
    pub fn starting_mode(&self) -> Mode {
        self.mode.unwrap_or(self.strategy.unwrap_or_default().mode())
    }

    /// A classic renderer with these options, and no status bar.
    pub fn classic_renderer(&self) -> ClassicRenderer {
        let monitor =
            Monitor::new(self.aspect).with_kernels(self.kernels).with_scan_lines(self.scan_lines);
        ClassicRenderer::new(self.strategy.unwrap_or_default().classic_or_default(), self.kernels)
            .with_screen(self.screen)
            .with_monitor(monitor)
    }

    /// A modern renderer with these options.
    pub fn modern_renderer(&self) -> ModernRenderer {
        let strategy = match self.strategy {
            Some(Strategy::Modern(chosen)) => chosen,
            _ => self.usual_modern_strategy,
        };
        ModernRenderer::new(strategy, self.kernels)
            .with_filter(self.filter)
            .with_threads(self.threads)
    }
}
