//! A name is found by what people can type.

use mancala_record::folded;

#[test]
fn a_name_folds_like_its_plain_spelling() {
    for (name, typed) in [
        ("Пётр Семёнов", "петр семенов"),
        ("Семёнов", "semenov"),
        ("Қожанәсіп", "Кожанасип"),
        ("Ғалымжан Өмірұлы Үңгір", "галымжан омирулы унгир"),
        ("Ольга", "olga"),
        ("Андрей", "Андреи\u{306}"),
        ("Kɔfi Ɛsi Ɖela", "kofi esi dela"),
        ("Šimek Dvořák", "simek dvorak"),
        ("Weiß", "weiss"),
        ("WEIẞ", "weiss"),
        ("N’Guessan", "n'guessan"),
        ("Nʼguessan", "nguessan"),
        ("İbrahim Işık Çağrı", "ibrahim isik cagri"),
        ("Nguyễn Đức Phương", "nguyen duc phuong"),
        ("Ọlọ́run Ṣẹ̀gun", "olorun segun"),
        ("Łukasz Żółć", "lukasz zolc"),
        ("Søren Ærø Åsa Þór", "soren aero asa thor"),
        ("Νίκος", "ΝΙΚΟΣ"),
        ("Νίκος", "nikos"),
        ("Zoe\u{301}", "zoé"),
        ("Jean‑Luc\u{a0}Œuf", "jean-luc oeuf"),
        ("Soﬁa", "sofia"),
    ] {
        assert_eq!(folded(name), folded(typed), "{name}");
    }
}

#[test]
fn other_scripts_and_signs_stay_as_they_are() {
    let text = "第一位 🌱 عمر 2025.03.01\n(a-b)";
    assert_eq!(folded(text), text);
}
