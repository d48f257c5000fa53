//! A picture of a level, with the cells that a search reached.

use modex::geom::{Cell, Point, Rect, Size, World};
use modex::level::Level;
use modex::level::collision::to_pixels;
use modex::raster::{Bitmap, Color};
use modex::scene::{Scene, Sprite, Viewport};

use super::search::Goal;
use crate::project::{ObjectClasses, add_object_sprites};

/// The picture shows at most this much, around the cells that were reached.
const LARGEST: Size<World> = Size::new(8192, 4096);
const REACHED: Color = Color::rgba(64, 255, 96, 90);
const GOAL: Color = Color::rgb(255, 48, 48);

/// The level with the `reached` cells in green, and a red box around the `goal`.
pub fn draw_reach(
    level: &Level,
    classes: &ObjectClasses,
    reached: &[Cell],
    goal: Goal,
) -> Bitmap<Color> {
    let areas = || reached.iter().map(|cell| cell.area(level.tile_size()));
    let middle = areas().reduce(Rect::union).unwrap_or_default().middle();
    let corner = (middle - LARGEST.bounds().middle())
        .clamp(Point::ZERO, level.bounds().end() - LARGEST.corner());
    let shown = Rect::at(corner, LARGEST).intersect(level.bounds());

    let mut sprites: Vec<Sprite> = Vec::new();
    for object in level.objects() {
        add_object_sprites(classes, object, Point::ZERO, shown, &mut sprites);
    }
    let mut picture = Bitmap::new(shown.size().cast());
    Scene::new(level, Viewport::default()).paint(shown.origin(), picture.view_mut());
    let background = level.settings.background.unwrap_or(Color::BLACK).with_alpha(u8::MAX);
    let mut picture = picture.map(|color| color.over(background));
    for sprite in &sprites {
        picture.blit(
            sprite.art.colors(),
            (sprite.position - shown.origin()).cast(),
            sprite.art.style(),
        );
    }
    for area in areas() {
        for pixel in picture.crop_mut((area - shown.origin()).cast()).rows_mut().flatten() {
            *pixel = REACHED.over(*pixel);
        }
    }
    for side in (to_pixels(goal.0.area).inset(-4) - shown.origin()).outline(3) {
        picture.fill_rect(side.cast(), GOAL);
    }
    picture
}
