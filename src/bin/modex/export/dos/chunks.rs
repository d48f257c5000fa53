//! The bytes that follow the runtime, as chunks are added.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde::Serialize;

use super::format::Chunk;

const IN_MEMORY: &str = "a list of bytes takes any write";

pub struct Chunks(pub Vec<u8>);

impl Chunks {
    pub fn add_bytes(&mut self, bytes: &[u8]) -> Chunk {
        let offset = self.0.len() as u32;
        let mut encoder = ZlibEncoder::new(&mut self.0, Compression::best());
        encoder.write_all(bytes).expect(IN_MEMORY);
        encoder.finish().expect(IN_MEMORY);
        Chunk { offset, packed_length: self.0.len() as u32 - offset, length: bytes.len() as u32 }
    }

    pub fn add(&mut self, record: &impl Serialize) -> Chunk {
        self.add_bytes(&postcard::to_allocvec(record).expect(IN_MEMORY))
    }
}
