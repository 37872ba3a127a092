//! The lines of "My games": a game that was played, a record, or a collection.

use mancala_library::StoredGame;
use mancala_platform::device;
use mancala_play::{Name, Sentence};
use mancala_record::{Origin, Record, Save, Standing};
use mancala_rules::{End, Side};
use mancala_shell::{GameAction, ListMsg, Msg, Row};
use mancala_table::words::{self, Narrator};
use mancala_table::{Button, Explain, Icon};
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use crate::view::View;

#[derive(Default)]
pub struct Line {
    title: String,
    /// How the game stands.
    state: String,
    /// What is asked of the player.
    call: Option<String>,
    details: Vec<String>,
    buttons: Vec<Button>,
}

/// A row keeps its key while its game is saved anew, and with it the focus.
pub fn view(view: View, row: &Row) -> Html {
    let key = match row {
        Row::Game { game, .. } if game.save().is_ok() => format!("game {:?}", game.id()),
        Row::Game { game, .. } => game.key().to_string(),
        Row::Collection { first, .. } => format!("collection {:?}", first.collection()),
    };
    Line::of(view, row).view(key)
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
                title: name.clone(),
                state: t!(view.text, GamesCollectionOf, n = games),
                call: is_unfinished.then(|| t!(view.text, GamesIncomplete)),
                details: vec![saved_at(view.text, first)],
                buttons: collection_buttons(view, first.collection().unwrap_or_default()),
            },
        }
    }

    /// The same with one button, and nothing asked of the player.
    pub fn with_only(self, button: Button) -> Self {
        Self {
            call: None,
            buttons: vec![button],
            ..self
        }
    }

    pub fn view(mut self, key: String) -> Html {
        self.details.retain(|detail| !detail.is_empty());
        html! {
            <li {key}>
                <div>
                    <strong>{self.title}</strong>
                    <span>if let Some(call) = self.call { <b class="call">{call}</b>{" "} }{self.state}</span>
                    <small>{self.details.join(" · ")}</small>
                </div>
                <p class="row">{for self.buttons.into_iter().map(Html::from)}</p>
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

fn collection_buttons(view: View, id: &str) -> Vec<Button> {
    let open = Msg::List(ListMsg::Collection(Some(id.to_owned())));
    let delete = Msg::List(ListMsg::DeleteCollection(id.to_owned()));
    let delete = view.button(Key::GamesDelete, delete);
    vec![
        view.button(Key::ImportOpen, open).icon(Icon::GAMES),
        delete.icon(Icon::DELETE).class("bare"),
    ]
}

fn of_game(view: View, game: &StoredGame, collection_name: Option<&str>) -> Line {
    let text = view.text;
    let buttons = GameButtons { view, game };
    let save = match game.save() {
        Ok(save) => save,
        Err(error) => {
            return Line {
                title: t!(text, GamesUnreadable),
                state: error.explain(text),
                details: vec![saved_at(text, game)],
                buttons: vec![buttons.delete()],
                call: None,
            };
        }
    };
    let mut line = if save.origin.is_study() {
        of_record(text, &save, collection_name)
    } else {
        of_played(text, &save)
    };
    if save.origin != Origin::Imported {
        line.details.push(saved_at(text, game));
    }
    if save.notes.has_annotations() {
        line.details.push(t!(text, GamesAnnotated));
    }
    line.buttons = buttons.all(&save);
    line
}

struct GameButtons<'a> {
    view: View<'a>,
    game: &'a StoredGame,
}

impl GameButtons<'_> {
    fn all(&self, save: &Save) -> Vec<Button> {
        let mut buttons = if save.origin.is_study() {
            self.of_record(save)
        } else {
            self.of_played(save)
        };
        buttons.push(self.icon(Key::ExportTitle, Icon::EXPORT, GameAction::Export));
        buttons.push(self.delete());
        buttons
    }

    fn of_record(&self, save: &Save) -> Vec<Button> {
        let mut buttons = vec![self.labelled(Key::ImportOpen, GameAction::Analyse)];
        if Standing::of(save).mover().is_none() {
            buttons.push(self.icon(Key::ReviewTitle, Icon::REVIEW, GameAction::Review));
        }
        buttons
    }

    fn of_played(&self, save: &Save) -> Vec<Button> {
        let mut buttons = Vec::new();
        if save.game.outcome().is_none() || save.is_unsent() {
            let resume = self.labelled(Key::GamesResume, GameAction::Resume);
            buttons.push(resume.class("primary"));
        } else {
            buttons.push(self.labelled(Key::ResultRematch, GameAction::Rematch));
            buttons.push(self.labelled(Key::ReviewTitle, GameAction::Review));
        }
        buttons.push(self.icon(Key::GamesReplay, Icon::AGAIN, GameAction::Replay));
        if save.notes.has_annotations() {
            buttons.push(self.icon(Key::AnalysisOpen, Icon::EDIT, GameAction::Analyse));
        }
        buttons
    }

    fn delete(&self) -> Button {
        self.icon(Key::GamesDelete, Icon::DELETE, GameAction::Delete)
    }

    fn labelled(&self, label: Key, action: GameAction) -> Button {
        let msg = ListMsg::Game(action, self.game.key().to_string());
        self.view.button(label, Msg::List(msg))
    }

    fn icon(&self, label: Key, icon: Icon, action: GameAction) -> Button {
        self.labelled(label, action).icon(icon).class("bare")
    }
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
    let game = words::game_name(text, save.game.rules().preset());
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
