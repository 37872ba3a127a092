//! Random messages in any order, with slow and failing storage, late answers and reloads.
//!
//! `SHELL_SEEDS=10000 cargo test -p mancala-shell --test properties` runs longer.

mod browser;

use std::collections::{BTreeMap, BTreeSet};

use browser::*;
use fastrand::Rng;
use mancala_play::{Go, Input, Msg as TableMsg};
use mancala_protocol::Level;
use mancala_protocol::Query;
use mancala_record::{Mark, Save};
use mancala_rules::{Move, Preset, Side};
use mancala_shell::*;
use mancala_study::{AnalysisMsg, EditorMsg, EntryMsg, Field, Tab};

const LINKS: [&str; 11] = [
    "rules=oware&moves=F&game=g&view=north",
    "rules=oware&moves=FaB&game=g&view=north",
    "rules=oware&moves=FbB&game=g&view=north",
    "rules=kalah&moves=C",
    "rules=oware&moves=Aa&north=2",
    "rules=bantumi,seeds=1,chain=optional&south=1&north=1",
    "rules=awele&position=1-0-0-1-0-0-1-0-0-1-0-0-20-24-S",
    "rules=chess",
    "/analysis/export",
    "/puzzles/oware/2",
    "/games/none",
];

const ACTIONS: [GameAction; 7] = [
    GameAction::Resume,
    GameAction::Replay,
    GameAction::Analyse,
    GameAction::Review,
    GameAction::Rematch,
    GameAction::Export,
    GameAction::Delete,
];

fn random_message(rng: &mut Rng, shell: &Shell) -> Msg {
    let preset = *rng.choice(Preset::ALL).unwrap();
    let key = rng
        .choice(Vec::from_iter(shell.library().games()))
        .filter(|_| shell.route().dialog == Some(Dialog::Games))
        .map(|game| game.key().to_string());
    let side = rng.choice(Side::BOTH).unwrap();
    let inputs = [
        Input::Choose(Move::SowOn),
        Input::Choose(Move::Stop),
        Input::Undo,
        Input::Redo,
        Input::Go(Go::Back),
        Input::Go(Go::End),
        Input::Flip,
        Input::Hint,
        Input::ShowAgain,
        Input::Resign(side),
        Input::OfferEnd(side),
        Input::Agree,
        Input::PlayOn,
        Input::Retry,
    ];
    let screens = [
        Screen::Lessons,
        Screen::Lesson(preset.rules(), rng.usize(1..5)),
        Screen::Puzzles(None),
        Screen::Train(Some(preset)),
        Screen::Puzzle(preset, rng.usize(1..60)),
        Screen::Analysis,
        Screen::Editor,
        Screen::Best(None),
    ];
    let panel = [
        AnalysisMsg::Promote,
        AnalysisMsg::Remove,
        AnalysisMsg::Unremove,
        AnalysisMsg::Typed(Field::Comment, "x".into()),
        AnalysisMsg::GoToReviewed(rng.usize(..4)),
        AnalysisMsg::Mark(Mark::Good),
        AnalysisMsg::CancelReview,
        AnalysisMsg::Tab(Tab::Explorer),
        AnalysisMsg::ThinkLonger,
    ];
    let others = [
        Msg::Form(FormMsg::Begin),
        Msg::Game(GameMsg::Rematch),
        Msg::Review,
        Msg::Coach(CoachMsg::Today),
        Msg::Coach(CoachMsg::Next),
        Msg::Coach(CoachMsg::PlayUnit),
        Msg::Coach(CoachMsg::NextStage),
        Msg::Study(StudyMsg::Walk(rng.usize(..3))),
        Msg::Study(StudyMsg::PlayOut),
        Msg::Study(StudyMsg::Advise),
        Msg::Study(StudyMsg::NextBoard),
        Msg::Entry(EntryMsg::Count(rng.u8(..9))),
        Msg::Entry(EntryMsg::Rules(preset.rules())),
        Msg::Back,
        Msg::Form(FormMsg::QuickGame(preset, Opponent::Computer(Level::FIRST))),
        Msg::Form(FormMsg::QuickGame(preset, Opponent::Friend)),
        Msg::Game(GameMsg::NextOpponent),
        Msg::PlayFrom(shell.save_on_screen().game),
        Msg::Share(ShareMsg::Tab(ShareTab::Embed)),
        Msg::Share(ShareMsg::Kind(Kind::Puzzle)),
        Msg::Editor(EditorMsg::Clear),
        Msg::Import(ImportMsg::Text("1. B e *\n1. A *".into())),
        Msg::List(ListMsg::BackUp),
        Msg::Retry,
        Msg::Sent(Delivery::Copied),
        Msg::StorageChanged,
    ];
    let list = shell.list_view();
    match (rng.u8(..16), key) {
        (4 | 5, Some(_)) if list.is_complete && list.undoable.is_some() => {
            Msg::List(ListMsg::Undelete(list.undoable.unwrap()))
        }
        (0..4, Some(key)) => Msg::List(ListMsg::Game(rng.choice(ACTIONS).unwrap(), key)),
        (0..6, _) => input(Input::Column(rng.usize(..7))),
        (6..8, _) => input(rng.choice(inputs).unwrap()),
        (8, _) => Msg::Open(rng.choice(screens).unwrap()),
        (9, _) => Msg::OpenDialog(
            rng.choice([Dialog::Games, Dialog::Games, Dialog::Share, Dialog::Menu])
                .unwrap(),
        ),
        (10, _) => Msg::Close,
        (11, _) => Msg::Analysis(rng.choice(panel).unwrap()),
        (12..14, _) => rng.choice(others).unwrap(),
        _ => Msg::Table(TableMsg::Tick),
    }
}

fn has_each_once(saves: &[Save]) -> bool {
    BTreeSet::from_iter(saves.iter().map(|save| &save.id)).len() == saves.len()
}

/// Returns how many games were made, and how many stale answers were sent.
fn run(seed: u64) -> (usize, usize) {
    let (mut rng, mut browser) = (Rng::with_seed(seed), Browser::open(""));
    // The latest state of each game that has been stored and that the player has not deleted.
    let mut made: BTreeMap<String, Save> = BTreeMap::new();
    let mut deleted: Vec<Option<Save>> = Vec::new();
    let (mut asked, mut stale): (Vec<Query>, usize) = (Vec::new(), 0);
    for _ in 0..300 {
        browser.device.now += f64::from(rng.u32(..3000));
        let is_going_back = browser.is_going_back();
        let before = browser.save().clone();
        match rng.u8(..24) {
            0 => browser.reload(),
            1 => browser.writes_fail = rng.u8(..3) == 0,
            2 if !is_going_back => browser.go_to(rng.usize(..browser.history.len())),
            3 if !is_going_back => browser.follow(rng.choice(LINKS).unwrap()),
            4..10 => drop(browser.step()),
            10..13 if !asked.is_empty() => {
                let query = &asked[asked.len().saturating_sub(rng.usize(1..4))];
                let seen = |shell: &Shell| {
                    (
                        shell.game_view().session.save().clone(),
                        shell.table().map(|table| table.view(shell.env())),
                    )
                };
                browser.post(Msg::Table(TableMsg::Tick));
                let (is_stale, unanswered) =
                    (browser.shell.query() != Some(query), seen(&browser.shell));
                browser.post(answer(query));
                assert!(
                    !is_stale || seen(&browser.shell) == unanswered,
                    "seed {seed}: a stale answer landed"
                );
                stale += usize::from(is_stale);
            }
            _ => {
                let msg = random_message(&mut rng, &browser.shell);
                match &msg {
                    Msg::List(ListMsg::Game(GameAction::Delete, key)) => {
                        let mut games = browser.shell.library().games();
                        let game = games.find(|game| **game.key() == **key).unwrap();
                        deleted.push(made.remove(&game.save().unwrap().id));
                    }
                    Msg::List(ListMsg::Undelete(_)) => {
                        let save = deleted
                            .pop()
                            .flatten()
                            .filter(|save| !made.contains_key(&save.id));
                        made.extend(save.map(|save| (save.id.clone(), save)));
                    }
                    _ => {}
                }
                browser.post(msg);
            }
        }
        let open = browser.save();
        if *open != before && !open.is_blank() {
            made.insert(open.id.clone(), open.clone());
        }
        // A hidden move that is taken back is not kept for redo.
        if open.id == before.id && open.is_blank() && before.has_hidden_move() {
            made.remove(&open.id);
        }
        if let Some(ScreenState::Analysis(board)) = browser.shell.screen_state()
            && let Some(stored) = board.stored()
            && browser.shell.library().game(stored.key()).is_some()
        {
            let save = board.analysis().save();
            made.insert(save.id.clone(), save.clone());
        }
        asked.extend(
            browser
                .shell
                .query()
                .filter(|&query| asked.last() != Some(query))
                .cloned(),
        );
        // A position that is analysed again meets its earlier notes only once the games are read.
        let mut played = browser.stored();
        played.retain(|save| !save.origin.is_study());
        assert!(
            has_each_once(&played),
            "seed {seed}: a game is stored twice"
        );
    }

    // A link may still be waiting for the games to be read.
    browser.finish();
    let open = browser.save();
    made.insert(open.id.clone(), open.clone());
    made.retain(|_, save| !save.is_blank());
    browser.writes_fail = false;
    browser.send(Msg::Retry);
    browser.send(Msg::OpenDialog(Dialog::Games));
    let stored = browser.stored();
    assert!(has_each_once(&stored), "seed {seed}");
    for save in made.values() {
        assert!(
            stored.iter().any(|stored| save.is_within(stored)),
            "seed {seed}: lost {}",
            save.to_json()
        );
    }
    // Others are the files' games, and forks of what was made again while it lay in the bin.
    let is_known = |save: &&Save| {
        made.contains_key(&save.id)
            || save.is_blank()
            || save.origin.is_study()
            || save.by_link.is_some()
    };
    assert_eq!(
        stored.iter().find(|save| !is_known(save)),
        None,
        "seed {seed}"
    );
    let route = browser.shell.route().to_string();
    assert!(
        browser.fragment() == route || browser.fragment() == "rules=chess",
        "seed {seed}: {route}"
    );
    (made.len(), stale)
}

#[test]
fn no_game_is_lost_or_duplicated_and_no_stale_answer_lands() {
    let seeds = std::env::var("SHELL_SEEDS").map_or(30, |seeds| seeds.parse().unwrap());
    let (games, stale) = (0..seeds)
        .map(run)
        .fold((0, 0), |all, one| (all.0 + one.0, all.1 + one.1));
    assert!(
        games.min(stale) > 3 * seeds as usize,
        "only {games} games and {stale} stale answers"
    );
}
