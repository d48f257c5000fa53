//! What the hopper, the charger, the traps and the boss do, tick by tick.

use modex::level::collision::PIXEL;

use crate::game::load;
use crate::game::rules::{Act, BossMove, Buttons, Event, Kind, Outcome, Thing, World};
use crate::project::bundled;
use crate::support::*;

const STILL: Buttons =
    Buttons { left: false, right: false, up: false, down: false, jump: false, fire: false };
const RIGHT: Buttons = Buttons { right: true, ..STILL };
const FIRE: Buttons = Buttons { fire: true, ..STILL };

/// The world of a sketch, which has `sky` empty rows above it.
fn world(sky: usize, sketch: &str) -> World {
    let width = sketch.split_whitespace().next().unwrap().len();
    let folder = sketched_level(&(format!("{} ", ".".repeat(width)).repeat(sky) + sketch));
    let mut notices = Vec::new();
    let world = load(folder.open("map.tmx").level(), &bundled::project(), &mut notices).world();
    assert_eq!(notices, [""; 0]);
    world
}

/// Holds `buttons` until `is_done`, and returns the events on the way.
fn until(world: &mut World, buttons: Buttons, is_done: impl Fn(&World) -> bool) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..2000 {
        world.tick([buttons, STILL]);
        events.extend(world.happenings().iter().map(|happening| happening.event));
        if is_done(world) {
            return events;
        }
    }
    panic!("it never happened; the events were {events:?}");
}

fn first(world: &World) -> &Thing {
    &world.things()[0]
}

fn acts(act: Act) -> impl Fn(&World) -> bool {
    move |world| first(world).act == act
}

fn hearts(world: &World) -> u32 {
    world.players[0].health
}

#[test]
fn a_hopper_warns_and_hops_at_the_hero_but_not_into_a_pit() {
    for (ceiling, floor, moved) in
        [("........", "########", -47), ("........", "##....##", 0), ("########", "####..##", 0)]
    {
        let mut world = world(5, &format!("{ceiling} ........ S.....H. {floor}"));
        let start = first(&world).area;
        for act in [Act::Warning, Act::Attacking, Act::Idle] {
            until(&mut world, STILL, acts(act));
        }
        let end = first(&world).area;
        assert_eq!(((end.left - start.left) / PIXEL, end.bottom), (moved, start.bottom));
    }
}

#[test]
fn shots_glance_off_a_charger_until_a_ledge_has_stopped_it() {
    let mut world = world(3, "S......T. #.#######");
    let events = until(&mut world, FIRE, acts(Act::Dazed));
    assert!(events.contains(&Event::Warn) && events.contains(&Event::Glance), "{events:?}");
    until(&mut world, FIRE, |world| first(world).is_spent);
    assert_eq!((hearts(&world), world.score()), (5, 200));
}

#[test]
fn a_roller_hurts_breaks_at_a_wall_and_comes_again() {
    let mut world = world(3, "..S....O ########");
    let home = first(&world).area;
    until(&mut world, FIRE, acts(Act::Gone));
    assert_eq!((hearts(&world), first(&world).area), (4, home));
    until(&mut world, STILL, acts(Act::Attacking));
}

#[test]
fn a_roller_throws_whoever_lands_on_it_five_tiles_up() {
    let mut world = world(
        6,
        "......S. ........ ........ ........ ........ ........ ........ ........ .......O ########",
    );
    until(&mut world, STILL, |world| world.players[0].body.velocity.y < 0);
    until(&mut world, STILL, |world| world.players[0].body.velocity.y >= 0);
    let height = (first(&world).area.bottom - world.players[0].feet().y) / PIXEL;
    assert!(height > 5 * 16 && hearts(&world) == 5, "{height}");
}

#[test]
fn a_dropper_waits_for_the_hero_and_grows_again() {
    let mut world = world(0, "........V... ............ ............ S........... ############");
    until(&mut world, STILL, |world| world.ticks == 300);
    assert_eq!(first(&world).act, Act::Idle);
    until(&mut world, RIGHT, acts(Act::Gone));
    assert_eq!(hearts(&world), 4);
    until(&mut world, STILL, acts(Act::Idle));
}

#[test]
fn a_crumbler_bears_a_runner_and_drops_one_who_stands() {
    let sketch = "S....... #~~~~### #....### ########";
    let mut running = world(2, sketch);
    until(&mut running, RIGHT, |world| world.players[0].feet().x > 100 * PIXEL);
    assert_eq!(running.players[0].feet().y, 3 * 16 * PIXEL);

    let mut standing = world(2, sketch);
    until(&mut standing, RIGHT, |world| world.players[0].feet().x > 20 * PIXEL);
    until(&mut standing, STILL, |world| world.players[0].feet().y == 5 * 16 * PIXEL);
    assert_eq!(first(&standing).act, Act::Gone);
    until(&mut standing, STILL, acts(Act::Idle));
}

#[test]
fn an_updraft_carries_the_hero_over_a_wall() {
    let mut world = world(3, "..^.X ..^## ..^## ..^## ..^## ..^## S.^## #####");
    until(&mut world, RIGHT, |world| world.outcome() == Outcome::Complete);
}

const ARENA: &str = "S.......W.......X. ##################";

/// Plays a round of the boss with a hero who cannot be hurt, ends it with a stomp, and returns its moves.
fn round(world: &mut World) -> Vec<BossMove> {
    let mut moves = Vec::new();
    let hits = first(world).tuning.hits;
    while !first(world).is_spent && first(world).tuning.hits == hits {
        assert!(world.ticks < 10_000);
        let before = *first(world);
        world.players[0].safe_ticks = 9;
        if before.act == Act::Dazed && world.players[0].body.is_standing() {
            world.players[0]
                .place_at(before.area.bottom_middle() - modex::geom::Point::new(0, 50 * PIXEL));
        }
        world.tick([STILL; 2]);
        if before.act == Act::Warning && first(world).act == Act::Attacking {
            moves.push(before.boss_move());
        }
    }
    moves
}

#[test]
fn a_boss_has_three_phases_and_keeps_the_exit_shut() {
    use BossMove::{Charge, Leap, Volley};
    let mut world = world(9, ARENA);
    let exit = world.things()[1];
    assert_eq!(exit.kind, Kind::Exit);
    world.players[0].place_at(exit.area.bottom_middle());
    until(&mut world, STILL, |world| world.ticks == 5);
    assert_eq!(world.outcome(), Outcome::Playing);

    let rounds = [(); 6].map(|()| round(&mut world));
    let phases: [&[BossMove]; 3] = [&[Charge], &[Leap, Leap], &[Volley, Leap, Charge]];
    for (number, moves) in rounds.iter().enumerate() {
        assert_eq!(moves, phases[number / 2]);
    }
    world.players[0].place_at(exit.area.bottom_middle());
    until(&mut world, STILL, |world| world.outcome() == Outcome::Complete);
}

#[test]
fn a_boss_that_wins_starts_only_its_phase_again() {
    let mut world = world(9, ARENA);
    let home = first(&world).area;
    for _ in 0..3 {
        round(&mut world);
    }
    world.players[0].health = 0;
    until(&mut world, STILL, acts(Act::Idle));
    assert_eq!((first(&world).tuning.hits, first(&world).area), (4, home));
}

#[test]
fn the_check_finds_a_way_past_a_boss_whose_arena_is_its_own() {
    let sky = ".................. ".repeat(8);
    let (report, _) = sketched_level(&(sky + ARENA)).run("check map.tmx");
    assert!(report.contains("the exit at cell 16,8 is reached"), "{report}");
}

#[test]
fn a_player_who_dies_in_a_fight_comes_back_beside_the_other() {
    let mut world = world(9, ARENA);
    world.join();
    round(&mut world);
    let beside_the_boss = first(&world).area.bottom_middle();
    world.players[1].place_at(beside_the_boss);
    world.players[0].health = 0;
    world.players[0].safe_ticks = 0;
    world.tick([Buttons { jump: true, ..STILL }, STILL]);
    assert_eq!(world.players[0].feet().x, world.players[1].feet().x);
    assert_eq!(
        (world.players[0].feet().x, first(&world).tuning.hits),
        (first(&world).previous_feet.x, 5)
    );
}

#[test]
fn the_check_opens_the_seals_of_earlier_levels_only() {
    for (level, code) in [("1-first", 0), ("2-second", 1)] {
        let folder = sketched_level("#.D.# S.D.X #####");
        let seal = format!(
            r#"type="ice-seal"><properties><property name="level" value="{level}"/></properties></object><object type="""#
        );
        let map = folder.text("map.tmx").replace("art/", "../art/");
        let map = map
            .replace(r#"type="door""#, &format!(r#"x="32" y="-64" width="16" height="96" {seal}"#));
        folder.write("levels/2-second.tmx", map);
        folder.expect_exit("check levels/2-second.tmx", code);
    }
}
