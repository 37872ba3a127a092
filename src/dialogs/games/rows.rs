//! The lines of "My games": a game that was played, a record, or a collection.

use mancala_library::StoredGame;
use mancala_platform::device;
use mancala_play::{Name, Sentence};
use mancala_record::{Origin, Record, Save, Standing};
use mancala_rules::Side;
use mancala_shell::Row;
use mancala_table::words::{self, Narrator};
use mancala_table::{Button, Explain, Icon, Thumbnail};
use mancala_text::{Text, t};
use yew::prelude::*;

use super::actions::Actions;
use crate::view::View;

#[derive(Default)]
pub struct Line {
    picture: Html,
    title: String,
    /// How the game stands.
    state: String,
    /// What is asked of the player.
    call: Option<String>,
    details: Vec<String>,
    actions: Actions,
}

/// A row keeps its key while its game is saved anew, and with it the focus.
pub fn view(view: View, row: &Row, unfolded: Option<&str>) -> Html {
    let key = match row {
        Row::Game { game, .. } if game.save().is_ok() => format!("game {:?}", game.id()),
        Row::Game { game, .. } => game.key().to_string(),
        Row::Collection { first, .. } => format!("collection {:?}", first.collection()),
    };
    let is_unfolded = unfolded == Some(&key);
    Line::of(view, row).view(view, key, is_unfolded)
}

impl Line {
    pub fn of(view: View, row: &Row) -> Self {
        match row {
            Row::Game {
                game,
                collection_name,
            } => of_game(view, game, collection_name.as_deref()),
            Row::Collection {
                first,
                name,
                games,
                is_unfinished,
            } => Self {
                picture: Icon::GAMES.view(),
                title: name.clone(),
                state: t!(view.text, GamesCollectionOf, n = games),
                call: is_unfinished.then(|| t!(view.text, GamesIncomplete)),
                details: vec![saved_at(view.text, first)],
                actions: Actions::of_collection(view, first.collection().unwrap_or_default()),
            },
        }
    }

    /// The same with one button, and nothing asked of the player.
    pub fn with_only(self, button: Button) -> Self {
        Self {
            call: None,
            actions: Actions::only(button),
            ..self
        }
    }

    pub fn view(mut self, view: View, key: String, is_unfolded: bool) -> Html {
        self.details.retain(|detail| !detail.is_empty());
        html! {
            <li key={key.clone()}>
                <span class="picture">{self.picture}</span>
                <div class="words">
                    <strong>{self.title}</strong>
                    <span>if let Some(call) = self.call { <b class="call">{call}</b>{" "} }{self.state}</span>
                    <small>{self.details.join(" · ")}</small>
                </div>
                {self.actions.view(view, key.clone(), is_unfolded)}
            </li>
        }
    }
}

fn saved_at(text: &Text, game: &StoredGame) -> String {
    match game.saved_at() {
        Some(millis) => device::date_text(millis, text.language().tag()),
        None => String::new(),
    }
}

fn of_game(view: View, game: &StoredGame, collection_name: Option<&str>) -> Line {
    let text = view.text;
    let save = match game.save() {
        Ok(save) => save,
        Err(error) => {
            return Line {
                title: t!(text, GamesUnreadable),
                state: error.explain(text),
                details: vec![saved_at(text, game)],
                actions: Actions::of_unreadable(view, game),
                ..Line::default()
            };
        }
    };
    let mut line = if save.origin.is_study() {
        of_record(text, &save, collection_name)
    } else {
        of_played(view, &save)
    };
    if save.origin != Origin::Imported {
        line.details.push(saved_at(text, game));
    }
    if save.notes.has_annotations() {
        line.details.push(t!(text, GamesAnnotated));
    }
    line.picture = thumbnail(view, &save);
    line.actions = Actions::of_game(view, game, &save);
    line
}

/// A game whose clocks are stopped must not show its position.
fn thumbnail(view: View, save: &Save) -> Html {
    let is_paused = save.clocks.is_some() && save.game.outcome().is_none();
    let position = if is_paused {
        save.game.start()
    } else {
        save.game.seen_position()
    };
    let set = view.shell.settings().set_for(save.game.rules().preset());
    html! { <Thumbnail {position} {set} bottom={save.near_side()} /> }
}

/// The scores, if there are any, and the verdict, with the sides in this order.
fn state(narrator: Narrator, save: &Save, sides: [Side; 2]) -> String {
    let position = save.game.position();
    let verdict = match save.game.outcome() {
        // The stores may favour the loser.
        Some(outcome)
            if save
                .game
                .ended_by()
                .is_some_and(|end| end.loser().is_some()) =>
        {
            narrator.show(&[Sentence::Ends(outcome), Sentence::Verdict(outcome)])
        }
        Some(outcome) => narrator.show(&[Sentence::Verdict(outcome)]),
        None => t!(narrator.text, GamesUnfinished, n = save.game.moves().len()),
    };
    if !position.layout().has_stores() {
        return verdict;
    }
    let [first, second] = sides.map(|side| position.score(side).to_string().replace('-', "−"));
    format!("{first} – {second} · {verdict}")
}

fn of_played(view: View, save: &Save) -> Line {
    let text = view.text;
    let names = Name::of(save);
    let narrator = Narrator::new(text, &names);
    let sides = [save.player_one, save.player_one.opponent()];
    let [one, two] = sides.map(
        |side| match (save.given_name(side), save.seat(side).level()) {
            ("", Some(level)) => words::level_name(text, level),
            ("", None) => narrator.name(side),
            (name, _) => name.to_owned(),
        },
    );
    let game = view.name_of(save.game.rules());
    let mut line = Line {
        title: t!(text, GamesRow, game = game, one = one, two = two),
        state: state(narrator, save, sides),
        ..Line::default()
    };
    if let Some(by_link) = &save.by_link {
        if by_link.superseded {
            line.details.push(t!(text, GamesSuperseded));
        } else if save.is_unsent() {
            line.call = Some(t!(text, GamesUnsent));
        } else if !save.is_for_friend() {
            line.call = Some(t!(text, GamesYourTurn));
        } else if save.game.outcome().is_none() {
            line.details.push(t!(text, GamesTheirTurn));
        }
    }
    line.details.push(event_of(save));
    line.details.extend(words::terms(text, save.terms));
    line
}

/// Without `collection_name`, a game of a collection is known by its number.
fn of_record(text: &Text, save: &Save, collection_name: Option<&str>) -> Line {
    let names = Side::BOTH.map(|side| match save.given_name(side) {
        "" => Name::Side(side),
        name => Name::Given(name.to_owned()),
    });
    let narrator = Narrator::new(text, &names);
    let game = words::game_name(text, save.game.rules().preset());
    let mut line = Line::default();
    line.details.push(event_of(save));
    if save.origin == Origin::Imported {
        line.details.push(save.date.clone());
    }
    if save.origin == Origin::SetUp && matches!(names, [Name::Side(_), Name::Side(_)]) {
        line.title = t!(text, GamesSetUp, game = game);
    } else {
        let [one, two] = Side::BOTH.map(|side| narrator.name(side));
        line.title = t!(text, GamesPlayers, one = one, two = two);
        line.details.push(game);
    }
    match (collection_name, &save.membership) {
        (Some(name), _) => line.details.push(name.to_owned()),
        (None, Some(member)) => line.details.push(t!(text, GamesNumber, n = member.number)),
        (None, None) => {}
    }
    let is_told_by_board = Standing::of(save) == Standing::on_board(&save.game);
    line.state = match save.notes.tag(Record::RESULT) {
        Some(result) if !is_told_by_board || save.game.outcome().is_none() => {
            t!(
                text,
                GamesResult,
                text = result,
                n = save.game.moves().len()
            )
        }
        _ => state(narrator, save, Side::BOTH),
    };
    line
}

fn event_of(save: &Save) -> String {
    save.notes.tag(Record::EVENT).unwrap_or_default().to_owned()
}
