//! Random input through the editor and the game, inside the inspector. `MODEX_INPUTS` sets how many
//! each run gets.

use crate::editor::EditorOptions;
use crate::game::{Game, Profile, Start};
use fastrand::Rng;
use modex::geom::Window;
use modex::input::Event;
use modex::inspect::{Inspectable, InspectedScreen, Inspector};

use modex::prelude::*;
use modex::screen::{Mode, ScreenOptions};

use crate::project::bundled;
use crate::support::*;

const INPUTS_PER_CHECK: usize = 1000;
const MOST_TRIES: usize = 20;
/// A form can make a level so large that a strategy takes all of its 512 MiB.
const MOST_BYTES_HELD: usize = (512 + 32) << 20;
const RESTING_SIZE: Size<Window> = Size::new(400, 300);

fn random_event(rng: &mut Rng, input: &Input, favourites: &[Key]) -> Event {
    let held: Vec<_> = Key::ALL.iter().copied().filter(|&key| input.held(key)).collect();
    // Only a wide window has room for the editor's panels.
    let side =
        |rng: &mut Rng, most| if rng.u8(..5) == 0 { rng.u32(1..4) } else { rng.u32(1..most) };
    let window = input.window().corner();
    match rng.u8(..40) {
        0 => Event::Resize(Size::new(side(rng, 1100), side(rng, 500))),
        1 => Event::Leave,
        2..10 => Event::Move(Point::new(rng.i32(-9..window.x + 9), rng.i32(-9..window.y + 9))),
        10..18 => Event::press(*rng.choice(favourites).unwrap()),
        18..24 => Event::press(*rng.choice(Key::ALL).unwrap()),
        _ => Event::Release(rng.choice(held).unwrap_or(Key::A)),
    }
}

/// What is typed into a form: small numbers, those at limits, and those past every integer.
const NUMBERS: &str = "0 1 2 7 16 33 49 255 512 513 4096 4097 16385 65536 1000000 2147483647 2147483648 4294967295 \
    -1 -2147483648 99999999999999999999 0.5 1e308 nan 512x512 4294967295x1";

/// An app whose forms are filled in at once.
struct FormFiller<'a> {
    app: &'a mut dyn Inspectable,
    rng: Rng,
}

impl FormFiller<'_> {
    /// It presses Enter only once, since a form that lists files could otherwise leave the folder.
    fn fill_form(&mut self, window: Size<Window>) {
        let numbers = Vec::from_iter(NUMBERS.split(' '));
        let mut commands = String::new();
        for _ in 0..self.rng.u8(1..4) {
            commands += &"tap Down;".repeat(self.rng.usize(..3));
            commands += &format!("type {};", self.rng.choice(&numbers).unwrap());
        }
        play_commands(self.app, window, &(commands + "tap Enter"));
        for _ in 0..MOST_TRIES {
            if !self.app.is_typing() {
                return;
            }
            play_commands(self.app, window, "tap Escape");
        }
        panic!("Esc does not close the form");
    }
}

impl App for FormFiller<'_> {
    fn tick(&mut self, input: &Input) -> Flow {
        let flow = self.app.tick(input);
        if self.app.is_typing() {
            self.fill_form(input.window());
        }
        flow
    }

    fn draw(&mut self, frame: BitmapMut<'_, Color>) {
        self.app.draw(frame);
    }
}

impl Inspectable for FormFiller<'_> {
    fn inspected_screen(&mut self) -> InspectedScreen<'_> {
        self.app.inspected_screen()
    }
}

/// Waits until an editor's notices have gone and its animations rest. The keys end any play in it, and
/// close any preview of frames, or else start those.
fn bring_to_rest(editor: &mut dyn App) {
    for key in ["P", "T", "Escape", "T", "P"].into_iter().cycle().take(MOST_TRIES) {
        play_commands(editor, RESTING_SIZE, "wait 1900");
        if editor.is_idle() {
            return;
        }
        play_commands(editor, RESTING_SIZE, &format!("tap {key}"));
    }
    panic!("the editor does not come to rest");
}

fn stress(app: &mut dyn Inspectable, seed: u64, favourites: &[Key], is_editor: bool) {
    let inputs = std::env::var("MODEX_INPUTS").map_or(4000, |count| count.parse().unwrap());
    let mut rng = Rng::with_seed(seed);
    for check in 0..usize::div_ceil(inputs, INPUTS_PER_CHECK) {
        let mut filler = FormFiller { app, rng: rng.fork() };
        let mut input = Input::new(RESTING_SIZE);
        let mut inspector = Inspector::new(&mut filler);
        for _ in 0..INPUTS_PER_CHECK {
            input.apply(random_event(&mut rng, &input, favourites));
            _ = inspector.tick(&input);
            input.end_tick();
            if rng.u8(..8) == 0 {
                inspector.draw_between(Bitmap::new(input.window().cast()).view_mut(), rng.f64());
            }
        }
        if is_editor {
            bring_to_rest(app);
        }
        play_commands(app, RESTING_SIZE, "wait 1");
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
            play_commands(app, RESTING_SIZE, if is_editor { "wait 1" } else { "" });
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
fn after_any_input_the_editor_of_a_project_shows_what_a_fresh_redraw_does() {
    use Key::*;
    let favourites = [
        MouseLeft, MouseLeft, MouseLeft, MouseRight, Space, Enter, Ctrl, Ctrl, Shift, W, O, S, K,
        H, L, R, T, N, Tab, Escape,
    ];
    let options = in_mode(Mode::Modern, latest());
    let mut sitting = Sitting::on(Folder::with_new_game(), "levels/1-first.tmx", options, SMALL);
    stress(&mut sitting.editor, 2, &favourites, true);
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
