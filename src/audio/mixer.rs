//! Adding up the sounds that are playing into stereo samples.

use std::sync::Arc;
use std::time::Duration;

use super::limiter::Limiter;
use super::playhead::Playhead;
use super::rate::RATE;
use super::sound::Sound;

/// The most effects that play at once.
const MAX_VOICES: usize = 16;
/// The most tunes that sound at once, as the older ones fade.
const MAX_TUNES: usize = 3;
/// No tune starts or stops, and no volume changes, faster than this, so nothing clicks.
const SHORTEST_FADE: Duration = Duration::from_millis(5);

/// The effects and the music that are playing. A mix that would clip is turned down instead.
///
/// Neither starting a sound nor mixing allocates, but for a tracker's module.
#[derive(Debug)]
pub struct Mixer {
    voices: Vec<Voice>,
    /// The last is the current tune, unless it is fading out as the others are.
    tunes: Vec<Voice>,
    effects_volume: Ramp,
    music_volume: Ramp,
    limiter: Limiter,
}

/// One sound that is playing.
#[derive(Debug)]
struct Voice {
    playhead: Playhead,
    /// What the left and the right are multiplied by.
    gains: [f32; 2],
    fade: Ramp,
}

/// A volume that moves to its target by a step for each sample.
#[derive(Clone, Copy, Debug)]
struct Ramp {
    now: f32,
    target: f32,
    step: f32,
}

impl Mixer {
    /// The samples in a second, of each sound and of each channel of the output.
    pub const RATE: u32 = 44_100;

    /// Starts with nothing playing, and both volumes at 1.
    pub fn new() -> Self {
        const { assert!(Self::RATE == RATE) };
        Self {
            voices: Vec::with_capacity(MAX_VOICES),
            tunes: Vec::with_capacity(MAX_TUNES),
            effects_volume: Ramp::at(1.0),
            music_volume: Ramp::at(1.0),
            limiter: Limiter::new(),
        }
    }

    /// Starts a mono sound, whose `samples` are from -1 to 1, over whatever is playing. Each sample
    /// is multiplied by `volume`. If 16 sounds are playing already, the new one is dropped.
    pub fn play(&mut self, samples: &Arc<[f32]>, volume: f32) {
        self.add_voice(Playhead::Mono { samples: Arc::clone(samples), played: 0 }, [volume; 2]);
    }

    /// Plays `sound` once, as [`play`](Self::play) does. `pan` is from -1, for the left alone, to 1.
    pub fn play_effect(&mut self, sound: &Sound, volume: f32, pan: f32) {
        let gains = [1.0 - pan, 1.0 + pan].map(|share| volume * share.clamp(0.0, 1.0));
        self.add_voice(Playhead::start(sound, false), gains);
    }

    /// Makes `sound` the music, which loops unless it is a score that has no loop. Any music that is
    /// playing fades out over `fade`, as the new fades in.
    pub fn play_music(&mut self, sound: &Sound, fade: Duration) {
        self.stop_music(fade);
        if self.tunes.len() == MAX_TUNES {
            self.tunes.remove(0);
        }
        let mut ramp = Ramp::at(0.0);
        ramp.go_to(1.0, fade);
        self.tunes.push(Voice {
            playhead: Playhead::start(sound, true),
            gains: [1.0; 2],
            fade: ramp,
        });
    }

    /// Fades the music out over `fade`.
    pub fn stop_music(&mut self, fade: Duration) {
        if let Some(tune) = self.tunes.last_mut() {
            tune.fade.go_to(0.0, fade);
        }
    }

    /// Sets what all effects are multiplied by, those that are playing too.
    pub fn set_effects_volume(&mut self, volume: f32) {
        self.effects_volume.set(volume, self.voices.is_empty());
    }

    /// Sets what the music is multiplied by.
    pub fn set_music_volume(&mut self, volume: f32) {
        self.music_volume.set(volume, self.tunes.is_empty());
    }

    /// Whether any sound has samples left to mix.
    pub fn is_playing(&self) -> bool {
        !self.voices.is_empty() || !self.tunes.is_empty()
    }

    /// Fills `output` with the next pairs of left and right samples, each from -1 to 1.
    pub fn mix(&mut self, output: &mut [[f32; 2]]) {
        output.fill([0.0; 2]);
        add_all(&mut self.voices, &mut self.effects_volume, output);
        add_all(&mut self.tunes, &mut self.music_volume, output);
        self.limiter.limit(output);
    }

    fn add_voice(&mut self, playhead: Playhead, gains: [f32; 2]) {
        // One gain that is no number would silence the whole mix.
        let gains = gains.map(|gain| if gain.is_finite() { gain } else { 0.0 });
        if self.voices.len() < MAX_VOICES {
            self.voices.push(Voice { playhead, gains, fade: Ramp::at(1.0) });
        }
    }
}

impl Default for Mixer {
    fn default() -> Self {
        Self::new()
    }
}

/// Adds `voices` to `output` at this `volume`, and drops those that end.
fn add_all(voices: &mut Vec<Voice>, volume: &mut Ramp, output: &mut [[f32; 2]]) {
    voices.retain_mut(|voice| voice.add_to(output, *volume));
    for _ in 0..output.len() {
        volume.advance();
    }
}

impl Voice {
    /// Returns whether it goes on afterwards.
    fn add_to(&mut self, output: &mut [[f32; 2]], mut volume: Ramp) -> bool {
        for [left, right] in output {
            let Some(pair) = self.playhead.next_pair() else { return false };
            let gain = volume.advance() * self.fade.advance();
            *left += pair[0] * self.gains[0] * gain;
            *right += pair[1] * self.gains[1] * gain;
        }
        let has_faded = self.fade.now == 0.0 && self.fade.target == 0.0;
        !has_faded && !self.playhead.is_at_end()
    }
}

impl Ramp {
    fn at(volume: f32) -> Self {
        Self { now: volume, target: volume, step: 0.0 }
    }

    /// Goes to `volume` quickly, or at once if nothing would be heard of that.
    fn set(&mut self, volume: f32, is_silent: bool) {
        let volume = if volume.is_finite() { volume } else { 0.0 };
        if is_silent {
            *self = Self::at(volume);
        } else if volume != self.target {
            self.go_to(volume, SHORTEST_FADE);
        }
    }

    fn go_to(&mut self, target: f32, time: Duration) {
        self.target = target;
        self.step =
            (target - self.now).abs() / (time.max(SHORTEST_FADE).as_secs_f32() * RATE as f32);
    }

    fn advance(&mut self) -> f32 {
        let left = self.target - self.now;
        self.now =
            if left.abs() <= self.step { self.target } else { self.now + self.step.copysign(left) };
        self.now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_add_up_in_both_channels_and_end() {
        let mut mixer = Mixer::new();
        mixer.play(&[1.0, -1.0].into(), 0.5);
        mixer.play(&[0.5].into(), 1.0);
        let mut output = [[9.0; 2]; 3];
        mixer.mix(&mut output);
        assert_eq!(output, [[1.0, 1.0], [-0.5, -0.5], [0.0, 0.0]]);
        assert!(!mixer.is_playing());
    }

    #[test]
    fn a_sound_goes_on_where_the_last_mix_stopped() {
        let mut mixer = Mixer::new();
        mixer.play(&[0.25, 0.5, f32::NAN, 0.75].into(), 1.0);
        let mut output = [[9.0; 2]; 2];
        mixer.mix(&mut output);
        assert!(mixer.is_playing());
        mixer.mix(&mut output);
        assert_eq!(output, [[0.0, 0.0], [0.75, 0.75]]);
    }

    #[test]
    fn sounds_beyond_the_limit_are_dropped() {
        let mut mixer = Mixer::new();
        for _ in 0..2 * MAX_VOICES {
            mixer.play(&[1.0].into(), 1.0 / 64.0);
        }
        let mut output = [[9.0; 2]; 1];
        mixer.mix(&mut output);
        assert_eq!(output, [[0.25, 0.25]]);
    }
}
