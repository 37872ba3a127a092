//! Writes what a few moves sound like in each set, as WAV files in `target/sounds/`.

#[path = "../tests/recording/mod.rs"]
mod recording;

use hound::{SampleFormat, WavSpec, WavWriter};
use mancala_record::{BoardSet, Speed};

fn main() -> hound::Result<()> {
    let spec = WavSpec {
        channels: 1,
        sample_rate: mancala_sound::SAMPLE_RATE,
        bits_per_sample: 32,
        sample_format: SampleFormat::Float,
    };
    std::fs::create_dir_all("target/sounds")?;
    for set in BoardSet::ALL {
        for (name, link, letter) in recording::SCENES {
            for (speed, suffix) in [(Speed::Normal, ""), (Speed::Fast, "-fast")] {
                let path = format!("target/sounds/{}-{name}{suffix}.wav", set.name());
                let mut file = WavWriter::create(path, spec)?;
                for sample in recording::record(link, letter, set, speed) {
                    file.write_sample(sample)?;
                }
                file.finalize()?;
            }
        }
    }
    Ok(())
}
