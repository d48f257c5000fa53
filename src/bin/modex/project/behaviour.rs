//! What the rules can have an object do, and what a class can say of each such behaviour.

use std::sync::Arc;

use modex::geom::{Size, World};

use super::property::{Choice, Number, Property, Text};

const KEY_COLORS: [&str; 4] = ["red", "green", "blue", "yellow"];
const DAMAGE: Number = Number::new("damage", "hearts", 0, 10, 1);
const HITS: Number = Number::new("hits", "to beat it", 1, 99, 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    Start,
    Exit,
    Checkpoint,
    Coin,
    Health,
    Key,
    Door,
    Spring,
    Mine,
    Rocket,
    Lift,
    Walker,
    Flyer,
    Shooter,
    Rescue,
    Sign,
    Gate,
    Hider,
    Hopper,
    Charger,
    Boss,
    Roller,
    Dropper,
    Crumbler,
    Updraft,
    Seal,
}

/// How an object takes up room in the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The object stands on the middle of its bottom edge.
    Spot,
    /// The object fills its rectangle.
    Area,
    /// The object is a platform that travels along its polyline.
    Path,
}

impl Behaviour {
    /// Each behaviour, with its name in `game.toml` and a line on what it does.
    pub const ALL: [(Self, &str, &str); 26] = [
        (Self::Walker, "walker", "Walks to and fro"),
        (Self::Flyer, "flyer", "Swoops at the hero"),
        (Self::Shooter, "shooter", "Stands and shoots"),
        (Self::Coin, "coin", "Gives points"),
        (Self::Health, "health", "Gives hearts back"),
        (Self::Mine, "mine", "Hurts, once"),
        (Self::Spring, "spring", "Throws the hero up"),
        (Self::Rescue, "rescue", "Waits to be rescued"),
        (Self::Key, "key", "Opens one door"),
        (Self::Door, "door", "Needs its key"),
        (Self::Lift, "lift", "Carries along a path"),
        (Self::Rocket, "rocket", "Can be flown"),
        (Self::Sign, "sign", "Shows its text"),
        (Self::Checkpoint, "checkpoint", "A place to restart"),
        (Self::Hider, "hider", "Blacks out a secret"),
        (Self::Gate, "gate", "Leads from the hub"),
        (Self::Exit, "exit", "Ends the level"),
        (Self::Start, "start", "Where the hero starts"),
        (Self::Hopper, "hopper", "Hops at the hero"),
        (Self::Charger, "charger", "Charges in armour"),
        (Self::Boss, "boss", "Guards the exit"),
        (Self::Roller, "roller", "Rolls, again and again"),
        (Self::Dropper, "dropper", "Falls on the hero"),
        (Self::Crumbler, "crumbler", "Gives way underfoot"),
        (Self::Updraft, "updraft", "Carries the hero up"),
        (Self::Seal, "seal", "Opens after a level"),
    ];

    pub fn about(self) -> &'static str {
        Self::ALL.iter().find(|(own, ..)| *own == self).map_or("", |(.., about)| about)
    }

    /// Whether the first release had it. The editor's list is short for that release's scripts.
    pub fn is_of_first_release(self) -> bool {
        self as usize <= Self::Hider as usize
    }

    /// Whether it is seen to face left unless it is turned. The first release's enemies are not, at rest.
    pub fn starts_turned(self) -> bool {
        matches!(self, Self::Hopper | Self::Charger | Self::Boss | Self::Roller)
    }

    pub fn shape(self) -> Shape {
        match self {
            Self::Door | Self::Hider | Self::Updraft | Self::Seal => Shape::Area,
            Self::Lift => Shape::Path,
            _ => Shape::Spot,
        }
    }

    /// The names of the clips that it shows. Any but the first may be left out.
    pub(super) fn clip_names(self) -> &'static [&'static str] {
        match self {
            Self::Start | Self::Hider => &[],
            Self::Checkpoint => &["idle", "lit"],
            Self::Spring => &["idle", "pressed", "stretched"],
            Self::Rocket => &["idle", "flying"],
            Self::Shooter => &["idle", "aim", "fire", "shot"],
            Self::Rescue => &["idle", "saved"],
            Self::Gate => &["idle", "open", "finished"],
            Self::Hopper | Self::Dropper => &["idle", "warn", "attack"],
            Self::Charger => &["idle", "warn", "attack", "dazed"],
            Self::Boss => &[
                "idle", "warn", "attack", "crouch", "leap", "aim", "fire", "dazed", "hurt", "shot",
            ],
            Self::Roller | Self::Crumbler | Self::Updraft => &["idle", "warn"],
            _ => &["idle"],
        }
    }

    /// The size of the box that is touched, unless the class says another. A lift's height is its own.
    pub(super) fn usual_size(self) -> Size<World> {
        match self {
            Self::Exit => Size::new(16, 28),
            Self::Checkpoint => Size::new(24, 48),
            Self::Spring => Size::new(14, 10),
            Self::Mine => Size::new(10, 10),
            Self::Rocket => Size::new(24, 14),
            Self::Walker | Self::Flyer | Self::Hopper => Size::new(14, 12),
            Self::Charger => Size::new(20, 14),
            Self::Boss => Size::new(36, 28),
            Self::Roller => Size::new(18, 18),
            Self::Dropper => Size::new(6, 16),
            Self::Shooter => Size::new(12, 16),
            Self::Rescue => Size::new(16, 20),
            Self::Sign => Size::new(40, 24),
            Self::Gate => Size::new(28, 32),
            Self::Lift => Size::new(16, 8),
            _ => Size::new(16, 16),
        }
    }

    /// Its properties, with the values that they have unless a class or an object says otherwise. A gate or a seal
    /// names one of `levels`.
    pub(super) fn properties(self, levels: &Arc<[String]>) -> Vec<Property> {
        let points = |usual| Number::new("points", "", 0, 1_000_000, usual);
        let speed = |usual| Number::new("speed", "px/s", 1, 960, usual);
        let range = |usual| Number::new("range", "px", 0, 4096, usual);
        let delay = |usual| Number::new("delay", "1/60 s", 0, 3600, usual);
        let with_facing = |numbers: &[Number]| {
            let facing = Choice { is_optional: true, ..Choice::new("facing", ["left", "right"]) };
            [Property::Choice(facing)]
                .into_iter()
                .chain(numbers.iter().cloned().map(Property::Number))
                .collect()
        };
        let enemy = |speed, range| with_facing(&[speed, range, DAMAGE, HITS, points(200)]);
        let any_range = Number { unit: "px; 0 is any", ..range(0) };
        let numbers = match self {
            Self::Walker => return enemy(speed(30), any_range),
            Self::Flyer => return enemy(speed(60), range(88)),
            Self::Shooter => return enemy(speed(90), range(160)),
            Self::Hopper => return enemy(speed(72), range(112)),
            Self::Charger => return enemy(speed(180), range(128)),
            Self::Boss => {
                let hits = Number { usual: 6, ..HITS };
                return with_facing(&[
                    speed(180),
                    Number { min: 48, ..range(144) },
                    DAMAGE,
                    hits,
                    points(5000),
                ]);
            }
            Self::Roller => return with_facing(&[speed(90), any_range, DAMAGE, delay(30)]),
            Self::Dropper => vec![range(72), DAMAGE, delay(150)],
            Self::Crumbler => vec![delay(30)],
            Self::Updraft => vec![Number { min: 60, ..speed(210) }, delay(0)],
            Self::Key | Self::Door => {
                return vec![Property::Choice(Choice::new("color", KEY_COLORS))];
            }
            Self::Gate | Self::Seal => {
                return vec![Property::Choice(Choice::among("level", levels.clone()))];
            }
            Self::Sign => {
                return vec![Property::Text(Text {
                    name: "text",
                    usual: "Hello!".to_owned(),
                    is_stated: false,
                })];
            }
            Self::Exit => vec![points(2000)],
            Self::Coin => vec![points(100)],
            Self::Rescue => vec![points(1000)],
            Self::Health => vec![Number::new("hearts", "", 1, 10, 2)],
            Self::Mine => vec![DAMAGE],
            Self::Spring => vec![Number::new("height", "16 px each", 1, 40, 8).stated()],
            Self::Rocket => vec![Number::new("fuel", "1/60 s", 1, 36_000, 240).stated()],
            Self::Lift => {
                vec![
                    Number::new("width", "px", 1, 4096, 48).stated(),
                    Number { max: 240, ..speed(60) }.stated(),
                ]
            }
            Self::Start | Self::Checkpoint | Self::Hider => Vec::new(),
        };
        numbers.into_iter().map(Property::Number).collect()
    }
}
