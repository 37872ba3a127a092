//! `mancala engine`: UCI over standard input and output.

use std::hash::{BuildHasher, RandomState};
use std::io::{BufRead, Write};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Instant;

use mancala_engine::Uci;
use mancala_engine::network::Kind;

/// Reads lines on a thread, so that `stop` is read during a search.
fn input() -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut lines = std::io::stdin().lock().split(b'\n').map_while(Result::ok);
        lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
    });
    receiver
}

/// Books and weights are built in, so that the program is one file.
fn read(path: &str) -> Option<Vec<u8>> {
    match path {
        "books/bantumi-4.txt" => Some(include_bytes!("../../../books/bantumi-4.txt").into()),
        "books/kalah-4.txt" => Some(include_bytes!("../../../books/kalah-4.txt").into()),
        "books/mangala-4.txt" => Some(include_bytes!("../../../books/mangala-4.txt").into()),
        _ => Kind::at(path).map(|kind| kind.weights().into()),
    }
}

pub fn run(out: &mut impl Write) -> std::io::Result<()> {
    let (input, began) = (input(), Instant::now());
    let clock = || began.elapsed().as_secs_f64() * 1e3;
    let mut uci = Uci::new(RandomState::new().hash_one(()) as u32);
    while !uci.is_over() {
        let received = if uci.is_busy() {
            input.try_recv()
        } else {
            input.recv().map_err(Into::into)
        };
        match received {
            Ok(line) => uci.push_line(&line),
            Err(TryRecvError::Disconnected) => uci.end_input(),
            Err(TryRecvError::Empty) => {}
        }
        for line in uci.work(&clock, &read) {
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}
