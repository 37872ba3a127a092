//! A fixed bench. Its counts are the same on every device, so any change of the search shows here.

use mancala_engine::Uci;

use crate::support;

/// The score, positions and line of the last report, as in `35 4096 FfBe`.
fn result(rules: &str, level: u8, moves: &str, go: &str) -> String {
    let mut uci = Uci::new(7);
    uci.push_line(&format!("setoption name Rules value {rules}"));
    uci.push_line(&format!("setoption name Level value {level}"));
    uci.push_line(&format!("position startpos moves {moves}"));
    uci.push_line(go);
    let mut said = Vec::new();
    while uci.is_busy() {
        said.extend(uci.work(&|| 0.0, &support::weights));
    }
    let words: Vec<&str> = said[said.len() - 2].split(' ').collect();
    [words[5], words[7], words[11]].join(" ")
}

#[test]
fn the_top_level_searches_a_fixed_number_of_positions() {
    let bench = [
        ("oware", "go depth 24", "42 132243 FfBcFdBfBeEdAfAeAdEbCaCc"),
        ("awele", "go depth 20", "15 42484 FfBcFaDfCdDeDbDaCeDd"),
        (
            "oware,seeds=1",
            "go depth 40",
            "0 375447 FfEeDdCeBcEbDdEcCeDdEfAeCfFdBeAbDaEcCbBe",
        ),
        (
            "bantumi",
            "go depth 24",
            "200 17036 EfDFcfaCbfeEBDCfdAfeBcCd",
        ),
        (
            "kalah,seeds=6",
            "go depth 20",
            "229 35644 ACbDbFcFBdDCbBcAfEed",
        ),
        ("avalanche", "go depth 12", "3807 4567 FCBEAAEFEBCA"),
        (
            "kalah,leftover=finisher",
            "go depth 14",
            "898 2105 CFcEadFBFAFEFD",
        ),
        ("congkak", "go depth 12", "4214 2165 AaBecEAFCFGG"),
        (
            "bao",
            "go depth 14",
            "99 8266 A6La5LA3Ra5LA5La3RA1La5RA2Lra5RrA6Ra4L",
        ),
        (
            "kujifunza",
            "go depth 12",
            "6126 7113 A6Lb2LB2La1RA1Ra4LB1La1RA3Rb1LB2La5R",
        ),
        (
            "oanquan",
            "go depth 12",
            "2120 15121 BLaLCLbLDRdLCLaLDReLDRdR",
        ),
        (
            "bantumi,chain=optional,free-turn=off",
            "go depth 14",
            "299 4058 ArrrrdsErrrrrb",
        ),
    ];
    assert_eq!(
        bench.map(|(rules, go, _)| result(rules, 8, "", go)),
        bench.map(|(.., expected)| expected)
    );
}

#[test]
fn each_lower_level_searches_a_fixed_number_of_positions() {
    let bench = [
        (
            "oware",
            "FfBe",
            [
                "507 7 C",
                "65 28 Cc",
                "62 100 CfB",
                "-32 228 CcBb",
                "82 667 BcCfA",
                "8 2947 CbEbAcC",
                "15 48440 BcFeCbAdBfB",
            ],
        ),
        (
            "kalah,chain=optional",
            "Fr",
            [
                "-176 3 s",
                "416 8 rF",
                "1006 30 rDr",
                "903 71 rFDr",
                "1926 131 rFCrr",
                "2753 553 rCrrBrr",
                "3172 4868 rCrrBrrrErr",
            ],
        ),
    ];
    assert_eq!(
        bench.map(|(rules, moves, _)| [1, 2, 3, 4, 5, 6, 7].map(|n| result(rules, n, moves, "go"))),
        bench.map(|(.., expected)| expected)
    );
}
