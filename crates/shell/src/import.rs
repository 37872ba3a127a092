//! The import form, and an import under way.

use mancala_games::Preset;
use mancala_notation::{Assumptions, Cause, ImportError, Importer};
use mancala_protocol::Failure;
use mancala_record::{Membership, Origin, Save};

use crate::{Library, StoredGame, fingerprint};

/// Reading takes about this many hundredths of an import's time, and storing the rest.
const READING_SHARE: usize = 60;

/// The text of a file that the player has chosen, or `None` if it is too large.
pub type FileText = Result<Option<String>, Failure>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportMsg {
    Typed(String),
    /// Choose the game of a record that names none.
    Assume(Preset),
    /// Read what is typed.
    Open,
    /// Read this text, which was pasted or dropped.
    Text(String),
    /// Read the file of this name.
    File(String, FileText),
    /// Say which game a record means by the name that was asked about.
    Answer(Preset),
    Cancel,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportFault {
    Refused(ImportError),
    Unreadable(Failure),
}

#[derive(Debug)]
pub struct ImportForm {
    pub typed: String,
    /// The game of a record that names none.
    pub assumed: Preset,
    /// Why the last try failed.
    pub fault: Option<ImportFault>,
    /// The import that is under way, or that waits for an answer to its fault.
    pub(crate) job: Option<Import>,
}

impl Default for ImportForm {
    fn default() -> Self {
        Self {
            typed: String::new(),
            assumed: Preset::Oware,
            fault: None,
            job: None,
        }
    }
}

impl ImportForm {
    /// The hundredths that are done of the import under way.
    pub fn progress(&self) -> Option<usize> {
        let job = self.job.as_ref().filter(|_| self.fault.is_none())?;
        let (read, all) = job.importer.progress();
        let stored = job.count - job.games.len();
        Some(READING_SHARE * read / all.max(1) + (100 - READING_SHARE) * stored / job.count.max(1))
    }

    /// `file` is the name of the file that the text is from, if any.
    pub(crate) fn begin(&mut self, text: String, file: Option<String>) {
        let assumptions = Assumptions {
            unnamed: self.assumed.rules(),
            ..Assumptions::default()
        };
        self.begin_assuming(text, file, assumptions);
    }

    pub(crate) fn answer(&mut self, preset: Preset) {
        let Some(ImportFault::Refused(ImportError {
            cause: Cause::WhichGame { name, .. },
            ..
        })) = self.fault.clone()
        else {
            return;
        };
        if let Some(mut job) = self.job.take() {
            job.assumptions.named.push((name, preset.rules()));
            self.begin_assuming(job.importer.into_text(), job.file, job.assumptions);
        }
    }

    fn begin_assuming(&mut self, text: String, file: Option<String>, assumptions: Assumptions) {
        // The same file, read the same way, gives the same ids, so importing it again adds nothing.
        let collection = fingerprint(&(&text, &assumptions));
        (self.job, self.fault) = (None, None);
        match Importer::new(text, assumptions.clone()) {
            Ok(importer) => {
                self.job = Some(Import {
                    importer,
                    assumptions,
                    file,
                    collection,
                    games: Vec::new(),
                    count: 0,
                    added: Vec::new(),
                })
            }
            Err(error) => self.fault = Some(ImportFault::Refused(error)),
        }
    }
}

/// Nothing is stored until the whole file has been read, so a refused one changes nothing.
#[derive(Debug)]
pub(crate) struct Import {
    importer: Importer,
    assumptions: Assumptions,
    pub file: Option<String>,
    /// The id of the collection that it makes.
    pub collection: String,
    /// Those that have been read and not yet stored.
    games: Vec<StoredGame>,
    /// How many games have been read.
    pub count: usize,
    /// The keys of those that were new, as far as they have been stored.
    pub added: Vec<String>,
}

impl Import {
    pub fn is_read(&self) -> bool {
        self.importer.is_done()
    }

    /// Reads the next slice. `stamp` has never been used for a key.
    pub fn read_on(&mut self, library: &Library, stamp: &str) -> Result<(), ImportError> {
        for record in self.importer.step()? {
            self.count += 1;
            let save = Save {
                membership: Some(Membership {
                    collection: self.collection.clone(),
                    number: self.count,
                    source: String::new(),
                }),
                ..Save::of_record(self.id_of(self.count), Origin::Imported, &record)
            };
            let stamp = format!("{stamp}-{}", self.count);
            self.games.push(library.entry_for(&save, &stamp));
        }
        Ok(())
    }

    /// The id of a game by its number in the file.
    pub fn id_of(&self, number: usize) -> String {
        format!("{}n{number}", self.collection)
    }

    /// Stores the next batch, and returns whether there was one.
    pub fn store_on(&mut self, library: &mut Library) -> bool {
        let batch = self
            .games
            .split_off(self.games.len().saturating_sub(Library::WRITE_BATCH));
        let has_games = !batch.is_empty();
        if !has_games {
            library.mark_unfinished(&self.collection, false);
        } else if !self.games.is_empty() && !library.has_collection(&self.collection) {
            library.mark_unfinished(&self.collection, true);
        }
        self.added.extend(library.add_missing(batch));
        let is_unnamed = library.collection_name(&self.collection).is_none();
        if let Some(file) = self.file.as_deref().filter(|_| is_unnamed) {
            let name = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
            library.name_collection(&self.collection, name.to_owned());
        }
        has_games
    }
}
