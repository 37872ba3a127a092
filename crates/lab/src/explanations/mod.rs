//! Measures how often the explainer finds something to say, and whether that is true.

mod check;

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use mancala_engine::{Engine, Goal, Limits};
use mancala_explain::{Cause, Explanation, has_unseen_choice, why_bad, why_good};
use mancala_protocol::{Evaluation, Level, SEED};
use mancala_rules::{Game, Move, Preset, Rules, Variant};

use crate::clock::clock;
use crate::self_play::{self, MOST_MOVES, level_move};

/// The mistakes that ought to have a cause cost at least this.
const COSTLY: i32 = 4 * SEED;
/// The same where scores are chances of winning.
const COSTLY_CHANCE: i32 = 12 * SEED;

#[derive(clap::Args)]
pub struct Measure {
    /// The rule sets [default: every preset].
    #[arg(long)]
    rules: Vec<Rules>,
    /// How many games to play in each.
    #[arg(long, default_value_t = 40)]
    games: usize,
    /// The positions that each analysis looks at.
    #[arg(long, default_value_t = 50_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Do without the endgame tables, which take some seconds to build.
    #[arg(long)]
    no_tables: bool,
    /// Also print each explanation.
    #[arg(long)]
    list: bool,
}

#[derive(Default)]
struct Tally {
    hints: usize,
    hints_without_idea: usize,
    /// Those of them that have no proved win or draw to tell of either.
    long_run: usize,
    mistakes: usize,
    causes: BTreeMap<&'static str, usize>,
    checked: usize,
    untrue: usize,
}

impl Measure {
    pub fn run(&self) -> Result<()> {
        let mut rule_sets = self.rules.clone();
        if rule_sets.is_empty() {
            rule_sets.extend(Preset::ALL.iter().map(|preset| preset.rules()));
        }
        println!(
            "rules\tchecked\tfalse\thints\tno idea %\tlong run %\tmistakes\twith a cause %\tcauses"
        );
        let mut untrue = 0;
        for rules in rule_sets {
            let mut tally = Tally::default();
            let mut rng = Rng::with_seed(self.seed);
            let mut engine = Engine::default();
            if rules.harvests() && !self.no_tables {
                engine.prepare(rules, &clock, f64::INFINITY);
            }
            for _ in 0..self.games {
                self.measure_game(rules, &mut rng, &mut engine, &mut tally)?;
            }
            println!("{rules}\t{}", tally.row());
            untrue += tally.untrue;
        }
        ensure!(untrue == 0, "{untrue} explanations are false");
        Ok(())
    }

    fn measure_game(
        &self,
        rules: Rules,
        rng: &mut Rng,
        engine: &mut Engine,
        tally: &mut Tally,
    ) -> Result<()> {
        let levels = [
            Level::try_from(rng.u8(1..=5))?,
            Level::try_from(rng.u8(1..=5))?,
        ];
        let mut game = self_play::fair_start(rules, rng.u64(..));
        while let Some(side) = game.position().mover()
            && game.moves().len() < MOST_MOVES
        {
            let played = level_move(engine, &game, levels[side.index()], rng.u32(..))?;
            let analysis = engine.run(&game, Goal::Analyse(Limits::nodes(self.nodes)), &clock)?;
            self.measure_hint(&game, &analysis, tally);
            self.measure_move(&game, played, &analysis, tally)?;
            game.play(played)?;
        }
        Ok(())
    }

    fn measure_hint(&self, game: &Game, analysis: &Evaluation, tally: &mut Tally) {
        tally.hints += 1;
        let Some(explanation) = why_good(game, &analysis.lines[0].moves) else {
            let best = &analysis.lines[0];
            tally.hints_without_idea += 1;
            tally.long_run += usize::from(!best.exact || best.score < 0);
            return;
        };
        let is_true = check::is_true_of_good_move(game, &explanation);
        self.note(game, "hint", &explanation, is_true, tally);
    }

    fn measure_move(
        &self,
        game: &Game,
        played: Move,
        analysis: &Evaluation,
        tally: &mut Tally,
    ) -> Result<()> {
        let best = &analysis.lines[0];
        let played = analysis.line_of(played).context("a move has no score")?;
        let costly = if game.rules().layout().has_stores() {
            COSTLY
        } else {
            COSTLY_CHANCE
        };
        let cost = best.score - played.score;
        if cost < costly || has_unseen_choice(game) {
            return Ok(());
        }
        tally.mistakes += 1;
        let moves = format!("{} for {}, {cost}", played.moves[0], best.moves[0]);
        let Some(cause) = why_bad(game, played, best) else {
            if self.list {
                let lines = [played, best].map(|line| Move::text(&line.moves)).join(" ");
                eprintln!(
                    "{} {} {moves}: unexplained {lines}",
                    game.rules(),
                    game.position()
                );
            }
            return Ok(());
        };
        let explanation = cause.explanation();
        *tally.causes.entry(explanation.idea.name()).or_default() += 1;
        let kind = match cause {
            Cause::Missed(_) => "missed",
            Cause::Allowed(_) => "allowed",
            Cause::Spent(_) => "spent",
        };
        let is_true = check::is_true_of_mistake(game, played.moves[0], best.moves[0], &cause);
        self.note(
            game,
            &format!("{moves}: {kind}"),
            explanation,
            is_true,
            tally,
        );
        Ok(())
    }

    fn note(&self, game: &Game, what: &str, found: &Explanation, is_true: bool, tally: &mut Tally) {
        tally.checked += 1;
        if !is_true {
            tally.untrue += 1;
        }
        if self.list || !is_true {
            let verdict = if is_true { "" } else { "FALSE " };
            let (rules, position) = (game.rules(), game.position());
            let (idea, line) = (found.idea.name(), Move::text(&found.line));
            eprintln!(
                "{verdict}{rules} {position} {what} {idea} {} {line}",
                found.seeds
            );
        }
    }
}

impl Tally {
    fn row(&self) -> String {
        let percent = |part: usize, all: usize| 100.0 * part as f64 / all.max(1) as f64;
        let no_idea = percent(self.hints_without_idea, self.hints);
        let long_run = percent(self.long_run, self.hints);
        let with_cause = percent(self.causes.values().sum(), self.mistakes);
        let causes = self
            .causes
            .iter()
            .map(|(name, count)| format!("{name} {count}"));
        format!(
            "{}\t{}\t{}\t{no_idea:.1}\t{long_run:.1}\t{}\t{with_cause:.1}\t{}",
            self.checked,
            self.untrue,
            self.hints,
            self.mistakes,
            Vec::from_iter(causes).join(", ")
        )
    }
}
