//! Whatever the app writes, it reads back the same: random saves, through the worker's two jobs.

use fastrand::Rng;
use mancala_notation::run;
use mancala_protocol::files::{Assumed, ExportedLine, FileJob, FileReply};
use mancala_record::{Item, Link, Mark, NodeId, Origin, Record, Save, Seat, Standing, Tree};
use mancala_rules::{End, Game, Preset, Rules, Side, Variant};

const AWKWARD: [&str; 32] = [
    "Ama",
    "Қожанәсіп",
    "N’Guessan",
    "👩‍👧",
    "<br>",
    "&nbsp;",
    "\"",
    "\"]",
    "”]",
    "\\",
    "{",
    "}",
    "(",
    ")",
    "❴",
    "❩",
    "\u{2060}",
    ";",
    "%",
    "*",
    "--",
    "1-0",
    "Result 0-1",
    "1. B e",
    "65(10)",
    "[Variant \"kalah\"]",
    "[%clk 0:04:59]",
    "#rules=kalah&moves=C",
    "4 4 4 4 4 4",
    "\n\n",
    "\t",
    " ",
];

const TAGS: [&str; 7] = [
    "South",
    "North",
    "Event",
    "Site",
    "Date",
    "Annotator",
    "Термин",
];

const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "26-19", "abandoned"];

fn awkward_text(rng: &mut Rng) -> String {
    let length = if rng.u8(..20) == 0 {
        40
    } else {
        rng.usize(1..5)
    };
    (0..length).map(|_| rng.choice(AWKWARD).unwrap()).collect()
}

fn random_game(rules: Rules, rng: &mut Rng) -> Game {
    let mut game = if rng.u8(..4) == 0 {
        Game::shuffled(rules, rng.u64(..))
    } else {
        Game::new(rules)
    };
    let length = rng.choice([0, 1, 2, 5, 30, 400]).unwrap();
    for _ in 0..length {
        if let Some(mv) = rng.choice(game.legal_moves()) {
            game.play(mv).unwrap();
        }
        if rng.u8(..200) == 0 && game.outcome().is_none() {
            game = Game::from_position(rules, game.position()).unwrap();
        }
    }
    if game.outcome().is_none() && rng.bool() {
        game.end(rng.choice(End::ALL).unwrap()).unwrap();
    }
    game
}

fn annotate(tree: &mut Tree, rng: &mut Rng) {
    let last = tree.line_end(NodeId::START);
    let mut nodes: Vec<NodeId> = tree.line(NodeId::START).collect();
    for _ in 0..rng.usize(..30) {
        // The latest places are the likeliest, so that variations grow long and nest.
        let reach = rng.choice([3, nodes.len()]).unwrap().min(nodes.len());
        let at = nodes[nodes.len() - 1 - rng.usize(..reach)];
        if rng.bool() {
            tree.set_comment(at, &awkward_text(rng));
        }
        if at != NodeId::START && rng.bool() {
            tree.set_mark(at, rng.choice(Mark::ALL));
        }
        if at != last
            && let Some(mv) = rng.choice(tree.game_at(at).legal_moves())
        {
            nodes.push(tree.play(at, mv).unwrap());
        }
    }
}

fn random_save(rules: Rules, rng: &mut Rng) -> Save {
    let game = random_game(rules, rng);
    let mut record = Record::new(Tree::from_game(&game).unwrap());
    annotate(&mut record.tree, rng);
    for name in TAGS {
        if rng.bool() {
            record.set_tag(name, &awkward_text(rng));
        }
    }
    if game.ended_by().is_none() && rng.bool() {
        record.set_tag("Result", rng.choice(RESULTS).unwrap());
    }
    Save::of_record(String::new(), Origin::Imported, &record)
}

/// All that a person can see of a game.
fn contents(save: &Save) -> String {
    let record = save.record().unwrap();
    let tree = &record.tree;
    let mut text = format!("{:?}\n{:?}\n", save.game, Standing::of(save));
    for side in Side::BOTH {
        text += &format!("{:?}\n", save.given_name(side));
    }
    text += &format!("{:?}\n", TAGS.map(|name| record.tag(name)));
    text += &tree.full_comment(NodeId::START);
    for item in tree.outline() {
        text += &match item {
            Item::Move(entry) => {
                let mark = tree.mark(entry.node);
                format!("\n{entry} {mark:?} {:?}", tree.full_comment(entry.node))
            }
            bracket => format!("\n{bracket:?}"),
        };
    }
    text
}

fn write(saves: &[Save], line: ExportedLine) -> String {
    let job = FileJob::Write {
        saves: saves.iter().map(Save::to_json).collect(),
        line,
        level_names: Vec::new(),
    };
    match run(&job, None).remove(0) {
        FileReply::Written { text, games, .. } if games == saves.len() => text,
        reply => panic!("{reply:?}"),
    }
}

fn read(text: &str) -> Vec<Save> {
    let assumed = Assumed::default();
    let mut all = Vec::new();
    for reply in run(&FileJob::ReadFile { assumed }, Some(text.as_bytes())) {
        match reply {
            FileReply::Games { saves, .. } => {
                all.extend(saves.iter().map(|json| Save::from_json(json).unwrap()));
            }
            FileReply::Finished => {}
            reply => panic!("{reply:?}\n{text}"),
        }
    }
    all
}

#[test]
fn the_link_of_a_random_game_of_any_rule_set_reads_back_the_same() {
    let mut rng = Rng::with_seed(21);
    let presets = Preset::ALL.iter().map(|preset| preset.rules());
    for rules in Rules::all().into_iter().chain(presets.cycle().take(700)) {
        let link = Link {
            game: random_game(rules, &mut rng),
            seats: [Seat::Human; 2],
        };
        let fragment = link.to_string();
        assert_eq!(Link::parse(&fragment), Ok(link), "{fragment}");
    }
}

#[test]
fn a_file_of_random_games_reads_back_the_same() {
    let mut rng = Rng::with_seed(20);
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(60, |rounds| rounds.parse().unwrap());
    let presets: Vec<Rules> = Preset::ALL.iter().map(|preset| preset.rules()).collect();
    assert!(presets.iter().any(|rules| rules.writes_in_numbers()));
    let rule_sets = Rules::all();
    for _ in 0..rounds {
        let mut file = presets.clone();
        file.push(*rng.choice(&rule_sets).unwrap());
        rng.shuffle(&mut file);
        let mut saves = Vec::from_iter(file.into_iter().map(|rules| random_save(rules, &mut rng)));
        // An export keeps such a move secret.
        saves.retain(|save| save.origin.is_study() || !save.has_hidden_move());
        let line = rng
            .choice([ExportedLine::AsListed, ExportedLine::OnBoard])
            .unwrap();

        let text = write(&saves, line);
        let read_back = read(&text);
        assert_eq!(read_back.len(), saves.len(), "{text}");
        for (save, read_back) in saves.iter().zip(&read_back) {
            let text = write(std::slice::from_ref(save), line);
            assert_eq!(contents(read_back), contents(save), "{text}");
        }
        assert_eq!(write(&read_back, line), text);
    }
}

#[test]
fn a_game_with_the_most_tags_can_be_read_again_after_an_export() {
    let tags: String = (0..mancala_notation::MAX_TAGS)
        .map(|n| format!("[Tag{n} \"x\"]\n"))
        .collect();
    let saves = read(&format!("{tags}\n{{first}} 1. B e"));
    assert_eq!(read(&write(&saves, ExportedLine::AsListed)), saves);
}

#[test]
fn a_long_game_with_a_variation_at_every_move_opens_and_reads_back_whole() {
    let text = include_str!("../../../tests/records/long/many-variations.ogn");
    let saves = read(text);
    let tree = saves[0].record().unwrap().tree;
    assert_eq!(tree.main_moves().len(), 2500);
    assert_eq!(
        tree.moves_from(NodeId::START),
        2500 + text.matches('(').count()
    );
    assert_eq!(read(&write(&saves, ExportedLine::AsListed)), saves);
}
