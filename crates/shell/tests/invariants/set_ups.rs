//! A set-up gives the same match from the form, from its link and through rematches. Stars, names and
//! head starts stay with the right person.

use fastrand::Rng;
use mancala_play::Input;
use mancala_protocol::Level;
use mancala_record::{Save, Starter, Terms, TimeControl};
use mancala_rules::Preset;
use mancala_shell::*;

use crate::browser::{Browser, input};
use crate::world::{World, go_to_table};

fn any_answers(rng: &mut Rng) -> Vec<FormMsg> {
    let level = rng.choice(Vec::from_iter(Level::all())).unwrap();
    let terms = Terms {
        clock: rng.choice([None, Some(TimeControl::USUAL[1])]).unwrap(),
        fair_play: rng.bool(),
        hides_counts: rng.bool(),
        best_of: rng.choice([None, Some(3), Some(5)]).unwrap(),
    };
    let opponents = [Opponent::Friend, Opponent::Computer(level)];
    let starters = [Starter::PlayerOne, Starter::PlayerTwo, Starter::Lot];
    vec![
        FormMsg::Preset(*rng.choice(Preset::ALL).unwrap()),
        FormMsg::Opponent(rng.choice(opponents).unwrap()),
        FormMsg::Shuffled(rng.bool()),
        FormMsg::Starter(rng.choice(starters).unwrap()),
        FormMsg::Terms(terms),
        FormMsg::HeadStart(rng.choice([0, 4, -4]).unwrap()),
    ]
}

/// All of a game but who its people are.
fn as_set_up(save: &Save) -> String {
    let game = &save.game;
    let seats = save.players.clone().map(|player| player.seat);
    let score = (save.tally, save.match_state());
    let start = (game.rules(), game.start(), save.player_one, save.terms);
    format!("{start:?} {seats:?} {score:?}")
}

fn lead_of_player_one(save: &Save) -> i32 {
    save.game.start().margin(save.player_one)
}

/// Ends the game on the table, and checks that the stars of a win go to whoever has the device.
fn end_game(tab: &mut Browser, has_won: bool, context: &str) {
    go_to_table(tab);
    let save = tab.save().clone();
    let loser = if has_won {
        save.player_one.opponent()
    } else {
        save.player_one
    };
    tab.send(input(Input::Resign(loser)));
    if let Some(level) = save.seat(save.player_one.opponent()).level()
        && has_won
    {
        let earned = 3 - u8::from(lead_of_player_one(&save) > 0);
        let stars = tab.stars(save.game.rules().preset(), level);
        assert!(stars >= earned, "{context}: {stars} stars");
    }
}

/// Somebody else takes the device, or gets another name, before a rematch.
fn check_change_of_player(tab: &mut Browser, rng: &mut Rng, context: &str) {
    end_game(tab, true, context);
    let last = tab.save().clone();
    let last_player = last.players[last.player_one.index()].profile.clone();
    let player = rng.choice(tab.players()).unwrap();
    let name = format!("Name {}", rng.u16(..));
    tab.send(Msg::Player(PlayerMsg::Choose(player.id.clone())));
    tab.send(Msg::Player(PlayerMsg::Name(name.clone())));
    tab.rematch();

    let save = tab.save();
    let seat = &save.players[save.player_one.index()];
    assert_eq!(
        (&seat.name, &seat.profile),
        (&name, &Some(player.id)),
        "{context}"
    );
    if seat.profile == last_player {
        assert_eq!(
            lead_of_player_one(save),
            lead_of_player_one(&last),
            "{context}"
        );
    } else {
        assert_eq!(
            (lead_of_player_one(save), save.tally.games()),
            (0, 0),
            "{context}"
        );
    }
    end_game(tab, true, context);
}

fn run(seed: u64) {
    let mut world = World::new(seed);
    for place in World::places() {
        world.quietly(place, |tab, _| tab.add_player(&format!("{place:?}")));
    }
    for round in 0..3 {
        let host = world.any_place();
        let link = world.quietly(host, |tab, rng| {
            tab.fill_form(any_answers(rng));
            let link = tab.form_link().to_string();
            tab.begin();
            link
        });
        let context = format!("seed {seed}, round {round}: {link}");
        let guest = world.any_tab_of(1 - host.device);
        world.quietly(guest, |tab, rng| {
            tab.follow(&link);
            // The form is where a linked set-up is given its players.
            if rng.bool() {
                tab.fill_form([]);
                tab.begin();
            }
        });

        let lead = world.in_tab(host, |tab, _| lead_of_player_one(tab.save()));
        for game in 0..world.rng.usize(1..6) {
            let has_won = world.rng.bool();
            let [ours, theirs] = [host, guest].map(|place| {
                world.quietly(place, |tab, _| {
                    if game > 0 {
                        end_game(tab, has_won, &context);
                        tab.rematch();
                    }
                    assert_eq!(lead_of_player_one(tab.save()), lead, "{context}");
                    as_set_up(tab.save())
                })
            });
            assert_eq!(ours, theirs, "{context}, game {game}");
        }
        world.quietly(host, |tab, rng| check_change_of_player(tab, rng, &context));
    }
}

#[test]
fn a_set_up_gives_one_match_everywhere_and_what_is_somebodys_stays_theirs() {
    crate::seeds(25).for_each(run);
}
