//! Running an app in a web page, and writing such a page as one file.
//!
//! `page.js` is the other half of this host. The two pass JSON through the module's memory, so the
//! module imports nothing, and needs no generated glue.

mod current;
#[cfg(target_family = "wasm")]
mod exports;
mod file;
mod host;
mod messages;

pub use current::Page;
pub use file::PageFile;
