//! The game's pictures. Every clip, or animation, is looked up at the start, so that a missing one
//! shows at once.

use modex::geom::Size;
use modex::raster::{Art, Atlas, Image, Layout};
use modex::scene::Clip;
use modex::ui::AtlasFont;

use super::suits::SUITS;
use crate::project::{SpriteSheets, bundled};

/// The characters on the sheet of the large font, and the size and the spacing of their cells.
const HEADING_CHARACTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,!?:'-/+%&";
const HEADING_CELL: Size = Size::new(12, 14);
const HEADING_ADVANCE: u32 = 10;

pub(super) struct GameArt {
    /// The player in each of [`SUITS`].
    pub(super) suits: [PlayerClips; SUITS.len()],
    pub(super) things: ThingClips,
    pub(super) heading_font: AtlasFont,
    pub(super) logo: Art,
    pub(super) ship: Art,
}

impl GameArt {
    pub(super) fn new(sheets: &SpriteSheets) -> Self {
        let glyphs = Atlas::new(picture("art/font.png"), Layout::packed(HEADING_CELL));
        Self {
            suits: std::array::from_fn(|suit| PlayerClips::new(sheets, suit)),
            things: ThingClips::new(sheets),
            heading_font: AtlasFont::new(glyphs, HEADING_CHARACTERS, HEADING_ADVANCE),
            logo: whole_picture("art/logo.png"),
            ship: whole_picture("art/ship.png"),
        }
    }
}

/// The clips of a player in one suit.
pub(super) struct PlayerClips {
    pub(super) idle: Clip,
    pub(super) run: Clip,
    pub(super) jump: Clip,
    pub(super) climb: Clip,
    pub(super) hurt: Clip,
    pub(super) cheer: Clip,
    pub(super) shoot: Clip,
    pub(super) ride: Clip,
    pub(super) portrait: Clip,
}

impl PlayerClips {
    fn new(sheets: &SpriteSheets, suit: usize) -> Self {
        let clip = |name| sheets.variant(name, suit).expect(bundled::CHECKED).clone();
        Self {
            idle: clip("idle"),
            run: clip("run"),
            jump: clip("jump"),
            climb: clip("climb"),
            hurt: clip("hurt"),
            cheer: clip("cheer"),
            shoot: clip("shoot"),
            ride: clip("ride"),
            portrait: clip("portrait"),
        }
    }
}

/// The clips of things, effects and icons.
pub(super) struct ThingClips {
    pub(super) walker: Clip,
    pub(super) flyer: Clip,
    pub(super) shooter: Clip,
    pub(super) crew: Clip,
    pub(super) saved_crew: Clip,
    pub(super) coin: Clip,
    pub(super) heart: Clip,
    pub(super) key: Clip,
    pub(super) spring: Clip,
    pub(super) sign: Clip,
    pub(super) mine: Clip,
    pub(super) shot: Clip,
    pub(super) enemy_shot: Clip,
    pub(super) debris: Clip,
    pub(super) sparkle: Clip,
    pub(super) puff: Clip,
    pub(super) lift: Clip,
    pub(super) clock: Clip,
    pub(super) helmet: Clip,
    pub(super) star: Clip,
    pub(super) door: Clip,
    pub(super) blast: Clip,
    pub(super) exit: Clip,
    pub(super) unlit_checkpoint: Clip,
    pub(super) lit_checkpoint: Clip,
    pub(super) parked_rocket: Clip,
    pub(super) rocket: Clip,
    pub(super) gate: Clip,
}

impl ThingClips {
    fn new(sheets: &SpriteSheets) -> Self {
        let clip = |name| sheets.clip(name).expect(bundled::CHECKED).clone();
        Self {
            walker: clip("walker"),
            flyer: clip("flyer"),
            shooter: clip("shooter"),
            crew: clip("crew"),
            saved_crew: clip("saved-crew"),
            coin: clip("coin"),
            heart: clip("heart"),
            key: clip("key"),
            spring: clip("spring"),
            sign: clip("sign"),
            mine: clip("mine"),
            shot: clip("shot"),
            enemy_shot: clip("enemy-shot"),
            debris: clip("debris"),
            sparkle: clip("sparkle"),
            puff: clip("puff"),
            lift: clip("lift"),
            clock: clip("clock"),
            helmet: clip("helmet"),
            star: clip("star"),
            door: clip("door"),
            blast: clip("blast"),
            exit: clip("exit"),
            unlit_checkpoint: clip("unlit-checkpoint"),
            lit_checkpoint: clip("lit-checkpoint"),
            parked_rocket: clip("parked-rocket"),
            rocket: clip("rocket"),
            gate: clip("gate"),
        }
    }
}

fn picture(path: &str) -> Image {
    bundled::storage().read_image(path).expect(bundled::CHECKED)
}

fn whole_picture(path: &str) -> Art {
    let image = picture(path);
    Art::new(image.colors(image.size().bounds()))
}
