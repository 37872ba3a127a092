//! The screens other than the table, each with its state for as long as Back can lead to it.

mod analysis;
mod best_move;
mod drill;
mod on_screen;
mod our_rules;
mod sequels;
mod state;
mod training;

use std::collections::BTreeMap;

use mancala_library::{ReadState, StoredGame};
use mancala_play::{Effect as TableEffect, Input, Machine, Msg as TableMsg};
use mancala_rules::Game;
use mancala_study::{AnalysisMsg, Editor, EditorMsg, Tab, Viewpoint};

use self::analysis::AnalysisBoard;
use self::drill::Drill;
pub(crate) use self::on_screen::OnScreen;
pub use self::our_rules::OurRulesMsg;
pub use self::sequels::StudyMsg;
use self::state::Draft;
pub use self::state::ScreenState;
use self::training::Training;
pub use self::training::{LessonView, PuzzlesView};
use crate::context::Context;
use crate::game::OpenGame;
use crate::{CoachMsg, Notice, Route, Screen};

#[derive(Debug, Default)]
pub(crate) struct Screens {
    /// By their depth in the history.
    states: BTreeMap<usize, (Screen, ScreenState)>,
}

impl Screens {
    /// That of the screen in front, if it has one and that has arrived.
    pub fn state(&self, ctx: &Context) -> Option<&ScreenState> {
        let (screen, state) = self.states.get(&ctx.history.depth())?;
        (*screen == ctx.route().screen).then_some(state)
    }

    fn state_mut(&mut self, ctx: &Context) -> Option<&mut ScreenState> {
        let (screen, state) = self.states.get_mut(&ctx.history.depth())?;
        (*screen == ctx.route().screen).then_some(state)
    }

    pub fn table(&self, ctx: &Context) -> Option<&dyn Machine> {
        self.state(ctx)?.table()
    }

    pub fn on_screen<'a>(&'a self, game: &'a OpenGame, ctx: &'a Context) -> OnScreen<'a> {
        OnScreen {
            state: self.state(ctx),
            table: game.session(),
            ctx,
        }
    }

    pub fn needs_all_games(&self, ctx: &Context) -> bool {
        match self.state(ctx) {
            Some(ScreenState::Analysis(board)) => {
                board.needs_all_games(ctx) || self.explored_game(ctx).is_some()
            }
            Some(_) => false,
            None => matches!(ctx.route().screen, Screen::Replay(_) | Screen::Train(_)),
        }
    }

    /// The game on the analysis board, while its explorer is open.
    pub fn explored_game(&self, ctx: &Context) -> Option<&Game> {
        match self.state(ctx)? {
            ScreenState::Analysis(board) if board.analysis().tab() == Tab::Explorer => {
                Some(board.analysis().cursor().game())
            }
            _ => None,
        }
    }

    /// Whether the game on the table has been taken to the analysis board or the editor.
    pub fn is_studying(&self, game: &OpenGame, ctx: &Context) -> bool {
        match self.state(ctx) {
            Some(ScreenState::Analysis(board)) => board.analysis().save().id == game.save().id,
            Some(ScreenState::Editor(_)) => ctx.history.previous().screen == Screen::Play,
            _ => false,
        }
    }

    pub fn open(&mut self, screen: Screen, game: &OpenGame, ctx: &mut Context) {
        match self.first_state(&screen, game, ctx) {
            Ok(state) => self.show(screen, state, game, ctx),
            Err(notice) => {
                ctx.history.close_dialog();
                ctx.notify(notice);
            }
        }
    }

    pub fn show_replay(&mut self, stored: &StoredGame, game: &OpenGame, ctx: &mut Context) {
        if let Ok(save) = stored.save() {
            let screen = Screen::Replay(save.id.clone());
            self.show(screen, Some(ScreenState::replay(save, 0)), game, ctx);
        }
    }

    pub fn show_analysis(&mut self, stored: StoredGame, game: &OpenGame, ctx: &mut Context) {
        match AnalysisBoard::of_stored(stored, None, ctx) {
            Ok(board) => {
                let state = ScreenState::Analysis(board.into());
                self.show(Screen::Analysis, Some(state), game, ctx);
            }
            Err(error) => ctx.notify(Notice::CannotAnalyse(error)),
        }
    }

    pub fn tell(&mut self, msg: TableMsg, game: &OpenGame, ctx: &mut Context) {
        let is_input = matches!(msg, TableMsg::Input(_));
        let is_pointing = matches!(
            msg,
            TableMsg::Input(Input::Hover(_) | Input::Focus(_) | Input::Leave)
        );
        let version = ctx.library.version();
        let mut has_changed = is_input && !is_pointing;
        let advised_before = self.advised_position(ctx);
        match self.state_mut(ctx) {
            Some(ScreenState::Training(training)) => training.tell(msg, game.own_game(ctx), ctx),
            Some(ScreenState::Drill(drill)) => drill.tell(msg, ctx),
            Some(ScreenState::Analysis(board)) => board.tell(msg, ctx),
            Some(other) => {
                if let Some(table) = other.unstored_table() {
                    let env = ctx.env();
                    for effect in table.update(msg, env) {
                        has_changed = has_changed || effect == TableEffect::Changed;
                        ctx.present(table, env, effect);
                    }
                }
            }
            None => {}
        }
        if has_changed || ctx.library.version() != version {
            self.keep_draft(ctx);
        }
        if self.advised_position(ctx) != advised_before {
            self.pass_board_back(ctx);
        }
    }

    pub fn edit_analysis(&mut self, msg: AnalysisMsg, ctx: &mut Context) {
        if let Some(ScreenState::Analysis(board)) = self.state_mut(ctx) {
            board.edit(msg, ctx);
            self.keep_draft(ctx);
        }
    }

    /// Returns whether the mistake on screen has taken the message.
    pub fn tell_mistake(&mut self, msg: &CoachMsg, ctx: &mut Context) -> bool {
        match (self.state_mut(ctx), msg) {
            (Some(ScreenState::Drill(drill)), CoachMsg::NextStage) => return drill.go_on(ctx),
            (Some(ScreenState::Drill(drill)), CoachMsg::ShowAgain) => drill.show_again(ctx.env()),
            (Some(ScreenState::Walk(walk)), CoachMsg::ShowAgain) => walk.show_again(ctx.env()),
            (Some(ScreenState::Walk(walk)), CoachMsg::NextStage) => {
                if !walk.go_on(ctx.env()) {
                    ctx.history.back();
                }
            }
            _ => return false,
        }
        true
    }

    pub fn edit_position(&mut self, msg: EditorMsg, ctx: &mut Context) {
        if let Some(ScreenState::Editor(editor)) = self.state_mut(ctx) {
            editor.update(msg);
            self.keep_draft(ctx);
        }
    }

    pub fn edit_our_rules(&mut self, msg: OurRulesMsg, ctx: &mut Context) {
        if let Some(ScreenState::OurRules(draft)) = self.state_mut(ctx) {
            our_rules::update(draft, msg, ctx);
            self.keep_draft(ctx);
        }
    }

    /// Gives the screen in front the state that it lacks, however it was reached.
    pub fn follow(&mut self, game: &OpenGame, ctx: &mut Context) {
        let is_fair_play = game.save().terms.fair_play && game.save().bars_aids();
        if ctx.route().screen.is_best_move() && is_fair_play {
            ctx.history.open(Screen::Play);
            return ctx.notify(Notice::NoBestMove);
        }
        match self.state_mut(ctx) {
            Some(ScreenState::Analysis(board)) => {
                if board.analysis().save().id != game.save().id {
                    board.note_help(ctx);
                }
                if board.follow(ctx) {
                    self.keep_draft(ctx);
                }
            }
            Some(_) => {}
            None if ctx.is_on_table() || game.is_loading(ctx) => {}
            None => self.make_missing_state(game, ctx),
        }
    }

    /// Forgets the screens from the current depth on, which a new entry has made unreachable.
    pub fn forget_from_here(&mut self, ctx: &mut Context) {
        let depth = ctx.history.depth();
        self.states.split_off(&depth);
        ctx.tab.forget_drafts_from(depth);
    }

    fn show(
        &mut self,
        screen: Screen,
        state: Option<ScreenState>,
        game: &OpenGame,
        ctx: &mut Context,
    ) {
        ctx.history.open(screen.clone());
        self.forget_from_here(ctx);
        if let Some(state) = state {
            self.states.insert(ctx.history.depth(), (screen, state));
            self.keep_draft(ctx);
            self.tell(TableMsg::Input(Input::ReadBoard), game, ctx);
        }
    }

    fn make_missing_state(&mut self, game: &OpenGame, ctx: &mut Context) {
        let screen = ctx.route().screen.clone();
        let state = match state_of_draft(&screen, ctx) {
            Some(state) => Ok(Some(state)),
            None => self.first_state(&screen, game, ctx),
        };
        match state {
            Ok(Some(state)) => {
                self.states.insert(ctx.history.depth(), (screen, state));
                self.keep_draft(ctx);
                ctx.note_progress();
            }
            Ok(None) if screen.is_sequel() => ctx.history.back(),
            Ok(None) => {}
            Err(notice) => {
                ctx.history.replace(screen.parent().into());
                ctx.notify(notice);
            }
        }
    }

    /// The state that a screen begins with. A puzzle's and a replay's may have to arrive first.
    fn first_state(
        &self,
        screen: &Screen,
        game: &OpenGame,
        ctx: &mut Context,
    ) -> Result<Option<ScreenState>, Notice> {
        let on_screen = self.on_screen(game, ctx);
        let no_page = || Notice::of_missing_page(&Route::from(screen.clone()).to_string());
        let state = match screen {
            _ if is_awaiting_contents(screen, ctx) => return Ok(None),
            Screen::Lesson(..) | Screen::Puzzle(..) | Screen::Unit(..) => {
                let training = Training::of(screen, ctx.day_on_screen(), ctx);
                ScreenState::Training(training.ok_or_else(no_page)?.into())
            }
            Screen::Drill(game, id) => {
                ScreenState::Drill(Drill::of(*game, id, ctx).ok_or_else(no_page)?.into())
            }
            Screen::Replay(id) => match ctx.library.game_by_id(id).map(StoredGame::save) {
                Some(Ok(save)) if save.bars_aids() => return Err(Notice::barring(&save)),
                Some(Ok(save)) => ScreenState::replay(save, 0),
                Some(Err(error)) => return Err(Notice::CannotAnalyse(error)),
                None if ctx.library.games_state() == ReadState::Read => return Err(Notice::NoGame),
                None => return Ok(None),
            },
            Screen::Analysis | Screen::Editor if on_screen.is_analysis_barred() => {
                return Err(Notice::barring(on_screen.session().save()));
            }
            Screen::Analysis => ScreenState::Analysis(self.analysis_of_screen(game, ctx)?.into()),
            Screen::Editor => {
                let save = on_screen.save();
                let own_side = save.lone_human().unwrap_or(save.player_one);
                let opponent = save.seat(own_side.opponent());
                let editor = Editor::new(save.game.rules(), save.game.position(), opponent);
                ScreenState::Editor(editor.into())
            }
            Screen::OurRules(linked) => {
                let answers = linked.as_ref().or(ctx.settings().our_rules.as_ref());
                ScreenState::OurRules(answers.cloned().unwrap_or_default())
            }
            Screen::Best(rules) => {
                ScreenState::Entry(best_move::first_entry(*rules, game, ctx).into())
            }
            Screen::Play
            | Screen::Welcome
            | Screen::Mistakes
            | Screen::Playout
            | Screen::Advice
            | Screen::Lessons
            | Screen::Puzzles(_)
            | Screen::Train(_)
            | Screen::Worksheet(..)
            | Screen::RulesSheet(_) => return Ok(None),
        };
        Ok(Some(state))
    }

    /// The notes of a game are its own. Anything else on screen begins an entry of its own.
    fn analysis_of_screen(
        &self,
        game: &OpenGame,
        ctx: &mut Context,
    ) -> Result<AnalysisBoard, Notice> {
        let on_screen = self.on_screen(game, ctx);
        let save = on_screen.save();
        let is_from_editor = matches!(on_screen.state(), Some(ScreenState::Editor(_)));
        if on_screen.is_played_game()
            && !save.is_blank()
            && let Some(stored) = ctx.library.game_by_id(&save.id).or(game.stored())
            && stored.id() == Some(&save.id)
        {
            let viewpoint = Viewpoint::at(&save, save.game.moves());
            let board = AnalysisBoard::of_stored(stored.clone(), Some(viewpoint), ctx);
            return board.map_err(Notice::CannotAnalyse);
        }
        let mut board = AnalysisBoard::of_position(save, ctx).map_err(Notice::CannotAnalyse)?;
        if is_from_editor {
            board.keep_position(ctx);
        }
        Ok(board)
    }

    fn keep_draft(&self, ctx: &mut Context) {
        if self.state(ctx).is_some() {
            self.keep_draft_at(ctx.history.depth(), ctx);
        }
    }

    fn keep_draft_at(&self, depth: usize, ctx: &mut Context) {
        if let Some((screen, state)) = self.states.get(&depth)
            && let Ok(json) = serde_json::to_string(&state.draft())
        {
            ctx.tab.keep_draft(depth, draft_heading(screen) + &json);
        }
    }
}

fn is_awaiting_contents(screen: &Screen, ctx: &Context) -> bool {
    match *screen {
        Screen::Puzzle(game, _) => ctx.downloads.puzzles(game).ready().is_none(),
        Screen::Unit(..) => ctx.downloads.course().ready().is_none(),
        Screen::Drill(..) => !ctx.library.knows_people(),
        _ => false,
    }
}

fn state_of_draft(screen: &Screen, ctx: &Context) -> Option<ScreenState> {
    let draft = ctx.tab.draft(ctx.history.depth())?;
    let json = draft.strip_prefix(&draft_heading(screen))?;
    let draft: Draft = serde_json::from_str(json).ok()?;
    ScreenState::of_draft(draft, screen, ctx)
}

/// Begins a draft, so that it is never taken for that of another screen.
fn draft_heading(screen: &Screen) -> String {
    format!("{}\n", Route::from(screen.clone()))
}
