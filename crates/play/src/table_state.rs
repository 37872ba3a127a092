//! What every table has in common: the animation, and how a person picks a move.

use mancala_record::Step;
use mancala_rules::{Game, IllegalMove, Move, Outcome, Pit, Position, Side, Summary, Turn};

use crate::picking::{Pick, names_an_end};
use crate::script::SETTLE_MS;
use crate::{
    Animation, Edge, Effect, Env, Input, LocalResult, Playback, PlayedBy, Sentence, TableView,
};

/// What is on screen of a game. Its owner holds the game, and says with `is_open` whether a person
/// may move in it.
#[derive(Clone, Debug)]
pub struct TableState {
    animation: Animation,
    /// The pit under the mouse, the focus or a long press.
    pointed: Option<Pick>,
    /// The pit that a second tap will play, or that waits for its direction.
    selected: Option<Pick>,
    /// A refusal, a hint or the like. It lasts until the game changes.
    remark: Option<Sentence>,
    /// Before this time, a tap is the second half of the double tap that made a move.
    can_skip_from: f64,
    /// Whether it shows what a move would do.
    has_previews: bool,
    effects: Vec<Effect>,
}

impl TableState {
    /// Shows `game` at rest.
    pub fn new(game: &Game) -> Self {
        Self {
            animation: Animation::new(game),
            pointed: None,
            selected: None,
            remark: None,
            can_skip_from: f64::MIN,
            has_previews: true,
            effects: Vec::new(),
        }
    }

    pub(crate) const fn turn_previews_off(&mut self) {
        self.has_previews = false;
    }

    /// The pit to tap for a move. Stopping a chain has none.
    pub fn pit_of(position: &Position, mv: Move) -> Option<Pit> {
        match (mv, position.turn()) {
            (Move::SowOn, Turn::Chain(_, pit)) => Some(pit),
            _ => mv.pit(),
        }
    }

    pub const fn animation(&self) -> &Animation {
        &self.animation
    }

    pub fn playback(&self) -> &Playback {
        &self.animation.frame().playback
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

    /// Shows a sentence in the place of any preview, and tells it to a screen reader.
    pub(crate) fn show_remark(&mut self, remark: Sentence) {
        self.clear_remark_and_preview();
        self.emit(Effect::Say(vec![remark.clone()]));
        self.remark = Some(remark);
    }

    pub(crate) fn clear_remark_and_preview(&mut self) {
        self.pointed = None;
        self.selected = None;
        self.remark = None;
    }

    /// Takes a step in `game` and shows it.
    pub fn play(
        &mut self,
        game: &mut Game,
        step: Step,
        played_by: PlayedBy,
        env: Env,
    ) -> Result<(), IllegalMove> {
        self.animation.play(game, step, played_by, env)?;
        self.clear_remark_and_preview();
        Ok(())
    }

    /// Adds the ending to the step that has just ended a game.
    pub(crate) fn add_ending(&mut self, to_count: Option<Outcome>, result: LocalResult, env: Env) {
        self.animation.add_ending(to_count, result, env);
    }

    /// Shows another position at once, and reads it out since no animation tells of it.
    pub fn jump(&mut self, game: &Game, bottom: Side) {
        self.animation = Animation::new(game);
        self.clear_remark_and_preview();
        self.emit(Effect::Say(Sentence::board(game, bottom)));
    }

    /// Drops what is still to be shown.
    pub(crate) fn stop_animation(&mut self, game: &Game) {
        self.animation = Animation::new(game);
    }

    /// Handles the inputs that every table knows. Returns the legal move that the person has chosen.
    pub fn input(&mut self, input: Input, game: &Game, is_open: bool, env: Env) -> Option<Move> {
        if !input.may_choose_move() {
            self.inspect_board(input, game, is_open, env);
            return None;
        }
        if !self.is_at_rest() {
            self.skip_animation(env);
            return None;
        }
        if !is_open {
            return None;
        }

        let mv = self.choose_move(input, game, env)?;
        self.can_skip_from = env.now + SETTLE_MS;
        if let Err(cause) = game.clone().play(mv) {
            self.show_remark(Sentence::Refused(cause));
            return None;
        }
        Some(mv)
    }

    fn skip_animation(&mut self, env: Env) {
        if env.now >= self.can_skip_from {
            self.effects.extend(self.animation.skip(env.now));
        }
    }

    /// Handles the inputs that only look at the game.
    fn inspect_board(&mut self, input: Input, game: &Game, is_open: bool, env: Env) {
        match input {
            Input::Hover(pit) => self.pointed = Some(Pick::of(pit)),
            Input::Focus(pit) => self.point_and_speak(Pick::of(pit), game, is_open),
            Input::Aim(pit, to) => self.point_and_speak(Pick::towards(pit, to), game, is_open),
            Input::Leave => self.pointed = None,
            Input::ReadBoard => {
                let first_row = game.position().mover().unwrap_or(Side::South);
                self.emit(Effect::Say(Sentence::board(game, first_row)));
            }
            Input::ShowAgain => self.animation = Animation::last_turn(game, env),
            _ => {}
        }
    }

    fn point_and_speak(&mut self, pick: Pick, game: &Game, is_open: bool) {
        self.pointed = Some(pick);
        self.selected.take_if(|selected| selected.pit != pick.pit);
        if is_open && self.is_at_rest() {
            self.speak_preview(game);
        }
    }

    fn choose_move(&mut self, input: Input, game: &Game, env: Env) -> Option<Move> {
        let position = game.position();
        match input {
            Input::Choose(mv) => Some(mv),
            Input::Tap(pit) => self.tap(pit.map(Pick::of), game, env),
            Input::TapTowards(pit, to) => self.tap(Some(Pick::towards(pit, to)), game, env),
            Input::Column(column) => {
                let pit = position.layout().pit(position.mover()?, column);
                self.tap(pit.map(Pick::of), game, env)
            }
            _ => None,
        }
    }

    /// A player who confirms taps selects a move with the first, and plays it with the second. A pit
    /// that may be sown either way is selected until it has a direction.
    fn tap(&mut self, pick: Option<Pick>, game: &Game, env: Env) -> Option<Move> {
        let selected_before = self.selected.take();
        let pick = pick?;
        let Some(mv) = pick.to_move(game) else {
            self.selected = Some(pick);
            self.emit(Effect::Say(vec![direction_question(game)]));
            return None;
        };
        let mover = game.position().mover()?;
        let is_unconfirmed = env.aids[mover.index()].confirm_taps && selected_before != Some(pick);
        if is_unconfirmed && game.legal_moves().contains(mv) {
            self.selected = Some(pick);
            self.speak_preview(game);
            return None;
        }
        Some(mv)
    }

    /// The selected pit, if it may be sown either way.
    fn pit_asking_direction(&self, game: &Game) -> Option<Pit> {
        let pit = self.selected?.pit;
        Pick::of(pit).to_move(game).is_none().then_some(pit)
    }

    /// The move that another tap would play.
    fn selected_move(&self, game: &Game) -> Option<Move> {
        self.selected?.to_move(game)
    }

    /// The preview of a blind choice would give the other one away.
    fn shows_previews(&self, game: &Game) -> bool {
        self.has_previews && !game.is_choice_blind()
    }

    /// What the selected or pointed move would do. Without previews, it only names a selected pit.
    fn preview(&self, game: &Game) -> Option<Summary> {
        if !self.shows_previews(game) {
            self.selected_move(game)?;
            return Some(Summary {
                origin: self.selected.map(|pick| pick.pit),
                ..Summary::default()
            });
        }
        let pointed_move = || self.pointed?.to_move(game);
        let mv = self.selected_move(game).or_else(pointed_move)?;
        Summary::play(&mut game.clone(), mv).ok()
    }

    fn preview_sentences(&self, preview: &Summary, game: &Game) -> Vec<Sentence> {
        let mut sentences = Vec::new();
        if self.shows_previews(game) {
            sentences.push(Sentence::Preview(preview.clone()));
        }
        if self.selected_move(game).is_some() {
            sentences.push(Sentence::TapAgain);
        }
        sentences
    }

    fn speak_preview(&mut self, game: &Game) {
        if let Some(preview) = self.preview(game) {
            self.emit(Effect::Say(self.preview_sentences(&preview, game)));
        }
    }

    /// The table, with the same message on both edges. The owner's `question` is never pushed out
    /// by a remark or a preview.
    pub fn view(&self, game: &Game, is_open: bool, question: &[Sentence]) -> TableView {
        let position = game.position();
        let mut view = TableView::of_frame(self.animation.frame().clone(), position);
        view.seen_position = game.seen_position();
        if is_open && self.is_at_rest() {
            let moves = game.legal_moves();
            view.playable = moves.filter_map(|mv| Self::pit_of(&position, mv)).collect();
            // The moves of a pit come one after the other.
            let pairs = view.playable.windows(2).filter(|pair| pair[0] == pair[1]);
            view.two_way = pairs.map(|pair| pair[0]).collect();
            view.playable.dedup();
            view.asks_direction = self.pit_asking_direction(game);
            view.names_an_end = names_an_end(game.rules(), &game.position());
            view.waiting = Self::pit_of(&position, Move::SowOn);
            view.preview = self.preview(game);
        }
        if let Some(Sentence::Nudge(hint)) = &self.remark {
            view.marked = hint.pits();
        }
        if let Some(Sentence::Hint(hint)) = &self.remark {
            view.suggest(hint.mv);
            view.is_suggestion_spoken = true;
        }

        let mut question = question.to_vec();
        let mut answers = Vec::new();
        if view.waiting.is_some() {
            answers = vec![Input::Choose(Move::Stop), Input::Choose(Move::SowOn)];
            if question.is_empty() {
                question = chain_question(game);
            }
        }
        let message = self.message(game, is_open, view.preview.as_ref(), &question);
        let shown_mover = view.frame.actor.or(position.mover());
        view.edges = Side::BOTH.map(|side| Edge {
            active: shown_mover == Some(side),
            message: message.clone(),
            answers: answers.clone(),
            ..Edge::default()
        });
        view
    }

    fn message(
        &self,
        game: &Game,
        is_open: bool,
        preview: Option<&Summary>,
        question: &[Sentence],
    ) -> Vec<Sentence> {
        let caption = self.animation.frame().caption.clone();
        if !self.is_at_rest() {
            return caption.into_iter().collect();
        }
        let mut message = Vec::new();
        if let Some(preview) = preview
            && (question.is_empty() || self.selected.is_some())
        {
            message = self.preview_sentences(preview, game);
        } else if self.pit_asking_direction(game).is_some() {
            message.push(direction_question(game));
        } else if let Some(remark) = &self.remark
            && !question.contains(remark)
        {
            message.push(remark.clone());
        } else if question.is_empty() {
            message = status(game, caption, is_open);
        }
        message.extend_from_slice(question);
        message
    }
}

fn direction_question(game: &Game) -> Sentence {
    if names_an_end(game.rules(), &game.position()) {
        Sentence::PickEnd
    } else {
        Sentence::PickDirection
    }
}

/// Asks whether to sow on, and warns if stopping would end the game.
fn chain_question(game: &Game) -> Vec<Sentence> {
    let mut question = Vec::from_iter(Sentence::waiting_chain(&game.position()));
    let mut stopped = game.clone();
    if stopped.play(Move::Stop).is_ok() && stopped.outcome().is_some() {
        question.push(Sentence::StopEnds);
    }
    question
}

/// What the last move came to, and whose turn it is.
fn status(game: &Game, caption: Option<Sentence>, is_open: bool) -> Vec<Sentence> {
    let turn = Sentence::turn(game);
    if let Some(outcome) = game.outcome() {
        return vec![turn, Sentence::Ends(outcome)];
    }
    if matches!(turn, Sentence::MustFeed(_)) {
        return vec![turn];
    }
    match caption {
        None if is_open => vec![turn, Sentence::PickPit],
        None | Some(Sentence::Sows(..) | Sentence::BothSow) => vec![turn],
        Some(Sentence::FreeTurn(side)) if turn != Sentence::ToMove(side) => vec![turn],
        // These say themselves whose turn it is.
        Some(
            caption @ (Sentence::FreeTurn(_) | Sentence::ChainWaits(..) | Sentence::MarkWaits(..)),
        ) => vec![caption],
        Some(caption) => vec![caption, turn],
    }
}
