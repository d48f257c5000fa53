//! Times the jobs that could grow faster than their size, each at two sizes of which one is ten
//! times the other.
//!
//! `cargo bench --bench growth`

#[path = "../src/bin/modex/check/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the command uses the rest")]
mod check;
#[path = "../src/bin/modex/editor/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the command uses the rest")]
mod editor;
#[path = "../src/bin/modex/game/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the command uses the rest")]
mod game;
#[path = "../src/bin/modex/project/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the command uses the rest")]
mod project;

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::time::Instant;

use modex::files::{self, EditableLevel, LevelFile, Storage};
use modex::geom::{Grid, Window};
use modex::level::{Content, Depth, Layer, LayerStyle, Object, book};
use modex::platform::{self, App};
use modex::prelude::*;
use modex::screen::Mode;
use peak_alloc::PeakAlloc;

use crate::editor::{Editor, EditorOptions};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const WINDOW: Size<Window> = Size::new(1920, 1080);
const EMPTY_MAP: &str = r#"<map width="1" height="1" tilewidth="8" tileheight="8">"#;

type Outcome = Result<Cost, Box<dyn Error>>;

struct Cost {
    milliseconds: f64,
    /// How much more memory is in use after the job, with its result.
    megabytes: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("| Job | N | ms | MB kept | 10 N | ms | MB kept |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    report("20 flips of a layer of N cells", 420_000, flips)?;
    report("One move of a brush of N cells, zoomed out", 48_000, brush)?;
    report("Opening N objects of one 100 kB template", 2500, template)?;
    report("Opening a collection of N pictures", 800, |count| collection(count, "tile"))?;
    report("The same, named in another letter case", 800, |count| collection(count, "TILE"))?;
    report("1,000 idle ticks among N objects, none in view", 10_000, idle)
}

fn report(job: &str, size: usize, run: fn(usize) -> Outcome) -> Result<(), Box<dyn Error>> {
    let mut line = format!("| {job} |");
    for size in [size, 10 * size] {
        let Cost { milliseconds, megabytes } = run(size)?;
        write!(line, " {size} | {milliseconds:.1} | {megabytes:.1} |")?;
    }
    println!("{line}");
    Ok(())
}

fn measure<T, E: Error + 'static>(job: impl FnOnce() -> Result<T, E>) -> Outcome {
    let before = HEAP.current_usage();
    let start = Instant::now();
    let _result = job()?;
    let milliseconds = start.elapsed().as_secs_f64() * 1e3;
    Ok(Cost { milliseconds, megabytes: HEAP.current_usage().saturating_sub(before) as f64 / 1e6 })
}

fn random_level(size: Size<Grid>) -> Result<Level, Box<dyn Error>> {
    let mut rng = fastrand::Rng::with_seed(1994);
    let mut level = Level::new(size, book::TILE, files::bundled_level().tileset().clone())?;
    level.add_tiles("", Depth::Behind, |_| Tile::new(rng.u32(..book::BACKGROUND_TILES)))?;
    Ok(level)
}

/// An editor in the modern view at its least zoom. The level is only in memory.
fn editor_on(level: Level, folder: &Path) -> Result<Editor, Box<dyn Error>> {
    let file = LevelFile::new_tmx_in(&Storage::memory(), folder.join("map.tmx"), level);
    let mut options = EditorOptions::default();
    options.screen = options.screen.with_mode(Mode::Modern);
    options.screen.zoom = Some(Zoom::MIN);
    Ok(Editor::new(EditableLevel::new(file)?, &options, WINDOW))
}

fn play(editor: &mut Editor, commands: &str) -> Result<(), platform::RunError> {
    platform::play(editor, WINDOW, &commands.replace(';', "\n").parse().expect("it is a script"))
}

fn flips(cells: usize) -> Outcome {
    let folder = tempfile::tempdir()?;
    let side = cells.isqrt() as u32;
    let mut editor = editor_on(random_level(Size::new(side, side))?, folder.path())?;
    play(&mut editor, "tap S; tap Ctrl+A")?;
    measure(|| play(&mut editor, &"tap X; tap Y;".repeat(10)))
}

fn brush(cells: usize) -> Outcome {
    let folder = tempfile::tempdir()?;
    let side = cells.isqrt();
    let mut editor = editor_on(random_level(Size::new(side as u32, side as u32))?, folder.path())?;
    play(&mut editor, "tap S; tap Ctrl+A; tap Ctrl+C; tap Escape")?;
    play(&mut editor, "tap Ctrl+R; type 2048; tap Tab; type 2048; tap Enter; tap Ctrl+V")?;
    let drag =
        "move 20 20; press MouseLeft; wait 1; move 1900 900; wait 1; release MouseLeft; wait 1";
    measure(|| play(&mut editor, drag))
}

fn template(count: usize) -> Outcome {
    let storage = Storage::memory();
    let property = format!(r#"<property name="text" value="{}"/>"#, "x".repeat(100_000));
    let template =
        format!("<template><object><properties>{property}</properties></object></template>");
    storage.write("a.tx", template.as_bytes())?;
    let objects = r#"<object template="a.tx"/>"#.repeat(count);
    storage.write(
        "map.tmx",
        format!("{EMPTY_MAP}<objectgroup>{objects}</objectgroup></map>").as_bytes(),
    )?;
    measure(|| LevelFile::open_in(&storage, "map.tmx", None))
}

/// The files are called `tile`, and the map calls them `name`.
fn collection(count: usize, name: &str) -> Outcome {
    let folder = tempfile::tempdir()?;
    let mut picture = Vec::new();
    modex::formats::png::encode(&mut picture, Bitmap::new(Size::new(8, 8)).view())?;
    let mut map = format!(r#"{EMPTY_MAP}<tileset firstgid="1">"#);
    for id in 0..count {
        fs::write(folder.path().join(format!("tile{id}.png")), &picture)?;
        write!(map, r#"<tile id="{id}"><image source="{name}{id}.png"/></tile>"#)?;
    }
    let path = folder.path().join("map.tmx");
    fs::write(&path, map + "</tileset></map>")?;
    measure(|| LevelFile::open(&path, None))
}

fn idle(count: usize) -> Outcome {
    let folder = tempfile::tempdir()?;
    let mut level = random_level(Size::new(2048, 600))?;
    let mut rng = fastrand::Rng::with_seed(1);
    let mut coin =
        |_| Object::new("coin", Rect::new(rng.i32(15_000..32_000), rng.i32(0..9000), 16, 16));
    let objects = (0..count).map(&mut coin).collect();
    level.add_layer(Layer::new("", LayerStyle::default(), Content::Objects(objects)))?;
    let mut editor = editor_on(level, folder.path())?;
    play(&mut editor, "tap O; move 900 500; wait 1")?;
    editor.draw(Bitmap::new(WINDOW.cast()).view_mut());
    measure(|| play(&mut editor, "move 900 500; wait 1000"))
}
