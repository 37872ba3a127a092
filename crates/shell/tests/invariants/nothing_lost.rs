//! With any read or write failing, late or cut short at any step, whatever a person typed, played or
//! earned is still stored unless they deleted it, and the app claims no success that it did not have.

use fastrand::Rng;
use mancala_rules::{Move, Preset};
use mancala_shell::*;

use crate::browser::{Browser, Luck};
use crate::ledger::Ledger;
use crate::world::{World, go_to_table, look_at};

/// What a tab has been asked for, with the words that have to be there once it says that it is done.
#[derive(Default)]
enum Errand {
    #[default]
    None,
    BringIn(Vec<String>),
    Download(Vec<String>),
}

fn stored_text(tab: &Browser) -> String {
    let listed = look_at(&tab.database, tab.device.date).listed();
    listed.iter().map(|save| save.to_json()).collect()
}

fn begin_import(tab: &mut Browser, ledger: &mut Ledger, rng: &mut Rng) -> Errand {
    let count = rng.choice([2, 3, 22]).unwrap();
    let words = Vec::from_iter((0..count).map(|_| ledger.new_word()));
    let games = words
        .iter()
        .map(|word| format!("[Round \"{word}\"] 1. B e *\n"));
    tab.post(Msg::OpenDialog(Dialog::Import));
    tab.choose_file("club.ogn", String::from_iter(games));
    Errand::BringIn(words)
}

fn begin_restore(tab: &mut Browser, ledger: &mut Ledger) -> Errand {
    let word = ledger.new_word();
    let mut save = Browser::open("rules=oware&moves=A").save().clone();
    save.id.clone_from(&word);
    let entries = [(format!("game/1-{word}"), save.to_json())];
    tab.post(Msg::OpenDialog(Dialog::Settings));
    tab.choose_backup(&crate::browser::backup_of(&entries));
    Errand::BringIn(vec![word])
}

fn begin_download(tab: &mut Browser, ledger: &Ledger, rng: &mut Rng) -> Errand {
    let stored = stored_text(tab);
    let is_backup = rng.bool();
    // An export has no ids.
    let is_due = |word: &&String| {
        stored.contains(*word) && (is_backup || !stored.contains(&format!("\"id\":\"{word}")))
    };
    let words = ledger.words.iter().filter(is_due).cloned().collect();
    tab.post(Msg::OpenDialog(Dialog::Games));
    tab.post(Msg::List(ListMsg::CancelExport));
    tab.downloads.clear();
    let ask = if is_backup {
        ListMsg::BackUp
    } else {
        ListMsg::Export
    };
    tab.post(Msg::List(ask));
    Errand::Download(words)
}

fn delete_or_undelete(tab: &mut Browser, ledger: &mut Ledger, rng: &mut Rng) {
    tab.post(Msg::OpenDialog(Dialog::Games));
    let saves = tab.listed();
    if let Some(undo) = tab.undo_of_delete()
        && rng.bool()
    {
        tab.post(undo);
    } else if !saves.is_empty() {
        let row = rng.usize(..saves.len().min(4));
        ledger.forget(&saves[row].to_json(), &Move::text(saves[row].game.moves()));
        tab.post(tab.action(GameAction::Delete, row));
    }
}

/// Returns whether the tab has claimed that its errand is done.
fn check_claim(tab: &mut Browser, errand: &Errand, ledger: &mut Ledger, context: &str) -> bool {
    match errand {
        Errand::BringIn(words) => {
            let is_claimed = matches!(
                tab.status(),
                Some(ListStatus::Imported(_) | ListStatus::Restored(_))
            );
            if is_claimed {
                let stored = stored_text(tab);
                for word in words {
                    assert!(stored.contains(word), "{context}: {word} is not stored");
                }
                ledger.words.extend(words.iter().cloned());
            }
            is_claimed
        }
        Errand::Download(words) => {
            let Some(file) = tab.downloads.pop() else {
                return false;
            };
            for word in words.iter().filter(|word| ledger.words.contains(*word)) {
                assert!(file.text.contains(word), "{context}: {word} is left out");
            }
            true
        }
        Errand::None => false,
    }
}

fn any_luck(rng: &mut Rng, failures_in_ten: u8) -> Luck {
    if rng.u8(..10) >= failures_in_ten {
        Luck::Works
    } else if rng.bool() {
        Luck::Fails
    } else {
        Luck::SeemsToFail
    }
}

/// Returns how many things had to be kept, and how many claims were checked.
fn run(seed: u64) -> (usize, usize) {
    let context = format!("seed {seed}");
    let mut world = World::new(seed);
    let mut ledgers = [Ledger::beginning_at(0), Ledger::beginning_at(10_000)];
    let mut errands: [[Errand; 2]; 2] = Default::default();
    let mut failures_in_ten = 0;
    let mut claims = 0;
    for _ in 0..700 {
        let place = world.any_place();
        let ledger = &mut ledgers[place.device];
        let errand = &mut errands[place.device][place.tab];
        let is_free = matches!(errand, Errand::None);
        match world.rng.u8(..60) {
            0 => failures_in_ten = world.rng.choice([0, 0, 1, 3, 10]).unwrap(),
            1..6 => world.hear_news(place),
            choice => world.in_tab(place, |tab, rng| match choice {
                6 if !tab.is_going_back() => {
                    *errand = Errand::None;
                    tab.begin_reload();
                }
                7..20 if is_free => ledger.do_something(tab, rng),
                20 if is_free => delete_or_undelete(tab, ledger, rng),
                21 if is_free => {
                    go_to_table(tab);
                    *errand = match rng.u8(..4) {
                        0 => begin_import(tab, ledger, rng),
                        1 => begin_restore(tab, ledger),
                        _ => begin_download(tab, ledger, rng),
                    };
                }
                22..26 => tab.post(Msg::Table(mancala_play::Msg::Tick)),
                26..40 => tab.carry_out_next(any_luck(rng, failures_in_ten)),
                40..50 => tab.deliver_next(),
                _ => {
                    for _ in 0..6 {
                        tab.carry_out_next(any_luck(rng, failures_in_ten));
                        tab.deliver_next();
                    }
                }
            }),
        }
        world.in_tab(place, |tab, _| {
            if check_claim(tab, errand, ledger, &context) {
                *errand = Errand::None;
                claims += 1;
            } else if tab.queue.is_empty() && tab.answers.is_empty() && tab.notices().is_empty() {
                // It has been refused.
                *errand = Errand::None;
            }
        });
    }

    // Storage works again, and somebody goes on playing in each tab.
    for place in World::places() {
        world.in_tab(place, |tab, _| {
            tab.finish();
            tab.wait(60_000.0);
        });
    }
    for place in World::places() {
        world.quietly(place, |tab, _| {
            tab.begin_quickly(Preset::Awele, Opponent::Friend);
        });
    }
    for (device, ledger) in ledgers.iter().enumerate() {
        ledger.check(world.look(device), &context);
    }
    (ledgers.iter().map(Ledger::size).sum(), claims)
}

#[test]
fn nothing_is_lost_and_nothing_is_claimed_falsely_whatever_storage_does() {
    let runs = Vec::from_iter(crate::seeds(12).map(run));
    let kept: usize = runs.iter().map(|(kept, _)| kept).sum();
    let claims: usize = runs.iter().map(|(_, claims)| claims).sum();
    let is_thorough = kept > 20 * runs.len() && claims > 2 * runs.len();
    assert!(is_thorough, "only {kept} things kept and {claims} claims");
}
