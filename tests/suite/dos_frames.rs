//! Exported demos under DOSBox. Every frame that it shows must be one of classic mode's, in order.

use std::hash::BuildHasher;
use std::path::Path;
use std::rc::Rc;

use foldhash::quality::FixedState;
use modex::classic::SCREEN;
use modex::files::LevelFile;
use modex::geom::Size;
use modex::platform::{Flow, Script, Session};
use modex::raster::{Aspect, Bitmap, Color};
use modex::screen::{Mode, ScreenOptions};

use crate::corpus::corpus;
use crate::game::{Game, Place, Profile, Stage, Start};
use crate::gameplay::{LEVELS, replay};
use crate::project::{bundled, opening};
use crate::support::*;

/// This is the rate of a VGA at 320x200, over that of the ticks.
const FRAMES_PER_TICK: f64 = 70.086 / 60.0;
/// It has time for the ticks and for about one frame in four.
const SLOW_PC: Pc = Pc { cycles: 6000, ..Pc::USUAL };

struct Watched {
    ticks: usize,
    /// The share of the ticks with a new picture that were shown.
    shown_share: f64,
    /// Ticks a second, from the first new picture to the last.
    rate: f64,
}

fn hash_of(pixels: &[Color]) -> u64 {
    FixedState::default().hash_one(bytemuck::cast_slice::<_, u8>(pixels))
}

/// The hash of classic mode's frame at the start and after each tick.
fn classic_frames(path: &Path, script: Script) -> Vec<u64> {
    let start = match opening::named(path).unwrap() {
        Some(project) => Start::title(Rc::new(project)).unwrap(),
        None => Start {
            project: opening::around(path)
                .map_or_else(bundled::project, |files| Rc::new(opening::read(files).unwrap())),
            stage: Stage::of_file(LevelFile::open(path, None).unwrap(), Place::Alone),
            shows_title: false,
            reloads: false,
        },
    };
    let mut options = ScreenOptions::default().or_mode(Mode::Classic);
    options.aspect = Aspect::Square;
    let game = Game::start(start, &options, Profile::for_script(&script), SCREEN.cast());
    let mut session = Session::new(Box::new(game), SCREEN.cast()).unwrap();
    session.play_script(script);
    let mut frame = Bitmap::new(SCREEN.cast());
    let mut hashes = Vec::new();
    loop {
        session.draw(frame.view_mut());
        hashes.push(hash_of(frame.pixels()));
        if session.tick().unwrap() == Flow::Quit {
            return hashes;
        }
    }
}

/// Exports `path` with a demo, and holds a video of all of it, and its result, to those of `modex play`.
#[track_caller]
fn watch(path: &Path, script: &str, pc: Pc) -> Watched {
    let folder = Folder::new();
    let name = path.display();
    folder.write("script", format!("{}\nshot last.png", script.replace(';', "\n")));
    let options = "--mode classic --aspect square --size 320x200 --backend headless";
    let (result, _) = folder.run(&format!("play {name} --script script {options}"));
    let (summary, _) = folder.run(&format!("export {name} --script script --dos -o GAME.EXE"));
    let expected = classic_frames(path, script.replace(';', "\n").parse().unwrap());
    let ticks = expected.len() - 1;

    let mut dosbox =
        DosBox::start(&folder, pc, &format!("{} > OUT", with_only(needed_in(&summary), "GAME")));
    dosbox.film();
    let last = folder.picture("last.png");
    let mut frames = (ticks as f64 * FRAMES_PER_TICK) as usize;
    // Reading a level takes a while, which is no time of the game's.
    for _ in 0..12 {
        frames += 100;
        dosbox.hurry_until(frames);
        if dosbox.screenshot() == last {
            break;
        }
    }
    assert_same(&dosbox.screenshot(), &last, &name.to_string());
    dosbox.keys("key Escape");
    dosbox.wait();
    assert_eq!(dosbox.output(), result, "{name}");

    // Each of these is a tick that brought a new picture, and the frame that first showed it.
    let mut shown: Vec<(usize, usize)> = Vec::new();
    let mut number = 0;
    dosbox.visit_filmed_frames(|pixels| {
        number += 1;
        let last_tick = shown.last().map(|&(tick, _)| tick);
        let has_ended = last_tick.is_some_and(|tick| expected[tick] == expected[ticks]);
        let hash = hash_of(pixels);
        match (last_tick.unwrap_or(0)..=ticks).find(|&tick| expected[tick] == hash) {
            Some(tick) if Some(tick) != last_tick => shown.push((tick, number)),
            Some(_) => {}
            // The mode changes before the first frame and after the last.
            None if last_tick.is_none() || has_ended => {}
            None => {
                let frame =
                    Bitmap::from_fn(Size::new(320, 200), |at| pixels[(at.y * 320 + at.x) as usize]);
                let tick = last_tick.unwrap_or(0);
                folder.write_picture("wrong.png", frame);
                let kept =
                    std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("wrong-dos-frame.png");
                std::fs::copy(folder.path("wrong.png"), &kept).unwrap();
                panic!(
                    "{name}: {} came after tick {tick}, and is none of classic mode's",
                    kept.display()
                );
            }
        }
    });
    let changes = 1 + expected.windows(2).filter(|pair| pair[0] != pair[1]).count();
    let (first_tick, first_frame) = shown[0];
    let (last_tick, last_frame) = shown[shown.len() - 1];
    let rate = 60.0 * FRAMES_PER_TICK * (last_tick - first_tick) as f64
        / (last_frame - first_frame) as f64;
    let watched = Watched { ticks, shown_share: shown.len() as f64 / changes as f64, rate };
    println!(
        "{name} at {} cycles: {ticks} ticks, {rate:.2} a second, {:.1}% shown",
        pc.cycles,
        100.0 * watched.shown_share
    );
    watched
}

/// The kilobytes that an export says it needs.
pub fn needed_in(summary: &str) -> u32 {
    summary.split_once("needs ").unwrap().1.split(' ').next().unwrap().parse().unwrap()
}

/// The command that runs `program` with so many kilobytes free. DOSBox has 632.
pub fn with_only(kilobytes: u32, program: &str) -> String {
    format!("loadfix -{} > NUL\n{program}", 632 - kilobytes)
}

fn watch_replay(name: &str, pc: Pc) -> Watched {
    watch(&in_project(&format!("assets/levels/{name}.tmx")), &replay(name), pc)
}

/// `MODEX_DOS_CYCLES` sets the speed, for the figures in `docs/dos.md`.
fn watch_replays_slowly(names: &[&str]) {
    let cycles =
        std::env::var("MODEX_DOS_CYCLES").map_or(SLOW_PC.cycles, |own| own.parse().unwrap());
    for name in names {
        let watched = watch_replay(name, Pc { cycles, ..SLOW_PC });
        assert!(
            watched.ticks > 1200 && (59.3..60.5).contains(&watched.rate),
            "{name}: {}",
            watched.rate
        );
        assert!(cycles > SLOW_PC.cycles || watched.shown_share < 0.5, "{name} dropped no frames");
    }
}

#[test]
#[ignore = "needs DOSBox and Xvfb"]
fn a_slow_machine_drops_frames_and_no_ticks_in_the_first_four_replays() {
    watch_replays_slowly(&LEVELS[..4]);
}

#[test]
#[ignore = "needs DOSBox and Xvfb"]
fn a_slow_machine_drops_frames_and_no_ticks_in_the_other_replays() {
    watch_replays_slowly(&LEVELS[4..]);
}

#[test]
#[ignore = "needs DOSBox and Xvfb"]
fn at_20000_cycles_nearly_every_tick_is_shown() {
    let watched = watch_replay("7-glacier", Pc::USUAL);
    assert!((59.8..60.2).contains(&watched.rate) && watched.shown_share > 0.98);
}

#[test]
#[ignore = "needs DOSBox and Xvfb"]
fn the_title_the_settings_the_hub_and_two_players() {
    let settings = "version 2; wait 9; tap Down; tap Enter; tap Right; wait 9; tap Right; wait 9; tap Down; tap Down; tap Down;
        tap Enter; tap Up; tap Up; tap Enter; wait 9; tap Escape; tap Down; tap Enter; wait 9; tap Escape; tap Escape; tap Up";
    let hub = "tap Enter; press Left; wait 30; release Left; tap G; press Right; press D; wait 68; release Right; release D; wait 20";
    let level = "tap Up; press Right; press X; wait 100; tap I; wait 9; tap I; tap Escape; wait 9; tap Down; tap Down; tap Enter;
        wait 30; release Right; tap Escape; tap Up; tap Up; tap Enter; wait 30";
    watch(
        &in_project("assets"),
        &[settings, hub, level].join(";"),
        Pc { cycles: 12_000, ..Pc::USUAL },
    );
}

#[test]
#[ignore = "needs DOSBox and Xvfb"]
fn a_users_game_with_its_own_hero_is_played_to_its_ending() {
    let project = in_project("tests/data/stored/project-1");
    let script = std::fs::read_to_string(project.join("whole-game.txt")).unwrap();
    watch(&project, &format!("{script}\nwait 60"), Pc { cycles: 6000, ..Pc::USUAL });
}

#[test]
#[ignore = "needs DOSBox and Xvfb"]
fn a_map_of_every_kind_of_layer_that_is_smaller_than_the_screen() {
    let folder = Folder::new();
    write_rich_map(&folder, 1);
    watch(&folder.path("map.tmx"), "press Right; wait 90; tap Space; wait 30", SLOW_PC);
}

#[test]
#[ignore = "needs MODEX_CORPUS, DOSBox and Xvfb"]
fn corpus_levels_and_other_games_maps() {
    let script = "press Right; press X; wait 70; press Space; wait 40; release Space; wait 50; tap Space; wait 60";
    for path in [
        "book/tommy/SPACE.LEV",
        "book/castle/CASTLE.LEV",
        "tiled/examples/desert.tmx",
        "tiled/examples/sewers.tmx",
        "purple/levels/level003.pml",
    ] {
        watch(&corpus(path), script, SLOW_PC);
    }
}
