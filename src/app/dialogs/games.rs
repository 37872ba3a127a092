//! "My games": resume, replay, delete, back up and restore.

use mancala_record::{Backup, DataError, Save};
use mancala_text::Text;
use web_sys::File;
use yew::prelude::*;

use super::game_list;
use crate::app::Msg as AppMsg;
use crate::platform::{Library, Slot, StoredGame, device, files};
use crate::ui::errors;
use crate::ui::widgets::Button;

const PAGE: usize = 30;

#[derive(PartialEq, Properties)]
pub struct GamesProps {
    pub text: Text,
    pub library: Library,
    /// Where the game in progress is stored.
    pub open_key: Option<String>,
    pub on_choice: Callback<Choice>,
}

/// What the list asks of the app.
pub enum Choice {
    Resume(String, Box<Save>),
    BackToOpenGame,
    Replay(Box<Save>),
    DeletedOpenGame,
}

impl From<Choice> for AppMsg {
    fn from(choice: Choice) -> Self {
        match choice {
            Choice::Resume(key, save) => Self::Resume(save, Slot::of(key)),
            Choice::BackToOpenGame => Self::Close,
            Choice::Replay(save) => Self::Replay(save),
            Choice::DeletedOpenGame => Self::Deleted,
        }
    }
}

pub struct Games {
    /// `None` until they are read.
    games: Option<Vec<StoredGame>>,
    shown: usize,
    /// The entries deleted while the sheet has been open, the latest last.
    deleted: Vec<(String, String)>,
    /// What the last action came to.
    status: String,
    may_be_evicted: bool,
}

pub enum Msg {
    Loaded(Result<Vec<StoredGame>, String>),
    Persisted(bool),
    Resume(usize),
    Replay(usize),
    Delete(usize),
    Undelete,
    More,
    BackUp,
    Restore(File),
    /// Storage has been changed, or has refused, and this says which.
    Done(Result<String, String>),
}

impl Component for Games {
    type Message = Msg;
    type Properties = GamesProps;

    fn create(ctx: &Context<Self>) -> Self {
        load(ctx);
        ctx.link()
            .send_future(async { Msg::Persisted(device::is_persisted().await) });
        Self {
            games: None,
            shown: PAGE,
            deleted: Vec::new(),
            status: String::new(),
            may_be_evicted: false,
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &GamesProps) -> bool {
        if old.open_key != ctx.props().open_key {
            load(ctx);
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        let GamesProps { text, library, .. } = ctx.props();
        match msg {
            Msg::Loaded(Ok(games)) => self.games = Some(games),
            Msg::Loaded(Err(cause)) | Msg::Done(Err(cause)) => {
                self.status = text.with("games.failed", &[("cause", &cause)])
            }
            Msg::Persisted(persisted) => self.may_be_evicted = !persisted,
            Msg::Resume(index) => self.choose(ctx, index, |key, save, is_open| {
                if is_open {
                    Choice::BackToOpenGame
                } else {
                    Choice::Resume(key, save)
                }
            }),
            Msg::Replay(index) => self.choose(ctx, index, |_, save, _| Choice::Replay(save)),
            Msg::Delete(index) => self.delete(ctx, index),
            Msg::Undelete => {
                let written = library.write(self.deleted.pop().as_slice(), &[]);
                let said = text.get("games.undeleted");
                ctx.link()
                    .send_future(async { Msg::Done(written.await.map(|()| said)) });
            }
            Msg::More => self.shown += PAGE,
            Msg::BackUp => ctx
                .link()
                .send_future(back_up(library.clone(), text.clone())),
            Msg::Restore(file) => {
                ctx.link()
                    .send_future(restore(library.clone(), text.clone(), file))
            }
            Msg::Done(Ok(said)) => {
                self.status = said;
                load(ctx);
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (text, link) = (&ctx.props().text, ctx.link());
        let button = |key, msg: fn() -> Msg| {
            Button::new(text.get(key), link.callback(move |()| msg())).view()
        };
        let list = self.games.as_deref().map(|games| {
            let row = |(index, game)| game_list::row(text, link, index, game);
            html! {
                <>
                    {game_list::results(text, games)}
                    {games.is_empty().then(|| html! { <p>{text.get("games.none")}</p> })}
                    <ul class="games">{for games.iter().take(self.shown).enumerate().map(row)}</ul>
                    if games.len() > self.shown { {button("games.more", || Msg::More)} }
                </>
            }
        });
        html! {
            <>
                <div class="sheet-body">
                    {list}
                    if self.may_be_evicted { <p class="aside">{text.get("notice.may-be-evicted")}</p> }
                </div>
                <div class="sheet-foot">
                    <div class="row outcome">
                        <p role="status">{&self.status}</p>
                        if !self.deleted.is_empty() { {button("games.undelete", || Msg::Undelete)} }
                    </div>
                    {button("games.back-up", || Msg::BackUp)}
                    <label class="button">
                        {text.get("games.restore")}
                        <input type="file" class="unseen" accept=".json,application/json"
                            onchange={link.batch_callback(|event| files::chosen(&event).map(Msg::Restore))} />
                    </label>
                </div>
            </>
        }
    }
}

impl Games {
    fn choose(
        &self,
        ctx: &Context<Self>,
        index: usize,
        choice: fn(String, Box<Save>, bool) -> Choice,
    ) {
        if let Some(StoredGame {
            key,
            save: Ok(save),
            ..
        }) = self.games.as_ref().and_then(|games| games.get(index))
        {
            let is_open = ctx.props().open_key.as_ref() == Some(key);
            ctx.props()
                .on_choice
                .emit(choice(key.clone(), Box::new(save.clone()), is_open));
        }
    }

    fn delete(&mut self, ctx: &Context<Self>, index: usize) {
        let GamesProps {
            text,
            library,
            open_key,
            on_choice,
        } = ctx.props();
        let Some(game) = self.games.as_ref().and_then(|games| games.get(index)) else {
            return;
        };
        if open_key.as_ref() == Some(&game.key) {
            on_choice.emit(Choice::DeletedOpenGame);
        }
        let (removed, said) = (
            library.write(&[], std::slice::from_ref(&game.key)),
            text.get("games.deleted"),
        );
        self.deleted.push((game.key.clone(), game.text.clone()));
        ctx.link()
            .send_future(async { Msg::Done(removed.await.map(|()| said)) });
    }
}

fn load(ctx: &Context<Games>) {
    let library = ctx.props().library.clone();
    ctx.link()
        .send_future(async move { Msg::Loaded(library.games().await) });
}

async fn back_up(library: Library, text: Text) -> Msg {
    let saved = library.backup().await.and_then(|backup| {
        files::download("mancala-backup.json", "application/json", &backup.to_json())
    });
    Msg::Done(saved.map(|()| text.get("games.backed-up")))
}

async fn restore(library: Library, text: Text, file: File) -> Msg {
    let refusal = |error: DataError| {
        text.with(
            "games.not-a-backup",
            &[("cause", &errors::data(&text, &error))],
        )
    };
    let restored = async {
        match Backup::from_file(&files::read(&file, Backup::MAX_BYTES).await?) {
            Ok(backup) => Ok(text.count("games.restored", library.restore(backup).await?)),
            Err(error) => Ok(refusal(error)),
        }
    };
    Msg::Done(restored.await)
}
