//! Previews and hints, put into words.

use mancala_play::{Hint, Why};
use mancala_rules::{Move, Summary};
use mancala_text::{Key, Text, t};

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
pub(super) fn hint(text: &Text, hint: Hint) -> String {
    let advice = match hint.mv {
        Move::SowOn => Key::HintSowOn,
        Move::Stop => Key::HintStop,
        _ => Key::HintPit,
    };
    text.get(advice) + " " + &hint_reason(text, hint)
}

/// A hint for a screen reader, which has to be told the pit.
pub(super) fn spoken_hint(text: &Text, advice: Hint) -> String {
    match advice.label() {
        Some(label) => {
            let mut sentences = vec![t!(text, SpokenHint, pit = label)];
            sentences.extend(advice.mv.direction().map(|to| super::direction(text, to)));
            sentences.push(hint_reason(text, advice));
            sentences.join(" ")
        }
        None => hint(text, advice),
    }
}

fn hint_reason(text: &Text, hint: Hint) -> String {
    let (reason, seeds) = match hint.why {
        Why::OnlyMove => (Key::HintOnlyMove, 0),
        Why::WinsNow => (Key::HintWinsNow, 0),
        Why::WinsSurely => (Key::HintWinsSurely, 0),
        Why::Captures(seeds) if hint.harvests => (Key::HintHarvests, seeds),
        Why::Captures(seeds) => (Key::HintCaptures, seeds),
        Why::Claims(mark) => return text.named(&["preview", mark.name]),
        Why::FreeTurnToCapture(seeds) => (Key::HintFreeTurnToCapture, seeds),
        Why::FreeTurn => (Key::HintFreeTurn, 0),
        Why::Banks(seeds) => (Key::HintBanks, seeds),
        Why::Saves(seeds) if hint.harvests => (Key::HintSavesFromHarvest, seeds),
        Why::Saves(seeds) => (Key::HintSaves, seeds),
        Why::Prepares(seeds) => (Key::HintPrepares, seeds),
        Why::Reaps(seeds) => (Key::HintReaps, seeds),
        Why::Scores(score) if score.exact && score.value > 0 => {
            (Key::HintWins, score.seeds() as u8)
        }
        Why::Scores(score) if score.exact && score.value == 0 => (Key::HintDraws, 0),
        Why::Scores(_) => (Key::HintBest, 0),
    };
    text.with(reason, &[("seeds", &seeds)])
}
