//! The machine behind a screen, and what a reload brings back of it.

use mancala_library::StoredGame;
use mancala_play::{Machine, Session, SessionMode};
use mancala_record::{OurRules, Save, Seat};
use mancala_rules::{Game, Move, Rules, Variant};
use mancala_study::{
    Advisor, Analysis, BoardEntry, Editor, EntryDraft, PlanDraft, Playout, Viewpoint, Walk,
};
use serde::{Deserialize, Serialize};

use super::analysis::AnalysisBoard;
use super::drill::Drill;
use super::training::Training;
use crate::Screen;
use crate::context::Context;

/// The state of a screen that has more than its address says.
#[derive(Debug)]
pub enum ScreenState {
    Replay(Box<Session>),
    Training(Box<Training>),
    Drill(Box<Drill>),
    Analysis(Box<AnalysisBoard>),
    Walk(Box<Walk>),
    Playout(Box<Playout>),
    Editor(Box<Editor>),
    Entry(Box<BoardEntry>),
    Advice(Box<Advisor>),
    OurRules(OurRules),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Draft {
    Replay {
        id: String,
        steps: usize,
        flipped: bool,
    },
    Training {
        first_day: u32,
    },
    Analysis {
        /// The game as JSON, as it is stored if it has a `key`.
        save: String,
        key: Option<String>,
        viewpoint: Viewpoint,
    },
    Editor {
        rules: String,
        position: String,
        opponent: Seat,
    },
    Playout {
        game: GameText,
        given_moves: usize,
    },
    Entry(EntryDraft),
    Advice(GameText, Option<PlanDraft>),
    OurRules(OurRules),
    /// The screen begins again.
    Nothing,
}

#[derive(Serialize, Deserialize)]
pub(super) struct GameText {
    rules: String,
    start: String,
    moves: String,
}

impl GameText {
    fn of(game: &Game) -> Self {
        Self {
            rules: game.rules().to_string(),
            start: game.start().to_string(),
            moves: Move::text(game.moves()),
        }
    }

    fn game(&self) -> Option<Game> {
        let mut game = Game::from_text(self.rules.parse().ok()?, &self.start).ok()?;
        game.play_text(&self.moves).ok()?;
        Some(game)
    }
}

impl ScreenState {
    pub(super) fn replay(mut save: Save, steps: usize) -> Self {
        save.go_to(steps);
        Self::Replay(Session::new(save, SessionMode::Replay, 0).into())
    }

    pub(super) fn table(&self) -> Option<&dyn Machine> {
        match self {
            Self::Replay(session) => Some(&**session),
            Self::Training(training) => Some(training.trainer()),
            Self::Drill(drill) => Some(drill.walkthrough()),
            Self::Analysis(board) => Some(board.analysis()),
            Self::Walk(walk) => Some(&**walk),
            Self::Playout(playout) => Some(&**playout),
            Self::Advice(advisor) => Some(&**advisor),
            Self::Editor(_) | Self::Entry(_) | Self::OurRules(_) => None,
        }
    }

    /// The same, if nothing that happens there goes into the library.
    pub(super) fn unstored_table(&mut self) -> Option<&mut dyn Machine> {
        match self {
            Self::Replay(session) => Some(&mut **session),
            Self::Walk(walk) => Some(&mut **walk),
            Self::Playout(playout) => Some(&mut **playout),
            Self::Advice(advisor) => Some(&mut **advisor),
            _ => None,
        }
    }

    pub(super) fn draft(&self) -> Draft {
        match self {
            Self::Drill(_) | Self::Walk(_) => Draft::Nothing,
            Self::Playout(playout) => Draft::Playout {
                game: GameText::of(&playout.accepted_game()),
                given_moves: playout.given_moves(),
            },
            Self::Entry(entry) => Draft::Entry(entry.draft()),
            Self::Advice(advisor) => {
                Draft::Advice(GameText::of(advisor.game()), advisor.plan_draft())
            }
            Self::OurRules(answers) => Draft::OurRules(answers.clone()),
            Self::Replay(session) => Draft::Replay {
                id: session.save().id.clone(),
                steps: session.save().steps(),
                flipped: session.save().flipped,
            },
            Self::Training(training) => Draft::Training {
                first_day: training.first_day(),
            },
            Self::Analysis(board) => Draft::Analysis {
                save: match board.stored() {
                    Some(game) => game.text().to_string(),
                    None => board.analysis().save().to_json(),
                },
                key: board.stored().map(|game| game.key().to_string()),
                viewpoint: board.analysis().viewpoint(),
            },
            Self::Editor(editor) => Draft::Editor {
                rules: editor.rules().to_string(),
                position: editor.position().to_string(),
                opponent: editor.opponent(),
            },
        }
    }

    /// That of a replay or a puzzle gives none until its game or the puzzles have been read.
    pub(super) fn of_draft(draft: Draft, screen: &Screen, ctx: &Context) -> Option<Self> {
        match draft {
            Draft::Nothing => None,
            Draft::Playout { game, given_moves } => {
                let playout = Playout::new(game.game()?, given_moves)?;
                Some(Self::Playout(playout.into()))
            }
            Draft::Entry(draft) => Some(Self::Entry(BoardEntry::of_draft(&draft)?.into())),
            Draft::Advice(game, plan) => {
                Some(Self::Advice(Advisor::resumed(game.game()?, plan).into()))
            }
            Draft::OurRules(answers) => Some(Self::OurRules(answers)),
            Draft::Replay { id, steps, flipped } => {
                let mut save = ctx.library.game_by_id(&id)?.save().ok()?;
                save.flipped = flipped;
                Some(Self::replay(save, steps))
            }
            Draft::Training { first_day } => {
                let training = Training::of(screen, first_day, ctx)?;
                Some(Self::Training(training.into()))
            }
            Draft::Analysis {
                save,
                key,
                viewpoint,
            } => {
                let stored = key.map(|key| ctx.library.stored_game(&key, &save));
                let read = stored.as_ref().map(StoredGame::save);
                let save = read.unwrap_or_else(|| Save::from_json(&save)).ok()?;
                let analysis = Analysis::new(save, &viewpoint, ctx.settings().engine).ok()?;
                Some(Self::Analysis(AnalysisBoard::new(analysis, stored).into()))
            }
            Draft::Editor {
                rules,
                position,
                opponent,
            } => {
                let rules: Rules = rules.parse().ok()?;
                let position = rules.parse_position(&position).ok()?;
                Some(Self::Editor(Editor::new(rules, position, opponent).into()))
            }
        }
    }
}
