//! The real `main`: it reads `MODEX_OPTIONS`, starts the program's thread, and runs the window.

use std::error::Error;
use std::ffi::{c_char, c_int};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;
use std::{env, thread};

use clap::Parser;
use modex::inspect::Inspector;
use modex::platform::{self, Backend, Flow, RunOptions, TICKS_PER_SECOND};
use modex::raster::{Aspect, Monitor};

use crate::card::Card;
use crate::clock::Clock;
use crate::keyboard::Keyboard;
use crate::mouse::Mouse;
use crate::pc::Pc;
use crate::program;
use crate::screen_app::ScreenApp;

const STACK_BYTES: usize = 16 << 20;
const WINDOW_PATIENCE: Duration = Duration::from_millis(100);
/// With no window and no script, a program has this long of its own time to end by itself.
const UNATTENDED_MINUTES: u32 = 10;

/// The options of a program that fgcc has built. It reads them from this variable
#[derive(Parser)]
#[command(name = "MODEX_OPTIONS", no_binary_name = true)]
#[command(mut_arg("backend", |backend| backend.requires(clap::builder::Resettable::Reset)))]
struct Options {
    #[command(flatten)]
    run: RunOptions,
    /// The shape of the picture
    #[arg(long, value_enum, default_value_t)]
    aspect: Aspect,
    /// Leave a dark gap under each line of the picture
    #[arg(long)]
    scan_lines: bool,
}

/// The C program's `main`, with its arguments.
struct Start {
    main: unsafe extern "C" fn(c_int, *mut *mut c_char) -> c_int,
    argc: c_int,
    argv: *mut *mut c_char,
}

// SAFETY: the arguments last as long as the process, and only the program's thread uses them.
unsafe impl Send for Start {}

/// `borland/process.c` calls this.
///
/// # Safety
///
/// `argc` and `argv` must be those of the process.
#[unsafe(no_mangle)]
unsafe extern "C" fn modex_run_program(
    main: unsafe extern "C" fn(c_int, *mut *mut c_char) -> c_int,
    argc: c_int,
    argv: *mut *mut c_char,
) -> c_int {
    run(Start { main, argc, argv }).unwrap_or_else(|error| {
        // If stderr is closed, there is nowhere left to say so.
        _ = writeln!(io::stderr(), "error: {error}");
        1
    })
}

fn run(start: Start) -> Result<c_int, Box<dyn Error>> {
    let words = shlex::split(&env::var("MODEX_OPTIONS").unwrap_or_default());
    let options = Options::parse_from(words.ok_or("MODEX_OPTIONS has a quote that is not closed")?);
    let mut script = options.run.open_script()?;
    let is_unattended = script.is_none() && options.run.backend == Backend::Headless;
    if is_unattended {
        script = Some(format!("wait {}", UNATTENDED_MINUTES * 60 * TICKS_PER_SECOND).parse()?);
    }

    let (give, given) = mpsc::channel();
    let (tell, turns) = mpsc::channel();
    thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        program::start(given, tell);
        program::exit(start.call());
    })?;
    let pc = Pc {
        card: Card::in_text_mode(),
        // A recording must replay as a script does.
        clock: Clock::new(script.is_some() || options.run.record.is_some()),
        keyboard: Keyboard::default(),
        mouse: Mouse::default(),
        has_input: !is_unattended,
    };
    let path = PathBuf::from(env::args_os().next().unwrap_or_default());
    let title = format!("{} - modex", path.file_stem().unwrap_or_default().display());
    let monitor = Monitor::new(options.aspect).with_scan_lines(options.scan_lines);
    let mut app = ScreenApp::new(title, monitor, pc, give, turns);
    // A program that ends before it first waits needs no window, as when it prints its usage.
    if app.give_turn() == Flow::Continue {
        if script.is_none() {
            app.patience = WINDOW_PATIENCE;
        }
        platform::run_with_script(&mut Inspector::of_card(&mut app), &options.run, script)?;
    }
    match app.status {
        None if is_unattended => Err(format!(
            "with no script, it has not ended in {UNATTENDED_MINUTES} minutes of its own time"
        )
        .into()),
        status => Ok(status.unwrap_or(0)),
    }
}

impl Start {
    fn call(self) -> c_int {
        // SAFETY: this is how the system would call it.
        unsafe { (self.main)(self.argc, self.argv) }
    }
}
