//! The `modex` command.

#![warn(clippy::print_stdout, clippy::print_stderr, reason = "they panic on a closed pipe")]

mod commands;
mod editor;
mod game;
mod project;

use std::error::Error;
use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::commands::{convert, edit, info, options, play, render, rip};
use crate::game::Start;
use clap::{CommandFactory, Parser, Subcommand, ValueHint};
use modex::bench::{BenchOptions, Failure};
use modex::platform::to_stderr;
use modex::raster::Kernels;

type Outcome = Result<(), Box<dyn Error>>;

/// A software-rendered retro engine: VGA Mode X paging, and a modern path with smooth zoom
///
/// With no command it starts the game, Comet Crew.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Examples:
  modex                                Play from the title screen
  modex play --mode classic            Play on Mode X pages; F9 shows video memory
  modex edit level.tmx                 Edit a level, or start one
  modex rip mock-up.png -o level.tmx   Cut a picture into tiles and a level
  modex bench --quick                  Compare blit strategies

MODEX_KERNELS=scalar|avx2|avx512 caps the vector instructions used.")]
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
    /// Print a script that completes these commands in a shell
    #[command(after_help = "Examples:
  modex completions bash > ~/.local/share/bash-completion/completions/modex
  modex completions fish > ~/.config/fish/completions/modex.fish")]
    Completions {
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // A name in a file may hold line ends.
            to_stderr(format_args!("error: {}", error.to_string().replace(char::is_control, " ")));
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
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(
                shell,
                &mut with_hints(Arguments::command()),
                "modex",
                &mut script,
            );
            print(format_args!("{}", String::from_utf8(script)?))
        }
        Command::Bench(bench) => {
            match bench.run(kernels, &|_| Vec::new(), |text| print(format_args!("{text}"))) {
                Err(Failure::Usage(message)) => options::wrong_usage(&message),
                outcome => Ok(outcome?),
            }
        }
    }
}

/// Without these, shells offer files for every value, and split their names at spaces.
fn with_hints(command: clap::Command) -> clap::Command {
    let hinted = command.mut_args(|argument| match argument.get_value_hint() {
        ValueHint::AnyPath => argument.value_hint(ValueHint::FilePath),
        _ if argument.get_action().takes_values() => argument.value_hint(ValueHint::Other),
        _ => argument,
    });
    hinted.mut_subcommands(with_hints)
}

/// Writes a result to stdout. A reader that has gone has all that it wanted.
fn print(text: fmt::Arguments<'_>) -> Outcome {
    match io::stdout().write_fmt(text) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
