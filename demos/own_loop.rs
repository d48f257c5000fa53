//! A host with a loop of its own. It opens a `minifb` window and drives a `Session` by hand, as a
//! web page or a C program would. The arrows or the mouse move the square, and Escape quits:
//! `cargo run --release --example own_loop`

use std::error::Error;
use std::sync::mpsc::{self, Sender};
use std::time::Instant;

use clap::Parser;
use minifb::{InputCallback, MouseButton, MouseMode, Window, WindowOptions};
use modex::input::Event;
use modex::platform::{Backend, RunOptions, Session};
use modex::prelude::*;

/// The window's keys that the app hears of, each with the engine's name for it.
const KEYS: [(minifb::Key, Key); 5] = [
    (minifb::Key::Left, Key::Left),
    (minifb::Key::Right, Key::Right),
    (minifb::Key::Up, Key::Up),
    (minifb::Key::Down, Key::Down),
    (minifb::Key::Escape, Key::Escape),
];

/// The app is like any other, and knows nothing of its host.
struct Square {
    position: Point,
}

impl App for Square {
    fn tick(&mut self, input: &Input) -> Flow {
        self.position += input.direction() * 4;
        if input.held_at(Key::MouseLeft)
            && let Some(pointer) = input.pointer()
        {
            self.position = pointer.cast();
        }
        if input.pressed(Key::Escape) { Flow::Quit } else { Flow::Continue }
    }

    fn draw(&mut self, mut frame: BitmapMut<'_, Color>) {
        frame.fill(Color::rgb(24, 32, 72));
        frame.fill_rect(Rect::at(self.position, Size::new(32, 32)), Color::rgb(255, 204, 64));
    }

    fn title(&self) -> &str {
        "A loop of its own"
    }
}

/// Drives a session from a loop of its own
#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    run: RunOptions,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Arguments::parse().run;
    let square = Box::new(Square { position: Point::new(64, 64) });
    let mut session = Session::with_options(square, &options)?;
    if options.backend == Backend::Headless {
        // With no display there is no pace to keep, so the script plays a tick at a time.
        while session.tick()? == Flow::Continue {}
    } else {
        run_in_window(&mut session)?;
    }
    Ok(session.finish()?)
}

fn run_in_window(session: &mut Session<Box<Square>>) -> Result<(), Box<dyn Error>> {
    let mut frame: Bitmap<Color> = Bitmap::new(session.window().cast());
    let width = frame.size().width as usize;
    let height = frame.size().height as usize;
    let mut window = Window::new(&session.title(), width, height, WindowOptions::default())?;
    // The session says how long to sleep, so minifb need not.
    window.set_target_fps(0);
    let (sender, key_events) = mpsc::channel();
    window.set_input_callback(Box::new(KeyListener(sender)));

    let mut last_turn = Instant::now();
    loop {
        for event in key_events.try_iter() {
            session.send(event);
        }
        send_mouse_and_close(&window, session);
        let now = Instant::now();
        if session.advance(now - last_turn)? == Flow::Quit {
            return Ok(());
        }
        last_turn = now;
        // A host with a speaker would play `session.sound()` here.
        if session.is_frame_stale() {
            session.draw(frame.view_mut());
        }
        window.update_with_buffer(bytemuck::cast_slice(frame.pixels()), width, height)?;
        std::thread::sleep(session.time_until_due().saturating_sub(now.elapsed()));
    }
}

/// Keys come as events, since looking once in each turn of the loop would miss a quick tap.
struct KeyListener(Sender<Event>);

impl InputCallback for KeyListener {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, window_key: minifb::Key, is_down: bool) {
        if let Some(&(_, key)) = KEYS.iter().find(|(own, _)| *own == window_key) {
            _ = self.0.send(key_event(key, is_down));
        }
    }
}

fn key_event(key: Key, is_down: bool) -> Event {
    if is_down { Event::press(key) } else { Event::Release(key) }
}

/// Reports the state of the window. The session drops the events that change nothing.
fn send_mouse_and_close(window: &Window, session: &mut Session<Box<Square>>) {
    session.send(match window.get_mouse_pos(MouseMode::Discard) {
        Some((x, y)) => Event::Move(Point::new(x as i32, y as i32)),
        None => Event::Leave,
    });
    session.send(key_event(Key::MouseLeft, window.get_mouse_down(MouseButton::Left)));
    if !window.is_open() {
        session.send(Event::Close);
    }
}
