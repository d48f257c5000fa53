//! An editor on a level in a scratch folder.

use crate::editor::{Editor, EditorOptions};
use modex::geom::{Cell, Point, Size, Window};
use modex::input::{Event, Input, Key};
use modex::level::{Level, Tile};
use modex::platform::{App, Flow};
use modex::raster::{Aspect, Bitmap};
use modex::scene::{Scene, Viewport};
use modex::screen::Mode;

use super::*;

/// The 1994 editor's interface, with square pixels and scalar kernels.
pub fn bare() -> EditorOptions {
    let mut options = EditorOptions { bare: true, ..EditorOptions::default() };
    options.screen.kernels = modex::raster::Kernels::SCALAR;
    options.screen.aspect = Aspect::Square;
    options.screen.filter = modex::raster::Filter::Nearest;
    options
}

/// The same, with the whole interface.
pub fn full() -> EditorOptions {
    EditorOptions { bare: false, ..bare() }
}

/// The same, as a user gets it, and not a script of version 1.
pub fn latest() -> EditorOptions {
    EditorOptions { edition: crate::editor::Edition::Second, ..full() }
}

pub fn in_mode(mode: Mode, options: EditorOptions) -> EditorOptions {
    EditorOptions { screen: options.screen.with_mode(mode), ..options }
}

pub const SMALL: Size<Window> = Size::new(320, 200);
/// Chooses tile 239, which no test level uses.
pub const TAKE_LAST_TILE: &str = "tap Space; move 312 184; tap MouseLeft";

pub struct Sitting {
    pub folder: Folder,
    pub editor: Editor,
    pub window: Size<Window>,
}

impl Sitting {
    pub fn new(columns: u16, rows: u16) -> Self {
        Self::with(columns, rows, bare(), SMALL)
    }

    pub fn with(columns: u16, rows: u16, options: EditorOptions, window: Size<Window>) -> Self {
        let folder = Folder::with_pattern();
        folder.write("pattern.lev", lev_bytes(columns, rows, 2));
        Self::on(folder, "pattern.lev", options, window)
    }

    /// On that level, which is new if there is no such file.
    pub fn on(folder: Folder, name: &str, options: EditorOptions, window: Size<Window>) -> Self {
        let is_new = !folder.path(name).exists();
        let file = if is_new {
            modex::files::LevelFile::create(&folder.path(name), None).unwrap()
        } else {
            folder.open(name)
        };
        let file = modex::files::EditableLevel::new(file).unwrap();
        Self { editor: Editor::new(file, &options, window), folder, window }
    }

    /// On a new `map.tmx` of tile 0, with the whole interface.
    pub fn new_map(mode: Mode) -> Self {
        Self::on(Folder::new(), "map.tmx", in_mode(mode, full()), SMALL)
    }

    pub fn level(&self) -> &Level {
        self.editor.document().level()
    }

    /// Chooses the tiles between these cells of the picker's page.
    pub fn choose(&mut self, from: (i32, i32), to: (i32, i32)) -> &mut Self {
        self.play("tap Space").drag("MouseRight", from, to)
    }

    /// Between two cells of a view that is at the level's top left.
    pub fn drag(&mut self, button: &str, from: (i32, i32), to: (i32, i32)) -> &mut Self {
        let [from, to] = [from, to].map(|(x, y)| format!("move {} {}", 16 * x + 8, 16 * y + 8));
        self.play(&format!(
            "{from}; press {button}; wait 1; {to}; wait 1; release {button}; wait 1"
        ))
    }

    pub fn click(&mut self, x: i32, y: i32) -> &mut Self {
        self.drag("MouseLeft", (x, y), (x, y))
    }

    /// The top left of a layer, with a word for each row: a digit for each of tiles 1 to 9, `.`
    /// for tile 0, `_` for none and `?` for any other.
    pub fn sketch(&self, layer: usize, columns: i32, rows: i32) -> String {
        let grid = self.level().layers()[layer].tiles().unwrap();
        let letter = |x, y| match grid.get(Cell::new(x, y)).number() {
            Some(0) => '.',
            Some(number) => char::from_digit(number, 10).unwrap_or('?'),
            None => '_',
        };
        let rows = (0..rows).map(|y| (0..columns).map(|x| letter(x, y)).collect::<String>());
        rows.collect::<Vec<_>>().join(" ")
    }

    /// Plays commands that are separated by semicolons.
    pub fn play(&mut self, commands: &str) -> &mut Self {
        play_commands(&mut self.editor, self.window, commands);
        self
    }

    pub fn press(&mut self, key: Key) -> Flow {
        let mut input = Input::new(self.window);
        input.apply(Event::press(key));
        self.editor.tick(&input)
    }

    pub fn frame(&mut self) -> Picture {
        let mut frame = Bitmap::new(self.window.cast());
        self.editor.draw(frame.view_mut());
        frame
    }

    /// Checks that, with the pointer away, the window shows the level from (`x`, `y`).
    #[track_caller]
    pub fn assert_shows(&mut self, x: i32, y: i32) {
        let frame = self.play("move -1 -1; wait 1").frame();
        let scene = Scene::new(self.editor.document().level(), Viewport::at(Point::new(x, y)));
        assert_same(&frame, &classic_reference(&scene, None), "the view");
    }

    pub fn size(&self) -> (u32, u32) {
        let size = self.editor.document().level().size();
        (size.width, size.height)
    }

    /// The cells that hold tile 239.
    pub fn painted(&self) -> Vec<(i32, i32)> {
        let level = self.editor.document().level();
        let is_painted =
            |&cell: &Cell| level.layers()[0].tiles().unwrap().get(cell) == Tile::new(239);
        level.size().bounds().points().filter(is_painted).map(|cell| (cell.x, cell.y)).collect()
    }
}
