//! The terrain brush, in the library and in the editor.

use std::collections::HashSet;

use modex::geom::{Cell, Point, Rect, Size};
use modex::level::terrain::{SheetPattern, TerrainBrush, TerrainKind, TerrainSet, WangId};
use modex::level::{Depth, Level, Tile, TileGrid, Tileset};
use modex::raster::{Atlas, Bitmap, Color, Layout};
use modex::screen::Mode;

use crate::support::*;

/// The cells at which `grid` has a tile of `set` that disagrees with a neighbour, or that is not in the set.
fn seams(grid: &TileGrid, set: &TerrainSet) -> Vec<Cell> {
    let points_at = |cell: Cell| match grid.get(cell) {
        Tile::EMPTY => Some(WangId::NONE),
        tile => set.tiles.iter().find(|own| own.tile == tile).map(|own| own.points),
    };
    // The points of a tile's right and bottom sides, each with that of the neighbour there.
    let sides =
        [(Cell::new(1, 0), [(1, 7), (2, 6), (3, 5)]), (Cell::new(0, 1), [(3, 1), (4, 0), (5, 7)])];
    let bounds = grid.size().bounds();
    let fits = |cell: Cell| {
        sides.iter().filter(|(step, _)| bounds.contains(cell + *step)).all(|(step, pairs)| {
            let Some((own, other)) = points_at(cell).zip(points_at(cell + *step)) else {
                return false;
            };
            pairs.iter().all(|&(here, there)| {
                set.kind.mask() >> here & 1 == 0 || own.0[here] == other.0[there]
            })
        })
    };
    bounds.points().filter(|&cell| !fits(cell)).collect()
}

fn ground(level: &Level) -> TileGrid {
    level.layers()[0].tiles().unwrap().clone()
}

#[test]
fn the_tiles_of_each_pattern_all_differ() {
    for pattern in SheetPattern::ALL {
        let distinct: HashSet<_> = pattern.tiles().map(|(_, points)| points).collect();
        assert_eq!(distinct.len(), pattern.tiles().count(), "{}", pattern.name());
        assert_eq!(pattern.name().starts_with("47"), distinct.len() == 47);
    }
}

#[test]
fn random_painting_and_erasing_leaves_no_seam_in_any_pattern() {
    for (pattern, seed) in SheetPattern::ALL.iter().zip(0..) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut tileset = Tileset::new();
        let sheet = Bitmap::from_fn(Size::new(12, 7), |_| Color::WHITE);
        tileset
            .add_atlas("sheet", 0, Atlas::new(sheet, Layout::packed(Size::new(1, 1))), Point::ZERO)
            .unwrap();
        let set = TerrainSet::of_pattern("Ground", pattern, &tileset, Tile::new(0)).unwrap();
        tileset.terrain_sets_mut().push(set.clone());
        let brush = TerrainBrush::new(&tileset, 0, 1).unwrap();
        let mut level = Level::new(Size::new(24, 18), Size::new(1, 1), tileset).unwrap();
        level.add_tiles("Ground", Depth::Behind, |_| Tile::EMPTY).unwrap();

        for stroke in 0..150 {
            let area = Rect::new(rng.i32(0..24), rng.i32(0..18), rng.u32(1..5), rng.u32(1..4));
            let before = ground(&level);
            let erases = stroke % 3 == 2;
            let put = |cell, tile| _ = level.set(0, cell, tile);
            if erases {
                brush.erase(&before, &[area], put)
            } else {
                brush.paint(&before, &[area], put)
            }
            let after = ground(&level);
            // A set of three or nine tiles has none for many shapes, and there takes the nearest.
            if set.tiles.len() >= 15 {
                assert_eq!(seams(&after, &set), [], "{} at stroke {stroke}", pattern.name());
            }
            assert_eq!(
                after.get(area.origin()) == Tile::EMPTY,
                erases,
                "{} at stroke {stroke}",
                pattern.name()
            );
        }
    }
}

#[test]
fn a_terrain_can_be_made_of_tiles_that_are_stamped_in_the_level() {
    let mut sitting =
        Sitting::on(Folder::new(), "map.tmx", in_mode(Mode::Classic, latest()), SMALL);
    sitting.choose((2, 0), (2, 2)).click(0, 0).choose((7, 3), (8, 5)).click(1, 0);
    let stamped = sitting.level().layers()[0].tiles().unwrap().clone();
    sitting.drag("MouseRight", (0, 0), (2, 2)).play("tap Shift+W; tap Enter");
    let set = sitting.level().tileset().terrain_sets().last().unwrap();
    let expected = Size::new(3, 3).bounds().points().map(|cell| stamped.get(cell));
    assert!(set.tiles.iter().map(|own| own.tile).eq(expected), "{set:?}");
    assert_ne!(
        stamped.get(Cell::new(1, 0)).number(),
        stamped.get(Cell::ZERO).number().map(|number| number + 1)
    );
}

#[test]
fn a_screen_of_ground_takes_three_actions_in_a_new_map() {
    let folder = Folder::new();
    folder.write("script", "version 2\ntap W\ntap R\nmove 100 300\npress MouseLeft\nwait 1\nmove 800 500\nwait 1\nrelease MouseLeft\ntap Ctrl+S");
    folder.run("edit map.tmx --backend headless --script script");
    let level = folder.open("map.tmx").into_level();
    let names: Vec<_> = level.layers().iter().map(|layer| layer.name.as_str()).collect();
    assert_eq!(names, ["Back", "Ground", "Front"]);
    let grid = level.layers()[1].tiles().unwrap();
    let painted: Vec<_> =
        level.size().bounds().points().filter(|&cell| grid.get(cell) != Tile::EMPTY).collect();
    let area = Rect::spanning(painted[0], painted[painted.len() - 1]);
    assert_eq!(painted.len(), area.size().area());

    let set = &level.tileset().terrain_sets()[0];
    let points = |cell| set.tiles.iter().find(|own| own.tile == grid.get(cell)).unwrap().points;
    assert_eq!(points(area.origin()), WangId::of_mask(0b0001_1100, 1));
    assert_eq!(points(area.origin() + Cell::new(3, 0)), WangId::of_mask(0b0111_1100, 1));
    assert_eq!(points(area.end() - Cell::new(1, 1)), WangId::of_mask(0b1100_0001, 1));
}

mod corpus {
    use super::*;

    #[test]
    #[ignore = "needs MODEX_CORPUS"]
    fn desert_strokes_leave_no_seam_and_are_one_step_each() {
        let folder = Folder::copy_of(&crate::corpus::corpus("tiled/examples"));
        let mut sitting = Sitting::on(
            folder,
            "desert.tmx",
            in_mode(Mode::Modern, latest()),
            Size::new(1280, 720),
        );
        let set = sitting.level().tileset().terrain_sets()[0].clone();
        assert_eq!(set.kind, TerrainKind::Corner);
        let mut rng = fastrand::Rng::with_seed(1);
        let cells = |sitting: &Sitting| {
            Vec::from_iter(
                sitting
                    .level()
                    .size()
                    .bounds()
                    .points()
                    .map(|cell| ground(sitting.level()).get(cell)),
            )
        };
        sitting.play("tap F5; press F5; wait 40; release F5; wait 30; tap W");
        let mut changes = 0;
        for stroke in 0..200 {
            let before = cells(&sitting);
            let [from, to] =
                [(); 2].map(|()| format!("move {} {}", rng.i32(0..890), rng.i32(0..650)));
            let tool = ["W", "R", "L"][stroke % 3];
            sitting.play(&format!("tap {tool}; tap {}; {from}; press MouseLeft; wait 1; {to}; wait 1; release MouseLeft; wait 1", rng.u8(1..=4)));
            assert_eq!(seams(&ground(sitting.level()), &set), [], "stroke {stroke}");
            if cells(&sitting) != before {
                changes += 1;
                assert_eq!(cells(sitting.play("tap Ctrl+Z")), before, "stroke {stroke}");
                sitting.play("tap Ctrl+Y");
            }
        }
        assert!(changes > 100, "{changes}");
    }
}
