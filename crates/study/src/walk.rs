//! Going through the mistakes of a review, one at a time.

use mancala_play::{Env, Machine, Name, TableView};

use super::Analysis;
use crate::{Mistake, Walkthrough};

/// The mistake that is being gone through, and those that have been.
#[derive(Clone, Debug)]
pub struct Walk {
    pub mistake: Mistake,
    pub walkthrough: Walkthrough,
    /// The indexes of the moves.
    done: Vec<usize>,
}

impl Analysis {
    /// While there is one, it has the table.
    pub fn walk(&self) -> Option<&Walk> {
        self.walk.as_deref()
    }

    /// The mistake that comes after the one which is being gone through.
    pub fn next_mistake(&self) -> Option<Mistake> {
        let walk = self.walk()?;
        let mut mistakes = self.review()?.costliest().into_iter();
        mistakes.find(|mistake| !walk.done.contains(&mistake.index))
    }

    pub(super) fn begin_walk(&mut self, index: usize, mut done: Vec<usize>) {
        let Some(review) = self.review() else {
            return;
        };
        let mut mistakes = review.mistakes().into_iter();
        if let Some(mistake) = mistakes.find(|mistake| mistake.index == index)
            && let Some(case) = review.case(&mistake)
        {
            done.push(index);
            let walkthrough = Walkthrough::new(case.clone());
            let walk = Walk {
                mistake,
                walkthrough,
                done,
            };
            self.walk = Some(walk.into());
        }
    }

    /// The player takes the seat of whoever made the mistake.
    pub(super) fn view_of_walk(&self, walk: &Walk, env: Env) -> TableView {
        let mut names = self.names();
        if !names.contains(&Name::You) {
            names[walk.mistake.side.index()] = Name::You;
        }
        TableView {
            names,
            sun: Some(self.save.player_one),
            ..walk.walkthrough.view(env)
        }
    }

    /// Goes to the next stage, or else to the next mistake, or else back to the review.
    pub(super) fn walk_on(&mut self, env: Env) {
        let next = self.next_mistake();
        let Some(mut walk) = self.walk.take() else {
            return;
        };
        if walk.walkthrough.go_on(env) {
            self.walk = Some(walk);
        } else if let Some(next) = next {
            self.begin_walk(next.index, walk.done);
        }
    }
}
