//! Developers' tools for the engine. Run them with `cargo lab`.

mod audit;
mod books;
mod clock;
mod course;
mod explanations;
mod head_start;
mod journal;
mod matches;
mod ordering;
mod puzzles;
mod ratings;
mod self_play;
mod train;

use clap::Parser;

/// Developers' tools for the mancala engine.
#[derive(Parser)]
#[command(name = "cargo lab")]
enum Command {
    /// Plays two players against each other, each opening once from either side.
    Match(matches::Match),
    /// Measures what head start evens out two levels, and how soon the app's suggestions find it.
    HeadStart(head_start::Measure),
    /// Explains the mistakes and the hints of games between the low levels, and checks each by the rules.
    Explanations(explanations::Measure),
    /// Finds and verifies the puzzles.
    Puzzles(puzzles::Puzzles),
    /// Finds the examples of the course.
    Course(course::Generate),
    /// Rates the levels, by matches between neighbours.
    RateLevels(ratings::Levels),
    /// Rates the puzzles, by which levels solve them.
    RatePuzzles(ratings::Puzzles),
    /// Measures how well ten games rate a player who plays like a level.
    CheckRatings(ratings::Simulation),
    /// Trains the network that orders the solver's moves.
    TrainOrdering(ordering::Training),
    /// Writes an opening book, or goes on with it.
    Book(books::Generate),
    /// Walks every reply to a book's moves, and checks that the book keeps its promise.
    CheckBook(books::Check),
    /// Trains one of the evaluation networks from nothing, by self-play.
    Train(train::Train),
    /// Holds each move of a UCI program to the solver, and times it.
    Audit(audit::Audit),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Match(settings) => settings.run(),
        Command::HeadStart(settings) => settings.run(),
        Command::Explanations(settings) => settings.run(),
        Command::Puzzles(settings) => settings.run(),
        Command::Course(settings) => settings.run(),
        Command::RateLevels(settings) => settings.run(),
        Command::RatePuzzles(settings) => settings.run(),
        Command::CheckRatings(settings) => settings.run(),
        Command::TrainOrdering(settings) => settings.run(),
        Command::Book(settings) => settings.run(),
        Command::Audit(settings) => settings.run(),
        Command::CheckBook(settings) => settings.run(),
        Command::Train(settings) => settings.run(),
    }
}
