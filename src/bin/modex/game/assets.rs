//! The game's levels and art, which are built into the program.

use modex::files;
use modex::formats::image;
use modex::geom::{Cell, Size};
use modex::level::Level;
use modex::raster::{Art, Atlas, Color, Image, Layout};
use modex::ui::AtlasFont;

macro_rules! built_in {
    ($($path:literal)*) => { &[$(($path, include_bytes!(concat!("../../../../assets/", $path)))),*] };
}

const FILES: &[(&str, &[u8])] = built_in! {
    "hub/hub.tmx" "levels/1-landing.tmx" "levels/2-treetops.tmx" "levels/3-hollow.tmx"
    "levels/4-abyss.tmx" "levels/5-foundry.tmx" "levels/6-launch.tmx"
    "art/meadow.tsx" "art/meadow.png" "art/meadow-far.png" "art/meadow-near.png"
    "art/cavern.tsx" "art/cavern.png" "art/cavern-far.png" "art/cavern-near.png"
    "art/foundry.tsx" "art/foundry.png" "art/foundry-far.png" "art/foundry-near.png"
    "art/player.png" "art/portraits.png" "art/creatures.png" "art/things.png" "art/props.png"
    "art/font.png" "art/logo.png" "art/ship.png"
};
const CHECKED: &str = "the tests read every built-in file";

/// In the order of play.
pub const LEVELS: [&str; 6] =
    ["1-landing", "2-treetops", "3-hollow", "4-abyss", "5-foundry", "6-launch"];

/// The rows of the player's sheets.
pub(super) const SUITS: [(&str, Color); 8] = [
    ("Orange", Color::rgb(0xfb, 0x9a, 0x30)),
    ("Blue", Color::rgb(0x49, 0x9e, 0xf7)),
    ("Green", Color::rgb(0x55, 0xba, 0x45)),
    ("Pink", Color::rgb(0xf3, 0x75, 0xb2)),
    ("Violet", Color::rgb(0x9e, 0x61, 0xdf)),
    ("Red", Color::rgb(0xf3, 0x55, 0x49)),
    ("Teal", Color::rgb(0x2c, 0xbe, 0xae)),
    ("Yellow", Color::rgb(0xfb, 0xdb, 0x3c)),
];

pub(super) fn level(number: usize) -> Level {
    files::embedded_level(&format!("levels/{}.tmx", LEVELS[number]), FILES).expect(CHECKED)
}

pub(super) fn hub() -> Level {
    files::embedded_level("hub/hub.tmx", FILES).expect(CHECKED)
}

/// A run of cells on a sheet.
#[derive(Clone, Copy)]
pub(super) struct Strip {
    sheet: usize,
    first: Cell,
    frames: u32,
}

const fn strip(sheet: usize, x: i32, y: i32, frames: u32) -> Strip {
    Strip { sheet, first: Cell::new(x, y), frames }
}

const SHEETS: [(&str, u32); 5] =
    [("player", 24), ("portraits", 20), ("creatures", 24), ("things", 16), ("props", 32)];

impl Strip {
    pub(super) const IDLE: Self = strip(0, 0, 0, 2);
    pub(super) const RUN: Self = strip(0, 2, 0, 6);
    pub(super) const JUMP: Self = strip(0, 8, 0, 2);
    pub(super) const CLIMB: Self = strip(0, 10, 0, 2);
    pub(super) const HURT: Self = strip(0, 12, 0, 1);
    pub(super) const CHEER: Self = strip(0, 13, 0, 1);
    pub(super) const SHOOT: Self = strip(0, 14, 0, 1);
    pub(super) const RIDE: Self = strip(0, 15, 0, 1);
    pub(super) const PORTRAIT: Self = strip(1, 0, 0, 2);
    pub(super) const WALKER: Self = strip(2, 0, 0, 4);
    pub(super) const FLYER: Self = strip(2, 0, 1, 4);
    pub(super) const SHOOTER: Self = strip(2, 0, 2, 4);
    pub(super) const CREW: Self = strip(2, 0, 3, 2);
    pub(super) const SAVED_CREW: Self = strip(2, 2, 3, 2);
    pub(super) const COIN: Self = strip(3, 0, 0, 6);
    pub(super) const HEART: Self = strip(3, 6, 0, 2);
    pub(super) const KEY: Self = strip(3, 0, 1, 4);
    pub(super) const SPRING: Self = strip(3, 4, 1, 3);
    pub(super) const SIGN: Self = strip(3, 7, 1, 1);
    pub(super) const MINE: Self = strip(3, 0, 2, 2);
    pub(super) const SHOT: Self = strip(3, 2, 2, 2);
    pub(super) const ENEMY_SHOT: Self = strip(3, 4, 2, 2);
    pub(super) const DEBRIS: Self = strip(3, 6, 2, 2);
    pub(super) const SPARKLE: Self = strip(3, 0, 3, 4);
    pub(super) const PUFF: Self = strip(3, 4, 3, 4);
    pub(super) const LIFT: Self = strip(3, 0, 4, 3);
    pub(super) const CLOCK: Self = strip(3, 3, 4, 1);
    pub(super) const HELMET: Self = strip(3, 4, 4, 1);
    pub(super) const STAR: Self = strip(3, 6, 4, 1);
    pub(super) const DOOR: Self = strip(3, 0, 5, 4);
    pub(super) const BLAST: Self = strip(3, 4, 5, 4);
    pub(super) const EXIT: Self = strip(4, 0, 0, 4);
    pub(super) const UNLIT: Self = strip(4, 0, 1, 1);
    pub(super) const LIT: Self = strip(4, 1, 1, 3);
    pub(super) const PARKED: Self = strip(4, 0, 2, 1);
    pub(super) const ROCKET: Self = strip(4, 1, 2, 3);
    pub(super) const GATE: Self = strip(4, 0, 3, 4);

    /// The same shapes in another suit.
    pub(super) fn in_suit(self, suit: usize) -> Self {
        Self { first: Cell::new(self.first.x, (suit % SUITS.len()) as i32), ..self }
    }
}

pub(super) struct Gallery {
    sheets: [Atlas; 5],
    pub(super) heading: AtlasFont,
    pub(super) logo: Art,
    pub(super) ship: Art,
}

impl Gallery {
    pub(super) fn new() -> Self {
        let whole = |name| Art::new(picture(name).colors(picture(name).size().bounds()));
        let glyphs = Atlas::new(picture("font"), Layout::packed(Size::new(12, 14)));
        Self {
            sheets: SHEETS.map(|(name, side)| {
                Atlas::new(picture(name), Layout::packed(Size::new(side, side)))
            }),
            heading: AtlasFont::new(glyphs, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,!?:'-/+%&", 10),
            logo: whole("logo"),
            ship: whole("ship"),
        }
    }

    /// Past its last frame a strip starts again.
    pub(super) fn frame(&self, strip: Strip, frame: u32) -> &Art {
        self.sheets[strip.sheet]
            .at(strip.first + Cell::new((frame % strip.frames) as i32, 0))
            .expect(CHECKED)
    }

    /// Every colour of the sprites, for classic mode to make room for.
    pub(super) fn colors(&self) -> Vec<Color> {
        let pictures = self.sheets.iter().flat_map(|sheet| sheet.image().distinct_colors());
        let mut colors: Vec<_> = pictures
            .chain(picture("logo").distinct_colors())
            .filter(|color| !color.is_transparent())
            .collect();
        colors.sort_by_key(|color| color.to_rgba());
        colors.dedup();
        colors
    }
}

fn picture(name: &str) -> Image {
    let path = format!("art/{name}.png");
    image::decode(FILES.iter().find(|file| file.0 == path).expect(CHECKED).1).expect(CHECKED)
}
