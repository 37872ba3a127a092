//! Makes a game of the record that the first release kept from the analysis board.

use mancala_protocol::files::{Assumed, FileJob, FileReply};

use super::{JobId, start_job};
use crate::context::Context;

#[derive(Debug, Default)]
pub(crate) enum OldAnalysis {
    #[default]
    Idle,
    Reading {
        job: JobId,
        record: String,
        saves: Vec<String>,
    },
    /// The worker did not start. The record stays as it is until the next visit.
    Failed,
}

impl OldAnalysis {
    pub fn follow(&mut self, ctx: &mut Context) {
        if let Self::Idle = self
            && let Some(record) = ctx.library.old_analysis().map(str::to_owned)
        {
            let job = FileJob::ReadText {
                text: record.clone(),
                assumed: Assumed::default(),
            };
            *self = Self::Reading {
                job: start_job(job, ctx),
                record,
                saves: Vec::new(),
            };
        }
    }

    pub fn is_waiting_for(&self, id: JobId) -> bool {
        matches!(self, Self::Reading { job, .. } if *job == id)
    }

    pub fn take_reply(&mut self, reply: FileReply, ctx: &mut Context) {
        let Self::Reading { record, saves, .. } = self else {
            return;
        };
        let save = match (reply, &saves[..]) {
            (FileReply::Games { saves: more, .. }, _) => return saves.extend(more),
            (FileReply::Failed(_), _) => {
                *self = Self::Failed;
                return;
            }
            (FileReply::Finished, [only]) => Some(only.as_str()),
            (reply, _) if reply.is_last() => None,
            _ => return,
        };
        ctx.library.convert_old_analysis(record, save);
        *self = Self::Idle;
    }
}
