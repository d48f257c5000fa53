//! The `modex` command.

mod convert;
mod edit;
mod info;
mod options;
mod render;
mod rip;

use std::error::Error;
use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use modex::raster::Kernels;

type Outcome = Result<(), Box<dyn Error>>;

/// A software-rendered retro engine: VGA Mode X paging, and a modern path with smooth zoom
#[derive(Parser)]
#[command(
    version,
    after_help = "MODEX_KERNELS=scalar|avx2|avx512 caps the vector instructions used."
)]
enum Command {
    Edit(edit::Edit),
    Render(render::Render),
    Rip(rip::Rip),
    Convert(convert::Convert),
    Info(info::Info),
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // A name in a file may hold line ends.
            eprintln!("error: {}", error.to_string().replace(char::is_control, " "));
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Outcome {
    let kernels = Kernels::from_env()?;
    match command {
        Command::Edit(edit) => edit.run(kernels),
        Command::Render(render) => render.run(kernels),
        Command::Rip(rip) => rip.run(),
        Command::Convert(convert) => convert.run(),
        Command::Info(info) => info.run(),
    }
}

/// Writes a result to stdout. A reader that has gone has all that it wanted.
fn print(text: fmt::Arguments<'_>) -> Outcome {
    match io::stdout().write_fmt(text) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
