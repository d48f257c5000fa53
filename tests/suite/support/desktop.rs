//! A real window on a private X server, driven by `xdotool`.

use std::io::Read;
use std::process::{Command, Stdio};

use super::folder::Folder;
use super::pictures::assert_same;
use super::processes::{Running, eventually, start_x_server};

const EDIT: &str = "edit pattern.lev";

pub struct Desktop {
    pub program: Running,
    _server: Running,
    pub display: String,
    window: String,
    pub folder: Folder,
    /// A script of all that has been done, for a headless run to give the expected picture.
    script: String,
}

impl Desktop {
    /// Opens the editor.
    pub fn open(options: &str, environment: &[(&str, &str)]) -> Self {
        let folder = Folder::with_pattern();
        let mut editor = folder.command(&Self::editor_arguments(options));
        editor.envs(environment.iter().copied());
        Self::showing(editor, "modex", folder)
    }

    pub fn editor_arguments(options: &str) -> String {
        format!("{EDIT} --size 640x480 --record recorded {options}")
    }

    /// Does `actions`, and waits until the editor has recorded `lines`, but for any waits between them.
    #[track_caller]
    pub fn expect_recorded(&self, actions: &str, lines: &str) {
        let recorded = || {
            let text = std::fs::read_to_string(self.folder.path("recorded")).unwrap_or_default();
            Vec::from_iter(text.lines().filter(|line| !line.starts_with("wait"))).join("; ")
        };
        let before = recorded().len();
        self.tool(&format!("xdotool {actions}")).unwrap();
        if eventually(|| recorded()[before..].contains(lines).then_some(())).is_none() {
            panic!("`{actions}` gave `{}`, and not `{lines}`", &recorded()[before..]);
        }
    }

    /// Starts `program`, and waits for a window with `title` in its name.
    pub fn showing(mut program: Command, title: &str, folder: Folder) -> Self {
        let (server, display) = start_x_server();
        program.env("DISPLAY", &display).env("XDG_RUNTIME_DIR", folder.path(""));
        let program = Running(program.stderr(Stdio::piped()).spawn().unwrap());
        let script = "version 2\nresize 640x480\n".to_owned();
        let mut desktop =
            Self { program, _server: server, display, window: String::new(), folder, script };
        let search = format!("xdotool search --onlyvisible --name --class {title}");
        desktop.window = eventually(|| desktop.tool(&search)).expect("no window");
        desktop.tool("xdotool windowfocus --sync WINDOW").unwrap();
        desktop
    }

    pub fn tool(&self, line: &str) -> Option<String> {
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
    pub fn check(&mut self, actions: &str, commands: &str) {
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
    pub fn exercise(mut self) -> String {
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
