//! The analysis board's game as text, for its Export dialog.

use mancala_protocol::Failure;
use mancala_protocol::files::{ExportedLine, FileReply};
use mancala_record::Save;

use super::{FileName, JobId, start_writing, stop_job, title_of};
use crate::context::Context;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordView {
    Writing,
    Written { file: FileName, text: String },
    Failed(Failure),
}

#[derive(Debug)]
struct Wanted {
    save: Save,
    job: JobId,
    view: RecordView,
}

#[derive(Debug, Default)]
pub(crate) struct RecordOnBoard {
    wanted: Option<Wanted>,
}

impl RecordOnBoard {
    pub fn view(&self) -> Option<&RecordView> {
        Some(&self.wanted.as_ref()?.view)
    }

    /// Takes the game that the dialog is open for, if it is.
    pub fn follow(&mut self, save: Option<&Save>, ctx: &mut Context) {
        if self.wanted.as_ref().map(|wanted| &wanted.save) == save {
            return;
        }
        if let Some(outdated) = self.wanted.take() {
            stop_job(outdated.job, ctx);
        }
        if let Some(save) = save {
            self.wanted = Some(Wanted {
                job: start_writing(vec![save.to_json()], ExportedLine::OnBoard, ctx),
                save: save.clone(),
                view: RecordView::Writing,
            });
        }
    }

    pub fn forget_failure(&mut self) {
        self.wanted
            .take_if(|wanted| matches!(wanted.view, RecordView::Failed(_)));
    }

    pub fn is_waiting_for(&self, job: JobId) -> bool {
        self.wanted.as_ref().is_some_and(|wanted| wanted.job == job)
    }

    pub fn take_reply(&mut self, reply: FileReply, ctx: &Context) {
        let Some(wanted) = &mut self.wanted else {
            return;
        };
        wanted.view = match reply {
            FileReply::Written {
                text,
                games: 1,
                numbered_games,
            } => {
                let title = title_of(&wanted.save, ctx);
                let file = FileName::of_records(&title, numbered_games == 1, None);
                RecordView::Written { file, text }
            }
            FileReply::Failed(failure) => RecordView::Failed(failure),
            _ => RecordView::Failed(Failure::broken("the game cannot be written")),
        };
    }
}
