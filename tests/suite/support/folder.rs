//! A scratch folder, and the `modex` command run in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use modex::files::LevelFile;
use modex::raster::Image;

use super::{Picture, assert_same, in_project, read_png};

pub struct Folder(tempfile::TempDir);

/// How a scripted game ended.
#[derive(Debug)]
pub struct Played {
    pub feet: (i32, i32),
    pub is_grounded: bool,
    pub is_dead: bool,
    pub notices: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn copy_of(source: &Path) -> Self {
        let folder = Self::new();
        folder.copy_in(source, Path::new(""));
        folder
    }

    /// Holds the files of one of the cases in `tests/data/cases`.
    pub fn with_case(name: &str) -> Self {
        Self::copy_of(&in_project("tests/data/cases").join(name))
    }

    /// Is the folder of a game that `modex new` has just made.
    pub fn with_new_game() -> Self {
        let folder = Self::new();
        folder.run("new .");
        folder
    }

    /// Holds `pattern.lev`, 40x24, and `pattern.pcx`, in which every tile differs.
    pub fn with_pattern() -> Self {
        let folder = Self::new();
        for name in ["pattern.lev", "pattern.pcx"] {
            folder.write(name, fs::read(in_project("tests/data/pattern").join(name)).unwrap());
        }
        folder
    }

    fn copy_in(&self, source: &Path, place: &Path) {
        for entry in fs::read_dir(source).unwrap().flatten() {
            let place = place.join(entry.file_name());
            if entry.path().is_dir() {
                self.copy_in(&entry.path(), &place);
            } else {
                self.write(place.to_str().unwrap(), fs::read(entry.path()).unwrap());
            }
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    pub fn write_picture(&self, name: &str, picture: impl Into<Image>) {
        self.write(name, []);
        assert_eq!(modex::files::write_image(&self.path(name), &picture.into()).unwrap(), [""; 0]);
    }

    pub fn open(&self, name: &str) -> LevelFile {
        LevelFile::open(&self.path(name), None).unwrap()
    }

    /// The whole of a level, as `modex render` draws it.
    #[track_caller]
    pub fn render(&self, level: &str) -> Picture {
        self.run(&format!("render {level} -o rendered.png"));
        self.picture("rendered.png")
    }

    /// The same, as Tiled draws it.
    pub fn render_with_tiled(&self, map: &str) -> Picture {
        let text = self.text(map);
        let object_layers = text
            .split("<objectgroup")
            .skip(1)
            .filter_map(|rest| rest.split("name=\"").nth(1)?.split('"').next());
        self.render_with_tiled_hiding(map, object_layers)
    }

    /// The whole of a map as Tiled draws it, but for the layers with these names.
    pub fn render_with_tiled_hiding<'a>(
        &self,
        map: &str,
        hidden: impl IntoIterator<Item = &'a str>,
    ) -> Picture {
        let mut command = Command::new("tmxrasterizer");
        command.args(hidden.into_iter().flat_map(|name| ["--hide-layer", name])).args([
            "--no-smoothing",
            map,
            "tiled.png",
        ]);
        let output = command
            .env("QT_QPA_PLATFORM", "offscreen")
            .current_dir(self.0.path())
            .output()
            .expect("Tiled must be installed");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        self.picture("tiled.png")
    }

    /// Plays a level with these options and script commands, which are separated by semicolons.
    #[track_caller]
    pub fn play(&self, arguments: &str, commands: &str) -> Played {
        self.write("play.txt", commands.replace(';', "\n"));
        let (json, notices) =
            self.run(&format!("play {arguments} --backend headless --script play.txt"));
        let result: serde_json::Value = serde_json::from_str(&json).unwrap();
        let number = |name| result["player"][name].as_i64().unwrap() as i32;
        let is_grounded = result["player"]["grounded"].as_bool().unwrap();
        let is_dead = result["outcome"] == "dead";
        Played { feet: (number("x"), number("y")), is_grounded, is_dead, notices }
    }

    pub fn picture(&self, name: &str) -> Picture {
        read_png(&self.path(name))
    }

    /// Compares each of its PNGs with the one of that name in `tests/data/pictures`.
    #[track_caller]
    pub fn assert_pictures_are_known(&self) {
        let names: Vec<_> =
            self.names().into_iter().filter(|name| name.ends_with(".png")).collect();
        assert!(!names.is_empty());
        for name in names {
            let known = in_project("tests/data/pictures").join(&name);
            if std::env::var_os("MODEX_NEW_PICTURES").is_some() {
                fs::copy(self.path(&name), &known).unwrap();
            }
            assert_same(&self.picture(&name), &read_png(&known), &name);
        }
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap().flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The name and the bytes of every file, down to one folder deep.
    pub fn contents(&self) -> Vec<(String, Vec<u8>)> {
        self.contents_where(|_| true)
    }

    /// The same, without the recovery files, which an open editor's thread makes and removes in its own time.
    pub fn saved_contents(&self) -> Vec<(String, Vec<u8>)> {
        self.contents_where(|name| !name.contains(".recovery") && !name.contains(".modex-"))
    }

    fn contents_where(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<(String, Vec<u8>)> {
        let within = |name: String| match fs::read_dir(self.path(&name)) {
            Ok(entries) => entries
                .flatten()
                .map(|entry| format!("{name}/{}", entry.file_name().display()))
                .collect(),
            Err(_) => vec![name],
        };
        let mut names: Vec<_> = self
            .names()
            .into_iter()
            .flat_map(within)
            .filter(|name| is_wanted(name) && self.path(name).is_file())
            .collect();
        names.sort();
        names.into_iter().map(|name| (name.clone(), self.read(&name))).collect()
    }

    /// `modex` with these words as its arguments, and no display. `CHECKOUT` stands for the repository, whose
    /// path may have spaces.
    pub fn command(&self, arguments: &str) -> Command {
        // Under emulation, the system cannot start the program by itself.
        let emulator = std::env::var_os("MODEX_EMULATOR");
        let mut command =
            Command::new(emulator.as_deref().unwrap_or(env!("CARGO_BIN_EXE_modex").as_ref()));
        command.args(emulator.map(|_| env!("CARGO_BIN_EXE_modex")));
        let words = arguments
            .split_whitespace()
            .map(|word| word.replace("CHECKOUT", env!("CARGO_MANIFEST_DIR")));
        command.args(words).current_dir(self.0.path());
        command.env("XDG_DATA_HOME", self.path("data"));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }

    /// Runs `modex` inside another `program`, which gets the command as its last arguments.
    pub fn run_inside(&self, program: &str, options: &[&str], arguments: &str) -> Output {
        let inner = self.command(arguments);
        let mut outer = Command::new(program);
        outer.args(options).arg(inner.get_program()).args(inner.get_args());
        outer.current_dir(self.0.path()).env("XDG_DATA_HOME", self.path("data"));
        outer.output().unwrap_or_else(|error| panic!("{program}: {error}"))
    }

    /// Runs `modex` after these commands of the shell. A limit on a file's length stands for a full disk.
    pub fn run_limited(&self, limits: &str, arguments: &str) -> Output {
        self.run_inside(
            "sh",
            &["-c", &format!(r#"trap '' XFSZ; {limits}; exec "$0" "$@""#)],
            arguments,
        )
    }

    /// Runs a command that must succeed, and returns its stdout and stderr.
    #[track_caller]
    pub fn run(&self, arguments: &str) -> (String, String) {
        self.expect_exit(arguments, 0)
    }

    /// Runs a command that must fail with one line and change no file's name, and returns the line.
    #[track_caller]
    pub fn fail(&self, arguments: &str) -> String {
        let before = self.names();
        let (_, error) = self.expect_exit(arguments, 1);
        assert_eq!(error.lines().count(), 1, "{error}");
        assert_eq!(self.names(), before, "a file was left behind");
        error.trim_end().strip_prefix("error: ").unwrap().to_owned()
    }

    #[track_caller]
    pub fn expect_exit(&self, arguments: &str, code: i32) -> (String, String) {
        let output = self.command(arguments).output().unwrap();
        let [out, error] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(code), "modex {arguments}: {error}");
        (out, error)
    }

    /// Repeats a recorded run of the 1994 editor on `level`, and checks its frames and its save.
    pub fn repeat_dos_run(&self, level: &str, run: &Path, frames: usize) {
        self.write("input.txt", fs::read(run.join("input.txt")).unwrap());
        self.run(&format!("edit {level} --bare --aspect square --size 320x200 --backend headless --script input.txt"));
        for name in (1..=frames).map(|number| format!("frame{number}.png")) {
            assert_same(&self.picture(&name), &read_png(&run.join(&name)), &name);
        }
        assert!(self.read(level).starts_with(&fs::read(run.join("saved.lev")).unwrap()));
    }
}
