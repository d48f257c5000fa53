//! Other people's files, which are not in the repository. `MODEX_CORPUS` names their folder.

use std::path::PathBuf;

use modex::geom::{Point, Size};
use modex::raster::{Bitmap, Color};

use crate::support::*;

pub fn corpus(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("MODEX_CORPUS").expect("MODEX_CORPUS must be set")).join(path)
}

#[test]
#[ignore = "needs MODEX_CORPUS"]
fn the_castle_run_matches_the_original_frame_for_frame() {
    Folder::copy_of(&corpus("book/castle")).repeat_dos_run(
        "CASTLE.LEV",
        &corpus("dos-runs/castle"),
        7,
    );
}

#[test]
#[ignore = "needs MODEX_CORPUS"]
fn the_books_levels_render_as_expected_whole_and_in_frames() {
    for (game, name) in [("castle", "CASTLE"), ("tommy", "SPACE"), ("tommy", "EGYPT")] {
        let folder = Folder::copy_of(&corpus(&format!("book/{game}")));
        let whole = read_png(&corpus(&format!("expected/{name}.png")));
        let render = |options: &str| {
            folder.run(&format!("render {name}.LEV -o out.png {options}"));
            folder.picture("out.png")
        };
        assert_same(&render(""), &whole, name);
        for at in [Point::new(0, 0), Point::new(37, 19), Point::new(383, 104)] {
            let through_the_dac = Bitmap::from_fn(Size::new(320, 200), |point| {
                let channels = whole.get(at + point).unwrap().to_rgba();
                let [red, green, blue, _] = channels.map(|value| (value >> 2 << 2) | (value >> 6));
                Color::rgb(red, green, blue)
            });
            let tripled = Bitmap::from_fn(Size::new(640, 360), |point| {
                whole.get(at + Point::new(point.x / 3, point.y / 3)).unwrap()
            });
            let at = format!("--at {},{}", at.x, at.y);
            assert_same(&render(&at), &through_the_dac, name);
            assert_same(
                &render(&format!("{at} --mode modern --size 640x360 --zoom 3")),
                &tripled,
                name,
            );
        }
    }
}
