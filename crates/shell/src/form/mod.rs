//! The new-game form.

mod answers;

use mancala_protocol::Level;
use mancala_record::{
    GameOptions, NamedLink, Save, Seat, Settings, Setup, Starter, Terms, TimeControl,
};
use mancala_rules::{Preset, Rules};

use self::answers::Answers;
pub use self::answers::Opponent;
use crate::context::{Context, Request};
use crate::game::OpenGame;
use crate::{Dialog, Ladder, People, Screen};

/// Something done in the form. Players count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormMsg {
    Preset(Preset),
    /// The family's own game, if the device has one.
    OurRules,
    /// An option and its value, in notation.
    Option(&'static str, &'static str),
    /// The quick choice: a person at the bottom, against this opponent.
    Opponent(Opponent),
    /// The same against the player of this id.
    Rival(String),
    Seat(usize, Seat),
    Name(usize, String),
    Starter(Starter),
    Shuffled(bool),
    /// Seeds for player one, or if negative for player two.
    HeadStart(i32),
    Terms(Terms),
    Clock(Option<TimeControl>),
    /// A time that is typed, even if it is one of the usual ones.
    CustomClock(TimeControl),
    /// Show all the answers to one question, or to none.
    Unfold(Option<FormPart>),
    Begin,
    /// Begin a friendly game with no questions asked.
    QuickGame(Preset, Opponent),
    /// The same with options that count for the rating.
    RatedGame(Preset, Level),
    /// The same by the rules that a lesson has taught, against the first level.
    AfterLesson(Rules),
}

/// A question whose answer the form shows, with the others folded away behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormPart {
    Game,
    Opponent,
}

pub struct FormView<'a> {
    pub unfolded: Option<FormPart>,
    /// The game that Play would begin.
    pub setup: Setup,
    /// The quick choice that the seats amount to, if any.
    pub opponent: Option<Opponent>,
    pub has_custom_clock: bool,
    /// The link that begins the same game on another device, with nobody's name.
    pub link: NamedLink,
    /// The holder's, in the chosen game.
    pub ladder: Ladder,
    pub people: People<'a>,
}

/// Answers that have been changed and not yet played.
#[derive(Debug)]
struct Draft {
    answers: Answers,
    /// The remembered set-up that they began from. Another one, such as a link's, replaces them.
    began_from: Setup,
}

#[derive(Debug)]
pub(crate) struct NewGameForm {
    draft: Option<Draft>,
    unfolded: Option<FormPart>,
    /// What the game will draw its lots from, so that its link can have the same start.
    lots: u64,
}

impl NewGameForm {
    pub fn new(ctx: &mut Context) -> Self {
        Self {
            draft: None,
            unfolded: None,
            lots: ctx.rng().u64(..),
        }
    }

    pub fn update(&mut self, msg: FormMsg, game: &OpenGame, ctx: &mut Context) {
        let mut answers = self.answers(game, ctx);
        match msg {
            FormMsg::Begin => {
                let save = self.begin(answers, ctx);
                ctx.request(Request::StartGame(save));
            }
            FormMsg::QuickGame(_, opponent) => self.begin_quickly(msg, opponent, game, ctx),
            FormMsg::RatedGame(_, level) => {
                self.begin_quickly(msg, Opponent::Computer(level), game, ctx);
            }
            FormMsg::AfterLesson(_) => {
                self.begin_quickly(msg, Opponent::Computer(Level::FIRST), game, ctx);
            }
            FormMsg::Unfold(part) => self.unfolded = part,
            answer => {
                if matches!(
                    answer,
                    FormMsg::Preset(_)
                        | FormMsg::OurRules
                        | FormMsg::Opponent(_)
                        | FormMsg::Rival(_)
                ) {
                    self.unfolded = None;
                }
                answers.update(answer);
                self.keep_draft(answers, ctx);
            }
        }
    }

    /// Someone else has taken the device while the form is open. They are offered their own next game.
    pub fn offer_holders_game(&mut self, game: &OpenGame, ctx: &Context) {
        let mut answers = self.answers(game, ctx);
        if !matches!(answers.opponent(), Some(Opponent::Computer(_))) {
            return;
        }
        let preset = game.own_game(ctx);
        if preset != answers.setup.rules.preset() {
            answers.update(FormMsg::Preset(preset));
        }
        let level = ctx.people().ladder(preset).next();
        answers.update(FormMsg::Opponent(Opponent::Computer(level)));
        self.keep_draft(answers, ctx);
    }

    pub fn view<'a>(&self, game: &OpenGame, ctx: &'a Context) -> FormView<'a> {
        let answers = self.answers(game, ctx);
        let people = ctx.people();
        FormView {
            unfolded: self.unfolded,
            opponent: answers.opponent(),
            has_custom_clock: answers.has_custom_clock,
            link: answers.setup.link(self.lots, ctx.settings().seating),
            ladder: people.ladder(answers.setup.rules.preset()),
            setup: answers.setup,
            people,
        }
    }

    fn keep_draft(&mut self, mut answers: Answers, ctx: &Context) {
        answers.seat(ctx.people());
        self.draft = Some(Draft {
            answers,
            began_from: ctx.settings().setup.clone(),
        });
    }

    /// The draft, or else the last answers, with today's people in the seats.
    fn answers(&self, game: &OpenGame, ctx: &Context) -> Answers {
        let mut answers = match &self.draft {
            Some(draft) => draft.answers.clone(),
            None => last_answers(game, ctx),
        };
        answers.our_rules.clone_from(&ctx.settings().our_rules);
        let table = game.save();
        let waiting_start = (table.steps() == 0).then(|| table.game.start().to_string());
        if answers.setup.given_start != waiting_start {
            answers.setup.given_start = None;
        }
        answers.seat(ctx.people());
        answers
    }

    /// Drops a draft that another set-up has replaced, but never while it is being typed in.
    pub fn follow(&mut self, game: &OpenGame, ctx: &Context) {
        let is_replaced = |draft: &mut Draft| draft.began_from != ctx.settings().setup;
        if !ctx.shows_dialog(Dialog::NewGame) {
            self.draft.take_if(is_replaced);
            // The welcome's way to the form is called More games.
            let is_welcome = game.is_first_visit() || ctx.route().screen == Screen::Welcome;
            self.unfolded = (is_welcome && self.draft.is_none()).then_some(FormPart::Game);
        }
    }

    fn begin_quickly(
        &mut self,
        choice_of_game: FormMsg,
        opponent: Opponent,
        game: &OpenGame,
        ctx: &mut Context,
    ) {
        let mut answers = last_answers(game, ctx);
        answers.update(choice_of_game);
        answers.update(FormMsg::Opponent(opponent));
        answers.update(FormMsg::Starter(Starter::default()));
        answers.update(FormMsg::HeadStart(0));
        answers.update(FormMsg::Terms(Terms::default()));
        answers.setup.given_start = None;
        answers.seat(ctx.people());
        let save = self.begin(answers, ctx);
        let is_advanced = matches!(opponent, Opponent::Computer(level) if level > Level::FIRST);
        if is_advanced {
            ctx.request(Request::StartGame(save));
        } else {
            ctx.request(Request::StartFirstGame(save));
        }
    }

    fn begin(&mut self, mut answers: Answers, ctx: &mut Context) -> Box<Save> {
        answers.remember_options();
        let mut setup = answers.setup;
        let save = setup.begin(ctx.new_id(), self.lots);
        self.lots = ctx.rng().u64(..);
        self.draft = None;

        let options = answers.options;
        setup.given_start = None;
        remember(setup, ctx);
        if ctx.library.knows_people() {
            ctx.change_settings(|settings| settings.options.extend(options));
        }
        save.into()
    }
}

/// For a newcomer they are what the welcome offers.
fn last_answers(game: &OpenGame, ctx: &Context) -> Answers {
    let mut answers = Answers::remembered_in(ctx.settings());
    if answers.options.is_empty() {
        answers.options.extend(only_known_options(ctx.settings()));
    }
    if game.is_first_visit() && answers.setup == Setup::default() {
        answers.update(FormMsg::Preset(ctx.games_in_order()[0]));
        answers.update(FormMsg::Opponent(Opponent::Computer(Level::FIRST)));
    }
    answers
}

/// Settings from before each game had options of its own have those of the last game alone.
fn only_known_options(settings: &Settings) -> Option<(String, GameOptions)> {
    let setup = &settings.setup;
    let preset = setup.rules.preset();
    let is_chosen =
        setup.options() != GameOptions::usual(preset) && settings.card_of(setup.rules).is_none();
    is_chosen.then(|| (preset.name().to_owned(), setup.options()))
}

/// Makes a set-up the one that the form opens with. One that was made from the defaults, because
/// the settings were unread, must not replace the player's own.
pub(crate) fn remember(setup: Setup, ctx: &mut Context) {
    if !ctx.library.knows_people() {
        return;
    }
    ctx.change_settings(|settings| {
        if settings.options.is_empty() {
            settings.options.extend(only_known_options(settings));
        }
        settings.setup = setup;
    });
}
