//! What to show, whichever renderer shows it: a level, sprites, a viewport and a time.
//!
//! A [`Camera`] gives the [`Viewport`], an [`Animation`] gives each [`Sprite`] its art, and a
//! [`Scene`] holds them for one frame.
//!
//! ```
//! use modex::prelude::*;
//! use modex::scene::{Camera, Subject};
//!
//! let level = modex::files::bundled_level();
//! let hero = Sprite::smooth(Art::from_text("## ##", &[('#', Color::WHITE)]), 400.5, 100.0);
//! let view = SCREEN.cast();
//! let mut camera = Camera::default();
//! camera.tick(&Subject::of_sprite(&hero), level.bounds(), view, Zoom::ONE);
//!
//! let sprites = [hero];
//! let scene = Scene::new(&level, camera.viewport(view, 1.0)).with_sprites(&sprites);
//! assert!(scene.viewport.visible(view).contains(sprites[0].position));
//! ```

mod animation;
mod camera;
mod clip;
mod clips;
mod contents;
mod eased_zoom;
mod exact_point;
mod following;
mod layers;
mod placement;
mod plane;
mod reference;
mod sprite;
mod subject;
mod viewport;
mod zoom;

pub use animation::Animation;
pub use camera::{Camera, CameraOptions, Stops};
pub use clip::{Clip, ClipError};
pub use clips::Clips;
pub use contents::Scene;
pub use eased_zoom::EasedZoom;
pub use following::Stop;
pub(crate) use placement::Placement;
pub(crate) use plane::Plane;
pub use sprite::Sprite;
pub(crate) use sprite::SpriteLook;
pub use subject::Subject;
pub use viewport::Viewport;
pub use zoom::{Zoom, ZoomError};
