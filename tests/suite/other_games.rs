//! Playing maps that were made for other games, by their own habits or by the user's options.

use modex::level::ground::Ground;

use crate::support::*;

const FLOOR: &str = r#"<objectgroup name="Collisions"><object x="0" y="160" width="320" height="32"/></objectgroup>"#;
const PLAYER: &str = r#"<objectgroup><object name="Player" x="40" y="100"/></objectgroup>"#;
const WALK_RIGHT: &str = "wait 40; press Right; wait 200";

/// A map of 20x12 cells. `tiles` go in its tileset of four, and `layers` after that.
fn map(tiles: &str, layers: &[&str]) -> Folder {
    let folder = Folder::with_case("play-polygon");
    let tileset = format!(
        r#"<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="sheet.png"/>{tiles}</tileset>"#
    );
    let size = r#"width="20" height="12" tilewidth="16" tileheight="16""#;
    folder.write("map.tmx", format!("<map {size}>{tileset}{}</map>", layers.concat()));
    folder
}

fn layer(attributes: &str, gid: impl Fn(i32, i32) -> u32) -> String {
    let cells: Vec<_> = (0..240).map(|cell| gid(cell % 20, cell / 20).to_string()).collect();
    format!(r#"<layer {attributes}><data encoding="csv">{}</data></layer>"#, cells.join(","))
}

fn row(name: &str, y: i32, gid: u32) -> String {
    layer(&format!(r#"name="{name}""#), |_, own| if own == y { gid } else { 0 })
}

fn tile_with(id: u32, property: &str, value: &str) -> String {
    format!(
        r#"<tile id="{id}"><properties><property name="{property}" value="{value}"/></properties></tile>"#
    )
}

fn objects(name: &str, objects: &str) -> String {
    format!(r#"<objectgroup name="{name}">{objects}</objectgroup>"#)
}

#[test]
fn every_common_way_to_mark_a_floor_is_one() {
    let static_crate = r#"<object gid="1" x="20" y="144" width="64" height="16">
        <properties><property name="bodyType" value="static"/></properties></object>"#;
    let floors = [
        (String::new(), row("Collision Layer", 8, 1)),
        (String::new(), row("WALLS_2", 8, 99)),
        (String::new(), format!(r#"<group name="Solid">{}</group>"#, row("Rocks", 8, 1))),
        (
            String::new(),
            layer(r#"name="walls" offsety="16" visible="0""#, |_, y| u32::from(y == 7)),
        ),
        (String::new(), row("platform", 8, 1)),
        (tile_with(0, "blocked", ""), row("Art", 8, 1)),
        (tile_with(0, "solid", ""), row("Art", 8, 1)),
        (tile_with(0, "isSolid", "1"), row("Art", 8, 1)),
        (tile_with(0, "collides", "false"), row("Solid", 7, 1) + &row("Solid", 8, 2)),
        (String::new(), objects("Crates", static_crate)),
        (
            String::new(),
            objects("Ground", r#"<object x="100" y="128" width="9" height="90" rotation="90"/>"#),
        ),
        (
            String::new(),
            objects(
                "Ground",
                r#"<object x="8" y="128" width="64" height="30"><ellipse/></object>"#,
            ),
        ),
    ];
    for (tiles, floor) in floors {
        let enemies = objects("Enemies", r#"<object x="0" y="110" width="90" height="9"/>"#);
        let played = map(&tiles, &[FLOOR, &floor, &enemies, PLAYER]).play("map.tmx", "wait 90");
        assert_eq!((played.feet, played.is_grounded), ((40, 128), true), "{floor}: {played:?}");
    }
}

#[test]
fn a_layer_called_ground_is_solid_only_if_nothing_else_is() {
    let ground = row("Ground", 8, 1);
    assert_eq!(
        map("", &[&ground, &row("Platforms", 2, 1), PLAYER]).play("map.tmx", "wait 90").feet,
        (40, 128)
    );
    assert_eq!(map("", &[&ground, FLOOR, PLAYER]).play("map.tmx", "wait 90").feet, (40, 160));
}

#[test]
fn the_hero_walks_up_and_down_slopes_of_tiles_flipped_or_not() {
    let slope = r#"<tile id="1"><objectgroup><object x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup></tile>"#;
    let hill = layer(r#"name="Collision""#, |x, y| match (x, y) {
        (5, 9) | (6, 8) => 2,
        (10, 8) | (11, 9) => 2 | 1 << 31,
        (6..=10, 9) | (7..=9, 8) | (_, 10) => 1,
        _ => 0,
    });
    let marked = slope.replace(
        "<objectgroup>",
        r#"<properties><property name="solid" value="true"/></properties><objectgroup>"#,
    );
    let folders = [slope, &marked].map(|tiles| map(tiles, &[&hill, PLAYER]));
    for (ticks, folder) in (20..100).step_by(7).zip(folders.iter().cycle()) {
        let played = folder.play("map.tmx", &format!("wait 40; press Right; wait {ticks}"));
        let (x, y) = played.feet;
        let height = (x - 80).min(192 - x).clamp(0, 32);
        assert!(played.is_grounded && (160 - height - y).abs() <= 1, "{played:?}");
        assert!(x > 40 + 2 * (ticks - 7), "it was held up: {played:?}");
    }
}

#[test]
fn every_common_hazard_hurts() {
    let hazards = [
        (String::new(), row("Lava", 9, 1)),
        (tile_with(0, "isSpike", "true"), row("Art", 9, 1)),
        (tile_with(0, "isLethal", "true"), row("damage", 9, 1)),
        (
            String::new(),
            objects(
                "Things",
                r#"<object type="killing_floor" x="0" y="150" width="320" height="10"/>"#,
            ),
        ),
    ];
    for (tiles, hazard) in hazards {
        let folder = map(&tiles, &[FLOOR, &hazard, PLAYER]);
        let played = folder.play("map.tmx", "wait 900");
        assert!(played.is_dead && played.notices.contains("hazards: "), "{hazard}: {played:?}");
        assert!(!folder.play("map.tmx --hazard=", "wait 900").is_dead);
    }
}

#[test]
fn a_ladder_is_climbed_and_its_top_stood_on() {
    let ladders = [
        objects("Things", r#"<object type="climbable" x="33" y="48" width="14" height="112"/>"#),
        layer(r#"name="Ladders""#, |x, y| u32::from(x == 2 && (3..10).contains(&y))),
    ];
    for ladder in ladders {
        let folder = map(
            "",
            &[FLOOR, &ladder, r#"<objectgroup><object name="hero" x="40" y="160"/></objectgroup>"#],
        );
        let played = folder.play("map.tmx", "wait 9; press Up; wait 120; release Up; wait 30");
        assert_eq!((played.feet, played.is_grounded), ((40, 48), true), "{ladder}");
    }
}

#[test]
fn another_games_door_is_a_way_through() {
    let door = objects("Things", r#"<object type="door" x="100" y="0" width="16" height="160"/>"#);
    let played = map("", &[FLOOR, &door, PLAYER]).play("map.tmx", WALK_RIGHT);
    assert_eq!((played.feet, played.notices.lines().count()), ((315, 160), 1), "{played:?}");
}

#[test]
fn a_start_in_the_floor_is_lifted_and_with_none_a_floor_is_found() {
    let sunk = r#"<objectgroup><object name="spawn" x="40" y="168"/></objectgroup>"#;
    assert_eq!(map("", &[FLOOR, sunk]).play("map.tmx", "wait 60").feet, (40, 160));
    let played = map("", &[FLOOR]).play("map.tmx", "wait 60");
    assert!(played.feet.1 == 160 && played.notices.ends_with("start: none\n"), "{played:?}");
}

#[test]
fn a_level_with_our_own_ground_and_start_is_taken_as_it_is() {
    let start = objects(
        "Things",
        r#"<object name="player" x="200" y="9"/><object type="start" x="40" y="100"/>"#,
    );
    let layers = [row("Ground", 10, 1), row("Walls", 8, 2), row("Lava", 9, 2), start];
    let folder = map(&tile_with(0, "solid", "true"), &layers.each_ref().map(String::as_str));
    let played = folder.play("map.tmx", "wait 900");
    assert_eq!((played.feet, played.is_dead, &*played.notices), ((40, 160), false, ""));
}

#[test]
fn marks_that_our_own_attributes_overrule_are_named() {
    let folder = map(&tile_with(0, "solid", "true"), &[&row("Art", 10, 1), &row("Walls", 8, 2)]);
    let played = folder.play("map.tmx", "wait 60");
    assert!(
        played.feet.1 == 160 && played.notices.contains("left out are solid: layer Walls"),
        "{played:?}"
    );
}

#[test]
fn options_and_map_properties_say_otherwise() {
    let things = objects("Things", r#"<object name="Bob" x="200" y="20"/>"#);
    let folder = map("", &[FLOOR, &row("Rocks", 9, 1), &row("Walls", 8, 1), PLAYER, &things]);
    let played = folder.play("map.tmx", "wait 90");
    let line =
        "note: map.tmx: solid: layer Collisions, layer Walls; start: object Player at 40,100\n";
    assert_eq!((played.feet, &*played.notices), ((40, 128), line));
    for (options, feet) in [
        ("--solid rocks", (40, 144)),
        ("--ignore Walls", (40, 160)),
        ("--ignore Walls --one-way Rocks", (40, 144)),
        ("--start Bob", (200, 128)),
        ("--start 99,160 --solid Walls,Collisions", (99, 160)),
    ] {
        assert_eq!(folder.play(&format!("map.tmx {options}"), "wait 90").feet, feet, "{options}");
    }
    let error = folder.fail("info map.tmx --solid Roks");
    assert!(
        error.contains(r#"nothing in it is called "Roks"; its layers are "Collisions", "Rocks""#),
        "{error}"
    );

    let property =
        r#"<properties><property name="modex-solid" value="Rocks"/></properties><tileset"#;
    folder.write("map.tmx", folder.text("map.tmx").replace("<tileset", property));
    assert_eq!(folder.play("map.tmx", "wait 90").feet, (40, 144));
}

#[test]
fn the_user_is_told_when_tile_objects_have_too_many_corners_for_their_shapes() {
    let corners = "0,0 16,0 16,16 0,16 ".repeat(1024);
    let tile = format!(
        r#"<tile id="0"><objectgroup><object><polygon points="{corners}"/></object></objectgroup></tile>"#
    );
    for (count, is_told) in [(1024, false), (1025, true)] {
        let crates = r#"<object gid="1" y="160" width="16" height="16"/>"#.repeat(count);
        let folder = map(&tile, &[&objects("Collisions", &crates)]);
        let file = folder.open("map.tmx");
        let summary = Ground::of(file.level()).summary().unwrap();
        assert_eq!(summary.contains("corners are rectangles"), is_told, "{summary}");
    }
}
