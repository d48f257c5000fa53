//! Drives a session from a loop of its own.

fn main() {}
