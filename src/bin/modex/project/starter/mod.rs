//! Making a new project from the template: a small game that plays at once.

mod fitting;
mod own_sheet;
mod writing;

pub use writing::create;
