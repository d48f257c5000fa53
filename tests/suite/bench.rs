//! `modex bench`. Nothing here depends on how fast anything is.

use std::time::Duration;

use modex::bench::{BenchScene, Contender, Peer, Plan, Report, Stage, Work};
use modex::level::{Level, Tile};
use modex::modern::ModernRenderer;
use modex::raster::{Bitmap, BitmapRef, Color, Kernels};
use serde_json::Value;

use crate::support::*;

fn measure(scenes: &[&str], level: Option<Level>, peers: &dyn Fn(&Stage) -> Vec<Peer>) -> Report {
    let mut plan = Plan::new(BenchScene::all());
    plan.scenes.retain(|setup| scenes.contains(&setup.name()));
    plan.level = level;
    plan.rounds = 1;
    plan.turn = Duration::ZERO;
    plan.run(peers, |_| ())
}

/// One of the lists in the report's JSON.
fn list(report: &Report, name: &str) -> Vec<Value> {
    serde_json::to_value(report).unwrap()[name].as_array().unwrap().clone()
}

fn strategies(rows: &[Value]) -> Vec<&str> {
    rows.iter().map(|row| row["strategy"].as_str().unwrap()).collect()
}

#[test]
fn a_quick_run_covers_every_usual_scene_and_strategy() {
    let report: Value =
        serde_json::from_str(&Folder::new().run("bench --quick --json --threads 1").0).unwrap();
    let rows = report["rows"].as_array().unwrap();
    let names = |key: &str| {
        let mut names: Vec<_> = rows.iter().map(|row| row[key].as_str().unwrap()).collect();
        names.sort();
        names.dedup();
        names.join(" ")
    };
    assert_eq!(
        names("scene"),
        "classic game-1-landing game-2-treetops game-3-hollow game-4-abyss game-5-foundry game-6-launch \
         modern-0.54 modern-1 modern-1.37 modern-3 modern-4k modern-8 \
         sharp-0.2 sharp-0.54 sharp-1.37 sharp-3.3"
    );
    assert_eq!(
        names("strategy"),
        "adaptive direct drift full-copy page-swap redraw region-copy scroll"
    );
    assert_eq!((rows.len(), names("kernels")), (4 + 16 * 4, Kernels::default().to_string()));
    for row in rows {
        let [median, floor, fills, p99] =
            ["median_us", "floor_us", "fills", "p99_us"].map(|key| row[key].as_f64().unwrap());
        assert!((median / floor - fills).abs() < 0.001 + 0.01 * fills && p99 >= median, "{row}");
        assert_eq!(row["kept"], row["strategy"] == "scroll");
    }
}

#[test]
fn the_counts_are_those_of_the_work() {
    let report = measure(&["classic", "classic-0-sprites", "modern-1"], None, &|_| Vec::new());
    let rows = list(&report, "rows");
    let count = |scene: &str, strategy: &str, key: &str| {
        let row = rows.iter().find(|row| row["scene"] == scene && row["strategy"] == strategy);
        row.unwrap()[key].as_u64().unwrap()
    };
    assert_eq!(count("classic", "redraw", "latch_copies"), 330 * 64);
    let model = ["drift", "page-swap", "redraw"]
        .map(|strategy| count("classic-0-sprites", strategy, "modelled_isa_us"));
    assert!(model.is_sorted() && model[0] * 10 < model[2], "{model:?}");
    let frame = 4 * 1920 * 1080;
    let level = 4 * 2000 * 2000;
    let moved = ["direct", "region-copy", "full-copy"]
        .map(|strategy| count("modern-1", strategy, "bytes_moved"));
    assert_eq!(moved, [frame, 2 * frame, frame + level]);
    assert!(count("modern-1", "scroll", "bytes_moved") < frame / 10);
    assert!(count("modern-1", "full-copy", "memory_bytes") > 2 * level);
}

#[test]
fn a_level_too_large_for_a_strategy_skips_it_and_costs_the_others_no_memory() {
    let report = measure(&["modern-3-100-cells", "modern-3-4096-cells"], None, &|_| Vec::new());
    let rows = list(&report, "rows");
    assert_eq!(strategies(&rows[2..]), ["direct", "scroll", "direct", "scroll"]);
    assert_eq!(rows[4]["memory_bytes"], rows[2]["memory_bytes"]);
    assert_eq!(rows[5]["memory_bytes"], rows[3]["memory_bytes"]);
    let skipped = list(&report, "skipped");
    assert_eq!(strategies(&skipped), ["full-copy", "region-copy"]);
    assert!(skipped[0]["reason"].as_str().unwrap().contains("the limit is 512 MiB"));
    assert!(report.to_string().contains("Winner: direct"));
}

#[test]
fn a_contender_with_one_wrong_pixel_is_not_timed() {
    struct Black(bool);
    impl Contender for Black {
        fn go_to(&mut self, _: u32) {}

        fn draw(&mut self, output: &mut Bitmap<Color>) -> Option<Work> {
            output.pixels_mut()[usize::from(self.0)..].fill(Color::BLACK);
            Some(Work::of_bytes(7))
        }
    }
    let mut level = random_level(&mut fastrand::Rng::with_seed(1), modex::geom::Size::new(1, 1));
    for layer in 0..2 {
        _ = level.fill_row(layer, 0, 0..1, Tile::EMPTY);
    }
    let peers = |_: &Stage| vec![Peer::new("right", Black(false)), Peer::new("wrong", Black(true))];
    let report = measure(&["modern-1.37-0-sprites"], Some(level), &peers);
    let rows = list(&report, "rows");
    assert_eq!(strategies(&rows[4..]), ["right"]);
    assert_eq!(rows[4]["bytes_moved"], 7);
    assert_eq!(strategies(&list(&report, "wrong")), ["wrong"]);
}

/// Keeps its frame, and from some frame on forgets to draw it.
struct Keeper {
    stage: Stage,
    picture: Picture,
    frame: u32,
    last_frame_drawn: u32,
}

impl Contender for Keeper {
    fn go_to(&mut self, frame: u32) {
        self.stage.go_to(frame);
        self.frame = frame;
    }

    fn draw(&mut self, _: &mut Bitmap<Color>) -> Option<Work> {
        if self.frame <= self.last_frame_drawn {
            let mut renderer = ModernRenderer::default().with_filter(self.stage.setup().filter());
            renderer.draw(&self.stage.scene(), self.picture.view_mut());
        }
        None
    }

    fn kept_frame(&self) -> Option<BitmapRef<'_, Color>> {
        Some(self.picture.view())
    }
}

#[test]
fn a_kept_frame_is_reported_apart_and_checked_again_after_it_is_timed() {
    let peers = |stage: &Stage| {
        let keeper = |last_frame_drawn| {
            let picture = Bitmap::new(stage.setup().output());
            Keeper { stage: stage.clone(), picture, frame: 0, last_frame_drawn }
        };
        vec![Peer::new("steady\none", keeper(u32::MAX)), Peer::new("tiring", keeper(250))]
    };
    let report = measure(&["modern-3"], None, &peers);
    assert_eq!(list(&report, "wrong")[0]["reason"], "its pixels are wrong in frame 251");
    let rows = list(&report, "rows");
    assert_eq!(strategies(&rows[3..]), ["scroll", "steady one"]);
    assert_eq!(rows[4]["kept"], true);
    let table = report.to_string();
    for part in
        ["among whole frames", "among kept frames", "steady one (kept frames against kept ones)"]
    {
        assert!(table.contains(part), "{table}");
    }
}

#[test]
fn where_nothing_can_be_kept_scroll_draws_what_direct_does() {
    let scenes = ["modern-1.37-jumping", "modern-1.37-zooming", "modern-1.37-animated"];
    let rows = list(&measure(&scenes, None, &|_| Vec::new()), "rows");
    assert_eq!(rows.len(), 4 * scenes.len());
    for scene in rows.chunks(4) {
        assert_eq!(strategies(&scene[2..]), ["direct", "scroll"]);
        assert_eq!(scene[3]["bytes_moved"], scene[2]["bytes_moved"], "{}", scene[3]);
    }
}

#[test]
fn the_game_has_a_scene_for_each_level_and_one_in_classic_mode() {
    let folder = Folder::new();
    let listing = folder.run("bench --list").0;
    let games: Vec<_> =
        listing.lines().filter_map(|line| line.strip_prefix("game      ")).collect();
    assert_eq!(
        games.join(" "),
        "game-1-landing game-2-treetops game-3-hollow game-4-abyss game-5-foundry game-6-launch \
         game-7-glacier game-8-thin-ice game-9-geysers game-10-warden \
         game-classic game-1-landing-moving game-2-treetops-moving game-3-hollow-moving \
         game-4-abyss-moving game-5-foundry-moving game-6-launch-moving \
         game-7-glacier-moving game-8-thin-ice-moving game-9-geysers-moving game-10-warden-moving"
    );
    let json = folder.run("bench --quick --json --scene GAME-classic --strategy drift").0;
    let report: Report = serde_json::from_str(&json).unwrap();
    assert_eq!(strategies(&list(&report, "rows")), ["drift"]);
}

#[test]
fn the_users_level_is_measured_charted_and_compared() {
    let folder = Folder::with_pattern();
    folder.write("a&b.lev", folder.read("pattern.lev"));
    let run = |more| {
        folder
            .run(&format!(
                "bench a&b.lev --tiles pattern.pcx --quick --scene classic --strategy drift {more}"
            ))
            .0
    };
    folder.write(
        "saved.json",
        format!("\u{feff}{}", run("--json --chart chart.svg").replace('\n', "\r\n")),
    );
    assert!(folder.text("chart.svg").contains(">a&amp;b.lev on "));
    let table = run("--compare saved.json");
    assert!(
        ["vs saved", "Winner: drift", "modelled on an ISA card"]
            .iter()
            .all(|part| table.contains(part)),
        "{table}"
    );
    let csv = run("--csv");
    assert!(
        csv.starts_with("scene,strategy,kernels,threads,median_us,floor_us,")
            && csv.contains("\nclassic,drift,")
    );
}

#[test]
fn wrong_names_list_the_right_ones() {
    let folder = Folder::with_pattern();
    for (arguments, hint) in [
        ("--scene modern", "modern-0.54"),
        ("--strategy fast", "page-swap"),
        ("--scene classic --strategy direct", "different modes"),
        ("--chart pattern.lev", ".svg"),
    ] {
        let (_, error) = folder.expect_exit(&format!("bench {arguments}"), 2);
        assert!(error.contains(hint), "{error}");
    }
    assert!(
        folder
            .fail("bench --compare pattern.lev")
            .starts_with("pattern.lev: it is not the output of --json")
    );
}
