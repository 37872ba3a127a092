//! Holds every model to the real rules.

use fastrand::Rng;
use mancala_model::packed::{KazanBoard, PackedModel, boards_below, rank, unrank};
use mancala_model::{AnyBoard, Ending, Model, Next, PlainModel, SearchBoard, to_move, with_model};
use mancala_rules::{Game, Hole, Position, Preset, Reason, Rules, Side, Summary, Turn, Variant};

fn assert_same_moves<M: Model>(model: M, rules: Rules, position: Position) {
    let (side, board) = (position.mover().unwrap(), model.board(&position));
    let rows = [side, side.opponent()].map(|side| position.row(side));
    let pits = (0..2 * board.columns()).map(|pit| board.pit(pit) as u8);
    assert_eq!(pits.collect::<Vec<_>>(), rows.concat());
    assert_eq!(board.margin(), rules.standing(&position, side));
    assert_eq!(board.seeds_in_play(), position.seeds_in_play());
    let is_plain = matches!(board.into(), AnyBoard::Plain);
    let mut moves = Vec::new();
    model.children(board, |child| {
        let (mv, mut after) = (to_move(child.choice, &position).unwrap(), position);
        moves.push(mv);
        rules.play(&mut after, mv, &mut ()).unwrap();
        let next = match after.mover() {
            None => Next::Over(Ending::by(rules.standing(&after, side))),
            Some(mover) if mover == side => Next::Mover,
            Some(_) => Next::Opponent,
        };
        let rise = rules.standing(&after, side) - board.margin();
        let gain = if is_plain {
            rise.max(0)
        } else if !position.layout().has_stores() {
            rise / 2
        } else {
            after.score(side) - position.score(side)
        };
        let same = child.board == model.board(&after) && i32::from(child.gain) == gain;
        assert_eq!(child.next, next, "{rules} {position} {mv}");
        assert!(same || after.mover().is_none(), "{rules} {position} {mv}");
    });
    moves.sort();
    assert_eq!(moves, rules.legal_moves(&position).collect::<Vec<_>>());
}

/// Plays on at random. Returns whether the game ended by repetition.
fn follow<M: Model>(model: M, mut game: Game, rng: &mut Rng) -> bool {
    let rules = game.rules();
    while let Some(mv) = rng.choice(game.legal_moves()) {
        let mut position = game.position();
        assert_same_moves(model, rules, position);
        game.play(mv).unwrap();
        if game.outcome().map(|outcome| outcome.reason()) == Some(Reason::Stalemate) {
            rules.play(&mut position, mv, &mut ()).unwrap();
            let margin = rules.standing(&game.position(), position.mover().unwrap());
            assert_eq!(model.stalemate(model.board(&position)), margin);
            let mut earlier = game.history().iter().rev();
            let length = 1 + earlier.position(|&earlier| earlier == position).unwrap();
            let cycles = model.cycles().unwrap();
            assert!(
                length >= cycles.shortest && (length - cycles.shortest).is_multiple_of(cycles.step)
            );
            return true;
        }
    }
    false
}

/// A game from `seeds` dropped in heaps of any size.
fn heaps(rules: Rules, seeds: u8, rng: &mut Rng) -> Game {
    let holes: Vec<Hole> = rules.layout().pits().map(Hole::Pit).collect();
    let (mut dropped, heap) = (Vec::new(), rng.usize(1..=seeds.into()));
    while dropped.len() < seeds.into() {
        dropped.extend(vec![rng.choice(&holes).copied(); rng.usize(1..=heap)]);
    }
    dropped.truncate(seeds.into());
    let count = |hole| dropped.iter().filter(|&&seed| seed == Some(hole)).count() as u8;
    let turn = Turn::Pick(Side::BOTH[rng.usize(..2)]);
    Game::from_position(rules, Position::new(rules.layout(), turn, count).unwrap()).unwrap()
}

#[test]
fn every_model_agrees_with_the_rules_in_every_rule_set() {
    let (mut rng, mut repetitions) = (Rng::with_seed(1), [0; 2]);
    for rules in Rules::all() {
        // The seeds of the start are no part of a model, and the heaps have every number of them.
        if rules.option("seeds").is_some_and(|seeds| seeds != "4") {
            continue;
        }
        let mut games = vec![Game::new(rules); 5];
        let sizes = (2..=rules.layout().max_seeds).rev();
        games.extend(sizes.map(|seeds| heaps(rules, seeds, &mut rng)));
        for game in games {
            repetitions[0] += u32::from(follow(PlainModel(rules), game.clone(), &mut rng));
            let Some(packed) = PackedModel::of(rules) else {
                continue;
            };
            repetitions[1] +=
                u32::from(with_model!(packed, model => follow(model, game, &mut rng)));
        }
    }
    assert!(
        repetitions.iter().all(|&count| count > 50),
        "{repetitions:?}"
    );
}

/// Takasia, a wait in the house and a clash of two hands need a game from the start, and are rare there.
#[test]
fn the_packed_models_agree_with_the_rules_in_many_whole_games() {
    let mut rng = Rng::with_seed(2);
    for preset in [
        Preset::Congkak,
        Preset::Sungka,
        Preset::Bao,
        Preset::Kujifunza,
    ] {
        let packed = PackedModel::of(preset.rules()).unwrap();
        for _ in 0..1_000 {
            with_model!(packed, model => follow(model, Game::new(preset.rules()), &mut rng));
        }
    }
}

#[test]
fn a_short_sighted_player_takes_a_chain_to_end_where_they_lose_count() {
    let rules = "sungka,opening=alternate".parse().unwrap();
    let Some(PackedModel::Congkak(model)) = PackedModel::of(rules) else {
        panic!("Sungka has Congkak's model");
    };
    // A reaches C, C reaches F, and F reaches the store.
    let position = rules
        .parse_position("2-0-2-0-0-1-0-1-1-1-1-1-1-1-0-0-S")
        .unwrap();
    let first_pit_seen_for = |laps| {
        let mut children = Vec::new();
        model
            .with_sight(laps)
            .children(model.board(&position), |child| children.push(child));
        let child = children.iter().find(|child| child.choice == 0).unwrap();
        (child.gain, child.next)
    };
    assert_eq!(first_pit_seen_for(2), (0, Next::Opponent));
    assert_eq!(first_pit_seen_for(3), (1, Next::Mover));
}

#[test]
fn every_rule_set_of_the_first_fourteen_presets_has_a_packed_model() {
    for rules in Rules::all() {
        let is_packed = PackedModel::of(rules).is_some();
        assert!(is_packed || rules.preset() > Preset::OAnQuan, "{rules}");
    }
}

#[test]
fn the_seeds_of_the_start_are_no_part_of_a_packed_model() {
    for rules in Rules::all() {
        let fuller = rules.with("seeds", "6").unwrap_or(rules);
        assert_eq!(PackedModel::of(rules), PackedModel::of(fuller));
    }
}

#[test]
fn ranks_number_the_boards_without_gaps() {
    assert_eq!(boards_below(13), 2_704_156);
    for seeds in [0, 1, 5, 13, 72] {
        let (first, end) = (boards_below(seeds), boards_below(seeds + 1));
        let sample = (first..end).step_by(1 + (end - first) as usize / 20_000);
        for index in sample.chain([end - 1]) {
            let board = unrank(index, seeds);
            assert_eq!((rank(board), board.seeds_in_play()), (index, seeds));
        }
    }
}

#[test]
fn a_kazan_board_knows_what_its_next_move_can_win() {
    let (mut rng, mut claims) = (Rng::with_seed(1), 0);
    for preset in [Preset::Togyzkumalak, Preset::Bestemshe].repeat(50) {
        let mut game = Game::new(preset.rules());
        while let Some(mv) = rng.choice(game.legal_moves()) {
            let play = |mv| Summary::play(&mut game.clone(), mv).unwrap();
            let moves = Vec::from_iter(game.legal_moves().map(play));
            let by = |kind| moves.iter().filter(move |it| it.capture_rule == Some(kind));
            let most = by("even").map(|it| it.captured).max();
            let prizes = (most.unwrap_or(0), by("tuzdyk").count() > 0);
            assert_eq!(KazanBoard::new(&game.position()).prizes(0), prizes);
            claims += u32::from(prizes.1);
            game.play(mv).unwrap();
        }
    }
    assert!(claims > 100);
}
