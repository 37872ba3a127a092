//! The card that counts the stores and names the winner. It lies over the emptied pits, so that
//! both stores stay in view.

use mancala_games::Side;
use mancala_play::{Conclusion, Ending, Sentence};
use mancala_record::MatchState;
use mancala_text::t;
use yew::prelude::*;

use crate::Icon;
use crate::plate::avatar;
use crate::table::TableProps;
use crate::words::Narrator;

/// More rows of ten would push the buttons off a phone.
const MOST_PIP_ROWS: u16 = 7;

pub fn view(table: &TableProps, conclusion: Conclusion) -> Html {
    let (text, narrator) = (&table.text, Narrator::new(&table.text, &table.view.names));
    let (outcome, tally) = (conclusion.outcome, conclusion.tally);
    let is_counted = conclusion.counted.is_none();
    let sides = [table.view.bottom, table.view.bottom.opponent()];
    let most = outcome.score(Side::South).max(outcome.score(Side::North));
    let score = |side: Side| {
        let seeds = outcome
            .score(side)
            .min(conclusion.counted.unwrap_or(u8::MAX));
        let (emblem, has_won) = (
            table.emblem(side),
            is_counted && outcome.winner == Some(side),
        );
        html! {
            <div class={classes!(has_won.then_some("winner"), emblem.map(|emblem| emblem.class()))}>
                if let Some(emblem) = emblem {
                    if has_won { {Icon::CROWN.view()} }
                    {avatar(emblem, table.portraits[side.index()].clone())}
                }
                <strong>{seeds}</strong>
                <bdi>{narrator.name(side)}</bdi>
                if emblem.is_some() { {pips(seeds, most)} }
            </div>
        }
    };
    let class = match conclusion.ending {
        _ if !is_counted => "result counting",
        Ending::Won => "result won",
        Ending::Lost | Ending::Even => "result",
    };
    let wins = sides.map(|side| tally.wins[side.index()].to_string());
    let (verdict, games) = match conclusion.in_match {
        Some((_, MatchState::Won(side))) => (Sentence::MatchVerdict(Some(side)), None),
        Some((_, MatchState::Drawn)) => (Sentence::MatchVerdict(None), None),
        open => (Sentence::Verdict(outcome), open.map(|(games, _)| games)),
    };
    // Under the verdict of a match, that of its last game still has to be told.
    let last_game = Some(Sentence::Verdict(outcome)).filter(|game| *game != verdict);
    let reason = Vec::from_iter([Sentence::Ends(outcome)].into_iter().chain(last_game));
    // During the count the rest is there unseen, so that the card keeps its size.
    html! {
        <div {class} part={is_counted.then_some("result")} role="group" aria-label={t!(text, ResultName)} aria-hidden={(!is_counted).then_some("true")}>
            <p class="verdict">{narrator.show(&[verdict])}</p>
            <div class="scores">{for sides.map(score)}</div>
            <p class="reason">{narrator.show(&reason)}</p>
            if tally.games() > 1 || games.is_some() {
                <p class="series">
                    if let Some(games) = games { {t!(text, MatchGame, n = tally.games(), all = games)}{" · "} }
                    {t!(text, ResultSeries, wins = wins.join(" – "))}
                    if tally.draws > 0 { {" · "}{t!(text, ResultDraws, n = tally.draws)} }
                </p>
            }
            {table.after_result.clone()}
        </div>
    }
}

/// A dot for each seed, in rows of ten or twenty, with room for `most`. Who cannot read a number can compare these.
fn pips(seeds: u8, most: u8) -> Html {
    let (seeds, most) = (u16::from(seeds), u16::from(most));
    let in_row = if most > 10 * MOST_PIP_ROWS { 20 } else { 10 };
    let pip = |pip| format!("M{} {}h0", 5 + 10 * (pip % in_row), 5 + 10 * (pip / in_row));
    let view_box = format!("0 0 {} {}", 10 * in_row, 10 * most.div_ceil(in_row).max(1));
    html! { <svg class="pips" viewBox={view_box} aria-hidden="true"><path d={String::from_iter((0..seeds).map(pip))} /></svg> }
}
