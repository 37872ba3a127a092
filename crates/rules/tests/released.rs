//! A program against the released API. A change that needs an edit here breaks somebody's build.
//!
//! No match has a wildcard, and each struct is built in full, so a new variant or field fails too.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use mancala_rules::{
    Capture, Chain, End, Event, Excerpt, Family, FreeTurn, Game, GrandSlam, HarvestOptions, Hole,
    IllegalMove, Leftover, MAX_SEEDS, Majority, Move, Moves, MovesError, Outcome, PITS_PER_SIDE,
    Pit, Position, PositionError, Preset, Reason, Rules, RulesError, Setting, Side, Sink,
    Starvation, StoreOptions, Turn, perft,
};

use Side::{North, South};

fn pit(letter: char) -> Pit {
    Pit::from_letter(letter).unwrap()
}

fn game(rules: &str, position: &str, moves: &str) -> Game {
    let rules: Rules = rules.parse().unwrap();
    let start = position.parse().unwrap_or(rules.start());
    assert!(position.is_empty() || start.to_string() == position);
    let mut game = Game::from_position(rules, start).unwrap();
    game.play_text(moves).unwrap();
    game
}

/// A sink of the program's own, which spells each event.
#[derive(Default)]
struct Diary(Vec<String>);

impl Sink for Diary {
    fn hear(&mut self, event: Event) {
        self.0.push(match event {
            Event::Lift(pit) => format!("lift {pit}"),
            Event::Relay(pit) => format!("relay {pit}"),
            Event::Drop(Hole::Pit(pit)) => pit.to_string(),
            Event::Drop(Hole::Store(side)) => side.name().to_owned(),
            Event::SkipOrigin(pit) => format!("skip {pit}"),
            Event::Capture(pit, side) => format!("capture {pit} {}", side.name()),
            Event::GrandSlamSpared => "spared".to_owned(),
            Event::FreeTurn => "again".to_owned(),
            Event::Sweep(pit, side) => format!("sweep {pit} {}", side.name()),
        });
    }
}

/// Compiles only if each type has these traits, and the automatic ones.
macro_rules! implement {
    ($($type:ty),+ : $($bounds:tt)+) => {
        const _: () = {
            const fn check<T>()
            where
                T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
                T: $($bounds)+,
            {
            }
            $(check::<$type>();)+
        };
    };
}

implement!(Side, Pit, Move, Preset: Copy + Hash + Ord);
implement!(Hole, Turn, Position, Rules, End, Reason, Family: Copy + Hash);
implement!(StoreOptions, FreeTurn, Capture, Chain: Copy + Hash);
implement!(HarvestOptions, Starvation, GrandSlam, Majority, Leftover: Copy + Hash);
implement!(Event, Outcome, Setting, IllegalMove, MovesError: Copy);
implement!(Pit, Move, Position, Rules, Excerpt: Display);
implement!(RulesError, PositionError, IllegalMove, MovesError: Error);
implement!(Preset, Rules, Moves: Default);
implement!(Rules: FromStr<Err = RulesError>);
implement!(Position: FromStr<Err = PositionError>);
implement!(Excerpt: for<'a> From<&'a str>);
implement!(Moves: ExactSizeIterator<Item = Move> + FromIterator<Move>);
implement!((), Vec<Event>: Sink);
implement!(Game: Sized);

/// Compiles only if each function has this signature.
macro_rules! signatures {
    ($($function:path: $signature:ty;)+) => { $(const _: $signature = $function;)+ };
}

type Played<T> = Result<T, IllegalMove>;

signatures! {
    Side::opponent: fn(Side) -> Side;
    Side::index: fn(Side) -> usize;
    Side::name: fn(Side) -> &'static str;
    Pit::new: fn(Side, usize) -> Option<Pit>;
    Pit::index: fn(Pit) -> usize;
    Pit::column: fn(Pit) -> usize;
    Pit::side: fn(Pit) -> Side;
    Pit::facing: fn(Pit) -> Pit;
    Pit::letter: fn(Pit) -> char;
    Pit::from_letter: fn(char) -> Option<Pit>;
    Hole::index: fn(Hole) -> usize;
    Hole::side: fn(Hole) -> Side;
    Move::letter: fn(Move) -> char;
    Move::from_letter: fn(char) -> Option<Move>;
    Move::text: fn(&[Move]) -> String;
    Moves::contains: fn(&Moves, Move) -> bool;
    Moves::is_empty: fn(&Moves) -> bool;
    End::name: fn(End) -> &'static str;
    End::from_name: fn(&str) -> Option<End>;
    Reason::name: fn(Reason) -> &'static str;
    Outcome::reason: fn(&Outcome) -> Reason;
    Outcome::score: fn(&Outcome, Side) -> u8;
    Outcome::winner: fn(&Outcome) -> Option<Side>;
    Position::new: fn([u8; 12], [u8; 2], Turn) -> Result<Position, PositionError>;
    Position::pits: fn(&Position) -> [u8; 12];
    Position::pit: fn(&Position, Pit) -> u8;
    Position::store: fn(&Position, Side) -> u8;
    Position::seeds: fn(&Position, Hole) -> u8;
    Position::row_seeds: fn(&Position, Side) -> u8;
    Position::seeds_in_play: fn(&Position) -> u8;
    Position::total_seeds: fn(&Position) -> u8;
    Position::margin: fn(&Position, Side) -> i32;
    Position::majority: fn(&Position) -> Option<Side>;
    Position::turn: fn(&Position) -> Turn;
    Position::mover: fn(&Position) -> Option<Side>;
    Preset::name: fn(Preset) -> &'static str;
    Preset::rules: fn(Preset) -> Rules;
    Rules::preset: fn(&Rules) -> Preset;
    Rules::seeds: fn(&Rules) -> u8;
    Rules::family: fn(&Rules) -> Family;
    Rules::settings: fn(&Rules) -> Vec<Setting>;
    Rules::changes: fn(&Rules) -> Vec<Setting>;
    Rules::with: fn(Rules, &str, &str) -> Result<Rules, RulesError>;
    Rules::all: fn() -> Vec<Rules>;
    Rules::start: fn(&Rules) -> Position;
    Rules::favours_first_turn: fn(&Rules) -> bool;
    Rules::legal_moves: fn(&Rules, &Position) -> Moves;
    Rules::check: fn(&Rules, &Position, Move) -> Played<()>;
    Rules::must_feed: fn(&Rules, &Position) -> bool;
    Rules::play: fn(&Rules, &mut Position, Move, &mut Diary) -> Played<Option<Reason>>;
    Rules::counted: fn(&Rules, Position, &mut Diary) -> Position;
    Game::new: fn(Rules) -> Game;
    Game::from_position: fn(Rules, Position) -> Result<Game, PositionError>;
    Game::shuffled: fn(Rules, u64) -> Game;
    Game::restarted: fn(&Game) -> Game;
    Game::rules: fn(&Game) -> Rules;
    Game::start: fn(&Game) -> Position;
    Game::position: fn(&Game) -> Position;
    Game::moves: fn(&Game) -> &[Move];
    Game::history: fn(&Game) -> &[Position];
    Game::quiet_history: fn(&Game) -> &[Position];
    Game::outcome: fn(&Game) -> Option<Outcome>;
    Game::ended_by: fn(&Game) -> Option<End>;
    Game::legal_moves: fn(&Game) -> Moves;
    Game::play: fn(&mut Game, Move) -> Played<()>;
    Game::play_into: fn(&mut Game, Move, &mut Diary) -> Played<()>;
    Game::play_text: fn(&mut Game, &str) -> Result<(), MovesError>;
    Game::end: fn(&mut Game, End) -> Played<()>;
    Game::end_into: fn(&mut Game, End, &mut Diary) -> Played<()>;
    Game::undo: fn(&mut Game) -> bool;
    perft: fn(&Game, u32) -> u64;
}

#[test]
fn constants_and_const_functions_work_at_compile_time() {
    const SIZES: (usize, u8, usize) = (PITS_PER_SIDE, MAX_SEEDS, Hole::COUNT);
    assert_eq!(SIZES, (6, 72, 14));
    const SIDES: [Side; 2] = Side::BOTH;
    assert_eq!(SIDES, [South, North]);
    assert_eq!(
        const { (South.opponent(), North.index(), North.name()) },
        (North, 1, "north")
    );
    const B: Pit = Pit::new(North, 1).unwrap();
    assert_eq!(const { Pit::new(South, 6) }, None);
    assert_eq!(
        const { (B.index(), B.column(), B.side(), B.facing().letter()) },
        (7, 1, North, 'E')
    );
    assert_eq!(
        const { (Hole::Store(North).index(), Hole::Pit(B).side()) },
        (13, North)
    );
    assert_eq!(const { Move::Sow(B).letter() }, 'b');
    const ENDS: [End; 3] = End::ALL;
    assert_eq!(
        ENDS,
        [End::Agreed, End::Resigned(South), End::Resigned(North)]
    );
    assert_eq!(
        const { (End::Agreed.name(), Reason::EmptyRow.name()) },
        ("agreed", "empty-row")
    );
    const PRESETS: &[Preset] = Preset::ALL;
    const RULES: Rules = PRESETS[1].rules();
    const FAMILY: Family = RULES.family();
    assert_eq!(
        const { (RULES.preset().name(), RULES.seeds()) },
        ("kalah", 4)
    );
    assert!(matches!(FAMILY, Family::Store(_)));

    // No constant can hold these types, but a caller's own const fn can read them.
    const fn of_game(game: &Game) -> (Rules, Position, Position, Option<End>) {
        (game.rules(), game.start(), game.position(), game.ended_by())
    }
    const fn of_position(at: &Position) -> ([u8; 12], [u8; 3], i32, Turn, Option<Side>) {
        let seeds = [at.pit(B), at.store(South), at.seeds(Hole::Store(North))];
        (at.pits(), seeds, at.margin(North), at.turn(), at.mover())
    }
    const fn of_moves(moves: &Moves) -> (bool, bool) {
        (moves.contains(Move::Sow(B)), moves.is_empty())
    }
    const fn of_outcome(outcome: &Outcome) -> (Reason, u8) {
        (outcome.reason(), outcome.score(South))
    }
    let mut game = game("kalah", "", "F");
    let (rules, start, position, end) = of_game(&game);
    assert_eq!((rules, start, end), (RULES, RULES.start(), None));
    let pits = [4, 4, 4, 4, 4, 0, 5, 5, 5, 4, 4, 4];
    assert_eq!(
        of_position(&position),
        (pits, [5, 1, 0], -1, Turn::Pick(North), Some(North))
    );
    assert_eq!(of_moves(&game.legal_moves()), (true, false));
    game.end(End::Agreed).unwrap();
    assert_eq!(
        of_outcome(&game.outcome().unwrap()),
        (Reason::Players(End::Agreed), 21)
    );
}

#[test]
fn places_and_moves_come_in_sowing_order() {
    fn both_ways(pits: impl DoubleEndedIterator<Item = Pit> + Clone) -> String {
        pits.clone().chain(pits.rev()).map(Pit::letter).collect()
    }
    assert_eq!(both_ways(North.pits()), "abcdeffedcba");
    assert_eq!(both_ways(Pit::all()), "ABCDEFabcdeffedcbaFEDCBA");
    assert!(Hole::all().clone().map(Hole::index).eq(0..14));
    assert!(South < North && Pit::all().is_sorted());
    let side_number = |side| match side {
        South => 0,
        North => 1,
    };
    assert_eq!(Side::BOTH.map(side_number), Side::BOTH.map(|s| s as u8));

    let moves: Moves = "srfAA".chars().filter_map(Move::from_letter).collect();
    assert_eq!(moves.len(), 4);
    let moves: Vec<_> = moves.collect();
    assert!(moves.is_sorted());
    assert_eq!(Move::text(&moves), "Afrs");
    for mv in moves {
        let letter = match mv {
            Move::Sow(pit) => pit.letter(),
            Move::SowOn => 'r',
            Move::Stop => 's',
        };
        assert_eq!(mv.to_string(), letter.to_string());
    }
    assert_eq!(
        (Move::from_letter('G'), Pit::from_letter('g')),
        (None, None)
    );
    assert!(Moves::default().is_empty());
}

/// A family's options in notation.
fn spell(family: Family) -> Vec<&'static str> {
    match family {
        Family::Store(StoreOptions {
            free_turn,
            capture,
            chain,
        }) => vec![
            match free_turn {
                FreeTurn::On => "on",
                FreeTurn::Off => "off",
            },
            match capture {
                Capture::Always => "always",
                Capture::Facing => "facing",
                Capture::Off => "off",
            },
            match chain {
                Chain::Off => "off",
                Chain::Optional => "optional",
                Chain::Forced => "forced",
            },
        ],
        Family::Harvest(HarvestOptions {
            starvation,
            grand_slam,
            majority,
            leftover,
        }) => vec![
            match starvation {
                Starvation::Reap => "reap",
                Starvation::Feed => "feed",
            },
            match grand_slam {
                GrandSlam::Captures => "captures",
                GrandSlam::NoCapture => "no-capture",
            },
            match majority {
                Majority::PlayOn => "play-on",
                Majority::Ends => "ends",
            },
            match leftover {
                Leftover::Nobody => "nobody",
                Leftover::Own => "own",
            },
        ],
    }
}

#[test]
fn every_rule_set_has_the_options_that_its_notation_says() {
    let all = Rules::all();
    assert_eq!(all.len(), 6 * (18 + 16));
    for rules in all {
        let values: Vec<_> = rules.settings().iter().map(|s| s.value).collect();
        assert_eq!(values[0], rules.seeds().to_string());
        assert_eq!(values[1..], spell(rules.family()));
        assert_eq!(rules.to_string().parse(), Ok(rules));
        assert_eq!(rules.favours_first_turn(), values.contains(&"forced"));
    }
}

#[test]
fn the_presets_are_the_five_games() {
    use Preset::{Avalanche, Awele, Bantumi, Kalah, Oware};
    assert_eq!(Preset::ALL, [Bantumi, Kalah, Avalanche, Awele, Oware]);
    assert!(Preset::ALL.is_sorted());
    assert_eq!(
        (Preset::default(), Rules::default()),
        (Bantumi, Bantumi.rules())
    );
    let described = Preset::ALL.iter().map(|preset| {
        let rules = preset.rules();
        assert_eq!(preset.name().parse(), Ok(rules));
        let options = spell(rules.family()).join(" ");
        format!("{rules} {} {options}", rules.seeds())
    });
    assert_eq!(
        described.collect::<Vec<_>>(),
        [
            "bantumi 3 on always off",
            "kalah 4 on facing off",
            "avalanche 4 on off forced",
            "awele 4 reap captures play-on nobody",
            "oware 4 feed no-capture ends own",
        ]
    );
}

#[test]
fn options_can_be_built_and_changed() {
    let rules: Rules = " Kalah , CHAIN = optional,".parse().unwrap();
    assert_eq!(Preset::Kalah.rules().with("chain", "optional"), Ok(rules));
    let options = StoreOptions {
        free_turn: FreeTurn::On,
        capture: Capture::Facing,
        chain: Chain::Optional,
    };
    assert_eq!(rules.family(), Family::Store(options));
    let setting = Setting {
        name: "chain",
        value: "optional",
        choices: &["off", "optional", "forced"],
    };
    assert_eq!(rules.changes(), [setting]);
    let options = HarvestOptions {
        starvation: Starvation::Feed,
        grand_slam: GrandSlam::NoCapture,
        majority: Majority::Ends,
        leftover: Leftover::Own,
    };
    let oware = Preset::Oware.rules();
    assert_eq!(oware.family(), Family::Harvest(options));
    let names = |rules: Rules| rules.settings().iter().map(|s| s.name).collect::<Vec<_>>();
    assert_eq!(names(rules), ["seeds", "free-turn", "capture", "chain"]);
    assert_eq!(
        names(oware),
        ["seeds", "starvation", "grand-slam", "majority", "leftover"]
    );
}

#[test]
fn positions_are_built_read_and_written() {
    let pits = [2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 4];
    for turn in [Turn::Pick(North), Turn::Chain(South, pit('f')), Turn::Over] {
        let ending = match turn {
            Turn::Pick(_) => "N",
            Turn::Chain(_, _) => "S-f",
            Turn::Over => "X",
        };
        let position = Position::new(pits, [11, 2], turn).unwrap();
        let text = format!("2-0-0-0-0-1-0-0-0-0-0-4-11-2-{ending}");
        assert_eq!(position.to_string(), text);
        assert_eq!(text.parse(), Ok(position));
        let sums = [
            position.row_seeds(South),
            position.seeds_in_play(),
            position.total_seeds(),
        ];
        assert_eq!((sums, position.majority()), ([3, 7, 20], Some(South)));
    }
}

#[test]
fn a_sink_hears_each_seed_in_order() {
    for (rules, position, letter, events) in [
        ("bantumi", "", 'D', "lift D, E, F, south, again"),
        (
            "avalanche",
            "1-1-0-0-0-0-1-0-0-0-0-0-0-0-S",
            'A',
            "lift A, B, relay B, C, D",
        ),
        (
            "bantumi,chain=optional",
            "1-2-0-0-0-0-1-0-0-0-0-0-0-0-S-B",
            'r',
            "relay B, C, D, capture D south",
        ),
        (
            "kalah",
            "1-0-0-0-0-0-1-0-0-0-5-0-0-0-S",
            'A',
            "lift A, B, capture B south, capture e south, sweep a north",
        ),
        (
            "oware",
            "1-0-0-0-0-2-1-2-0-0-0-0-0-0-S",
            'F',
            "lift F, a, b, spared",
        ),
        (
            "awele",
            "0-0-0-0-0-13-1-0-0-0-0-0-9-9-S",
            'F',
            "lift F, a, b, c, d, e, f, A, B, C, D, E, skip F, a, b, capture b south, capture a south",
        ),
    ] {
        let mv = Move::from_letter(letter).unwrap();
        let mut game = game(rules, position, "");
        let (mut position, mut listed) = (game.position(), Vec::<Event>::new());
        game.rules().play(&mut position, mv, &mut listed).unwrap();
        let (mut heard, mut told) = (Diary::default(), Diary::default());
        game.play_into(mv, &mut heard).unwrap();
        listed.into_iter().for_each(|event| told.hear(event));
        assert_eq!(heard.0.join(", "), events);
        assert_eq!((told.0, position), (heard.0, game.position()));
    }
}

#[test]
fn every_ending_has_its_reason_and_score() {
    let ended = |end| {
        let mut game = game("kalah", "", "F");
        game.end(end).unwrap();
        assert_eq!(game.ended_by(), End::from_name(&end.name().to_uppercase()));
        assert_eq!(game.end(end), Err(IllegalMove::GameOver));
        game
    };
    let games = [
        game("kalah", "0-0-0-0-0-1-3-0-0-0-0-0-0-0-S", "F"),
        game("awele", "0-0-0-0-0-1-0-0-0-0-0-0-0-0-S", "Fa"),
        game("oware", "1-0-0-0-0-0-0-0-0-0-0-0-3-4-S", ""),
        game("oware", "0-0-0-0-0-1-1-0-0-0-0-1-3-0-S", "F"),
        game("awele", "0-0-0-0-0-1-0-0-0-0-0-1-0-0-S", "FfAaBbCcDdEe"),
        game("kalah", "0-0-0-0-0-0-0-0-0-0-0-0-2-1-X", ""),
    ];
    let mut described = Vec::new();
    for game in games.into_iter().chain(End::ALL.map(ended)) {
        let outcome = game.outcome().unwrap();
        let name = match outcome.reason() {
            Reason::EmptyRow => "empty-row",
            Reason::Starvation => "starvation",
            Reason::NoLegalMove => "no-legal-move",
            Reason::Majority => "majority",
            Reason::Stalemate => "stalemate",
            Reason::AlreadyOver => "already-over",
            Reason::Players(End::Agreed) => "agreed",
            Reason::Players(End::Resigned(South)) => "south-resigned",
            Reason::Players(End::Resigned(North)) => "north-resigned",
        };
        assert_eq!(outcome.reason().name(), name);
        assert_eq!(game.position().turn(), Turn::Over);
        let [south, north] = Side::BOTH.map(|side| outcome.score(side));
        let winner = outcome.winner().map_or("draw", Side::name);
        described.push(format!("{name} {south}-{north} {winner}"));
    }
    assert_eq!(
        described,
        [
            "empty-row 1-3 north",
            "starvation 1-0 south",
            "no-legal-move 4-4 draw",
            "majority 5-1 south",
            "stalemate 0-0 draw",
            "already-over 2-1 south",
            "agreed 21-27 north",
            "south-resigned 1-0 north",
            "north-resigned 1-0 south",
        ]
    );
}

#[test]
fn a_game_keeps_its_history_and_takes_it_back() {
    let mut game = game("oware", "", "B e E b C e E f A");
    assert_eq!(Move::text(game.moves()), "BeEbCeEfA");
    assert_eq!((game.history().len(), game.history()[0]), (9, game.start()));
    assert!(game.quiet_history().is_empty());
    assert_eq!(game.restarted(), Game::new(game.rules()));

    let (before, mut diary) = (game.clone(), Diary::default());
    game.end_into(End::Agreed, &mut diary).unwrap();
    assert!(!diary.0.is_empty() && diary.0.iter().all(|event| event.starts_with("sweep")));
    assert_eq!(
        game.position(),
        game.rules().counted(before.position(), &mut ())
    );
    assert_eq!(game.history(), before.history());
    assert!(game.undo());
    assert_eq!(game, before);

    assert!(game.undo());
    assert_eq!(game.quiet_history(), game.history());
    assert!(!game.restarted().undo());
    assert_eq!(perft(&game.restarted(), 4), 1014);
}

#[test]
fn a_seed_gives_the_same_shuffled_start() {
    let start = |seed| Game::shuffled(Preset::Avalanche.rules(), seed).start();
    assert_eq!(start(7).to_string(), "1-8-6-4-3-2-1-8-6-4-3-2-0-0-S");
}

#[test]
fn bad_rules_say_why() {
    let said = [
        "chess",
        "kalah,leftover=own",
        "kalah,seeds=9",
        "kalah,seeds=3,seeds=5",
    ]
    .map(|text| {
        let error = text.parse::<Rules>().unwrap_err();
        let built = match error.clone() {
            RulesError::UnknownPreset(_) => RulesError::UnknownPreset("chess".into()),
            RulesError::UnknownOption { .. } => RulesError::UnknownOption {
                option: "leftover".into(),
                preset: "kalah",
            },
            RulesError::BadValue { .. } => RulesError::BadValue {
                option: "seeds",
                value: "9".into(),
                choices: &["1", "2", "3", "4", "5", "6"],
            },
            RulesError::Contradiction(_) => RulesError::Contradiction("seeds".into()),
        };
        assert_eq!(error, built);
        error.to_string()
    });
    assert_eq!(
        said,
        [
            "unknown game \"chess\": choose bantumi, kalah, avalanche, awele or oware",
            "\"leftover\" is not an option of kalah",
            "seeds cannot be \"9\": choose from 1, 2, 3, 4, 5, 6",
            "the option \"seeds\" is given two different values",
        ]
    );
    let long = Excerpt::from(format!("a\n{}", "é".repeat(50)).as_str());
    assert_eq!(long.to_string(), format!("a {}…", "é".repeat(38)));
}

#[test]
fn bad_positions_say_why() {
    let said = [
        "1-2",
        "x-2-0-0-0-0-1-0-0-0-0-0-0-0-S",
        "1-2-0-0-0-0-1-0-0-0-0-0-0-0-W",
        "1-2-0-0-0-0-1-0-0-0-0-0-0-69-S",
        "1-2-0-0-0-0-1-0-0-0-0-0-0-0-S-A",
        "1-2-0-0-0-0-1-0-0-0-0-0-0-0-S-B",
    ]
    .map(|text| {
        let begin = |start| Game::from_position(Rules::default(), start);
        let error = text.parse().and_then(begin).unwrap_err();
        let detail = match &error {
            PositionError::PartCount(count) => usize::to_string(count),
            PositionError::BadCount(text)
            | PositionError::BadSide(text)
            | PositionError::BadChain(text) => Excerpt::to_string(text),
            PositionError::TooManySeeds | PositionError::ChainNotOptional => String::new(),
        };
        format!("[{detail}] {error}")
    });
    assert_eq!(
        said,
        [
            "[2] a position is 12 pits, 2 stores and the side to move, joined by \"-\" (parts found: 2)",
            "[x] \"x\" is not a number of seeds",
            "[W] the side to move is S, N or X, not \"W\"",
            "[] a position holds at most 72 seeds",
            "[A] no chain can be waiting at \"A\"",
            "[] a waiting chain needs the option chain=optional",
        ]
    );
}

#[test]
fn illegal_moves_say_why_and_change_nothing() {
    let starving = game("oware", "1-0-0-0-0-1-0-0-0-0-0-0-23-23-S", "");
    assert!(starving.rules().must_feed(&starving.position()));
    let legal = starving.rules().legal_moves(&starving.position());
    assert!(legal.eq([Move::Sow(pit('F'))]));
    let said = [
        (game("kalah", "0-0-0-0-0-0-0-0-0-0-0-0-2-1-X", ""), 'A'),
        (starving.clone(), 'a'),
        (starving.clone(), 'B'),
        (starving.clone(), 'A'),
        (game("bantumi,chain=optional", "", "F"), 'A'),
        (starving, 'r'),
    ]
    .map(|(before, letter)| {
        let (mut game, mv) = (before.clone(), Move::from_letter(letter).unwrap());
        let error = game.play(mv).unwrap_err();
        assert_eq!(game, before);
        assert_eq!(game.rules().check(&game.position(), mv), Err(error));
        match error {
            IllegalMove::NotOwnPit(at) | IllegalMove::EmptyPit(at) | IllegalMove::MustFeed(at) => {
                assert_eq!(at, pit(letter));
            }
            IllegalMove::GameOver | IllegalMove::ChainWaits | IllegalMove::NoChain => {}
        }
        error.to_string()
    });
    assert_eq!(
        said,
        [
            "the game is over",
            "pit a is not in the row of the player to move",
            "pit B is empty",
            "pit A does not feed the opponent's empty row",
            "a chain is waiting: play r to sow on or s to stop",
            "no chain is waiting",
        ]
    );
}

#[test]
fn bad_move_lists_say_where_and_keep_the_moves_before() {
    let said = ["Aa?", "Aa A"].map(|text| {
        let mut game = game("oware", "", "");
        let error = game.play_text(text).unwrap_err();
        assert_eq!(Move::text(game.moves()), "Aa");
        let built = match error {
            MovesError::NotAMove { .. } => MovesError::NotAMove {
                number: 3_usize,
                letter: '?',
            },
            MovesError::Illegal { .. } => MovesError::Illegal {
                number: 3_usize,
                attempt: Move::Sow(pit('A')),
                cause: IllegalMove::EmptyPit(pit('A')),
            },
        };
        assert_eq!(error, built);
        error.to_string()
    });
    assert_eq!(
        said,
        [
            "move 3, \"?\", is not one of A-F, a-f, r and s",
            "move 3, A, is illegal: pit A is empty",
        ]
    );
}
