//! The hero of a project: its looks, its size and how it moves.

use modex::geom::{Size, World};
use modex::raster::Color;

use super::look::Suit;
use super::look_reader::{LOOK_KEYS, LookReader};
use super::property::Number;
use super::table::{Mistake, Table};

const CLIP_NAMES: [&str; 10] =
    ["idle", "run", "jump", "fall", "climb", "hurt", "cheer", "shoot", "ride", "portrait"];
const USUAL_SIZE: Size<World> = Size::new(10, 18);
const USUAL_COLOR: Color = Color::rgb(0xfb, 0x9a, 0x30);
const MOST_SUITS: usize = 16;

/// The numbers that `[hero]` may have.
pub const HERO_NUMBERS: [Number; 9] = [
    Number::new("run_speed", "px/s", 10, 1920, 120),
    Number::new("jump_height", "px", 1, 2048, 53),
    Number::new("air_jumps", "", 0, 9, 0),
    Number::new("hearts", "", 1, 10, 5),
    Number::new("gravity", "px/s²", 60, 14_400, 900),
    Number::new("fall_speed", "px/s", 10, 4800, 300),
    Number::new("climb_speed", "px/s", 10, 1200, 75),
    Number::new("grip", "px/s²", 30, 28_800, 675),
    Number::new("air_grip", "px/s²", 0, 28_800, 450),
];

#[derive(Clone)]
pub struct Hero {
    /// The looks that a player chooses among. There is at least one.
    pub suits: Vec<Suit>,
    /// The size of the box that collides.
    pub size: Size<World>,
    pub can_shoot: bool,
    /// The value of each of [`HERO_NUMBERS`].
    numbers: [i32; HERO_NUMBERS.len()],
}

impl Hero {
    /// The value of the one of [`HERO_NUMBERS`] that has this name.
    pub fn number(&self, name: &str) -> i32 {
        self.numbers[HERO_NUMBERS
            .iter()
            .position(|number| number.name == name)
            .expect("it is one of the hero's numbers")]
    }

    /// Reads `[hero]`. With no sheet, the hero looks like `usual`.
    pub(super) fn read(
        table: &Table<'_>,
        looks: &mut LookReader<'_>,
        usual: Option<&Self>,
    ) -> Result<Self, Mistake> {
        let number_names = HERO_NUMBERS.map(|number| number.name);
        table.allow(LOOK_KEYS.into_iter().chain(number_names).chain([
            "size",
            "suits",
            "can_shoot",
        ]))?;
        let mut numbers = HERO_NUMBERS.map(|number| number.usual);
        for (value, number) in numbers.iter_mut().zip(HERO_NUMBERS) {
            *value = table.number(number.name, number.min..=number.max)?.unwrap_or(number.usual);
        }
        let suits = match usual {
            _ if table.has("sheet") => read_suits(table, looks)?,
            Some(usual) if !table.has("clips") && !table.has("suits") => {
                usual.borrowed(looks).suits
            }
            _ => return Err(table.lacks("sheet")),
        };
        Ok(Self {
            suits,
            size: table.size("size")?.map_or(USUAL_SIZE, Size::cast),
            can_shoot: table.flag("can_shoot")?.unwrap_or(true),
            numbers,
        })
    }

    /// A copy for another project.
    pub(super) fn borrowed(&self, looks: &mut LookReader<'_>) -> Self {
        for (_, clip) in self.suits.iter().flat_map(|suit| &suit.look.clips) {
            looks.note_colors(clip);
        }
        self.clone()
    }
}

fn read_suits(hero: &Table<'_>, looks: &mut LookReader<'_>) -> Result<Vec<Suit>, Mistake> {
    let listed = hero.tables("suits")?;
    if listed.len() > MOST_SUITS {
        return Err(hero.mistake("suits", format_args!("the limit is {MOST_SUITS} suits")));
    }
    let mut suits = Vec::new();
    for (table, row) in listed.iter().zip(0..) {
        table.allow(["name", "color"])?;
        let name = table.text("name")?.ok_or_else(|| table.lacks("name"))?.to_owned();
        let color = table.text("color")?.map_or(Some(USUAL_COLOR), Color::from_hex);
        let color = color.ok_or_else(|| {
            table.mistake("color", "a colour is six hex digits, such as \"#ff8800\"")
        })?;
        suits.push(Suit { name, color, look: looks.look(hero, &CLIP_NAMES, true, row)? });
    }
    if suits.is_empty() {
        suits.push(Suit {
            name: String::new(),
            color: USUAL_COLOR,
            look: looks.look(hero, &CLIP_NAMES, true, 0)?,
        });
    }
    Ok(suits)
}
