//! The contents of the app's sheets.

mod embed;
mod game_list;
mod games;
mod menu;
mod new_game;
pub(super) mod rules;
pub(super) mod settings;
mod share;

pub(super) use games::Games;
pub(super) use new_game::NewGame;
pub(super) use share::Share;
