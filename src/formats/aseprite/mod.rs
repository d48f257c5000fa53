//! The files of the Aseprite editor: their frames, how long each shows, and their tags.
//!
//! [`image::decode`](super::image::decode) gives only the first frame. Layers are put together as
//! Aseprite exports them, but every one in the normal blend mode.
//!
//! ```
//! use modex::formats::{Cause, aseprite};
//!
//! /// How long the animation with this name lasts.
//! fn milliseconds(file: &[u8], name: &str) -> Result<u32, Cause> {
//!     let animation = aseprite::decode(file)?;
//!     let tag = animation.tags.iter().find(|tag| tag.name == name).ok_or("no such tag")?;
//!     Ok(animation.frames[tag.frames.clone()].iter().map(|frame| frame.milliseconds).sum())
//! }
//! assert!(milliseconds(b"not a sprite", "run").is_err());
//! ```

mod animation;
mod cels;
mod chunks;
mod compose;

pub(super) use animation::decode_first_frame;
pub use animation::{Animation, Direction, Frame, Tag, decode};
