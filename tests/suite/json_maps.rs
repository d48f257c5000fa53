//! Tiled's JSON: the same model as a TMX, and nothing lost on saving.

use modex::files::EditableLevel;
use modex::level::{Content, Slope, Value};
use modex::prelude::*;
use serde_json::json;

use crate::support::*;

const NEW: &str = r##"{"type":"map","version":"1.10","orientation":"orthogonal","width":2,"height":2,
"tilewidth":16,"tileheight":16,"infinite":false,"mine":{"deep":[1,2.50,null]},"odd key!":7,
"editorsettings":{"export":{"format":"lua","target":"out.lua"}},
"properties":[{"name":"n","type":"int","value":3},{"name":"l","type":"list","value":[{"type":"int","value":1},{"type":"string","value":"a"}]},{"name":"c","type":"class","propertytype":"Loot","value":{"a":1,"b":{"c":true}}}],
"tilesets":[{"firstgid":1,"name":"7","image":"sheet.png","imagewidth":64,"imageheight":32,"tilewidth":16,"tileheight":16,
 "transparentcolor":"#ff00ff","tileoffset":{"x":0,"y":0},"terrains":[{"name":"grass","tile":0}],
 "tiles":[{"id":1,"terrain":[0,-1,0,0],"animation":[{"tileid":0,"duration":90}],"extra":[]}],
 "wangsets":[{"name":"w","type":"corner","tile":-1,"colors":[{"name":"a","color":"#ff0000","tile":-1,"probability":1}],
  "wangtiles":[{"tileid":1,"wangid":[0,1,0,1,0,1,0,1]}]}]}],
"layers":[{"type":"tilelayer","id":1,"name":"a","width":2,"height":2,"x":0,"y":0,"opacity":1.0,"visible":true,"data":[1,2,3,4]},
 {"type":"group","id":2,"name":"g","opacity":1,"visible":true,"layers":[
  {"type":"objectgroup","id":3,"name":"o","opacity":1,"visible":true,"properties":[],"objects":[
   {"id":1,"name":"a\u0001\/é","type":"","x":1.25,"y":2,"width":0,"height":0,"point":true,"ellipse":false,"visible":true},
   {"id":2,"x":3,"y":4,"polygon":[{"x":0,"y":0},{"x":5.5,"y":0},{"x":5,"y":7}]},
   {"id":3,"x":3,"y":4,"width":9,"height":9,"text":{"text":"<hi>","wrap":true}}]}]}]}"##;

const OLD: &str = r#"{"version":1,"orientation":"orthogonal","width":2,"height":2,"tilewidth":16,"tileheight":16,
"properties":{"title":"Old","lives":3},"propertytypes":{"title":"string","lives":"int"},
"tilesets":[{"firstgid":1,"name":"s","image":"sheet.png","imagewidth":64,"imageheight":32,"tilewidth":16,"tileheight":16,
 "properties":{},"tileproperties":{"1":{"solid":"true"}},"tiles":{"2":{"probability":0.5}}}],
"layers":[{"type":"tilelayer","name":"a","width":2,"height":2,"x":0,"y":0,"opacity":1,"visible":true,"data":[1,2,3,4]}]}"#;

fn folder_with(map: &str) -> Folder {
    let folder = Folder::with_case("json-map");
    folder.write("map.json", map);
    folder
}

fn json_in(folder: &Folder, name: &str) -> serde_json::Value {
    serde_json::from_slice(&folder.read(name)).unwrap()
}

#[test]
fn saving_changes_only_what_was_edited_in_new_and_old_maps() {
    for map in [NEW, OLD] {
        let folder = folder_with(map);
        let mut expected = json_in(&folder, "map.json");
        let mut file = folder.open("map.json");
        file.level_mut().set(0, Cell::new(1, 0), Tile::new(7));
        file.save().unwrap();
        expected["layers"][0]["data"][1] = json!(8);
        // As text, the order of the keys counts too.
        assert_eq!(json_in(&folder, "map.json").to_string(), expected.to_string());
    }
}

#[test]
fn what_is_added_to_an_old_map_is_spelt_as_it_was_then() {
    let folder = folder_with(OLD);
    let mut file = folder.open("map.json");
    assert_eq!(file.level().attributes_at(Cell::new(1, 0)), Attributes::SOLID);
    assert_eq!(file.level().settings.properties.get("lives"), Some(&Value::Int(3)));
    file.level_mut().tileset_mut().set_attributes(Tile::new(3), Attributes::LADDER);
    file.level_mut().settings.properties.set("dark", Value::Bool(true));
    file.save().unwrap();

    let saved = json_in(&folder, "map.json");
    assert_eq!(saved["properties"], json!({"title": "Old", "lives": 3, "dark": true}));
    assert_eq!(saved["propertytypes"]["dark"], "bool");
    let tileset = &saved["tilesets"][0];
    assert_eq!(tileset["tileproperties"], json!({"1": {"solid": "true"}, "3": {"ladder": true}}));
    assert_eq!(tileset["tiles"], json!({"2": {"probability": 0.5}}));
    assert_eq!(folder.open("map.json").level().attributes_at(Cell::new(1, 1)), Attributes::LADDER);
}

#[test]
fn all_that_tiled_knows_survives_the_way_to_xml_and_back() {
    let folder = folder_with(NEW);
    folder.run("convert map.json map.tmx");
    folder.run("convert map.tmx back.tmj");
    let old = json_in(&folder, "map.json");
    let new = json_in(&folder, "back.tmj");
    let objects = "/layers/1/layers/0/objects";
    for part in [
        "/properties",
        "/editorsettings",
        "/tilesets/0/name",
        "/tilesets/0/transparentcolor",
        "/tilesets/0/wangsets",
        "/tilesets/0/terrains",
        "/tilesets/0/tiles/0/terrain",
        "/tilesets/0/tiles/0/animation",
        "/layers/0/data",
        &format!("{objects}/0/point"),
        &format!("{objects}/1/polygon"),
        &format!("{objects}/2/text"),
    ] {
        assert_eq!(new.pointer(part), Some(old.pointer(part).unwrap()), "{part}");
    }
}

#[test]
fn a_json_tileset_and_a_json_template_serve_a_tmx_and_stay_json() {
    let folder = Folder::with_case("json-tileset");
    let template = r#"{"type":"template","tileset":{"firstgid":5,"source":"sheet.tsj"},
        "object":{"gid":7,"name":"crate","width":16,"height":16,"properties":[{"name":"w","type":"int","value":2}]}}"#;
    folder.write("crate.tj", format!("\u{feff}{}", template.replace('\n', "\r\n")));
    let objects =
        r#"<objectgroup><object id="1" template="CRATE.TJ" x="8" y="20"/></objectgroup></map>"#;
    folder.write("input.tmx", folder.text("input.tmx").replace("</map>", objects));

    let mut file = folder.open("input.tmx");
    let object = file.level().objects().next().unwrap();
    assert_eq!((object.tile, &*object.name), (Tile::new(2), "crate"));
    assert_eq!(object.properties.get("w"), Some(&Value::Int(2)));
    file.level_mut().tileset_mut().set_attributes(Tile::new(1), Attributes::HAZARD);
    file.save().unwrap();
    let property = json!({"name": "hazard", "type": "bool", "value": true});
    assert_eq!(
        json_in(&folder, "sheet.tsj")["tiles"],
        json!([{"id": 1, "properties": [property]}])
    );
}

#[test]
fn what_is_no_map_of_ours_is_refused_by_name() {
    let deep = format!("{}{}", r#"{"type":"group","layers":["#.repeat(70), "]}".repeat(70));
    let mistakes = [
        (NEW.replace("orthogonal", "isometric"), "the map is isometric"),
        (NEW.replace("orthogonal", "hexagonal"), "the map is hexagonal"),
        (
            NEW.replace(r#""width":2,"height":2,"#, r#""width":5000,"height":2,"#),
            "the limit is 4096",
        ),
        (NEW.replace("[1,2,3,4]", "[1,2,3]"), "it has 3 cells where 2x2 needs 4"),
        (NEW.replace(r#""type":"map""#, r#""type":"tileset""#), "it holds a tileset, not a map"),
        (NEW[..300].to_owned(), "its JSON is damaged"),
        (r#"{"name":"a package"}"#.to_owned(), "it is JSON, but not a Tiled map"),
        (format!(r#"{{"layers":[{deep}]}}"#), "nested past the limit of 64"),
    ];
    for (map, cause) in mistakes {
        let error = folder_with(&map).fail("info map.json");
        assert!(error.starts_with("map.json: ") && error.contains(cause), "{error}");
    }
}

#[test]
#[ignore = "needs Tiled"]
fn tiled_draws_the_json_that_we_save_as_it_drew_the_original() {
    for case in [
        "json-map",
        "json-map-base64",
        "json-map-infinite",
        "json-map-old",
        "object-template",
        "object-rotated",
    ] {
        let folder = Folder::with_case(case);
        let original = folder.names().into_iter().find(|name| name.starts_with("input")).unwrap();
        folder.run(&format!("convert {original} saved.tmj"));
        folder.run("convert saved.tmj saved.tmx");
        let expected = folder.render_with_tiled_hiding(&original, []);
        for saved in ["saved.tmj", "saved.tmx"] {
            assert_same(&folder.render_with_tiled_hiding(saved, []), &expected, case);
        }
    }
    let folder = Folder::new();
    write_rich_map(&folder, 1);
    folder.run("convert map.tmx map.tmj");
    let [xml, json] = ["map.tmx", "map.tmj"].map(|map| folder.render_with_tiled_hiding(map, []));
    assert_same(&json, &xml, "the rich map");
}

#[test]
fn a_value_that_is_set_back_to_the_usual_one_is_saved() {
    let styled = r#""opacity":0.5,"parallaxx":0.5,"#;
    let map = NEW.replace(r#""opacity":1.0,"#, styled).replacen(
        '{',
        r##"{"backgroundcolor":"#102030","##,
        1,
    );
    let folder = folder_with(&map);
    let mut file = folder.open("map.json");
    assert_ne!(file.level().layers()[0].style, Default::default());
    *file.level_mut().style_mut(0).unwrap() = Default::default();
    file.level_mut().settings.background = None;
    file.save().unwrap();
    let saved = folder.open("map.json").into_level();
    assert_eq!(saved.layers()[0].style, Default::default());
    assert_eq!(saved.settings.background, None);
}

#[test]
fn a_tile_that_an_old_tileset_does_not_list_can_gain_a_shape() {
    let folder = folder_with(OLD);
    let mut file = folder.open("map.json");
    let slope = Slope::Rising.shape(Size::new(16, 16));
    file.level_mut().tileset_mut().set_shapes(Tile::new(5), vec![slope]);
    file.save().unwrap();
    assert_eq!(folder.open("map.json").level().tileset().shapes(Tile::new(5)).len(), 1);
}

#[test]
fn a_changed_terrain_set_keeps_what_we_do_not_use() {
    let folder =
        folder_with(&NEW.replace(r#""probability":1}"#, r#""probability":0.25,"class":"wet"}"#));
    let mut file = folder.open("map.json");
    file.level_mut().tileset_mut().terrain_sets_mut()[0].repeat = 2;
    file.save().unwrap();
    let color = &json_in(&folder, "map.json")["tilesets"][0]["wangsets"][0]["colors"][0];
    assert_eq!([&color["probability"], &color["class"]], [&json!(0.25), &json!("wet")]);
    assert_eq!(folder.open("map.json").level().tileset().terrain_sets()[0].repeat, 2);
}

#[test]
fn an_infinite_map_gains_a_backdrop_on_its_bottom_edge() {
    let folder = Folder::with_case("json-map-infinite");
    let before = EditableLevel::new(folder.open("input.tmj")).unwrap();
    let after = before.with_backdrop(&folder.path("sheet.png")).unwrap();
    assert_eq!(after.level().layers()[1].tiles(), before.level().layers()[0].tiles());
    let height = folder.picture("sheet.png").size().corner().y;
    let backdrop = &after.level().layers()[0];
    let Content::Picture(picture) = &backdrop.content else { panic!("{backdrop:?}") };
    assert_eq!(
        picture.position.y + backdrop.style.offset.y + height,
        after.level().bounds().bottom
    );
}
