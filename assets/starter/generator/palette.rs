//! The 256 colours: sixteen ramps of eight shades, then their opposites for the XOR cursor.
//! Each constant is a ramp's darkest index, so `GRASS + 7` is the brightest green.

pub const INK: u8 = 0;
pub const SKY: u8 = 8;
pub const CLOUD: u8 = 16;
pub const PEAK: u8 = 24;
pub const FOREST: u8 = 32;
pub const GRASS: u8 = 40;
pub const PINE: u8 = 48;
pub const EARTH: u8 = 56;
pub const WOOD: u8 = 64;
pub const STONE: u8 = 72;
pub const RED: u8 = 80;
pub const GOLD: u8 = 88;
pub const WATER: u8 = 96;
pub const CAVE: u8 = 104;
pub const GLOW: u8 = 112;
pub const AMETHYST: u8 = 120;

/// The flat colour that everything outdoors is baked onto.
pub const OPEN_SKY: u8 = SKY + 5;

const SHADES: usize = 8;

/// Shadow, midtone and highlight of each ramp. Shadows lean blue and highlights yellow.
const RAMP_KEYS: [[u32; 3]; 16] = [
    [0x000000, 0x101438, 0x485080], // INK
    [0x3c68c8, 0x78b4ec, 0xb8e4f8], // SKY
    [0x88a8e0, 0xc8d4f4, 0xfffcf0], // CLOUD
    [0x485498, 0x7888c8, 0xa8c4ec], // PEAK
    [0x143448, 0x347080, 0x80b8d8], // FOREST
    [0x0c3030, 0x3c9034, 0xd4ec68], // GRASS
    [0x081c2c, 0x186850, 0x88c870], // PINE
    [0x20121e, 0x7c4838, 0xe4b478], // EARTH
    [0x2c1418, 0x905428, 0xf4cc80], // WOOD
    [0x201c38, 0x7c7890, 0xf4e8d0], // STONE
    [0x300c2c, 0xb02c38, 0xffa070], // RED
    [0x782410, 0xf4a420, 0xfffcc0], // GOLD
    [0x0c1c54, 0x248cc8, 0xdcfffc], // WATER
    [0x0c0a1c, 0x3c3868, 0x98a4c8], // CAVE
    [0x181024, 0x582c38, 0xc87838], // GLOW
    [0x2c1050, 0xa83cc0, 0xffdcf8], // AMETHYST
];

/// A shade of `ramp`, clamped so that lighting sums cannot spill into the next ramp.
pub fn shade(ramp: u8, level: i32) -> u8 {
    ramp + level.clamp(0, SHADES as i32 - 1) as u8
}

/// The whole palette as red, green and blue.
pub fn colours() -> [[u8; 3]; 256] {
    let mut colours = [[0; 3]; 256];
    for index in 0..RAMP_KEYS.len() * SHADES {
        let colour = blend(RAMP_KEYS[index / SHADES], index % SHADES);
        let [red, green, blue] = colour.map(u32::from);
        let is_dark = 3 * red + 6 * green + blue < 1280;
        colours[index] = colour;
        colours[255 - index] = if is_dark { [255; 3] } else { [0; 3] };
    }
    colours
}

fn blend([shadow, midtone, highlight]: [u32; 3], level: usize) -> [u8; 3] {
    let (from, to, step, steps) = match level as u32 {
        level @ 0..4 => (shadow, midtone, level, 4),
        level => (midtone, highlight, level - 4, 3),
    };
    [16, 8, 0].map(|shift| {
        let sum = (from >> shift & 255) * (steps - step) + (to >> shift & 255) * step;
        // The VGA DAC keeps only six bits a channel.
        let dac = (sum / steps) as u8 >> 2;
        dac << 2 | dac >> 4
    })
}
