//! Turns the text map into tile numbers. `sheet::PIECES` is the key to its symbols.

use modex::geom::{Grid, Size};

use crate::noise::hash;
use crate::sheet::{Fit, PIECES, Piece};

/// Symbols that ground shows no edge against.
const GROUND: &str = "#*W";
/// Symbols that ground shows a bare, grassless edge against.
const UNDERGROUND: &str = ":-htXAV^xm$p~";
const VALLEY: &str = "FBf";

pub struct Map(Vec<Vec<char>>);

impl Map {
    pub fn parse(text: &str) -> Self {
        let rows: Vec<Vec<char>> = text.lines().map(|row| row.chars().collect()).collect();
        assert!(rows.iter().all(|row| row.len() == rows[0].len()), "ragged map");
        Self(rows)
    }

    pub fn size(&self) -> Size<Grid> {
        Size::new(self.0[0].len() as u32, self.0.len() as u32)
    }

    /// The symbol in a cell. The border cells continue outwards, so ground has no edge there.
    fn at(&self, x: i32, y: i32) -> char {
        let row = &self.0[y.clamp(0, self.0.len() as i32 - 1) as usize];
        row[x.clamp(0, row.len() as i32 - 1) as usize]
    }

    pub fn tile(&self, x: i32, y: i32) -> u8 {
        let symbol = self.at(x, y);
        if let Some(edge) = self.ground_edge(x, y) {
            return edge;
        }
        let piece = find(symbol);
        let [_, _, width, height] = piece.block;
        let same = |x, y| self.at(x, y) == symbol;
        let left = (0..x).rev().take_while(|&x| same(x, y)).count() as i32;
        let above = (0..y).rev().take_while(|&y| same(x, y)).count() as i32;
        match piece.fit {
            Fit::Repeat => piece.tile(left % width, above % height),
            Fit::Scatter => piece.tile(hash(x, y, width), 0),
            Fit::Stretch => piece.tile(
                slice(left == 0, !same(x + 1, y), width),
                slice(above == 0, !same(x, y + 1), height),
            ),
        }
    }

    /// The side or corner tile for ground that touches anything else.
    fn ground_edge(&self, x: i32, y: i32) -> Option<u8> {
        if self.at(x, y) != '#' {
            return None;
        }
        let open = |(dx, dy)| {
            let symbol = self.at(x + dx, y + dy);
            // A cliff above a pool carries on behind the water.
            let is_hidden = GROUND.contains(symbol) || (symbol == '~' && dy > 0);
            (!is_hidden).then_some(symbol)
        };
        let [left, right, above, below] = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(open);
        if let Some(neighbour) = left.or(right).or(above).or(below) {
            let edges = match neighbour {
                _ if UNDERGROUND.contains(neighbour) => '3',
                _ if VALLEY.contains(neighbour) => '2',
                _ => '1',
            };
            let column = slice(left.is_some(), right.is_some(), 3);
            return Some(find(edges).tile(column, slice(above.is_some(), below.is_some(), 3)));
        }
        [(0, 0), (1, 0), (0, 1), (1, 1)].iter().find_map(|&(x, y)| {
            let is_bare = UNDERGROUND.contains(open((2 * x - 1, 2 * y - 1))?);
            Some(find(if is_bare { '5' } else { '4' }).tile(x, y))
        })
    }
}

fn find(symbol: char) -> &'static Piece {
    let piece = PIECES.iter().find(|piece| piece.symbol == symbol);
    piece.unwrap_or_else(|| panic!("no piece has the symbol {symbol:?}"))
}

/// Picks the first, middle or last of `count` tiles along one axis.
fn slice(is_first: bool, is_last: bool, count: i32) -> i32 {
    match (is_first, is_last) {
        (true, _) => 0,
        (_, true) => count - 1,
        _ => count / 2,
    }
}
