//! Screenshots and GIFs.

use modex::prelude::*;

use crate::support::*;

const EDIT: &str = "edit pattern.lev --bare --size 160x120 --backend headless --script script";

/// Each frame as a viewer shows it, and its delay.
fn read_gif(bytes: &[u8]) -> Vec<(Picture, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(bytes).unwrap();
    let mut shown = Bitmap::new(Size::new(decoder.width().into(), decoder.height().into()));
    let show = |frame: gif::Frame<'_>| {
        let area =
            Rect::new(frame.left.into(), frame.top.into(), frame.width.into(), frame.height.into());
        for (at, &[red, green, blue, alpha]) in area.points().zip(frame.buffer.as_chunks().0) {
            shown.set(at, Color::rgba(red, green, blue, alpha).over(shown.get(at).unwrap()));
        }
        (shown.clone(), frame.delay)
    };
    decoder.into_iter().map(Result::unwrap).map(show).collect()
}

#[test]
fn five_seconds_last_five_seconds_and_a_palette_is_kept_exactly() {
    let folder = Folder::new();
    let script =
        "shot first.png\ngif a.gif\npress Right\nwait 100\nrelease Right\nwait 200\nshot last.png";
    folder.write("script", script);
    folder.run(&EDIT.replace("pattern.lev", ""));
    let frames = read_gif(&folder.read("a.gif"));
    assert_eq!(frames.iter().map(|frame| frame.1).sum::<u16>(), 500);
    assert!(frames.iter().all(|frame| frame.1 >= 2) && (30..60).contains(&frames.len()));
    assert_same(&frames[0].0, &folder.picture("first.png"), "the first frame");
    assert_same(&frames.last().unwrap().0, &folder.picture("last.png"), "the last frame");
}

#[test]
fn a_film_of_many_colours_is_close_and_survives_a_resize() {
    let folder = Folder::new();
    folder.write(
        "script",
        "shot a.png\ngif a.gif\nwait 2\nresize 90x400\nwait 2\ngif end\ngif empty.gif",
    );
    folder.run("play --zoom 0.7 --size 320x240 --backend headless --script script");
    let frames = read_gif(&folder.read("a.gif"));
    let shot = folder.picture("a.png");
    assert!(modex::raster::Image::from(shot.clone()).distinct_colors().len() > 256);
    assert_close(&frames[0].0, &shot, 48, "the first frame");
    assert_eq!((frames.len(), read_gif(&folder.read("empty.gif")).len()), (2, 1));
}

#[test]
fn the_keys_never_replace_a_file() {
    let folder = Folder::with_pattern();
    folder.write("modex.png", "mine");
    folder.write(
        "script",
        "shot expected.png\ntap F12\ntap Shift+F12\nwait 10\ntap Shift+F12\ntap Shift+F12",
    );
    folder.run(EDIT);
    assert_eq!(folder.text("modex.png"), "mine");
    assert_eq!(folder.read("modex-2.png"), folder.read("expected.png"));
    let delays = ["modex.gif", "modex-2.gif"].map(|name| read_gif(&folder.read(name))[0].1);
    assert_eq!(delays, [20, 3]);
}

#[test]
fn a_script_that_cannot_write_its_film_fails_and_cannot_aim_at_a_level() {
    let folder = Folder::with_pattern();
    folder.write("script", "gif nowhere/a.gif\nwait 99");
    assert!(folder.fail(EDIT).starts_with("nowhere/a.gif: "));
    folder.write("script", "shot pattern.lev");
    assert_eq!(folder.fail(EDIT), "script: line 1: the file's name must end in .png");
}
