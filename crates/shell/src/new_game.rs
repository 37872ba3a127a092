//! The new-game form.

use mancala_games::{Preset, Variant};
use mancala_protocol::Level;
use mancala_record::{Seat, Setup, Starter};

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
    Seat(usize, Seat),
    Name(usize, String),
    Starter(Starter),
    Shuffled(bool),
}

/// The answers so far.
#[derive(Debug)]
pub struct NewGameForm {
    /// The game that Play would begin.
    pub setup: Setup,
}

impl NewGameForm {
    pub(crate) fn new(setup: &Setup) -> Self {
        Self {
            setup: setup.clone(),
        }
    }

    /// The quick choice that the seats amount to, if any.
    pub fn opponent(&self) -> Option<Opponent> {
        match (self.setup.player_one.seat, self.setup.player_two.seat) {
            (Seat::Computer(_), _) => None,
            (_, Seat::Computer(level)) => Some(Opponent::Computer(level)),
            _ if self.setup.by_link => Some(Opponent::ByLink),
            _ => Some(Opponent::Friend),
        }
    }

    pub(crate) fn update(&mut self, msg: FormMsg) {
        let setup = &mut self.setup;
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
                players[1].seat = match opponent {
                    Opponent::Computer(level) => Seat::Computer(level),
                    Opponent::Friend | Opponent::ByLink => Seat::Human,
                };
            }
            FormMsg::Seat(index, seat) => players[index].seat = seat,
            FormMsg::Name(index, name) => players[index].name = name,
            FormMsg::Starter(starter) => setup.starter = starter,
            FormMsg::Shuffled(shuffled) => setup.shuffled = shuffled,
        }
    }
}
