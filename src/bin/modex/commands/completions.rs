//! `modex completions`: prints a script that lets a shell complete the program's arguments.

use clap::{Arg, Args, Command, ValueHint};

use super::output::{Outcome, print};

/// Print a script that completes these commands in a shell
#[derive(Args)]
#[command(after_help = "Examples:
  modex completions bash > ~/.local/share/bash-completion/completions/modex
  modex completions fish > ~/.config/fish/completions/modex.fish")]
pub struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    /// `program` describes the whole command line.
    pub fn run(self, program: Command) -> Outcome {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut with_hints(program), "modex", &mut script);
        print(format_args!("{}", String::from_utf8(script)?))
    }
}

/// Without hints, shells offer files for every value, and split their names at spaces.
fn with_hints(command: Command) -> Command {
    command.mut_args(with_hint).mut_subcommands(with_hints)
}

fn with_hint(argument: Arg) -> Arg {
    if argument.get_value_hint() == ValueHint::AnyPath {
        argument.value_hint(ValueHint::FilePath)
    } else if argument.get_action().takes_values() {
        argument.value_hint(ValueHint::Other)
    } else {
        argument
    }
}
