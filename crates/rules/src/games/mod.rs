//! One file a game, and the list of them. Games that differ only in their options share a file.

mod bao;
mod congkak;
mod harvest;
mod kazan;
mod mangala;
mod oanquan;
mod ouril;
mod store;

crate::preset::list_games! {
    store::StoreGame {
        /// Mancala with three seeds a pit, where a capture needs no facing seeds.
        #[default]
        Bantumi = "bantumi" => BANTUMI,
        /// Standard Kalah.
        Kalah = "kalah" => KALAH,
        /// Forced chains and no captures.
        Avalanche = "avalanche" => AVALANCHE,
    }
    harvest::HarvestGame {
        /// The harvest game in which the starved player reaps.
        Awele = "awele" => AWELE,
        /// Oware by the Abapa rules.
        Oware = "oware" => OWARE,
    }
    mangala::Mangala {
        /// Turkey's school game.
        Mangala = "mangala" => MANGALA,
    }
    kazan::KazanGame {
        /// The national game of Kazakhstan and Kyrgyzstan.
        Togyzkumalak = "togyzkumalak" => Togyzkumalak,
        /// The small game that Togyzkumalak's players begin with.
        Bestemshe = "bestemshe" => Bestemshe,
    }
    ouril::Ouril {
        /// Cape Verde's Oware.
        Ouril = "ouril" => OURIL,
    }
    congkak::CongkakGame {
        /// Malaysia's game of long chains, which both players open at once.
        Congkak = "congkak" => CONGKAK,
        /// Its relative in the Philippines and Indonesia.
        Sungka = "sungka" => SUNGKA,
    }
    bao::BaoGame {
        /// Bao la Kiswahili, East Africa's game of four rows.
        Bao = "bao" => Kiswahili,
        /// Bao for beginners.
        Kujifunza = "kujifunza" => Kujifunza,
    }
    oanquan::OAnQuan {
        /// Vietnam's game of citizens and mandarins.
        OAnQuan = "oanquan" => USUAL,
    }
}
