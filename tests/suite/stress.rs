//! Random input through the editor and the game, inside the inspector. `MODEX_INPUTS` sets how many
//! each run gets.

use crate::editor::EditorOptions;
use crate::game::{Game, Profile, Start};
use fastrand::Rng;
use modex::geom::Window;
use modex::input::Event;
use modex::inspect::{Inspectable, InspectedScreen, Inspector};
use modex::platform;
use modex::prelude::*;
use modex::screen::{Mode, ScreenOptions};

use crate::project::bundled;
use crate::support::*;

const INPUTS_PER_CHECK: usize = 1000;
const MOST_BYTES_HELD: usize = 256 << 20;
const RESTING_SIZE: Size<Window> = Size::new(400, 300);

fn random_event(rng: &mut Rng, input: &Input, favourites: &[Key]) -> Event {
    let held: Vec<_> = Key::ALL.iter().copied().filter(|&key| input.held(key)).collect();
    let side = |rng: &mut Rng| if rng.u8(..5) == 0 { rng.u32(1..4) } else { rng.u32(1..500) };
    let window = input.window().corner();
    match rng.u8(..40) {
        0 => Event::Resize(Size::new(side(rng), side(rng))),
        1 => Event::Leave,
        2..10 => Event::Move(Point::new(rng.i32(-9..window.x + 9), rng.i32(-9..window.y + 9))),
        10..18 => Event::press(*rng.choice(favourites).unwrap()),
        18..24 => Event::press(*rng.choice(Key::ALL).unwrap()),
        _ => Event::Release(rng.choice(held).unwrap_or(Key::A)),
    }
}

/// An app whose forms are filled in at once.
struct FormFiller<'a>(&'a mut dyn Inspectable, u32);

impl App for FormFiller<'_> {
    fn tick(&mut self, input: &Input) -> Flow {
        let flow = self.0.tick(input);
        // A form gets a small number and no more, since one that lists files could leave the folder.
        if self.0.is_typing() {
            self.1 += 1;
            play(self.0, input.window(), &format!("type {}\ntap Enter", self.1 % 50));
            while self.0.is_typing() {
                play(self.0, input.window(), "tap Escape");
            }
        }
        flow
    }

    fn draw(&mut self, frame: BitmapMut<'_, Color>) {
        self.0.draw(frame);
    }
}

impl Inspectable for FormFiller<'_> {
    fn inspected_screen(&mut self) -> InspectedScreen<'_> {
        self.0.inspected_screen()
    }
}

fn play(app: &mut dyn App, window: Size<Window>, script: &str) {
    platform::play(app, window, &script.parse().unwrap()).unwrap();
}

fn stress(app: &mut dyn Inspectable, seed: u64, favourites: &[Key], is_editor: bool) {
    let inputs = std::env::var("MODEX_INPUTS").map_or(4000, |count| count.parse().unwrap());
    let mut rng = Rng::with_seed(seed);
    for check in 0..inputs / INPUTS_PER_CHECK {
        let (mut filler, mut input) = (FormFiller(app, 0), Input::new(RESTING_SIZE));
        let mut inspector = Inspector::new(&mut filler);
        for _ in 0..INPUTS_PER_CHECK {
            input.apply(random_event(&mut rng, &input, favourites));
            _ = inspector.tick(&input);
            input.end_tick();
            if rng.u8(..8) == 0 {
                inspector.draw_between(Bitmap::new(input.window().cast()).view_mut(), rng.f64());
            }
        }
        // Until notices have gone and animations rest. P ends any play in the editor, or starts it.
        while is_editor && {
            play(app, RESTING_SIZE, "wait 1900");
            !app.is_idle()
        } {
            play(app, RESTING_SIZE, "tap P");
        }
        play(app, RESTING_SIZE, "wait 1");
        let [used, fresh] = [false, true].map(|is_fresh| {
            let mut inspected = app.inspected_screen();
            let screen = inspected.screen_mut();
            assert!(
                screen.classic().memory_held() + screen.modern().memory_held() < MOST_BYTES_HELD
            );
            if is_fresh {
                let classic = screen.classic_mut();
                *classic = classic.clone().with_screen(classic.screen());
                let modern = screen.modern_mut();
                modern.set_strategy(modern.strategy());
            }
            let mut frame = Bitmap::new(RESTING_SIZE.cast());
            // The editor composes in its tick.
            play(app, RESTING_SIZE, if is_editor { "wait 1" } else { "" });
            app.draw(frame.view_mut());
            frame
        });
        assert_same(&used, &fresh, &format!("seed {seed}, check {check}"));
    }
}

#[test]
fn after_any_input_the_editor_shows_what_a_fresh_redraw_does() {
    use Key::*;
    let favourites = [
        MouseLeft, MouseLeft, MouseLeft, MouseRight, Space, Right, Down, Left, Up, B, Tab, F8,
        WheelUp, WheelDown, Escape,
    ];
    for (name, seed) in ["pattern.lev", "new.tmx"].into_iter().zip(0..) {
        let mut sitting =
            Sitting::on(Folder::with_pattern(), name, EditorOptions::default(), SMALL);
        stress(&mut sitting.editor, seed, &favourites, true);
    }
}

#[test]
fn after_any_input_the_game_shows_what_a_fresh_redraw_does() {
    use Key::*;
    let favourites = [Right, Right, Right, Left, Space, Space, X, Up, Enter, D, G, Tab, F8, F5, F6];
    for (start, seed) in
        [Start::title(bundled::project()).unwrap(), Start::bundled_level(4)].into_iter().zip(0..)
    {
        let options = ScreenOptions::default().with_mode(Mode::Classic);
        let mut game = Game::start(start, &options, Profile::default(), SMALL);
        stress(&mut game, seed, &favourites, false);
    }
}
