//! The level that is built into the program.

use std::error::Error;

use crate::formats::att;
use crate::formats::lev::Lev;
use crate::formats::sheet::{self, Sheet, SheetKind};
use crate::level::{Level, book};

pub(super) const LEV: &[u8] = include_bytes!("../../assets/levels/highlands.lev");
const PCX: &[u8] = include_bytes!("../../assets/levels/highlands.pcx");
const ATT: &[u8] = include_bytes!("../../assets/levels/highlands.att");

const CHECKED: &str = "the tests read the bundled files";

/// Highlands, a level of our own in the 1994 format.
pub fn bundled_level() -> Level {
    let read = || -> Result<Level, Box<dyn Error>> {
        Ok(Lev::decode(LEV)?.to_level(sheet::tileset(&sheet(), None)?)?)
    };
    read().expect(CHECKED)
}

pub(super) fn sheet() -> Sheet {
    let mut sheet = Sheet::decode(PCX, SheetKind::Background).expect(CHECKED);
    sheet.set_attributes(&att::decode(ATT, book::BACKGROUND_TILES).expect(CHECKED));
    sheet
}
