//! Damaged records, links and saves: each is refused or read, and what is read is written back whole.
//!
//! `FUZZ_ROUNDS=1000000 cargo test -p mancala-notation --test fuzz` runs longer.

use fastrand::Rng;
use mancala_notation::{import, to_text};
use mancala_record::{Link, Record, Save};

const LINK: &str = "rules=bantumi,seeds=4,chain=optional&position=4-4-4-4-4-4-4-4-4-4-4-4-0-0-S\
    &moves=CFsa&end=agreed&south=human&north=3";

const SPLINTERS: [&str; 32] = [
    "½",
    "1-0",
    "/",
    ":",
    " 3 ",
    "=",
    "#rules=",
    " moves ",
    "(",
    ")",
    "{",
    "}",
    "[",
    "]",
    "\"",
    "\\",
    "\n",
    "\n\n",
    "\r",
    "\0",
    ";",
    "*",
    "-",
    "1.",
    "…",
    "é",
    "”",
    "%",
    "&",
    "255",
    "99999999999999999999",
    "[FEN \"",
];

// Each check returns whether the input was read.

fn check_record(bytes: &[u8]) -> bool {
    let written = |records: Vec<Record>| {
        records
            .iter()
            .map(|r| to_text(r) + "\n")
            .collect::<String>()
    };
    let read = import(&mancala_notation::decode(bytes)).map(written);
    read.inspect(|text| {
        assert_eq!(
            import(text).map(written).as_ref(),
            Ok(text),
            "{}",
            bytes.escape_ascii()
        );
    })
    .is_ok()
}

fn check_link(bytes: &[u8]) -> bool {
    Link::parse(&String::from_utf8_lossy(bytes))
        .map(|link| assert_eq!(Link::parse(&link.to_string()), Ok(link)))
        .is_ok()
}

fn check_save(bytes: &[u8]) -> bool {
    Save::from_json(&String::from_utf8_lossy(bytes))
        .map(|save| assert_eq!(Save::from_json(&save.to_json()), Ok(save)))
        .is_ok()
}

fn fuzz(seeds: &[Vec<u8>], check: fn(&[u8]) -> bool) {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(1500, |rounds| rounds.parse().unwrap());
    let (mut rng, mut read) = (Rng::with_seed(7), 0);
    for _ in 0..rounds {
        let mut bytes = rng.choice(seeds).unwrap().clone();
        for _ in 0..rng.usize(1..5) {
            let at = rng.usize(..=bytes.len());
            let span = at..bytes.len().min(at + rng.usize(..12));
            match rng.u8(..5) {
                0 => bytes.truncate(at),
                1 => drop(bytes.drain(span)),
                2 => bytes.extend_from_within(span),
                3 => bytes.insert(at, rng.u8(..)),
                _ => drop(bytes.splice(at..at, rng.choice(SPLINTERS).unwrap().bytes())),
            }
        }
        read += usize::from(check(&bytes));
    }
    assert!(
        rounds / 100 < read && read < rounds,
        "{read} of {rounds} were read"
    );
}

#[test]
fn records() {
    let samples = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/records");
    let mut seeds: Vec<_> = [samples, &format!("{samples}/kinds")]
        .into_iter()
        .flat_map(|folder| std::fs::read_dir(folder).unwrap())
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file())
        .map(|path| std::fs::read(path).unwrap())
        .collect();
    seeds.sort();
    seeds.push(b"2S,4,1S/1S,1S,3,1S 21 21 N 50\n1... f {x} (1... a!) 2. A".to_vec());
    seeds.push(b"1. 6 6 {x}\n2. 2 5 1/2-1/2\n1 6 6\n2 2 5 *\nposition startpos moves 6".to_vec());
    fuzz(&seeds, check_record);
}

#[test]
fn links() {
    assert!(Link::parse(LINK).is_ok());
    fuzz(&[LINK.into()], check_link);
}

#[test]
fn saves() {
    let mut save = Save::from_link("id".into(), Link::parse(LINK).unwrap());
    save.undo();
    fuzz(&[save.to_json().into()], check_save);
}
