//! The answers of the new-game form, and what changing one does to the others.

use std::collections::BTreeMap;

use mancala_coach::can_be_rated;
use mancala_protocol::Level;
use mancala_record::{
    GameOptions, HeadStart, OurRules, Player, Seat, Settings, Setup, TimeControl,
};
use mancala_rules::{Preset, Rules, Variant};

use super::FormMsg;
use crate::People;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    /// A person at this device.
    Friend,
    ByLink,
}

#[derive(Clone, Debug)]
pub struct Answers {
    /// The game that Play would begin.
    pub setup: Setup,
    pub has_custom_clock: bool,
    /// What each game has been given, by the name of its preset.
    pub options: BTreeMap<String, GameOptions>,
    pub our_rules: Option<OurRules>,
}

/// A head start is for one game between two opponents.
#[derive(PartialEq)]
struct Pairing {
    preset: Preset,
    opponent: Seat,
    opponents_profile: Option<String>,
}

impl Answers {
    pub fn remembered_in(settings: &Settings) -> Self {
        let clock = settings.setup.terms.clock;
        Self {
            setup: settings.setup.clone(),
            has_custom_clock: clock.is_some_and(|time| !TimeControl::USUAL.contains(&time)),
            options: settings.options.clone(),
            our_rules: settings.our_rules.clone(),
        }
    }

    /// The quick choice that the seats amount to, if any.
    pub fn opponent(&self) -> Option<Opponent> {
        let setup = &self.setup;
        match (setup.player_one.seat, setup.player_two.seat) {
            (Seat::Computer(_), _) => None,
            (Seat::Human, Seat::Computer(level)) => Some(Opponent::Computer(level)),
            (Seat::Human, Seat::Human) if setup.player_two.profile.is_some() => None,
            (Seat::Human, Seat::Human) if setup.by_link => Some(Opponent::ByLink),
            (Seat::Human, Seat::Human) => Some(Opponent::Friend),
        }
    }

    pub fn update(&mut self, msg: FormMsg) {
        let pairing = self.pairing();
        match msg {
            FormMsg::Preset(preset) => self.choose_game(preset),
            FormMsg::OurRules => {
                if let Some(ours) = &self.our_rules {
                    self.setup.set_options(ours.options());
                }
            }
            FormMsg::QuickGame(preset, _) => self.go_on_with(preset),
            FormMsg::RatedGame(preset, _) => {
                self.go_on_with(preset);
                if !can_be_rated(self.setup.options()) {
                    self.setup.set_options(GameOptions::usual(preset));
                }
            }
            FormMsg::AfterLesson(rules) => self.choose_rules(rules),
            FormMsg::Option(name, value) => self.set_option(name, value),
            FormMsg::Shuffled(shuffled) => self.set_options(GameOptions {
                rules: self.setup.rules,
                shuffled,
            }),
            FormMsg::Opponent(opponent) => self.choose_opponent(opponent),
            FormMsg::Rival(id) => {
                self.choose_opponent(Opponent::Friend);
                self.setup.player_two.profile = Some(id);
            }
            FormMsg::Seat(index, seat) => self.player_mut(index).seat = seat,
            FormMsg::Name(index, name) => self.player_mut(index).name = name,
            FormMsg::Starter(starter) => self.setup.starter = starter,
            FormMsg::HeadStart(lead) => self.setup.head_start = lead,
            FormMsg::Terms(terms) => self.setup.terms = terms,
            FormMsg::Clock(time) => {
                self.setup.terms.clock = time;
                self.has_custom_clock = false;
            }
            FormMsg::CustomClock(time) => {
                self.setup.terms.clock = Some(time);
                self.has_custom_clock = true;
            }
            FormMsg::Unfold(_) | FormMsg::Begin => {}
        }
        if self.pairing() != pairing {
            self.setup.head_start = 0;
        }
        let most = i32::from(HeadStart::most(self.setup.rules));
        self.setup.head_start = self.setup.head_start.clamp(-most, most);
    }

    /// Player one is whoever has the device, and both go by the names that they have now.
    pub fn seat(&mut self, people: People) {
        let setup = &mut self.setup;
        let earlier_one = setup.player_one.profile.clone();
        let earlier_two = setup.player_two.profile.clone();
        let holder = match setup.player_one.seat {
            Seat::Human => people.holder(),
            Seat::Computer(_) => None,
        };
        let have_swapped = holder.is_some_and(|holder| earlier_two.as_ref() == Some(&holder.id));
        let rivals_id = if have_swapped {
            &earlier_one
        } else {
            &earlier_two
        };
        let mut rival = rivals_id.as_deref().and_then(|id| people.player(id));
        if rival == holder || setup.player_two.seat != Seat::Human {
            rival = None;
        }
        let seats = [
            (&mut setup.player_one, holder),
            (&mut setup.player_two, rival),
        ];
        for (seat, player) in seats {
            match player {
                Some(player) => *seat = people.seated(player),
                None if seat.profile.is_some() => *seat = Player::from(seat.seat),
                None => {}
            }
        }
        // A head start stays with its person, or goes with them.
        let has_one_left = earlier_one.is_some() && earlier_one != setup.player_one.profile;
        let has_two_left = earlier_two.is_some() && earlier_two != setup.player_two.profile;
        if have_swapped {
            setup.head_start = setup.head_start.saturating_neg();
        } else if has_one_left || has_two_left {
            setup.head_start = 0;
        }
    }

    fn pairing(&self) -> Pairing {
        Pairing {
            preset: self.setup.rules.preset(),
            opponent: self.setup.player_two.seat,
            opponents_profile: self.setup.player_two.profile.clone(),
        }
    }

    const fn player_mut(&mut self, index: usize) -> &mut Player {
        if index == 0 {
            &mut self.setup.player_one
        } else {
            &mut self.setup.player_two
        }
    }

    fn choose_game(&mut self, preset: Preset) {
        let given = self.options.get(preset.name()).copied();
        self.setup
            .set_options(given.unwrap_or(GameOptions::usual(preset)));
    }

    /// A family that last played by its own rules goes on with them.
    fn go_on_with(&mut self, preset: Preset) {
        if self.setup.rules.preset() != preset || !self.has_our_rules() {
            self.choose_game(preset);
        }
    }

    fn has_our_rules(&self) -> bool {
        let ours = self.our_rules.as_ref();
        ours.is_some_and(|ours| ours.rules == self.setup.rules)
    }

    /// A game's usual lesson leads to that game as it was last played.
    fn choose_rules(&mut self, rules: Rules) {
        if let Some(ours) = &self.our_rules
            && ours.rules == rules
        {
            return self.setup.set_options(ours.options());
        }
        if rules == rules.preset().rules() {
            return self.choose_game(rules.preset());
        }
        let shuffled = rules.favours_first_turn();
        self.setup.set_options(GameOptions { rules, shuffled });
    }

    fn set_option(&mut self, name: &str, value: &str) {
        let earlier = self.setup.options();
        let rules = earlier.rules.with(name, value).unwrap_or(earlier.rules);
        let mut shuffled = earlier.shuffled;
        if rules.favours_first_turn() != earlier.rules.favours_first_turn() {
            shuffled = rules.favours_first_turn();
        }
        self.set_options(GameOptions { rules, shuffled });
    }

    fn set_options(&mut self, options: GameOptions) {
        self.setup.set_options(options);
        self.remember_options();
    }

    /// The family's rules have a card of their own, and leave that of their game as it was.
    pub fn remember_options(&mut self) {
        let options = self.setup.options();
        let preset = options.rules.preset();
        if !self.has_our_rules() || options.rules == preset.rules() {
            self.options.insert(preset.name().to_owned(), options);
        }
    }

    fn choose_opponent(&mut self, opponent: Opponent) {
        let setup = &mut self.setup;
        setup.by_link = opponent == Opponent::ByLink;
        setup.player_one.seat = Seat::Human;
        if setup.player_two.profile.is_some() {
            setup.player_two = Player::default();
        }
        setup.player_two.seat = match opponent {
            Opponent::Computer(level) => Seat::Computer(level),
            Opponent::Friend | Opponent::ByLink => Seat::Human,
        };
    }
}
