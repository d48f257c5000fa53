//! PCX pictures, through the `pcx` crate.

mod decode;
mod encode;

pub(super) use decode::decode;
pub(super) use encode::encode;
