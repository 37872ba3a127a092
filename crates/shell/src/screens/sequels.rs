//! The screens that go on from what another one shows.

use mancala_play::Machine;
use mancala_study::{Advisor, EntryMsg, Playout, Walk};

use super::{ScreenState, Screens, best_move};
use crate::Screen;
use crate::context::Context;
use crate::game::OpenGame;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudyMsg {
    /// Go through the review's mistakes, beginning with the one after this many moves.
    Walk(usize),
    /// Play the position on the analysis board out.
    PlayOut,
    /// Replay the game of this key, from after this many moves.
    ShowGame(String, usize),
    /// List more games in the explorer.
    MoreGames,
    /// Find the best move for the board that has been entered.
    Advise,
    /// Go back from the answer, to enter another board.
    NextBoard,
}

impl Screens {
    pub fn open_sequel(&mut self, msg: StudyMsg, game: &OpenGame, ctx: &mut Context) {
        if msg == StudyMsg::NextBoard && ctx.route().screen == Screen::Advice {
            return self.edit_entry(EntryMsg::Clear, game, ctx);
        }
        let Some((screen, state)) = self.sequel(msg, ctx) else {
            return;
        };
        if let ScreenState::Advice(advisor) = &state {
            best_move::remember(advisor.game().rules(), ctx);
        }
        self.show(screen, Some(state), game, ctx);
    }

    fn sequel(&self, msg: StudyMsg, ctx: &Context) -> Option<(Screen, ScreenState)> {
        match (msg, self.state(ctx)?) {
            (StudyMsg::Walk(index), ScreenState::Analysis(board)) => {
                let walk = Walk::new(board.analysis(), index)?;
                Some((Screen::Mistakes, ScreenState::Walk(walk.into())))
            }
            (StudyMsg::PlayOut, ScreenState::Analysis(board)) => {
                let game = board.analysis().game();
                let playout = Playout::new(game.clone(), game.moves().len())?;
                Some((Screen::Playout, ScreenState::Playout(playout.into())))
            }
            (StudyMsg::ShowGame(key, moves), ScreenState::Analysis(_)) => {
                let save = ctx.library.game(&key)?.save().ok()?;
                let screen = Screen::Replay(save.id.clone());
                (!save.bars_aids()).then(|| (screen, ScreenState::replay(save, moves)))
            }
            (StudyMsg::Advise, ScreenState::Entry(entry)) => {
                let advisor = Advisor::new(entry.game()?);
                Some((Screen::Advice, ScreenState::Advice(advisor.into())))
            }
            _ => None,
        }
    }
}
