//! The analysis board and the review of a game: their state, and the engine's work for them.

mod moves;
mod review;
mod view;

use mancala_play::Msg as GameMsg;
use mancala_record::{Player, Record, Save, Seat, Tree, TreeError};
use mancala_rules::{Game, Side};
use mancala_study::{Explorer, Go, Review};
use yew::KeyboardEvent;

use super::Msg as Outer;
use super::desk::{Demo, Desk};
use super::editor::side_name;
use super::records::{KEPT, is_in_field, tree_refusal};
use crate::platform::{Answer, Search, now, random_id};
use crate::ui::words::{self, Narrator};

const ANSWERS_A_DRAWING: u32 = 4;
const PLAYER_TAGS: [&str; 2] = ["South", "North"];

#[derive(Clone)]
pub enum Msg {
    Go(Go),
    /// To the place before a move of the reviewed game.
    GoReviewed(usize),
    Tab(usize),
    /// To another game of the imported file, counted from 1.
    Pick(usize),
    Flip,
    Promote,
    Remove,
    Comment(String),
    Export,
    Review,
    CancelReview,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Moves,
    Review,
}

pub(in crate::study) struct Analysis {
    explorer: Explorer,
    /// The games of an imported file, and which of them is on the board.
    file: Option<(Vec<Record>, usize)>,
    /// Who played, and how they sat.
    seating: Save,
    demo: Demo,
    /// Whether the table has finished showing the last move.
    settled: bool,
    tab: Tab,
    review: Option<Review>,
    review_began: f64,
    /// The comment as it is being typed, before its spaces are tidied.
    typed: Option<String>,
    search: Option<Search>,
    /// Counts the questions to the engine, so that a late answer to an old one is recognised.
    asked: u32,
    /// Whether the move list has yet to scroll to the current move.
    moved: bool,
}

pub(in crate::study) fn key(event: KeyboardEvent) -> Option<Outer> {
    let go = match event.key().as_str() {
        _ if event.default_prevented()
            || event.alt_key()
            || event.ctrl_key()
            || event.meta_key()
            || is_in_field(&event) =>
        {
            return None;
        }
        "ArrowLeft" | "k" => Go::Back,
        "ArrowRight" | "j" => Go::Forward,
        "ArrowUp" => Go::Above,
        "ArrowDown" => Go::Below,
        "Home" => Go::Start,
        "End" => Go::End,
        _ => return None,
    };
    event.prevent_default();
    Some(Outer::Analysis(Msg::Go(go)))
}

fn refuse(desk: Desk, error: TreeError) {
    let cause = tree_refusal(desk.text, error);
    desk.link
        .send_message(Outer::Problem(Some(("analysis.refused", cause))));
}

/// Two people, named as a record names them.
fn seating_of(desk: Desk, record: &Record) -> Save {
    let player = |side: Side| {
        let name = record.tag(PLAYER_TAGS[side.index()]);
        Player {
            seat: Seat::Human,
            name: name.map_or_else(|| side_name(desk, side), str::to_owned),
        }
    };
    Save::new(
        String::new(),
        record.tree.start().clone(),
        Side::BOTH.map(player),
    )
}

impl Analysis {
    /// Opens a game where it stands, with the moves that redo would bring back still to come.
    pub fn of_game(desk: Desk, save: &Save) -> Option<Box<Self>> {
        let tree = Tree::from_game(&save.whole_game());
        let mut record = Record::new(tree.map_err(|error| refuse(desk, error)).ok()?);
        for (side, tag) in Side::BOTH.into_iter().zip(PLAYER_TAGS) {
            let player = &save.players[side.index()];
            let level = player
                .seat
                .level()
                .map(|level| words::level_name(desk.text, level));
            record.set_tag(tag, level.as_ref().unwrap_or(&player.name));
        }
        let mut explorer = Explorer::new(record);
        explorer.go(Go::Main(save.game.moves().len()));
        let seating = Save {
            player_one: save.player_one,
            flipped: save.flipped,
            ..Save::new(String::new(), save.game.restarted(), save.players.clone())
        };
        Some(Self::new(desk, explorer, seating))
    }

    pub fn of_records(desk: Desk, records: Vec<Record>) -> Option<Box<Self>> {
        let first = records.first()?;
        let mut analysis = Self::new(desk, Explorer::new(first.clone()), seating_of(desk, first));
        analysis.file = Some((records, 0));
        Some(analysis)
    }

    fn new(desk: Desk, explorer: Explorer, seating: Save) -> Box<Self> {
        let demo = desk.demo(Save {
            game: explorer.game().clone(),
            ..seating.clone()
        });
        let mut analysis = Box::new(Self {
            explorer,
            file: None,
            seating,
            demo,
            settled: true,
            tab: Tab::Moves,
            review: None,
            review_began: 0.0,
            typed: None,
            search: None,
            asked: 0,
            moved: true,
        });
        analysis.ask(desk);
        analysis
    }

    pub fn update(&mut self, desk: Desk, msg: Msg) {
        match msg {
            Msg::Go(go) => self.go(desk, go),
            Msg::GoReviewed(count) => {
                let game = self.review.as_ref().map(|review| review.game_after(count));
                if game.is_some_and(|game| self.explorer.follow(game.moves())) {
                    self.jump(desk);
                }
            }
            Msg::Tab(index) => (self.tab, self.moved) = ([Tab::Moves, Tab::Review][index], true),
            Msg::Pick(number) => self.pick(desk, number - 1),
            Msg::Flip => {
                self.seating.flipped ^= true;
                self.demo.game.send(GameMsg::Flip);
            }
            Msg::Promote => {
                self.explorer.promote();
                self.keep(desk);
            }
            Msg::Remove => {
                self.explorer.remove();
                self.keep(desk);
                self.jump(desk);
            }
            Msg::Comment(typed) => {
                self.explorer.comment(&typed);
                self.typed = Some(typed);
                self.keep(desk);
            }
            Msg::Export => desk
                .link
                .send_message(Outer::Export(self.explorer.record().to_string())),
            Msg::Review => {
                // Against the computer, only the player's own mistakes are of interest.
                let game = self.explorer.tree().main_game();
                self.review = Some(Review::new(game, self.seating.lone_human()));
                (self.tab, self.review_began) = (Tab::Review, now());
                self.ask(desk);
            }
            Msg::CancelReview => {
                self.review = None;
                self.ask(desk);
            }
        }
    }

    /// Returns whether the screen has changed.
    pub fn follow_table(&mut self, desk: Desk) -> bool {
        let played = self.demo.move_after(self.explorer.game());
        if let Some(mv) = played {
            let is_new = !self.explorer.knows(mv);
            if let Err(error) = self.explorer.play(mv) {
                refuse(desk, error);
                self.jump(desk);
                return true;
            }
            self.arrive(desk);
            if is_new {
                self.keep(desk);
            }
        }
        let settled = self.demo.is_at_rest();
        std::mem::replace(&mut self.settled, settled) != settled || played.is_some()
    }

    /// Stops the engine while another screen covers this one.
    pub fn rest(&mut self) {
        self.search = None;
    }

    /// Puts the next question to the engine: the review's if one is under way, else the board's.
    pub fn ask(&mut self, desk: Desk) {
        self.asked += 1;
        let number = self.asked;
        let query = self
            .review
            .as_ref()
            .and_then(|review| review.query((now() - self.review_began) as u32))
            .or_else(|| self.explorer.query());
        let listener = desk
            .link
            .callback(move |answer| Outer::Answer(number, answer));
        self.search = None;
        self.search = query.map(|query| desk.props.computer.search(query, listener));
    }

    fn is_reviewing(&self) -> bool {
        self.review
            .as_ref()
            .is_some_and(|review| !review.is_complete())
    }

    /// Takes the answer to the question of a number, and returns whether to draw the screen again.
    pub fn take(&mut self, desk: Desk, number: u32, answer: Answer) -> bool {
        let reviewing = self.review.as_mut().filter(|review| !review.is_complete());
        match (answer, reviewing) {
            _ if number != self.asked => return false,
            (Answer::Failed(cause), _) => {
                self.review.take_if(|review| !review.is_complete());
                self.search = None;
                desk.link
                    .send_message(Outer::Problem(Some(("analysis.failed", cause))));
            }
            (Answer::Progress(_), Some(_)) => return false,
            (Answer::Done(analysis), Some(review)) => {
                let accepted = review.accept(&analysis);
                let worst = review.costliest().first().map(|worst| worst.index);
                let shows_worst = review.is_complete() && self.tab == Tab::Review;
                self.review.take_if(|_| !accepted);
                self.ask(desk);
                if let Some(index) = worst.filter(|_| shows_worst) {
                    self.update(desk, Msg::GoReviewed(index));
                }
                // Drawing after every move would take the time of the search on a slow device.
                return !self.is_reviewing() || number.is_multiple_of(ANSWERS_A_DRAWING);
            }
            (Answer::Progress(analysis), None) => self.explorer.analysis = Some(analysis),
            (Answer::Done(analysis), None) => {
                (self.explorer.analysis, self.search) = (Some(analysis), None)
            }
        }
        true
    }

    /// A single step forward is sown seed by seed, unless the last one is still being shown.
    fn go(&mut self, desk: Desk, go: Go) {
        let from = self.explorer.at();
        if !self.explorer.go(go) {
            return;
        }
        match self.explorer.tree().arrival(self.explorer.at()) {
            Some((parent, mv)) if parent == from && self.demo.is_at_rest() => {
                self.demo.game.send(GameMsg::Play(mv));
                self.arrive(desk);
            }
            _ => self.jump(desk),
        }
    }

    /// Shows the explorer's place at once.
    fn jump(&mut self, desk: Desk) {
        self.demo = desk.demo(Save {
            game: self.explorer.game().clone(),
            ..self.seating.clone()
        });
        self.settled = true;
        self.arrive(desk);
    }

    fn arrive(&mut self, desk: Desk) {
        (self.typed, self.moved) = (None, true);
        if !self.is_reviewing() {
            self.ask(desk);
        }
    }

    fn pick(&mut self, desk: Desk, index: usize) {
        if let Some((records, shown)) = &mut self.file
            && let Some(record) = records.get(index).cloned()
        {
            records[std::mem::replace(shown, index)] = self.explorer.record().clone();
            (self.seating, self.review) = (seating_of(desk, &record), None);
            self.explorer = Explorer::new(record);
            self.jump(desk);
        }
    }

    fn keep(&self, desk: Desk) {
        desk.keep(KEPT.to_owned(), self.explorer.record().to_string());
    }

    fn name(&self, desk: Desk, side: Side) -> String {
        Narrator {
            text: desk.text,
            save: &self.seating,
        }
        .name(side)
    }

    /// The side at the bottom of the board.
    const fn near_side(&self) -> Side {
        if self.seating.flipped {
            self.seating.player_one.opponent()
        } else {
            self.seating.player_one
        }
    }

    /// Starts a new game from `game`: between the same players if one of them is there to move.
    fn play_on(&self, desk: Desk, game: Game) -> Outer {
        let own_turn = game
            .position()
            .mover()
            .is_some_and(|side| self.seating.seat(side) == Seat::Human);
        Outer::Play(Box::new(match own_turn && self.file.is_none() {
            true => Save {
                id: random_id(),
                game,
                ..self.seating.clone()
            },
            false => desk.against_usual_opponent(game),
        }))
    }
}
