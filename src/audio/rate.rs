//! The rate at which all sound is mixed.

/// The samples in a second, of each channel.
pub(super) const RATE: u32 = 44_100;

/// A left and a right sample of 16 bits, as numbers from -1 to 1.
pub(super) fn to_floats(pair: [i16; 2]) -> [f32; 2] {
    pair.map(|sample| f32::from(sample) / 32_768.0)
}
