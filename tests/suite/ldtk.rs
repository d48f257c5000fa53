//! Importing the levels of an LDtk project.

use modex::level::Value;
use modex::prelude::*;
use serde_json::json;

use crate::support::*;

/// The case of an IntGrid with a player, changed by `change`.
fn project(change: impl FnOnce(&mut serde_json::Value)) -> Folder {
    let folder = Folder::with_case("play-ldtk-intgrid");
    let mut project = serde_json::from_slice(&folder.read("input.ldtk")).unwrap();
    change(&mut project);
    folder.write("input.ldtk", project.to_string());
    folder
}

#[test]
fn the_first_level_is_the_default_and_an_option_chooses_another() {
    let folder = project(|project| {
        let mut cave = project["levels"][0].clone();
        cave["identifier"] = json!("Cave");
        cave["pxWid"] = json!(200);
        project["worlds"] = json!([{"levels": [cave]}]);
    });
    let (table, notice) = folder.run("info input.ldtk");
    assert!(
        table.contains("Level_0; Cave") && notice.contains("the first of 2 levels"),
        "{table}{notice}"
    );
    assert_eq!(folder.render("input.ldtk").size().width, 320);
    for wanted in ["Cave", "cave", "2"] {
        assert_eq!(folder.render(&format!("input.ldtk --level {wanted}")).size().width, 200);
    }
    assert_eq!(
        folder.fail("info input.ldtk --level 3"),
        r#"input.ldtk: it has no level "3"; it has Level_0, Cave"#
    );
    folder.run("convert input.ldtk map.tmx");
    assert!(folder.fail("info map.tmx --level 1").contains("only an LDtk project"));

    // An old project has the extension that a Tiled map may.
    folder.write("old.json", folder.read("input.ldtk"));
    assert_eq!(folder.render("old.json"), folder.render("input.ldtk"));
}

#[test]
fn an_entity_stands_by_its_pivot_with_its_fields_and_its_picture() {
    let folder = project(|project| {
        project["defs"]["entities"][0]["tileRenderMode"] = json!("FitInside");
        let entity = &mut project["levels"][0]["layerInstances"][0]["entityInstances"][0];
        entity["__pivot"] = json!([0, 0]);
        entity["__tile"] = json!({"tilesetUid": 1, "x": 16, "y": 0, "w": 16, "h": 16});
        entity["fieldInstances"] = json!([{"__identifier": "life", "__value": 3}, {"__identifier": "none", "__value": null}]);
    });
    let level = folder.open("input.ldtk").into_level();
    let object = level.objects().next().unwrap();
    assert_eq!(object.area, Rect::new(184, 56, 16, 24));
    assert_eq!(object.properties.iter().collect::<Vec<_>>(), [("life", &Value::Int(3))]);
    let art = level.tileset().art(object.tile).unwrap().colors();
    let sheet = folder.picture("sheet.png");
    assert_eq!(
        art.crop(Rect::new(0, 0, 16, 16)).to_bitmap(),
        sheet.crop(Rect::new(16, 0, 16, 16)).to_bitmap()
    );
    assert!(art.row(20).iter().all(|color| color.is_transparent()));
}

#[test]
fn a_layer_on_a_finer_grid_moves_no_pixel_and_no_floor() {
    let expected = project(|_| {}).render("input.ldtk");
    let folder = project(|project| {
        let fine =
            json!({"__identifier": "Fine", "__type": "Tiles", "__cWid": 64, "__gridSize": 5});
        project["levels"][0]["layerInstances"].as_array_mut().unwrap().push(fine);
    });
    assert_eq!(folder.open("input.ldtk").level().tile_size(), Size::new(4, 4));
    assert_eq!(folder.play("input.ldtk", "wait 90").feet, (184, 112));
    assert_close(&folder.render("input.ldtk"), &expected, 0, "the level");
}

#[test]
fn a_level_in_its_own_file_opens_by_itself_and_is_edited_as_a_tmx() {
    let case = in_project("tests/data/cases/ldtk-external-level");
    let folder = Folder::copy_of(&case);
    std::fs::remove_file(folder.path("input/Level_0.ldtkl")).unwrap();
    assert!(folder.fail("info input.ldtk").contains("input/Level_0.ldtkl: there is no such file"));
    folder.write("input/Level_0.ldtkl", std::fs::read(case.join("input/Level_0.ldtkl")).unwrap());
    assert_close(
        &folder.render("input/Level_0.ldtkl"),
        &folder.picture("expected.png"),
        0,
        "the level",
    );

    let before = folder.read("input.ldtk");
    folder.write("script", "tap Ctrl+S");
    folder.run("edit input.ldtk --backend headless --script script");
    assert_eq!(folder.read("input.ldtk"), before);
    assert_close(&folder.render("input.tmx"), &folder.picture("expected.png"), 0, "the copy");
}

#[test]
fn a_project_past_a_limit_or_damaged_is_refused_and_a_missing_sheet_is_not() {
    let huge = project(|project| project["levels"][0]["pxWid"] = json!(4_000_000));
    assert!(huge.fail("info input.ldtk").contains("the limit is 4096 a side"));
    let empty = project(|project| project["levels"] = json!([]));
    assert_eq!(empty.fail("info input.ldtk"), "input.ldtk: the project has no levels");
    empty.write("input.ldtk", "{\"defs\":");
    assert!(empty.fail("info input.ldtk").contains("it is not a whole LDtk project"));

    let blind = project(|project| project["defs"]["tilesets"][0]["relPath"] = json!("gone.png"));
    let played = blind.play("input.ldtk", "wait 90");
    assert!(
        played.feet == (184, 112) && played.notices.contains("gone.png is missing"),
        "{played:?}"
    );
}
