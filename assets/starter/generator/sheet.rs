//! The catalogue of pieces: where each sits on the tile sheet, and its symbol on the map.

use crate::canvas::{Canvas, TILE};
use crate::palette::{AMETHYST, RED, WATER};
use crate::{cave, keep, scenery, terrain, woodland};
use Fit::{Repeat, Scatter, Stretch};

const COLUMNS: i32 = 20;
const ROWS: i32 = 12;
const SOLID: u8 = 0x0F;
const SOLID_ON_TOP: u8 = 0x01;

/// How a piece covers a patch of its symbol on the map.
#[derive(Clone, Copy)]
pub enum Fit {
    /// Whole copies, starting from the patch's top left.
    Repeat,
    /// The outer tiles at the patch's edges and the middle one between them.
    Stretch,
    /// Any of its tiles, which are interchangeable.
    Scatter,
}

/// A rectangle of tiles that is drawn as one picture.
pub struct Piece {
    pub symbol: char,
    /// Column, row, width and height on the sheet, in tiles.
    pub block: [i32; 4],
    pub fit: Fit,
    draw: fn(&mut Canvas),
}

impl Piece {
    pub fn tile(&self, x: i32, y: i32) -> u8 {
        ((self.block[1] + y) * COLUMNS + self.block[0] + x) as u8
    }

    /// Which sides of the tiles in row `y` of the piece block movement.
    fn attributes(&self, y: i32) -> u8 {
        match (self.symbol, y) {
            ('#' | '*' | '1'..='5', _) => SOLID,
            ('=' | '-' | 'H' | 'h' | 'I' | 'p', 0) | ('B', 1) => SOLID_ON_TOP,
            _ => 0,
        }
    }
}

const fn piece(symbol: char, block: [i32; 4], fit: Fit, draw: fn(&mut Canvas)) -> Piece {
    Piece { symbol, block, fit, draw }
}

/// The digits never appear on the map: they are the edges that `#` takes on by itself.
pub const PIECES: &[Piece] = &[
    piece('.', [0, 0, 1, 1], Repeat, scenery::sky),
    piece('"', [0, 1, 1, 1], Repeat, scenery::zenith),
    piece('v', [0, 2, 1, 1], Repeat, scenery::birds),
    piece('M', [1, 0, 9, 3], Repeat, scenery::mountains),
    piece('F', [10, 0, 2, 3], Repeat, scenery::forest),
    piece('B', [12, 0, 2, 3], Repeat, scenery::bridge),
    piece('C', [14, 0, 6, 2], Repeat, scenery::cloud),
    piece('c', [14, 2, 4, 1], Repeat, scenery::cloud),
    piece('o', [18, 2, 2, 1], Repeat, scenery::cloud),
    piece('1', [0, 3, 3, 3], Stretch, terrain::meadow),
    piece('2', [3, 3, 3, 3], Stretch, terrain::valley),
    piece('3', [6, 3, 3, 3], Stretch, terrain::cavern),
    piece('4', [9, 3, 2, 2], Repeat, terrain::meadow_corners),
    piece('5', [11, 3, 2, 2], Repeat, terrain::cavern_corners),
    piece('#', [9, 5, 4, 1], Scatter, terrain::buried),
    piece('W', [13, 3, 2, 3], Stretch, scenery::waterfall),
    piece('~', [15, 3, 2, 3], Repeat, scenery::pool),
    piece('=', [17, 3, 3, 1], Stretch, woodland::planks),
    piece('+', [17, 4, 3, 1], Stretch, woodland::fence),
    piece('-', [17, 5, 3, 1], Stretch, cave::planks),
    piece('O', [0, 6, 4, 4], Repeat, woodland::oak),
    piece('P', [4, 6, 2, 4], Repeat, woodland::pine),
    piece(',', [0, 10, 4, 1], Scatter, woodland::flowers),
    piece('b', [4, 10, 2, 1], Repeat, woodland::bush),
    piece('r', [0, 11, 2, 1], Repeat, woodland::rocks),
    piece('>', [2, 11, 1, 1], Repeat, woodland::signpost),
    piece('s', [3, 11, 2, 1], Repeat, woodland::crates),
    piece('f', [5, 11, 2, 1], Repeat, scenery::undergrowth),
    piece('T', [6, 6, 2, 5], Repeat, keep::tower),
    piece('n', [8, 6, 2, 1], Repeat, keep::battlement),
    piece('G', [8, 7, 2, 2], Repeat, keep::gate),
    piece('Y', [8, 9, 1, 2], Repeat, |art| keep::banner(art, RED)),
    piece('y', [9, 9, 1, 2], Repeat, |art| keep::banner(art, WATER)),
    piece('K', [7, 11, 1, 1], Repeat, keep::wall),
    piece('k', [8, 11, 1, 1], Repeat, keep::ivy_wall),
    piece('w', [9, 11, 1, 1], Repeat, keep::window),
    piece('R', [10, 6, 3, 3], Repeat, keep::ruin),
    piece('I', [10, 9, 1, 3], Stretch, keep::column),
    piece('H', [11, 9, 1, 3], Stretch, woodland::ladder),
    piece('h', [12, 9, 1, 3], Stretch, cave::ladder),
    piece('t', [13, 6, 3, 2], Repeat, cave::torch),
    piece('X', [16, 6, 2, 2], Repeat, |art| cave::cluster(art, WATER)),
    piece('A', [18, 6, 2, 2], Repeat, |art| cave::cluster(art, AMETHYST)),
    piece('V', [13, 8, 3, 1], Scatter, |art| cave::dripstones(art, 0)),
    piece('^', [13, 9, 3, 1], Scatter, |art| cave::dripstones(art, 15)),
    piece('x', [16, 8, 4, 1], Scatter, cave::shards),
    piece('m', [16, 9, 2, 1], Scatter, cave::mushrooms),
    piece('$', [18, 9, 2, 1], Repeat, cave::treasure),
    piece('p', [13, 10, 3, 2], Repeat, cave::pit_props),
    piece(':', [16, 10, 4, 1], Scatter, cave::rough_wall),
    piece('*', [16, 11, 3, 1], Scatter, terrain::ore),
];

/// Draws every piece, returning the sheet and one attribute byte for each of its tiles.
pub fn draw() -> (Canvas, Vec<u8>) {
    let mut sheet = Canvas::new(COLUMNS, ROWS);
    let mut attributes = vec![0; (COLUMNS * ROWS) as usize];
    for piece in PIECES {
        let [column, row, width, height] = piece.block;
        let mut art = Canvas::new(width, height);
        (piece.draw)(&mut art);
        sheet.paste(column * TILE, row * TILE, &art);
        for y in 0..height {
            let first = usize::from(piece.tile(0, y));
            attributes[first..first + width as usize].fill(piece.attributes(y));
        }
    }
    (sheet, attributes)
}
