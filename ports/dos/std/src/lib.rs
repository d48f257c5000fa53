//! The part of `std` that needs no operating system, so that the engine's own files build for DOS as they are.

#![no_std]

extern crate alloc as heap;

pub use core::*;
pub use heap::{borrow, boxed, collections, fmt, rc, slice, str, string, vec};

pub mod sync {
    /// There is one thread, and a 386 cannot compare and swap.
    pub type Arc<T> = heap::rc::Rc<T>;
}

pub mod prelude {
    pub mod rust_2024 {
        pub use core::prelude::rust_2024::*;
        pub use heap::borrow::ToOwned;
        pub use heap::boxed::Box;
        pub use heap::string::{String, ToString};
        pub use heap::vec::Vec;
        pub use heap::{format, vec};

        pub use crate::Rounding;
    }
}

/// The methods of `f64` that the shared files use and `core` lacks. They hold within the range of an `i32`.
/// Those of the compiler's own library need an FPU.
pub trait Rounding {
    fn round(self) -> Self;
    fn ceil(self) -> Self;
}

impl Rounding for f64 {
    fn round(self) -> Self {
        f64::from((self + 0.5f64.copysign(self)) as i32)
    }

    fn ceil(self) -> Self {
        let whole = f64::from(self as i32);
        if whole < self { whole + 1.0 } else { whole }
    }
}
