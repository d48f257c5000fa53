//! The program's own file, from which each chunk is read when it is needed.

use bytemuck::{Zeroable, bytes_of_mut};
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress, inflate_flags};
use serde::de::DeserializeOwned;

use crate::format::{Chunk, Footer};
use crate::pc::dos::{self, DosError, File, Origin};
use crate::pc::{self, adlib, heap, timer};

/// A few sectors at a time keep a floppy turning.
const READ_BYTES: usize = 2048;

pub struct ProgramFile {
    file: File,
    pub path: Vec<u8>,
    pub footer: Footer,
}

impl ProgramFile {
    pub fn open() -> Self {
        let path = dos::own_path();
        let file = File::open(&path).unwrap_or_else(|error| fail(&path, error));
        let mut footer = Footer::zeroed();
        let read = file
            .seek(Origin::End, -(size_of::<Footer>() as i32))
            .and_then(|()| file.read(bytes_of_mut(&mut footer)));
        if let Err(error) = read {
            fail(&path, error);
        }
        if footer.mark != Footer::MARK {
            fail(&path, DosError::DAMAGED);
        }
        Self { file, path, footer }
    }

    pub fn read<T: DeserializeOwned>(&self, chunk: Chunk) -> T {
        let bytes = self.read_bytes(chunk);
        let record = timer::stopped(|| postcard::from_bytes(&bytes));
        record.unwrap_or_else(|_| fail(&self.path, DosError::DAMAGED))
    }

    pub fn read_bytes(&self, chunk: Chunk) -> Vec<u8> {
        let mut bytes = vec![0; chunk.length as usize];
        self.read_into(chunk, &mut bytes);
        bytes
    }

    /// The game cannot go on without its file, so a failure ends the program.
    pub fn read_into(&self, chunk: Chunk, bytes: &mut [u8]) {
        // No note must hang while a floppy is read.
        adlib::release_notes();
        if let Err(error) = timer::stopped(|| self.unpack(chunk, bytes)) {
            fail(&self.path, error);
        }
    }

    fn unpack(&self, chunk: Chunk, bytes: &mut [u8]) -> Result<(), DosError> {
        const FLAGS: u32 = inflate_flags::TINFL_FLAG_PARSE_ZLIB_HEADER
            | inflate_flags::TINFL_FLAG_HAS_MORE_INPUT
            | inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
        self.file.seek(Origin::Start, (heap::runtime_bytes() + chunk.offset) as i32)?;
        let mut state = DecompressorOxide::new();
        let mut packed = [0; READ_BYTES];
        let mut unread = chunk.packed_length as usize;
        let mut unpacked = 0;
        loop {
            let count = self.file.read(&mut packed[..unread.min(READ_BYTES)])?;
            unread -= count;
            let (status, _, written) =
                decompress(&mut state, &packed[..count], bytes, unpacked, FLAGS);
            unpacked += written;
            match status {
                TINFLStatus::Done => return Ok(()),
                TINFLStatus::NeedsMoreInput if count > 0 => {}
                _ => return Err(DosError::DAMAGED),
            }
        }
    }
}

fn fail(path: &[u8], error: DosError) -> ! {
    pc::fail(format_args!(
        "{} cannot be read: {error}.\r\nKeep its disk in the drive, or copy the game again.",
        String::from_utf8_lossy(path)
    ))
}
