//! A C program that `fgcc` has built, in a scratch folder.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use super::folder::Folder;
use super::in_project;

/// With the suite among the targets, the engine has the same features, and is not built again.
static LIBRARY: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--offline", "--workspace", "--lib", "--test", "suite"]);
    assert!(cargo.current_dir(in_project("")).status().unwrap().success());
    Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("debug/libfastgraph.a")
});

pub struct CProgram {
    pub folder: Folder,
}

impl CProgram {
    /// Runs `fgcc` in `folder`, with these words as its arguments.
    pub fn fgcc(folder: &Folder, arguments: &str) -> Output {
        let mut command = Command::new(in_project("ports/fastgraph/fgcc"));
        command.args(arguments.split_whitespace()).env("FGCC_LIBRARY", &*LIBRARY);
        command.current_dir(folder.path("")).output().unwrap()
    }

    #[track_caller]
    pub fn build(folder: Folder, arguments: &str) -> Self {
        let output = Self::fgcc(&folder, &format!("{arguments} -o program"));
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Self { folder }
    }

    pub fn command(&self, options: &str) -> Command {
        let mut command = Command::new(self.folder.path("program"));
        command.current_dir(self.folder.path("")).env("MODEX_OPTIONS", options);
        command
    }

    /// Runs script commands, which semicolons may separate, on a screen of 320x200. It gives stdout.
    #[track_caller]
    pub fn play(&self, commands: &str) -> String {
        self.folder.write("script", commands.replace(';', "\n"));
        let options = "--backend headless --size 320x200 --aspect square --script script";
        let output = self.command(options).output().unwrap();
        let [out, error] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(output.status.success(), "{}: {out}{error}", output.status);
        out
    }
}
