//! Notices for the terminal.

use std::fmt;
use std::io::{self, Write};

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic if the reader has gone.
pub(crate) fn to_stderr(line: fmt::Arguments<'_>) {
    _ = writeln!(io::stderr(), "{line}");
}
