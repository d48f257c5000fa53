//! Levels among symbolic and hard links.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;

use modex::files::{EditableLevel, Storage, Unpaintable};
use modex::prelude::*;

use crate::support::*;

const RED: Color = Color::rgb(255, 0, 0);
const BLUE: Color = Color::rgb(0, 0, 255);

/// A folder in which `maps` is a link to `deep/maps`.
fn with_link() -> Folder {
    let folder = Folder::new();
    fs::create_dir_all(folder.path("deep/maps")).unwrap();
    symlink("deep/maps", folder.path("maps")).unwrap();
    folder
}

fn write_tile(folder: &Folder, name: &str, color: Color) {
    folder.write_picture(name, Bitmap::from_fn(Size::new(8, 8), |_| color));
}

/// A row with the one tile of each of these sheets.
fn map_of(sheets: &[&str]) -> String {
    let mut map = format!(
        r#"<map orientation="orthogonal" width="{}" height="1" tilewidth="8" tileheight="8">"#,
        sheets.len()
    );
    let mut cells = Vec::new();
    for (sheet, gid) in sheets.iter().zip(1..) {
        map += &format!(
            r#"<tileset firstgid="{gid}" tilewidth="8" tileheight="8"><image source="{sheet}"/></tileset>"#
        );
        cells.push(format!("{gid}"));
    }
    let layer = format!(
        r#"<layer width="{}" height="1"><data encoding="csv">{}</data></layer>"#,
        sheets.len(),
        cells.join(",")
    );
    map + &layer + "</map>"
}

#[test]
fn a_path_is_tried_as_tiled_reads_it_and_then_as_the_system_does() {
    let folder = with_link();
    folder.write("maps/map.tmx", map_of(&["../art/t.png"]));
    write_tile(&folder, "deep/art/t.png", BLUE);
    assert_eq!(folder.render("maps/map.tmx").pixels()[0], BLUE);
    write_tile(&folder, "art/t.png", RED);
    assert_eq!(folder.render("maps/map.tmx").pixels()[0], RED);
}

#[test]
fn a_file_is_known_by_its_real_path() {
    let folder = with_link();
    write_tile(&folder, "t.png", RED);
    write_tile(&folder, "deep/t.png", BLUE);
    symlink("t.png", folder.path("alias.png")).unwrap();
    folder.write("map.tmx", map_of(&["t.png", "maps/../t.png", "alias.png", "deep/t.png"]));
    let mut file = EditableLevel::new(folder.open("map.tmx")).unwrap();
    let paintable = [0, 1, 2, 3].map(|number| file.check_paintable(Tile::new(number)));
    let shared = Err(Unpaintable::SharedPicture);
    assert_eq!(paintable, [Ok(()), shared, shared, Ok(())]);

    file.level_mut().tileset_mut().edit_atlas(Tile::new(0), |atlas| {
        atlas.edit(Rect::new(0, 0, 8, 8), |image| image.key_out(RED));
    });
    file.commit(&file.plan_save().unwrap()).unwrap();
    assert!(folder.picture("t.png").pixels()[0].is_transparent());
    assert_eq!(folder.picture("deep/t.png").pixels()[0], BLUE);
}

/// Converts a map into a linked folder and out of it, and returns the paths of the copies.
fn copies_through_a_link() -> (Folder, [&'static str; 5]) {
    let folder = with_link();
    write_tile(&folder, "art/t.png", RED);
    // These are where a wrong link would lead.
    write_tile(&folder, "deep/art/t.png", BLUE);
    folder.write("map.tmx", map_of(&["art/t.png"]));
    folder.run("convert map.tmx maps/in.tmx");
    folder.run("convert maps/in.tmx out.tmj");
    folder.run("rip art/t.png --tile-size 8 -o maps/ripped.tmx --tiles art/ripped.png");
    (
        folder,
        ["maps/in.tmx", "deep/maps/in.tmx", "out.tmj", "maps/ripped.tmx", "deep/maps/ripped.tmx"],
    )
}

#[test]
fn a_copy_through_a_linked_folder_finds_its_sheet_by_either_path() {
    let (folder, copies) = copies_through_a_link();
    for copy in copies {
        assert_eq!(folder.render(copy).pixels()[0], RED, "{copy}");
    }
}

#[test]
#[ignore = "needs Tiled"]
fn tiled_finds_it_too() {
    let (folder, copies) = copies_through_a_link();
    for copy in copies {
        assert_eq!(folder.render_with_tiled(copy).pixels()[0], RED, "{copy}");
    }
}

#[test]
fn a_hard_link_and_a_link_to_nothing_are_written_through() {
    let folder = Folder::new();
    folder.write("first", "a long old text");
    fs::hard_link(folder.path("first"), folder.path("second")).unwrap();
    symlink("absent", folder.path("link")).unwrap();
    for name in ["first", "link"] {
        Storage::disk().write(folder.path(name), b"new").unwrap();
    }
    assert_eq!([folder.text("second"), folder.text("absent")], ["new", "new"]);
    assert!(folder.path("link").is_symlink());
    assert_eq!(folder.names(), ["absent", "first", "link", "second"]);
}
