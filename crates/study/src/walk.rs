//! Going through the mistakes of a review, one at a time.

use mancala_play::{Effect, Env, Machine, Msg, Name, Playback, TableView};
use mancala_rules::{Game, Side};

use crate::{Analysis, Mistake, Review, Walkthrough};

#[derive(Clone, Debug)]
pub struct Walk {
    review: Review,
    names: [Name; 2],
    sun: Side,
    mistake: Mistake,
    walkthrough: Walkthrough,
    /// The worst first.
    to_come: Vec<Mistake>,
}

impl Walk {
    /// Begins with the mistake that was made after `index` moves.
    pub fn new(analysis: &Analysis, index: usize) -> Option<Self> {
        let review = analysis.review()?;
        if !review.knows_good_moves() {
            return None;
        }
        let mut to_come = review.costliest();
        let place = to_come.iter().position(|it| it.index == index)?;
        let mistake = to_come.remove(place);
        Some(Self {
            walkthrough: Walkthrough::new(review.case(&mistake)?.clone()),
            review: review.clone(),
            names: analysis.names(),
            sun: analysis.save().player_one,
            mistake,
            to_come,
        })
    }

    pub const fn names(&self) -> &[Name; 2] {
        &self.names
    }

    pub const fn mistake(&self) -> &Mistake {
        &self.mistake
    }

    pub const fn walkthrough(&self) -> &Walkthrough {
        &self.walkthrough
    }

    pub fn show_again(&mut self, env: Env) {
        self.walkthrough.show_again(env);
    }

    /// Goes to the next stage, or else to the next mistake. Returns whether there was either.
    pub fn go_on(&mut self, env: Env) -> bool {
        if self.walkthrough.go_on(env) {
            return true;
        }
        let Some(case) = self.to_come.first().and_then(|next| self.review.case(next)) else {
            return false;
        };
        self.walkthrough = Walkthrough::new(case.clone());
        self.mistake = self.to_come.remove(0);
        true
    }
}

impl Machine for Walk {
    fn update(&mut self, msg: Msg, env: Env) -> Vec<Effect> {
        self.walkthrough.update(msg, env)
    }

    fn game(&self) -> &Game {
        self.walkthrough.game()
    }

    /// The player takes the seat of whoever made the mistake.
    fn view(&self, env: Env) -> TableView {
        let mut names = self.names.clone();
        if !names.contains(&Name::You) {
            names[self.mistake.side.index()] = Name::You;
        }
        TableView {
            names,
            sun: Some(self.sun),
            ..self.walkthrough.view(env)
        }
    }

    fn playback(&self) -> &Playback {
        self.walkthrough.playback()
    }

    fn next_tick(&self) -> Option<f64> {
        self.walkthrough.next_tick()
    }
}
