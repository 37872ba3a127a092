//! The lines of "My games": a game that was played, a record, or a collection.

use mancala_games::{End, Side};
use mancala_platform::device;
use mancala_play::{Name, Sentence};
use mancala_record::{Origin, Record, Save, Seat, Standing};
use mancala_shell::{GameAction, Library, ListMsg, Msg, Row, StoredGame};
use mancala_table::words::{self, Narrator};
use mancala_table::{Button, Explain, Icon};
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use crate::view::View;

#[derive(Default)]
struct Line {
    title: String,
    /// How the game stands.
    state: String,
    /// What is asked of the player.
    call: Option<String>,
    details: Vec<String>,
    buttons: Vec<Button>,
}

pub fn view(view: View, row: Row) -> Html {
    let (game, line) = match row {
        Row::Game(game) => (game, of_game(view, game)),
        Row::Collection { first, games } => (first, of_collection(view, first, games)),
    };
    let details = line.details.into_iter().filter(|detail| !detail.is_empty());
    html! {
        <li key={format!("{}{}", game.key, matches!(row, Row::Game(_)))}>
            <div>
                <strong>{line.title}</strong>
                <span>if let Some(call) = line.call { <b class="call">{call}</b>{" "} }{line.state}</span>
                <small>{Vec::from_iter(details).join(" · ")}</small>
            </div>
            <p class="row">{for line.buttons.into_iter().map(Html::from)}</p>
        </li>
    }
}

pub fn collection_name(view: View, id: &str) -> String {
    match view.shell.library.collection_name(id) {
        Some(name) if !name.trim().is_empty() => name.clone(),
        _ if id == Library::LAST_ANALYSIS => t!(view.text, GamesLastAnalysis),
        _ => t!(view.text, GamesPasted),
    }
}

fn saved_at(text: &Text, game: &StoredGame) -> String {
    let millis = game.saved_at();
    millis.map_or(String::new(), |millis| {
        device::date_text(millis, text.language().tag())
    })
}

fn of_collection(view: View, first: &StoredGame, games: usize) -> Line {
    let id = first.collection().unwrap_or_default().to_owned();
    let button = |key, msg| view.button(key, Msg::List(msg));
    Line {
        call: (view.shell.library.is_unfinished(&id)).then(|| t!(view.text, GamesIncomplete)),
        title: collection_name(view, &id),
        state: t!(view.text, GamesCollectionOf, n = games),
        details: vec![saved_at(view.text, first)],
        buttons: vec![
            button(Key::ImportOpen, ListMsg::Collection(Some(id.clone()))).icon(Icon::GAMES),
            button(Key::GamesDelete, ListMsg::DeleteCollection(id))
                .icon(Icon::DELETE)
                .class("bare"),
        ],
    }
}

fn of_game(view: View, game: &StoredGame) -> Line {
    let text = view.text;
    let button = |key, action| view.button(key, Msg::List(ListMsg::Game(action, game.key.clone())));
    let icon = |key, icon, action| button(key, action).icon(icon).class("bare");
    let delete = icon(Key::GamesDelete, Icon::DELETE, GameAction::Delete);
    let save = match game.save() {
        Ok(save) => save,
        Err(error) => {
            return Line {
                title: t!(text, GamesUnreadable),
                state: error.explain(text),
                details: vec![saved_at(text, game)],
                buttons: vec![delete],
                call: None,
            };
        }
    };
    let mut line = match save.origin.is_study() {
        true => of_record(view, save),
        false => of_played(text, save),
    };
    if save.origin != Origin::Imported {
        line.details.push(saved_at(text, game));
    }
    if save.origin.is_study() {
        line.buttons
            .push(button(Key::ImportOpen, GameAction::Analyse));
        if Standing::of(save).mover().is_none() {
            line.buttons
                .push(icon(Key::ReviewTitle, Icon::REVIEW, GameAction::Review));
        }
    } else {
        if save.game.outcome().is_none() || save.is_unsent() {
            line.buttons
                .push(button(Key::GamesResume, GameAction::Resume).class("primary"));
        } else {
            line.buttons
                .push(button(Key::ResultRematch, GameAction::Rematch));
            line.buttons
                .push(button(Key::ReviewTitle, GameAction::Review));
        }
        line.buttons
            .push(icon(Key::GamesReplay, Icon::AGAIN, GameAction::Replay));
        if save.notes.has_annotations() {
            line.buttons
                .push(icon(Key::AnalysisOpen, Icon::EDIT, GameAction::Analyse));
        }
    }
    line.details.extend(
        save.notes
            .has_annotations()
            .then(|| t!(text, GamesAnnotated)),
    );
    line.buttons.extend([
        icon(Key::ExportTitle, Icon::EXPORT, GameAction::Export),
        delete,
    ]);
    line
}

/// The stores and the verdict, with the sides in this order.
fn state(narrator: Narrator, save: &Save, sides: [Side; 2]) -> String {
    let [first, second] = sides.map(|side| save.game.position().store(side));
    let verdict = match save.game.outcome() {
        // The stores may favour the loser.
        Some(outcome) if matches!(save.game.ended_by(), Some(End::Timeout(_))) => {
            narrator.show(&[Sentence::Ends(outcome), Sentence::Verdict(outcome)])
        }
        Some(outcome) => narrator.show(&[Sentence::Verdict(outcome)]),
        None => t!(narrator.text, GamesUnfinished, n = save.game.moves().len()),
    };
    format!("{first} – {second} · {verdict}")
}

fn of_played(text: &Text, save: &Save) -> Line {
    let (names, sides) = (
        Name::of(save),
        [save.player_one, save.player_one.opponent()],
    );
    let narrator = Narrator::new(text, &names);
    let [one, two] = sides.map(|side| {
        let level = save.seat(side).level();
        level.map_or_else(
            || narrator.name(side),
            |level| words::level_name(text, level),
        )
    });
    let game = words::game_name(text, save.game.rules().preset());
    let (call, news) = match &save.by_link {
        Some(by_link) if by_link.superseded => (None, Some(Key::GamesSuperseded)),
        Some(_) if save.is_unsent() => (Some(Key::GamesUnsent), None),
        Some(_) if !save.is_for_friend() => (Some(Key::GamesYourTurn), None),
        Some(_) if save.game.outcome().is_none() => (None, Some(Key::GamesTheirTurn)),
        _ => (None, None),
    };
    let event = save.notes.tag(Record::EVENT).map(str::to_owned);
    Line {
        title: t!(text, GamesRow, game = game, one = one, two = two),
        state: state(narrator, save, sides),
        call: call.map(|key| text.get(key)),
        details: news
            .map(|key| text.get(key))
            .into_iter()
            .chain(event)
            .chain(words::terms(text, save.terms))
            .collect(),
        buttons: Vec::new(),
    }
}

fn of_record(view: View, save: &Save) -> Line {
    let (text, game) = (
        view.text,
        words::game_name(view.text, save.game.rules().preset()),
    );
    let names = Side::BOTH.map(|side| {
        let tagged = save.notes.tag(Record::player_tag(side));
        let person =
            Some(&*save.players[side.index()].name).filter(|_| save.seat(side) == Seat::Human);
        match tagged.or(person).unwrap_or_default() {
            "" => Name::Side(side),
            name => Name::Given(name.to_owned()),
        }
    });
    let narrator = Narrator::new(text, &names);
    let [one, two] = Side::BOTH.map(|side| narrator.name(side));
    let (title, game) = match (&names, save.origin) {
        ([Name::Side(_), Name::Side(_)], Origin::SetUp) => {
            (t!(text, GamesSetUp, game = game), None)
        }
        _ => (t!(text, GamesPlayers, one = one, two = two), Some(game)),
    };
    let state = match save
        .notes
        .tag(Record::RESULT)
        .filter(|_| save.game.outcome().is_none())
    {
        Some(result) => t!(
            text,
            GamesResult,
            text = result,
            n = save.game.moves().len()
        ),
        None => state(narrator, save, Side::BOTH),
    };
    let event = save.notes.tag(Record::EVENT).unwrap_or_default().to_owned();
    let date = Some(save.date.clone()).filter(|_| save.origin == Origin::Imported);
    let source = save
        .membership
        .as_ref()
        .map(|of| match view.shell.list.collection {
            Some(_) => t!(text, GamesNumber, n = of.number),
            None => collection_name(view, &of.collection),
        });
    Line {
        title,
        state,
        details: [Some(event), date, game, source]
            .into_iter()
            .flatten()
            .collect(),
        ..Line::default()
    }
}
