//! The game that the screen in front is about: to share, analyse, play from or explain the rules of.

use mancala_play::{Machine, Session};
use mancala_record::{BoardSet, Link, NamedLink, Origin, Player, Save, Seat, Terms};
use mancala_rules::{Game, Side};
use mancala_study::{Analysis, Puzzle};

use super::ScreenState;
use crate::context::Context;

#[derive(Clone, Copy)]
pub(crate) struct OnScreen<'a> {
    pub(super) state: Option<&'a ScreenState>,
    /// The game on the table.
    pub(super) table: &'a Session,
    pub(super) ctx: &'a Context,
}

impl<'a> OnScreen<'a> {
    pub const fn state(self) -> Option<&'a ScreenState> {
        self.state
    }

    /// The replay on screen, or else the game on the table.
    pub fn session(self) -> &'a Session {
        match self.state {
            Some(ScreenState::Replay(session)) => session,
            _ => self.table,
        }
    }

    pub fn puzzle(self) -> Option<&'a Puzzle> {
        match self.state {
            Some(ScreenState::Training(training)) => training.puzzle(),
            _ => None,
        }
    }

    /// Whether it is a game that is or was played, and not something that is being studied.
    pub const fn is_played_game(self) -> bool {
        matches!(
            self.state,
            None | Some(ScreenState::Replay(_) | ScreenState::OurRules(_))
        )
    }

    /// Whether fair play, or a hidden move, keeps it from the engine.
    pub fn is_analysis_barred(self) -> bool {
        self.is_played_game() && self.session().save().bars_aids()
    }

    /// Whether it is a game in fair play whose clocks have been stopped.
    pub fn is_paused_in_fair_play(self) -> bool {
        self.is_analysis_barred() && self.session().is_paused()
    }

    pub fn save(self) -> Save {
        let game = match self.state {
            Some(ScreenState::Editor(editor)) => {
                let game = Game::from_position(editor.rules(), editor.position());
                game.unwrap_or(Game::new(editor.rules()))
            }
            Some(ScreenState::Entry(entry)) => {
                let game = Game::from_position(entry.rules(), entry.position());
                game.unwrap_or(Game::new(entry.rules()))
            }
            Some(ScreenState::Advice(advisor)) => advisor.game().clone(),
            Some(ScreenState::Playout(playout)) => playout.game().clone(),
            Some(ScreenState::Walk(walk)) => walk.game().clone(),
            Some(ScreenState::Training(training)) => training.trainer().game().clone(),
            Some(ScreenState::Drill(drill)) => drill.walkthrough().game().clone(),
            Some(ScreenState::Analysis(board)) => board.analysis().game().clone(),
            Some(ScreenState::Replay(_) | ScreenState::OurRules(_)) | None => {
                return self.session().save().clone();
            }
        };
        self.with_players(game)
    }

    pub fn set(self) -> BoardSet {
        self.ctx
            .settings()
            .set_for(self.save().game.rules().preset())
    }

    /// `None` if the game is too long for a link.
    pub fn link(self) -> Option<NamedLink> {
        let save = match self.state {
            Some(ScreenState::Analysis(board)) if is_at_last_move(board.analysis()) => Save {
                terms: Terms::default(),
                ..board.analysis().save().clone()
            },
            _ => self.save(),
        };
        if save.game.moves().len() > Link::MAX_MOVES {
            return None;
        }
        let mut link = NamedLink::of(&save);
        // Only the game on the table can be answered.
        if !self.ctx.is_on_table() {
            link.id = None;
            link.view = None;
        }
        Some(link)
    }

    /// `game` between the players of what is being studied, each on their own side. Where those are
    /// strangers, the player has the move against the opponent of their last new game.
    pub fn with_players(self, game: Game) -> Save {
        let last_opponent = &self.ctx.settings().setup.player_two;
        let (side, mut opponent) = match self.state {
            Some(ScreenState::Analysis(board)) if is_ours(board.analysis().save()) => {
                let source = board.analysis().save();
                let mut save = Save::new(String::new(), game, source.players.clone());
                save.player_one = source.player_one;
                save.flipped = source.flipped;
                return save;
            }
            Some(ScreenState::Editor(editor)) => (editor.mover(), editor.opponent().into()),
            Some(ScreenState::Training(_)) => (Side::South, last_opponent.clone()),
            _ => {
                let mover = game.position().mover();
                (mover.unwrap_or(Side::South), last_opponent.clone())
            }
        };
        opponent.profile = None;
        let players = match side {
            Side::South => [Player::default(), opponent],
            Side::North => [opponent, Player::default()],
        };
        let mut save = Save::new(String::new(), game, players);
        save.player_one = side;
        save
    }
}

fn is_ours(save: &Save) -> bool {
    save.origin != Origin::Imported && save.seats().contains(&Seat::Human)
}

/// There the link is that of the game itself, with its names and its result.
fn is_at_last_move(analysis: &Analysis) -> bool {
    analysis.game().moves() == analysis.save().game.moves()
}
