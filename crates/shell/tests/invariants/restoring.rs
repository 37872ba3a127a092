//! A restore loses no edit of either side, and restoring both ways leaves both devices alike.

use mancala_record::{Save, Settings};
use mancala_shell::*;

use crate::browser::Browser;
use crate::ledger::{Ledger, stars_of_all};
use crate::world::World;

/// All that a person can find on a device.
fn contents(mut tab: Browser) -> String {
    let mut saves = tab.listed();
    saves.sort_by(|one, other| one.id.cmp(&other.id));
    let mut lines = Vec::new();
    for save in &saves {
        let collection = save.membership.as_ref();
        let name = collection.and_then(|member| tab.collection_name(&member.collection));
        lines.push(format!("{name:?} {}", with_owner(save, &tab).to_json()));
    }
    for player in tab.players() {
        lines.push(format!(
            "{} {} {:?}",
            player.id, player.name, player.picture
        ));
    }
    // Each device has a first player of its own, and somebody in front of it.
    let settings = Settings {
        player: None,
        ..tab.settings().clone()
    };
    lines.push(settings.to_json());
    lines.push(format!("{:?}", stars_of_all(&mut tab)));
    lines.join("\n")
}

/// A game of one person that names no player is the first player's.
fn with_owner(save: &Save, tab: &Browser) -> Save {
    let mut save = save.clone();
    let first = tab.players().into_iter().find(|player| player.is_first);
    if let (Some(side), Some(first)) = (save.lone_human(), first) {
        save.players[side.index()].profile.get_or_insert(first.id);
    }
    save
}

fn back_up(world: &mut World, device: usize) -> String {
    let place = world.any_tab_of(device);
    world.quietly(place, |tab, _| {
        tab.send(Msg::OpenDialog(Dialog::Games));
        tab.back_up()
    })
}

fn restore(world: &mut World, device: usize, backup: &str) {
    let place = world.any_tab_of(device);
    world.quietly(place, |tab, _| tab.restore(backup));
}

fn run(seed: u64) {
    let mut world = World::new(seed);
    let mut ledger = Ledger::default();
    let mut older_backups = Vec::new();
    for place in World::places().step_by(2) {
        world.quietly(place, |tab, _| {
            tab.import("club.ogn", "1. B e *\n1. A a 1-0")
        });
    }
    for round in 0..4 {
        let context = format!("seed {seed}, round {round}");
        for _ in 0..14 {
            let place = world.any_place();
            world.quietly(place, |tab, rng| ledger.do_something(tab, rng));
        }
        let from_first = back_up(&mut world, 0);
        let mut from_second = back_up(&mut world, 1);
        restore(&mut world, 1, &from_first);
        if world.rng.bool() {
            from_second = back_up(&mut world, 1);
        }
        restore(&mut world, 0, &from_second);

        for device in 0..2 {
            ledger.check(world.look(device), &context);
        }
        let alike = contents(world.look(0));
        assert_eq!(alike, contents(world.look(1)), "{context}");

        older_backups.extend([from_first, from_second]);
        let older = world.rng.choice(&older_backups).unwrap().clone();
        let mut tab = world.look(round % 2);
        tab.restore(&older);
        let is_news = |save: &&Save| !save.is_blank() && !alike.contains(&save.id);
        let listed = tab.listed();
        assert_eq!(
            listed.iter().find(is_news),
            None,
            "{context}: an older backup"
        );
        ledger.check(tab, &context);
    }
}

#[test]
fn restoring_both_ways_loses_no_edit_and_leaves_both_devices_alike() {
    crate::seeds(6).for_each(run);
}
