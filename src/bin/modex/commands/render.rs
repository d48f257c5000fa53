//! `modex render`: draws a whole level, or one frame of either renderer, to a PNG.

use std::path::PathBuf;

use clap::Args;
use modex::classic::{ClassicRenderer, ClassicScreen};
use modex::files::{FileError, LevelFile, Storage};
use modex::formats::{Cause, ImageSizeError, png};
use modex::geom::{Point, Size, Window, World};
use modex::modern::ModernRenderer;
use modex::platform::RunOptions;
use modex::raster::{Bitmap, BitmapRef, Color, Kernels};
use modex::scene::{Scene, Viewport};
use modex::screen::Mode;

use super::options::{DrawOptions, SheetOption};
use super::output::{Outcome, note, report, wrong_usage};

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
    #[arg(long, value_name = "WxH", value_parser = parse_frame_size)]
    size: Option<Size<Window>>,
    #[command(flatten)]
    draw: DrawOptions,
    #[command(flatten)]
    sheet: SheetOption,
}

impl Render {
    pub fn run(self, kernels: Kernels) -> Outcome {
        let mode = self.draw.mode().unwrap_or_default();
        self.check_usage(mode);
        let file = self.sheet.open(&self.level)?;
        if file.sources().any(|source| file.storage().is_same_file(source, &self.output)) {
            let cause = "the picture would replace one that the level uses";
            return Err(FileError::new(&self.output, cause).into());
        }
        match self.at {
            None => self.draw_whole_level(&file)?,
            Some(at) if mode == Mode::Classic => self.draw_classic_frame(&file, at, kernels)?,
            Some(at) => self.draw_modern_frame(&file, at, kernels)?,
        }
        report(&self.level, file.notices());
        let is_modern_frame = self.at.is_some() && mode == Mode::Modern;
        let has_modern_options = self.size.is_some() || self.draw.zoom.is_some();
        if has_modern_options && !is_modern_frame {
            note("--size and --zoom apply only with --at and --mode modern");
        }
        Ok(())
    }

    fn check_usage(&self, mode: Mode) {
        if let Some(strategy) = self.draw.strategy
            && strategy.mode() != mode
        {
            wrong_usage(&format!("--strategy {} belongs to the other --mode", strategy.name()));
        }
        if let Some(extension) = self.output.extension()
            && !extension.eq_ignore_ascii_case("png")
        {
            wrong_usage(&format!("{}: render writes PNG files only", self.output.display()));
        }
    }

    /// Paints and writes a strip at a time, so that a large level needs little memory.
    fn draw_whole_level(&self, file: &LevelFile) -> Result<(), FileError> {
        let scene = Scene::new(file.level(), Viewport::default());
        let extent = file.level().extent();
        let size = extent.size().cast();
        if let Err(error) = ImageSizeError::check(size) {
            return Err(FileError::new(&self.level, format!("{error}; draw a part with --at")));
        }
        Storage::disk().write_with(&self.output, |output| {
            png::encode_strips(output, size, |top, strip| {
                scene.paint(extent.origin() + Point::new(0, top), strip)
            })
        })
    }

    fn draw_classic_frame(
        &self,
        file: &LevelFile,
        at: Point<World>,
        kernels: Kernels,
    ) -> Result<(), FileError> {
        let strategy = self.draw.strategy_for(file)?.classic();
        let mut renderer = ClassicRenderer::new(strategy, kernels).with_screen(self.screen);
        renderer.compose(&Scene::new(file.level(), Viewport::at(at)));
        self.write_frame(renderer.scan_out())
    }

    fn draw_modern_frame(
        &self,
        file: &LevelFile,
        at: Point<World>,
        kernels: Kernels,
    ) -> Result<(), FileError> {
        let strategy = self.draw.strategy_for(file)?.modern();
        let mut renderer = ModernRenderer::new(strategy, kernels).with_filter(self.draw.filter);
        let viewport = Viewport::at(at).with_zoom(self.draw.zoom.unwrap_or_default());
        let size = self.size.unwrap_or(RunOptions::default().size);
        let mut frame = Bitmap::new(size.cast());
        renderer.draw(&Scene::new(file.level(), viewport), frame.view_mut());
        self.write_frame(frame.view())
    }

    fn write_frame(&self, frame: BitmapRef<'_, Color>) -> Result<(), FileError> {
        Storage::disk().write_with(&self.output, |output| png::encode(output, frame))
    }
}

/// Reads `WxH`, and refuses a size that no picture can have.
fn parse_frame_size(text: &str) -> Result<Size<Window>, Cause> {
    let size: Size<Window> = text.parse()?;
    ImageSizeError::check(size.cast())?;
    Ok(size)
}
