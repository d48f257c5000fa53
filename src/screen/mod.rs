//! Both renderers behind one type.

pub(crate) mod canvas;
mod look;
mod mode;
mod zoom_control;

pub use look::ClassicLook;
pub use mode::{Mode, Strategy};
pub use zoom_control::ZoomControl;
