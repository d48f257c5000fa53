//! The project that is built into the program: Comet Crew.

use modex::files::Storage;

use super::object_classes::ObjectClasses;
use super::sprite_sheets::SpriteSheets;

/// Why reading a built-in file cannot fail.
pub const CHECKED: &str = "the tests read every built-in file";

/// Lists each of these files of `assets/` with its bytes.
macro_rules! built_in {
    ($($path:literal)*) => { &[$(($path, include_bytes!(concat!("../../../../assets/", $path)))),*] };
}

const FILES: &[(&str, &[u8])] = built_in! {
    "classes.toml" "sprites.toml"
    "hub/hub.tmx" "levels/1-landing.tmx" "levels/2-treetops.tmx" "levels/3-hollow.tmx"
    "levels/4-abyss.tmx" "levels/5-foundry.tmx" "levels/6-launch.tmx"
    "art/meadow.tsx" "art/meadow.png" "art/meadow-far.png" "art/meadow-near.png"
    "art/cavern.tsx" "art/cavern.png" "art/cavern-far.png" "art/cavern-near.png"
    "art/foundry.tsx" "art/foundry.png" "art/foundry-far.png" "art/foundry-near.png"
    "art/player.png" "art/portraits.png" "art/creatures.png" "art/things.png" "art/props.png"
    "art/font.png" "art/logo.png" "art/ship.png"
};

pub fn storage() -> Storage {
    Storage::embedded(FILES)
}

pub fn classes() -> ObjectClasses {
    ObjectClasses::load(&storage()).expect(CHECKED)
}

pub fn sprite_sheets() -> SpriteSheets {
    SpriteSheets::load(&storage()).expect(CHECKED)
}
