//! Keys bound to actions: holding, repeating, rebinding and storing.

use modex::input::{Bindings, Event};
use modex::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Action {
    Up,
    Jump,
    Fire,
}

fn usual() -> Bindings<Action> {
    Bindings::new()
        .with(Action::Up, [Key::W])
        .with(Action::Jump, [Key::Space, Key::PadA])
        .with(Action::Fire, [Key::Digit1])
        .with(Action::Up, [Key::PadUp])
}

fn no_input() -> Input {
    Input::new(Size::new(320, 200))
}

#[test]
fn any_key_of_an_action_does_it_by_its_place() {
    let bindings = usual();
    for press in [Event::press_at(Key::Z, Key::W), Event::press(Key::PadUp)] {
        let mut input = no_input();
        input.apply(press);
        assert!(bindings.pressed(&input, Action::Up) && !bindings.held(&input, Action::Jump));
        input.end_tick();
        assert!(bindings.held(&input, Action::Up) && !bindings.pressed(&input, Action::Up));
    }
    let mut input = no_input();
    input.apply(Event::press_at(Key::W, Key::Z));
    assert!(!bindings.held(&input, Action::Up));
}

#[test]
fn a_held_action_repeats_whatever_other_actions_do() {
    let bindings = usual();
    let mut input = no_input();
    let mut steps = Vec::new();
    for tick in 0..40 {
        match tick {
            3 => _ = input.apply(Event::press(Key::W)),
            10 => _ = input.apply(Event::press(Key::Space)),
            24 => _ = input.apply(Event::Release(Key::W)),
            _ => {}
        }
        if bindings.pressed_or_repeating(&input, Action::Up) {
            steps.push(tick);
        }
        input.end_tick();
    }
    assert_eq!(steps, [3, 18, 20, 22]);
}

#[test]
fn repeats_match_a_countdown_that_each_press_restarts() {
    const WATCHED: [Key; 2] = [Key::Left, Key::Up];
    let mut random = fastrand::Rng::with_seed(1);
    let mut input = no_input();
    let mut countdown = 0;
    let mut repeats = 0;
    for tick in 0..20_000 {
        for key in [Key::Left, Key::Up, Key::Space] {
            if random.u8(..40) == 0 {
                input.apply(Event::press(key));
            }
            if random.u8(..40) == 0 {
                input.apply(Event::Release(key));
            }
        }
        let is_pressed = WATCHED.iter().any(|&key| input.pressed(key));
        let is_held = WATCHED.iter().any(|&key| input.held(key));
        countdown = if is_pressed || !is_held { 15 } else { countdown - 1 };
        assert_eq!(input.repeating_at(&WATCHED), countdown == 0, "tick {tick}");
        if countdown == 0 {
            countdown = 2;
            repeats += 1;
        }
        input.end_tick();
    }
    assert!(repeats > 1000);
}

#[test]
fn rebinding_swaps_with_whatever_had_the_key() {
    let mut bindings = usual();
    bindings.rebind(Action::Fire, 0, Key::PadA);
    assert_eq!(bindings.keys(Action::Fire), [Key::PadA]);
    assert_eq!(bindings.keys(Action::Jump), [Key::Space, Key::Digit1]);

    bindings.rebind(Action::Up, 1, Key::W);
    assert_eq!(bindings.keys(Action::Up), [Key::PadUp, Key::W]);

    bindings.rebind(Action::Jump, 0, Key::J);
    assert_eq!(bindings.action_of(Key::J), Some(Action::Jump));
    assert_eq!(bindings.action_of(Key::Space), None);

    let before = bindings.clone();
    bindings.rebind(Action::Fire, 1, Key::J);
    bindings.rebind(Action::Jump, 0, Key::J);
    assert_eq!(bindings, before);
}

#[test]
fn bindings_are_stored_by_name() {
    let text = toml::to_string(&usual()).unwrap();
    assert_eq!(text, "Up = [\"W\", \"PadUp\"]\nJump = [\"Space\", \"PadA\"]\nFire = [\"1\"]\n");
    let loaded: Bindings<Action> = toml::from_str(&text).unwrap();
    for action in usual().actions() {
        assert_eq!(loaded.keys(action), usual().keys(action));
    }
    let error = toml::from_str::<Bindings<Action>>("Up = [\"Bogus\"]").unwrap_err();
    assert_eq!(error.message(), "there is no key named \"Bogus\"");
}

#[test]
fn an_old_file_gains_only_the_actions_that_it_lacks() {
    let mut loaded: Bindings<Action> = toml::from_str("Jump = [\"j\"]\nFire = []").unwrap();
    loaded.add_missing(&usual());
    assert_eq!(loaded.keys(Action::Jump), [Key::J]);
    assert_eq!(loaded.keys(Action::Fire), []);
    assert_eq!(loaded.keys(Action::Up), [Key::W, Key::PadUp]);
}
