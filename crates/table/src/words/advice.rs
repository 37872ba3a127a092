//! Previews, hints and explanations, put into words.

use mancala_explain::{Cause, Explanation, Idea, LONGEST_LINE};
use mancala_play::Hint;
use mancala_protocol::Score;
use mancala_rules::{Game, Move, Position, Rules, Summary, Variant};
use mancala_text::{Key, Text, t};

use super::move_names;

/// What a move would do.
pub fn preview(text: &Text, summary: &Summary) -> String {
    let mut sentences = Vec::new();
    if summary.relays > 0 {
        sentences.push(t!(text, PreviewChain, n = summary.relays));
    }
    if summary.captured > summary.gain {
        sentences.push(t!(text, PreviewTakes, seeds = summary.captured));
    } else if summary.captured > 0 {
        sentences.push(t!(text, PreviewCaptures, seeds = summary.gain));
    } else if summary.gain > 0 {
        sentences.push(t!(text, PreviewBanks, seeds = summary.gain));
    }
    if let Some((_, mark)) = summary.marked {
        sentences.push(text.named(&["preview", mark.name]));
    }
    if let Some((_, mark)) = summary.unmarked {
        sentences.push(text.named(&["preview", mark.name]));
    }
    if summary.given > 0 {
        sentences.push(t!(text, PreviewGives, seeds = summary.given));
    }
    if summary.free_turn {
        sentences.push(t!(text, PreviewFreeTurn));
    }
    if summary.chain_waits {
        sentences.push(t!(text, PreviewChainWaits));
    }
    if summary.notice == Some("grand-slam-spared") {
        sentences.push(t!(text, PreviewGrandSlam));
    }
    if summary.notice == Some("young-mandarin") {
        sentences.push(t!(text, CaptionYoungMandarin));
    }
    if summary.outcome.is_some() {
        sentences.push(t!(text, PreviewEnds));
    }
    if sentences.is_empty() {
        return t!(text, PreviewSows, seeds = summary.drops.len());
    }
    sentences.join(" ")
}

/// A hint for someone who can see the marked pit.
pub(super) fn hint(text: &Text, hint: &Hint) -> String {
    let advice = match hint.mv {
        Move::SowOn => Key::HintSowOn,
        Move::Stop => Key::HintStop,
        _ => Key::HintPit,
    };
    text.get(advice) + " " + &hint_reason(text, hint)
}

/// A hint for a screen reader, which has to be told the pit.
pub(super) fn spoken_hint(text: &Text, advice: &Hint) -> String {
    match advice.label() {
        Some(label) => {
            let mut sentences = vec![t!(text, SpokenHint, pit = label)];
            if let Some(direction) = advice.mv.direction() {
                sentences.push(super::direction(text, direction, advice.names_an_end));
            }
            sentences.push(hint_reason(text, advice));
            sentences.join(" ")
        }
        None => hint(text, advice),
    }
}

/// The idea of a hint, and how to get its move.
pub(super) fn hint_idea(text: &Text, hint: &Hint) -> String {
    match hint.idea_to_look_for() {
        Some(idea) => what_to_look_for(text, hint.rules, idea) + " " + &t!(text, HintAgain),
        None => String::new(),
    }
}

fn hint_reason(text: &Text, hint: &Hint) -> String {
    if let Some(explanation) = &hint.explanation {
        return reason(text, hint.rules, explanation);
    }
    let score = hint.score;
    if !score.exact || score.value < 0 {
        t!(text, HintBest)
    } else if score.value == 0 {
        t!(text, HintDraws)
    } else if hint.rules.layout().has_stores() {
        t!(text, HintWins, seeds = score.seeds())
    } else {
        t!(text, HintWinsSurely)
    }
}

/// How the game should end, for the player whose score it is.
pub fn outlook(text: &Text, score: Score, position: &Position) -> String {
    if !position.layout().has_stores() {
        return t!(
            text,
            AnalysisPitChance,
            score = super::score(text, score, position)
        );
    }
    let key = match (score.exact, score.seeds()) {
        (true, 1..) => Key::OutlookWin,
        (true, 0) => Key::OutlookDraw,
        (true, _) => Key::OutlookLoss,
        (false, 2..) => Key::OutlookAhead,
        (false, -1..) => Key::OutlookClose,
        (false, _) => Key::OutlookBehind,
    };
    text.with(key, &[("seeds", &score.seeds().abs())])
}

/// The part of a message's id that names an idea, in the word that a game has for it.
fn idea_id(rules: Rules, idea: Idea) -> &'static str {
    if idea == Idea::Capture && rules.harvests() {
        "harvest"
    } else {
        idea.name()
    }
}

pub fn idea_name(text: &Text, rules: Rules, idea: Idea) -> String {
    text.named(&["idea", idea_id(rules, idea)])
}

/// What a unit of the course teaches.
pub fn unit_text(text: &Text, rules: Rules, idea: Idea) -> String {
    text.named(&["unit", idea_id(rules, idea)])
}

/// An idea, in words that do not give its move away.
pub fn what_to_look_for(text: &Text, rules: Rules, idea: Idea) -> String {
    text.named(&["look", idea_id(rules, idea)])
}

/// Why a move is good, as a sentence about “it”.
pub fn reason(text: &Text, rules: Rules, explanation: &Explanation) -> String {
    if explanation.idea == Idea::Win && explanation.line.len() > 1 {
        return t!(text, WhyWinLater);
    }
    about_seeds(text, "why", rules, explanation)
}

/// What is wrong with a move, without giving a better one away.
pub fn fault(text: &Text, rules: Rules, cause: &Cause) -> String {
    match cause {
        Cause::Missed(missed) => what_to_look_for(text, rules, missed.idea),
        Cause::Allowed(allowed) => about_seeds(text, "allowed", rules, allowed),
        Cause::Spent(spent) => about_seeds(text, "spent", rules, spent),
    }
}

fn about_seeds(text: &Text, kind: &str, rules: Rules, explanation: &Explanation) -> String {
    let counts_a_turn = matches!(
        explanation.idea,
        Idea::FreeTurns | Idea::Clearing | Idea::Chain
    );
    // The turn may go on where the line is cut.
    let id = if counts_a_turn && explanation.line.len() == LONGEST_LINE {
        format!("{kind}-long-turn")
    } else {
        format!("{kind}-{}", idea_id(rules, explanation.idea))
    };
    text.by_id(&id, &[("seeds", &explanation.seeds)])
}

/// A move as a sentence names it. A chain's answers have the words of their buttons.
pub fn move_in_words(text: &Text, game: &Game, mv: Move) -> String {
    match mv {
        Move::Stop => t!(text, PlayStop),
        Move::SowOn => t!(text, PlaySowOn),
        _ => move_names(game, &[mv]).concat(),
    }
}
