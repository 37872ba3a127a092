//! One game being played: messages in, effects out.

mod computer;
mod history;

use mancala_protocol::{Analysis, Line, Query, Ticket};
use mancala_record::{Save, Seat, Step};
use mancala_rules::{End, Family, Game, IllegalMove, Move, Moves, Side};

use self::computer::Purpose;
use crate::script::SETTLE_MS;
use crate::{Cue, Frame, Pace, Stage};

/// With so few seeds on the board, or so many moves without a harvest, play may go round for ever.
const CIRCLING_SEEDS: u8 = 6;
const CIRCLING_MOVES: usize = 30;

/// Whether a game is played or only stepped through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Moves can be made.
    Play,
    /// Undo and redo step through the moves, and nobody plays.
    Replay,
    /// A person may move for either side, and nothing can be undone or ended: the screen around the
    /// table decides all that.
    Study,
}

/// Something that happens to a session.
#[derive(Clone, Debug, PartialEq)]
pub enum Msg {
    /// A person picks a move. While seeds are moving, it skips instead.
    Tap(Move),
    /// A program makes a move for whoever is to play, even while seeds are moving.
    Play(Move),
    /// Jump to the end of the turn being shown.
    Skip,
    /// The time of [`Session::next_tick`] has come.
    Tick,
    /// Go back to the last decision of a person.
    Undo,
    /// Go forward to the next one.
    Redo,
    /// Go to the position after this many steps of the whole game.
    Seek(usize),
    /// Show the last turn again.
    ShowAgain,
    /// Put the other player at the bottom.
    Flip,
    /// This player gives up.
    Resign(Side),
    /// This player asks to end and count. After a majority it needs no answer.
    OfferEnd(Side),
    /// The other person answers that offer.
    AnswerOffer(bool),
    /// Play on after a majority, and do not ask again.
    PlayOn,
    /// Ask the engine for a good move.
    Hint,
    /// The engine has answered.
    Answer(Ticket, Analysis),
    /// The engine cannot answer, for this reason.
    Failed(Ticket, String),
    /// Ask the engine again after a failure.
    Retry,
    /// Give the computer's seats to people.
    TakeOver,
    /// Show later moves at this pace.
    SetPace(Pace),
}

/// Something for the platform to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Ask the engine, and answer with [`Msg::Answer`] or [`Msg::Failed`].
    Search(Ticket, Query),
    /// Stop the search that was asked for last.
    Cancel,
    /// [`Session::save`] has changed.
    Changed,
    /// A new move was committed.
    Moved(Move),
    /// The game has just ended, although the screen may not show it yet.
    Ended,
    /// The animation has reached something to be heard.
    Cue(Cue),
}

/// Something said beside the game. It lasts until the game changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Aside {
    /// A move was refused.
    Refused(IllegalMove),
    /// A move was refused because it is the computer's turn.
    ComputersTurn,
    /// This player has offered to end and count, and waits for the answer.
    EndOffered(Side),
    /// This player would rather play on.
    EndDeclined(Side),
    /// The engine suggests the first move of this line.
    Hint(Line),
    /// The engine could not answer, for this reason.
    EngineFailed(String),
}

/// A game, its players, and what of it is on screen.
#[derive(Clone, Debug)]
pub struct Session {
    save: Save,
    mode: Mode,
    pace: Pace,
    stage: Stage,
    aside: Option<Aside>,
    /// The only search whose answer is still wanted.
    search: Option<(Ticket, Purpose)>,
    last_ticket: Ticket,
    seed: u32,
    /// Until then, a tap is the second half of the double tap that made a move.
    deaf_until: f64,
    effects: Vec<Effect>,
}

impl Session {
    /// Opens a game at rest. The first message lets the computer begin; `seed` varies its play.
    pub fn new(save: Save, mode: Mode, pace: Pace, seed: u32) -> Self {
        Self {
            stage: Stage::new(&save.game),
            save,
            mode,
            pace,
            aside: None,
            search: None,
            last_ticket: 0,
            seed,
            deaf_until: f64::MIN,
            effects: Vec::new(),
        }
    }

    /// Handles one message at the time `now`.
    pub fn update(&mut self, msg: Msg, now: f64) -> Vec<Effect> {
        let cues = self.stage.advance(now);
        self.cue(cues);
        match msg {
            Msg::Tap(_) | Msg::Skip if !self.stage.is_idle() => self.skip(now),
            Msg::Tap(mv) => self.tap(mv, now),
            Msg::Play(mv) => self.take(Step::Move(mv), now),
            Msg::Skip | Msg::Tick => {}
            Msg::Undo => self.undo(),
            Msg::Redo => self.redo(now),
            Msg::Seek(steps) => self.seek(steps),
            Msg::ShowAgain => self.stage = Stage::last_turn(self.game(), self.pace, now),
            Msg::Flip => self.amend(|save| save.flipped = !save.flipped),
            Msg::Resign(side) => self.take(Step::End(End::Resigned(side)), now),
            Msg::OfferEnd(side) => self.offer_end(side, now),
            Msg::AnswerOffer(accepted) => self.answer_offer(accepted, now),
            Msg::PlayOn => self.amend(|save| save.plays_on = true),
            Msg::Hint => self.ask_for_hint(),
            Msg::Answer(ticket, analysis) => self.hear(ticket, Ok(analysis), now),
            Msg::Failed(ticket, cause) => self.hear(ticket, Err(cause), now),
            Msg::Retry => self.aside = None,
            Msg::TakeOver => {
                self.save
                    .players
                    .iter_mut()
                    .for_each(|player| player.seat = Seat::Human);
                self.game_changed();
            }
            Msg::SetPace(pace) => self.pace = pace,
        }
        self.let_computer_move();
        std::mem::take(&mut self.effects)
    }

    /// Everything to be stored.
    pub const fn save(&self) -> &Save {
        &self.save
    }

    /// The game after the last committed step.
    pub const fn game(&self) -> &Game {
        &self.save.game
    }

    /// Whether the game is played or stepped through.
    pub const fn mode(&self) -> Mode {
        self.mode
    }

    /// What is on screen.
    pub fn frame(&self) -> &Frame {
        self.stage.frame()
    }

    /// Whether the screen has caught up with the game.
    pub fn is_at_rest(&self) -> bool {
        self.stage.is_idle()
    }

    /// When to send the next [`Msg::Tick`].
    pub fn next_tick(&self) -> Option<f64> {
        self.stage.next_change()
    }

    /// What is said beside the game.
    pub const fn aside(&self) -> Option<&Aside> {
        self.aside.as_ref()
    }

    /// Whose turn the screen shows.
    pub fn active_side(&self) -> Option<Side> {
        self.frame().actor.or(self.game().position().mover())
    }

    /// The person who can move now.
    pub fn deciding_human(&self) -> Option<Side> {
        let ready = self.mode != Mode::Replay && self.is_at_rest();
        self.game()
            .position()
            .mover()
            .filter(|&side| ready && (self.is_human(side) || self.mode == Mode::Study))
    }

    /// The moves that a tap would make.
    pub fn playable(&self) -> Moves {
        self.deciding_human()
            .map(|_| self.game().legal_moves())
            .unwrap_or_default()
    }

    /// The player whose majority is worth stopping for, until the players choose to play on.
    pub fn majority_to_offer(&self) -> Option<Side> {
        let asks = self.can_end_and_count() && !self.save.plays_on;
        self.game().position().majority().filter(|_| asks)
    }

    /// Whether "end and count" can be asked for now.
    pub fn can_end_and_count(&self) -> bool {
        matches!(self.game().rules().family(), Family::Harvest(_))
            && self.mode == Mode::Play
            && self.deciding_human().is_some()
    }

    /// Whether "end and count" is worth offering unasked.
    pub fn is_circling(&self) -> bool {
        let game = self.game();
        self.can_end_and_count()
            && (game.position().seeds_in_play() <= CIRCLING_SEEDS
                || game.quiet_history().len() >= CIRCLING_MOVES)
    }

    fn is_human(&self, side: Side) -> bool {
        self.save.seat(side) == Seat::Human
    }

    fn cue(&mut self, cues: Vec<Cue>) {
        self.effects.extend(cues.into_iter().map(Effect::Cue));
    }

    fn skip(&mut self, now: f64) {
        if now >= self.deaf_until {
            let cues = self.stage.skip(now);
            self.cue(cues);
        }
    }

    fn tap(&mut self, mv: Move, now: f64) {
        if self.deciding_human().is_some() {
            self.take(Step::Move(mv), now);
            self.deaf_until = now + SETTLE_MS;
        } else if self.game().outcome().is_none() && self.mode == Mode::Play && self.aside.is_none()
        {
            self.aside = Some(Aside::ComputersTurn);
        }
    }

    /// Commits a new step, which replaces whatever redo would have brought back.
    fn take(&mut self, step: Step, now: f64) {
        if self.mode == Mode::Replay {
            return;
        }
        if let Err(cause) = self.commit(step, now) {
            self.aside = Some(Aside::Refused(cause));
            return;
        }
        self.save.undone.clear();
        if let Step::Move(mv) = step {
            self.effects.push(Effect::Moved(mv));
        }
        if self.game().outcome().is_some() {
            self.effects.push(Effect::Ended);
        }
    }

    fn commit(&mut self, step: Step, now: f64) -> Result<(), IllegalMove> {
        let by_computer = self
            .game()
            .position()
            .mover()
            .is_some_and(|side| !self.is_human(side));
        let points = by_computer && matches!(step, Step::Move(_));
        self.stage
            .play(&mut self.save.game, step, self.pace, points, now)?;
        self.game_changed();
        Ok(())
    }

    /// Every change of the game comes through here, so no answer about an earlier one is heard.
    fn game_changed(&mut self) {
        if self.search.take().is_some() {
            self.effects.push(Effect::Cancel);
        }
        self.aside = None;
        self.amend(|_| {});
    }

    fn amend(&mut self, change: impl FnOnce(&mut Save)) {
        change(&mut self.save);
        if !self.effects.contains(&Effect::Changed) {
            self.effects.push(Effect::Changed);
        }
    }

    fn offer_end(&mut self, side: Side, now: f64) {
        if !self.can_end_and_count() {
            return;
        }
        self.aside = Some(Aside::EndOffered(side));
        if self.game().position().majority().is_some() {
            self.answer_offer(true, now);
        } else if !self.is_human(side.opponent()) {
            self.weigh_offer();
        }
    }

    fn answer_offer(&mut self, accepted: bool, now: f64) {
        let Some(Aside::EndOffered(side)) = self.aside else {
            return;
        };
        if accepted {
            self.take(Step::End(End::Agreed), now);
        } else {
            self.aside = Some(Aside::EndDeclined(side.opponent()));
        }
    }
}
