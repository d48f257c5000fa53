//! DOSBox on a private X server, with a folder as its drive C.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use modex::raster::Color;

use super::folder::Folder;
use super::pictures::{Picture, read_png};
use super::processes::{Running, eventually, start_x_server};
use super::zmbv;

/// The machine that is emulated.
#[derive(Clone, Copy)]
pub struct Pc {
    pub cycles: u32,
    pub video: &'static str,
    pub has_adlib: bool,
}

impl Pc {
    pub const USUAL: Self = Self { cycles: 20_000, video: "svga_s3", has_adlib: true };
}

pub struct DosBox<'a> {
    process: Running,
    _server: Running,
    display: String,
    folder: &'a Folder,
    captures: Folder,
}

impl<'a> DosBox<'a> {
    /// Starts it, at a prompt that waits for a key. After that it runs `commands`, and leaves.
    pub fn start(folder: &'a Folder, pc: Pc, commands: &str) -> Self {
        let (server, display) = start_x_server();
        let captures = Folder::new();
        let Pc { cycles, video, has_adlib } = pc;
        let card = if has_adlib { "sb1\noplmode=opl2" } else { "none\noplmode=none" };
        let settings = format!(
            "[sdl]\noutput=surface\nautolock=false\nusescancodes=false\n\
             [dosbox]\nmachine={video}\ncaptures={}\n[render]\nscaler=none\naspect=false\n\
             [cpu]\ncore=normal\ncputype=386\ncycles=fixed {cycles}\n[mixer]\nnosound=true\nrate=11025\n\
             [midi]\nmpu401=none\nmididevice=none\n[sblaster]\noplrate=11025\nsbtype={card}\n\
             [autoexec]\nmount c {}\nc:\necho > READY\npause\n{commands}\nexit\n",
            captures.path("").display(),
            folder.path("").display(),
        );
        captures.write("dosbox.conf", settings);
        let mut command = Command::new("dosbox");
        command
            .arg("-conf")
            .arg(captures.path("dosbox.conf"))
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        command.envs([
            ("DISPLAY", &*display),
            ("SDL_AUDIODRIVER", "dummy"),
            ("SDL_VIDEO_WINDOW_POS", "0,0"),
        ]);
        let process = Running(command.spawn().expect("DOSBox must be installed"));
        let dosbox = Self { process, _server: server, display, folder, captures };
        eventually(|| std::fs::remove_file(folder.path("READY")).ok())
            .expect("DOSBox did not start");
        // X would keep Ctrl+Alt+F5 for itself.
        dosbox.tool("setxkbmap -option srvrkeys:none");

        // With no window manager, keys go where the pointer is.
        dosbox.keys("mousemove 100 100");
        dosbox
    }

    /// Runs `commands` to their end, and gives what they have put in the file `OUT`.
    pub fn run(folder: &'a Folder, pc: Pc, commands: &str) -> String {
        let dosbox = Self::start(folder, pc, commands);
        dosbox.keys("key y");
        dosbox.finish()
    }

    /// Starts a video of every frame, and then the commands.
    pub fn film(&self) {
        self.keys("key ctrl+alt+F5 sleep 0.1 key y");
    }

    /// Runs as fast as it can, until the video has so many frames of 320x200.
    pub fn hurry_until(&self, frames: usize) {
        self.keys("keydown alt keydown F12");
        let mut filmed = 0;
        while filmed < frames {
            // The first video is of the prompt.
            let count = || {
                self.captured("avi")
                    .iter()
                    .skip(1)
                    .map(|path| zmbv::packed_frames(&std::fs::read(path).unwrap()).count())
                    .sum()
            };
            filmed = eventually(|| Some(count()).filter(|&count| count > filmed))
                .expect("the video has stopped");
            std::thread::sleep(std::time::Duration::from_millis(200));
        }
        self.keys("keyup F12 keyup alt");
    }

    pub fn keys(&self, actions: &str) {
        self.tool(&format!("xdotool {actions}"));
    }

    /// Taps each of `keys`, with time between them for a menu to answer.
    pub fn tap(&self, keys: &str) {
        for key in keys.split(' ') {
            self.keys(&format!("key {key} sleep 0.15"));
        }
    }

    pub fn screenshot(&self) -> Picture {
        let before = self.captured("png").len();
        let is_whole =
            |path: &PathBuf| std::fs::read(path).unwrap().ends_with(b"IEND\xae\x42\x60\x82");
        let mut attempts = 0;
        let path = eventually(|| {
            // A key is lost if it comes while the video mode changes.
            if attempts % 20 == 0 {
                self.keys("key ctrl+F5");
            }
            attempts += 1;
            self.captured("png").into_iter().skip(before).find(is_whole)
        });
        read_png(&path.expect("no screenshot was saved"))
    }

    /// Waits for it to leave, and gives what the commands have put in the file `OUT`.
    pub fn finish(mut self) -> String {
        self.wait();
        self.output()
    }

    pub fn wait(&mut self) {
        eventually(|| self.process.0.try_wait().unwrap()).expect("DOSBox did not leave");
    }

    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.folder.read("OUT")).replace("\r\n", "\n")
    }

    pub fn visit_filmed_frames(&self, mut visit: impl FnMut(&[Color])) {
        for path in self.captured("avi") {
            zmbv::visit_frames(&std::fs::read(path).unwrap(), &mut visit);
        }
    }

    /// The files of one kind that it has recorded, oldest first.
    pub fn captured(&self, extension: &str) -> Vec<PathBuf> {
        let names = self.captures.names().into_iter().filter(|name| name.ends_with(extension));
        let mut paths = Vec::from_iter(names.map(|name| self.captures.path(&name)));
        paths.sort_by_key(|path| path.metadata().unwrap().modified().unwrap());
        paths
    }

    fn tool(&self, line: &str) {
        let mut words = line.split_whitespace();
        let status =
            Command::new(words.next().unwrap()).args(words).env("DISPLAY", &self.display).status();
        assert!(status.is_ok_and(|status| status.success()), "{line} failed");
    }
}
