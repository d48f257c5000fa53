//! Whether a peer drew the scene. Peers round their steps otherwise than we do, and blend otherwise,
//! so a scaled picture is only asked to be alike.

use modex::geom::{Point, Rect};
use modex::raster::{Bitmap, Color, Filter};

/// Of the pixels or squares that are looked at, this share must pass.
const SHARE: f64 = 0.97;

/// But for alpha, which an opaque format leaves undefined.
pub fn is_same(own: &Bitmap<Color>, reference: &Bitmap<Color>) -> bool {
    own.map(|color| color.with_alpha(255)) == *reference
}

pub fn is_alike(own: &Bitmap<Color>, reference: &Bitmap<Color>, zoom: f64, filter: Filter) -> bool {
    let reach = zoom.ceil() as i32 + 1;
    let around = |at: Point, reach: i32| Rect::spanning(at, at).inset(-reach);
    let is_right = |&at: &Point| match filter {
        // Shrinking skips pixels of the source, and a peer may skip others.
        Filter::Nearest if zoom >= 1.0 => around(at, reach)
            .points()
            .any(|near| reference.get(near) == own.get(at).map(|color| color.with_alpha(255))),
        _ => {
            let [own, reference] =
                [own, reference].map(|picture| mean(picture, around(at, 4 * reach)));
            own.iter().zip(reference).all(|(own, reference)| (own - reference).abs() < 14.0)
        }
    };
    let samples: Vec<_> = own.bounds().points().step_by(1009).collect();
    samples.iter().filter(|at| is_right(at)).count() as f64 >= SHARE * samples.len() as f64
        && correlates(own, reference)
}

/// The means of any two pictures of noise are alike, so it must also follow the reference's detail.
fn correlates(own: &Bitmap<Color>, reference: &Bitmap<Color>) -> bool {
    let distance = |shift: usize| {
        let pairs = own.pixels().iter().zip(&reference.pixels()[shift..]).step_by(7);
        pairs
            .map(|(own, other)| f64::from(own.to_rgba()[1].abs_diff(other.to_rgba()[1])))
            .sum::<f64>()
    };
    distance(0) <= 0.85 * distance(97 * (own.size().width as usize + 1))
}

fn mean(picture: &Bitmap<Color>, area: Rect) -> [f64; 3] {
    let part = picture.crop(area);
    let sum = |channel: usize| {
        part.rows().flatten().map(|color| f64::from(color.to_rgba()[channel])).sum::<f64>()
    };
    [0, 1, 2].map(|channel| sum(channel) / part.size().area() as f64)
}
