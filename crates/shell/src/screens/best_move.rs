//! The board that is entered for Best move, and the rules that it remembers.

use mancala_play::Machine;
use mancala_rules::{Position, Rules};
use mancala_study::{BoardEntry, EntryMsg};

use super::{ScreenState, Screens};
use crate::Screen;
use crate::context::Context;
use crate::game::OpenGame;

/// An address that names only a game keeps the house rules that were last used with it.
pub(super) fn first_entry(named: Option<Rules>, game: &OpenGame, ctx: &Context) -> BoardEntry {
    let settings = ctx.settings();
    let remembered = settings.best_move_rules.as_deref();
    let remembered: Option<Rules> = remembered.and_then(|text| text.parse().ok());
    let rules = match (named, remembered) {
        (Some(named), Some(last)) if named == last.preset().rules() => last,
        (Some(rules), _) | (None, Some(rules)) => rules,
        (None, None) => {
            let own_game = game.own_game(ctx);
            let options = settings.options.get(own_game.name());
            options.map_or(own_game.rules(), |options| options.rules)
        }
    };
    BoardEntry::new(rules)
}

pub(super) fn remember(rules: Rules, ctx: &mut Context) {
    ctx.change_settings(|settings| settings.best_move_rules = Some(rules.to_string()));
}

impl Screens {
    /// That of the answer on screen.
    pub fn advised_position(&self, ctx: &Context) -> Option<Position> {
        match self.state(ctx)? {
            ScreenState::Advice(advisor) => Some(advisor.game().position()),
            _ => None,
        }
    }

    /// Back from the answer leads to the board as it stands, so that a count can be put right.
    pub(super) fn pass_board_back(&mut self, ctx: &mut Context) {
        let Some(ScreenState::Advice(advisor)) = self.state(ctx) else {
            return;
        };
        let game = advisor.game();
        let screen = ctx.history.previous().screen;
        let can_be_entered = game.outcome().is_none() && game.hidden_move().is_none();
        if !can_be_entered || !matches!(screen, Screen::Best(_)) {
            return;
        }
        let entry = BoardEntry::of_position(game.rules(), game.position());
        let depth = ctx.history.depth().saturating_sub(1);
        let state = ScreenState::Entry(entry.into());
        self.states.insert(depth, (screen, state));
        self.keep_draft_at(depth, ctx);
    }

    /// From the answer, a change of the board leads back to the keypad.
    pub fn edit_entry(&mut self, msg: EntryMsg, game: &OpenGame, ctx: &mut Context) {
        if ctx.route().screen == Screen::Advice {
            ctx.history.back();
            self.follow(game, ctx);
        }
        let Some((screen, ScreenState::Entry(entry))) = self.states.get_mut(&ctx.history.depth())
        else {
            return;
        };
        if *screen != ctx.route().screen {
            return;
        }
        let rules_before = entry.rules();
        entry.update(msg);
        if entry.rules() != rules_before {
            remember(entry.rules(), ctx);
            *screen = Screen::Best(Some(entry.rules()));
            ctx.history.replace(screen.clone().into());
        }
        self.keep_draft(ctx);
    }
}
