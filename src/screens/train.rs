//! Train: today's five minutes, the rating, the commonest mistake, and the course.

use mancala_coach::{Count, Plan, Rating, Task};
use mancala_explain::Idea;
use mancala_shell::{CoachMsg, Download, FormMsg, Msg, Readiness, Screen, TrainView};
use mancala_table::{Button, Explain, Icon, words};
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use super::puzzles;
use crate::portrait::Portrait;
use crate::view::{Contents, View};

/// The graph shows so many of the latest games.
const GAMES_IN_TREND: usize = 30;

pub fn view(view: View) -> Contents {
    let train = view.shell.train_view();
    let game = train.game;
    contents(
        view,
        html! {
            <>
                {view.preset_list(Key::NewGame, game, |game| Msg::Open(Screen::Train(Some(game))))}
                {today(view, &train)}
                <div class="halves">
                    {view.link(Key::LessonTitle, Screen::Lessons).icon(Icon::RULES)}
                    {view.link(Key::PuzzleTitle, Screen::Puzzles(Some(game))).icon(Icon::PUZZLE)}
                </div>
                {rating(view, &train)}
                {commonest_mistake(view, &train)}
                if !train.units.is_empty() {
                    <h2>{t!(view.text, TrainCourse)}</h2>
                    <div class="units">{for train.units.iter().map(|&(idea, step)| unit(view, &train, idea, step))}</div>
                }
            </>
        },
    )
}

/// What is shown until the coach's words and its course have come.
pub fn stand_in(view: View) -> Contents {
    let text = view.text;
    contents(
        view,
        match view.shell.coach_readiness() {
            Readiness::Failed(failure) => view.failure(
                t!(text, AppNotLoaded, cause = failure.explain(text)),
                Msg::Retry,
            ),
            _ => html! { <p class="aside awaited" role="status">{t!(text, AppLoading)}</p> },
        },
    )
}

fn contents(view: View, column: Html) -> Contents {
    Contents {
        title: t!(view.text, MenuTrain),
        buttons: view.player_button(),
        body: html! { <div class="list"><div class="column">{column}</div></div> },
        ..Contents::default()
    }
}

fn today(view: View, train: &TrainView) -> Html {
    let text = view.text;
    let Plan {
        mistakes,
        unit,
        puzzles,
        next,
    } = &train.plan;
    let mut parts = vec![(t!(text, TrainMistakes), *mistakes)];
    parts.extend(
        unit.map(|(idea, steps)| (words::idea_name(text, train.game.rules(), idea), steps)),
    );
    parts.push((t!(text, PuzzleTitle), *puzzles));
    parts.retain(|(_, count)| count.all > 0);
    let has_begun = parts.iter().any(|(_, count)| count.done > 0);
    let label = if has_begun {
        Key::TrainGoOn
    } else {
        Key::TrainStart
    };
    let are_puzzles_coming = matches!(view.shell.puzzles_view().set, Download::Loading);
    let must_wait = are_puzzles_coming && *next == Some(Task::Puzzle);
    html! {
        <section class="coaching today">
            <h2>{t!(text, TrainToday)}</h2>
            <ul>{for parts.into_iter().map(|(name, count)| part_of_today(text, name, count))}</ul>
            if next.is_some() {
                {view.button(label, Msg::Coach(CoachMsg::Today)).icon(Icon::PLAY).class("primary").enabled(!must_wait)}
            } else {
                <p role="status">{t!(text, TrainDone)}</p>
            }
        </section>
    }
}

fn part_of_today(text: &Text, name: String, count: Count) -> Html {
    html! {
        <li class={count.is_done().then_some("done")}>
            {Icon::TICK.view()}<span>{name}</span>{" "}<small>{t!(text, TrainCount, n = count.done, all = count.all)}</small>
        </li>
    }
}

fn rating(view: View, train: &TrainView) -> Html {
    let text = view.text;
    let rating = &train.rating;
    let level = train.next_opponent;
    let name = words::character_name(text, level);
    let begin = Msg::Form(FormMsg::RatedGame(train.game, level));
    let play = Button::new(t!(text, TrainPlay, name = name), view.send(begin));
    html! {
        <section class="coaching rating">
            <h2>{t!(text, TrainRating)}</h2>
            if rating.trend().is_empty() {
                <p>{t!(text, TrainUnrated)}</p>
            } else {
                <div class="standing"><strong>{rating.value()}</strong>{trend(text, rating)}</div>
                <p>{if rating.is_a_guess() { t!(text, TrainRatingGuess) } else { t!(text, TrainLike, name = name) }}</p>
            }
            if !train.puzzle_rating.trend().is_empty() {
                <p class="aside">{t!(text, TrainPuzzleRating, n = train.puzzle_rating.value())}</p>
            }
            {play.picture(html! { <Portrait {level} /> })}
        </section>
    }
}

fn trend(text: &Text, rating: &Rating) -> Option<Html> {
    let all = rating.trend();
    let latest = &all[all.len().saturating_sub(GAMES_IN_TREND)..];
    let [first, .., last] = latest else {
        return None;
    };
    let (lowest, highest) = (latest.iter().min()?, latest.iter().max()?);
    let points = latest
        .iter()
        .enumerate()
        .map(|(game, value)| format!(" {game} {}", highest - value));
    let area = format!("0 0 {} {}", latest.len() - 1, (highest - lowest).max(1));
    Some(html! {
        <svg class="trend" viewBox={area} preserveAspectRatio="none" role="img" aria-label={t!(text, TrainTrend, from = first, to = last)}>
            <path d={format!("M{}", String::from_iter(points))} />
        </svg>
    })
}

/// It leads to puzzles about it, or else to its unit.
fn commonest_mistake(view: View, train: &TrainView) -> Html {
    let text = view.text;
    let Some((idea, count)) = train.commonest_mistake else {
        return html! { <p class="aside">{t!(text, TrainNoMistakes)}</p> };
    };
    let set = view.shell.puzzles_view().set.ready();
    let practice = if set.is_some_and(|set| puzzles::has_theme(set, idea)) {
        Msg::Coach(CoachMsg::Puzzles(Some(idea)))
    } else if train.units.iter().any(|&(unit, _)| unit == idea) {
        Msg::Open(Screen::Unit(train.game, idea, 1))
    } else {
        Msg::Coach(CoachMsg::Puzzles(None))
    };
    let name = words::idea_name(text, train.game.rules(), idea);
    html! {
        <>
            <h2>{t!(text, TrainCommonest)}</h2>
            {view.tile(name, t!(text, TrainCommonestAbout, n = count), false, practice)}
        </>
    }
}

fn unit(view: View, train: &TrainView, idea: Idea, next_step: Option<usize>) -> Html {
    let name = words::idea_name(view.text, train.game.rules(), idea);
    let open = Msg::Open(Screen::Unit(train.game, idea, next_step.unwrap_or(1)));
    view.tile(name, String::new(), next_step.is_none(), open)
}
