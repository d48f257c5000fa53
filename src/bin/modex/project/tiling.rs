//! Covering an area with copies of one picture, as a door is drawn.

use modex::geom::{Rect, World};
use modex::raster::Art;
use modex::scene::Sprite;

/// Adds copies of `art`, side by side from the top left of `area`, over the part that is in `view`.
pub fn tile_area(area: Rect<World>, art: &Art, view: Rect<World>, sprites: &mut Vec<Sprite>) {
    let size = art.size().cast();
    let visible = area.intersect(view) - area.origin();
    for cell in visible.cells(size).points() {
        sprites.push(Sprite::new(art.clone(), area.origin() + cell.area(size).origin()));
    }
}
