//! What `export --dos` and `check` say of a game, with no DOS to run it on.

use modex::geom::Size;
use modex::raster::{Bitmap, Color};

use crate::dos_frames::needed_in;
use crate::support::*;

#[test]
fn the_bundled_game_fits_550_kb_and_a_floppy_and_is_the_same_each_time() {
    let folder = Folder::new();
    let export = |name: &str| folder.run(&format!("export CHECKOUT/assets --dos -o {name}"));
    let (summary, notices) = export("GAME.EXE");
    assert!(needed_in(&summary) <= 550 && notices.is_empty(), "{summary} {notices}");
    assert!(
        folder.read("GAME.EXE").starts_with(b"MZ") && folder.read("GAME.EXE").len() < 1_440_000
    );
    assert!(export("comet-crew.exe").1.contains("of up to eight letters"));
    assert!(export("Con.exe").1.contains("give it a name"));
    assert!(folder.read("GAME.EXE") == folder.read("comet-crew.exe"));
}

/// A map with no tiles, and with a backdrop in which no two pieces are alike.
fn write_noise(folder: &Folder, name: &str, width: u32) {
    let mut random = fastrand::Rng::with_seed(1);
    let noise = Bitmap::from_fn(Size::new(width, 512), |_| {
        Color::rgb(random.u8(..) & 0xc0, random.u8(..) & 0xc0, 0)
    });
    folder.write_picture(&format!("{name}.png"), noise);
    let layer =
        format!(r#"<imagelayer id="1" name="Sky"><image source="{name}.png"/></imagelayer>"#);
    let columns = width / 16;
    let map = format!(
        r#"<map orientation="orthogonal" width="{columns}" height="32" tilewidth="16" tileheight="16">{layer}</map>"#
    );
    folder.write(&format!("{name}.tmx"), map);
}

#[test]
fn a_level_that_is_too_large_is_refused_and_check_says_the_same() {
    let folder = Folder::new();
    write_noise(&folder, "large", 768);
    write_noise(&folder, "huge", 4096);
    folder.write("wide.tmx", r#"<map orientation="orthogonal" width="1000" height="400" tilewidth="16" tileheight="16"/>"#);
    for (name, figure, advice) in [
        ("large.tmx", "the most goes to its picture", "remove a backdrop"),
        ("huge.tmx", "its picture alone needs at least", "remove a backdrop"),
        ("wide.tmx", "its map alone needs at least 1172 KB", "cut it in two"),
    ] {
        let error = folder.fail(&format!("export {name} --dos -o GAME.EXE"));
        let cause = error.rsplit_once(&format!("{name}: ")).unwrap().1.trim();
        assert!([figure, "is 600 KB", advice].iter().all(|part| cause.contains(part)), "{error}");
        assert!(!folder.path("GAME.EXE").exists());
        let checked = folder.command(&format!("check {name} --time 0")).output().unwrap();
        assert!(
            String::from_utf8_lossy(&checked.stdout).contains(&format!("{name}: note: {cause}\n")),
            "{checked:?}"
        );
    }
}

#[test]
fn what_dos_cannot_have_is_named() {
    let folder = Folder::with_new_game();
    folder.write("script", "tap Tab\nwait 5");
    folder.run("play . --backend headless --script script --audio-out boing.wav");
    folder.write(
        "game.toml",
        folder
            .text("game.toml")
            .replace("sounds/jump.score", "boing.wav")
            .replace("sounds/land.score", "boing.wav"),
    );
    let (_, notices) = folder.run("export . --script script --dos -o GAME.EXE");
    assert_eq!(notices.matches("boing.wav is silent on DOS").count(), 1, "{notices}");
    assert!(notices.contains("Tab, F8 and F9 do nothing"), "{notices}");
    assert!(folder.run("check . --time 0").0.contains("boing.wav is silent on DOS"));
    folder.expect_exit("export . --dos --mode modern -o GAME.EXE", 2);
    assert!(folder.fail("export . --dos -o boing.wav").contains("would replace it"));
}
