//! Turning a C program's arguments into the engine's values.

use std::ffi::{CStr, OsStr, c_char, c_int};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use modex::files::Storage;
use modex::geom::{Point, Rect, Size, Vram};

use crate::program::warn;

/// An `int` had 16 bits. A larger number stays far outside memory, and no sum of two overflows.
pub fn short(number: c_int) -> i32 {
    number.clamp(i16::MIN.into(), i16::MAX.into())
}

/// A negative count is none.
pub fn count(number: c_int) -> usize {
    number.max(0) as usize
}

pub fn point(x: c_int, y: c_int) -> Point<Vram> {
    Point::new(short(x), short(y))
}

pub fn size(width: c_int, height: c_int) -> Size<Vram> {
    Size::new(count(short(width)) as u32, count(short(height)) as u32)
}

/// Both ends of a Fastgraph rectangle are inside it.
pub fn rectangle(left: c_int, right: c_int, top: c_int, bottom: c_int) -> Rect<Vram> {
    Rect::from_edges(short(left), short(top), short(right) + 1, short(bottom) + 1)
}

/// # Safety
///
/// `start` must be null, or the first of `length` bytes that nothing changes meanwhile.
pub unsafe fn bytes<'a>(function: &str, start: *const u8, length: usize) -> Option<&'a [u8]> {
    // SAFETY: that is the caller's promise.
    is_given(function, start).then(|| unsafe { std::slice::from_raw_parts(start, length) })
}

/// # Safety
///
/// As for [`bytes`], and nothing else may read them meanwhile.
pub unsafe fn bytes_mut<'a>(function: &str, start: *mut u8, length: usize) -> Option<&'a mut [u8]> {
    // SAFETY: that is the caller's promise.
    is_given(function, start).then(|| unsafe { std::slice::from_raw_parts_mut(start, length) })
}

/// Stores an answer. Two of a call's answers may go to the same place, so each is a raw pointer.
///
/// # Safety
///
/// `place` must be null, or have room for the value.
pub unsafe fn answer<T>(function: &str, place: *mut T, value: T) {
    if is_given(function, place) {
        // SAFETY: that is the caller's promise.
        unsafe { place.write_unaligned(value) };
    }
}

fn is_given<T>(function: &str, pointer: *const T) -> bool {
    if pointer.is_null() {
        warn(format!("{function} was given a null pointer"));
    }
    !pointer.is_null()
}

/// The file that a DOS name means, in any letter case. A new one is named as the program spells it.
///
/// # Safety
///
/// `name` must be null, or a C string.
pub unsafe fn path(name: *const c_char) -> Option<PathBuf> {
    if name.is_null() {
        return None;
    }
    // SAFETY: that is the caller's promise.
    let name = unsafe { CStr::from_ptr(name) }.to_bytes();
    let name = Vec::from_iter(name.iter().map(|&byte| if byte == b'\\' { b'/' } else { byte }));
    let spelled = Path::new(OsStr::from_bytes(&name));
    let find =
        |path: &Path| Storage::disk().find(path).inspect_err(|error| warn(error.to_string())).ok();
    let in_its_folder = || Some(find(spelled.parent()?)??.join(spelled.file_name()?));
    Some(find(spelled)?.or_else(in_its_folder).unwrap_or_else(|| spelled.to_owned()))
}
