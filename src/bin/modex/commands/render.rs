//! `modex render`: draws a whole level, or one frame of either renderer, to a PNG.

use std::path::PathBuf;

use clap::Args;
use modex::classic::ClassicScreen;
use modex::files::{FileError, LevelFile, Storage};
use modex::formats::{Cause, ImageSizeError, png};
use modex::geom::{Point, Size, Window, World};
use modex::level::{Layer, Level, Tile};
use modex::platform::RunOptions;
use modex::raster::{Bitmap, BitmapRef, Color, Filter, Kernels};
use modex::scene::{Scene, Viewport, Zoom};
use modex::screen::{Mode, ScreenOptions, Strategy};

use super::options::{SheetOption, check_strategy};
use super::output::{Outcome, note, report, wrong_usage};
use super::overwriting::Destination;

/// Draw a whole level, or one frame of it, to a PNG
#[derive(Args)]
#[command(after_help = "Examples:
  modex render level.tmx -o level.png
  modex render level.tmx -o frame.png --at 160,32 --mode modern --zoom 2.5")]
pub struct Render {
    /// A LEV, a Tiled map, an LDtk project, a PML or a picture
    level: PathBuf,
    /// The picture to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// Also draw the objects that have a tile, as Tiled does
    #[arg(long)]
    objects: bool,
    /// Draw one frame of --mode, with this level pixel at its top left
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    at: Option<Point<World>>,
    /// The size of a classic frame
    #[arg(long, value_enum, default_value_t)]
    screen: ClassicScreen,
    /// The size of a modern frame [default: 960x720]
    #[arg(long, value_name = "WxH", value_parser = parse_frame_size)]
    size: Option<Size<Window>>,
    /// Which renderer draws [default: that of --strategy; else classic]
    #[arg(long, value_enum)]
    mode: Option<Mode>,
    /// How frames are made; all of a mode's strategies give the same pixels
    #[arg(long, value_enum, value_name = "NAME")]
    strategy: Option<Strategy>,
    /// Window pixels to a level pixel in modern mode, from 0.2 to 40
    #[arg(long, value_name = "Z")]
    zoom: Option<Zoom>,
    /// How modern mode scales
    #[arg(long, value_enum, default_value_t)]
    filter: Filter,
    #[command(flatten)]
    sheet: SheetOption,
}

impl Render {
    pub fn run(self, kernels: Kernels) -> Outcome {
        let options = self.screen_options(kernels);
        let mode = options.starting_mode();
        self.check_usage(mode);
        let mut file = self.sheet.open(&self.level)?;
        Destination { path: &self.output, product: "picture" }
            .refuse_to_replace_level_or_its_game(&file)?;
        if self.objects {
            file.level_mut().show_tile_objects(|_| true);
        }
        match self.at {
            None => self.draw_whole_level(&file)?,
            Some(at) => self.draw_frame(&file, at, &options)?,
        }
        report(&self.level, file.notices());
        let left_out = if self.objects { 0 } else { count_tile_objects(file.level()) };
        if left_out > 0 {
            let objects = if left_out == 1 { "tile object is" } else { "tile objects are" };
            report(&self.level, &[format!("{left_out} {objects} left out; --objects draws them")]);
        }
        let is_modern_frame = self.at.is_some() && mode == Mode::Modern;
        let has_modern_options = self.size.is_some() || self.zoom.is_some();
        if has_modern_options && !is_modern_frame {
            note("--size and --zoom apply only with --at and --mode modern");
        }
        Ok(())
    }

    /// A classic frame is written unscaled, so this command has no `--aspect` or `--scan-lines`,
    /// and declares its own options in place of `ScreenOptions`.
    fn screen_options(&self, kernels: Kernels) -> ScreenOptions {
        let mut options = ScreenOptions::default();
        options.mode = self.mode;
        options.strategy = self.strategy;
        options.zoom = self.zoom;
        options.filter = self.filter;
        options.screen = self.screen;
        options.kernels = kernels;
        options
    }

    fn check_usage(&self, mode: Mode) {
        if let Some(strategy) = self.strategy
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

    fn draw_frame(
        &self,
        file: &LevelFile,
        at: Point<World>,
        options: &ScreenOptions,
    ) -> Result<(), FileError> {
        check_strategy(options.strategy, file)?;
        if options.starting_mode() == Mode::Classic {
            let mut renderer = options.classic_renderer();
            renderer.compose(&Scene::new(file.level(), Viewport::at(at)));
            return self.write_frame(renderer.scan_out());
        }
        let viewport = Viewport::at(at).with_zoom(options.zoom.unwrap_or_default());
        let size = self.size.unwrap_or(RunOptions::default().size);
        let mut frame = Bitmap::new(size.cast());
        options.modern_renderer().draw(&Scene::new(file.level(), viewport), frame.view_mut());
        self.write_frame(frame.view())
    }

    fn write_frame(&self, frame: BitmapRef<'_, Color>) -> Result<(), FileError> {
        Storage::disk().write_with(&self.output, |output| png::encode(output, frame))
    }
}

/// How many objects `--objects` would draw.
fn count_tile_objects(level: &Level) -> usize {
    let shown = level.layers().iter().filter(|layer| layer.style.visible).flat_map(Layer::objects);
    shown.filter(|object| object.visible && object.tile != Tile::EMPTY).count()
}

/// Reads `WxH`, and refuses a size that no picture can have.
fn parse_frame_size(text: &str) -> Result<Size<Window>, Cause> {
    let size: Size<Window> = text.parse()?;
    ImageSizeError::check(size.cast())?;
    Ok(size)
}
