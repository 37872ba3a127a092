//! Whatever the app writes, it reads back the same: exports, backups and links. The list, the export
//! and the link of a game agree on its moves, names and result.

use fastrand::Rng;
use mancala_play::{Go, Input};
use mancala_record::{Save, Standing};
use mancala_rules::{Game, Move, Preset, Side};
use mancala_shell::*;
use mancala_study::AnalysisMsg;

use crate::browser::{Browser, input};
use crate::world::{World, go_to_table, play_any_move};

const NAMES: [&str; 6] = [
    "Ama",
    "Zoé & Co.",
    "Қожанәсіп",
    "\"Big\" [Kofi] \\",
    "1-0 {x} #1",
    "<b>100%</b>",
];

/// What the list says of a game.
#[derive(Debug, PartialEq)]
struct Reading {
    game: String,
    names: [String; 2],
    standing: Standing,
}

fn reading(save: &Save) -> Reading {
    let game = &save.game;
    Reading {
        game: format!(
            "{} {} {}",
            game.rules(),
            game.start(),
            Move::text(game.moves())
        ),
        names: save.players.clone().map(|player| player.name),
        standing: Standing::of(save),
    }
}

fn import_a_record(tab: &mut Browser, rng: &mut Rng) {
    let mut game = Game::new(Preset::Oware.rules());
    for _ in 0..rng.usize(1..6) {
        game.play(rng.choice(Vec::from_iter(game.legal_moves())).unwrap())
            .unwrap();
    }
    let moves = Vec::from_iter(game.moves().iter().map(Move::to_string));
    let result = rng.choice(["1-0", "0-1", "1/2-1/2", "*"]).unwrap();
    let record = format!("[South \"Esi\"]\n{} {result}", moves.join(" "));
    tab.import("game.ogn", &record);
}

fn study(tab: &mut Browser, rng: &mut Rng) {
    if tab.analysis_on_screen().is_none() {
        tab.send(Msg::OpenDialog(Dialog::Games));
        let count = tab.listed().len();
        if count == 0 {
            return;
        }
        tab.act(GameAction::Analyse, rng.usize(..count));
    }
    tab.send(Msg::Close);
    let name = rng.choice(NAMES).unwrap();
    match rng.u8(..8) {
        0 => tab.comment(name),
        1 => tab.set_tag(rng.choice(["South", "North", "Event"]).unwrap(), name),
        2 => tab.send(Msg::Analysis(AnalysisMsg::Promote)),
        3 => tab.send(Msg::Analysis(AnalysisMsg::Remove)),
        _ => {
            tab.send(input(Input::Go(rng.choice([Go::Back, Go::End]).unwrap())));
            play_any_move(tab, rng);
        }
    }
}

fn use_at_random(tab: &mut Browser, rng: &mut Rng) {
    match rng.u8(..12) {
        0 | 1 => {
            tab.fill_form([
                FormMsg::Preset(*rng.choice(Preset::ALL).unwrap()),
                FormMsg::Opponent(Opponent::Friend),
                FormMsg::Name(0, rng.choice(NAMES).unwrap().into()),
                FormMsg::Name(1, rng.choice(NAMES).unwrap().into()),
                FormMsg::HeadStart(rng.i32(-2..3)),
            ]);
            tab.begin();
        }
        2..5 => {
            go_to_table(tab);
            for _ in 0..rng.choice([1, 4, 60]).unwrap() {
                play_any_move(tab, rng);
            }
        }
        5 | 6 => {
            go_to_table(tab);
            tab.send(input(Input::Resign(rng.choice(Side::BOTH).unwrap())));
            for _ in 0..rng.usize(..4) {
                tab.send(input(Input::Undo));
            }
        }
        7 => import_a_record(tab, rng),
        _ => study(tab, rng),
    }
}

/// What another device lists after it has been given one thing.
fn only_game(mut tab: Browser) -> Reading {
    tab.send(Msg::OpenDialog(Dialog::Games));
    match &tab.listed()[..] {
        [save] => reading(save),
        others => panic!("{} games, and {:?}", others.len(), tab.notices()),
    }
}

/// The link that Share gives at the game's last move, if its board still leads there.
fn link_of(tab: &mut Browser, row: usize, save: &Save) -> Option<String> {
    if !save.origin.is_study() {
        tab.act(GameAction::Resume, row);
        return Some(tab.shell.link_on_screen()?.to_string());
    }
    tab.act(GameAction::Analyse, row);
    tab.play(&Move::text(save.game.moves()));
    Some(tab.shell.link_on_screen()?.to_string())
}

fn check_device(world: &World, device: usize, context: &str) -> usize {
    let mut tab = world.look(device);
    let saves = tab.listed();
    let mut restored = Browser::open("");
    restored.restore(&tab.back_up());
    assert_eq!(restored.listed(), saves, "{context}: the backup");

    for (row, save) in saves.iter().enumerate() {
        let listed = reading(save);
        tab.act(GameAction::Export, row);
        let file = tab.downloads.pop().unwrap();
        let mut importer = Browser::open("");
        importer.import(&file.name, &file.text);
        importer.send(Msg::OpenDialog(Dialog::Games));
        let again = importer.download(ListMsg::Export).text;
        assert_eq!(only_game(importer), listed, "{context}: {}", file.text);
        assert_eq!(again, file.text, "{context}: exported twice");

        if let Some(link) = link_of(&mut world.look(device), row, save) {
            assert_eq!(only_game(Browser::open(&link)), listed, "{context}: {link}");
        }
    }
    saves.len()
}

fn run(seed: u64) -> usize {
    let mut world = World::new(seed);
    for place in World::places().step_by(2) {
        world.quietly(place, |tab, _| tab.follow("rules=oware"));
    }
    for _ in 0..50 {
        let place = world.any_place();
        world.quietly(place, use_at_random);
    }
    let context = format!("seed {seed}");
    check_device(&world, 0, &context) + check_device(&world, 1, &context)
}

#[test]
fn the_list_the_export_the_backup_and_the_link_of_a_game_agree() {
    let counts = Vec::from_iter(crate::seeds(6).map(run));
    let games: usize = counts.iter().sum();
    assert!(games > 5 * counts.len(), "only {games} games");
}
