//! What is on screen, as an address.

use std::fmt;

use mancala_coach::course;
use mancala_explain::Idea;
use mancala_record::OurRules;
use mancala_rules::{Preset, Rules};
use mancala_study::{Grade, lesson, taught_rules};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// What fills the page. Steps and puzzles count from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    /// The game in progress, which has no fragment.
    #[default]
    Play,
    /// `/welcome`: the first screen, which Back leads to from a first game.
    Welcome,
    /// `/games/<id>`: a saved game being stepped through.
    Replay(String),
    /// `/learn`
    Lessons,
    /// `/learn/<rule set>/<step>`
    Lesson(Rules, usize),
    /// `/puzzles`, which lists those of the game in progress, or `/puzzles/<game>`.
    Puzzles(Option<Preset>),
    /// `/puzzles/<game>/<number>`
    Puzzle(Preset, usize),
    /// `/train`, which is about the player's own game, or `/train/<game>`.
    Train(Option<Preset>),
    /// `/train/<game>/<idea>/<step>`: a step of a unit of the course.
    Unit(Preset, Idea, usize),
    /// `/train/<game>/mistake/<id>`: one of the player's own mistakes.
    Drill(Preset, String),
    /// `/analysis`
    Analysis,
    /// `/analysis/mistakes`: those of a review, as they are gone through.
    Mistakes,
    /// `/analysis/play`: a position being played out.
    Playout,
    /// `/best`, which has the rules that it last had, or `/best/<rule set>`.
    Best(Option<Rules>),
    /// `/best/answer`
    Advice,
    /// `/editor`
    Editor,
    /// `/print/puzzles/<game>/<grade>`
    Worksheet(Preset, Grade),
    /// `/print/rules/<rule set>`
    RulesSheet(Rules),
    /// `/our-rules`, or for those of a link `/our-rules/<rule set>` or `/our-rules/<name>/<rule set>`.
    OurRules(Option<OurRules>),
}

/// What lies over a screen. Its name ends the address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    NewGame,
    Rules,
    Settings,
    Games,
    Share,
    Import,
    Export,
    Players,
}

impl Dialog {
    pub const ALL: [Self; 9] = [
        Self::Menu,
        Self::NewGame,
        Self::Rules,
        Self::Settings,
        Self::Games,
        Self::Share,
        Self::Import,
        Self::Export,
        Self::Players,
    ];

    /// Its part of the address.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::NewGame => "new",
            Self::Rules => "rules",
            Self::Settings => "settings",
            Self::Games => "games",
            Self::Share => "share",
            Self::Import => "import",
            Self::Export => "export",
            Self::Players => "players",
        }
    }
}

/// A screen and any dialog over it. It displays as a fragment without the `#`.
///
/// ```
/// use mancala_shell::{Dialog, Route};
///
/// let route = Route::parse("/learn/oware/3/rules").unwrap();
/// assert_eq!(route.dialog, Some(Dialog::Rules));
/// assert_eq!(Route::from(route.screen).to_string(), "/learn/oware/3");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    pub screen: Screen,
    pub dialog: Option<Dialog>,
}

impl From<Screen> for Route {
    fn from(screen: Screen) -> Self {
        Self {
            screen,
            dialog: None,
        }
    }
}

impl Route {
    /// Whether it shows anything that a first game does not need, which the page loads on demand.
    pub(crate) fn needs_later_module(&self) -> bool {
        self.screen.needs_later_module() || self.dialog.is_some_and(|dialog| dialog != Dialog::Menu)
    }

    /// The route of a fragment, if there is such a page.
    pub fn parse(fragment: &str) -> Option<Self> {
        let parts: Vec<&str> = fragment
            .split('/')
            .filter(|part| !part.is_empty())
            .collect();
        if let Some(screen) = Screen::parse(&parts) {
            return Some(screen.into());
        }
        let (last, earlier) = parts.split_last()?;
        let dialog = Dialog::ALL
            .into_iter()
            .find(|dialog| dialog.name() == *last);
        let screen = Screen::parse(earlier)?;
        if dialog? == Dialog::Export && screen != Screen::Analysis {
            return None;
        }
        Some(Self { screen, dialog })
    }
}

/// Such a link is sent in chats, where a stop or a tracker's part may cling to its end.
fn our_rules(name: &str, rules: &str) -> Option<OurRules> {
    let text = decoded(rules);
    let is_notation = |c: char| c.is_ascii_alphanumeric() || "=,-".contains(c);
    let notation = text.split(|c| !is_notation(c)).next()?;
    OurRules::new(&decoded(name), notation.trim_end_matches(',').parse().ok()?)
}

impl Screen {
    fn parse(parts: &[&str]) -> Option<Self> {
        let game = Preset::from_name;
        let rule_set = |text| decoded(text).parse::<Rules>().ok();
        Some(match *parts {
            [] => Self::Play,
            ["welcome"] => Self::Welcome,
            ["games", id] => Self::Replay(decoded(id)),
            ["learn"] => Self::Lessons,
            ["learn", name] => Self::Lesson(taught_rules(rule_set(name)?), 1),
            ["learn", name, step] => {
                let rules = taught_rules(rule_set(name)?);
                let step = step.parse().ok()?;
                if !(1..=lesson(rules).len()).contains(&step) {
                    return None;
                }
                Self::Lesson(rules, step)
            }
            ["puzzles"] => Self::Puzzles(None),
            ["puzzles", name] => Self::Puzzles(Some(game(name)?)),
            ["puzzles", name, number] => Self::Puzzle(game(name)?, number.parse().ok()?),
            ["train"] => Self::Train(None),
            ["train", name] => Self::Train(Some(game(name)?)),
            ["train", name, "mistake", id] => Self::Drill(game(name)?, decoded(id)),
            ["train", name, idea, step] => {
                let (game, idea, step) = (game(name)?, Idea::from_name(idea)?, step.parse().ok()?);
                if !course::units(game).contains(&idea) || !(1..=course::STEPS).contains(&step) {
                    return None;
                }
                Self::Unit(game, idea, step)
            }
            ["analysis"] => Self::Analysis,
            ["analysis", "mistakes"] => Self::Mistakes,
            ["analysis", "play"] => Self::Playout,
            ["best"] => Self::Best(None),
            ["best", "answer"] => Self::Advice,
            ["best", rules] => Self::Best(Some(rule_set(rules)?)),
            ["editor"] => Self::Editor,
            ["print", "puzzles", name, grade] => {
                let grade = Grade::ALL.into_iter().find(|one| one.name() == grade);
                Self::Worksheet(game(name)?, grade?)
            }
            ["print", "rules", rules] => Self::RulesSheet(rule_set(rules)?),
            ["our-rules"] => Self::OurRules(None),
            ["our-rules", rules] => Self::OurRules(Some(our_rules("", rules)?)),
            ["our-rules", name, rules] => Self::OurRules(Some(our_rules(name, rules)?)),
            _ => return None,
        })
    }

    /// Whether its machine or its view is loaded on demand.
    pub const fn needs_later_module(&self) -> bool {
        !matches!(self, Self::Play | Self::Welcome)
    }

    /// Whether the page loads its view on demand.
    pub const fn has_later_view(&self) -> bool {
        !matches!(self, Self::Play | Self::Welcome | Self::Replay(_))
    }

    /// The game whose puzzles it shows or leads to, if it is such a screen. It may leave that to the player's own.
    pub(crate) fn coached_game(&self, own_game: Preset) -> Option<Preset> {
        match *self {
            Self::Puzzles(game) | Self::Train(game) => Some(game.unwrap_or(own_game)),
            Self::Puzzle(game, _) | Self::Worksheet(game, _) => Some(game),
            Self::Unit(game, ..) | Self::Drill(game, _) => Some(game),
            _ => None,
        }
    }

    pub const fn has_coach_words(&self) -> bool {
        matches!(self, Self::Train(_) | Self::Unit(..) | Self::Drill(..))
    }

    /// Whether it is one of the exercises that follow each other.
    pub(crate) const fn is_exercise(&self) -> bool {
        matches!(self, Self::Puzzle(..) | Self::Unit(..) | Self::Drill(..))
    }

    /// Whether only another screen can give it something to show.
    pub(crate) const fn is_sequel(&self) -> bool {
        matches!(self, Self::Mistakes | Self::Playout | Self::Advice)
    }

    pub(crate) const fn is_best_move(&self) -> bool {
        matches!(self, Self::Best(_) | Self::Advice)
    }

    /// Where Back leads from a screen that was opened by its address.
    pub(crate) const fn parent(&self) -> Self {
        match *self {
            Self::Lesson(..) => Self::Lessons,
            Self::Puzzle(preset, _) | Self::Worksheet(preset, _) => Self::Puzzles(Some(preset)),
            Self::Unit(preset, ..) | Self::Drill(preset, _) => Self::Train(Some(preset)),
            Self::Mistakes | Self::Playout => Self::Analysis,
            Self::Advice => Self::Best(None),
            _ => Self::Play,
        }
    }
}

fn decoded(part: &str) -> String {
    percent_decode_str(part).decode_utf8_lossy().into()
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.screen {
            Screen::Play => Ok(()),
            Screen::Welcome => write!(f, "/welcome"),
            Screen::Replay(id) => write!(f, "/games/{}", utf8_percent_encode(id, NON_ALPHANUMERIC)),
            Screen::Lessons => write!(f, "/learn"),
            Screen::Lesson(rules, step) => write!(f, "/learn/{rules}/{step}"),
            Screen::Puzzles(None) => write!(f, "/puzzles"),
            Screen::Puzzles(Some(preset)) => write!(f, "/puzzles/{}", preset.name()),
            Screen::Puzzle(preset, number) => write!(f, "/puzzles/{}/{number}", preset.name()),
            Screen::Train(None) => write!(f, "/train"),
            Screen::Train(Some(preset)) => write!(f, "/train/{}", preset.name()),
            Screen::Unit(preset, idea, step) => {
                write!(f, "/train/{}/{}/{step}", preset.name(), idea.name())
            }
            Screen::Drill(preset, id) => {
                let id = utf8_percent_encode(id, NON_ALPHANUMERIC);
                write!(f, "/train/{}/mistake/{id}", preset.name())
            }
            Screen::Analysis => write!(f, "/analysis"),
            Screen::Mistakes => write!(f, "/analysis/mistakes"),
            Screen::Playout => write!(f, "/analysis/play"),
            Screen::Best(None) => write!(f, "/best"),
            Screen::Best(Some(rules)) => write!(f, "/best/{rules}"),
            Screen::Advice => write!(f, "/best/answer"),
            Screen::Editor => write!(f, "/editor"),
            Screen::Worksheet(preset, grade) => {
                write!(f, "/print/puzzles/{}/{}", preset.name(), grade.name())
            }
            Screen::RulesSheet(rules) => write!(f, "/print/rules/{rules}"),
            Screen::OurRules(None) => write!(f, "/our-rules"),
            Screen::OurRules(Some(OurRules { name, rules })) if name.is_empty() => {
                write!(f, "/our-rules/{rules}")
            }
            Screen::OurRules(Some(OurRules { name, rules })) => {
                write!(
                    f,
                    "/our-rules/{}/{rules}",
                    utf8_percent_encode(name, NON_ALPHANUMERIC)
                )
            }
        }?;
        if let Some(dialog) = self.dialog {
            write!(f, "/{}", dialog.name())?;
        }
        Ok(())
    }
}
