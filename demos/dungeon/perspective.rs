//! Putting flat walls, the floor and the ceiling in perspective, by casting rays from the eye.
//!
//! Distances are in pixels of a flat wall. A ray is named by where it crosses the view, measured
//! from the vanishing point in quarters of a pixel.

use std::collections::HashMap;

use modex::prelude::*;

use crate::art::lit;
use crate::masonry::{self, Surface, WALL};

pub const VIEW: Size = Size::new(224, 136);
const VANISHING_POINT: Point = Point::new(112, 56);
const RAY_STEPS_PER_PIXEL: i32 = 4;
/// The side of a cell.
const CELL_SIDE: i32 = WALL.corner().x;
/// How far the eye is below the ceiling, and above the floor.
const EYE_TO_CEILING: i32 = 48;
const EYE_TO_FLOOR: i32 = WALL.corner().y - EYE_TO_CEILING;
/// The distance at which a wall is seen at its own size.
const FOCAL_LENGTH: i32 = distance_to(1);
/// The light is gone a step past the far end of the last cell in sight.
const DARK_DISTANCE: i32 = distance_to(6);

pub type FlatPictures = HashMap<Surface, Bitmap<Color>>;

/// One face of a cell: where it goes in the view, and a picture of each [`Surface`] on it.
pub struct Face {
    pub area: Rect,
    pub pictures: HashMap<Surface, Art>,
}

impl Face {
    /// The face that looks at the party from the cell so many steps straight `ahead`.
    pub fn front(flats: &FlatPictures, ahead: i32) -> Self {
        let distance = distance_to(ahead);
        let half_width = seen_length(CELL_SIDE / 2, distance);
        let area = wall_area(-half_width, half_width, distance);
        Self::new(area, |surface, ray| {
            let x = spread(ray.x, distance) + CELL_SIDE / 2;
            let y = spread(ray.y, distance) + EYE_TO_CEILING;
            flats[&surface].get(WALL.bounds().nearest(Point::new(x, y))).unwrap_or_default()
        })
    }

    /// The inner side of the cell that is so many steps `ahead`, and so many `aside` to the left.
    pub fn side(flats: &FlatPictures, ahead: i32, aside: i32) -> Self {
        let near = distance_to(ahead);
        // The wall runs this many half cells to the right of the eye, so the number is negative.
        let half_cells = 1 - 2 * aside;
        let left = half_cells * seen_length(CELL_SIDE / 2, near);
        let right = half_cells * seen_length(CELL_SIDE / 2, near + CELL_SIDE);
        let area = wall_area(left, right, near).intersect(VIEW.bounds());
        Self::new(area, |surface, ray| {
            let distance = distance_at(half_cells * CELL_SIDE / 2, ray.x);
            let along = (distance - near).clamp(0, CELL_SIDE - 1);
            // At their true width, ornaments would be slivers.
            let x = if surface == Surface::Stone { along } else { along / 2 + CELL_SIDE / 4 };
            let y = spread(ray.y, distance) + EYE_TO_CEILING;
            let color = flats[&surface].get(Point::new(x, y)).unwrap_or_default();
            // The whole face is later tinted for the light at its near edge, so this shades each
            // pixel relative to that edge.
            lit(color, 90 * brightness(distance) / brightness(near))
        })
    }

    /// A face that covers `area`. `hit` gives the colour that a ray through it meets on a surface.
    fn new(area: Rect, hit: impl Fn(Surface, Point) -> Color) -> Self {
        let mut pictures = HashMap::new();
        for surface in Surface::ALL {
            let color_at = |at| mean_of_rays(area.origin() + at, |ray| hit(surface, ray));
            pictures.insert(surface, Art::new(Bitmap::from_fn(area.size(), color_at)));
        }
        Self { area, pictures }
    }
}

/// The picture of the whole view with no walls in it.
pub fn floor_and_ceiling() -> Art {
    const CEILING_BRIGHTNESS: i32 = 55;
    let hit = |ray: Point| {
        let is_ceiling = ray.y < 0;
        let drop = if is_ceiling { -EYE_TO_CEILING } else { EYE_TO_FLOOR };
        let percent = if is_ceiling { CEILING_BRIGHTNESS } else { 100 };
        let distance = distance_at(drop, ray.y);
        let color = masonry::flagstone(Point::new(spread(ray.x, distance), distance));
        lit(color, brightness(distance) * percent / 100)
    };
    Art::new(Bitmap::from_fn(VIEW, |pixel| mean_of_rays(pixel, hit)))
}

/// The tint that lights the cells so many steps `ahead`.
pub fn tint_at(ahead: i32) -> Color {
    lit(Color::WHITE, brightness(distance_to(ahead)))
}

/// The mean colour of four rays through `pixel`, so that distant joints between stones do not break
/// up.
fn mean_of_rays(pixel: Point, hit: impl Fn(Point) -> Color) -> Color {
    const OFFSETS: [Point; 4] =
        [Point::new(1, 1), Point::new(3, 1), Point::new(1, 3), Point::new(3, 3)];
    let first_ray = (pixel - VANISHING_POINT) * RAY_STEPS_PER_PIXEL;
    let mut red_sum = 0;
    let mut green_sum = 0;
    let mut blue_sum = 0;
    let mut alpha_sum = 0;
    for offset in OFFSETS {
        let [red, green, blue, alpha] = hit(first_ray + offset).to_rgba().map(u32::from);
        red_sum += red * alpha;
        green_sum += green * alpha;
        blue_sum += blue * alpha;
        alpha_sum += alpha;
    }
    let mean = |sum: u32| (sum / alpha_sum.max(1)) as u8;
    let alpha = (alpha_sum / OFFSETS.len() as u32) as u8;
    Color::rgba(mean(red_sum), mean(green_sum), mean(blue_sum), alpha)
}

/// The pixels that cover a wall whose nearest edge is at `distance`. `left` and `right` are columns
/// of the view, measured from the vanishing point.
fn wall_area(left: i32, right: i32, distance: i32) -> Rect {
    let top = seen_length(-EYE_TO_CEILING, distance);
    let bottom = seen_length(EYE_TO_FLOOR, distance);
    Rect::from_edges(left, top, right, bottom) + VANISHING_POINT
}

/// How many pixels of the view a `length` at `distance` covers.
fn seen_length(length: i32, distance: i32) -> i32 {
    (length * FOCAL_LENGTH + distance / 2).div_euclid(distance)
}

/// How far a ray has spread from the line of sight at `distance`.
fn spread(ray: i32, distance: i32) -> i32 {
    (ray * distance).div_euclid(FOCAL_LENGTH * RAY_STEPS_PER_PIXEL)
}

/// The distance at which a ray has spread this far from the line of sight.
fn distance_at(spread: i32, ray: i32) -> i32 {
    spread * FOCAL_LENGTH * RAY_STEPS_PER_PIXEL / ray
}

/// The distance from the eye to the front of a cell so many steps `ahead`. The eye is behind the
/// party's own cell.
const fn distance_to(ahead: i32) -> i32 {
    ahead * CELL_SIDE + CELL_SIDE / 2
}

/// The brightness at `distance`, in percent.
fn brightness(distance: i32) -> i32 {
    (100 * (DARK_DISTANCE - distance) / (DARK_DISTANCE - FOCAL_LENGTH)).clamp(0, 100)
}
