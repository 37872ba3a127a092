//! The board that is entered for Best move, and the rules that it remembers.

use mancala_play::Machine;
use mancala_rules::{Position, Rules};
use mancala_study::{BoardEntry, EntryMsg};

use super::{ScreenState, Screens};
use crate::Screen;
use crate::context::Context;
use crate::game::OpenGame;

/// The latest first, and one for each game.
fn remembered_rules(ctx: &Context) -> Vec<Rules> {
    let texts = ctx
        .settings()
        .best_move_rules
        .as_deref()
        .unwrap_or_default();
    texts.split(' ').filter_map(|it| it.parse().ok()).collect()
}

/// To name only a game keeps the house rules that were last used with it.
fn with_house_rules(named: Rules, ctx: &Context) -> Rules {
    let mut remembered = remembered_rules(ctx).into_iter();
    let last = remembered.find(|rules| rules.preset().rules() == named);
    last.unwrap_or(named)
}

pub(super) fn first_entry(named: Option<Rules>, game: &OpenGame, ctx: &Context) -> BoardEntry {
    if let Some(named) = named {
        return BoardEntry::new(with_house_rules(named, ctx));
    }
    if let Some(&last) = remembered_rules(ctx).first() {
        return BoardEntry::new(last);
    }
    let own_game = game.own_game(ctx);
    let options = ctx.settings().options.get(own_game.name());
    BoardEntry::new(options.map_or(own_game.rules(), |options| options.rules))
}

pub(super) fn remember(rules: Rules, ctx: &mut Context) {
    let mut all = remembered_rules(ctx);
    all.retain(|other| other.preset() != rules.preset());
    all.insert(0, rules);
    let texts = Vec::from_iter(all.iter().map(Rules::to_string));
    ctx.change_settings(|settings| settings.best_move_rules = Some(texts.join(" ")));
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
        match msg {
            EntryMsg::Rules(named) => entry.update(EntryMsg::Rules(with_house_rules(named, ctx))),
            _ => entry.update(msg),
        }
        if entry.rules() != rules_before {
            // They may have come from a link or from New game.
            remember(rules_before, ctx);
            remember(entry.rules(), ctx);
            *screen = Screen::Best(Some(entry.rules()));
            ctx.history.replace(screen.clone().into());
        }
        self.keep_draft(ctx);
    }
}
