//! The rules of the game. They use only integers and know nothing of the view, so a replay holds
//! on any machine and in either mode.

mod enemies;
mod load;
mod player;
mod terrain;
mod things;

use std::sync::Arc;

pub use enemies::SHOOTER_FIRES_AT;
pub use player::{Buttons, FULL_ENERGY, FULL_HEALTH, Player, Stance};
pub use terrain::Terrain;
pub use things::{KEY_COLORS, Kind, Thing};

use modex::geom::{self, Cell, Point, Rect, Size, Space};

/// Steps of [`Fine`] in a pixel.
pub const PIXEL: i32 = 256;
/// A second player who is farther than this from the first is brought back. Nearer, both fit
/// the classic screen.
const TETHER: Point<Fine> = Point::new(200 * PIXEL, 110 * PIXEL);

/// The level in 256ths of a pixel. Speeds are in these a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fine;
impl Space for Fine {}

/// The middle of the bottom edge, by which things stand.
pub fn feet(area: Rect<Fine>) -> Point<Fine> {
    Point::new(area.left.midpoint(area.right), area.bottom)
}

/// The box of so many pixels that stands at `feet`.
fn standing(feet: Point<Fine>, width: i32, height: i32) -> Rect<Fine> {
    Rect::from_edges(-width * PIXEL / 2, -height * PIXEL, width * PIXEL / 2, 0) + feet
}

fn is_within(from: Point<Fine>, to: Point<Fine>, reach: Point<Fine>) -> bool {
    (to.x - from.x).abs() <= reach.x && (to.y - from.y).abs() <= reach.y
}

pub fn to_pixels(area: Rect<Fine>) -> Rect<geom::World> {
    area.cells(Size::new(PIXEL as u32, PIXEL as u32)).cast()
}

/// Something to be seen or heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Jump,
    Land,
    Shoot,
    Coin,
    Collect,
    Unlock,
    Spring,
    Hurt,
    Defeat,
    Break(Cell),
    Explode,
    Checkpoint,
    Rescue,
    Launch,
    Complete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Playing,
    Dead,
    Complete,
}

/// What has been found, of how many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub found: u32,
    pub all: u32,
}

/// What things refer to by number, and never changes.
#[derive(Debug, Default)]
struct Plan {
    texts: Vec<String>,
    paths: Vec<Vec<Point<Fine>>>,
}

#[derive(Clone, Debug)]
pub struct World {
    plan: Arc<Plan>,
    pub terrain: Terrain,
    pub players: Vec<Player>,
    /// The level's own, in their places for good, and after them any shots.
    pub things: Vec<Thing>,
    /// How many are held, for each of [`KEY_COLORS`].
    pub keys: [u32; 4],
    pub coins: Tally,
    pub crew: Tally,
    pub score: u32,
    /// Until the level was completed.
    pub ticks: u32,
    /// Those of the last tick, and where.
    pub events: Vec<(Event, Point<Fine>)>,
    respawn: Point<Fine>,
    is_complete: bool,
}

impl World {
    pub fn outcome(&self) -> Outcome {
        match () {
            () if self.is_complete => Outcome::Complete,
            () if self.players.iter().all(Player::is_dead) => Outcome::Dead,
            () => Outcome::Playing,
        }
    }

    /// The text of a sign, or the level of a gate.
    pub fn text(&self, number: usize) -> &str {
        &self.plan.texts[number]
    }

    /// Adds a player where the first one is.
    pub fn join(&mut self) {
        let first = self.players[0];
        self.players.push(Player::new(
            if first.is_dead() { self.respawn } else { feet(first.area) },
            &self.terrain,
        ));
    }

    /// Takes the second player out.
    pub fn leave(&mut self) {
        for mut player in self.players.split_off(1) {
            self.dismount(&mut player);
        }
    }

    /// Runs a tick, with what each player holds.
    pub fn tick(&mut self, buttons: [Buttons; 2]) {
        self.events.clear();
        self.players.iter_mut().for_each(|player| player.previous = feet(player.area));
        self.things.iter_mut().for_each(|thing| thing.previous = feet(thing.area));
        if self.is_complete {
            return;
        }
        self.ticks = self.ticks.saturating_add(1);
        (0..self.things.len()).for_each(|index| self.move_thing(index));
        self.things.retain(|thing| {
            !(thing.is_spent && matches!(thing.kind, Kind::Shot | Kind::EnemyShot))
        });
        for (index, buttons) in buttons.into_iter().enumerate().take(self.players.len()) {
            let mut player = self.players[index];
            self.move_player(&mut player, buttons);
            if !player.is_dead() {
                (0..self.things.len()).for_each(|thing| self.touch(&mut player, thing));
            }
            player.held = buttons;
            self.players[index] = player;
        }
        if let [first, second] = &mut self.players[..]
            && first.stance == Stance::Standing
            && !first.is_dead()
            && matches!(second.stance, Stance::Standing | Stance::Falling | Stance::Climbing)
            && !is_within(feet(first.area), feet(second.area), TETHER)
        {
            *second =
                Player { health: second.health, ..Player::new(feet(first.area), &self.terrain) };
        }
    }

    fn break_block(&mut self, cell: Cell) {
        // What is above the level is its top row again.
        let cell = Cell::new(cell.x, cell.y.max(0));
        self.terrain.break_block(cell);
        self.announce(Event::Break(cell), cell.area(self.terrain.cell()).middle());
    }

    fn announce(&mut self, event: Event, at: Point<Fine>) {
        self.events.push((event, at));
        self.score = self.score.saturating_add(match event {
            Event::Coin => 100,
            Event::Defeat => 200,
            Event::Rescue => 1000,
            Event::Complete => 2000,
            _ => 0,
        });
    }
}
