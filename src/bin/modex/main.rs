//! The `modex` command.

mod convert;
mod edit;
mod info;
mod options;
mod play;
mod render;
mod rip;

use std::error::Error;
use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use modex::apps::bench::{BenchOptions, Failure};
use modex::apps::game::Start;
use modex::raster::Kernels;

type Outcome = Result<(), Box<dyn Error>>;

/// A software-rendered retro engine: VGA Mode X paging, and a modern path with smooth zoom
///
/// With no command it starts the game, Comet Crew.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(after_help = "MODEX_KERNELS=scalar|avx2|avx512 caps the vector instructions used.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    game: play::PlayOptions,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Play),
    Edit(edit::Edit),
    Render(render::Render),
    Rip(rip::Rip),
    Convert(convert::Convert),
    Info(info::Info),
    Bench(BenchOptions),
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // A name in a file may hold line ends.
            eprintln!("error: {}", error.to_string().replace(char::is_control, " "));
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Outcome {
    let kernels = Kernels::from_env()?;
    let Some(command) = arguments.command else {
        return arguments.game.run(Start::Title, kernels, |_| ());
    };
    match command {
        Command::Play(play) => play.run(kernels),
        Command::Edit(edit) => edit.run(kernels),
        Command::Render(render) => render.run(kernels),
        Command::Rip(rip) => rip.run(),
        Command::Convert(convert) => convert.run(),
        Command::Info(info) => info.run(),
        Command::Bench(bench) => {
            match bench.run(kernels, &|_| Vec::new(), |text| print(format_args!("{text}"))) {
                Err(Failure::Usage(message)) => options::wrong_usage(&message),
                outcome => Ok(outcome?),
            }
        }
    }
}

/// Writes a result to stdout. A reader that has gone has all that it wanted.
fn print(text: fmt::Arguments<'_>) -> Outcome {
    match io::stdout().write_fmt(text) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
