//! How the games are grouped wherever one is chosen.

use mancala_rules::Preset;

/// Games that share their main idea, and are listed together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Store,
    Harvest,
    EvenPits,
    LongChains,
    FourRows,
}

impl Family {
    pub const fn of(preset: Preset) -> Self {
        match preset {
            Preset::Awele | Preset::Oware | Preset::Ouril => Self::Harvest,
            Preset::Mangala | Preset::Togyzkumalak | Preset::Bestemshe => Self::EvenPits,
            Preset::Congkak | Preset::Sungka | Preset::OAnQuan => Self::LongChains,
            Preset::Bao | Preset::Kujifunza => Self::FourRows,
            _ => Self::Store,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Store => "store",
            Self::Harvest => "harvest",
            Self::EvenPits => "even-pits",
            Self::LongChains => "long-chains",
            Self::FourRows => "four-rows",
        }
    }

    /// Each family stands where its first game does.
    pub fn group(games: Vec<Preset>) -> Vec<(Self, Vec<Preset>)> {
        let mut groups: Vec<(Self, Vec<Preset>)> = Vec::new();
        for game in games {
            let family = Self::of(game);
            match groups.iter_mut().find(|(known, _)| *known == family) {
                Some((_, members)) => members.push(game),
                None => groups.push((family, vec![game])),
            }
        }
        groups
    }
}
