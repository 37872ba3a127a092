//! A session, driven as a page would drive it.

#![allow(dead_code, reason = "each test file uses a part")]

use mancala_play::{
    Edge, Effect, Env, Input, Machine, Msg, Sentence, Session, SessionMode, Sound, TableView,
};
use mancala_protocol::{Answer, Evaluation, Failure, Line, Query};
use mancala_record::{LinkParts, NamedLink};
use mancala_rules::{Hole, Move, Pit, Side};

pub struct Page {
    pub session: Session,
    pub env: Env,
}

impl Page {
    pub fn open(link: &str) -> Self {
        let link = NamedLink::from_parts(&LinkParts::parse(link)).unwrap();
        let save = link.into_save(String::new());
        let mut page = Self {
            session: Session::new(save, SessionMode::Play, 0).with_hints(),
            env: Env::default(),
        };
        page.send(Msg::Tick);
        page
    }

    pub fn send(&mut self, msg: Msg) -> Vec<Effect> {
        self.session.update(msg, self.env)
    }

    pub fn input(&mut self, input: Input) -> Vec<Effect> {
        self.send(Msg::Input(input))
    }

    pub fn pit(&self, letter: char) -> Pit {
        self.session
            .game()
            .position()
            .layout()
            .pit_named(&letter.to_string())
            .unwrap()
    }

    pub fn tap(&mut self, letter: char) -> Vec<Effect> {
        self.input(Input::Tap(Some(self.pit(letter))))
    }

    /// Runs the animation out, and returns each message with how long it stood.
    pub fn settle(&mut self) -> Vec<(Vec<Sentence>, f64)> {
        let message = |(view, millis): (TableView, _)| (view.edges[0].message.clone(), millis);
        self.watch().0.into_iter().map(message).collect()
    }

    /// Runs the animation out, and returns each view with how long it stood, and what was heard.
    pub fn watch(&mut self) -> (Vec<(TableView, f64)>, Vec<Sound>) {
        let (mut shown, mut heard) = (Vec::new(), Vec::new());
        while let Some(time) = self.session.next_tick() {
            shown.push((self.view(), time - self.env.now));
            self.env.now = time;
            heard.extend(sounds(self.send(Msg::Tick)));
        }
        (shown, heard)
    }

    /// Lets time pass, with every tick that the session asks for.
    pub fn wait(&mut self, millis: f64) -> Vec<Effect> {
        let (end, mut effects) = (self.env.now + millis, Vec::new());
        while let Some(time) = self.session.next_tick().filter(|&time| time <= end) {
            self.env.now = time;
            effects.extend(self.send(Msg::Tick));
        }
        self.env.now = end;
        effects.extend(self.send(Msg::Tick));
        effects
    }

    /// Runs the animation out, and no further.
    pub fn catch_up(&mut self) {
        while self.view().frame.actor.is_some() {
            self.env.now = self.session.next_tick().unwrap();
            self.send(Msg::Tick);
        }
    }

    /// Taps each pit as soon as the screen allows.
    pub fn play(&mut self, letters: &str) {
        for letter in letters.chars() {
            self.tap(letter);
            self.catch_up();
        }
    }

    pub fn view(&self) -> TableView {
        self.session.view(self.env)
    }

    pub fn query(&self) -> Query {
        self.session.query().expect("a search is wanted").clone()
    }

    pub fn answer_to(&mut self, query: Query, letter: char, score: i32) {
        let lines = vec![Line {
            moves: vec![Move::Sow(self.pit(letter))],
            score,
            exact: false,
        }];
        self.send(Msg::Answer(
            query,
            Answer::Done(Evaluation {
                lines,
                ..Evaluation::default()
            }),
        ));
    }

    pub fn answer(&mut self, letter: char, score: i32) {
        self.answer_to(self.query(), letter, score);
    }

    pub fn fail(&mut self) {
        self.send(Msg::Answer(
            self.query(),
            Answer::Failed(Failure::broken("blocked")),
        ));
    }

    pub fn moves(&self) -> String {
        Move::text(self.session.game().moves())
    }

    pub fn edge(&self) -> Edge {
        self.session.view(self.env).edges[0].clone()
    }

    pub fn south_store(&self) -> i32 {
        let store = Hole::Store(Side::South);
        let playback = self.session.playback();
        let track = playback.timeline.heap(store).unwrap();
        track.at(self.env.now - playback.started).count()
    }
}

pub fn sounds(effects: Vec<Effect>) -> Vec<Sound> {
    let sound = |effect| match effect {
        Effect::Sound(sound) => Some(sound),
        _ => None,
    };
    effects.into_iter().filter_map(sound).collect()
}
