//! Opening books for the games that can be solved.

mod check;
mod file;
mod generate;
mod walk;

pub use self::check::Check;
pub use self::file::{BookFile, FOLDER};
pub use self::generate::Generate;
