//! Going from screen to screen, and passing messages to the one in front.

use mancala_embed::Embedded;
use mancala_play::{Effect as TableEffect, Input, Machine, Msg as TableMsg, Session};
use mancala_study::{Editor, Marking, Puzzle, Trainer, lesson};

use super::Shell;
use crate::{Address, Dialog, Download, Effect, File, ImportForm, Notice, Page, Route, Screen};

/// In the tab's own storage, followed by the depth of a screen.
const DRAFT: &str = "mancala.draft/";

impl Shell {
    pub const fn route(&self) -> &Route {
        self.history.route()
    }

    /// Where Back leads.
    pub fn previous_route(&self) -> Route {
        self.history.previous()
    }

    /// The state of the screen, if it has one and that has arrived.
    pub fn page(&self) -> Option<&Page> {
        let (screen, page) = self.pages.get(&self.history.depth())?;
        (*screen == self.route().screen).then_some(page)
    }

    pub(super) fn page_mut(&mut self) -> Option<&mut Page> {
        let (screen, page) = self.pages.get_mut(&self.history.depth())?;
        (*screen == self.history.route().screen).then_some(page)
    }

    /// Whether the screen is the welcome, which stands in for the game until there is one.
    pub fn is_welcome(&self) -> bool {
        self.is_first_visit && self.route().screen == Screen::Play
    }

    /// The table of the screen, if it has one.
    pub fn table(&self) -> Option<&dyn Machine> {
        match self.route().screen {
            Screen::Play if self.waiting_link.is_some() || self.is_welcome() => None,
            Screen::Play => Some(&self.session),
            _ => self.page()?.machine(),
        }
    }

    pub(super) fn table_in_front(&self) -> Option<&dyn Machine> {
        let preview = self.preview.as_ref().map(Embedded::machine);
        preview.or_else(|| self.table())
    }

    /// The replay on screen, or else the game in progress.
    pub fn session_on_screen(&self) -> &Session {
        match self.page() {
            Some(Page::Replay(session)) => session,
            _ => &self.session,
        }
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        match (&self.puzzles, &self.route().screen) {
            (Download::Ready(set), &Screen::Puzzle(preset, number)) => set.get(preset, number),
            _ => None,
        }
    }

    pub(super) fn open(&mut self, screen: Screen) {
        match self.fresh_page(&screen) {
            Ok(page) => self.show(screen, page),
            Err(notice) => {
                self.history.close_dialog();
                self.notify(notice);
            }
        }
    }

    pub(super) fn show(&mut self, screen: Screen, page: Option<Page>) {
        self.history.open(screen.clone());
        self.forget_pages();
        self.pages
            .extend(page.map(|page| (self.history.depth(), (screen, page))));
        self.keep_draft();
        self.tell_table(TableMsg::Input(Input::ReadBoard));
    }

    /// Forgets the screens from the current depth on, which a new entry has made unreachable.
    fn forget_pages(&mut self) {
        let depth = self.history.depth();
        self.pages.split_off(&depth);
        let is_later = |key: &&String| {
            key.strip_prefix(DRAFT).and_then(|other| other.parse().ok()) >= Some(depth)
        };
        for key in Vec::from_iter(self.tab.keys().filter(is_later).cloned()) {
            self.remember(&key, None);
        }
    }

    /// The state that a screen begins with. A puzzle's and a replay's may have to arrive first.
    fn fresh_page(&mut self, screen: &Screen) -> Result<Option<Page>, Notice> {
        let no_page =
            || Notice::NoPage(format!("#{}", Route::from(screen.clone())).as_str().into());
        Ok(Some(match (screen, &self.puzzles) {
            (&Screen::Lesson(preset, step), _) => {
                let steps = lesson(preset);
                let step = steps.get(step.wrapping_sub(1)).ok_or_else(no_page)?;
                Page::Trainer(Trainer::new(&step.exercise, step.marking).into())
            }
            (&Screen::Puzzle(preset, number), Download::Ready(set)) => {
                let puzzle = set.get(preset, number).ok_or_else(no_page)?;
                Page::Trainer(Trainer::new(&puzzle.exercise, Marking::OnRequest).into())
            }
            (Screen::Replay(id), _) if self.library.is_complete() => {
                let game = self.library.game_by_id(id);
                Page::replay(
                    game.and_then(|game| game.read().ok())
                        .ok_or(Notice::NoGame)?,
                )
            }
            (Screen::Analysis | Screen::Editor, _) if self.is_analysis_barred() => {
                return Err(Notice::FairPlay);
            }
            (Screen::Analysis, _) => self.analysis_of_screen().map_err(Notice::CannotAnalyse)?,
            (Screen::Editor, _) => {
                let save = self.save_on_screen();
                let opponent = save.seat(save.lone_human().unwrap_or(save.player_one).opponent());
                Page::Editor(Editor::new(
                    save.game.rules(),
                    save.game.position(),
                    opponent,
                ))
            }
            _ => return Ok(None),
        }))
    }

    pub(super) fn arrive(&mut self, address: Address, at_start: bool) {
        let fragment = address.fragment.clone();
        let is_new = self.history.arrive(address);
        if is_new && self.route().dialog == Some(Dialog::Games) {
            self.open_list();
        }
        if is_new {
            // A link may be about to take the game off the table.
            self.pause();
            self.forget_pages();
            (self.entered, self.held_link, self.waiting_link) = (Route::default(), None, None);
        }
        if !fragment.starts_with('/') && (is_new || at_start) {
            self.enter_route();
            self.follow_link(&fragment, at_start && !is_new);
        } else if is_new && Route::parse(&fragment).is_none() {
            self.notify(Notice::NoPage(format!("#{fragment}").as_str().into()));
        }
    }

    /// Sets up whatever the route needs and lacks, however it was reached.
    pub(super) fn enter_route(&mut self) {
        let route = self.route().clone();
        let left = std::mem::replace(&mut self.entered, route.clone());
        if route != left {
            (self.share, self.preview) = (None, None);
            if route.screen != Screen::Play {
                self.waiting_link = None;
                self.notices.retain(|(notice, _)| !notice.is_about_a_link());
            }
            self.held_link.take_if(|_| self.waiting_link.is_none());
            (self.form, self.is_editing_player) = (self.fresh_form(), false);
            (self.list.status, self.list.export, self.list.wants_export) = (None, None, false);
            if route.dialog != Some(Dialog::Import) {
                self.cancel_import();
                self.import = ImportForm::default();
            }
        }
        let needs_puzzles = matches!(
            route.screen,
            Screen::Puzzles(_) | Screen::Puzzle(..) | Screen::Worksheet(..)
        );
        if needs_puzzles && matches!(self.puzzles, Download::Unasked) {
            self.puzzles = Download::Loading;
            self.effects.push(Effect::Download(File::Puzzles));
        }
        if route.screen != Screen::Play && self.page().is_none() {
            let (depth, heading) = (self.history.depth(), draft_heading(&route.screen));
            let draft = self.tab.get(&self.draft_key());
            let draft = draft.and_then(|draft| draft.strip_prefix(&heading));
            let kept =
                draft.and_then(|draft| Page::of_draft(draft, &self.library, self.settings.engine));
            match kept.map_or_else(|| self.fresh_page(&route.screen), |page| Ok(Some(page))) {
                Ok(Some(page)) => drop(self.pages.insert(depth, (route.screen, page))),
                Ok(None) => {}
                Err(notice) => {
                    self.history.replace(route.screen.parent().into());
                    self.notify(notice);
                }
            }
        }
    }

    fn draft_key(&self) -> String {
        format!("{DRAFT}{}", self.history.depth())
    }

    pub(super) fn keep_draft(&mut self) {
        if let Some(draft) = self.page().and_then(Page::draft) {
            let draft = draft_heading(&self.route().screen) + &draft;
            self.remember(&self.draft_key(), Some(draft));
        }
    }

    pub(super) fn tell_table(&mut self, msg: TableMsg) {
        let env = self.env();
        if matches!(&msg, TableMsg::Answer(query, _) if self.query() != Some(query)) {
            // It was asked by a table that is no longer in front.
        } else if let Some(preview) = &mut self.preview {
            preview.update(msg, env);
            preview.take_news();
        } else if self.waiting_link.is_some() || self.may_analysis_be_outdated() {
            // The game on the table may be about to give way to another.
        } else if self.route().screen == Screen::Play {
            let effects = self.session.update(msg, env);
            self.carry_out(effects);
        } else if let Some(table) = self.page_mut().and_then(Page::machine_mut) {
            let effects = table.update(msg, env);
            self.carry_out(effects);
        }
    }

    pub(super) fn carry_out(&mut self, effects: Vec<TableEffect>) {
        for effect in effects {
            match (effect, &self.route().screen, self.page()) {
                (TableEffect::Sound(sound), ..) if !self.device.hidden => {
                    let preset = self.table().map(|table| table.game().rules().preset());
                    let set = self.settings.set_for(preset.unwrap_or_default());
                    let heard = self.settings.sound.then_some(Effect::Sound(sound, set));
                    let felt = self.settings.vibration.then_some(Effect::Vibrate(sound));
                    self.effects.extend(heard.into_iter().chain(felt));
                }
                (TableEffect::Say(sentences), ..) => {
                    if let Some(names) = self.table().map(|table| table.view(self.env()).names) {
                        self.voice_table(&names, &sentences);
                        self.effects.push(Effect::Say(names, sentences));
                    }
                }
                (TableEffect::Changed, Screen::Play, _) => self.keep_game(),
                (TableEffect::Changed, _, Some(Page::Analysis(..))) => self.keep_analysis(),
                (TableEffect::Ended, screen, _) => {
                    // Firefox asks the user, so this waits until there is a finished game to keep.
                    self.effects
                        .extend((*screen == Screen::Play).then_some(Effect::AskToPersist));
                    self.note_feat();
                }
                _ => {}
            }
        }
    }
}

/// Begins a draft, so that it is never taken for that of another screen.
fn draft_heading(screen: &Screen) -> String {
    format!("{}\n", Route::from(screen.clone()))
}
