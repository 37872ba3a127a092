//! My games: the list, its search and its bin.

mod filter;
mod rows;
mod status;

use mancala_library::{Deletion, ReadState, StoredGame};
use mancala_record::DataError;

pub use self::filter::{Filter, ResultFilter};
pub use self::rows::Row;
use self::rows::{collection_title, listed_games};
pub use self::status::ListStatus;
use self::status::Report;
use crate::context::{Context, Request};
use crate::files::{self, Export};
use crate::{Dialog, Results};

const ROWS_A_PAGE: usize = 30;
/// For so long, the latest deletion can be undone without looking into the bin.
const UNDO_DELETE_MS: u64 = 24 * 60 * 60 * 1000;

/// Something to do with one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {
    Resume,
    Replay,
    Analyse,
    Review,
    Rematch,
    Export,
    Delete,
}

/// Something done in the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListMsg {
    /// For the game of this key.
    Game(GameAction, String),
    /// Show the other actions of the row of this name, or of none.
    Unfold(Option<String>),
    Filter(Filter),
    /// Look into the collection of this id, or leave it.
    Collection(Option<String>),
    /// Give the open collection this name.
    Rename(String),
    DeleteCollection(String),
    /// Bring back the deletion of this id.
    Undelete(String),
    /// Ask whether to empty the bin, or stop asking.
    AskToEmptyBin(bool),
    EmptyBin,
    /// Stop saying that a restore was cut short.
    ForgetRestore,
    More,
    /// Export the games that are listed, with all of any collection among them.
    Export,
    BackUp,
    CancelExport,
}

pub struct ListView {
    /// As many as have been asked for.
    pub rows: Vec<Row>,
    pub row_count: usize,
    /// Whether the rows are of all games, and not just of those that have been read so far.
    pub is_complete: bool,
    /// Whether more games are expected.
    pub is_loading: bool,
    pub filter: Filter,
    pub collection: Option<CollectionView>,
    /// The name of the row that shows its other actions.
    pub unfolded: Option<String>,
    /// The latest deletions, the latest first.
    pub bin: Vec<BinRow>,
    pub games_in_bin: usize,
    pub asks_to_empty_bin: bool,
    /// The id of the deletion that Undo delete brings back.
    pub undoable: Option<String>,
    pub has_unfinished_restore: bool,
}

/// What is being done with the games, or what the last action came to.
pub struct Activity {
    pub status: Option<ListStatus>,
    pub import_percent: Option<usize>,
    /// How much of a file has been written, and how much there is.
    pub export_progress: Option<(usize, usize)>,
}

/// The collection that the list is inside.
pub struct CollectionView {
    pub id: String,
    pub name: String,
    pub is_unfinished: bool,
}

pub struct BinRow {
    pub id: String,
    /// In milliseconds since 1970.
    pub deleted_at: u64,
    pub row: Row,
}

#[derive(Debug, Default)]
pub(crate) struct GameList {
    filter: Filter,
    /// The id of the collection that is open.
    collection: Option<String>,
    more_pages: usize,
    unfolded: Option<String>,
    report: Report,
    asks_to_empty_bin: bool,
    /// What has been asked for that needs every game to have been read.
    waiting: Vec<Waiting>,
    /// The dialog with the list or the backups, if one was open when last looked.
    shown_in: Option<Dialog>,
}

#[derive(Debug, PartialEq, Eq)]
enum Waiting {
    Export,
    BackUp,
    DeleteCollection(String),
    EmptyBin,
}

impl GameList {
    /// Looks at the top of a collection, or of the whole list.
    pub fn look_into(&mut self, collection: Option<String>) {
        self.collection = collection;
        self.filter = Filter::default();
        self.more_pages = 0;
        self.unfolded = None;
    }

    pub fn status(&self, ctx: &Context) -> Option<ListStatus> {
        self.report.status(&ctx.library)
    }

    pub fn report(&mut self, status: ListStatus) {
        self.report = Report::of(status);
    }

    pub fn update(&mut self, msg: ListMsg, ctx: &mut Context) {
        self.report = Report::None;
        let was_asked = std::mem::take(&mut self.asks_to_empty_bin);
        match msg {
            ListMsg::Game(action, key) => {
                if let Some(game) = ctx.library.game(&key).cloned()
                    && let Err(error) = self.act_on(game, action, ctx)
                {
                    self.report(ListStatus::CannotOpen(error));
                }
            }
            ListMsg::Unfold(row) => self.unfolded = row,
            ListMsg::Filter(filter) => {
                self.filter = filter;
                self.more_pages = 0;
            }
            ListMsg::Collection(id) => self.look_into(id),
            ListMsg::Rename(name) => {
                if let Some(id) = &self.collection {
                    ctx.library.rename_collection(id, &name);
                }
            }
            ListMsg::DeleteCollection(id) => self.wait_to(Waiting::DeleteCollection(id), ctx),
            ListMsg::Undelete(id) => self.undelete(&id, ctx),
            ListMsg::AskToEmptyBin(asks) => self.asks_to_empty_bin = asks,
            ListMsg::EmptyBin if was_asked => self.wait_to(Waiting::EmptyBin, ctx),
            ListMsg::EmptyBin => {}
            ListMsg::ForgetRestore => ctx.library.forget_unfinished_restore(),
            ListMsg::More => self.more_pages += 1,
            ListMsg::Export => self.wait_to(Waiting::Export, ctx),
            ListMsg::BackUp => self.wait_to(Waiting::BackUp, ctx),
            ListMsg::CancelExport => {
                self.waiting.clear();
                ctx.request(Request::StopExport);
            }
        }
    }

    /// Storage is read again first, so that nothing is left out that another tab has just stored.
    fn wait_to(&mut self, action: Waiting, ctx: &mut Context) {
        ctx.library.refresh();
        if !self.waiting.contains(&action) {
            self.waiting.push(action);
        }
    }

    pub const fn needs_all_games(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn follow(&mut self, ctx: &mut Context) {
        match ctx.library.games_state() {
            ReadState::Unread => {}
            ReadState::Failed(failure) => {
                if !self.waiting.is_empty() {
                    self.waiting.clear();
                    self.report(ListStatus::Failed(failure.clone()));
                }
            }
            ReadState::Read => {
                for action in std::mem::take(&mut self.waiting) {
                    self.carry_out(action, ctx);
                }
            }
        }
        self.report.follow(&ctx.library);
        // What is reported after the list has been closed waits until it is opened again.
        let dialog = ctx.route().dialog;
        let shown_in = dialog.filter(|dialog| matches!(dialog, Dialog::Games | Dialog::Settings));
        if self.shown_in.is_some() && shown_in.is_none() {
            self.report = Report::None;
            self.asks_to_empty_bin = false;
        }
        self.shown_in = shown_in;
    }

    pub fn view(&self, ctx: &Context) -> ListView {
        let games = self.games(ctx);
        let is_inside_collection = self.collection.is_some();
        let folds_collections = !is_inside_collection && self.filter.is_empty();
        let share_a_row = |one: &&StoredGame, other: &&StoredGame| {
            folds_collections
                && one.collection().is_some()
                && one.collection() == other.collection()
        };
        let mut rows = Vec::new();
        let mut row_count = 0;
        for games_of_row in games.chunk_by(share_a_row) {
            row_count += 1;
            if rows.len() < ROWS_A_PAGE * (1 + self.more_pages) {
                rows.push(Row::of(games_of_row, is_inside_collection, ctx));
            }
        }
        let deletions = ctx.library.deletions();
        let recent = deletions.first().filter(|latest| {
            let age = ctx.device().date.saturating_sub(latest.deleted_at);
            age < UNDO_DELETE_MS
        });
        let latest_deletions = deletions.iter().take(ROWS_A_PAGE);
        ListView {
            rows,
            row_count,
            is_complete: ctx.library.games_state() == ReadState::Read,
            is_loading: ctx.library.games_state() == ReadState::Unread,
            filter: self.filter.clone(),
            collection: self.collection.as_ref().map(|id| collection_view(id, ctx)),
            unfolded: self.unfolded.clone(),
            bin: latest_deletions.map(|one| bin_row(one, ctx)).collect(),
            games_in_bin: deletions.iter().map(|one| one.games.len()).sum(),
            asks_to_empty_bin: self.asks_to_empty_bin,
            undoable: recent.map(|deletion| deletion.id.clone()),
            has_unfinished_restore: ctx.library.has_unfinished_restore()
                && !ctx.library.is_busy_saving(),
        }
    }

    /// Every game that is listed, in the order of the rows.
    pub fn games<'a>(&self, ctx: &'a Context) -> Vec<&'a StoredGame> {
        listed_games(self.collection.as_deref(), &self.filter, ctx)
    }

    fn act_on(
        &mut self,
        game: StoredGame,
        action: GameAction,
        ctx: &mut Context,
    ) -> Result<(), DataError> {
        let request = match (action, game.save()) {
            (GameAction::Delete, _) => {
                self.delete(&[game], ctx);
                return Ok(());
            }
            (_, Err(error)) => return Err(error),
            (GameAction::Replay | GameAction::Analyse | GameAction::Review, Ok(save))
                if save.bars_aids() =>
            {
                Request::Report(if save.terms.fair_play {
                    ListStatus::FairPlay
                } else {
                    ListStatus::HiddenMove
                })
            }
            (GameAction::Resume, _) => Request::ResumeGame(game),
            (GameAction::Replay, _) => Request::ShowReplay(game),
            (GameAction::Analyse, _) => Request::ShowAnalysis(game),
            (GameAction::Review, _) => Request::ShowReview(game),
            (GameAction::Rematch, Ok(save)) => Request::Rematch(save.into()),
            (GameAction::Export, Ok(save)) => {
                Request::Export(Export::of_games(files::title_of(&save, ctx), vec![game]))
            }
        };
        ctx.request(request);
        Ok(())
    }

    fn carry_out(&mut self, action: Waiting, ctx: &mut Context) {
        match action {
            Waiting::Export => {
                let games = Vec::from_iter(self.games(ctx).into_iter().cloned());
                if !games.is_empty() {
                    let export = Export::of_games(self.title_of_export(ctx), games);
                    ctx.request(Request::Export(export));
                }
            }
            Waiting::BackUp => {
                if let Some(backup) = ctx.library.backup() {
                    ctx.request(Request::Export(Export::Backup(backup)));
                }
            }
            Waiting::DeleteCollection(id) => {
                let games = listed_games(Some(&id), &Filter::default(), ctx);
                self.delete(&Vec::from_iter(games.into_iter().cloned()), ctx);
            }
            Waiting::EmptyBin => {
                ctx.library.empty_bin();
                self.report(ListStatus::BinEmptied);
            }
        }
    }

    fn title_of_export(&self, ctx: &Context) -> String {
        let words = &self.filter.words;
        let collection = self.collection.as_ref();
        match collection.and_then(|id| ctx.library.collection_name(id)) {
            Some(name) => format!("{name} {words}"),
            None => format!("mancala games {words} {}", ctx.today()),
        }
    }

    fn delete(&mut self, games: &[StoredGame], ctx: &mut Context) {
        if games.is_empty() {
            return;
        }
        ctx.library.delete(games);
        let mut overviews = games.iter().filter_map(StoredGame::overview);
        self.report(ListStatus::Deleted {
            games: games.len(),
            changes_results: overviews.any(Results::include),
        });
    }

    fn undelete(&mut self, id: &str, ctx: &mut Context) {
        let deletions = ctx.library.deletions();
        if let Some(deletion) = deletions.iter().find(|deletion| deletion.id == id) {
            ctx.library.undelete(deletion);
            self.report(ListStatus::Undeleted(deletion.games.len()));
        }
    }
}

/// A name that is being typed may be empty.
fn collection_view(id: &str, ctx: &Context) -> CollectionView {
    let name = ctx.library.collection_name(id);
    CollectionView {
        id: id.to_owned(),
        name: name.unwrap_or_else(|| collection_title(id, ctx)),
        is_unfinished: ctx.library.is_collection_unfinished(id),
    }
}

fn bin_row(deletion: &Deletion, ctx: &Context) -> BinRow {
    BinRow {
        id: deletion.id.clone(),
        deleted_at: deletion.deleted_at,
        row: Row::of(&Vec::from_iter(&deletion.games), false, ctx),
    }
}
