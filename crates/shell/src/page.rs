//! The machine behind a screen, and what a reload brings back of it.

use mancala_games::{Rules, Variant};
use mancala_play::{Machine, Mode, Session};
use mancala_record::Save;
use mancala_study::{Analysis, AnalysisDraft, Editor, Trainer};
use serde::{Deserialize, Serialize};

/// The state of a screen that has more than its address says.
#[derive(Debug)]
pub enum Page {
    Replay(Box<Session>),
    Trainer(Box<Trainer>),
    Analysis(Box<Analysis>),
    Editor(Editor),
}

#[derive(Serialize, Deserialize)]
enum Draft {
    Replay(String),
    Analysis(AnalysisDraft),
    Editor { rules: String, position: String },
}

impl Page {
    pub(crate) fn replay(mut save: Save) -> Self {
        save.rewind();
        Self::Replay(Session::new(save, Mode::Replay, 0).into())
    }

    pub(crate) fn machine(&self) -> Option<&dyn Machine> {
        match self {
            Self::Replay(session) => Some(&**session),
            Self::Trainer(trainer) => Some(&**trainer),
            Self::Analysis(analysis) => Some(&**analysis),
            Self::Editor(_) => None,
        }
    }

    pub(crate) fn machine_mut(&mut self) -> Option<&mut dyn Machine> {
        match self {
            Self::Replay(session) => Some(&mut **session),
            Self::Trainer(trainer) => Some(&mut **trainer),
            Self::Analysis(analysis) => Some(&mut **analysis),
            Self::Editor(_) => None,
        }
    }

    pub(crate) fn draft(&self) -> Option<String> {
        let draft = match self {
            Self::Replay(session) => Draft::Replay(session.save().to_json()),
            Self::Trainer(_) => return None,
            Self::Analysis(analysis) => Draft::Analysis(analysis.draft()),
            Self::Editor(editor) => Draft::Editor {
                rules: editor.rules.to_string(),
                position: editor.position.to_string(),
            },
        };
        serde_json::to_string(&draft).ok()
    }

    pub(crate) fn of_draft(json: &str) -> Option<Self> {
        Some(match serde_json::from_str(json).ok()? {
            Draft::Replay(save) => {
                Self::Replay(Session::new(Save::from_json(&save).ok()?, Mode::Replay, 0).into())
            }
            Draft::Analysis(draft) => Self::Analysis(Analysis::of_draft(&draft)?.into()),
            Draft::Editor { rules, position } => {
                let rules: Rules = rules.parse().ok()?;
                Self::Editor(Editor::new(rules, rules.parse_position(&position).ok()?))
            }
        })
    }
}
