//! Playing by link.

mod browser;

use browser::*;
use mancala_play::{Input, Machine, Name, Sentence};
use mancala_record::Link;
use mancala_rules::{Game, Preset, Side};
use mancala_shell::*;

/// Ama begins a game of Oware by link with `friend`.
fn begin(browser: &mut Browser, friend: &str) {
    browser.send(Msg::OpenDialog(Dialog::NewGame));
    for msg in [
        FormMsg::Preset(Preset::Oware),
        FormMsg::Opponent(Opponent::ByLink),
        FormMsg::Name(0, "Ama".into()),
        FormMsg::Name(1, friend.into()),
    ] {
        browser.send(Msg::Form(msg));
    }
    browser.begin();
}

/// Plays a turn, and returns the link to it.
fn turn(browser: &mut Browser, moves: &str) -> String {
    browser.send(input(Input::Tap(None)));
    browser.device.now += 60_000.0;
    browser.play(moves);
    browser.send(Msg::Sent(Delivery::Shared));
    browser.shell.link_on_screen().unwrap().to_string()
}

fn awaited(browser: &mut Browser) -> usize {
    browser.send(Msg::OpenDialog(Dialog::Games));
    let games = browser.shell.library().games();
    let count = games
        .filter(|game| game.overview().unwrap().is_awaited)
        .count();
    browser.send(Msg::Close);
    count
}

#[test]
fn the_receiver_sits_at_their_own_side_and_sees_the_last_turn() {
    let mut ama = Browser::open("");
    begin(&mut ama, "Zoé & Co.");
    let friend = Browser::open(&turn(&mut ama, "F"));
    let table = friend.shell.game_view().session.view(friend.shell.env());
    assert_eq!(
        table.names,
        ["Ama", "Zoé & Co."].map(|name| Name::Given(name.into()))
    );
    assert_eq!(
        (table.bottom, table.frame.actor),
        (Side::North, Some(Side::South))
    );
    assert_eq!(
        (
            friend.fragment(),
            friend.shell.game_view().session.can_send()
        ),
        ("", false)
    );
}

#[test]
fn games_that_open_alike_each_find_their_own_among_others() {
    let mut ama = Browser::open("");
    let mut friends = ["Kofi", "Zoé"].map(|name| {
        begin(&mut ama, name);
        Browser::open(&turn(&mut ama, "F"))
    });
    for (replies, own) in [("ab", "A"), ("cd", "B")] {
        for (friend, reply) in friends.iter_mut().zip(replies.chars()) {
            ama.follow("rules=kalah&north=1");
            ama.reload();
            ama.follow(&turn(friend, &reply.to_string()));
            assert_eq!(awaited(&mut ama), 1);
            friend.follow(&turn(&mut ama, own));
            assert_eq!((awaited(&mut ama), ama.notices().len()), (0, 0));
        }
    }
    let games = ama
        .stored()
        .into_iter()
        .filter(|save| save.by_link.is_some());
    let games = games.map(|save| format!("{} {}", save.players[1].name, save.link()));
    assert_eq!(
        Vec::from_iter(games),
        [
            "Kofi rules=oware&moves=FaAcB",
            "Zoé rules=oware&moves=FbAdB"
        ]
    );
    assert_eq!(
        friends.map(|friend| friend.stored_moves()),
        [["FaAcB"], ["FbAdB"]]
    );
}

#[test]
fn only_an_unsent_move_of_ones_own_can_be_played_or_undone() {
    let mut browser = Browser::open("rules=oware&moves=F&game=g&view=north");
    browser.device.now += 60_000.0;
    browser.send(input(Input::Undo));
    browser.play("aA");
    assert_eq!((&*browser.moves(), awaited(&mut browser)), ("Fa", 1));
    browser.send(input(Input::Undo));
    turn(&mut browser, "b");
    browser.send(input(Input::Undo));
    assert_eq!((&*browser.moves(), awaited(&mut browser)), ("Fb", 0));
    browser.send(Msg::Command(Input::TakeOver));
    browser.play("A");
    assert_eq!(browser.stored_moves(), ["FbA"]);
}

#[test]
fn an_old_link_or_ones_own_takes_nothing_back() {
    let first = "rules=oware&moves=F&game=g&view=north";
    let mut browser = Browser::open(first);
    let own = turn(&mut browser, "a");
    browser.follow("rules=kalah&moves=A");
    browser.follow(first);
    assert_eq!(
        (&*browser.moves(), browser.notices()),
        ("Fa", vec![&Notice::OldLink])
    );
    browser.follow(&own);
    assert_eq!(browser.save().lone_human(), Some(Side::North));
    assert_eq!(
        (browser.stored_moves(), browser.notices().len()),
        (vec!["A".into(), "Fa".into()], 0)
    );
}

#[test]
fn a_link_that_contradicts_its_game_says_so_and_either_can_go_on() {
    let link = |moves| format!("rules=oware&moves={moves}&game=g&view=north");
    let mut browser = Browser::open(&link("F"));
    turn(&mut browser, "a");
    browser.follow(&link("FbA"));
    assert_eq!(browser.notices(), [&Notice::LinkContradicts]);
    assert!(browser.stored()[0].by_link.as_ref().unwrap().superseded);
    assert!(turn(&mut browser, "c").contains("game=g&"));
    for moves in ["FaB", "FbAcB"] {
        browser.follow(&link(moves));
    }
    assert_eq!(
        (browser.stored_moves(), browser.notices().len()),
        (vec!["FaB".into(), "FbAcB".into()], 0)
    );
}

#[test]
fn a_game_shared_from_the_table_goes_on_by_link_with_the_friends_name() {
    let mut ama = Browser::open("rules=oware");
    let mut friend = Browser::open(&turn(&mut ama, "F"));
    friend.send(Msg::Game(GameMsg::Name(Side::North, "Kofi".into())));
    ama.follow(&turn(&mut friend, "a"));
    assert_eq!(
        Name::of(ama.save()),
        [Name::You, Name::Given("Kofi".into())]
    );
    assert_eq!(ama.stored_moves(), ["Fa"]);
}

#[test]
fn a_resignation_and_a_rematch_travel_too() {
    let mut ama = Browser::open("");
    begin(&mut ama, "Kofi");
    let mut kofi = Browser::open(&turn(&mut ama, "F"));
    kofi.send(input(Input::Resign(Side::North)));
    assert_eq!(awaited(&mut kofi), 1);
    ama.follow(&turn(&mut kofi, ""));
    ama.rematch();
    assert!(ama.shell.game_view().session.can_send());
    kofi.follow(&turn(&mut ama, ""));
    ama.follow(&turn(&mut kofi, "B"));
    assert_eq!([ama.stored_moves(), kofi.stored_moves()], [["F", "B"]; 2]);
    assert_eq!(ama.save().lone_human(), Some(Side::North));
}

#[test]
fn both_players_come_to_one_rematch_with_one_score_whoever_asks_first() {
    for asks_first in [true, false] {
        let mut ama = Browser::open("");
        begin(&mut ama, "Kofi");
        ama.send(input(Input::Resign(Side::South)));
        let mut kofi = Browser::open(&turn(&mut ama, ""));
        ama.rematch();
        if asks_first {
            kofi.rematch();
        }
        kofi.follow(&turn(&mut ama, ""));
        kofi.act(GameAction::Rematch, 1);
        assert_eq!(kofi.stored().len(), 2);
        assert_eq!(
            [&ama, &kofi].map(|browser| browser.save().tally.wins),
            [[1, 0]; 2]
        );
    }
}

#[test]
fn a_link_that_moves_or_resigns_for_its_receiver_says_so() {
    for later in ["moves=FaB", "moves=F&end=north-resigned"] {
        let mut browser = Browser::open("rules=oware&moves=F&game=g&view=north");
        browser.follow(&format!("rules=oware&{later}&game=g&view=north"));
        assert_eq!(browser.notices(), [&Notice::LinkMovesForYou]);
    }
}

#[test]
fn a_link_with_no_identity_finds_its_game_where_only_one_fits() {
    let mut browser = Browser::open("rules=oware&moves=A");
    browser.play("a");
    for _ in 0..2 {
        browser.follow("rules=oware");
        browser.play("F");
    }
    for _ in 0..2 {
        browser.follow("rules=oware&moves=AaB");
    }
    assert_eq!(browser.stored_moves(), ["F", "F", "AaB"]);
    browser.follow("rules=oware&moves=Fa");
    assert_eq!(browser.notices(), [&Notice::LinkFitsSeveral]);
    browser.follow("rules=oware&moves=FaBb");
    assert_eq!(browser.stored_moves(), ["F", "F", "AaB", "FaBb"]);
}

#[test]
fn an_invitation_never_takes_over_a_game_that_opens_alike() {
    let mut browser = Browser::open("rules=oware");
    browser.play("F");
    browser.follow("rules=oware&moves=FaB&game=other&view=north");
    assert_eq!(browser.stored_moves(), ["F", "FaB"]);
}

#[test]
fn a_link_pasted_into_import_is_followed() {
    let mut browser = Browser::open("rules=oware&moves=F&game=g&view=north");
    turn(&mut browser, "a");
    browser.send(Msg::OpenDialog(Dialog::Import));
    let pasted = "Your go! https://example.org/#rules=oware&moves=FaB&game=g&view=north.\nSee you";
    browser.send(Msg::Import(ImportMsg::Text(pasted.into())));
    assert_eq!(
        (browser.stored_moves(), browser.fragment()),
        (vec!["FaB".into()], "")
    );
    assert!(browser.notices().is_empty());

    let record = "[Site \"https://example.org/#rules=oware&game=g\"] 1. B { kept } *";
    browser.send(Msg::Import(ImportMsg::Text(record.into())));
    assert!(browser.record().contains("kept"));
}

#[test]
fn a_reload_at_any_moment_opens_a_link_once() {
    for steps in 0..6 {
        let mut browser = Browser::open("rules=oware&moves=F&game=g&view=north");
        turn(&mut browser, "a");
        browser.history[browser.at] = Address {
            fragment: "rules=oware&moves=FaB&game=g&view=north".into(),
            state: None,
        };
        browser.reload();
        browser.steps(steps);
        browser.reload();
        browser.finish();
        assert_eq!(
            (browser.stored_moves(), browser.notices().len()),
            (vec!["FaB".into()], 0),
            "{steps}"
        );
    }
}

#[test]
fn only_a_game_between_people_at_the_table_is_shared_to_be_answered() {
    let mut browser = Browser::open("rules=oware&moves=Aa&north=2");
    assert_eq!(
        browser.shell.link_on_screen().unwrap().to_string(),
        "rules=oware&moves=Aa&north=2"
    );
    browser.follow("rules=oware&moves=Bb");
    browser.send(Msg::Open(Screen::Analysis));
    assert_eq!(
        browser.shell.link_on_screen().unwrap().to_string(),
        "rules=oware&moves=Bb"
    );
}

#[test]
fn a_game_too_long_for_a_link_offers_none() {
    let start = "1-1-1-1-1-0-1-1-1-1-1-0-19-19-S";
    let mut game = Game::from_text(Preset::Oware.rules(), start).unwrap();
    let mut rng = fastrand::Rng::with_seed(1);
    while game.moves().len() <= Link::MAX_MOVES {
        game.play(rng.choice(game.legal_moves()).unwrap()).unwrap();
        if game.outcome().is_some() || game.position().seeds_in_play() < 10 {
            (0..rng.usize(1..6)).for_each(|_| _ = game.undo());
        }
    }
    let mut browser = Browser::open("");
    browser.send(Msg::PlayFrom(game));
    assert_eq!(browser.shell.link_on_screen(), None);
    browser.send(input(Input::Undo));
    let link = browser.shell.link_on_screen().unwrap().to_string();
    assert_eq!(Browser::open(&link).moves(), browser.moves());
}

#[test]
fn a_link_with_no_identity_never_changes_a_game_that_has_one() {
    let mut browser = Browser::open("rules=oware&moves=B&game=g&view=north");
    turn(&mut browser, "e");
    let live = browser.stored();
    for moves in ["Be", "BeEbCe"] {
        browser.follow(&format!("rules=oware&moves={moves}"));
        assert_eq!(browser.stored()[0], live[0]);
    }
    browser.follow("rules=oware&moves=BeA&game=g&view=north");
    assert_eq!((&*browser.moves(), browser.notices().len()), ("BeA", 0));
}

#[test]
fn a_resignation_that_crosses_a_move_gives_both_devices_one_result() {
    let mut ama = Browser::open("");
    begin(&mut ama, "Kofi");
    let mut kofi = Browser::open(&turn(&mut ama, "F"));
    ama.send(input(Input::Resign(Side::South)));
    let resignation = turn(&mut ama, "");
    let reply = turn(&mut kofi, "a");
    ama.follow(&reply);
    kofi.follow(&resignation);
    for mut browser in [ama, kofi] {
        let links = Vec::from_iter(browser.stored().iter().map(|save| save.link().to_string()));
        assert_eq!(links, ["rules=oware&moves=Fa&end=south-resigned"]);
        assert_eq!(awaited(&mut browser), 0);
    }
}

#[test]
fn nor_does_it_change_a_game_whose_own_link_has_been_sent() {
    let mut browser = Browser::open("rules=oware");
    turn(&mut browser, "B");
    browser.follow("rules=oware&moves=BeEbCe");
    assert_eq!(browser.stored_moves(), ["B", "BeEbCe"]);
}

#[test]
fn a_link_pasted_with_the_date_and_name_of_a_chat_is_followed() {
    let link = |moves| format!("https://example.org/#rules=oware&moves={moves}&game=g&view=north");
    for pasted in [
        format!("[31/12/2026, 10:15] Ama: {}", link("FaB")),
        format!("[10:15] Ama: {}\n[10:20] Ama: {}", link("F"), link("FaB")),
    ] {
        let mut browser = Browser::open("rules=oware&moves=F&game=g&view=north");
        turn(&mut browser, "a");
        browser.send(Msg::OpenDialog(Dialog::Import));
        browser.send(Msg::Import(ImportMsg::Text(pasted)));
        assert_eq!(browser.stored_moves(), ["FaB"]);
        assert_eq!(browser.fragment(), "");
    }
}

#[test]
fn a_rematch_of_an_older_game_follows_the_last_one() {
    let mut browser = Browser::open("");
    begin(&mut browser, "Kofi");
    browser.win();
    browser.rematch();
    browser.win();
    browser.reload();
    browser.act(GameAction::Rematch, 1);
    let save = browser.save();
    assert_eq!((save.game.outcome(), save.tally.games()), (None, 2));
    assert!(save.id_in_links().ends_with("rematch2"));
}

#[test]
fn the_link_of_a_record_has_its_names_and_its_result() {
    let mut browser = Browser::open("");
    browser.import(
        "game.ogn",
        "[South \"Ama\"] [North \"Kofi\"] 1. F f 2. B d 0-1",
    );
    browser.send(input(Input::Go(mancala_play::Go::End)));
    let link = browser.shell.link_on_screen().unwrap().to_string();
    let mut other = Browser::open(&link);
    let record = other.record();
    assert!(record.contains("Kofi") && record.ends_with("1. F f 2. B d 0-1\n"));
    other.follow(&link);
    assert_eq!(other.stored().len(), 1);
}

#[test]
fn a_game_that_two_of_ones_own_devices_met_on_different_days_is_one_game() {
    let mut ama = Browser::open("");
    begin(&mut ama, "Kofi");
    let mut phone = Browser::open(&turn(&mut ama, "F"));
    ama.follow(&turn(&mut phone, "a"));
    let mut laptop = Browser::open("");
    laptop.device.date += 24 * 60 * 60 * 1000;
    laptop.follow(&turn(&mut ama, "B"));
    laptop.restore(&phone.back_up());
    assert_eq!(laptop.stored_moves(), ["FaB"]);
    assert_eq!(laptop.stored()[0].date, phone.save().date);
}

#[test]
fn a_rematch_follows_one_that_is_in_the_bin() {
    let resign = |browser: &mut Browser| {
        turn(browser, "");
        browser.send(input(Input::Resign(browser.save().player_one)));
        turn(browser, "")
    };
    let mut ama = Browser::open("");
    begin(&mut ama, "Kofi");
    let mut kofi = Browser::open(&turn(&mut ama, "F"));
    ama.follow(&resign(&mut kofi));
    kofi.rematch();
    ama.follow(&turn(&mut kofi, "A"));
    kofi.follow(&resign(&mut ama));
    kofi.act(GameAction::Delete, 0);
    kofi.act(GameAction::Rematch, 0);
    ama.rematch();
    assert_eq!(kofi.save().id_in_links(), ama.save().id_in_links());
}

#[test]
fn a_pasted_link_continues_its_game_whatever_the_message_has_around_it() {
    for message in [
        "https://example.org/index.html?LINK",
        "{hug} :-{ https://example.org/#LINK",
    ] {
        let mut ama = Browser::open("");
        begin(&mut ama, "Kofi");
        let mut kofi = Browser::open(&turn(&mut ama, "F"));
        let pasted = message.replace("LINK", &turn(&mut kofi, "a"));
        ama.send(Msg::Import(ImportMsg::Text(pasted)));
        assert_eq!(ama.stored_moves(), ["Fa"], "{message}");
    }
}

#[test]
fn the_table_waits_for_the_friend_as_soon_as_the_link_has_gone() {
    let mut ama = Browser::open("");
    begin(&mut ama, "Kofi");
    ama.play("F");
    ama.post(Msg::Sent(Delivery::Shared));
    let table = ama.shell.game_view().session.view(ama.shell.env());
    let waiting = Sentence::AwaitsLink(Side::North);
    assert!(table.edges[Side::South.index()].message.contains(&waiting));
}
