//! Reading the command line, running one command, and setting the exit code.

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use modex::bench::BenchOptions;
use modex::raster::Kernels;

use super::output::{Outcome, to_stderr};
use super::{bench, check, completions, convert, edit, export, info, new, play, render, rip};
use crate::export::program;
use crate::game::Start;
use crate::project::bundled;

/// A software-rendered retro engine: VGA Mode X paging, and a modern path with smooth zoom
///
/// With no command it starts the game, Comet Crew.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Examples:
  modex                                Play from the title screen
  modex play --mode classic            Play on Mode X pages; F9 shows video memory
  modex new my-game                    Start a game of your own
  modex export game --web -o a.html    Hand it to anyone, as one web page
  modex edit level.tmx                 Edit a level, or start one
  modex rip mock-up.png -o level.tmx   Cut a picture into tiles and a level
  modex bench --quick                  Compare blit strategies

MODEX_KERNELS=scalar|neon|avx2|avx512 caps the vector instructions used.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    game: play::PlayOptions,
}

/// A game that was made with modex
#[derive(Parser)]
struct ExportedArguments {
    #[command(flatten)]
    game: play::PlayOptions,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Play),
    Edit(edit::Edit),
    New(new::New),
    Check(check::Check),
    Export(export::Export),
    Render(render::Render),
    Rip(rip::Rip),
    Convert(convert::Convert),
    Info(info::Info),
    Bench(BenchOptions),
    Completions(completions::Completions),
}

pub fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // An error takes one line, though a name that it quotes from a file may hold line ends.
            let message = error.to_string().replace(char::is_control, " ");
            to_stderr(format_args!("error: {message}"));
            ExitCode::FAILURE
        }
    }
}

fn run() -> Outcome {
    let kernels = Kernels::from_env()?;
    if let Some(pack) = program::own_pack()? {
        return ExportedArguments::parse().game.run_pack(&pack, kernels);
    }
    let arguments = Arguments::parse();
    let Some(command) = arguments.command else {
        return arguments.game.run(Start::title(bundled::project())?, kernels, |_| ());
    };
    match command {
        Command::Play(play) => play.run(kernels),
        Command::Edit(edit) => edit.run(kernels),
        Command::New(new) => new.run(),
        Command::Check(check) => check.run(),
        Command::Export(export) => export.run(),
        Command::Render(render) => render.run(kernels),
        Command::Rip(rip) => rip.run(),
        Command::Convert(convert) => convert.run(),
        Command::Info(info) => info.run(),
        Command::Bench(options) => bench::run(options, kernels),
        Command::Completions(completions) => completions.run(Arguments::command()),
    }
}
