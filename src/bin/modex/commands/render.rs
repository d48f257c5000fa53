//! `modex render`.

use std::path::PathBuf;

use clap::Args;
use modex::classic::{ClassicRenderer, ClassicScreen};
use modex::files::{self, FileError, LevelFile};
use modex::formats::{ImageSizeError, png};
use modex::geom::{Point, Size, Window, World};
use modex::modern::ModernRenderer;
use modex::platform;
use modex::platform::to_stderr;
use modex::raster::{Bitmap, BitmapRef, Color, Kernels};
use modex::scene::{Scene, Viewport};
use modex::screen::Mode;

use super::options::{DrawOptions, SheetOption, report, wrong_usage};
use crate::Outcome;

/// Draw a whole level, or one frame of it, to a PNG
#[derive(Args)]
#[command(after_help = "Examples:
  modex render level.tmx -o level.png
  modex render level.tmx -o frame.png --at 160,32 --mode modern --zoom 2.5")]
pub struct Render {
    /// A LEV, a TMX, a PML or a picture
    level: PathBuf,
    /// The picture to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// Draw one frame of --mode, with this level pixel at its top left
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    at: Option<Point<World>>,
    /// The size of a classic frame
    #[arg(long, value_enum, default_value_t)]
    screen: ClassicScreen,
    /// The size of a modern frame [default: 960x720]
    #[arg(long, value_name = "WxH", value_parser = platform::parse_frame_size)]
    size: Option<Size<Window>>,
    #[command(flatten)]
    draw: DrawOptions,
    #[command(flatten)]
    sheet: SheetOption,
}

impl Render {
    pub fn run(self, kernels: Kernels) -> Outcome {
        let mode = self.draw.mode().unwrap_or_default();
        if let Some(strategy) = self.draw.strategy.filter(|strategy| strategy.mode() != mode) {
            wrong_usage(&format!("--strategy {} belongs to the other --mode", strategy.name()));
        }
        if self.output.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("png")) {
            wrong_usage(&format!("{}: render writes PNG files only", self.output.display()));
        }
        let file = self.sheet.open(&self.level)?;
        if file.sources().any(|source| files::is_same_file(source, &self.output)) {
            return Err(FileError::new(
                &self.output,
                "the picture would replace one that the level uses",
            )
            .into());
        }
        match (self.at, mode) {
            (None, _) => self.whole(&file),
            (Some(at), Mode::Classic) => self.classic_frame(&file, at, kernels),
            (Some(at), Mode::Modern) => self.modern_frame(&file, at, kernels),
        }?;
        report(&self.level, file.notices());
        if (self.size.is_some() || self.draw.zoom.is_some())
            && (self.at.is_none() || mode == Mode::Classic)
        {
            to_stderr(format_args!(
                "note: --size and --zoom apply only with --at and --mode modern"
            ));
        }
        Ok(())
    }

    fn whole(&self, file: &LevelFile) -> Result<(), FileError> {
        let scene = Scene::new(file.level(), Viewport::default());
        let extent = file.level().extent();
        let size = extent.size().cast();
        ImageSizeError::check(size).map_err(|error| {
            FileError::new(&self.level, format!("{error}; draw a part with --at"))
        })?;
        files::replace(&self.output, |output| {
            png::encode_strips(output, size, |top, strip| {
                scene.paint(extent.origin() + Point::new(0, top), strip)
            })
        })
    }

    fn classic_frame(
        &self,
        file: &LevelFile,
        at: Point<World>,
        kernels: Kernels,
    ) -> Result<(), FileError> {
        let mut renderer = ClassicRenderer::new(self.draw.strategy_for(file)?.classic(), kernels)
            .with_screen(self.screen);
        renderer.compose(&Scene::new(file.level(), Viewport::at(at)));
        self.write(renderer.scan_out())
    }

    fn modern_frame(
        &self,
        file: &LevelFile,
        at: Point<World>,
        kernels: Kernels,
    ) -> Result<(), FileError> {
        let viewport = Viewport::at(at).with_zoom(self.draw.zoom.unwrap_or_default());
        let mut renderer = ModernRenderer::new(self.draw.strategy_for(file)?.modern(), kernels)
            .with_filter(self.draw.filter);
        let mut frame =
            Bitmap::new(self.size.unwrap_or(platform::RunOptions::default().size).cast());
        renderer.draw(&Scene::new(file.level(), viewport), frame.view_mut());
        self.write(frame.view())
    }

    fn write(&self, frame: BitmapRef<'_, Color>) -> Result<(), FileError> {
        files::replace(&self.output, |output| png::encode(output, frame))
    }
}
