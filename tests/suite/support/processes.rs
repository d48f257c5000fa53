//! Other programs that a test starts, and waiting for them.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(30);

/// A program that does not outlive its test.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(found) = attempt() {
            return Some(found);
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    None
}

/// Starts a private X server, and gives the name of its display.
pub fn start_x_server() -> (Running, String) {
    let mut server = Command::new("Xvfb");
    server.args("-displayfd 1 -noreset -screen 0 1600x800x24".split(' ')).stdout(Stdio::piped());
    let mut server = Running(server.stderr(Stdio::null()).spawn().expect("Xvfb must be installed"));
    let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let display = format!(":{number}");
    (server, display)
}

/// Cargo, told to `build` or `run` a demo. It builds them for the tests only when it is asked for all of them.
pub fn example(verb: &str, name: &str) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([verb, "--quiet", "--offline", "--example", name, "--manifest-path"]);
    cargo.arg(super::in_project("Cargo.toml"));
    cargo
}
