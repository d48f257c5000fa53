//! Driving a `Session` by hand, as a host with a loop of its own does.

use std::sync::Arc;
use std::time::Duration;

use modex::audio::Mixer;
use modex::input::Event;
use modex::platform::{self, RunOptions, Session};
use modex::prelude::*;

use crate::support::*;

const WINDOW: Size<modex::geom::Window> = Size::new(96, 8);
const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);
const SAMPLES_PER_TICK: usize = 735;

/// What the user does, each before the tick with that number. `SCRIPT` says the same.
const EVENTS: [(u64, Event); 6] = [
    (0, Event::press(Key::Right)),
    (12, Event::press(Key::Space)),
    (24, Event::Release(Key::Space)),
    (36, Event::Release(Key::Right)),
    (36, Event::press(Key::Space)),
    (48, Event::press(Key::Escape)),
];
const SCRIPT: &str = "press Right\nwait 12\npress Space\nwait 12\nrelease Space\nwait 12
    release Right\npress Space\nwait 12\npress Escape\nwait 99";

/// A dot that the arrows move. Space plays a sound of a little over two ticks, and Escape quits.
#[derive(Default)]
struct Dot {
    position: Point,
    mixer: Option<Mixer>,
    is_idle: bool,
    has_news: bool,
    declines_to_close: bool,
    events: Vec<Event>,
    progress: Option<f64>,
}

impl Dot {
    fn with_sound() -> Self {
        Self { mixer: Some(Mixer::new()), ..Self::default() }
    }
}

fn ramp() -> Arc<[f32]> {
    (1..=1500).map(|sample| sample as f32 / 1500.0).collect()
}

impl App for Dot {
    fn tick(&mut self, input: &Input) -> Flow {
        self.position += input.direction();
        self.events.extend(input.moments().iter().map(|moment| moment.event));
        if input.pressed(Key::Space)
            && let Some(mixer) = &mut self.mixer
        {
            mixer.play(&ramp(), 1.0);
        }
        if input.pressed(Key::Escape) { Flow::Quit } else { Flow::Continue }
    }

    fn draw(&mut self, mut frame: BitmapMut<'_, Color>) {
        frame.fill(Color::BLACK);
        frame.set(self.position, Color::WHITE);
    }

    fn draw_between(&mut self, frame: BitmapMut<'_, Color>, progress: f64) {
        self.progress = Some(progress);
        self.draw(frame);
    }

    fn mixer(&mut self) -> Option<&mut Mixer> {
        self.mixer.as_mut()
    }

    fn is_idle(&self) -> bool {
        self.is_idle
    }

    fn has_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    fn close(&mut self) -> Flow {
        if self.declines_to_close { Flow::Continue } else { Flow::Quit }
    }
}

fn start(dot: Dot) -> Session<Box<Dot>> {
    Session::new(Box::new(dot), WINDOW).unwrap()
}

fn frame_of(session: &mut Session<Box<Dot>>) -> Picture {
    let mut frame = Bitmap::new(WINDOW.cast());
    session.draw(frame.view_mut());
    frame
}

/// Advances, and returns how many ticks that ran.
fn ticks_in(session: &mut Session<Box<Dot>>, elapsed: Duration) -> u64 {
    let before = session.ticks();
    assert_eq!(session.advance(elapsed).unwrap(), Flow::Continue);
    session.ticks() - before
}

#[test]
fn a_host_at_any_frame_rate_gets_the_frames_and_samples_of_the_script() {
    let mut scripted = start(Dot::with_sound());
    scripted.play_script(SCRIPT.parse().unwrap());
    let mut frames = vec![frame_of(&mut scripted)];
    let mut samples = Vec::new();
    let mut flow = Flow::Continue;
    while flow == Flow::Continue {
        flow = scripted.tick().unwrap();
        frames.push(frame_of(&mut scripted));
        samples.extend_from_slice(scripted.sound());
    }
    let mut expected = vec![[0.0; 2]; 49 * SAMPLES_PER_TICK];
    for first_tick in [12, 36] {
        for (index, &sample) in ramp().iter().enumerate() {
            expected[first_tick * SAMPLES_PER_TICK + index] = [sample; 2];
        }
    }
    assert!(samples == expected);
    assert_eq!(frames[49].get(Point::new(36, 0)), Some(Color::WHITE));

    let mut random = fastrand::Rng::with_seed(1);
    for hertz in [7, 24, 30, 59, 60, 61, 144, 1000] {
        let mut session = start(Dot::with_sound());
        let mut heard = Vec::new();
        let mut waiting = &EVENTS[..];
        let mut flow = Flow::Continue;
        while flow == Flow::Continue {
            while let [(tick, event), later @ ..] = waiting
                && *tick == session.ticks()
            {
                session.send(*event);
                waiting = later;
            }
            // The frames are uneven, and an event wakes the host before the tick that it is for.
            let mut elapsed = (Duration::from_secs(1) / hertz).mul_f64(0.8 + 0.4 * random.f64());
            if let Some((tick, _)) = waiting.first() {
                let ticks_before = (tick - session.ticks() - 1) as u32;
                elapsed = elapsed.min(session.time_until_due() + TICK * ticks_before);
            } else {
                elapsed = elapsed.min(TICK);
            }
            flow = session.advance(elapsed).unwrap();
            heard.extend_from_slice(session.sound());
            let expected = &frames[session.ticks() as usize];
            assert_same(&frame_of(&mut session), expected, &format!("at {hertz} Hz"));
        }
        assert!(heard == samples, "at {hertz} Hz");

        let mut replay = start(Dot::with_sound());
        replay.play_script(SCRIPT.parse().unwrap());
        let mut heard = Vec::new();
        while replay.advance(Duration::from_secs(1) / hertz).unwrap() == Flow::Continue {
            heard.extend_from_slice(replay.sound());
        }
        heard.extend_from_slice(replay.sound());
        assert!(heard == samples, "the script at {hertz} Hz");
    }
}

#[test]
fn it_says_when_it_needs_time_and_when_the_frame_is_stale() {
    let mut session = start(Dot::default());
    assert_eq!(session.time_until_due(), Duration::ZERO);
    assert_eq!(ticks_in(&mut session, Duration::ZERO), 1);
    assert!(session.is_frame_stale() && session.sound().is_empty());
    frame_of(&mut session);

    assert_eq!(ticks_in(&mut session, TICK / 2), 0);
    assert_eq!(session.time_until_due(), TICK / 2);
    assert!(!session.is_frame_stale());
    session.draw_between(Bitmap::new(WINDOW.cast()).view_mut());
    assert_eq!(session.app().progress, Some(0.5));

    assert_eq!(ticks_in(&mut session, TICK / 2), 1);
    assert!(session.is_frame_stale());
    assert_eq!(ticks_in(&mut session, Duration::MAX), 13);
}

#[test]
fn an_idle_app_rests_until_there_is_input_or_news_but_not_while_it_sounds() {
    let mut session = start(Dot { is_idle: true, ..Dot::with_sound() });
    assert_eq!(ticks_in(&mut session, Duration::from_secs(9)), 1);
    assert_eq!(ticks_in(&mut session, Duration::from_secs(9)), 0);
    assert!(session.is_resting());
    assert_eq!(session.time_until_due(), Duration::from_millis(500));

    session.send(Event::press(Key::Space));
    session.send(Event::Release(Key::Space));
    assert_eq!(session.time_until_due(), Duration::ZERO);
    assert_eq!(ticks_in(&mut session, Duration::from_secs(9)), 1, "it does not catch up");
    assert_eq!(ticks_in(&mut session, 10 * TICK), 2, "the sound plays to its end");

    session.app_mut().has_news = true;
    assert_eq!(ticks_in(&mut session, TICK), 1, "the change gets a tick");
    assert_eq!(ticks_in(&mut session, TICK), 0);
    assert_eq!(ticks_in(&mut session, Duration::from_millis(500)), 1, "so does the news");
}

#[test]
fn an_app_may_decline_to_close_but_not_during_a_script() {
    let mut session = start(Dot { declines_to_close: true, ..Dot::default() });
    session.send(Event::Close);
    assert_eq!(session.tick().unwrap(), Flow::Continue);

    session.play_script("wait 9".parse().unwrap());
    session.send(Event::press(Key::Escape));
    assert_eq!(session.tick().unwrap(), Flow::Continue);
    session.send(Event::Close);
    assert_eq!(session.tick().unwrap(), Flow::Quit);
    assert_eq!(session.advance(Duration::from_secs(1)).unwrap(), Flow::Quit);
    assert_eq!(session.ticks(), 2);
}

#[test]
fn whatever_a_host_sends_is_recorded_as_a_script_that_plays_the_same() {
    let folder = Folder::new();
    let mut options = RunOptions::default();
    options.record = Some(folder.path("recording"));
    let mut live = Dot::default();
    let mut session = Session::with_options(&mut live, &options).unwrap();
    for event in [
        Event::press(Key::MouseLeft),
        Event::press_at(Key::Z, Key::Down),
        Event::Text('\n'),
        Event::Text('é'),
        Event::Resize(Size::new(0, 0)),
        Event::Resize(Size::new(u32::MAX, 1)),
        Event::Resize(Size::new(5, 6)),
    ] {
        session.send(event);
    }
    for tick in 0..5 {
        assert_eq!(session.has_queued_events(), tick < 2);
        assert_eq!(session.tick().unwrap(), Flow::Continue);
    }
    assert_eq!(session.window(), Size::new(5, 6));
    session.finish().unwrap();

    let mut replayed = Dot::default();
    platform::play(&mut replayed, options.size, &folder.text("recording").parse().unwrap())
        .unwrap();
    assert_eq!(live.events.len(), 4);
    assert_eq!(replayed.events, live.events);
    assert_eq!(replayed.position, Point::new(0, 4));
}

#[test]
fn the_title_tells_of_a_film_which_an_abrupt_ending_completes() {
    let folder = Folder::new();
    let mut session = start(Dot::default());
    let script = format!("gif {}\nwait 9", folder.path("a.gif").display());
    session.play_script(script.parse().unwrap());
    assert_eq!(session.tick().unwrap(), Flow::Continue);
    assert_eq!(session.title(), "Recording until Shift+F12 - modex");
    session.ending();
    assert_eq!(session.title(), "modex");
    assert!(folder.read("a.gif").starts_with(b"GIF"));
}

#[test]
fn the_demo_with_a_loop_of_its_own_plays_a_script_with_no_display() {
    let folder = Folder::new();
    folder.write("script", "press Right\nwait 5\nshot moved.png");
    let mut demo = example("run", "own_loop");
    demo.args("-- --backend headless --script script --size 160x120".split(' '));
    assert!(demo.current_dir(folder.path("")).status().unwrap().success());
    let shot = folder.picture("moved.png");
    assert_eq!(shot.get(Point::new(83, 64)), shot.get(Point::ZERO));
    assert_eq!(shot.get(Point::new(84, 64)), Some(Color::rgb(255, 204, 64)));
}
