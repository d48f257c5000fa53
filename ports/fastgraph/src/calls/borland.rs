//! What the C in `borland` needs from us.

use std::ffi::{c_char, c_int};
use std::os::unix::ffi::OsStrExt;

use super::arguments::{bytes_mut, path};
use crate::program;

#[unsafe(no_mangle)]
extern "C" fn modex_end_program(status: c_int) -> ! {
    program::exit(status)
}

/// Writes the path that a DOS name means into `room` bytes at `found`. It is empty if there is none.
#[unsafe(no_mangle)]
unsafe extern "C" fn modex_find_file(name: *const c_char, found: *mut u8, room: usize) {
    // SAFETY: see the module.
    let path =
        unsafe { path(name) }.filter(|path| path.as_os_str().len() < room).unwrap_or_default();
    let path = [path.as_os_str().as_bytes(), &[0]].concat();
    // SAFETY: see the module.
    if let Some(found) = unsafe { bytes_mut("modex_find_file", found, path.len()) } {
        found.copy_from_slice(&path);
    }
}
