//! The functions that C calls. `include/fastgraf.h` says what each does.
//!
//! Each pointer must be null, or reach as far as Fastgraph's manual says. A null one is safe.

mod arguments;
mod borland;
mod drawing;
mod images;
mod input;
mod modes;
mod palette;
mod pictures;
mod time;
mod transfers;
