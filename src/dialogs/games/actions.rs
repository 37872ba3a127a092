//! What can be done with a row of "My games": one main action, and the others folded away.

use mancala_library::StoredGame;
use mancala_record::{Save, Standing};
use mancala_shell::{GameAction, ListMsg, Msg};
use mancala_table::{Button, Icon};
use mancala_text::Key;
use yew::prelude::*;

use crate::view::View;

#[derive(Default)]
pub struct Actions {
    main: Option<Button>,
    others: Vec<Button>,
}

impl Actions {
    pub const fn only(button: Button) -> Self {
        Self {
            main: Some(button),
            others: Vec::new(),
        }
    }

    pub fn of_collection(view: View, id: &str) -> Self {
        let open = Msg::List(ListMsg::Collection(Some(id.to_owned())));
        let delete = Msg::List(ListMsg::DeleteCollection(id.to_owned()));
        Self {
            main: Some(view.button(Key::ImportOpen, open)),
            others: vec![view.button(Key::GamesDelete, delete).icon(Icon::DELETE)],
        }
    }

    pub fn of_unreadable(view: View, game: &StoredGame) -> Self {
        Self::only(button(view, game, Key::GamesDelete, GameAction::Delete))
    }

    pub fn of_game(view: View, game: &StoredGame, save: &Save) -> Self {
        let button = |label, action| button(view, game, label, action);
        let replay = button(Key::GamesReplay, GameAction::Replay);
        let review = button(Key::ReviewTitle, GameAction::Review).icon(Icon::REVIEW);
        let mut others = Vec::new();
        let main;
        if save.origin.is_study() {
            main = button(Key::ImportOpen, GameAction::Analyse);
            if Standing::of(save).mover().is_none() {
                others.push(review);
            }
        } else if save.game.outcome().is_none() || save.is_unsent() {
            main = button(Key::GamesResume, GameAction::Resume).class("primary");
            others.push(replay.icon(Icon::PLAY));
        } else {
            main = replay;
            others.push(review);
            others.push(button(Key::ResultRematch, GameAction::Rematch).icon(Icon::AGAIN));
        }
        if !save.origin.is_study() && save.notes.has_annotations() {
            others.push(button(Key::AnalysisOpen, GameAction::Analyse).icon(Icon::EDIT));
        }
        others.push(button(Key::ExportTitle, GameAction::Export).icon(Icon::EXPORT));
        others.push(button(Key::GamesDelete, GameAction::Delete).icon(Icon::DELETE));
        Self {
            main: Some(main),
            others,
        }
    }

    pub fn view(self, view: View, row: String, is_unfolded: bool) -> Html {
        let toggle = Msg::List(ListMsg::Unfold((!is_unfolded).then_some(row)));
        let more = view.button(Key::GamesOtherActions, toggle).icon(Icon::MORE);
        let has_others = !self.others.is_empty();
        html! {
            <>
                if let Some(main) = self.main { <p class="main-action">{main}</p> }
                if has_others { {more.class("bare").expanded(is_unfolded)} }
                if is_unfolded { <p class="row">{for self.others.into_iter().map(Html::from)}</p> }
            </>
        }
    }
}

fn button(view: View, game: &StoredGame, label: Key, action: GameAction) -> Button {
    view.button(
        label,
        Msg::List(ListMsg::Game(action, game.key().to_string())),
    )
}
