//! The result, laid over the emptied pits so that both stores stay in view.

use mancala_play::Session;
use mancala_rules::Side;
use yew::prelude::*;

use crate::ui::words::Narrator;

pub fn view(
    session: &Session,
    narrator: Narrator<'_>,
    bottom: Side,
    actions: &Html,
) -> Option<Html> {
    let outcome = session.game().outcome().filter(|_| session.is_at_rest())?;
    let tally = session.save().running_tally();
    let sides = [bottom, bottom.opponent()];
    let score = |side| {
        html! {
            <div class={classes!((outcome.winner() == Some(side)).then_some("winner"))}>
                <strong>{outcome.score(side)}</strong>
                <bdi>{narrator.name(side)}</bdi>
            </div>
        }
    };
    let series = (tally.games() > 1).then(|| {
        let wins = sides.map(|side| tally.wins[side.index()].to_string()).join(" – ");
        let draws = (tally.draws > 0).then(|| format!(" · {}", narrator.text.count("result.draws", tally.draws)));
        html! { <p class="series">{narrator.text.with("result.series", &[("wins", &wins)])}{draws}</p> }
    });
    Some(html! {
        <div class="result" part="result" role="group" aria-label={narrator.text.get("result.name")}>
            <p class="verdict">{narrator.verdict(outcome)}</p>
            <div class="scores">{for sides.map(score)}</div>
            <p class="reason">{narrator.reason(outcome)}</p>
            {series}
            <div class="actions">{actions.clone()}</div>
        </div>
    })
}
