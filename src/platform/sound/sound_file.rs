//! Writing a session's sound to a WAV file, which appears only once it is whole.

use std::fs::File;
use std::io::{self, BufWriter, Seek};
use std::path::{Path, PathBuf};

use hound::{SampleFormat, WavSpec, WavWriter};

use super::tick_samples::SAMPLES_PER_TICK;
use crate::audio::Mixer;
use crate::files::{FileError, Storage};

/// A WAV counts its bytes in 32 bits, which hold six and three quarter hours.
const MOST_HOURS: u32 = 6;

pub(crate) struct SoundFile {
    path: PathBuf,
    /// The writer's own file, which has no name and is copied at the end.
    draft: File,
    writer: WavWriter<BufWriter<File>>,
    /// A failure is told only at the end, since stopping would cost the user their work.
    outcome: Result<(), FileError>,
}

impl SoundFile {
    pub(crate) fn create(path: &Path) -> Result<Self, FileError> {
        if !path.extension().is_some_and(|own| own.eq_ignore_ascii_case("wav")) {
            return Err(FileError::new(path, "the name of a sound file must end in .wav"));
        }
        // Beside the file, this finds out at once if its folder cannot be written.
        let draft = tempfile::tempfile_in(Path::new(".").join(path).with_file_name("."))
            .map_err(FileError::at(path))?;
        let format = WavSpec {
            channels: 2,
            sample_rate: Mixer::RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let output = BufWriter::new(draft.try_clone().map_err(FileError::at(path))?);
        let writer = WavWriter::new(output, format).map_err(FileError::at(path))?;
        Ok(Self { path: path.to_owned(), draft, writer, outcome: Ok(()) })
    }

    /// Adds one tick: these `samples`, and then silence.
    pub(crate) fn write_tick(&mut self, samples: &[[f32; 2]]) {
        if self.outcome.is_ok() {
            self.outcome = self.write_samples(samples);
        }
    }

    fn write_samples(&mut self, samples: &[[f32; 2]]) -> Result<(), FileError> {
        if self.writer.duration() >= MOST_HOURS * 3600 * Mixer::RATE {
            return Err(FileError::new(
                &self.path,
                format!("the limit is {MOST_HOURS} hours of sound"),
            ));
        }
        let padded = samples.as_flattened().iter().chain(std::iter::repeat(&0.0));
        for sample in padded.take(2 * SAMPLES_PER_TICK) {
            let whole = (sample * f32::from(i16::MAX)).round() as i16;
            self.writer.write_sample(whole).map_err(FileError::at(&self.path))?;
        }
        Ok(())
    }

    pub(crate) fn finish(mut self) -> Result<(), FileError> {
        self.outcome?;
        self.writer.finalize().map_err(FileError::at(&self.path))?;
        Storage::disk().write_with(&self.path, |target| {
            self.draft.rewind()?;
            io::copy(&mut self.draft, target).map(drop)
        })
    }
}
