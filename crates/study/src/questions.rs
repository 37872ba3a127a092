//! The questions that find out how a family plays Mancala.

use mancala_rules::{Game, Position, Rules, Setting, Summary, Variant};

use crate::teaching::sentence_id;

/// For each option: its name on the rules page, and a position with moves that show it at work.
const EXAMPLES: [(&str, &str, &str); 6] = [
    ("free-turn", "2-1-0-3-1-2-1-2-3-2-2-1-0-0-S", "D"),
    ("capture", "1-2-1-0-2-1-2-1-5-1-2-1-0-0-S", "B"),
    ("chain", "2-1-1-2-0-1-2-0-3-1-2-1-0-0-S", "A"),
    ("empty-row", "0-0-0-0-0-2-0-1-0-2-0-0-8-7-S", "F"),
    ("store:leftover", "0-0-0-0-0-2-0-1-0-2-0-0-8-7-S", "Fd"),
    ("direction", "2-1-3-0-4-2-1-0-3-2-2-1-0-0-S", "E"),
];

/// A question, with the answer that some rules give to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub setting: Setting,
    /// The id of the sentence that says what the answer means, if it needs one.
    pub sentence: Option<String>,
    /// A board, and the move that is about to be played on it.
    pub before: (Position, Option<Summary>),
    /// The board once that has been played by these rules.
    pub after: Option<Position>,
}

/// One for each option, in the order of notation.
pub fn questions(rules: Rules) -> Vec<Question> {
    let settings = rules.settings().into_iter();
    settings.map(|setting| question(rules, setting)).collect()
}

fn question(rules: Rules, setting: Setting) -> Question {
    let mut question = Question {
        setting,
        sentence: None,
        before: (rules.start(), None),
        after: None,
    };
    let mut examples = EXAMPLES.into_iter();
    if let Some((name, position, moves)) = examples.find(|(name, ..)| name.ends_with(setting.name))
        && let Ok(mut game) = Game::from_text(rules, position)
        && let Ok(moves) = rules.parse_moves(moves)
    {
        question.sentence = Some(sentence_id(rules, name));
        let summary = Summary::play(&mut game, moves[0]).ok();
        question.before = (game.start(), summary);
        for &mv in &moves[1..] {
            // By some rules the game is over already.
            let _ = game.play(mv);
        }
        question.after = Some(game.position());
    }
    question
}
