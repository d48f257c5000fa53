//! The sprites that show a level's objects at rest, where nothing is in play.

use modex::geom::{Point, Rect, World};
use modex::level::Object;
use modex::raster::Art;
use modex::scene::Sprite;

use super::behaviour::Shape;
use super::object_classes::ObjectClasses;
use super::tiling::tile_area;

/// Adds what shows of `object` in `view`, once it is moved by `shift`. An object of no known class adds
/// nothing.
pub fn add_object_sprites(
    classes: &ObjectClasses,
    object: &Object,
    shift: Point<World>,
    view: Rect<World>,
    sprites: &mut Vec<Sprite>,
) {
    let area = classes.footprint(object) + shift;
    if area.inset(-classes.overhang()).overlaps(view)
        && classes.has_picture_of(object)
        && let Some(variant) = classes.variant_of(object)
        && let Some(art) = variant.picture(object)
    {
        if variant.behaviour.shape() == Shape::Spot {
            let mut sprite = standing_in(area, art);
            sprite.mirrored = variant.facing(object) < 0;
            sprites.push(sprite);
        } else {
            tile_area(area, art, view, sprites);
        }
    }
}

/// `art`, standing on the middle of the bottom edge of `area`.
fn standing_in(area: Rect<World>, art: &Art) -> Sprite {
    let size = art.size().corner();

    Sprite::new(art.clone(), area.bottom_middle() - Point::new(size.x / 2, size.y))
}
