//! The first-person view. Walls are put in perspective once, and after that only blitted.

use modex::prelude::*;
use modex::ui::{Magnified, Typeface};

use crate::masonry::Surface;
use crate::maze::{self, Pose};
use crate::perspective::{self, Face, FlatPictures, VIEW};

pub const AREA: Rect<Screen> = Rect::new(1, 33, VIEW.width, VIEW.height);
/// The party sees this many cells ahead, and at most this many to each side.
const SIGHT_AHEAD: i32 = 4;
const SIGHT_ASIDE: i32 = 2;

pub struct View {
    floor_and_ceiling: Art,
    /// The rows of cells in sight, from far to near.
    rows: Vec<CellRow>,
}

/// The faces of the cells that are the same number of steps ahead.
struct CellRow {
    ahead: i32,
    /// The front of the middle cell. Its neighbours look the same. The party's own row has none.
    front: Option<Face>,
    /// The sides of the cells on the left, from the outside in. The right is their mirror image.
    sides: Vec<Side>,
}

struct Side {
    /// How many steps to the left its cell is.
    aside: i32,
    face: Face,
}

impl View {
    /// Puts every wall in perspective. Words on the walls are cut in `font`.
    pub fn new(font: &Typeface) -> Self {
        let flats =
            FlatPictures::from(Surface::ALL.map(|surface| (surface, surface.picture(font))));
        let rows = (0..=SIGHT_AHEAD).rev().map(|ahead| CellRow::new(&flats, ahead)).collect();
        Self { floor_and_ceiling: perspective::floor_and_ceiling(), rows }
    }

    pub fn draw(&self, picture: &mut Bitmap<Color>, pose: Pose) {
        let canvas = &mut Magnified::new(picture.crop_mut(AREA.cast()), 1);
        // Mirroring the floor at every other step or turn makes it seem to move.
        let is_odd = (pose.cell.x + pose.cell.y + pose.facing.x) % 2 != 0;
        let flip = if is_odd { Flip::HORIZONTAL } else { Flip::NONE };
        canvas.blit(&self.floor_and_ceiling, Point::ZERO, Blit::OPAQUE.flipped(flip));
        for row in &self.rows {
            for side in &row.sides {
                row.draw_cell(canvas, pose, -side.aside, Some(&side.face));
                row.draw_cell(canvas, pose, side.aside, Some(&side.face));
            }
            row.draw_cell(canvas, pose, 0, None);
        }
    }
}

impl CellRow {
    fn new(flats: &FlatPictures, ahead: i32) -> Self {
        let front = if ahead > 0 { Some(Face::front(flats, ahead)) } else { None };
        // Close to the party, only the next cell on each side is in sight.
        let widest = ahead.clamp(1, SIGHT_ASIDE);
        let side = |aside| Side { aside, face: Face::side(flats, ahead, aside) };
        Self { ahead, front, sides: (1..=widest).rev().map(side).collect() }
    }

    /// Draws the cell that is so many steps `aside` to the right, unless it is open floor.
    fn draw_cell(&self, canvas: &mut dyn Canvas, pose: Pose, aside: i32, side: Option<&Face>) {
        let Some(surface) = maze::surface(pose.cell_at(self.ahead, aside)) else { return };
        let layers: &[Surface] = match surface {
            Surface::Stone | Surface::Arch => &[surface],
            ornament => &[Surface::Stone, ornament],
        };
        let tint = perspective::tint_at(self.ahead);
        let mut draw_face = |face: &Face, left, flip| {
            for layer in layers {
                let art = &face.pictures[layer];
                let style = art.style().flipped(flip).tinted(tint);
                canvas.blit(art, Point::new(left, face.area.top), style);
            }
        };
        if let Some(face) = side
            && surface != Surface::Arch
        {
            if aside < 0 {
                draw_face(face, face.area.left, Flip::NONE);
            } else {
                draw_face(face, VIEW.corner().x - face.area.right, Flip::HORIZONTAL);
            }
        }
        if let Some(face) = &self.front {
            draw_face(face, face.area.left + aside * face.area.size().corner().x, Flip::NONE);
        }
    }
}
