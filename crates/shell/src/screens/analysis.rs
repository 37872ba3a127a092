//! The analysis board as a view on one entry of My games.

use mancala_library::{ReadState, StoredGame, Whereabouts};
use mancala_play::{Effect as TableEffect, Machine, Msg as TableMsg};
use mancala_record::{DataError, Origin, Save, fingerprint};
use mancala_rules::{Side, Variant};
use mancala_study::{Analysis, AnalysisMsg, Tab, Viewpoint};

use crate::coach::journal;
use crate::context::Context;

#[derive(Debug)]
pub struct AnalysisBoard {
    analysis: Analysis,
    /// What the board's game was last saved as. A position becomes an entry once it is changed.
    stored: Option<StoredGame>,
    /// Whether the journal has been told of the mistakes that the review lists.
    has_told_journal: bool,
}

impl AnalysisBoard {
    pub(super) const fn new(analysis: Analysis, stored: Option<StoredGame>) -> Self {
        Self {
            analysis,
            stored,
            has_told_journal: false,
        }
    }

    /// A stored game. It opens at `viewpoint`, or else where such a game usually does.
    pub(super) fn of_stored(
        game: StoredGame,
        viewpoint: Option<Viewpoint>,
        ctx: &Context,
    ) -> Result<Self, DataError> {
        let save = game.save()?;
        let viewpoint = viewpoint.unwrap_or_else(|| Viewpoint::of(&save));
        let analysis = Analysis::new(save, &viewpoint, ctx.settings().engine)?;
        Ok(Self::new(analysis, Some(game)))
    }

    /// Moves that belong to no entry: those of the editor, a puzzle or an empty board.
    pub(super) fn of_position(mut save: Save, ctx: &mut Context) -> Result<Self, DataError> {
        let viewpoint = Viewpoint::at(&save, save.game.moves());
        let rules = save.game.rules();
        let start = save.game.start();
        // A position that is set up again, or a puzzle, finds the notes that it had.
        save.id = if start == rules.start() {
            ctx.new_id()
        } else {
            fingerprint(&format!("{rules} {start}"))
        };
        save.origin = Origin::SetUp;
        save.date = ctx.today();
        save.by_link = None;
        let analysis = Analysis::new(save, &viewpoint, ctx.settings().engine)?;
        Ok(Self::new(analysis, None))
    }

    pub const fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub const fn stored(&self) -> Option<&StoredGame> {
        self.stored.as_ref()
    }

    pub(super) fn needs_all_games(&self, ctx: &Context) -> bool {
        match &self.stored {
            Some(game) => matches!(ctx.library.whereabouts(game), Whereabouts::Unknown),
            None => ctx.library.games_state() != ReadState::Read,
        }
    }

    pub(super) fn tell(&mut self, msg: TableMsg, ctx: &mut Context) {
        let effects = self.analysis.update(msg, ctx.env());
        self.carry_out(effects, ctx);
    }

    pub(super) fn edit(&mut self, msg: AnalysisMsg, ctx: &mut Context) {
        if let AnalysisMsg::Engine(is_on) = msg {
            ctx.change_settings(|settings| settings.engine = is_on);
        }
        let effects = self.analysis.edit(msg, ctx.env());
        self.carry_out(effects, ctx);
    }

    /// A position from the editor is something that the player has made, even with no move.
    pub(super) fn keep_position(&mut self, ctx: &mut Context) {
        self.follow(ctx);
        let game = self.analysis.game();
        if self.stored.is_none() && game.start() != game.rules().start() {
            self.keep(ctx);
        }
    }

    /// Shows the entry as it was last saved, here or in another tab. Returns whether it changed.
    pub(super) fn follow(&mut self, ctx: &mut Context) -> bool {
        let later = match &self.stored {
            Some(game) => match ctx.library.whereabouts(game) {
                Whereabouts::Replaced(later) => Some(later),
                _ => None,
            },
            None => self.earlier_notes(ctx),
        };
        let Some(later) = later else {
            return false;
        };
        if later.save().as_ref() == Ok(self.analysis.save()) {
            self.stored = Some(later);
            return true;
        }
        match Self::of_stored(later, Some(self.analysis.viewpoint()), ctx) {
            Ok(board) => {
                *self = board;
                true
            }
            Err(_) => false,
        }
    }

    /// To analyse an unfinished game against the computer is help, also when it is not on the table.
    pub(super) fn note_help(&self, ctx: &mut Context) {
        let save = self.analysis.save();
        let is_against_computer = save.origin == Origin::Played && save.lone_human().is_some();
        if let Some(game) = &self.stored
            && is_against_computer
            && save.is_under_way()
            && !save.helped
            && matches!(ctx.library.whereabouts(game), Whereabouts::Unchanged)
        {
            let mut helped = save.clone();
            helped.helped = true;
            ctx.library.keep(helped, Some(game));
        }
    }

    /// The entry that this position has had before, with the opponent who has been chosen now.
    fn earlier_notes(&self, ctx: &mut Context) -> Option<StoredGame> {
        let chosen = self.analysis.save();
        let game = ctx.library.game_by_id(&chosen.id)?.clone();
        let mut save = game.save().ok()?;
        if save.seats() == chosen.seats() && save.player_one == chosen.player_one {
            return Some(game);
        }
        for side in Side::BOTH {
            save.players[side.index()].seat = chosen.seat(side);
        }
        save.player_one = chosen.player_one;
        Some(ctx.library.keep(save, Some(&game)))
    }

    fn carry_out(&mut self, effects: Vec<TableEffect>, ctx: &mut Context) {
        for effect in effects {
            match effect {
                TableEffect::Changed => self.keep(ctx),
                effect => ctx.present(&self.analysis, ctx.env(), effect),
            }
        }
        self.tell_journal(ctx);
    }

    fn tell_journal(&mut self, ctx: &mut Context) {
        let Some(review) = self.analysis.complete_review() else {
            self.has_told_journal = false;
            return;
        };
        if !self.has_told_journal && self.analysis.tab() == Tab::Review {
            self.has_told_journal = true;
            journal::write_review(self.analysis.save(), review, ctx);
        }
    }

    fn keep(&mut self, ctx: &mut Context) {
        let save = self.analysis.save().clone();
        self.stored = Some(ctx.library.keep(save, self.stored.as_ref()));
    }
}
