//! Real windows on a private X server, driven by `xdotool`. `.ci/run` lists what they need.

use std::io::Read;
use std::process::{Command, Stdio};

use modex::geom::Point;
use modex::raster::Color;

use crate::support::*;

const EDIT: &str = "edit pattern.lev";

struct Desktop {
    program: Running,
    _server: Running,
    display: String,
    window: String,
    folder: Folder,
    /// A script of all that has been done, for a headless run to give the expected picture.
    script: String,
}

impl Desktop {
    /// Opens the editor.
    fn open(options: &str, environment: &[(&str, &str)]) -> Self {
        let folder = Folder::with_pattern();
        let mut editor =
            folder.command(&format!("{EDIT} --size 640x480 --record recorded {options}"));
        editor.envs(environment.iter().copied());
        Self::showing(editor, "modex", folder)
    }

    /// Starts `program`, and waits for a window with `title` in its name.
    fn showing(mut program: Command, title: &str, folder: Folder) -> Self {
        let (server, display) = start_x_server();
        program.env("DISPLAY", &display).env("XDG_RUNTIME_DIR", folder.path(""));
        let program = Running(program.stderr(Stdio::piped()).spawn().unwrap());
        let script = "version 2\nresize 640x480\n".to_owned();
        let mut desktop =
            Self { program, _server: server, display, window: String::new(), folder, script };
        let search = format!("xdotool search --onlyvisible --name {title}");
        desktop.window = eventually(|| desktop.tool(&search)).expect("no window");
        desktop.tool("xdotool windowfocus --sync WINDOW").unwrap();
        desktop
    }

    fn tool(&self, line: &str) -> Option<String> {
        let line = line.replace("WINDOW", &self.window);
        let mut words = line.split(' ');
        let mut command = Command::new(words.next().unwrap());
        let output = command
            .args(words)
            .env("DISPLAY", &self.display)
            .current_dir(self.folder.path(""))
            .output();
        let output = output.unwrap_or_else(|error| panic!("{line}: {error}"));
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    /// Does `actions`, and waits for the window to show what `commands` give with no window.
    #[track_caller]
    fn check(&mut self, actions: &str, commands: &str) {
        self.tool(&format!("xdotool {actions}")).unwrap();
        self.script += &format!("{}\nwait 200\n", commands.replace(';', "\n"));
        let reference = Folder::with_pattern();
        reference.write("script", format!("{}shot expected.png", self.script));
        reference.run(&format!("{EDIT} --backend headless --script script"));
        let expected = reference.picture("expected.png");
        let capture = || {
            self.tool("import -silent -window WINDOW png32:shot.png").unwrap();
            self.folder.picture("shot.png")
        };
        if eventually(|| (capture() == expected).then_some(())).is_none() {
            assert_same(&capture(), &expected, actions);
        }
    }

    /// Uses the editor, leaves it, and returns its stderr.
    fn exercise(mut self) -> String {
        self.check("mousemove --window WINDOW 100 100 key Right", "move 100 100; tap Right");
        // A click's press and release come within a tick.
        self.check(
            "click 3 mousemove --window WINDOW 300 200 click 1 mousemove --window WINDOW 9 9",
            "tap MouseRight; move 300 200; tap MouseLeft; move 9 9",
        );
        self.check("key alt+Tab key Insert key c", "tap Insert; tap C");
        self.check(
            "windowsize --sync WINDOW 901 333 mousemove --window WINDOW 400 50",
            "resize 901x333; move 400 50",
        );
        self.check("key Tab key F6", "tap Tab; tap F6");
        // Only the new strips are uploaded here, and then nothing changes at all.
        self.check("key Right sleep 0.3 key Down", "tap Right; wait 200; tap Down");
        self.check(
            "windowunmap --sync WINDOW windowmap --sync WINDOW windowfocus --sync WINDOW \
             mousemove --window WINDOW 401 50",
            "move 401 50",
        );
        self.tool("xdotool windowsize --sync WINDOW 1 1 sleep 0.3 key ctrl+s key ctrl+q").unwrap();
        let status = eventually(|| self.program.0.try_wait().unwrap()).expect("it did not leave");
        let mut errors = String::new();
        self.program.0.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        assert!(status.success(), "{status}: {errors}");

        let replay = Folder::with_pattern();
        replay.write("script", self.folder.read("recorded"));
        replay.run(&format!("{EDIT} --backend headless --script script"));
        assert_eq!(self.folder.read("pattern.lev")[0], 41);
        assert_eq!(self.folder.read("pattern.lev"), replay.read("pattern.lev"));
        errors
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn pixels_shows_the_same_frames_as_headless() {
    assert!(!Desktop::open("--backend pixels", &[]).exercise().contains("minifb"));
}

#[test]
#[ignore = "needs Xvfb"]
fn minifb_shows_the_same_frames_as_headless() {
    assert_eq!(Desktop::open("--backend minifb", &[]).exercise(), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_adapter_minifb_takes_over_with_one_line() {
    let no_drivers =
        [("VK_ICD_FILENAMES", "/nonexistent"), ("__EGL_VENDOR_LIBRARY_FILENAMES", "/nonexistent")];
    let errors = Desktop::open("", &no_drivers).exercise();
    assert!(errors.starts_with("note: using minifb") && errors.lines().count() == 1, "{errors}");
}

#[test]
#[ignore = "needs Xvfb"]
fn letters_and_positions_are_told_apart_and_losing_focus_releases_keys() {
    for backend in ["pixels", "minifb"] {
        let desktop = Desktop::open(&format!("--backend {backend}"), &[]);
        let records = |line: &str| {
            let has_line =
                || String::from_utf8(desktop.folder.read("recorded")).unwrap().contains(line);
            eventually(|| has_line().then_some(()))
                .unwrap_or_else(|| panic!("{backend}: no `{line}`"));
        };
        // The test keyboard takes a layout only once it has been used.
        desktop.tool("xdotool key shift").unwrap();
        records("release Shift");
        desktop.tool("setxkbmap fr").unwrap();
        desktop.tool("xdotool sleep 0.5 keydown z").unwrap();
        records("press Z at W");
        let root = desktop.tool("xdotool search --maxdepth 0 --name .*").unwrap();
        desktop.tool(&format!("xdotool mousemove 1599 799 windowfocus {root}")).unwrap();
        records("release Z");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn an_idle_editor_stops_ticking() {
    for backend in ["pixels", "minifb"] {
        let desktop = Desktop::open(&format!("--backend {backend}"), &[]);
        desktop.tool("xdotool sleep 3 key b").unwrap();
        let recorded = eventually(|| {
            Some(desktop.folder.text("recorded")).filter(|text| text.contains("press B"))
        });
        let recorded = recorded.unwrap();
        let waits = recorded
            .lines()
            .take_while(|&line| line != "press B")
            .filter_map(|line| line.strip_prefix("wait "));
        assert!(
            waits.map(|ticks| ticks.parse::<u32>().unwrap()).sum::<u32>() < 30,
            "{backend}: {recorded}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_demo_with_a_loop_of_its_own_follows_the_mouse_and_the_keys() {
    let cargo = |verb: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([verb, "--quiet", "--offline", "--example", "own_loop", "--manifest-path"]);
        cargo.arg(in_project("Cargo.toml"));
        cargo
    };
    assert!(cargo("build").status().unwrap().success());
    let mut desktop = Desktop::showing(cargo("run"), "loop", Folder::new());
    desktop.tool("xdotool mousemove --window WINDOW 300 200 mousedown 1").unwrap();
    let square_is_at_the_pointer = || {
        desktop.tool("import -silent -window WINDOW png32:shot.png")?;
        let corner = desktop.folder.picture("shot.png").get(Point::new(300, 200));
        (corner == Some(Color::rgb(255, 204, 64))).then_some(())
    };
    eventually(square_is_at_the_pointer).expect("the square did not come");
    desktop.tool("xdotool mouseup 1 key Escape").unwrap();
    let status = eventually(|| desktop.program.0.try_wait().unwrap()).expect("it did not leave");
    assert!(status.success());
}
