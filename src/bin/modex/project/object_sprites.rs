//! The sprites that show a level's objects at rest, where nothing is in play.

use modex::geom::{Point, Rect, World};
use modex::level::Object;
use modex::raster::{Art, Color};
use modex::scene::Sprite;

use super::object_class::Shape;
use super::object_classes::ObjectClasses;
use super::sprite_sheets::SpriteSheets;

/// How far a picture may reach past its object's footprint, in pixels.
pub const OVERHANG: i32 = 32;

#[derive(Clone)]
pub struct ObjectSprites {
    classes: ObjectClasses,
    sheets: SpriteSheets,
}

impl ObjectSprites {
    pub fn new(classes: ObjectClasses, sheets: SpriteSheets) -> Self {
        Self { classes, sheets }
    }

    /// Every colour of the sprites, for classic mode to make room for.
    pub fn colors(&self) -> Vec<Color> {
        self.sheets.colors().to_vec()
    }

    /// Adds what shows of `object` in `view`, once it is moved by `shift`. An object of no known
    /// class adds nothing, and neither does one whose clip is on no sheet.
    pub fn add(
        &self,
        object: &Object,
        shift: Point<World>,
        view: Rect<World>,
        sprites: &mut Vec<Sprite>,
    ) {
        let area = self.classes.footprint(object) + shift;
        if !area.inset(-OVERHANG).overlaps(view) || !self.classes.has_picture_of(object) {
            return;
        }
        if let Some(class) = self.classes.of(object)
            && let Some(look) = class.look(object)
            && let Some(clip) = self.sheets.clip(look.clip)
        {
            let art = clip.frame(look.frame);
            match class.shape {
                Shape::Spot => sprites.push(standing_in(area, art)),
                Shape::Area | Shape::Path => tile_area(area, art, view, sprites),
            }
        }
    }
}

/// `art`, standing on the middle of the bottom edge of `area`.
fn standing_in(area: Rect<World>, art: &Art) -> Sprite {
    let size = art.size().corner();

    Sprite::new(art.clone(), area.bottom_middle() - Point::new(size.x / 2, size.y))
}

/// Adds copies of `art`, side by side from the top left of `area`, over the part that is in `view`.
pub fn tile_area(area: Rect<World>, art: &Art, view: Rect<World>, sprites: &mut Vec<Sprite>) {
    let size = art.size().cast();
    let visible = area.intersect(view) - area.origin();
    for cell in visible.cells(size).points() {
        sprites.push(Sprite::new(art.clone(), area.origin() + cell.area(size).origin()));
    }
}
