//! A level's cells for other people's engines: as CSV, as raw numbers and as a C header.
//!
//! Each holds every tile layer from the bottom up, row by row. A cell is its tile's number from 0,
//! with any flips in bits 29 to 31 as Tiled has them.

mod c_header;
mod cells;
mod numbers;

pub(crate) use cells::Cells;
