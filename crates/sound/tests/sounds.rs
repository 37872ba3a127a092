//! The samples themselves, as whole moves mix them.

mod recording;

use mancala_play::{LocalResult, Sound};
use mancala_record::{BoardSet, Speed};
use mancala_rules::{Hole, Rules, Side, Variant};
use mancala_sound::{Cues, SAMPLE_RATE};
use recording::{SCENES, record, render};

const SPEEDS: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant];

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples
        .iter()
        .map(|sample| sample.abs())
        .fold(0.0, f32::max)
}

/// A measure of pitch: the energy of the slope against that of the wave.
fn brightness(samples: &[f32]) -> f32 {
    let slope: f32 = samples
        .windows(2)
        .map(|two| (two[1] - two[0]).powi(2))
        .sum();
    slope / samples.iter().map(|sample| sample * sample).sum::<f32>()
}

fn alone(sound: Sound, set: BoardSet) -> Vec<f32> {
    render(&mut Cues::default(), sound, set, 0.0).1
}

#[test]
fn every_move_is_heard_and_none_clips() {
    for set in BoardSet::ALL {
        for (name, link, letter) in SCENES {
            for speed in SPEEDS {
                let peak = peak(&record(link, letter, set, speed));
                assert!(
                    (0.1..0.8).contains(&peak),
                    "{name} {set:?} {speed:?}: {peak}"
                );
            }
        }
    }
}

#[test]
fn the_warning_of_low_time_is_heard_and_does_not_clip() {
    for set in BoardSet::ALL {
        let peak = peak(&alone(Sound::LowTime, set));
        assert!((0.1..0.8).contains(&peak), "{set:?}: {peak}");
    }
}

#[test]
fn the_fastest_chain_falls_20_db_between_its_clicks() {
    let (_, link, letter) = SCENES[5];
    for set in BoardSet::ALL {
        let chain = record(link, letter, set, Speed::Fast);
        let envelope = Vec::from_iter(chain.chunks(SAMPLE_RATE as usize / 200).map(peak));
        // Each quarter of a second, once it is at full speed.
        for stretch in envelope[400..].chunks_exact(50) {
            let quiet = stretch
                .iter()
                .filter(|&&level| level < peak(stretch) / 10.0);
            assert!(quiet.count() >= 15, "{set:?}: {stretch:?}");
        }
    }
}

#[test]
fn a_drop_varies_each_time_and_by_pit_store_and_fullness() {
    let pit = |column| Hole::Pit(Rules::default().layout().pit(Side::South, column).unwrap());
    for set in BoardSet::ALL {
        let mut cues = Cues::default();
        let [first, second] =
            [0.0, 1000.0].map(|now| render(&mut cues, Sound::Drop(pit(0), 1), set, now).1);
        assert_ne!(first, second);
        let mut usual = |hole, holds, from: u32| -> f32 {
            let times = (from..from + 40).map(|second| 1000.0 * f64::from(second));
            times
                .map(|now| brightness(&render(&mut cues, Sound::Drop(hole, holds), set, now).1))
                .sum()
        };
        let rising = [
            usual(Hole::Store(Side::South), 1, 100),
            usual(pit(0), 1, 200),
            usual(pit(5), 1, 300),
            usual(pit(5), 12, 400),
        ];
        assert!(rising.is_sorted(), "{set:?}: {rising:?}");
    }
}

#[test]
fn a_win_rises_a_loss_falls_and_a_larger_capture_sounds_larger() {
    let rises = |ending| {
        let samples = alone(Sound::End(ending), BoardSet::Glass);
        let second = SAMPLE_RATE as usize;
        brightness(&samples[second * 8 / 10..]) > brightness(&samples[second / 20..second / 10])
    };
    assert_eq!(
        [LocalResult::Won, LocalResult::Lost].map(rises),
        [true, false]
    );
    let [one, ten] = [1, 10].map(|seeds| alone(Sound::Capture(seeds), BoardSet::Glass));
    assert!(ten.len() > one.len() && peak(&ten) > peak(&one));
}
