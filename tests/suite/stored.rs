//! What each version of each format stored still opens, whole.

use crate::game::{Game, Profile, Start};
use modex::files::Storage;
use modex::platform;
use modex::prelude::*;
use modex::screen::ScreenOptions;

use crate::project::bundled;
use crate::support::*;

fn samples() -> Folder {
    Folder::copy_of(&in_project("tests/data/stored/1"))
}

#[test]
fn a_level_and_a_recording_of_it() {
    let (result, notices) =
        samples().run("play level.tmx --backend headless --script recording.txt");
    let expected = r#"{"ticks": 380, "outcome": "complete", "score": 2200, "player": {"x": 539, "y": 128, "grounded": true}}"#;
    assert_eq!((result.trim(), &*notices), (expected, ""));
}

#[test]
fn unsaved_edits() {
    for version in [1, 2] {
        let folder = samples();
        let recovery = in_project(&format!("tests/data/stored/{version}/level.tmx.recovery"));
        folder.write("level.tmx.recovery", std::fs::read(recovery).unwrap());
        let corner =
            || folder.open("level.tmx").level().layers()[0].tiles().unwrap().get(Cell::ZERO);
        assert_eq!(corner(), Tile::new(0));
        folder.write("script", "tap Y\ntap Ctrl+S");
        folder.run("edit level.tmx --backend headless --script script");
        assert_eq!(corner(), Tile::EMPTY);
    }
}

#[test]
fn settings_and_progress() {
    let folder = samples();
    let window = Size::new(640, 480);
    let [settings, progress] = ["settings.toml", "progress.toml"].map(|name| folder.text(name));
    let profile = Profile::in_storage(Storage::folder(folder.path("")), &bundled::project());
    let mut game = Game::start(Start::bundled_level(0), &ScreenOptions::default(), profile, window);
    // The first level on the stored keys, and then the next colour: so both files are written again.
    let replay = std::fs::read_to_string(in_project("demos/replays/1-landing.txt")).unwrap();
    let keys =
        [("Left", "J"), ("Right", "L"), ("Up", "I"), ("Down", "K"), ("Space", "Z"), ("X", "C")];
    let replay = keys.iter().fold(replay, |text, (usual, own)| {
        text.replace(&format!(" {usual}\n"), &format!(" {own}\n"))
    });
    let script = replay + "tap Escape\ntap Down\ntap Enter\ntap Right";
    platform::play(&mut game, window, &script.parse().unwrap()).unwrap();
    assert_eq!(folder.text("settings.toml"), settings.replace("colour = 3", "colour = 4"));
    let written = folder.text("progress.toml");
    assert!(
        written.contains("1-landing") && written.ends_with(progress.split_once("\n\n").unwrap().1),
        "{written}"
    );
}

#[test]
fn settings_with_a_volume_for_the_music() {
    let folder = Folder::copy_of(&in_project("tests/data/stored/settings-1-music"));
    let before = folder.text("settings.toml");
    let profile = Profile::in_storage(Storage::folder(folder.path("")), &bundled::project());
    let mut game = Game::start(Start::bundled_level(0), &ScreenOptions::default(), profile, SMALL);
    play_commands(&mut game, SMALL, "tap Escape; tap Down; tap Enter; tap Right");
    assert!(before.contains("music = 3"));
    assert_eq!(folder.text("settings.toml"), before.replace("colour = 3", "colour = 4"));
}

#[test]
fn a_benchmark_run() {
    let (table, _) = samples().run(
        "bench --quick --scene classic --strategy drift --kernels scalar --compare bench.json",
    );
    assert!(table.contains("fills vs saved"), "{table}");
}

#[test]
fn unsaved_edits_outlast_a_resting_pointer_and_a_script() {
    let folder = samples();
    for script in ["move 480 360\nwait 2\ntap Enter\nwait 60", "tap Y\ntap Ctrl+S"] {
        folder.write("script", script);
        folder.run("edit level.tmx --backend headless --script script");
    }
    assert_eq!(
        folder.open("level.tmx").level().layers()[0].tiles().unwrap().get(Cell::ZERO),
        Tile::EMPTY
    );
}

#[test]
fn a_recording_of_version_2_finds_the_dock() {
    let folder = samples();
    std::fs::remove_file(folder.path("level.tmx.recovery")).unwrap();
    folder.run("edit level.tmx --mode modern --size 1280x720 --backend headless --script CHECKOUT/tests/data/stored/2/recording.txt");
    let level = folder.open("level.tmx").into_level();
    assert_eq!(level.settings.properties.get("title").unwrap().to_string(), "Stored");
    let count =
        |level: &modex::level::Level| level.layers()[0].tiles().unwrap().count(Tile::new(66));
    assert_eq!(count(&level), count(samples().open("level.tmx").level()) + 1);
}

#[test]
fn a_project_and_the_way_through_it() {
    let game = "CHECKOUT/tests/data/stored/project-1";
    let (result, notices) = Folder::new()
        .run(&format!("play {game} --backend headless --script {game}/whole-game.txt"));
    let expected = r#"{"ticks": 1273, "outcome": "complete", "score": 3800, "player": {"x": 1132, "y": 272, "grounded": true}}"#;
    assert_eq!((result.trim(), &*notices), (expected, ""));
}

#[test]
fn a_score() {
    let tune =
        Storage::disk().read_sound(in_project("tests/data/stored/score-1/tune.score")).unwrap();
    let mut mixer = modex::audio::Mixer::new();
    mixer.play_music(&tune, std::time::Duration::ZERO);
    // It opens with a second of its own instrument's A.
    let mut second = vec![[0.0; 2]; 44_100];
    mixer.mix(&mut second);
    let strength = |hertz: f32| {
        let phases = (0..).map(|sample| sample as f32 * hertz * std::f32::consts::TAU / 44_100.0);
        let terms = second[..4410]
            .iter()
            .zip(phases)
            .map(|([left, _], phase)| (left * phase.cos(), left * phase.sin()));
        let (real, imaginary) =
            terms.fold((0.0, 0.0), |sum, term| (sum.0 + term.0, sum.1 + term.1));
        f32::hypot(real, imaginary)
    };
    assert!(strength(440.0) > 5.0 * strength(415.3).max(strength(466.2)));
}
