//! The first-person view. Walls are put in perspective once, and after that only blitted.

use modex::geom::Screen;
use modex::prelude::*;
use modex::raster::{Atlas, Blit, Flip};
use modex::ui::{AtlasFont, Magnified};

use crate::art::{atlas, cell, lit};
use crate::masonry::{self, Surface, WALL};
use crate::maze::{self, Pose};

pub const AREA: Rect<Screen> = Rect::new(1, 33, SIZE.width, SIZE.height);
const SIZE: Size = Size::new(224, 136);
const VANISHING_POINT: Point = Point::new(112, 56);
/// The side of a cell, and how far the eye is below the ceiling, in pixels of a flat wall.
const STEP: i32 = WALL.corner().x;
const EYE: i32 = 48;
/// The distance at which a wall is seen at its own size.
const FOCUS: i32 = distance_to(1);

/// The cells in sight as (ahead, aside), from far to near and from the outside in. Each stands for
/// a cell on the left and its twin on the right.
#[rustfmt::skip]
const PLACES: [(i32, i32); 12] = [
    (4, 2), (4, 1), (4, 0),
    (3, 2), (3, 1), (3, 0),
    (2, 2), (2, 1), (2, 0),
            (1, 1), (1, 0),
            (0, 1),
];

/// One face of a cell: where it goes, and a picture of each [`Surface`] on it.
struct Face {
    area: Rect,
    pictures: Atlas,
}

pub struct View {
    floor_and_ceiling: Art,
    /// Those straight ahead, from one step away. Their neighbours look the same.
    fronts: [Face; 4],
    /// Those on the left, for each of [`PLACES`]. The right is their mirror image.
    sides: [Option<Face>; PLACES.len()],
}

impl View {
    pub fn new(carving: &AtlasFont) -> Self {
        let flats = masonry::surfaces(carving);
        Self {
            floor_and_ceiling: Art::new(Bitmap::from_fn(SIZE, floor_and_ceiling)),
            fronts: [1, 2, 3, 4].map(|ahead| Face::front(&flats, ahead)),
            sides: PLACES
                .map(|(ahead, aside)| (aside > 0).then(|| Face::side(&flats, ahead, aside))),
        }
    }

    pub fn draw(&self, screen: &mut Bitmap<Color>, pose: Pose) {
        let canvas = &mut Magnified::new(screen.crop_mut(AREA.cast()), 1);
        // Mirroring the floor at every other step or turn makes it seem to move.
        let is_odd = (pose.cell.x + pose.cell.y + pose.facing.x) % 2 != 0;
        let flip = if is_odd { Flip::HORIZONTAL } else { Flip::NONE };
        canvas.blit(&self.floor_and_ceiling, Point::ZERO, Blit::OPAQUE.flipped(flip));
        for ((ahead, aside), side) in PLACES.into_iter().zip(&self.sides) {
            self.draw_cell(canvas, pose, (ahead, -aside), side.as_ref());
            if aside > 0 {
                self.draw_cell(canvas, pose, (ahead, aside), side.as_ref());
            }
        }
    }

    fn draw_cell(
        &self,
        canvas: &mut dyn Canvas,
        pose: Pose,
        (ahead, aside): (i32, i32),
        side: Option<&Face>,
    ) {
        let Some(surface) = maze::surface(pose.cell_at(ahead, aside)) else { return };
        let layers: &[Surface] = match surface {
            Surface::Stone | Surface::Arch => &[surface],
            ornament => &[Surface::Stone, ornament],
        };
        let tint = lit(Color::WHITE, light(distance_to(ahead)));
        let mut draw = |face: &Face, left, flip| {
            for art in layers.iter().map(|&layer| cell(&face.pictures, layer as u32)) {
                let style = art.style().flipped(flip).tinted(tint);
                canvas.blit(art, Point::new(left, face.area.top), style);
            }
        };
        match side.filter(|_| surface != Surface::Arch) {
            Some(face) if aside < 0 => draw(face, face.area.left, Flip::NONE),
            Some(face) => draw(face, SIZE.corner().x - face.area.right, Flip::HORIZONTAL),
            None => {}
        }
        if ahead > 0 {
            let face = &self.fronts[ahead as usize - 1];
            draw(face, face.area.left + aside * face.area.size().corner().x, Flip::NONE);
        }
    }
}

impl Face {
    fn front(flats: &[Bitmap<Color>], ahead: i32) -> Self {
        let distance = distance_to(ahead);
        Self::new(flats.len(), outline((-1, distance), (1, distance)), |surface, ray| {
            let at = Point::new(reach(ray.x, distance) + STEP / 2, reach(ray.y, distance) + EYE);
            flats[surface].get(WALL.bounds().nearest(at)).unwrap_or_default()
        })
    }

    fn side(flats: &[Bitmap<Color>], ahead: i32, aside: i32) -> Self {
        let (near, halves) = (distance_to(ahead), 1 - 2 * aside);
        let area = outline((halves, near), (halves, near + STEP)).intersect(SIZE.bounds());
        Self::new(flats.len(), area, |surface, ray| {
            let distance = halves * STEP / 2 * FOCUS * FINE / ray.x;
            let along = (distance - near).clamp(0, STEP - 1);
            // At their true width, ornaments would be slivers.
            let x = if surface == Surface::Stone as usize { along } else { along / 2 + STEP / 4 };
            let color = flats[surface].get(Point::new(x, reach(ray.y, distance) + EYE));
            // The tint of the blit lights the near edge, and this shades the rest to match.
            lit(color.unwrap_or_default(), 90 * light(distance) / light(near))
        })
    }

    /// `hit` gives the colour that a ray through `area` meets on each of so many `surfaces`.
    fn new(surfaces: usize, area: Rect, hit: impl Fn(usize, Point) -> Color) -> Self {
        let (size, height) = (area.size(), area.size().corner().y);
        let sheet = Bitmap::from_fn(Size::new(size.width, size.height * surfaces as u32), |at| {
            let pixel = area.origin() + Point::new(at.x, at.y % height);
            averaged(pixel, |ray| hit((at.y / height) as usize, ray))
        });
        Self { area, pictures: atlas(sheet, size) }
    }
}

/// Rays are measured from the vanishing point, in these parts of a pixel.
const FINE: i32 = 4;

/// The mean of four rays through `pixel`, so that far joints do not break up.
fn averaged(pixel: Point, hit: impl Fn(Point) -> Color) -> Color {
    let (mut sums, mut cover) = ([0; 3], 0);
    for (x, y) in [(1, 1), (3, 1), (1, 3), (3, 3)] {
        let [channels @ .., alpha] =
            hit((pixel - VANISHING_POINT) * FINE + Point::new(x, y)).to_rgba().map(u32::from);
        sums = std::array::from_fn(|at| sums[at] + channels[at] * alpha);
        cover += alpha;
    }
    let [red, green, blue] = sums.map(|sum| (sum / cover.max(1)) as u8);
    Color::rgba(red, green, blue, (cover / 4) as u8)
}

fn floor_and_ceiling(pixel: Point) -> Color {
    averaged(pixel, |ray| {
        let (height, percent) = if ray.y < 0 { (-EYE, 55) } else { (WALL.corner().y - EYE, 100) };
        let distance = height * FOCUS * FINE / ray.y;
        lit(
            masonry::flagstone(Point::new(reach(ray.x, distance), distance)),
            light(distance) * percent / 100,
        )
    })
}

/// The pixels that cover a wall between two ends, each given as (half cells across, distance).
fn outline((left, near): (i32, i32), (right, far): (i32, i32)) -> Rect {
    let seen = |length: i32, distance: i32| (length * FOCUS + distance / 2).div_euclid(distance);
    let (top, bottom) = (seen(-EYE, near), seen(WALL.corner().y - EYE, near));
    let (left, right) = (left * seen(STEP / 2, near), right * seen(STEP / 2, far));
    Rect::from_edges(left, top, right, bottom) + VANISHING_POINT
}

/// How far a ray has strayed from the line of sight at `distance`.
fn reach(ray: i32, distance: i32) -> i32 {
    (ray * distance).div_euclid(FOCUS * FINE)
}

/// From the eye, which is at the back of its cell, to the front of a cell so many steps `ahead`.
const fn distance_to(ahead: i32) -> i32 {
    ahead * STEP + STEP / 2
}

/// The brightness at `distance`, in percent. It is gone a step past the last of the places.
fn light(distance: i32) -> i32 {
    (100 * (distance_to(6) - distance) / (distance_to(6) - FOCUS)).clamp(0, 100)
}
