//! The part of the new-game form that knows the players.

use mancala_protocol::Level;
use mancala_record::{NamedLink, Player, Seat, Setup};

use super::Shell;
use crate::{FormMsg, NewGameForm, Opponent};

impl Shell {
    /// The last answers, or for a newcomer what the welcome offers.
    pub(super) fn fresh_form(&self) -> NewGameForm {
        let mut form = NewGameForm::new(&self.settings.setup);
        if self.is_first_visit && form.setup == Setup::default() {
            form.update(FormMsg::Preset(self.games_in_order()[0]));
            form.update(FormMsg::Opponent(Opponent::Computer(Level::FIRST)));
        }
        // A set-up that has come as a link has no players yet, and the form is where they are chosen.
        if let Some(setup) = self.linked_set_up() {
            form = NewGameForm::new(&setup);
        }
        self.seat_in_form(&mut form);
        form
    }

    /// The set-up of a game that waits on the table with terms or a head start that were not chosen here.
    pub(super) fn linked_set_up(&self) -> Option<Setup> {
        let save = self.session.save();
        let setup = Setup::of(save);
        if save.steps() > 0 || save.tally.games() > 0 || save.head_start().is_none() {
            return None;
        }
        let gist = |setup: &Setup| (setup.rules, setup.terms_in_force(), setup.head_start);
        let is_foreign = gist(&setup) != gist(&self.settings.setup)
            || setup.shuffled != self.settings.setup.shuffled;
        let is_special = !setup.terms.is_friendly() || setup.head_start != 0;
        (is_foreign && is_special).then_some(setup)
    }

    pub(super) fn edit_form(&mut self, msg: FormMsg) {
        let mut form = self.form.clone();
        form.update(msg);
        self.seat_in_form(&mut form);
        self.form = form;
    }

    /// Someone else takes the device while the form is open. They are offered their own next game.
    pub(super) fn change_player_in_form(&mut self) {
        let mut form = self.form.clone();
        self.seat_in_form(&mut form);
        let is_other = form.setup.player_one.profile != self.form.setup.player_one.profile;
        if is_other && matches!(form.opponent(), Some(Opponent::Computer(_))) {
            let preset = self.own_game();
            if preset != form.setup.rules.preset() {
                form.update(FormMsg::Preset(preset));
            }
            let next = Opponent::Computer(self.ladder(preset).next());
            form.update(FormMsg::Opponent(next));
        }
        self.form = form;
    }

    /// Player one is whoever has the device, and both go by the names that they have now.
    fn seat_in_form(&self, form: &mut NewGameForm) {
        let setup = &mut form.setup;
        let before = [&setup.player_one, &setup.player_two].map(|seat| seat.profile.clone());
        let holder = self
            .player()
            .filter(|_| setup.player_one.seat == Seat::Human);
        let has_swapped = holder.is_some_and(|holder| before[1].as_ref() == Some(&holder.id));
        let rival = before[usize::from(!has_swapped)].as_deref();
        let rival = rival.and_then(|id| self.library.player(id));
        let rival =
            rival.filter(|&rival| Some(rival) != holder && setup.player_two.seat == Seat::Human);
        for (seat, player) in [
            (&mut setup.player_one, holder),
            (&mut setup.player_two, rival),
        ] {
            match player {
                Some(player) => *seat = self.seated(player),
                None if seat.profile.is_some() => *seat = Player::from(seat.seat),
                None => {}
            }
        }
        // A head start stays with its person, or goes with them.
        if has_swapped {
            setup.head_start = setup.head_start.saturating_neg();
        } else if before[0].is_some() && before[0] != setup.player_one.profile {
            setup.head_start = 0;
        }
    }

    /// The link that begins the form's game on another device, with nobody's name.
    pub fn set_up_link(&self) -> NamedLink {
        self.form.setup.link(self.next_lots, self.settings.seating)
    }
}
