//! The screens for learning and study. They cover the game in progress, and never change it.

mod analysis;
mod desk;
mod editor;
mod lessons;
mod puzzles;
mod records;
mod trainer;

use mancala_play::{Cue, Effect, Sound};
use mancala_record::{Record, Save, Settings};
use mancala_rules::{Game, Preset};
use mancala_study::PuzzleSet;
use mancala_text::Text;
use web_sys::{Element, File};
use yew::prelude::*;

use self::analysis::Analysis;
use self::desk::Desk;
use self::editor::EditorScreen;
use self::records::Import;
use self::trainer::{Task, Trainer};
use crate::platform::{Answer, Computer, Host, Library, dom};
use crate::ui::{Dialog, Icon};

/// Each solved puzzle and finished lesson is a key of its own, so tabs and backups merge by themselves.
const DONE: &str = "done/";

/// A way into the study screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    /// The list of lessons.
    Lessons,
    /// The lesson of one game.
    Lesson(Preset),
    /// The list of puzzles.
    Puzzles,
    /// The analysis board.
    Analysis,
    /// The analysis board, with a review under way.
    Review,
    /// The position editor.
    Editor,
    /// The analysis board, under the import dialog.
    Import,
}

impl Door {
    /// The key of its name in the catalogue, and its picture.
    pub const fn title_and_icon(self) -> (&'static str, Icon) {
        match self {
            Self::Lessons | Self::Lesson(_) => (
                "lesson.title",
                Icon("M2 9l10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5"),
            ),
            Self::Puzzles => (
                "puzzle.title",
                Icon("M4 8h5a3 3 0 1 1 4 0h4v4a3 3 0 1 1 0 4v5H4z"),
            ),
            Self::Analysis => (
                "analysis.title",
                Icon("M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l6 6"),
            ),
            Self::Review => ("review.title", Icon("M3 4v16h18M7 15l4-6 4 3 5-6")),
            Self::Editor => ("editor.title", Icon("M4 20l1-5L16 4l4 4L9 19z")),
            Self::Import => (
                "import.title",
                Icon("M3 12h11l-4-4M14 12l-4 4M12 4h8v16h-8"),
            ),
        }
    }
}

/// What the study screens need from the app.
#[derive(PartialEq, Properties)]
pub struct StudyProps {
    /// The first screen.
    pub door: Door,
    /// The game to analyse, review or take a position from.
    pub save: Save,
    /// The messages.
    pub text: Text,
    /// The player's settings.
    pub settings: Settings,
    /// The engine.
    pub computer: Computer,
    /// Where the puzzles come from.
    pub host: Host,
    /// Where progress is kept.
    pub library: Library,
    /// Draws the rules of a game.
    pub rules_page: Callback<Game, Html>,
    /// Hears the board.
    pub on_sound: Callback<Sound>,
    /// Called with a new game to play, or with none to go back to the one in progress.
    pub on_leave: Callback<Option<Save>>,
    /// The app's notices.
    pub children: Html,
}

enum Screen {
    Lessons,
    Puzzles(Preset),
    Trainer(Trainer),
    Analysis(Box<Analysis>),
    Editor(EditorScreen),
}

enum Sheet {
    Rules(Game),
    Import(Import),
    Export {
        record: String,
        copied: Option<bool>,
    },
}

#[doc(hidden)]
#[derive(Clone)]
pub enum Msg {
    Back,
    Open(Door),
    Begin(Task),
    Analyse(Game),
    Edit(Game),
    Play(Box<Save>),
    ListPuzzles(Preset),
    Trainer(trainer::Msg),
    Analysis(analysis::Msg),
    Editor(editor::Msg),
    Import(records::Msg),
    ImportFile(File),
    Export(String),
    Copied(bool),
    Rules(Game),
    CloseSheet,
    Heard(Vec<Effect>),
    /// The engine's answer to the question of this number.
    Answer(u32, Answer),
    PuzzlesLoaded(Result<PuzzleSet, String>),
    /// These lessons or puzzles are now known to be done.
    Done(Vec<String>),
    /// The key of a sentence and its cause, or nothing to dismiss it.
    Problem(Option<(&'static str, String)>),
}

/// What the screens share.
#[derive(Default)]
struct Shelf {
    puzzles: Option<PuzzleSet>,
    done: Vec<String>,
    /// The table of the screen on top, which hears the keys.
    table: NodeRef,
}

/// The study screens, with their own header.
pub struct Study {
    /// The screen on show is the last.
    screens: Vec<Screen>,
    sheet: Option<Sheet>,
    shelf: Shelf,
    problem: Option<(&'static str, String)>,
    main: NodeRef,
    refocus: bool,
}

impl Component for Study {
    type Message = Msg;
    type Properties = StudyProps;

    fn create(ctx: &Context<Self>) -> Self {
        let library = ctx.props().library.clone();
        ctx.link().send_future(async move {
            let entries = library.entries(DONE).await.unwrap_or_default();
            Msg::Done(entries.into_iter().map(|(key, _)| key).collect())
        });
        let mut study = Self {
            screens: Vec::new(),
            sheet: None,
            shelf: Shelf::default(),
            problem: None,
            main: NodeRef::default(),
            refocus: true,
        };
        study.open(ctx, ctx.props().door);
        study
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        let desk = Desk::new(ctx, &self.shelf);
        let at_door = self.screens.len() < 2;
        match (msg, self.screens.last_mut()) {
            (Msg::Back, _) if at_door => ctx.props().on_leave.emit(None),
            (Msg::Back, _) => {
                self.screens.pop();
                if let Some(Screen::Analysis(analysis)) = self.screens.last_mut() {
                    analysis.ask(desk);
                }
                self.refocus = true;
            }
            (Msg::Open(door), _) => self.open(ctx, door),
            (Msg::Begin(task), top) => match (Trainer::new(desk, task), top) {
                (Some(next), Some(Screen::Trainer(trainer))) => {
                    (*trainer, self.refocus) = (next, true)
                }
                (next, _) => self.push(next.map(Screen::Trainer)),
            },
            (Msg::Analyse(game), _) => {
                let analysis = Analysis::of_game(desk, &desk.against_usual_opponent(game));
                self.push(analysis.map(Screen::Analysis));
            }
            (Msg::Edit(game), _) => self.push(Some(Screen::Editor(EditorScreen::new(&game)))),
            (Msg::Play(save), _) => ctx.props().on_leave.emit(Some(*save)),
            (Msg::ListPuzzles(preset), Some(Screen::Puzzles(listed))) => *listed = preset,
            (Msg::Trainer(msg), Some(Screen::Trainer(trainer))) => trainer.update(desk, msg),
            (Msg::Analysis(msg), Some(Screen::Analysis(analysis))) => analysis.update(desk, msg),
            (Msg::Answer(number, answer), Some(Screen::Analysis(analysis))) => {
                return analysis.take(desk, number, answer);
            }
            (Msg::Editor(msg), Some(Screen::Editor(editor))) => editor.update(msg),
            (Msg::Import(msg), _) => self.import(ctx, msg),
            (Msg::ImportFile(file), _) => records::read(desk, file),
            (Msg::Export(record), _) => {
                self.sheet = Some(Sheet::Export {
                    record,
                    copied: None,
                })
            }
            (Msg::Copied(worked), _) => {
                if let Some(Sheet::Export { copied, .. }) = &mut self.sheet {
                    *copied = Some(worked);
                }
            }
            (Msg::Rules(game), _) => self.sheet = Some(Sheet::Rules(game)),
            (Msg::CloseSheet, _) => (self.sheet, self.refocus) = (None, true),
            (Msg::Heard(effects), top) => {
                for effect in &effects {
                    if let &Effect::Cue(Cue::Sound(sound)) = effect {
                        ctx.props().on_sound.emit(sound);
                    }
                }
                return match top {
                    Some(Screen::Trainer(trainer)) => trainer.follow_table(desk),
                    Some(Screen::Analysis(analysis)) => analysis.follow_table(desk),
                    _ => false,
                };
            }
            (Msg::PuzzlesLoaded(Ok(puzzles)), _) => self.shelf.puzzles = Some(puzzles),
            (Msg::PuzzlesLoaded(Err(cause)), _) => {
                self.problem = Some(("puzzle.not-loaded", cause))
            }
            (Msg::Done(keys), _) => self.shelf.done.extend(keys),
            (Msg::Problem(problem), _) => self.problem = problem,
            // A message from a screen that has closed.
            _ => return false,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let desk = Desk::new(ctx, &self.shelf);
        let page = match self.screens.last() {
            None | Some(Screen::Lessons) => lessons::list(desk),
            Some(&Screen::Puzzles(preset)) => puzzles::list(desk, preset),
            Some(Screen::Trainer(trainer)) => trainer.view(desk),
            Some(Screen::Analysis(analysis)) => analysis.view(desk),
            Some(Screen::Editor(editor)) => editor.view(desk),
        };
        let back = if self.screens.len() < 2 {
            "app.back"
        } else {
            "study.back"
        };
        let problem = self.problem.as_ref().map(|(key, cause)| {
            html! {
                <div class="notices"><div class="notice problem">
                    <p role="alert">{desk.text.with(key, &[("cause", cause)])}</p>
                    {desk.button("app.dismiss", Msg::Problem(None)).icon(Icon::CLOSE).class("bare").view()}
                </div></div>
            }
        });
        let hears_keys =
            self.sheet.is_none() && matches!(self.screens.last(), Some(Screen::Analysis(_)));
        let onkeydown = hears_keys.then(|| ctx.link().batch_callback(analysis::key));
        html! {
            <>
                <header onkeydown={onkeydown.clone()}>
                    {desk.button(back, Msg::Back).icon(Icon::BACK).class("bare").view()}
                    <div class="title"><h1>{page.title}</h1><p>{page.subtitle}</p></div>
                    {page.buttons}
                </header>
                <main class="study" ref={&self.main} tabindex="-1" {onkeydown}
                    onpaste={ctx.link().batch_callback(records::pasted)}
                    ondragover={|event: DragEvent| event.prevent_default()}
                    ondrop={ctx.link().batch_callback(records::dropped)}>
                    {ctx.props().children.clone()}
                    {problem.unwrap_or_default()}
                    {desk::renewed(self.screens.len(), page.body)}
                    {self.sheet.as_ref().map(|sheet| view_sheet(desk, sheet)).unwrap_or_default()}
                </main>
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let main = self.main.cast::<Element>();
        if self.sheet.is_none() && std::mem::take(&mut self.refocus) {
            self.shelf
                .table
                .cast::<Element>()
                .or(main.clone())
                .inspect(dom::focus);
        }
        if let (Some(Screen::Analysis(analysis)), Some(main)) = (self.screens.last_mut(), main) {
            analysis.reveal_move(&main);
        }
    }
}

impl Study {
    fn open(&mut self, ctx: &Context<Self>, door: Door) {
        let (desk, save) = (Desk::new(ctx, &self.shelf), &ctx.props().save);
        let screen = match door {
            Door::Lessons => Some(Screen::Lessons),
            Door::Lesson(preset) => {
                Trainer::new(desk, Task::Lesson(preset, 0)).map(Screen::Trainer)
            }
            Door::Puzzles => {
                puzzles::load(desk);
                Some(Screen::Puzzles(save.game.rules().preset()))
            }
            Door::Editor => Some(Screen::Editor(EditorScreen::new(&save.game))),
            Door::Import if !self.screens.is_empty() => None,
            Door::Analysis | Door::Review | Door::Import => {
                Analysis::of_game(desk, save).map(|mut analysis| {
                    if door == Door::Review {
                        analysis.update(desk, analysis::Msg::Review);
                    }
                    Screen::Analysis(analysis)
                })
            }
        };
        if door == Door::Import {
            self.sheet = Some(Sheet::Import(Import::new(desk)));
        }
        self.push(screen);
    }

    fn push(&mut self, screen: Option<Screen>) {
        let Some(screen) = screen else { return };
        if let Some(Screen::Analysis(covered)) = self.screens.last_mut() {
            covered.rest();
        }
        self.screens.push(screen);
        self.refocus = true;
    }

    /// A paste or a drop opens the dialog only if there is something to say about it.
    fn import(&mut self, ctx: &Context<Self>, msg: records::Msg) {
        let desk = Desk::new(ctx, &self.shelf);
        let mut import = match self.sheet.take() {
            Some(Sheet::Import(import)) => import,
            other if matches!(msg, records::Msg::Kept(_)) => return self.sheet = other,
            _ => Import::new(desk),
        };
        match import.update(desk, msg) {
            Some(records) => self.show_records(ctx, records),
            None => self.sheet = Some(Sheet::Import(import)),
        }
    }

    fn show_records(&mut self, ctx: &Context<Self>, records: Vec<Record>) {
        let analysis = Analysis::of_records(Desk::new(ctx, &self.shelf), records);
        self.screens
            .pop_if(|top| matches!(top, Screen::Analysis(_)));
        self.push(analysis.map(Screen::Analysis));
    }
}

fn view_sheet(desk: Desk, sheet: &Sheet) -> Html {
    let (title, contents) = match sheet {
        Sheet::Rules(game) => ("rules.title", desk.props.rules_page.emit(game.clone())),
        Sheet::Import(import) => ("import.title", import.view(desk)),
        Sheet::Export { record, copied } => {
            ("export.title", records::export(desk, record, *copied))
        }
    };
    html! {
        <Dialog title={desk.text.get(title)} close_label={desk.text.get("app.close")} on_close={desk.send(Msg::CloseSheet)}>
            {contents}
        </Dialog>
    }
}
