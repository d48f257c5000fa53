//! Draws the bundled `highlands` level and writes its three files to `assets/levels`.
//! Run it from the repository root; the output is the same on every run.

mod canvas;
mod cave;
mod keep;
mod map;
mod noise;
mod palette;
mod scenery;
mod sheet;
mod terrain;
mod woodland;

use std::{fs, io};

fn main() -> io::Result<()> {
    let (art, attributes) = sheet::draw();
    let level = map::encode(include_str!("highlands.txt"));
    fs::write("assets/levels/highlands.pcx", encode_pcx(&art)?)?;
    fs::write("assets/levels/highlands.att", attributes)?;
    fs::write("assets/levels/highlands.lev", level)
}

fn encode_pcx(art: &canvas::Canvas) -> io::Result<Vec<u8>> {
    const DPI: (u16, u16) = (72, 72);
    let mut file = Vec::new();
    let size = (art.width as u16, art.height as u16);
    let mut writer = pcx::WriterPaletted::new(&mut file, size, DPI)?;
    for row in art.rows() {
        writer.write_row(row)?;
    }
    writer.write_palette(palette::colours().as_flattened())?;
    Ok(file)
}
