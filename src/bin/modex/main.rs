//! The `modex` command.

mod edit;
mod info;
mod options;
mod render;

use std::error::Error;
use std::io;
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
    Info(info::Info),
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading our output has all that they wanted.
        Err(error)
            if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Outcome {
    let kernels = Kernels::from_env()?;
    match command {
        Command::Edit(edit) => edit.run(kernels),
        Command::Render(render) => render.run(kernels),
        Command::Info(info) => info.run(),
    }
}
