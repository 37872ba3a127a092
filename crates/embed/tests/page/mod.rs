//! A page with one board in it. Attributes are written as the parts of a link.

#![allow(dead_code, reason = "each test file uses a part")]

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use mancala_embed::{Attributes, Bookmark, Embedded, Fault, News, Storage};
use mancala_play::{Effect, Env, Input, Msg, Sentence};
use mancala_protocol::{Answer, Evaluation, Failure, Line};
use mancala_record::LinkParts;
use mancala_rules::Move;

#[derive(Clone, Default)]
pub struct Items {
    pub entries: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
}

impl Storage for Items {
    fn get(&self, key: &str) -> Result<Option<String>, Failure> {
        Ok(self.entries.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Failure> {
        let mut entries = self.entries.borrow_mut();
        match text {
            Some(_) if self.is_full.get() => return Err(Failure::broken("full")),
            Some(text) => entries.insert(key.into(), text.into()),
            None => entries.remove(key),
        };
        Ok(())
    }

    fn read(&self, json: &str) -> Result<Bookmark, String> {
        serde_json::from_str(json).map_err(|error| error.to_string())
    }

    fn write(&self, bookmark: &Bookmark) -> String {
        serde_json::to_string(bookmark).unwrap()
    }
}

pub fn attributes(parts: &str) -> Attributes {
    Attributes::read(&|name| LinkParts::parse(parts).get(name))
}

pub struct Page {
    pub board: Embedded,
    pub env: Env,
}

impl Page {
    pub fn open(parts: &str) -> Self {
        Self::storing(parts, &Items::default())
    }

    pub fn storing(parts: &str, items: &Items) -> Self {
        let mut page = Self {
            board: Embedded::new(attributes(parts), None, Some(Box::new(items.clone())), 0),
            env: Env::default(),
        };
        page.send(Msg::Tick);
        page
    }

    pub fn set(&mut self, parts: &str) {
        self.board.set_attributes(attributes(parts), self.env);
    }

    pub fn send(&mut self, msg: Msg) {
        self.board.update(msg, self.env);
    }

    pub fn input(&mut self, input: Input) {
        self.send(Msg::Input(input));
    }

    pub fn tap_of(&self, letter: char) -> Input {
        Input::Tap(
            self.board
                .game()
                .position()
                .layout()
                .pit_named(&letter.to_string()),
        )
    }

    /// Taps each pit once the screen has caught up.
    pub fn play(&mut self, letters: &str) {
        for letter in letters.chars() {
            self.input(self.tap_of(letter));
            self.settle();
        }
    }

    /// Sends every tick that the board asks for.
    pub fn settle(&mut self) {
        while let Some(time) = self.board.machine().next_tick() {
            self.env.now = time;
            self.send(Msg::Tick);
        }
    }

    pub fn is_moving(&self) -> bool {
        self.board.view().table.frame.actor.is_some()
    }

    /// The engine answers with these moves and scores.
    pub fn answer(&mut self, scores: &[(&str, i32)], exact: bool) {
        let query = self.board.machine().query().unwrap().clone();
        let game = query.game().unwrap();
        let line = |&(letter, score): &(&str, i32)| Line {
            moves: vec![game.parse_move(letter).unwrap()],
            score,
            exact,
        };
        let evaluation = Evaluation {
            lines: scores.iter().map(line).collect(),
            ..Evaluation::default()
        };
        self.send(Msg::Answer(query, Answer::Done(evaluation)));
    }

    pub fn moves(&self) -> String {
        Move::text(self.board.game().moves())
    }

    pub fn message(&self) -> Vec<Sentence> {
        self.board.view().table.edges[0].message.clone()
    }

    /// The events that the page has heard since it last asked: a move's letter, or a name.
    pub fn heard(&mut self) -> Vec<String> {
        let name = |news| match news {
            News::Table(Effect::Moved(mv)) => Some(mv.to_string()),
            News::Table(Effect::Ended) => Some("end".into()),
            News::Table(_) => None,
            News::Settled => Some("settled".into()),
            News::Solved => Some("solved".into()),
            News::Fault(_) => Some("error".into()),
        };
        Vec::from_iter(self.board.take_news().into_iter().filter_map(name))
    }

    pub fn fault(&self) -> Fault {
        self.board.fault().expect("a fault is shown")
    }
}
