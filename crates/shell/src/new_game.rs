//! The new-game form.

use mancala_games::{Preset, Variant};
use mancala_protocol::Level;
use mancala_record::{HeadStart, Player, Seat, Setup, Starter, Terms, TimeControl};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    /// A person at this device.
    Friend,
    ByLink,
}

/// An answer in the form. Players count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormMsg {
    Preset(Preset),
    /// An option and its value, in notation.
    Option(&'static str, &'static str),
    /// The quick choice: a person at the bottom, against this opponent.
    Opponent(Opponent),
    /// The same against the player of this id.
    Rival(String),
    Seat(usize, Seat),
    Name(usize, String),
    Starter(Starter),
    Shuffled(bool),
    /// Seeds for player one, or if negative for player two.
    HeadStart(i32),
    Terms(Terms),
    Clock(Option<TimeControl>),
    /// A time that is typed, even if it is one of the usual ones.
    CustomClock(TimeControl),
}

/// The answers so far.
#[derive(Clone, Debug)]
pub struct NewGameForm {
    /// The game that Play would begin.
    pub setup: Setup,
    pub has_custom_clock: bool,
}

impl NewGameForm {
    pub(crate) fn new(setup: &Setup) -> Self {
        Self {
            setup: setup.clone(),
            has_custom_clock: (setup.terms.clock)
                .is_some_and(|time| !TimeControl::USUAL.contains(&time)),
        }
    }

    /// The quick choice that the seats amount to, if any.
    pub fn opponent(&self) -> Option<Opponent> {
        match (self.setup.player_one.seat, self.setup.player_two.seat) {
            (Seat::Computer(_), _) => None,
            (_, Seat::Computer(level)) => Some(Opponent::Computer(level)),
            _ if self.setup.player_two.profile.is_some() => None,
            _ if self.setup.by_link => Some(Opponent::ByLink),
            _ => Some(Opponent::Friend),
        }
    }

    pub(crate) fn update(&mut self, msg: FormMsg) {
        let setup = &mut self.setup;
        let pairing = |setup: &Setup| {
            (
                setup.rules.preset(),
                setup.player_two.seat,
                setup.player_two.profile.clone(),
            )
        };
        let before = pairing(setup);
        let options = setup.options();
        let players = [&mut setup.player_one, &mut setup.player_two];
        match msg {
            FormMsg::Preset(preset) => {
                (setup.rules, setup.shuffled) =
                    (preset.rules(), preset.rules().favours_first_turn())
            }
            FormMsg::Option(name, value) => {
                let rules = setup.rules.with(name, value).unwrap_or(setup.rules);
                if rules.favours_first_turn() != setup.rules.favours_first_turn() {
                    setup.shuffled = rules.favours_first_turn();
                }
                setup.rules = rules;
            }
            FormMsg::Opponent(opponent) => {
                setup.by_link = opponent == Opponent::ByLink;
                players[0].seat = Seat::Human;
                if players[1].profile.is_some() {
                    *players[1] = Player::default();
                }
                players[1].seat = match opponent {
                    Opponent::Computer(level) => Seat::Computer(level),
                    Opponent::Friend | Opponent::ByLink => Seat::Human,
                };
            }
            FormMsg::Rival(id) => {
                setup.by_link = false;
                (players[0].seat, players[1].seat) = (Seat::Human, Seat::Human);
                players[1].profile = Some(id);
            }
            FormMsg::Seat(index, seat) => players[index].seat = seat,
            FormMsg::Name(index, name) => players[index].name = name,
            FormMsg::Starter(starter) => setup.starter = starter,
            FormMsg::Shuffled(shuffled) => setup.shuffled = shuffled,
            FormMsg::HeadStart(lead) => setup.head_start = lead,
            FormMsg::Terms(terms) => setup.terms = terms,
            FormMsg::Clock(time) => (setup.terms.clock, self.has_custom_clock) = (time, false),
            FormMsg::CustomClock(time) => {
                (setup.terms.clock, self.has_custom_clock) = (Some(time), true)
            }
        }
        if setup.options() != options {
            setup.given_start = None;
        }
        // A head start is for one game between two opponents.
        let room = match pairing(setup) == before {
            true => HeadStart::most(setup.rules).into(),
            false => 0,
        };
        setup.head_start = setup.head_start.clamp(-room, room);
    }
}
