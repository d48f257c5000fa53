//! The `modex` program. On a desktop it runs a command, and in a web page it plays the page's game.

#![warn(clippy::print_stdout, clippy::print_stderr, reason = "they panic on a closed pipe")]
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports, reason = "a page only plays"))]

#[cfg(not(target_family = "wasm"))]
mod check;
#[cfg(not(target_family = "wasm"))]
mod commands;
#[cfg(not(target_family = "wasm"))]
mod editor;
mod export;
mod game;
mod project;

#[cfg(not(target_family = "wasm"))]
use commands::command_line::main;
#[cfg(target_family = "wasm")]
use export::in_page::main;
