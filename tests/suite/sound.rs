//! Sound: scores, files of each format, the mixer's music, `--audio-out`, and a real sound server.

use std::f32::consts::TAU;
use std::io::{BufRead, BufReader, Cursor, Read};
use std::process::{Command, Stdio};
use std::time::Duration;

use modex::audio::score::Score;
use modex::audio::{Mixer, Sound};

use crate::project::bundled;
use crate::support::*;

const RATE: usize = Mixer::RATE as usize;

fn mixed(mixer: &mut Mixer, samples: usize) -> Vec<[f32; 2]> {
    let mut output = vec![[0.0; 2]; samples];
    mixer.mix(&mut output);
    output
}

/// The left channel of `sound`, played as music for so many samples.
fn music(sound: &Sound, samples: usize) -> Vec<f32> {
    let mut mixer = Mixer::new();
    mixer.play_music(sound, Duration::ZERO);
    mixed(&mut mixer, samples).iter().map(|pair| pair[0]).collect()
}

/// The pitch of a plain wave, in hertz.
fn pitch(samples: &[f32]) -> f32 {
    let rises: Vec<_> =
        (1..samples.len()).filter(|&at| samples[at - 1] < 0.0 && samples[at] >= 0.0).collect();
    (rises.len() - 1) as f32 * RATE as f32 / (rises[rises.len() - 1] - rises[0]) as f32
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, sample| sample.abs().max(most))
}

fn largest_step(samples: &[f32]) -> f32 {
    samples.windows(2).fold(0.0, |most, pair| (pair[1] - pair[0]).abs().max(most))
}

/// A WAV of 440 Hz at half of full scale.
fn wav(rate: u32, bits: u16, channels: u16, length: u32) -> Vec<u8> {
    let sample_format =
        if bits == 32 { hound::SampleFormat::Float } else { hound::SampleFormat::Int };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(
        &mut bytes,
        hound::WavSpec { channels, sample_rate: rate, bits_per_sample: bits, sample_format },
    )
    .unwrap();
    for at in 0..length * u32::from(channels) {
        let sample = 0.5 * (TAU * 440.0 * (at / u32::from(channels)) as f32 / rate as f32).sin();
        if bits == 32 {
            writer.write_sample(sample)
        } else {
            writer.write_sample((sample * (1 << (bits - 1)) as f32) as i32)
        }
        .unwrap();
    }
    writer.finalize().unwrap();
    bytes.into_inner()
}

/// A MOD of one pattern, which holds one note of a sine of 32 samples.
fn module() -> Vec<u8> {
    let mut bytes = vec![0; 1084 + 1024];
    // The first sample's length, volume and loop, in words of two bytes.
    bytes[42..50].copy_from_slice(&[0, 16, 0, 64, 0, 0, 0, 16]);
    bytes[950] = 1;
    bytes[1080..1088].copy_from_slice(b"M.K.\x01\xac\x10\x00");
    bytes.extend((0..32).map(|at| (100.0 * (TAU * at as f32 / 32.0).sin()) as i8 as u8));
    bytes
}

fn sine_score(notes: &str) -> String {
    format!(
        "version 1\ninstrument sine 21 21 3f 00 00 f0 00 0f 00 00 00\nvoice v sine\npart a\nv {notes}\nloop a"
    )
}

#[test]
fn each_note_of_a_score_has_its_pitch() {
    for (note, hertz) in
        [("a4", 440.0), ("C2", 65.41), ("f#5", 739.99), ("bb6", 1864.66), ("b3", 246.94)]
    {
        let sound = Sound::decode(sine_score(&format!("{note}:8")).as_bytes()).unwrap();
        let heard = pitch(&music(&sound, RATE));
        assert!((heard / hertz - 1.0).abs() < 0.002, "{note}: {heard}");
    }
}

#[test]
fn a_score_as_people_save_it_is_the_same() {
    let text = sine_score("a4 c#5:2 . # A comment.");
    let score = |bytes: &[u8]| Sound::decode(bytes).unwrap().score().unwrap().clone();
    let utf_16: Vec<_> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [
        format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        text.replace('\n', "\r").to_uppercase().into_bytes(),
        utf_16,
    ] {
        assert_eq!(score(&saved), score(text.as_bytes()));
    }
}

#[test]
fn a_mistake_in_a_score_is_told_with_its_line() {
    let mistakes = [
        (sine_score("a4 h4"), "line 5: `h4` is no note"),
        (sine_score("a4:4 | a4:3"), "line 5: bar 2 has 3 steps"),
        (sine_score("b7") + "+1", "line 6: a note is moved outside"),
        (sine_score("a4:1024") + " a a", "longer than the limit of 10 minutes"),
        (sine_score("a4").replace("version 1", "version 2"), "line 1: for this modex, the version"),
    ];
    for (text, message) in mistakes {
        let error = text.parse::<Score>().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn files_of_each_format_have_their_pitch_and_their_level() {
    let wavs = [(8_000, 8, 1), (22_050, 16, 2), (44_100, 24, 1), (48_000, 32, 6)]
        .map(|(rate, bits, channels)| wav(rate, bits, channels, rate));
    let ogg = std::fs::read(in_project("tests/data/sound/440.ogg")).unwrap();
    for bytes in wavs.iter().chain([&ogg]) {
        // This takes in several loops, and a gap in one would lower the pitch.
        let samples = music(&Sound::decode(bytes).unwrap(), 3 * RATE);
        assert!((pitch(&samples) - 440.0).abs() < 0.6, "{}", pitch(&samples));
        assert!((peak(&samples) - 0.5).abs() < 0.06, "{}", peak(&samples));
    }
    // An Amiga plays the period 428 at 8,287 samples a second, or at 8,363 in America.
    let [xm, s3m] = ["one.xm", "one.s3m"]
        .map(|name| std::fs::read(in_project("tests/data/sound").join(name)).unwrap());
    for bytes in [module(), xm, s3m] {
        // Each holds the same note, and has looped by the last second.
        let heard = pitch(&music(&Sound::decode(&bytes).unwrap(), 10 * RATE)[9 * RATE..]);
        assert!((258.0..262.0).contains(&heard), "{heard}");
    }
}

#[test]
fn neither_a_loop_that_does_not_join_nor_a_change_of_tune_or_volume_clicks() {
    // This ends a quarter of the way through a wave, at its peak.
    let sound = Sound::decode(&wav(44_100, 16, 1, 4_435)).unwrap();
    let mut mixer = Mixer::new();
    let mut samples = Vec::new();
    for turn in 0..8 {
        match turn % 4 {
            0 | 2 => mixer.play_music(&sound, Duration::ZERO),
            1 => mixer.set_music_volume(turn as f32 / 8.0),
            _ => mixer.stop_music(Duration::from_millis(50)),
        }
        samples.extend(mixed(&mut mixer, 10_021).iter().map(|pair| pair[0]));
    }
    assert!(largest_step(&samples) < 0.05, "{}", largest_step(&samples));
    assert!(!mixer.is_playing());
}

#[test]
fn effects_are_panned_have_their_own_volume_and_never_clip() {
    let sound = Sound::decode(&wav(44_100, 16, 1, 4_410)).unwrap();
    let mut mixer = Mixer::new();
    mixer.set_music_volume(0.0);
    mixer.set_effects_volume(0.5);
    mixer.play_music(&sound, Duration::ZERO);
    mixer.play_effect(&sound, 1.0, 1.0);
    let (left, right): (Vec<_>, Vec<_>) =
        mixed(&mut mixer, 4_410).into_iter().map(<(f32, f32)>::from).unzip();
    assert!(peak(&left) == 0.0 && (peak(&right) - 0.25).abs() < 0.001);

    for _ in 0..16 {
        mixer.play_effect(&sound, 1.0, 0.0);
    }
    let loud = mixed(&mut mixer, 4_410);
    assert!(peak(loud.as_flattened()) < 1.0);
    // A wave that was clipped would stay at its peak for most of the time.
    assert!(loud.iter().filter(|pair| pair[0].abs() > 0.97).count() < 600);
}

#[test]
fn each_bundled_tune_lasts_a_minute_and_loops_as_it_began() {
    for file in bundled::project().audio.tunes.iter().chain(&bundled::template().audio.tunes) {
        let sound = file.read().unwrap();
        let score = sound.score().unwrap();
        assert!(
            score.length() >= 60 * Score::TICKS_PER_SECOND && score.loop_start() == Some(0),
            "{}",
            file.name
        );
        let length = score.length() as usize * RATE / Score::TICKS_PER_SECOND as usize;
        let samples = music(&sound, length + RATE);
        assert!((0.2..0.98).contains(&peak(&samples)), "{}: {}", file.name, peak(&samples));
        assert!(samples.chunks(RATE).all(|second| peak(second) > 0.02), "{}", file.name);
        assert!(
            largest_step(&samples[length - 50..length + 50])
                <= largest_step(&samples[..length - 50]),
            "{}",
            file.name
        );
    }
}

#[test]
fn audio_out_is_as_long_as_the_ticks_and_the_same_each_time() {
    let folder = Folder::new();
    folder.write("script", "wait 60\npress Right\ntap Space\nwait 58");
    let record = |level: &str, options: &str| {
        folder.run(&format!("play CHECKOUT/assets/levels/{level}.tmx --backend headless --script script --audio-out out.wav {options}"));
        let samples: Vec<i16> = hound::WavReader::open(folder.path("out.wav"))
            .unwrap()
            .samples()
            .map(Result::unwrap)
            .collect();
        assert_eq!(samples.len(), 2 * 2 * RATE);
        assert!(samples[..RATE].iter().any(|sample| sample.abs() > 1000));
        samples
    };
    let [first, second, third] =
        ["1-landing", "3-hollow", "5-foundry"].map(|level| record(level, ""));
    assert!(first != second && second != third && third != first);
    assert!(record("1-landing", "--mode classic --size 400x300") == first);
    assert!(
        folder.fail("play --backend headless --script script --audio-out script").contains(".wav")
    );
}

#[test]
fn a_bad_sound_is_a_notice_in_play_and_a_fault_in_a_check() {
    let good = wav(44_100, 16, 1, 1_000);
    for (bytes, cause) in [
        (&b""[..], "empty"),
        (&good[..100], "damaged"),
        (&[0, 1, 2], "not a WAV"),
        (b"OggS", "damaged"),
    ] {
        let folder = Folder::with_new_game();
        folder.write("music/theme.score", bytes);
        let played = folder.play(".", "tap Enter; wait 30");
        assert!(
            played.notices.contains("theme.score") && played.notices.contains(cause),
            "{}",
            played.notices
        );
        assert!(folder.expect_exit("check . --time 0", 1).0.contains("theme.score: broken"));
    }
}

#[test]
#[ignore = "needs PulseAudio and Xvfb"]
fn a_sound_server_gets_the_right_pitch_even_if_it_starts_late() {
    let folder = Folder::with_new_game();
    let socket = folder.path("socket").display().to_string();
    folder.write("alsa.conf", "pcm.!default { type pulse }");
    let command = |program: &std::ffi::OsStr| {
        let mut command = Command::new(program);
        command
            .env("PULSE_SERVER", format!("unix:{socket}"))
            .env("ALSA_CONFIG_PATH", folder.path("alsa.conf"));
        command
            .env("HOME", folder.path(""))
            .env("XDG_RUNTIME_DIR", folder.path(""))
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        command
    };
    folder.write("music/theme.score", wav(22_050, 16, 1, 22_050));
    let (_x_server, display) = start_x_server();
    let mut player = command(env!("CARGO_BIN_EXE_modex").as_ref());
    player
        .args(["play", "--backend", "minifb", "--size", "320x200"])
        .arg(folder.path(""))
        .env("DISPLAY", display)
        .env("XDG_CONFIG_HOME", folder.path(""));
    let mut player = Running(player.stderr(Stdio::piped()).spawn().unwrap());
    let mut notices = BufReader::new(player.0.stderr.take().unwrap()).lines();
    assert!(notices.next().unwrap().unwrap().starts_with("note: there is no sound"));

    // The player has no server at first, and then loses the first one.
    for _ in 0..2 {
        let mut server = command("pulseaudio".as_ref());
        server.args([
            "-n",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "-L",
            "module-null-sink sink_name=t rate=44100",
            "-L",
        ]);
        let _server = Running(
            server
                .arg(format!("module-native-protocol-unix socket={socket} auth-anonymous=1"))
                .spawn()
                .expect("PulseAudio must be installed"),
        );
        let hears_the_tone = || {
            let mut recorder = command("parec".as_ref());
            recorder.args([
                "-d",
                "t.monitor",
                "--format=float32le",
                "--channels=1",
                "--rate=44100",
                "--latency-msec=50",
            ]);
            let mut recorder = Running(recorder.stdout(Stdio::piped()).spawn().unwrap());
            let mut samples = vec![0.0; RATE / 2];
            recorder.0.stdout.as_mut()?.read_exact(bytemuck::cast_slice_mut(&mut samples)).ok()?;
            (peak(&samples) > 0.1 && (pitch(&samples) - 440.0).abs() < 1.0).then_some(())
        };
        eventually(hears_the_tone).expect("440 Hz was not heard");
    }
    assert!(player.0.try_wait().unwrap().is_none());
    drop(player);
    assert_eq!(notices.count(), 0);
}

#[test]
fn a_file_with_random_damage_is_played_or_refused() {
    let mut rng = fastrand::Rng::with_seed(1);
    for good in [
        wav(22_050, 16, 2, 300),
        std::fs::read(in_project("tests/data/sound/440.ogg")).unwrap(),
        module(),
    ] {
        let mut refused = 0;
        for _ in 0..300 {
            let mut bytes = good.clone();
            for _ in 0..rng.u8(1..6) {
                let most = if rng.bool() { 64 } else { bytes.len() };
                bytes[rng.usize(..most)] = rng.u8(..);
            }
            bytes.truncate(if rng.u8(..4) == 0 { rng.usize(..bytes.len()) } else { usize::MAX });
            match Sound::decode(&bytes) {
                Ok(sound) => assert!(peak(&music(&sound, 4_000)) <= 1.0),
                Err(_) => refused += 1,
            }
        }
        assert!(refused > 10, "{refused}");
    }
}
