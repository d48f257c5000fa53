//! The main loop. Ticks follow the timer, and a frame is drawn whenever there is time for one.

use crate::game::Game;
use crate::input::{Event, Input, Key};
use crate::pc::interrupts;
use crate::pc::keyboard::Keyboard;
use crate::pc::timer::{self, COUNTS_PER_SECOND};
use crate::platform::{Flow, TICKS_PER_SECOND};
use crate::screen::VIEW;

const COUNTS_PER_TICK: u32 = COUNTS_PER_SECOND / TICKS_PER_SECOND;
/// A machine that is too slow even for the ticks still shows a frame after so many, and the game slows down.
const MOST_TICKS_PER_FRAME: u32 = 20;

/// Returns when the player has left.
pub fn run(game: &mut Game) {
    let mut keyboard = Keyboard::default();
    let mut input = Input::new(VIEW.cast());
    game.show();
    let mut last_tick = timer::now();
    loop {
        let due = loop {
            interrupts::run_bios_clock();
            game.play_some_sound();
            match timer::now().wrapping_sub(last_tick) / COUNTS_PER_TICK {
                0 => {}
                due => break due,
            }
        };
        last_tick = last_tick.wrapping_add(due * COUNTS_PER_TICK);
        for _ in 0..due.min(MOST_TICKS_PER_FRAME) {
            let flow = if game.has_demo() {
                tick_demo(game, &mut keyboard, &mut input)
            } else {
                while let Some(event) = keyboard.next_event() {
                    input.apply(event);
                }
                game.tick(&mut input)
            };
            if flow == Flow::Quit {
                return;
            }
            while game.play_some_sound() {}
        }
        game.show();
    }
}

/// The keyboard can only leave a demo. The rest of it then runs unseen, so that its result is whole.
fn tick_demo(game: &mut Game, keyboard: &mut Keyboard, input: &mut Input) -> Flow {
    while let Some(event) = keyboard.next_event() {
        if event == Event::press(Key::Escape) {
            while !game.has_demo_ended() && game.tick(input) == Flow::Continue {}
            return Flow::Quit;
        }
    }
    if game.has_demo_ended() { Flow::Continue } else { game.tick(input) }
}
