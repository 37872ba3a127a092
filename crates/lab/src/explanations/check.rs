//! Holds what an explanation says to the rules alone. It shares no code with the explainer.

use std::collections::HashMap;

use mancala_explain::{Cause, Explanation, Idea, LONGEST_LINE};
use mancala_rules::{Game, Hole, Move, Position, Rules, Side, Summary, Turn, Variant};

pub fn is_true_of_good_move(game: &Game, said: &Explanation) -> bool {
    let claim = game
        .position()
        .mover()
        .and_then(|side| Claim::new(game, said, side));
    claim.is_some_and(|claim| claim.holds() == Some(true))
}

pub fn is_true_of_mistake(game: &Game, played: Move, best: Move, cause: &Cause) -> bool {
    let Some(side) = game.position().mover() else {
        return false;
    };
    let (first, gainer) = match cause {
        Cause::Missed(_) => (best, side),
        Cause::Allowed(_) => (played, side.opponent()),
        Cause::Spent(_) => (played, side),
    };
    let Some(claim) = Claim::new(game, cause.explanation(), gainer) else {
        return false;
    };
    let holds = match cause {
        Cause::Spent(_) => claim.is_spent(),
        _ => claim.holds(),
    };
    cause.explanation().line[0] == first && holds == Some(true)
}

struct Claim<'a> {
    said: &'a Explanation,
    /// Whose idea it is.
    side: Side,
    start: &'a Game,
    end: Game,
    moves: Vec<Summary>,
    /// How many of them come before the last turn.
    earlier: usize,
}

impl<'a> Claim<'a> {
    /// `None` if the line is illegal or too long.
    fn new(start: &'a Game, said: &'a Explanation, side: Side) -> Option<Self> {
        let mut end = start.clone();
        let mut moves = Vec::new();
        for &mv in &said.line {
            moves.push(Summary::play(&mut end, mv).ok()?);
        }
        let last_mover = moves.last()?.mover;
        let last_turn = moves.iter().rev().take_while(|it| it.mover == last_mover);
        let earlier = moves.len() - last_turn.count();
        (moves.len() <= LONGEST_LINE).then_some(Self {
            said,
            side,
            start,
            end,
            moves,
            earlier,
        })
    }

    fn holds(&self) -> Option<bool> {
        let seeds = self.said.seeds;
        let turn = &self.moves[self.earlier..];
        let first = &turn[0];
        let is_own = first.mover == Some(self.side);
        let replies = self.moves.chunk_by(|a, b| a.mover == b.mover).count() - 1;
        let is_at_once = is_own && replies <= 1;
        let captured: u8 = turn.iter().map(|it| it.captured).sum();
        let gained: u8 = turn.iter().map(|it| it.gain.max(it.captured)).sum();
        let captures = is_at_once && captured == seeds && seeds > 0;
        let free_turns = turn.iter().filter(|it| it.free_turn).count();
        let crosses = first
            .drops
            .iter()
            .any(|it| it.owner() == Some(self.side.opponent()));
        let is_home = first.landing.and_then(|hole| hole.owner()) == Some(self.side);
        Some(match self.said.idea {
            Idea::Capture => captures,
            Idea::Even => captures && seeds.is_multiple_of(2) && first.captures.len() == 1,
            Idea::Sweep => captures && first.captures.len() > 1,
            Idea::Lap => captures && crosses && is_home,
            Idea::Kroo => captures && first.drops.len() >= 12,
            Idea::Mandarin => {
                captures && self.marks_before_last_turn() > self.end.position().marks().count()
            }
            Idea::Setup => captures && first.free_turn,
            Idea::FreeTurn => is_at_once && first.free_turn,
            Idea::FreeTurns => is_at_once && free_turns > 1 && gained == seeds,
            Idea::Clearing => {
                is_at_once && free_turns > 1 && first.drops == [Hole::Store(self.side)]
            }
            Idea::Chain => is_at_once && gained == seeds,
            Idea::Tuzdyk => {
                is_own && self.end.position().marks().count() > self.marks_before_last_turn()
            }
            Idea::Combination => is_own && replies > 1 && gained == seeds,
            _ => return self.holds_of_end(),
        })
    }

    fn holds_of_end(&self) -> Option<bool> {
        match self.said.idea {
            Idea::Win => Some(self.end.outcome()?.winner() == Some(self.side)),
            Idea::Ending | Idea::Starving => Some(self.final_count()? == self.said.seeds),
            _ if self.earlier > 0 || self.moves[0].mover != Some(self.side) => Some(false),
            _ => self.holds_of_what_is_left(),
        }
    }

    fn holds_of_what_is_left(&self) -> Option<bool> {
        let (seeds, rules) = (self.said.seeds, self.start.rules());
        let (before, after) = (self.start.position(), self.end.position());
        let pit = self.said.pits.first().copied();
        let is_target = |hole: &Hole| {
            let is_named = hole.pit().is_some_and(|pit| self.said.pits.contains(&pit));
            is_named || self.said.pits.is_empty()
        };
        Some(match self.said.idea {
            Idea::Forced => self.start.legal_moves().len() == 1,
            Idea::Rescue | Idea::Overload => {
                let still_open = all_captures(&mut self.end.clone());
                let is_saved = |(_, holes): &Haul| {
                    !holes.iter().filter(|it| it.pit().is_some()).any(is_target)
                };
                most(&passed(self.start)?) == seeds
                    && most(&self.end) < seeds
                    && (self.said.pits.is_empty() || still_open.iter().all(is_saved))
            }
            Idea::Denial => can_claim(&passed(self.start)?) && !can_claim(&self.end),
            Idea::Safety => most(&self.end) == seeds,
            Idea::Threat => most(&passed(&self.end)?) == seeds,
            Idea::Fork => self.end.legal_moves().all(|reply| {
                let mut replied = self.end.clone();
                replied.play(reply).is_ok()
                    && replied.position().mover() == Some(self.side)
                    && most(&replied) >= seeds
            }),
            Idea::Building => after.pit(pit?) == seeds && before.pit(pit?) < seeds,
            Idea::Hoarding => self.seeds_sent() == 0,
            Idea::Waiting => most_waiting_moves(rules, after, self.side) >= seeds,
            Idea::Squeeze => most_waiting_moves(rules, after, self.side.opponent()) == seeds,
            Idea::Race => can_empty_row(rules, after, self.side, seeds),
            Idea::House => after.is_marked(pit?.into()),
            Idea::FrontRow => {
                after
                    .layout()
                    .row(self.side)
                    .map(|pit| after.pit(pit))
                    .sum::<u8>()
                    == seeds
            }
            _ => false,
        })
    }

    fn is_spent(&self) -> Option<bool> {
        let (before, after) = (self.start.position(), self.end.position());
        let pit = self.said.pits.first().copied();
        let first = &self.moves[0];
        Some(match self.said.idea {
            Idea::Hoarding => self.seeds_sent() == usize::from(self.said.seeds),
            Idea::Building => {
                first.origin == pit && before.pit(pit?) == self.said.seeds && first.captured == 0
            }
            Idea::House => {
                let mut marks_left = after.marks_on(pit?.into());
                before.is_marked(pit?.into()) && marks_left.all(|mark| mark.letter.is_none())
            }
            _ => false,
        })
    }

    fn marks_before_last_turn(&self) -> usize {
        let position = self.end.history()[self.start.moves().len() + self.earlier];
        position.marks().count()
    }

    fn seeds_sent(&self) -> usize {
        let drops = self.moves.iter().flat_map(|played| &played.drops);
        drops.filter(|hole| hole.owner() != Some(self.side)).count()
    }

    /// What the final count adds to the player's store.
    fn final_count(&self) -> Option<u8> {
        self.end.outcome()?;
        let mut game = self.end.clone();
        game.undo();
        let mut events = Vec::new();
        game.play_into(*self.said.line.last()?, &mut events).ok()?;
        let mut counted = 0;
        for event in events {
            if let mancala_rules::Event::Transfer {
                to, seeds, cause, ..
            } = event
                && cause == mancala_rules::Cause::FinalCount
                && to == Hole::Store(self.side)
            {
                counted += seeds;
            }
        }
        Some(counted)
    }
}

fn passed(game: &Game) -> Option<Game> {
    let side = game.position().mover()?;
    let position = game.position().with_turn(Turn::Pick(side.opponent()));
    Game::from_position(game.rules(), position).ok()
}

fn can_claim(game: &Game) -> bool {
    let marks = game.position().marks().count();
    game.legal_moves().any(|mv| {
        let mut after = game.clone();
        after.play(mv).is_ok() && after.position().marks().count() > marks
    })
}

/// The seeds that a turn captures, other than its player's own last ones, and where from.
type Haul = (u8, Vec<Hole>);

fn most(game: &Game) -> u8 {
    let hauls = all_captures(&mut game.clone());
    hauls.iter().map(|haul| haul.0).max().unwrap_or(0)
}

fn all_captures(game: &mut Game) -> Vec<Haul> {
    let side = game.position().mover();
    let sown_stores = game.rules().layout().sown_stores;
    let mut hauls = Vec::new();
    for mv in game.legal_moves() {
        let mut captures = Summary::play(game, mv).unwrap_or_default().captures;
        captures.retain(|(hole, _)| !sown_stores || hole.owner() != side);
        let mut later = vec![Haul::default()];
        if game.position().mover() == side {
            later.extend(all_captures(game));
        }
        for (mut seeds, mut holes) in later {
            seeds += captures.iter().map(|capture| capture.1).sum::<u8>();
            holes.extend(captures.iter().map(|capture| capture.0));
            hauls.push((seeds, holes));
        }
        game.undo();
    }
    hauls
}

fn can_empty_row(rules: Rules, position: Position, side: Side, moves: u8) -> bool {
    if position.row_seeds(side) == 0 || moves == 0 {
        return position.row_seeds(side) == 0;
    }
    let position = position.with_turn(Turn::Pick(side));
    rules.legal_moves(&position).any(|mv| {
        let mut after = position;
        rules.play(&mut after, mv, &mut ()).is_ok() && can_empty_row(rules, after, side, moves - 1)
    })
}

/// The longest run of moves that keep every seed in the player's row, by trying them all.
fn most_waiting_moves(rules: Rules, position: Position, side: Side) -> u8 {
    fn longest(
        rules: Rules,
        position: Position,
        side: Side,
        known: &mut HashMap<Position, u8>,
    ) -> u8 {
        if let Some(&count) = known.get(&position) {
            return count;
        }
        let mut most = 0;
        for mv in rules.legal_moves(&position) {
            let mut after = position;
            let goes_on = matches!(rules.play(&mut after, mv, &mut ()), Ok(None));
            let is_untouched = after.row(side.opponent()) == position.row(side.opponent());
            if goes_on && is_untouched && after.row_seeds(side) == position.row_seeds(side) {
                most = most.max(1 + longest(rules, after.with_turn(Turn::Pick(side)), side, known));
            }
        }
        known.insert(position, most);
        most
    }
    longest(
        rules,
        position.with_turn(Turn::Pick(side)),
        side,
        &mut HashMap::new(),
    )
}
