//! Collision is the library's own. A level comes already flattened, and with its ground worked out.

#[path = "../../../../../src/level/attributes.rs"]
mod attributes;
#[deny(clippy::float_arithmetic, reason = "a replay must hold on any machine")]
#[path = "../../../../../src/level/collision/mod.rs"]
pub mod collision;

mod flat_level;
mod ground;

pub use attributes::Attributes;
pub use flat_level::Level;
pub use ground::Ground;
