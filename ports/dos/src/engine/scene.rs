//! The camera, clips and sprites, which are all the library's own.

#[path = "../../../../src/scene/camera.rs"]
mod camera;
#[path = "../../../../src/scene/clip.rs"]
mod clip;
#[path = "../../../../src/scene/contents.rs"]
mod contents;
#[path = "../../../../src/scene/exact_point.rs"]
mod exact_point;
#[path = "../../../../src/scene/following.rs"]
mod following;
#[path = "../../../../src/scene/placement.rs"]
mod placement;
#[path = "../../../../src/scene/sprite.rs"]
mod sprite;
#[path = "../../../../src/scene/subject.rs"]
mod subject;
#[path = "../../../../src/scene/viewport.rs"]
mod viewport;
#[path = "../../../../src/scene/zoom.rs"]
mod zoom;

pub use camera::{Camera, CameraOptions};
pub use clip::Clip;
pub use contents::Scene;
pub use following::Stop;
pub use sprite::Sprite;
pub use subject::Subject;
pub use viewport::Viewport;
pub use zoom::Zoom;
