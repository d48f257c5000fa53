//! Turning an input script into the keys of each tick.

use std::error::Error;

use modex::classic::SCREEN;
use modex::input::{Event, Input, Key};
use modex::platform::{self, App, Flow, Script, TICKS_PER_SECOND};
use modex::raster::{BitmapMut, Color};

use super::format::{Demo, KeyEvent};

const MOST_HOURS: u32 = 10;
const MOST_TICKS: u32 = MOST_HOURS * 60 * 60 * TICKS_PER_SECOND;

#[derive(Default)]
struct KeyListener {
    demo: Demo,
    has_window_input: bool,
}

/// What only a window answers to is named in `left_out`.
pub fn demo_of(script: &Script, left_out: &mut Vec<String>) -> Result<Demo, Box<dyn Error>> {
    let mut listener = KeyListener::default();
    platform::play(&mut listener, SCREEN.cast(), script)?;
    if listener.demo.ticks > MOST_TICKS {
        return Err(format!("the demo is longer than the limit of {MOST_HOURS} hours").into());
    }
    if listener.has_window_input {
        left_out.push("the demo's mouse, Tab, F8 and F9 do nothing on DOS".to_owned());
    }
    Ok(Demo { script_version: script.version(), ..listener.demo })
}

impl App for KeyListener {
    fn tick(&mut self, input: &Input) -> Flow {
        for moment in input.moments() {
            let (key, pressed_at) = match moment.event {
                Event::Press { key, position, .. } => (key, Some(position as u8)),
                Event::Release(key) => (key, None),
                _ => continue,
            };
            self.has_window_input |= key.is_mouse() || [Key::Tab, Key::F8, Key::F9].contains(&key);
            self.demo.events.push(KeyEvent { tick: self.demo.ticks, key: key as u8, pressed_at });
        }
        self.demo.ticks += 1;
        if self.demo.ticks > MOST_TICKS { Flow::Quit } else { Flow::Continue }
    }

    fn draw(&mut self, mut frame: BitmapMut<'_, Color>) {
        frame.fill(Color::BLACK);
    }
}
