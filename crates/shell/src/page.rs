//! The machine behind a screen, and what a reload brings back of it.

use mancala_games::{Rules, Variant};
use mancala_play::{Machine, Session, SessionMode};
use mancala_record::{Save, Seat};
use mancala_study::{Analysis, Editor, Trainer, Viewpoint};
use serde::{Deserialize, Serialize};

use crate::Library;

/// The state of a screen that has more than its address says.
#[derive(Debug)]
pub enum Page {
    Replay(Box<Session>),
    Trainer(Box<Trainer>),
    /// With the key that its game is stored under, if it is.
    Analysis(Box<Analysis>, Option<String>),
    Editor(Editor),
}

#[derive(Serialize, Deserialize)]
enum Draft {
    Replay {
        id: String,
        steps: usize,
        flipped: bool,
    },
    Analysis {
        save: String,
        key: Option<String>,
        viewpoint: Viewpoint,
    },
    Editor {
        rules: String,
        position: String,
        opponent: Seat,
    },
}

impl Page {
    pub(crate) fn replay(mut save: Save) -> Self {
        save.go_to(0);
        Self::Replay(Session::new(save, SessionMode::Replay, 0).into())
    }

    pub(crate) fn machine(&self) -> Option<&dyn Machine> {
        match self {
            Self::Replay(session) => Some(&**session),
            Self::Trainer(trainer) => Some(&**trainer),
            Self::Analysis(analysis, _) => Some(&**analysis),
            Self::Editor(_) => None,
        }
    }

    pub(crate) fn machine_mut(&mut self) -> Option<&mut dyn Machine> {
        match self {
            Self::Replay(session) => Some(&mut **session),
            Self::Trainer(trainer) => Some(&mut **trainer),
            Self::Analysis(analysis, _) => Some(&mut **analysis),
            Self::Editor(_) => None,
        }
    }

    pub(crate) fn draft(&self) -> Option<String> {
        let draft = match self {
            Self::Replay(session) => Draft::Replay {
                id: session.save().id.clone(),
                steps: session.save().steps(),
                flipped: session.save().flipped,
            },
            Self::Trainer(_) => return None,
            Self::Analysis(analysis, key) => Draft::Analysis {
                save: analysis.save().to_json(),
                key: key.clone(),
                viewpoint: analysis.viewpoint(),
            },
            Self::Editor(editor) => Draft::Editor {
                rules: editor.rules().to_string(),
                position: editor.position().to_string(),
                opponent: editor.opponent(),
            },
        };
        serde_json::to_string(&draft).ok()
    }

    /// That of a replay gives none until its game has been read.
    pub(crate) fn of_draft(json: &str, library: &Library, is_engine_on: bool) -> Option<Self> {
        Some(match serde_json::from_str(json).ok()? {
            Draft::Replay { id, steps, flipped } => {
                let mut save = Save {
                    flipped,
                    ..library.game_by_id(&id)?.read().ok()?
                };
                save.go_to(steps);
                Self::Replay(Session::new(save, SessionMode::Replay, 0).into())
            }
            Draft::Analysis {
                save,
                key,
                viewpoint,
            } => {
                let analysis =
                    Analysis::new(Save::from_json(&save).ok()?, &viewpoint, is_engine_on);
                Self::Analysis(analysis.ok()?.into(), key)
            }
            Draft::Editor {
                rules,
                position,
                opponent,
            } => {
                let rules: Rules = rules.parse().ok()?;
                Self::Editor(Editor::new(
                    rules,
                    rules.parse_position(&position).ok()?,
                    opponent,
                ))
            }
        })
    }
}
