//! What a command tells the user: results on stdout, and notes and errors on stderr.
//!
//! `println!` panics on a closed pipe, so no command uses it.

use std::error::Error;
use std::fmt::{self, Display};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

/// How a command ended. An error is printed as one line, and the program exits with 1.
pub type Outcome = Result<(), Box<dyn Error>>;

/// Writes a result to stdout. A reader that has gone has all that it wanted, so that is no error.
pub fn print(text: fmt::Arguments<'_>) -> Outcome {
    match io::stdout().write_fmt(text) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Writes a line to stderr. If that fails, there is nowhere left to say so.
pub fn to_stderr(line: fmt::Arguments<'_>) {
    _ = writeln!(io::stderr(), "{line}");
}

/// Tells the user of something that does not stop the command.
pub fn note(text: impl Display) {
    to_stderr(format_args!("note: {text}"));
}

/// Gives a [`note`] for each of the `notices` about `file`.
pub fn report(file: &Path, notices: &[String]) {
    for notice in notices {
        note(format_args!("{}: {notice}", file.display()));
    }
}

/// Ends the program as `clap` does for wrong usage, with exit code 2.
pub fn wrong_usage(message: &str) -> ! {
    clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{message}\n")).exit()
}
