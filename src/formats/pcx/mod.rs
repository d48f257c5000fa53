//! PCX pictures, through the `pcx` crate.

mod decode;
mod encode;
mod end_palette;

pub(super) use decode::decode;
pub(super) use encode::encode;
