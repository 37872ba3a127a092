//! What head start evens out two levels, and how soon the suggestions after lopsided games find it.

use anyhow::Context;
use fastrand::Rng;
use mancala_engine::Engine;
use mancala_protocol::{Level, Task};
use mancala_record::{HeadStart, Save, Seat, Setup};
use mancala_rules::Rules;

use crate::clock::clock;

/// The scores, in percent, at which a game counts as even.
const EVEN: std::ops::RangeInclusive<f64> = 40.0..=60.0;

#[derive(clap::Args)]
pub struct Measure {
    /// The level that gets the head start.
    weaker: u8,
    stronger: u8,
    #[arg(long)]
    rules: Rules,
    /// How many games measure each head start, and how many series follow the suggestions.
    #[arg(long, default_value_t = 1000)]
    games: usize,
    /// How many games a series has.
    #[arg(long, default_value_t = 6)]
    series: usize,
}

impl Measure {
    pub fn run(&self) -> anyhow::Result<()> {
        let setup = Setup {
            rules: self.rules,
            player_one: Seat::Computer(Level::try_from(self.weaker)?).into(),
            player_two: Seat::Computer(Level::try_from(self.stronger)?).into(),
            ..Setup::default()
        };
        let mut table = Table {
            engine: Engine::default(),
            rng: Rng::with_seed(1),
        };
        let mut even = Vec::new();
        println!("head start\tscore");
        for head_start in 0..=HeadStart::most(self.rules).into() {
            let mut save = Setup {
                head_start,
                ..setup.clone()
            }
            .begin(String::new(), 0);
            let mut points = 0.0;
            for _ in 0..self.games {
                points += table.play(&mut save)?;
                save = save.rematch(String::new());
            }
            let score = self.percent(points);
            println!("{head_start}\t{score:.1}%");
            even.extend(EVEN.contains(&score).then_some(head_start));
        }
        self.follow_suggestions(&mut table, &setup, &even)
    }

    /// Each series begins with no head start, and takes every suggestion.
    fn follow_suggestions(
        &self,
        table: &mut Table,
        setup: &Setup,
        even: &[i32],
    ) -> anyhow::Result<()> {
        let mut saves = vec![(setup.begin(String::new(), 0), false); self.games];
        println!("\ngame\tmean head start\tscore\tseries with an even one: now, so far");
        for game in 1..=self.series {
            let (mut seeds, mut points, mut now, mut so_far) = (0.0, 0.0, 0.0, 0.0);
            for (save, has_been_even) in &mut saves {
                let given = save.head_start().context("a series keeps its start")?;
                let lead = given.lead(save.player_one);
                *has_been_even |= even.contains(&lead);
                seeds += f64::from(lead);
                now += f64::from(even.contains(&lead));
                so_far += f64::from(*has_been_even);
                points += table.play(save)?;
                let next = save.fairer_head_start().unwrap_or(given);
                *save = save.rematch_with(Some(next), String::new());
            }
            let [score, now, so_far] = [points, now, so_far].map(|sum| self.percent(sum));
            let seeds = seeds / self.games as f64;
            println!("{game}\t{seeds:.1}\t{score:.1}%\t{now:.0}%, {so_far:.0}%");
        }
        Ok(())
    }

    fn percent(&self, count: f64) -> f64 {
        100.0 * count / self.games as f64
    }
}

struct Table {
    engine: Engine,
    rng: Rng,
}

impl Table {
    /// Plays a game out, and returns player one's point, half a point or none.
    fn play(&mut self, save: &mut Save) -> anyhow::Result<f64> {
        while let Some(side) = save.game.position().mover() {
            let task = Task::Play {
                level: save.seat(side).level().context("only levels play")?,
                seed: self.rng.u32(..),
                millis: None,
            };
            let choice = self.engine.run(&save.game, task, &clock)?;
            save.game.play(choice.lines[0].moves[0])?;
        }
        let winner = save.game.outcome().and_then(|outcome| outcome.winner());
        Ok(winner.map_or(0.5, |side| f64::from(side == save.player_one)))
    }
}
