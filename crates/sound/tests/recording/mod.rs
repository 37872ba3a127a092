//! Plays moves at a table, and mixes what it sounds like.

use mancala_play::{Effect, Env, Input, Machine, Msg, Session, SessionMode};
use mancala_record::{BoardSet, Link, Save, Speed};
use mancala_sound::{SAMPLE_RATE, Synth};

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

pub fn record(link: &str, letter: &str, set: BoardSet, speed: Speed) -> Vec<f32> {
    let save = Save::from_link(String::new(), Link::parse(link).unwrap());
    let mut session = Session::new(save, SessionMode::Play, 0);
    let (mut synth, mut mix) = (Synth::default(), Vec::new());
    let mut env = Env {
        speed,
        ..Env::default()
    };
    let mv = session.game().parse_move(letter).unwrap();
    session.update(Msg::Input(Input::Force(mv)), env);
    while let Some(now) = session.next_tick() {
        env.now = now;
        for effect in session.update(Msg::Tick, env) {
            let Effect::Sound(sound) = effect else {
                continue;
            };
            let start = (now / 1000.0 * f64::from(SAMPLE_RATE)) as usize;
            let samples = synth.render(sound, set, now);
            mix.resize(mix.len().max(start + samples.len()), 0.0);
            for (sum, sample) in mix[start..].iter_mut().zip(samples) {
                *sum += sample;
            }
        }
    }
    mix
}
