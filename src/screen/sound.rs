//! Sound effects, synthesised from a few notes each.

use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

pub const SAMPLES_PER_SECOND: f32 = 44_100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "Sound")]
pub enum Effect {
    Dice,
    Step,
    Rise,
    Fall,
    Coin,
    Card,
    Match,
    Refuse,
    Win,
    SharedWin,
    Lose,
}

impl Effect {
    /// The notes, in semitones from the A above middle C; the seconds between them; and the seconds that each rings.
    fn tune(self) -> (&'static [i8], f32, f32) {
        match self {
            Self::Dice => (&[-8, -3, -10, -1, -6, -4], 0.055, 0.035),
            Self::Step => (&[-2], 0.0, 0.06),
            Self::Rise => (&[3, 7, 10, 15], 0.07, 0.16),
            Self::Fall => (&[10, 7, 3, -2, -6], 0.07, 0.14),
            Self::Coin => (&[14, 19], 0.07, 0.25),
            Self::Card => (&[5, 12], 0.06, 0.18),
            Self::Match => (&[10, 15, 19], 0.04, 0.18),
            Self::Refuse => (&[-12, -13], 0.09, 0.14),
            Self::Win => (&[3, 7, 10, 15, 10, 15, 19], 0.11, 0.4),
            Self::SharedWin => (&[3, 7, 10, 7, 10, 15, 10, 15, 19, 22], 0.09, 0.35),
            Self::Lose => (&[3, 1, -2, -9], 0.17, 0.4),
        }
    }

    pub fn mix_into(self, samples: &mut VecDeque<f32>) {
        let (notes, gap, ring) = self.tune();
        for (index, &note) in notes.iter().enumerate() {
            let (start, length) =
                ((index as f32 * gap * SAMPLES_PER_SECOND) as usize, (ring * SAMPLES_PER_SECOND) as usize);
            samples.resize(samples.len().max(start + length), 0.0);
            for tick in 0..length {
                let phase =
                    std::f32::consts::TAU * 440.0 * (f32::from(note) / 12.0).exp2() * tick as f32 / SAMPLES_PER_SECOND;
                let loudness = (tick as f32 / 90.0).min(1.0) * (1.0 - tick as f32 / length as f32).powi(3);
                samples[start + tick] += 0.16 * loudness * (phase.sin() + 0.25 * (2.0 * phase).sin());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_effect_is_audible_short_and_does_not_clip() {
        use Effect::*;
        for effect in [Dice, Step, Rise, Fall, Coin, Card, Match, Refuse, Win, SharedWin, Lose] {
            let mut samples = VecDeque::new();
            effect.mix_into(&mut samples);
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..1.0).contains(&peak) && samples.len() < 55_000, "{effect:?} peaks at {peak}");
        }
    }
}
