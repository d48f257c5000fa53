//! An exported game among DOS, the keyboard and the sound card, under DOSBox.

use modex::audio::score::Score;
use modex::geom::{Point, Rect};
use modex::raster::Color;

use crate::dos_frames::{needed_in, with_only};
use crate::support::*;

/// A program that prints the video mode, the mask of the interrupts, the vectors of the timer and the
/// keyboard, and last the BIOS's count of ticks.
const PROBE: &[&[u8]] = &[
    b"\xbf\x00\x02",     // mov di, 0x200
    b"\xb4\x0f\xcd\x10", // mov ah, 0x0f; int 0x10
    b"\xaa",             // stosb
    b"\xe4\x21\xaa",     // in al, 0x21; stosb
    b"\x31\xc0\x8e\xd8", // xor ax, ax; mov ds, ax
    b"\xbe\x20\x00",     // mov si, 0x20
    b"\xa5\xa5\xa5\xa5", // movsw, four times
    b"\xbe\x6c\x04",     // mov si, 0x46c
    b"\xa5\x0e\x1f",     // movsw; push cs; pop ds
    b"\xba\x00\x02",     // mov dx, 0x200
    b"\xb9\x0c\x00",     // mov cx, 12
    b"\xbb\x01\x00",     // mov bx, 1
    b"\xb4\x40\xcd\x21", // mov ah, 0x40; int 0x21
    b"\xc3",             // ret
];

fn bundled_game() -> Folder {
    let folder = Folder::new();
    folder.run("export CHECKOUT/assets --dos -o GAME.EXE");
    folder
}

#[track_caller]
fn wait_for(dosbox: &DosBox<'_>, what: &str, is_shown: impl Fn(&Picture) -> bool) {
    let shows =
        || Some(dosbox.screenshot()).filter(|shot| shot.size().width == 320 && is_shown(shot));
    assert!(eventually(shows).is_some(), "{what} did not show");
}

/// Whether a menu is open. Its lit row is a long run of one yellow.
fn has_menu(shot: &Picture) -> bool {
    let is_yellow = |color: &Color| matches!(color.to_rgba(), [230..=255, 180..=230, 0..=130, _]);
    shot.crop(Rect::new(100, 0, 120, 176)).rows().any(|row| row.iter().all(is_yellow))
}

#[test]
#[ignore = "needs DOSBox and Xvfb"]
fn real_keys_finish_a_level_and_change_a_setting_and_both_come_back() {
    let folder = Folder::with_new_game();
    // The exit is brought to where a walk to the right finds it.
    let mut level = folder.open("levels/1-first.tmx");
    let start = level.level().objects().find(|object| object.is("start")).unwrap().area;
    for layer in 0..level.level().layers().len() {
        for exit in level
            .level_mut()
            .objects_mut(layer)
            .into_iter()
            .flatten()
            .filter(|object| object.is("exit"))
        {
            exit.area = start + Point::new(40, 0);
        }
    }
    level.save().unwrap();
    folder.run("export . --dos -o GAME.EXE");

    let dosbox = DosBox::start(&folder, Pc::USUAL, "GAME > OUT");
    dosbox.keys("key y");
    wait_for(&dosbox, "the title", has_menu);
    dosbox.tap("Down Return Left Escape Up Return");
    wait_for(&dosbox, "the level", |shot| !has_menu(shot));
    dosbox.keys("keydown Right");
    wait_for(&dosbox, "the results", has_menu);
    dosbox.keys("keyup Right");
    dosbox.tap("Return");
    wait_for(&dosbox, "the second level", |shot| !has_menu(shot));
    dosbox.tap("Escape Up Return");
    assert_eq!(dosbox.finish(), "");
    assert!(folder.text("GAME.SAV").ends_with(" 1-first\r\n"), "{}", folder.text("GAME.SAV"));
    assert!(folder.text("GAME.CFG").contains("\r\nvolume 5\r\n"), "{}", folder.text("GAME.CFG"));
}

#[test]
#[ignore = "needs DOSBox and Xvfb"]
fn stored_files_open_whole_and_a_damaged_one_is_set_aside() {
    let folder = bundled_game();
    let sample = |name: &str| {
        std::fs::read_to_string(in_project("tests/data/stored/dos-1").join(name)).unwrap()
    };
    let turn_the_volume_down = || {
        let dosbox =
            DosBox::start(&folder, Pc::USUAL, &format!("{} > OUT", with_only(550, "GAME")));
        dosbox.keys("key y");
        wait_for(&dosbox, "the title", has_menu);
        dosbox.tap("Down Return Down Left Escape Escape");
        dosbox.finish()
    };
    // The progress has only its spare name, as when the power fails in a save.
    folder.write("GAME.CFG", format!("\u{feff}{}\x1a", sample("GAME.CFG").replace("\r\n", "\n")));
    folder.write("GAME.SA$", sample("GAME.SAV"));
    assert_eq!(turn_the_volume_down(), "");
    assert_eq!(folder.text("GAME.CFG"), sample("GAME.CFG").replace("volume 3", "volume 2"));
    assert_eq!(folder.text("GAME.SAV"), sample("GAME.SAV"));

    folder.write("GAME.CFG", "version 2\r\nvolume loud");
    folder.write("GAME.SAV", "version 1\r\nlevel 12");
    assert_eq!(
        turn_the_volume_down(),
        "C:\\GAME.CFG: it is from a newer game, so it is left alone\nC:\\GAME.SAV: it was damaged, and is set aside as C:\\GAME.SA1\n"
    );
    assert_eq!(
        [folder.text("GAME.CFG"), folder.text("GAME.SA1")],
        ["version 2\r\nvolume loud", "version 1\r\nlevel 12"]
    );
}

#[test]
#[ignore = "needs DOSBox and Xvfb"]
fn the_largest_level_is_entered_again_and_again_in_550_kb() {
    // Only the first level's gate is open, so the largest takes its place in the list.
    let folder = Folder::copy_of(&in_project("assets"));
    let manifest = folder
        .text("game.toml")
        .replace("levels/1-landing", "levels/?")
        .replace("levels/4-abyss", "levels/1-landing");
    folder.write("game.toml", manifest.replace("levels/?", "levels/4-abyss"));
    let visit = "tap Up;press X;press Right;wait 200;release Right;tap Escape;tap Down;tap Down;tap Enter;tap Escape;tap Up;tap Up;tap Enter;wait 9;";
    let script = format!(
        "tap Enter;press Right;wait 200;release Right;wait 20;{}tap Up;wait 30",
        visit.repeat(5)
    );
    folder.write("script", script.replace(';', "\n"));
    let (summary, _) = folder.run("export . --script script --dos -o GAME.EXE");
    let (result, _) = folder.run("play . --script script --backend headless");
    assert!(needed_in(&summary) <= 550 && !result.contains("\"y\": 192"), "{summary} {result}");

    let pc = Pc { has_adlib: false, ..Pc::USUAL };
    let dosbox =
        DosBox::start(&folder, pc, &format!("{} > OUT", with_only(needed_in(&summary), "GAME")));
    dosbox.keys("key y");
    wait_for(&dosbox, "the game", |shot| shot.pixels().iter().any(|&color| color != Color::BLACK));
    dosbox.keys("key Escape");
    assert_eq!(dosbox.finish(), result);
}

#[test]
#[ignore = "needs DOSBox and Xvfb"]
fn it_leaves_text_mode_the_keyboard_and_the_clock_as_it_found_them() {
    let folder = bundled_game();
    folder.write("PROBE.COM", PROBE.concat());
    let commands = "PROBE > BEFORE\nGAME > OUT\nPROBE > AFTER\necho > READY\npause\nPROBE > LATER";
    let mut dosbox = DosBox::start(&folder, Pc { cycles: 8000, ..Pc::USUAL }, commands);
    dosbox.film();
    dosbox.hurry_until(700);
    dosbox.keys("key Escape");
    eventually(|| folder.path("READY").exists().then_some(())).expect("the game did not leave");
    dosbox.keys("sleep 1 key y");
    dosbox.wait();

    let [before, after, later] = ["BEFORE", "AFTER", "LATER"].map(|name| folder.read(name));
    assert_eq!(before[..10], after[..10]);
    let seconds = |from: &[u8], to: &[u8]| {
        let count = |probed: &[u8]| u16::from_le_bytes([probed[10], probed[11]]);
        f64::from(count(to).wrapping_sub(count(from))) / 18.2065
    };
    let mut frames = 0;
    dosbox.visit_filmed_frames(|_| frames += 1);
    // The game's record is read before there is a picture.
    let unfilmed = seconds(&before, &after) - f64::from(frames) / 70.086;
    assert!((-0.2..0.8).contains(&unfilmed), "the clock is out by {unfilmed} s");
    assert!(seconds(&after, &later) < 8.0, "the clock still runs fast");
}

#[test]
#[ignore = "needs DOSBox and Xvfb"]
fn it_says_why_it_cannot_run() {
    let folder = bundled_game();
    let whole = folder.read("GAME.EXE");
    folder.write("SHORT.EXE", &whole[..whole.len() - 100]);
    let mut flipped = whole.clone();
    flipped[whole.len() - 500] ^= 1;
    folder.write("FLIPPED.EXE", flipped);
    let commands = format!(
        "SHORT > OUT\nFLIPPED >> OUT\n{} >> OUT\nif errorlevel 1 echo failed>> OUT",
        with_only(400, "GAME")
    );
    let said = DosBox::run(&folder, Pc::USUAL, &commands);
    for part in [
        "SHORT.EXE cannot be read: it is damaged",
        "FLIPPED.EXE cannot be read: it is damaged",
        "memory, and has 400 KB",
        "DOS=HIGH.\nfailed",
    ] {
        assert!(said.contains(part), "{said}");
    }
    let said = DosBox::run(&folder, Pc { video: "ega", ..Pc::USUAL }, "GAME > OUT");
    assert!(said.starts_with("This game needs a VGA card."), "{said}");
}

/// The millisecond, the channel and the pitch of each note that these writes start.
fn notes_in(writes: impl Iterator<Item = (u32, u8, u8)>) -> Vec<(u32, u8, [u8; 2])> {
    let mut registers = [0; 256];
    let mut notes = Vec::new();
    for (millisecond, register, value) in writes {
        let was_held = std::mem::replace(&mut registers[usize::from(register)], value) & 0x20 != 0;
        if (0xb0..=0xb8).contains(&register) && value & 0x20 != 0 && !was_held {
            notes.push((
                millisecond,
                register - 0xb0,
                [registers[usize::from(register - 0x10)], value],
            ));
        }
    }
    notes
}

/// The timed writes in a DRO file, which is DOSBox's recording of an OPL.
fn writes_in(dro: &[u8]) -> impl Iterator<Item = (u32, u8, u8)> {
    let [short_wait, long_wait, count] = [dro[23], dro[24], dro[25]];
    let (registers, pairs) = dro[26..].split_at(count.into());
    let mut now = 0;
    pairs.chunks_exact(2).filter_map(move |pair| {
        match pair[0] {
            code if code == short_wait => now += u32::from(pair[1]) + 1,
            code if code == long_wait => now += (u32::from(pair[1]) + 1) << 8,
            // The highest bit is for a second chip.
            code if code < 0x80 => return Some((now, registers[usize::from(code)], pair[1])),
            _ => {}
        }
        None
    })
}

#[test]
#[ignore = "needs DOSBox and Xvfb"]
fn the_music_is_its_score_round_its_loop_with_an_effect_beside_it() {
    let folder = Folder::with_new_game();
    let text = "version 1\ntempo 240\nvoice tune flute\nvoice beat drums\npart A\ntune c5 e5 g5>c6:2\nbeat k h\npart B\ntune d5 . f5 a5\nplay B\nloop A A+5";
    folder.write("music/theme.score", text);
    folder.write("script", "wait 100\ntap Space\nwait 200");
    folder.run("export levels/1-first.tmx --script script --dos -o GAME.EXE");
    let mut dosbox = DosBox::start(&folder, Pc::USUAL, "GAME > OUT");
    dosbox.keys("key ctrl+alt+F7");
    dosbox.film();
    dosbox.hurry_until(450);
    dosbox.keys("key ctrl+alt+F7 key Escape");
    dosbox.wait();
    let heard = notes_in(writes_in(&std::fs::read(&dosbox.captured("dro")[0]).unwrap()));

    let score: Score = text.parse().unwrap();
    let start = score.loop_start().unwrap();
    let turns = (0..9).flat_map(|turn| {
        let writes = score.writes().iter().filter(move |write| turn == 0 || write.tick >= start);
        let delay = turn * (score.length() - start);
        writes.map(move |write| {
            ((write.tick + delay) * 1000 / Score::TICKS_PER_SECOND, write.register, write.value)
        })
    });
    let written = notes_in(turns);
    for channel in 0..2 {
        let of_channel = |note: &&(u32, u8, _)| note.1 == channel;
        assert!(heard.iter().filter(of_channel).count() > 16, "{heard:?}");
        for (heard_note, note) in
            heard.iter().filter(of_channel).zip(written.iter().filter(of_channel))
        {
            // The first notes wait for the first frame, so times are counted from the third.
            let is_in_time =
                note.0 == 0 || (heard_note.0 + written[2].0).abs_diff(note.0 + heard[2].0) <= 12;
            assert!(heard_note.2 == note.2 && is_in_time, "{heard_note:?} should be {note:?}");
        }
    }
    assert!(
        heard
            .iter()
            .any(|&(millisecond, channel, _)| channel > 1 && (1600..1750).contains(&millisecond)),
        "{heard:?}"
    );
}
