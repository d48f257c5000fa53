//! Boxes that move through a level: solid sides, one-way floors, slopes, ladders, doors and moving platforms.
//!
//! A [`Body`] has a box and a velocity, in 256ths of a pixel. Each tick, set the velocity and let
//! the body [`step`](Body::step) through the level:
//!
//! ```
//! use modex::geom::Rect;
//! use modex::level::collision::{Body, PIXEL};
//!
//! let level = modex::files::bundled_level();
//! let mut hero = Body::new(Rect::new(100, 40, 8, 12));
//! let mut jumps = 0;
//! for _ in 0..200 {
//!     hero.velocity.x = PIXEL / 2;
//!     if hero.is_standing() {
//!         hero.jump(5 * PIXEL);
//!         jumps += 1;
//!     }
//!     hero.fall(PIXEL / 4, 5 * PIXEL);
//!     hero.step(&level);
//! }
//! assert!(jumps > 1 && hero.position().x > 100);
//! ```
//!
//! To add doors and lifts, pass [`Obstacles`] in place of the level. For a box that needs no body,
//! such as a shot, there is [`Obstacles::slide`].
//!
//! A grid may also have [`Shape`]s, which need not keep to its cells. A body walks up and down those
//! that rise at most two pixels for each one across, and slides off steeper ones.
//!
//! Every move looks at the whole of its way, so no speed takes a box through a wall. Whatever a box
//! is already inside does not stop it, so it can always move out again. All of it is in integers
//! and needs only `core` and `alloc`, so a recorded game plays the same on any machine.
//!
//! A move or a search takes time for each cell that it covers, inside the level or not.

mod body;
mod direction;
mod edge;
mod grid;
mod obstacles;
mod platform;
mod shape;
mod units;

pub use body::Body;
pub use grid::AttributeGrid;
pub use obstacles::{Contacts, Obstacles, OneWay, Slide, Stance};
pub use platform::Platform;
pub use shape::Shape;
pub use units::{Fine, PIXEL, from_pixels, to_pixels};
