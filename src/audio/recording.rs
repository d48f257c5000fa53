//! Reading sampled sound, WAV and Ogg Vorbis, into stereo at the mixer's rate.

use std::io::Cursor;

use lewton::inside_ogg::OggStreamReader;

use super::error::SoundError;
use super::rate::RATE;

const MOST_MINUTES: u32 = 10;
const RATES: std::ops::RangeInclusive<u32> = 1_000..=192_000;

/// The first two channels of a file, at its own rate.
struct Recording {
    rate: u32,
    pairs: Vec<[i16; 2]>,
}

pub(super) fn decode_wav(bytes: &[u8]) -> Result<Vec<[i16; 2]>, SoundError> {
    let damaged = |error| SoundError::damaged("WAV", error);
    let mut reader = hound::WavReader::new(bytes).map_err(damaged)?;
    let format = reader.spec();
    let mut recording = Recording::at_rate(format.sample_rate)?;
    recording.check_length(reader.duration() as usize)?;
    let samples: Result<Vec<i16>, _> = match format.sample_format {
        hound::SampleFormat::Float => {
            reader.samples::<f32>().map(|sample| Ok((sample? * 32_768.0) as i16)).collect()
        }
        hound::SampleFormat::Int => {
            let to_16_bits =
                |sample: i32| ((i64::from(sample) << 16) >> format.bits_per_sample.min(32)) as i16;
            reader.samples::<i32>().map(|sample| sample.map(to_16_bits)).collect()
        }
    };
    recording.add(&samples.map_err(damaged)?, format.channels.into())?;
    recording.resampled()
}

pub(super) fn decode_ogg(bytes: &[u8]) -> Result<Vec<[i16; 2]>, SoundError> {
    let damaged = |error| SoundError::damaged("OGG", error);
    let mut reader = OggStreamReader::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut recording = Recording::at_rate(reader.ident_hdr.audio_sample_rate)?;
    while let Some(samples) = reader.read_dec_packet_itl().map_err(damaged)? {
        recording.add(&samples, reader.ident_hdr.audio_channels.into())?;
    }
    // The last packet is padded, and the padding would be a gap in a loop.
    if let Some(length) = reader.get_last_absgp().filter(|&length| length > 0) {
        recording.pairs.truncate(length as usize);
    }
    recording.resampled()
}

impl Recording {
    fn at_rate(rate: u32) -> Result<Self, SoundError> {
        if !RATES.contains(&rate) {
            return Err(SoundError::new(format_args!(
                "its rate is {rate} Hz; it must be from {} to {}",
                RATES.start(),
                RATES.end()
            )));
        }
        Ok(Self { rate, pairs: Vec::new() })
    }

    fn check_length(&self, pairs: usize) -> Result<(), SoundError> {
        if pairs > (self.rate * 60 * MOST_MINUTES) as usize {
            return Err(SoundError::new(format_args!(
                "it is longer than the limit of {MOST_MINUTES} minutes"
            )));
        }
        Ok(())
    }

    fn add(&mut self, interleaved: &[i16], channels: usize) -> Result<(), SoundError> {
        let frames = interleaved.chunks_exact(channels.max(1));
        self.check_length(self.pairs.len() + frames.len())?;
        self.pairs.extend(frames.map(|frame| [frame[0], *frame.get(1).unwrap_or(&frame[0])]));
        Ok(())
    }

    /// The samples at the mixer's rate, by Catmull-Rom interpolation.
    fn resampled(self) -> Result<Vec<[i16; 2]>, SoundError> {
        if self.pairs.is_empty() {
            return Err(SoundError::new("it holds no samples"));
        }
        if self.rate == RATE {
            return Ok(self.pairs);
        }
        let from = u64::from(self.rate);
        let to = u64::from(RATE);
        let last = self.pairs.len() - 1;
        let pair_at = |number: u64| {
            let whole = (number * from / to) as usize;
            let t = (number * from % to) as f32 / RATE as f32;
            let places = [whole.saturating_sub(1), whole, whole + 1, whole + 2];
            [0, 1].map(|channel| {
                let [a, b, c, d] =
                    places.map(|place| f32::from(self.pairs[place.min(last)][channel]));
                let curve = 2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a);
                (b + 0.5 * t * (c - a + t * curve)).round() as i16
            })
        };
        Ok((0..(self.pairs.len() as u64 * to).div_ceil(from)).map(pair_at).collect())
    }
}
