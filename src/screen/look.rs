//! The options for the classic picture, which the game and the editor share.

use crate::classic::{ClassicRenderer, ClassicScreen, ClassicStrategy};
use crate::raster::{Aspect, Kernels, Monitor};

#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "cli", derive(clap::Args))]
pub struct ClassicLook {
    /// The size of the classic picture
    #[cfg_attr(feature = "cli", arg(long, value_enum, default_value_t))]
    pub screen: ClassicScreen,
    /// The shape of the classic picture
    #[cfg_attr(feature = "cli", arg(long, value_enum, default_value_t))]
    pub aspect: Aspect,
    /// Show a dark gap under each line of the classic picture
    #[cfg_attr(feature = "cli", arg(long))]
    pub scan_lines: bool,
}

impl ClassicLook {
    pub fn renderer(
        self,
        strategy: ClassicStrategy,
        kernels: Kernels,
        status_rows: u32,
    ) -> ClassicRenderer {
        let monitor =
            Monitor::new(self.aspect).with_kernels(kernels).with_scan_lines(self.scan_lines);
        ClassicRenderer::new(strategy, kernels)
            .with_screen(self.screen)
            .with_status_bar(status_rows)
            .with_monitor(monitor)
    }
}
