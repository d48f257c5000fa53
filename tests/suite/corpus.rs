//! Other people's files, which are not in the repository. `MODEX_CORPUS` names their folder.

use std::path::PathBuf;

use modex::files::read_image;
use modex::geom::{Point, Rect, Size};
use modex::raster::{Bitmap, Color, Image};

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
            let through_the_dac = whole.crop(Rect::at(at, Size::new(320, 200))).map(through_dac);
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

/// Every file under `folder` with one of these extensions.
fn files(folder: &std::path::Path, extensions: &[&str]) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let is_wanted = |path: &PathBuf| {
        extensions
            .iter()
            .any(|wanted| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(wanted)))
    };
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files(&path, extensions)
            } else {
                Vec::from_iter(Some(path).filter(is_wanted))
            }
        })
        .collect()
}

#[test]
#[ignore = "needs MODEX_CORPUS"]
fn every_map_renders_as_expected_converts_for_tiled_and_opens_in_both_modes() {
    let folder = Folder::new();
    let maps = files(&corpus(""), &["tmx", "pml"]);
    assert!(maps.len() > 20);
    folder.write("script", "move -1 -1\nwait 1\nshot classic.png\ntap Tab\nshot modern.png");
    for path in maps {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let map = path.to_str().unwrap();
        if name.starts_with("isometric") {
            assert!(
                folder.fail(&format!("render {map} -o out.png")).contains("the map is isometric")
            );
            continue;
        }
        let own = corpus(&format!("expected/{name}.png"));
        let expected = read_png(&if own.exists() { own } else { corpus("expected/tiled_csv.png") });
        let tolerance = if name == "sewers" { 2 } else { 0 };
        assert_close(&folder.render(map), &expected, tolerance, name);
        folder.run(&format!("convert {map} copy.tmx"));
        assert_close(&folder.render_with_tiled("copy.tmx"), &expected, 0, name);

        folder.run(&format!(
            "edit {map} --bare --aspect square --size 320x200 --backend headless --script script"
        ));
        // The editor shows tile objects, which the expected pictures lack.
        folder.run(&format!("render {map} --objects -o objects.png"));
        let expected = folder.picture("objects.png");
        let corner = Bitmap::from_fn(Size::new(320, 200), |at| {
            expected.get(at).unwrap_or_default().over(Color::BLACK)
        });
        assert_close(&folder.picture("modern.png"), &corner, tolerance, name);
        let is_reduced = Image::from(expected.map(|color| through_dac(color.over(Color::BLACK))))
            .distinct_colors()
            .len()
            > 256;
        assert_close(
            &folder.picture("classic.png"),
            &corner.map(through_dac),
            if is_reduced { 48 } else { 2 * tolerance },
            name,
        );
    }
}

#[test]
#[ignore = "needs MODEX_CORPUS"]
fn every_picture_converts_exactly() {
    let folder = Folder::new();
    let pictures =
        ["images", "book"].map(|part| files(&corpus(part), &["png", "bmp", "pcx"])).concat();
    assert!(pictures.len() > 80);
    for path in pictures {
        let name = path.to_str().unwrap();
        let original = read_image(&path).unwrap();
        // ImageMagick is the second reader of BMP and PCX. It widens 5 and 6 bits a little differently.
        let theirs = format!("png24:{}", folder.path("theirs.png").display());
        assert!(
            std::process::Command::new("convert")
                .args([name, "-alpha", "off", "-set", "colorspace", "sRGB", &theirs])
                .status()
                .unwrap()
                .success()
        );
        let expected =
            if name.ends_with(".png") { read_png(&path) } else { folder.picture("theirs.png") };
        folder.run(&format!("convert {name} out.png"));
        assert_close(&folder.picture("out.png"), &expected, name.contains("565").into(), name);

        let is_opaque = original.distinct_colors().iter().all(|color| color.alpha() == u8::MAX);
        for copy in ["out.png", "out.bmp", "out.pcx"] {
            let (_, notices) = folder.run(&format!("convert {name} {copy}"));
            let copy = read_image(&folder.path(copy)).unwrap();
            if let Some(original) = original.as_indexed() {
                let copy = copy.as_indexed().unwrap();
                assert!(
                    copy.indices() == original.indices()
                        && copy.palette().opaque() == original.palette().opaque(),
                    "{name}"
                );
            }
            if is_opaque || notices.is_empty() {
                assert_same(
                    &copy.colors(expected.bounds()),
                    &original.colors(expected.bounds()),
                    name,
                );
            }
        }
    }
}

#[test]
#[ignore = "needs MODEX_CORPUS"]
fn the_ripper_numbers_tiles_as_the_original_did() {
    let folder = Folder::copy_of(&corpus("book/ripper"));
    assert!(folder.run("rip LAUNCH1.PCX LAUNCH2.PCX -o ours.lev").0.contains("165 tiles"));
    assert_eq!(folder.read("ours.lev"), [vec![40, 0, 12, 0], folder.read("RIPPER.LEV")].concat());
    // The original's sheet has been through the DAC.
    let [ours, theirs] =
        ["ours.lev", "RIPPER.LEV"].map(|level| folder.render(level).map(through_dac));
    assert_same(&ours, &theirs, "the level");
}

#[test]
#[ignore = "needs MODEX_CORPUS"]
fn the_books_levels_come_back_from_tmx_with_the_same_bytes() {
    for path in files(&corpus("book"), &["lev"]) {
        let folder = Folder::new();
        let level = path.to_str().unwrap();
        folder.run(&format!("convert {level} map.tmx"));
        folder.run("convert map.tmx back.lev");
        assert!(folder.read("back.lev").ends_with(&std::fs::read(&path).unwrap()), "{level}");
        assert_same(&folder.render("back.lev"), &folder.render(level), level);
        assert_same(&folder.render_with_tiled("map.tmx"), &folder.render(level), level);
    }
}

#[test]
#[ignore = "needs MODEX_CORPUS"]
fn painting_a_cell_of_a_tiled_example_changes_only_that_layers_data() {
    let folder = Folder::copy_of(&corpus("tiled/examples"));
    let before = folder.text("orthogonal-outside.tmx");
    folder.write("script", "tap MouseLeft\ntap Ctrl+S");
    folder.run("edit orthogonal-outside.tmx --backend headless --script script");
    let after = folder.text("orthogonal-outside.tmx");
    let markup = |text: &str| {
        text.lines().filter(|line| line.contains('<')).map(str::to_owned).collect::<Vec<_>>()
    };
    assert_ne!(after, before);
    assert_eq!(markup(&after), markup(&before));
}

#[test]
#[ignore = "needs MODEX_CORPUS"]
fn the_books_sprite_lists_are_read_to_their_last_byte() {
    for path in files(&corpus("book"), &["lst"]) {
        let bytes = std::fs::read(&path).unwrap();
        let sprites = modex::formats::lst::decode(&bytes).unwrap();
        assert_eq!(
            2 + sprites.iter().map(|sprite| 16 + sprite.pixels.size().area()).sum::<usize>(),
            bytes.len()
        );
    }
}

#[test]
#[ignore = "needs MODEX_CORPUS"]
fn other_peoples_levels_can_be_played_with_no_complaint() {
    let folder = Folder::new();
    folder.write("script", "wait 120\nshot a.png\ntap Tab\nshot a.png");
    folder.write("walk", "press Right\nwait 400");
    let egypt = format!(
        "play {} --backend headless --script walk",
        corpus("book/tommy/EGYPT.LEV").display()
    );
    assert!(folder.run(&egypt).0.contains("playing"), "the stairs stop the player");
    for path in [files(&corpus("book"), &["lev"]), files(&corpus("purple"), &["pml"])].concat() {
        let (result, notices) = folder.run(&format!(
            "play {} --size 400x300 --backend headless --script script",
            path.display()
        ));
        assert!(
            result.contains("playing") && !notices.contains("object"),
            "{}: {result} {notices}",
            path.display()
        );
    }
}

#[test]
#[ignore = "needs MODEX_CORPUS"]
fn the_books_game_is_a_project_of_its_levels_in_order() {
    let project = crate::project::opening::named(&corpus("book/tommy/GAME.DAT")).unwrap().unwrap();
    let names: Vec<_> = project.levels.iter().map(|level| level.name.to_uppercase()).collect();
    assert_eq!(names, ["EGYPT", "SPACE"]);
    let (report, _) = Folder::copy_of(&corpus("book/tommy")).run("check GAME.DAT");
    assert!(report.ends_with("Nothing is broken.\n"), "{report}");
}
