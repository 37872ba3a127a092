//! The browser's side of the shell's work on files.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use mancala_platform::files::FileParts;
use mancala_platform::{FileWorker, Host, RunningJob};
use mancala_protocol::files::FileJob;
use mancala_shell::{FileEffect, ImportMsg, JobId, Msg};
use web_sys::File;
use yew::Callback;

pub struct FileEffects {
    worker: FileWorker,
    jobs: BTreeMap<JobId, RunningJob>,
    /// The file that the player has chosen last. It is read again after a question about it.
    chosen: Rc<RefCell<Option<File>>>,
    download: FileParts,
    on: Callback<Msg>,
}

impl FileEffects {
    pub fn new(host: Host, on: Callback<Msg>) -> Self {
        Self {
            worker: FileWorker::new(host),
            jobs: BTreeMap::new(),
            chosen: Rc::default(),
            download: FileParts::default(),
            on,
        }
    }

    /// Takes a file that the player has chosen, dropped or pasted.
    pub fn chooser(&self) -> Callback<File> {
        let chosen = Rc::clone(&self.chosen);
        self.on.reform(move |file: File| {
            let name = file.name();
            chosen.replace(Some(file));
            Msg::Import(ImportMsg::File(name))
        })
    }

    pub fn carry_out(&mut self, effect: FileEffect) {
        match effect {
            FileEffect::StartJob(id, job) => self.start(id, job),
            FileEffect::StopJob(id) => self.forget(id),
            FileEffect::AddToDownload(text) => self.download.add(&text),
            FileEffect::SaveDownload(file) => {
                std::mem::take(&mut self.download).download(&file.name, file.media_type);
            }
            FileEffect::DiscardDownload => self.download = FileParts::default(),
        }
    }

    /// Stops a job, unless it has ended.
    pub fn forget(&mut self, id: JobId) {
        self.jobs.remove(&id);
    }

    fn start(&mut self, id: JobId, job: FileJob) {
        let file = match job {
            FileJob::ReadFile { .. } => self.chosen.borrow().clone(),
            FileJob::ReadText { .. } | FileJob::Write { .. } => None,
        };
        let on = self.on.clone();
        let listener = move |reply| on.emit(Msg::FileReply(id, reply));
        self.jobs.insert(id, self.worker.run(job, file, listener));
    }
}
