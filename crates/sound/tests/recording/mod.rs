//! Plays moves at a table, and mixes what it sounds like.

use mancala_play::{Effect, Env, Input, Machine, Msg, Session, SessionMode, Sound};
use mancala_record::{BoardSet, Link, Save, Speed};
use mancala_sound::{Cues, SAMPLE_RATE};

/// A name, the link of a game, and the move to hear.
pub const SCENES: [(&str, &str, &str); 6] = [
    (
        "sowing",
        "rules=kalah&position=7-0-1-9-0-3-4-4-4-4-4-4-2-2-S",
        "A",
    ),
    ("free-turn", "rules=kalah", "C"),
    (
        "capture",
        "rules=kalah&position=0-0-3-6-0-0-9-1-1-1-1-1-12-13-S",
        "C",
    ),
    (
        "win",
        "rules=kalah&position=0-0-0-0-0-1-2-1-3-0-1-1-26-13-S&north=1",
        "F",
    ),
    (
        "loss",
        "rules=kalah&position=0-0-0-0-0-1-2-1-3-0-1-1-13-26-S&north=1",
        "F",
    ),
    (
        "chain",
        "rules=avalanche&position=4-6-5-2-5-2-4-6-5-2-5-2-0-0-S",
        "F",
    ),
];

/// The samples of a sound as a speaker plays them, at their own rate. There may be none.
pub fn render(cues: &mut Cues, sound: Sound, set: BoardSet, time: f64) -> (f64, Vec<f32>) {
    let Some(cue) = cues.next(sound, time) else {
        return (time, Vec::new());
    };
    let recorded = cue.recording.samples(set);
    let length = ((recorded.len() - 2) as f32 / cue.rate) as usize;
    let sample = |index| {
        let place = index as f32 * cue.rate;
        let (before, after) = (recorded[place as usize], recorded[place as usize + 1]);
        before + place.fract() * (after - before)
    };
    (cue.time, (0..length).map(sample).collect())
}

pub fn record(link: &str, letter: &str, set: BoardSet, speed: Speed) -> Vec<f32> {
    let save = Save::from_link(String::new(), Link::parse(link).unwrap());
    let mut session = Session::new(save, SessionMode::Play, 0);
    let mut env = Env {
        speed,
        ..Env::default()
    };
    let mv = session.game().parse_move(letter).unwrap();
    session.update(Msg::Input(Input::Force(mv)), env);
    let noises = session.playback().timeline.noises.iter();
    let mut sounds = Vec::from_iter(noises.map(|&(time, noise)| (time, Sound::from(noise))));
    while let Some(now) = session.next_tick() {
        env.now = now;
        for effect in session.update(Msg::Tick, env) {
            if let Effect::Sound(sound) = effect {
                sounds.push((now, sound));
            }
        }
    }
    sounds.sort_by(|one, other| one.0.total_cmp(&other.0));

    let (mut cues, mut mix) = (Cues::default(), Vec::new());
    for (due, sound) in sounds {
        let (time, samples) = render(&mut cues, sound, set, due);
        let start = (time / 1000.0 * f64::from(SAMPLE_RATE)) as usize;
        mix.resize(mix.len().max(start + samples.len()), 0.0);
        for (sum, sample) in mix[start..].iter_mut().zip(samples) {
            *sum += sample;
        }
    }
    mix
}
