//! What every table has in common: the animation, and how a person picks a move.

use mancala_games::{Game, IllegalMove, Move, Outcome, Pit, Position, Side, Summary, Turn};
use mancala_record::Step;

use crate::script::SETTLE_MS;
use crate::{Animation, Edge, Effect, Ending, Env, Input, Sentence, TableView};

/// The screen's side of a game. Its owner holds the game, and says whether it is `open` to a move
/// by a person.
#[derive(Clone, Debug)]
pub struct Tabletop {
    animation: Animation,
    /// The pit under the mouse, the focus or a long press.
    pointed: Option<Pit>,
    /// The pit that a second tap will play.
    armed: Option<Pit>,
    /// A refusal, a hint or the like. It lasts until the game changes.
    remark: Option<Sentence>,
    /// Until then, a tap is the second half of the double tap that made a move.
    deaf_until: f64,
    /// Whether it shows what a move would do.
    pub(crate) previews: bool,
    effects: Vec<Effect>,
}

impl Tabletop {
    /// Shows `game` at rest.
    pub fn new(game: &Game) -> Self {
        Self {
            animation: Animation::new(game),
            pointed: None,
            armed: None,
            remark: None,
            deaf_until: f64::MIN,
            previews: true,
            effects: Vec::new(),
        }
    }

    /// The pit to tap for a move. Stopping a chain has none.
    pub fn pit_of(position: &Position, mv: Move) -> Option<Pit> {
        match (mv, position.turn()) {
            (Move::Sow(pit), _) | (Move::SowOn, Turn::Chain(_, pit)) => Some(pit),
            _ => None,
        }
    }

    pub const fn animation(&self) -> &Animation {
        &self.animation
    }

    /// Whether the screen has caught up with the game.
    pub fn is_at_rest(&self) -> bool {
        self.animation.is_idle()
    }

    /// Moves the animation on. Call it first for every message.
    pub fn advance(&mut self, env: Env) {
        self.effects.extend(self.animation.advance(env.now));
    }

    /// Adds an effect, unless it is there already.
    pub fn emit(&mut self, effect: Effect) {
        if !self.effects.contains(&effect) {
            self.effects.push(effect);
        }
    }

    /// The effects since the last call.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn remark(&mut self, remark: Sentence) {
        (self.pointed, self.armed) = (None, None);
        self.emit(Effect::Say(vec![remark.clone()]));
        self.remark = Some(remark);
    }

    /// Forgets the remark and the preview.
    pub fn clear(&mut self) {
        (self.pointed, self.armed, self.remark) = (None, None, None);
    }

    /// Takes a step in `game` and shows it. With `points`, the pit is marked first.
    pub fn play(
        &mut self,
        game: &mut Game,
        step: Step,
        points: bool,
        env: Env,
    ) -> Result<(), IllegalMove> {
        self.animation.play(game, step, points, env)?;
        self.clear();
        Ok(())
    }

    /// Adds the ending to the step that has just ended a game.
    pub(crate) fn conclude(&mut self, counted: Option<Outcome>, ending: Ending, env: Env) {
        self.animation.conclude(counted, ending, env);
    }

    /// Shows another position at once, and reads it out since no animation tells of it.
    pub fn jump(&mut self, game: &Game, bottom: Side) {
        self.animation = Animation::new(game);
        self.clear();
        self.emit(Effect::Say(Sentence::board(game, bottom)));
    }

    /// Handles the inputs that every table knows. Returns the legal move that the person has chosen.
    pub fn input(&mut self, input: Input, game: &Game, open: bool, env: Env) -> Option<Move> {
        let mover = game.position().mover().unwrap_or(Side::South);
        let chosen = match input {
            Input::Tap(_) | Input::Column(_) | Input::Choose(_) if !self.is_at_rest() => {
                if env.now >= self.deaf_until {
                    self.effects.extend(self.animation.skip(env.now));
                }
                None
            }
            Input::Tap(pit) if open => self.tap(pit, game, env),
            Input::Column(column) if open => {
                self.tap(game.position().layout().pit(mover, column), game, env)
            }
            Input::Choose(mv) if open => Some(mv),
            _ => {
                self.look(input, game, open, env);
                None
            }
        }?;
        let refusal = game.clone().play(chosen).err();
        self.deaf_until = env.now + SETTLE_MS;
        refusal.inspect(|&cause| self.remark(Sentence::Refused(cause)));
        refusal.is_none().then_some(chosen)
    }

    fn look(&mut self, input: Input, game: &Game, open: bool, env: Env) {
        match input {
            Input::Hover(pit) => self.pointed = Some(pit),
            Input::Focus(pit) => {
                self.pointed = Some(pit);
                self.armed.take_if(|armed| *armed != pit);
                self.speak_preview(game, open);
            }
            Input::Leave => self.pointed = None,
            Input::ReadBoard => {
                let first = game.position().mover().unwrap_or(Side::South);
                self.emit(Effect::Say(Sentence::board(game, first)));
            }
            Input::ShowAgain => self.animation = Animation::last_turn(game, env),
            _ => {}
        }
    }

    fn tap(&mut self, pit: Option<Pit>, game: &Game, env: Env) -> Option<Move> {
        let was_armed = self.armed.take() == pit;
        let mv = move_at(game, pit?);
        let confirms = env.aids[game.position().mover()?.index()].confirm_taps;
        if confirms && !was_armed && game.legal_moves().contains(mv) {
            self.armed = pit;
            self.speak_preview(game, true);
            return None;
        }
        Some(mv)
    }

    fn preview(&self, game: &Game, open: bool) -> Option<Summary> {
        let shows = open && self.is_at_rest();
        if !self.previews {
            let origin = Some(self.armed.filter(|_| shows)?);
            return Some(Summary {
                origin,
                ..Summary::default()
            });
        }
        let pit = self.armed.or(self.pointed).filter(|_| shows)?;
        Summary::play(&mut game.clone(), move_at(game, pit)).ok()
    }

    fn describe(&self, preview: Summary) -> Vec<Sentence> {
        let mut sentences = Vec::from_iter(self.previews.then_some(Sentence::Preview(preview)));
        sentences.extend(self.armed.map(|_| Sentence::TapAgain));
        sentences
    }

    fn speak_preview(&mut self, game: &Game, open: bool) {
        if let Some(preview) = self.preview(game, open) {
            self.emit(Effect::Say(self.describe(preview)));
        }
    }

    /// The table, with the same message on both edges. The owner's `question` is never pushed out
    /// by a remark or a preview.
    pub fn view(&self, game: &Game, open: bool, question: &[Sentence]) -> TableView {
        let (frame, position) = (self.animation.frame(), game.position());
        let moves = game.legal_moves().filter(|_| open && self.is_at_rest());
        let playable: Vec<Pit> = moves.filter_map(|mv| Self::pit_of(&position, mv)).collect();
        let waiting = Self::pit_of(&position, Move::SowOn).filter(|pit| playable.contains(pit));
        let preview = self.preview(game, open);
        let mut question = question.to_vec();
        if waiting.is_some() && question.is_empty() {
            question.extend(Sentence::waiting_chain(&position));
            let stop = Summary::play(&mut game.clone(), Move::Stop).unwrap_or_default();
            question.extend(stop.outcome.map(|_| Sentence::StopEnds));
        }
        let mut message = match (&preview, &self.remark) {
            _ if !self.is_at_rest() => Vec::from_iter(frame.caption.clone()),
            (Some(preview), _) if question.is_empty() || self.armed.is_some() => {
                self.describe(preview.clone())
            }
            (_, Some(remark)) if !question.contains(remark) => vec![remark.clone()],
            _ if question.is_empty() => status(game, frame.caption.clone(), open),
            _ => Vec::new(),
        };
        message.extend(question.into_iter().filter(|_| self.is_at_rest()));
        let answers = waiting.map(|_| [Move::Stop, Move::SowOn].map(Input::Choose).to_vec());
        TableView {
            edges: Side::BOTH.map(|side| Edge {
                active: frame.actor.or(position.mover()) == Some(side),
                message: message.clone(),
                answers: answers.clone().unwrap_or_default(),
                ..Edge::default()
            }),
            suggested: match &self.remark {
                Some(Sentence::Hint(hint)) => Self::pit_of(&position, hint.mv),
                _ => None,
            },
            playable,
            waiting,
            preview,
            ..TableView::of_frame(frame.clone(), position)
        }
    }
}

/// Tapping the pit where a chain waits sows on.
fn move_at(game: &Game, pit: Pit) -> Move {
    match game.position().turn() {
        Turn::Chain(_, waiting) if waiting == pit => Move::SowOn,
        _ => Move::Sow(pit),
    }
}

/// What the last move came to, and whose turn it is.
fn status(game: &Game, caption: Option<Sentence>, open: bool) -> Vec<Sentence> {
    match (caption, Sentence::turn(game)) {
        (_, verdict @ Sentence::Verdict(outcome)) => vec![verdict, Sentence::Ends(outcome)],
        (_, turn @ Sentence::MustFeed(_)) => vec![turn],
        (None, turn) if open => vec![turn, Sentence::PickPit],
        (None | Some(Sentence::Sows(..)), turn) => vec![turn],
        (Some(caption @ (Sentence::FreeTurn(_) | Sentence::ChainWaits(..))), _) => vec![caption],
        (Some(caption), turn) => vec![caption, turn],
    }
}
