//! Times edits to a level of the largest size, as the editor's own frames at 1920x1080.
//!
//! `cargo bench --bench editing`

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
use std::time::{Duration, Instant};

use crate::editor::{Editor, EditorOptions};
use modex::files::{self, EditableLevel, LevelFile};
use modex::geom::{Point, Size, Window};
use modex::input::{Event, Input, Key};
use modex::level::{Depth, Level, MAX_SIDE, Tile, book};
use modex::platform::App;
use modex::raster::{Bitmap, Color};
use modex::screen::{Mode, ScreenOptions};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const WINDOW: Size<Window> = Size::new(1920, 1080);
const FRAME: Duration = Duration::from_micros(16_667);

struct Desk {
    editor: Editor,
    input: Input,
    frame: Bitmap<Color>,
    longest: Duration,
}

impl Desk {
    fn frame(&mut self, events: &[Event]) {
        for &event in events.iter() {
            _ = self.input.apply(event);
        }
        let start = Instant::now();
        _ = self.editor.tick(&self.input);
        self.editor.draw(self.frame.view_mut());
        self.longest = self.longest.max(start.elapsed());
        self.input.end_tick();
    }

    fn tap(&mut self, keys: &[Key]) {
        self.frame(&keys.iter().copied().map(Event::press).collect::<Vec<_>>());
        self.frame(&keys.iter().copied().map(Event::Release).collect::<Vec<_>>());
    }

    fn report(&mut self, what: &str) {
        println!("  {what:<44} {:>7.1} ms", std::mem::take(&mut self.longest).as_secs_f64() * 1e3);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    for mode in [Mode::Classic, Mode::Modern] {
        println!("{mode:?} view, {MAX_SIDE}x{MAX_SIDE} cells; the longest frame of");
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("large.tmx");
        let mut rng = fastrand::Rng::with_seed(1994);
        let mut level = Level::new(
            Size::new(MAX_SIDE, MAX_SIDE),
            book::TILE,
            files::bundled_level().tileset().clone(),
        )?;
        // One cell in a hundred is an obstacle to the fill.
        level.add_tiles("Background", Depth::Behind, |cell| {
            Tile::new(if cell.y > 20 && rng.u8(..100) == 0 { 61 } else { 0 })
        })?;
        LevelFile::new_tmx(&path, level).save()?;
        let editor = Editor::new(
            EditableLevel::new(LevelFile::open(&path, None)?)?,
            &EditorOptions {
                screen: ScreenOptions::default().with_mode(mode),
                ..EditorOptions::default()
            },
            WINDOW,
        );
        let mut desk = Desk {
            editor,
            input: Input::new(WINDOW),
            frame: Bitmap::new(WINDOW.cast()),
            longest: Duration::ZERO,
        };
        desk.tap(&[Key::Space]);
        desk.frame(&[Event::Move(Point::new(500, 300))]);
        desk.tap(&[Key::MouseLeft]);
        desk.longest = Duration::ZERO;

        desk.frame(&[Event::press(Key::MouseLeft)]);
        (0..100).for_each(|step| {
            desk.frame(&[Event::Move(Point::new(300 + 12 * step, 100 + 7 * step))])
        });
        desk.frame(&[Event::Release(Key::MouseLeft)]);
        desk.report("a stroke");
        desk.tap(&[Key::Ctrl, Key::Z]);
        desk.report("its undo");

        desk.tap(&[Key::Ctrl, Key::Y]);
        let start = Instant::now();
        while !path.with_added_extension("recovery").exists() {
            desk.frame(&[]);
            std::thread::sleep(FRAME);
        }
        desk.report(&format!(
            "the recovery save, on disk after {:.1} s",
            start.elapsed().as_secs_f64()
        ));

        desk.tap(&[Key::Ctrl, Key::Z]);
        desk.editor.ending();
        let before = HEAP.current_usage();
        desk.tap(&[Key::F]);
        desk.tap(&[Key::MouseLeft]);
        desk.report("a fill of the whole level");
        desk.tap(&[Key::Ctrl, Key::Z]);
        desk.report("its undo");
        desk.editor.ending();
        println!(
            "  The fill left {:.0} MB more in use.",
            (HEAP.current_usage() as f64 - before as f64) / 1e6
        );
    }
    Ok(())
}
