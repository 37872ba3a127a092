//! The card that counts the stores and names the winner. It lies over the emptied pits, so that
//! both stores stay in view.

use mancala_play::{Conclusion, LocalResult, Sentence, seeds_to_count};
use mancala_record::MatchState;
use mancala_rules::Side;
use mancala_text::t;
use yew::prelude::*;

use crate::plate::avatar;
use crate::table::TableProps;
use crate::words::Narrator;
use crate::{Emblem, Icon};

/// More rows of ten would push the buttons off a phone.
const MOST_PIP_ROWS: u16 = 7;

pub fn view(table: &TableProps, conclusion: Conclusion) -> Html {
    let narrator = Narrator::new(&table.text, &table.view.names);
    let is_counting = conclusion.counted.is_some();
    let class = if is_counting {
        "result counting"
    } else if conclusion.local_result == LocalResult::Won {
        "result won"
    } else {
        "result"
    };

    let game_verdict = Sentence::Verdict(conclusion.outcome);
    let mut reason = vec![Sentence::Ends(conclusion.outcome)];
    let verdict = match match_verdict(conclusion) {
        // Under the verdict of a match, that of its last game still has to be told.
        Some(match_verdict) => {
            reason.push(game_verdict);
            match_verdict
        }
        None => game_verdict,
    };

    // During the count the rest is there unseen, so that the card keeps its size.
    html! {
        <div {class} part={(!is_counting).then_some("result")} role="group" aria-label={t!(table.text, ResultName)}
            aria-hidden={is_counting.then_some("true")}>
            <p class="verdict">{narrator.show(&[verdict])}</p>
            <div class="scores">{for near_side_first(table).map(|side| score(table, conclusion, side))}</div>
            <p class="reason">{narrator.show(&reason)}</p>
            if let Some(series) = series_text(table, conclusion) { <p class="series">{series}</p> }
            {table.after_result.clone()}
        </div>
    }
}

fn near_side_first(table: &TableProps) -> [Side; 2] {
    [table.view.bottom, table.view.bottom.opponent()]
}

fn match_verdict(conclusion: Conclusion) -> Option<Sentence> {
    let (_, state) = conclusion.in_match?;
    match state {
        MatchState::Open => None,
        MatchState::Won(side) => Some(Sentence::MatchVerdict(Some(side))),
        MatchState::Drawn => Some(Sentence::MatchVerdict(None)),
    }
}

/// One player's seeds, as far as they have been counted.
fn score(table: &TableProps, conclusion: Conclusion, side: Side) -> Html {
    let outcome = conclusion.outcome;
    let stored = |side| seeds_to_count(outcome, side);
    let highest = stored(Side::South).max(stored(Side::North));
    let seeds = match conclusion.counted {
        Some(counted) => stored(side).min(counted),
        None => stored(side),
    };
    // The count goes up from nothing, and a debt shows once it is over.
    let score = match conclusion.counted {
        None if outcome.score(side) < 0 => format!("−{}", -outcome.score(side)),
        _ => seeds.to_string(),
    };
    let has_score = outcome.scores().is_some();
    let has_won = conclusion.counted.is_none() && outcome.winner() == Some(side);
    let emblem = table.emblem(side);
    html! {
        <div class={classes!(has_won.then_some("winner"), emblem.map(Emblem::class))}>
            if let Some(emblem) = emblem {
                if has_won { {Icon::CROWN.view()} }
                {avatar(emblem, table.portraits[side.index()].clone())}
            }
            if has_score { <strong>{score}</strong> }
            <bdi>{Narrator::new(&table.text, &table.view.names).name(side)}</bdi>
            if has_score && emblem.is_some() { {pips(seeds, highest)} }
        </div>
    }
}

/// How the match or the series stands, unless this was a single game.
fn series_text(table: &TableProps, conclusion: Conclusion) -> Option<String> {
    let text = &table.text;
    let tally = conclusion.tally;
    let mut parts = Vec::new();
    if let Some((best_of, MatchState::Open)) = conclusion.in_match {
        parts.push(t!(text, MatchGame, n = tally.games(), all = best_of));
    } else if tally.games() <= 1 {
        return None;
    }
    let wins = near_side_first(table).map(|side| tally.wins[side.index()].to_string());
    parts.push(t!(text, ResultSeries, wins = wins.join(" – ")));
    if tally.draws > 0 {
        parts.push(t!(text, ResultDraws, n = tally.draws));
    }
    Some(parts.join(" · "))
}

/// A dot for each seed, in rows of ten or twenty, with room for `most`. A child who cannot read
/// numbers can compare these.
fn pips(seeds: u8, most: u8) -> Html {
    let most = u16::from(most);
    let in_row = if most > 10 * MOST_PIP_ROWS { 20 } else { 10 };
    let rows = most.div_ceil(in_row).max(1);
    let view_box = format!("0 0 {} {}", 10 * in_row, 10 * rows);
    let pip = |pip| format!("M{} {}h0", 5 + 10 * (pip % in_row), 5 + 10 * (pip / in_row));
    let path: String = (0..u16::from(seeds)).map(pip).collect();
    html! { <svg class="pips" viewBox={view_box} aria-hidden="true"><path d={path} /></svg> }
}
