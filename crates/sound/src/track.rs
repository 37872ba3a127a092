//! Striking things, and adding up what is heard.

use std::f32::consts::TAU;

use fastrand::Rng;

/// Samples a second.
pub const SAMPLE_RATE: u32 = 32_000;
const RATE: f32 = SAMPLE_RATE as f32;
/// After this many decays a ring is 52 dB down, and is cut off.
const DECAYS_HEARD: f32 = 6.0;

/// One way in which a thing rings.
#[derive(Clone, Copy)]
pub struct Resonance {
    pub hertz: f32,
    /// The seconds in which it falls to 1/e.
    pub decay: f32,
    pub loudness: f32,
}

impl Resonance {
    pub const fn new(hertz: f32, decay: f32, loudness: f32) -> Self {
        Self {
            hertz,
            decay,
            loudness,
        }
    }
}

/// Something that can be struck.
#[derive(Clone, Copy)]
pub struct Body {
    pub resonances: [Resonance; 3],
    /// How long the contact lasts, in seconds: short for glass, long for sand.
    pub contact: f32,
}

impl Body {
    /// The same, so many times higher and ringing so many times longer.
    pub fn tuned(mut self, pitch: f32, ring: f32) -> Self {
        for resonance in &mut self.resonances {
            resonance.hertz *= pitch;
            resonance.decay *= ring;
        }
        self
    }
}

/// The samples of one sound, to which strikes are added.
pub struct Track<'a> {
    pub samples: Vec<f32>,
    rng: &'a mut Rng,
}

impl<'a> Track<'a> {
    pub const fn new(rng: &'a mut Rng) -> Self {
        Self {
            samples: Vec::new(),
            rng,
        }
    }

    /// A random factor within `share` of 1.
    pub fn jitter(&mut self, share: f32) -> f32 {
        1.0 + share * (2.0 * self.rng.f32() - 1.0)
    }

    /// Adds a strike after `delay` seconds. It never exceeds `loudness`.
    pub fn strike(&mut self, body: Body, delay: f32, loudness: f32) {
        let total: f32 = body.resonances.iter().map(|ring| ring.loudness).sum();
        for resonance in body.resonances {
            let ring = self.ring(resonance, body.contact);
            let peak = ring.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            let gain = loudness * resonance.loudness / total / peak;
            let start = (delay * RATE) as usize;
            if self.samples.len() < start + ring.len() {
                self.samples.resize(start + ring.len(), 0.0);
            }
            for (sum, sample) in self.samples[start..].iter_mut().zip(ring) {
                *sum += gain * sample;
            }
        }
    }

    /// Dying noise through a two-pole band-pass filter.
    fn ring(&mut self, resonance: Resonance, contact: f32) -> Vec<f32> {
        let radius = fall_per_sample(resonance.decay);
        let feedback = 2.0 * radius * (TAU * resonance.hertz / RATE).cos();
        let noise_fall = fall_per_sample(contact);
        let length = (DECAYS_HEARD * (resonance.decay + contact) * RATE) as usize;

        let mut noise_level = 1.0;
        let mut last = 0.0;
        let mut before_last = 0.0;
        let mut samples = vec![0.0; length];
        for sample in &mut samples {
            let mut next = feedback * last - radius * radius * before_last;
            if noise_level > 0.001 {
                next += noise_level * (self.rng.f32() - 0.5);
                noise_level *= noise_fall;
            }
            *sample = next - before_last;
            before_last = last;
            last = next;
        }
        samples
    }
}

/// The factor for each sample that brings a level down to 1/e in so many seconds.
fn fall_per_sample(seconds: f32) -> f32 {
    (-1.0 / (seconds * RATE)).exp()
}
