//! What the table says in whole games of every kind.

use mancala_play::{Effect, Env, Input, Machine, Msg, Name, Sentence, Session, SessionMode};
use mancala_record::{Link, Save};
use mancala_rules::{Game, Move, Preset, Rules, Variant};
use mancala_table::Explain;
use mancala_table::words::Narrator;
use mancala_text::{Language, Text};

const NAMES: [Name; 2] = [Name::You, Name::Person(2)];

fn open(link: &str) -> Session {
    let save = Save::from_link(String::new(), Link::parse(link).unwrap());
    Session::new(save, SessionMode::Play, 0).with_hints()
}

/// Plays a move, and returns each message that stands on screen in turn, and all that is spoken.
fn play(session: &mut Session, mv: Move, env: &mut Env) -> (Vec<Vec<Sentence>>, Vec<Sentence>) {
    let mut effects = session.update(Msg::Input(Input::Force(mv)), *env);
    let mut shown = vec![session.view(*env).edges[0].message.clone()];
    while let Some(time) = session.next_tick() {
        env.now = time;
        effects.extend(session.update(Msg::Tick, *env));
        shown.push(session.view(*env).edges[0].message.clone());
    }
    shown.dedup();
    let mut spoken = Vec::new();
    for effect in effects {
        if let Effect::Say(sentences) = effect {
            spoken.extend(sentences);
        }
    }
    (shown, spoken)
}

fn captions(link: &str, mv: &str) -> Vec<String> {
    let text = Text::default();
    let mut session = open(link);
    let mv = session.game().parse_move(mv).unwrap();
    let (shown, _) = play(&mut session, mv, &mut Env::default());
    shown
        .iter()
        .map(|message| Narrator::new(&text, &NAMES).show(message))
        .collect()
}

/// A missing message shows as its id, or as `?`, and a missing variable in braces.
fn assert_is_worded(words: &str) {
    let is_id =
        |word: &str| word.contains('-') && word.chars().all(|c| c.is_ascii_lowercase() || c == '-');
    let is_missing = words
        .split(' ')
        .any(|word| is_id(word) || word == "?" || word.contains('{'));
    assert!(!is_missing, "{words}");
}

#[test]
fn an_embedded_board_has_words_for_all_that_happens_in_random_games() {
    let text = Text::embedded(Language::English, "");
    let narrator = Narrator::new(&text, &NAMES);
    let mut rng = fastrand::Rng::with_seed(23);
    let mut rule_sets = Vec::from_iter(Preset::ALL.iter().map(|preset| preset.rules()));
    rule_sets.push("oanquan,young=safe".parse::<Rules>().unwrap());
    for rules in rule_sets.iter().cycle().take(3 * rule_sets.len()) {
        let (mut session, mut env) = (open(&format!("rules={rules}")), Env::default());
        while let Some(side) = session.game().position().mover() {
            let game: Game = session.game().clone();
            let mut sentences = Sentence::board(&game, side);
            for mv in rules.layout().sowings(side) {
                match mancala_rules::Summary::play(&mut game.clone(), mv) {
                    Ok(summary) => sentences.push(Sentence::Preview(summary)),
                    Err(refusal) => assert_is_worded(&refusal.explain(&text)),
                }
            }
            let (shown, spoken) = play(
                &mut session,
                rng.choice(game.legal_moves()).unwrap(),
                &mut env,
            );
            assert_is_worded(&narrator.show(&shown.concat()));
            assert_is_worded(&narrator.speak(&[sentences, spoken].concat()));
        }
    }
}

#[test]
fn a_chain_of_captures_is_told_a_hole_at_a_time_and_then_added_up() {
    let told = captions(
        "rules=oanquan&position=1-1-0-3-0-2Q-2-3-1-4-2-0Q-15-16-S",
        "AR",
    );
    assert_eq!(
        told[1..4],
        [
            "An empty hole: you capture the 3 beyond it!",
            "You capture a mandarin, and score 12!",
            "You capture 15 seeds in all! Player 2 to move."
        ]
    );
}

#[test]
fn a_debt_is_told_and_more_than_half_is_no_sure_win_where_scores_can_fall() {
    let told = captions(
        "rules=oanquan&position=0-0-0-0-0-3Q-0-0-3-1-2-4Q-3-34-N",
        "dR",
    );
    assert_eq!(
        told.last().unwrap(),
        "You have had to borrow, and owe 2. Your turn."
    );
}

#[test]
fn bao_says_when_a_capture_is_compulsory_and_why_a_move_is_refused() {
    let told = captions("rules=bao", "A6L");
    assert_eq!(told[0], "You add a seed from your reserve.");
    assert!(
        told.last()
            .unwrap()
            .ends_with("Player 2 can capture, and so must."),
        "{told:?}"
    );

    let mut game = Game::new(Preset::Bao.rules());
    let refusal = game.play(game.parse_move("A5L").unwrap()).unwrap_err();
    assert_eq!(
        refusal.explain(&Text::default()),
        "The house has to wait while another pit can be played."
    );
}

#[test]
fn a_stop_in_the_house_is_not_called_a_chain() {
    let told = captions("rules=bao&moves=A6La5RA3Ra5LA8R", "s");
    assert!(told[0].starts_with("You stop in your house."), "{told:?}");
}
