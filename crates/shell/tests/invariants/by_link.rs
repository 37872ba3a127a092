//! Whatever links arrive, in whatever order, a game by link holds only moves that its two players
//! sent, and both devices reach one result.

use std::collections::BTreeSet;

use fastrand::Rng;
use mancala_play::{Go, Input};
use mancala_record::Save;
use mancala_rules::{Move, Preset};
use mancala_shell::*;

use crate::browser::{Browser, input};
use crate::world::{Place, World, go_to_table, play_any_move};

/// The games by link that a device has: the `game` of their links, their moves and their end.
fn games_by_link(saves: &[Save]) -> Vec<(String, String, String)> {
    let mut games = Vec::new();
    for save in saves {
        if let Some(by_link) = &save.by_link {
            let end = format!("{:?}", save.game.outcome());
            games.push((by_link.game.clone(), Move::text(save.game.moves()), end));
        }
    }
    games.sort();
    games
}

/// Puts one of the device's games by link on the table.
fn resume(tab: &mut Browser, rng: &mut Rng) -> bool {
    tab.send(Msg::OpenDialog(Dialog::Games));
    let saves = tab.listed();
    let rows = (0..saves.len()).filter(|&row| saves[row].by_link.is_some());
    let Some(row) = rng.choice(Vec::from_iter(rows.take(2))) else {
        return false;
    };
    tab.act(GameAction::Resume, row);
    go_to_table(tab);
    true
}

fn send(tab: &mut Browser) -> Option<String> {
    if !tab.save().is_for_friend() {
        return None;
    }
    let link = tab.shell.link_on_screen()?.to_string();
    tab.send(Msg::Sent(Delivery::Shared));
    Some(link)
}

/// The link to some moves that have only been tried.
fn link_from_analysis(tab: &mut Browser, rng: &mut Rng) -> Option<String> {
    tab.send(Msg::Open(Screen::Analysis));
    tab.send(input(Input::Go(Go::End)));
    for _ in 0..rng.usize(..4) {
        play_any_move(tab, rng);
    }
    Some(tab.shell.link_on_screen()?.to_string())
}

fn receive(tab: &mut Browser, link: &str, rng: &mut Rng) {
    if link.contains("game=") && rng.u8(..4) == 0 {
        let message = format!("[31/12/2026, 10:15] Friend: https://example.org/#{link}");
        tab.send(Msg::OpenDialog(Dialog::Import));
        tab.send(Msg::Import(ImportMsg::Text(message)));
    } else {
        tab.follow(link);
    }
}

/// Sends whatever the friend lacks.
fn send_all(tab: &mut Browser) -> Vec<String> {
    let mut links = Vec::new();
    loop {
        tab.send(Msg::OpenDialog(Dialog::Games));
        let Some(row) = tab.listed().iter().position(Save::is_unsent) else {
            return links;
        };
        tab.act(GameAction::Resume, row);
        go_to_table(tab);
        links.extend(send(tab));
    }
}

fn run(seed: u64) -> usize {
    let context = format!("seed {seed}");
    let mut world = World::new(seed);
    let first = Place { device: 0, tab: 0 };
    let invitation = world.quietly(first, |tab, rng| {
        let preset = rng.choice([Preset::Oware, Preset::Kalah]).unwrap();
        tab.fill_form([FormMsg::Preset(preset), FormMsg::Opponent(Opponent::ByLink)]);
        tab.begin();
        while !tab.save().is_for_friend() {
            play_any_move(tab, rng);
        }
        send(tab).unwrap()
    });
    // Every line that a player has made at the table, with its last move their own.
    let mut played = BTreeSet::from([String::new(), world.look(0).moves()]);
    // For each device, the links that it has been sent.
    let mut inboxes = [Vec::new(), vec![invitation]];
    for _ in 0..90 {
        let place = world.any_place();
        let friend = 1 - place.device;
        world.quietly(place, |tab, rng| match rng.u8(..20) {
            0..7 => {
                let latest = inboxes[place.device].iter().rev();
                let count = rng.choice([1, 1, 3, 99]).unwrap();
                if let Some(link) = rng.choice(Vec::from_iter(latest.take(count))) {
                    receive(tab, link, rng);
                }
            }
            7 => tab.reload(),
            _ if !resume(tab, rng) => {}
            8..15 => {
                while play_any_move(tab, rng) {
                    played.insert(tab.moves());
                }
                if rng.u8(..4) > 0 {
                    inboxes[friend].extend(send(tab));
                }
            }
            15 => tab.send(input(Input::Undo)),
            16 => {
                tab.send(input(Input::Resign(tab.save().lone_human().unwrap())));
                if rng.bool() {
                    inboxes[friend].extend(send(tab));
                }
            }
            17 => tab.rematch(),
            _ => inboxes[rng.usize(..2)].extend(link_from_analysis(tab, rng)),
        });
        let stored = world.in_tab(place, |tab, _| tab.stored());
        for (_, moves, _) in games_by_link(&stored) {
            let is_played = played.iter().any(|line| line.starts_with(&moves));
            assert!(is_played, "{context}: nobody played {moves}");
        }
    }

    // In the end every link arrives, in any order.
    for _ in 0..3 {
        for device in 0..2 {
            let place = world.any_tab_of(device);
            world.rng.shuffle(&mut inboxes[device]);
            for link in std::mem::take(&mut inboxes[device]) {
                world.quietly(place, |tab, rng| receive(tab, &link, rng));
            }
            let links = world.quietly(place, |tab, _| send_all(tab));
            inboxes[1 - device].extend(links);
        }
    }
    let [mut ours, mut theirs] = [0, 1].map(|device| games_by_link(&world.look(device).listed()));
    // A rematch that is one's own to begin has nothing to send until its first turn is over.
    let names = |games: &[(String, String, String)]| {
        BTreeSet::from_iter(games.iter().map(|(name, ..)| name.clone()))
    };
    let on_both = &names(&ours) & &names(&theirs);
    for games in [&mut ours, &mut theirs] {
        games.retain(|(name, moves, _)| on_both.contains(name) || !moves.is_empty());
    }
    assert_eq!(ours.len(), names(&ours).len(), "{context}: {ours:?}");
    assert_eq!(ours, theirs, "{context}");
    ours.len()
}

#[test]
fn both_players_come_to_the_same_games_whatever_links_arrive() {
    let counts = Vec::from_iter(crate::seeds(12).map(run));
    let games: usize = counts.iter().sum();
    assert!(games > counts.len(), "only {games} games");
}
