//! The `sharp` filter against the exact area average.

use fastrand::Rng;
use modex::geom::{Point, Rect, Size};
use modex::level::{Depth, Level, Tile, Tileset};
use modex::modern::ModernRenderer;
use modex::raster::{Atlas, Bitmap, Color, Filter, Layout};
use modex::scene::{Scene, Viewport, Zoom};

use crate::support::*;

/// A level of 20x20 cells, all of the first tile of `sheet`.
fn tiled_with(sheet: Bitmap<Color>) -> Level {
    let mut tileset = Tileset::new();
    tileset
        .add_atlas("", 0, Atlas::new(sheet, Layout::packed(Size::new(16, 16))), Point::ZERO)
        .unwrap();
    let mut level = Level::new(Size::new(20, 20), Size::new(16, 16), tileset).unwrap();
    level.add_tiles("", Depth::Behind, |_| Tile::new(0)).unwrap();
    level
}

fn draw(level: &Level, left: f64, top: f64, zoom: f64, filter: Filter) -> Picture {
    let mut frame = Bitmap::new(Size::new(45, 30));
    let viewport = Viewport::default().with_zoom(Zoom::saturating(zoom)).moved_by(left, top);
    ModernRenderer::default()
        .with_filter(filter)
        .draw(&Scene::new(level, viewport), frame.view_mut());
    frame
}

#[test]
fn it_is_within_2_of_the_area_average_at_every_zoom_up_to_the_levels_edges() {
    let mut rng = Rng::with_seed(1);
    // Channels that are full or empty are the worst case for rounded weights.
    let tile = Bitmap::from_fn(Size::new(16, 16), |_| {
        Color::rgb(255 * rng.u8(..2), 255 * rng.u8(..2), rng.u8(..))
    });
    let level = tiled_with(tile.clone());
    for step in 0..=300 {
        let zoom = 0.2 * 200f64.powf(f64::from(step) / 300.0);
        let [left, top] = [45.0, 30.0].map(|length| {
            rng.choice([-3.0, 100.0, 320.0 - length / zoom]).unwrap() + 3.0 * rng.f64()
        });
        let exact = Bitmap::from_fn(Size::new(45, 30), |at| {
            let [x, y] = [left + f64::from(at.x) / zoom, top + f64::from(at.y) / zoom];
            let share = |pixel: i32, start: f64| {
                ((f64::from(pixel) + 1.0).min(start + 1.0 / zoom) - f64::from(pixel).max(start))
                    .max(0.0)
                    * zoom
            };
            let near = Rect::new(x.floor() as i32, y.floor() as i32, 7, 7)
                .intersect(Rect::new(0, 0, 320, 320));
            let part = |at: Point, channel: usize| {
                f64::from(tile.row(at.y % 16)[at.x as usize % 16].to_rgba()[channel])
                    * share(at.x, x)
                    * share(at.y, y)
            };
            let [red, green, blue] = [0, 1, 2].map(|channel| {
                near.points().map(|at| part(at, channel)).sum::<f64>().round() as u8
            });
            Color::rgb(red, green, blue)
        });
        assert_close(
            &draw(&level, left, top, zoom, Filter::Sharp),
            &exact,
            2,
            &format!("zoom {zoom}"),
        );
    }
}

#[test]
fn at_a_whole_zoom_and_origin_it_is_nearest() {
    let level = random_level(&mut Rng::with_seed(2), Size::new(9, 9));
    for zoom in [1.0, 3.0, 7.0] {
        assert_same(
            &draw(&level, -2.0, 5.0, zoom, Filter::Sharp),
            &draw(&level, -2.0, 5.0, zoom, Filter::Nearest),
            "the frame",
        );
    }
}

#[test]
fn scrolling_stripes_do_not_flicker() {
    let level = tiled_with(Bitmap::from_fn(Size::new(16, 16), |at| {
        [Color::BLACK, Color::WHITE][at.x as usize % 2]
    }));
    for step in 0..50 {
        let frame = draw(&level, f64::from(step) * 0.07, 0.0, 2.5, Filter::Sharp);
        let light: u32 = frame.row(0)[..5].iter().map(|color| u32::from(color.to_rgba()[0])).sum();
        assert!((636..=639).contains(&light), "{light}");
    }
}

#[test]
fn plain_tiles_have_no_seams_and_no_bleed() {
    let own = Color::rgb(31, 200, 97);
    let level = tiled_with(Bitmap::from_fn(Size::new(32, 32), |at| {
        if at.x.max(at.y) < 16 { own } else { Color::WHITE }
    }));
    for (step, filter) in (0..=40).flat_map(|step| [(step, Filter::Sharp), (step, Filter::Nearest)])
    {
        assert_eq!(
            draw(&level, 15.3, 15.6, 0.2 * 200f64.powf(f64::from(step) / 40.0), filter).pixels(),
            [own; 45 * 30]
        );
    }
}
