//! The board that is entered for Best move, and the rules that it remembers.

use mancala_rules::Rules;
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
    pub fn edit_entry(&mut self, msg: EntryMsg, ctx: &mut Context) {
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
