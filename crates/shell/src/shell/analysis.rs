//! The analysis board as a view on one entry of My games.

use mancala_games::Variant;
use mancala_play::Machine;
use mancala_record::{DataError, Origin, Save, Settings};
use mancala_study::{Analysis, AnalysisMsg, Viewpoint};

use super::Shell;
use crate::library::Fate;
use crate::{Page, Screen, fingerprint};

impl Shell {
    /// `key` is where the save is stored, if it is.
    pub(super) fn analysis(
        &self,
        viewpoint: &Viewpoint,
        save: Save,
        key: Option<String>,
    ) -> Result<Page, DataError> {
        let analysis = Analysis::new(save, viewpoint, self.settings.engine)?;
        Ok(Page::Analysis(analysis.into(), key))
    }

    /// The notes of a game are its own. Anything else on screen becomes an entry once it is changed.
    pub(super) fn analysis_of_screen(&mut self) -> Result<Page, DataError> {
        let mut save = self.save_on_screen();
        let viewpoint = Viewpoint::at(&save, save.game.moves());
        if matches!(self.page(), None | Some(Page::Replay(_))) && !save.is_blank() {
            let stored = self.library.game_by_id(&save.id);
            let key = stored.map(|game| game.key.clone());
            return self.analysis(
                &viewpoint,
                stored.map_or(Ok(save), |game| game.read())?,
                key,
            );
        }
        // A position that is set up again, or a puzzle, finds the notes that it had.
        let (rules, start) = (save.game.rules(), save.game.start());
        save.id = match start == rules.start() {
            true => self.fresh_id(),
            false => fingerprint(&format!("{rules} {start}")),
        };
        (save.origin, save.date, save.by_link) = (Origin::SetUp, self.today(), None);
        self.analysis(&viewpoint, save, None)
    }

    /// After a reload, until its game has been read. To change an outdated copy would fork the game.
    pub(super) fn may_analysis_be_outdated(&self) -> bool {
        let Some(Page::Analysis(analysis, Some(key))) = self.page() else {
            return false;
        };
        matches!(
            self.library.fate(&analysis.save().id, Some(key)),
            Fate::Unknown
        )
    }

    pub(super) fn edit_analysis(&mut self, msg: AnalysisMsg) {
        if self.may_analysis_be_outdated() {
            return;
        }
        if let AnalysisMsg::Engine(engine) = msg {
            self.change_settings(Settings {
                engine,
                ..self.settings.clone()
            });
        }
        let env = self.env();
        if let Some(Page::Analysis(analysis, _)) = self.page_mut() {
            let effects = analysis.edit(msg, env);
            self.carry_out(effects);
        }
    }

    pub(super) fn keep_analysis(&mut self) {
        let stamp = self.stamp();
        let (depth, library) = (self.history.depth(), &mut self.library);
        if let Some((_, Page::Analysis(analysis, key))) = self.pages.get_mut(&depth) {
            *key = Some(library.keep(analysis.save(), key.as_deref(), &stamp));
        }
        self.keep_draft();
    }

    /// Shows the entry on the board as it was last saved, here or in another tab.
    pub(super) fn follow_analysis(&mut self) {
        let Some(Page::Analysis(analysis, key)) = self.page() else {
            return;
        };
        let later = match self.library.fate(&analysis.save().id, key.as_deref()) {
            Fate::SavedAnew(game) => game.read().and_then(|save| {
                self.analysis(&analysis.viewpoint(), save, Some(game.key.clone()))
            }),
            Fate::Unchanged if key.is_none() && self.is_set_up_in_editor(analysis) => {
                return self.keep_analysis();
            }
            _ => return,
        };
        if let (Ok(later), Some(page)) = (later, self.page_mut()) {
            *page = later;
            self.keep_draft();
        }
    }

    /// A position from the editor is something that the player has made, even with no move.
    fn is_set_up_in_editor(&self, analysis: &Analysis) -> bool {
        let game = analysis.game();
        self.previous_route().screen == Screen::Editor && game.start() != game.rules().start()
    }
}
