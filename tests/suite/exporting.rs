//! `modex export`: what goes into a page or a program, and what is refused. `tests/web` runs the pages.

use std::io::Read;
use std::process::Command;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::support::*;

/// The pack in `page`, as text.
fn pack_of(page: &str) -> String {
    let base64 = page
        .split(r#"<script id="data" type="application/gzip">"#)
        .nth(1)
        .unwrap()
        .split('<')
        .next()
        .unwrap();
    let mut bytes = Vec::new();
    flate2::read::GzDecoder::new(&*BASE64_STANDARD.decode(base64).unwrap())
        .read_to_end(&mut bytes)
        .unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Checks that the program that is exported with `arguments` plays from elsewhere as `modex play` does.
#[track_caller]
fn assert_plays_alike(folder: &Folder, arguments: &str) {
    let elsewhere = Folder::new();
    let script = "tap Enter\npress Right\nwait 30\ntap Space\nwait 30\nshot last.png";
    let options = "--backend headless --size 320x240 --script script";
    folder.write("script", script);
    elsewhere.write("script", script);
    let expected = folder.run(&format!("play {arguments} {options}")).0;
    folder.run(&format!("export {arguments} --native -o {}", elsewhere.path("game.exe").display()));
    let mut program = Command::new(elsewhere.path("game.exe"));
    program.args(options.split(' ')).current_dir(elsewhere.path(""));
    let output = program.output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), expected, "{output:?}");
    assert_same(&elsewhere.picture("last.png"), &folder.picture("last.png"), arguments);
}

#[test]
fn a_program_plays_a_game_a_level_of_it_or_a_stray_level() {
    let game = Folder::with_new_game();
    assert_plays_alike(&game, ".");
    assert_plays_alike(&game, "levels/2-second.tmx --mode classic");
    let stray = Folder::with_pattern();
    stray.write("art/other.pcx", stray.read("pattern.pcx"));
    assert_plays_alike(&stray, "PATTERN.LEV --tiles art/other.pcx --start 100,50");
}

#[test]
fn a_page_holds_only_what_its_level_uses() {
    let game = Folder::with_new_game();
    game.write("art/secret.png", game.read("art/hero.png"));
    game.run("export levels/1-first.tmx --web -o level.html");
    game.run("export . --web -o game.html");
    let [level, whole] = ["level.html", "game.html"]
        .map(|name| pack_of(&game.text(name)).lines().next().unwrap().to_owned());
    assert!(whole.contains("2-second.tmx") && !level.contains("2-second.tmx"), "{level}");
    for unused in ["secret.png", "foundry", "1-landing"] {
        assert!(!whole.contains(unused), "{whole}");
    }
    assert!(game.read("level.html").len() < 4_000_000);
}

#[test]
fn nothing_tells_of_the_makers_disk() {
    let maps = Folder::new();
    let art = Folder::with_pattern();
    let picture = art.path("pattern.pcx").display().to_string().replace('\\', "/");
    maps.write("private/map.tmx", format!(
        r#"<map width="2" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" tilewidth="16" tileheight="16"><image source="{picture}"/></tileset>
        <layer><data encoding="csv">5,6</data></layer></map>"#));
    maps.run(&format!("export {} --web -o page.html", maps.path("private/map.tmx").display()));
    let pack = pack_of(&maps.text("page.html"));
    let name_of =
        |folder: &Folder| folder.path("").file_name().unwrap().to_string_lossy().into_owned();
    for name in [name_of(&maps), name_of(&art), "private".to_owned()] {
        assert!(!pack.contains(&name), "{name}");
    }
    assert_plays_alike(&maps, "private/map.tmx");

    maps.run("export private/map.tmx --native -o program");
    // A folder with a very short name is left in, since other text may have those letters too.
    let checkout = env!("CARGO_MANIFEST_DIR");
    let is_named = memchr::memmem::find(&maps.read("program"), checkout.as_bytes()).is_some();
    assert!(!is_named || checkout.len() < 8);
}

#[test]
fn a_title_stays_text() {
    let game = Folder::with_new_game();
    game.write(
        "game.toml",
        game.text("game.toml").replacen("title = ", "title = '</script><b>\"%%data%%' # ", 1),
    );
    game.run("export . --web -o page.html");
    let page = game.text("page.html");
    assert!(
        page.contains("<title>&lt;/script&gt;&lt;b&gt;&quot;%%data%%</title>")
            && !page.contains("<b>")
    );
}

#[test]
fn a_broken_game_is_refused_in_the_words_of_the_check() {
    let game = Folder::with_new_game();
    std::fs::remove_file(game.path("levels/2-second.tmx")).unwrap();
    let finding = game.expect_exit("check . --time 0", 1).0;
    for target in ["--web", "--native"] {
        let error = game.fail(&format!("export . {target} -o out"));
        assert!(error.contains(finding.trim()), "{error}");
    }
}

#[test]
fn an_export_replaces_none_of_its_sources_and_needs_one_target() {
    let folder = Folder::with_pattern();
    assert!(
        folder
            .fail("export pattern.lev --web -o pattern.pcx")
            .contains("the export would replace it")
    );
    folder.write("other.wasm", "\0asm");
    assert!(
        folder
            .fail("export other.wasm --web -o out")
            .contains("other.wasm: it is no WebAssembly program that")
    );
    folder.expect_exit("export pattern.lev -o out", 2);
    folder.expect_exit("export pattern.lev --web --native -o out", 2);
}

#[test]
fn a_link_is_followed_however_it_is_spelt() {
    let folder = Folder::with_pattern();
    folder.write("josé/r&d/art/sheet.pcx", folder.read("pattern.pcx"));
    folder.write("demo", "wait 1\nshot /tmp/josé.png");
    let whole = folder.path("josé/r&d").display().to_string().replace('&', "&amp;");
    let links = [
        "art/sheet.pcx".to_owned(),
        "../r&amp;d/art/sheet.pcx".to_owned(),
        format!("{whole}/ART/Sheet.pcx"),
        format!("{whole}/missing.pcx"),
    ];
    for (number, link) in links.iter().enumerate() {
        folder.write("josé/r&d/map.xml", format!(
            r#"<map width="1" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" tilewidth="16" tileheight="16"><image source='{link}'/></tileset></map>"#));
        folder.run("export josé/r&d/map.xml --web --script demo -o page.html");
        let pack = pack_of(&folder.text("page.html"));
        assert_eq!(pack.contains("/sheet.pcx"), number < 3, "{link}");
        assert!(number == 1 || !pack.contains("josé"), "{link}");
    }
    assert!(folder.fail("export pattern.lev --web -o new/").contains("it names a folder"));
}
