//! The notices above the screen.

use std::mem::discriminant;

use mancala_platform::address;
use mancala_protocol::Failure;
use mancala_shell::{Msg, Notice};
use mancala_table::{Explain, Icon};
use mancala_text::{Key, Text, t};
use yew::prelude::*;

use crate::view::View;

pub fn view(view: View) -> Html {
    let notices = view.shell.notices().map(|shown| notice(view, shown));
    html! { <div class="notices" role="status">{for notices}</div> }
}

fn notice(view: View, notice: &Notice) -> Html {
    let is_problem = notice.lifetime_ms().is_none();
    let dismiss = view.button(Key::AppDismiss, Msg::Dismiss(notice.clone()));
    html! {
        <div key={format!("{:?}", discriminant(notice))} class={classes!("notice", is_problem.then_some("problem"))}>
            <p role={is_problem.then_some("alert")}>{sentence(view.text, notice)}</p>
            if notice.can_be_retried() { {view.button(Key::EngineRetry, Msg::Retry)} }
            {dismiss.icon(Icon::CLOSE).class("bare")}
        </div>
    }
}

fn sentence(text: &Text, notice: &Notice) -> String {
    match notice {
        Notice::BadLink(error) => t!(text, NoticeBadLink, cause = error.explain(text)),
        Notice::UnknownLinkPart(name) => t!(text, NoticeUnknownPart, text = name),
        Notice::OldLink => t!(text, NoticeOldLink),
        Notice::LinkContradicts => t!(text, NoticeLinkContradicts),
        Notice::LinkFitsSeveral => t!(text, NoticeLinkFitsSeveral),
        Notice::LinkMovesForYou => t!(text, NoticeLinkMovesForYou),
        Notice::LinkCopied if address::public().is_none() => t!(text, NoticeCodeCopied),
        Notice::LinkCopied => t!(text, NoticeLinkCopied),
        Notice::OurRulesForgotten => t!(text, OursForgotten),
        Notice::NoPage(address) => t!(text, NoticeNoPage, text = address),
        Notice::NoGame => t!(text, NoticeNoGame),
        Notice::CannotSave(failure) => t!(text, NoticeCannotSave, cause = quoted(failure)),
        Notice::CannotRead(failure) => t!(text, NoticeCannotRead, cause = quoted(failure)),
        Notice::WrittenBack => t!(text, NoticeWrittenBack),
        Notice::CannotAnalyse(error) => t!(text, AnalysisRefused, cause = error.explain(text)),
        Notice::HiddenMove => t!(text, NoticeHiddenMove),
        Notice::FairPlay => t!(text, MatchNoAnalysis),
        Notice::NoBestMove => t!(text, BestBarred),
        Notice::UnreadablePlayer(error) => {
            t!(text, NoticePlayerUnreadable, cause = error.explain(text))
        }
        Notice::GameSetAside(error) => t!(text, NoticeGameAside, cause = error.explain(text)),
        Notice::SettingsSetAside(error) => {
            t!(text, NoticeSettingsAside, cause = error.explain(text))
        }
        Notice::NoLanguage(failure) => t!(text, NoticeNoLanguage, cause = failure.explain(text)),
    }
}

/// The browser's own words, to stand in brackets.
fn quoted(failure: &Failure) -> &str {
    failure.detail.trim_end_matches('.')
}
