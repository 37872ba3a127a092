//! What holds for every game's board, in every appearance and at every size.

use mancala_record::BoardSet;
use mancala_rules::{Hole, Place, Preset, Side, Variant};

use super::{Area, COUNTABLE, Geometry, Point};
use crate::stage::Stage;
use crate::svg::Chip;
use crate::{Appearance, Colours};

/// The room that a table leaves its board, from a small phone to a desktop.
const SPACES: [(f32, f32); 6] = [
    (312.0, 400.0),
    (352.0, 500.0),
    (420.0, 220.0),
    (560.0, 860.0),
    (1010.0, 540.0),
    (1900.0, 760.0),
];

fn appearance(preset: Preset) -> Appearance {
    Appearance {
        layout: preset.rules().layout(),
        set: BoardSet::suiting(preset),
        bottom: Side::South,
        colours: Colours::SunFor(Side::South),
        has_letters: false,
        has_room_for_notes: false,
        is_clear: false,
        is_line_art: false,
    }
}

fn every_stage() -> Vec<Stage> {
    let mut stages = Vec::new();
    for &preset in Preset::ALL {
        let usual = appearance(preset);
        let clear = Appearance {
            is_clear: true,
            ..usual
        };
        let studied = Appearance {
            bottom: Side::North,
            has_letters: true,
            has_room_for_notes: true,
            ..usual
        };
        for appearance in [usual, clear, studied] {
            stages.extend(SPACES.map(|space| Stage::new(appearance, space, "board".into())));
        }
    }
    stages
}

fn overlap(one: Area, other: Area) -> bool {
    let sideways = (one.centre.x - other.centre.x).abs() + 0.01;
    let upwards = (one.centre.y - other.centre.y).abs() + 0.01;
    sideways < one.half_width + other.half_width && upwards < one.half_height + other.half_height
}

fn contains(outer: Area, inner: Area) -> bool {
    let sideways = (outer.centre.x - inner.centre.x).abs() + inner.half_width;
    let upwards = (outer.centre.y - inner.centre.y).abs() + inner.half_height;
    sideways <= outer.half_width + 0.01 && upwards <= outer.half_height + 0.01
}

fn plate(centre: Point, characters: usize, font_size: f32) -> Area {
    let (half_width, half_height) = Chip::half_size(characters, font_size);
    Area {
        centre,
        half_width,
        half_height,
    }
}

fn count_plate(geometry: &Geometry, hole: Hole) -> Area {
    let size = match hole {
        Hole::Pit(_) => geometry.count_size,
        _ => geometry.total_size(),
    };
    plate(geometry.count(hole), 2, size)
}

#[test]
fn holes_counts_and_notes_lie_on_the_slab_and_clear_of_each_other() {
    for Stage { geometry, .. } in every_stage() {
        let Appearance { layout, .. } = geometry.appearance;
        let mut parts = Vec::from_iter(layout.holes().map(|hole| geometry.hole(hole)));
        for hole in layout.holes() {
            // A clear board has each pit's count in the pit.
            if !geometry.appearance.is_clear || hole.pit().is_none() {
                parts.push(count_plate(&geometry, hole));
            }
        }
        if geometry.appearance.has_room_for_notes {
            let note = |pit| {
                plate(
                    geometry.note(pit),
                    geometry.note_characters,
                    geometry.note_size(),
                )
            };
            parts.extend(layout.row(Side::South).map(note));
        }
        for (index, &part) in parts.iter().enumerate() {
            assert!(contains(geometry.slab(), part), "{index} {geometry:?}");
            let clash = parts[..index].iter().position(|&it| overlap(it, part));
            assert_eq!(clash, None, "{index} {geometry:?}");
        }
    }
}

#[test]
fn each_pit_has_a_target_of_its_own_around_it() {
    for Stage { geometry, .. } in every_stage() {
        let layout = geometry.appearance.layout;
        for pit in layout.pits() {
            let target = geometry.target(pit);
            assert!(contains(target, geometry.hole(pit.into())), "{geometry:?}");
            let mut others = layout.pits().filter(|&other| other != pit);
            assert!(!others.any(|other| overlap(geometry.target(other), target)));
        }
    }
}

#[test]
fn every_pit_of_bao_can_be_tapped_on_a_phone() {
    let stage = Stage::new(appearance(Preset::Bao), (352.0, 480.0), "board".into());
    for pit in stage.appearance().layout.pits() {
        let target = stage.geometry.target(pit);
        let pixels = 2.0 * stage.scale * target.half_width.min(target.half_height);
        assert!(pixels >= 44.0, "{pixels}");
    }
}

#[test]
fn up_to_eight_seeds_lie_apart_and_any_heap_lies_in_its_hole() {
    for stage in every_stage() {
        let radius = stage.geometry.seed_radius();
        for hole in stage.appearance().layout.holes() {
            for seeds in (1..=COUNTABLE).chain([30, 160]) {
                let places = stage.places(hole, seeds);
                assert_eq!(places.len(), seeds);
                for (index, &centre) in places.iter().enumerate() {
                    let seed = plate(centre, 0, 0.0).grown(radius - 1.0);
                    let context = (hole, seeds, stage.geometry);
                    assert!(contains(stage.geometry.hole(hole), seed), "{context:?}");
                    let is_near =
                        |it: &Point| (it.x - centre.x).hypot(it.y - centre.y) < 1.75 * radius;
                    let must_lie_apart = seeds <= COUNTABLE && hole.pit().is_some();
                    assert!(
                        !must_lie_apart || !places[..index].iter().any(is_near),
                        "{context:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn pits_lie_in_the_rows_and_columns_that_the_rules_give() {
    for &preset in Preset::ALL {
        let geometry = Geometry::fitting(appearance(preset), (1000.0, 400.0));
        let layout = geometry.appearance.layout;
        for pit in layout.pits() {
            let centre = |pit| geometry.hole(Hole::Pit(pit)).centre;
            let here = centre(pit);
            let below = layout.pits().filter(|&it| centre(it).y > here.y + 1.0);
            let to_the_left = layout.pits().filter(|&it| centre(it).x < here.x - 1.0);
            let place = Place::Grid {
                row: below.count() as u8 / layout.columns,
                column: to_the_left.count() as u8 / layout.rows(),
            };
            assert_eq!(place, layout.place(pit.into()), "{preset:?} {pit}");
        }
    }
}
