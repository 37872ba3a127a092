//! The questions about how a family plays Mancala, each with a picture of its answer.

use mancala_platform::address;
use mancala_record::OurRules;
use mancala_rules::Setting;
use mancala_shell::{Msg, OurRulesMsg, Route, Screen};
use mancala_study::{Question, questions};
use mancala_table::{Icon, words};
use mancala_text::{Key, t};
use yew::prelude::*;

use crate::forms::{Choices, CopyRow, link_field, segmented, text_field};
use crate::qr_code::Qr;
use crate::view::{Contents, View};

pub fn view(view: View, draft: &OurRules) -> Contents {
    let text = view.text;
    let kept = view.shell.settings().our_rules.as_ref();
    let is_from_link = view.shell.route().screen != Screen::OurRules(None);
    let answers = OurRules::new(&draft.name, draft.rules);
    let replaced = kept.filter(|&kept| Some(kept) != answers.as_ref());
    // A lesson and a printed page go by the card, so they wait until the answers are on it.
    let can_go_on = kept.is_none_or(|kept| kept.rules == draft.rules);
    let open = |key, screen| {
        view.button(key, Msg::OurRules(OurRulesMsg::Open(screen)))
            .enabled(can_go_on)
    };
    let rename = view
        .on
        .reform(|name| Msg::OurRules(OurRulesMsg::Name(name)));
    let keep = view.button(Key::OursKeep, Msg::OurRules(OurRulesMsg::Keep));
    let forget = view.button(Key::OursForget, Msg::OurRules(OurRulesMsg::Forget));
    let body = html! {
        <div class="our-rules">
            <div class="list"><div class="column">
                <p class="lead">{text.get(if is_from_link { Key::OursFromLink } else { Key::OursAbout })}</p>
                {text_field(t!(text, OursName), draft.name.clone(), OurRules::MAX_NAME_CHARS, &rename)}
                <>{for questions(draft.rules).into_iter().map(|one| question(view, draft, one))}</>
                {sharing(view, draft)}
                <div class="row">
                    {open(Key::LessonOffer, Screen::Lesson(draft.rules, 1)).icon(Icon::LESSON)}
                    {open(Key::PaperPrint, Screen::RulesSheet(draft.rules)).icon(Icon::PRINT)}
                    if kept.is_some() && !is_from_link { {forget.icon(Icon::DELETE)} }
                </div>
            </div></div>
            <div class="keeping">
                if let Some(replaced) = replaced {
                    <p class="aside">{t!(text, OursReplaces, name = view.name_of_card(replaced))}</p>
                }
                {keep.icon(Icon::TICK).class("primary")}
            </div>
        </div>
    };
    Contents {
        title: t!(text, OursTitle),
        body,
        ..Contents::default()
    }
}

fn question(view: View, draft: &OurRules, question: Question) -> Html {
    let preset = draft.rules.preset();
    let (before, preview) = question.before;
    html! {
        <section class="question">
            {choices(view, question.setting)}
            <div class="example">
                {view.picture(preset, before, preview)}
                if let Some(after) = question.after {
                    {Icon::NEXT.view()}
                    {view.picture(preset, after, None)}
                }
            </div>
            if let Some(sentence) = &question.sentence { <p>{view.text.named(&[sentence])}</p> }
        </section>
    }
}

fn choices(view: View, setting: Setting) -> Html {
    let (text, name) = (view.text, setting.name);
    let label = |value| match value {
        "on" | "forced" => t!(text, OursYes),
        "off" => t!(text, OursNo),
        _ => words::option_value(text, name, value),
    };
    let answer = move |value| Msg::OurRules(OurRulesMsg::Answer(name, value));
    let values = setting.choices.iter().copied();
    let choices = Choices::new(values, setting.value, label, &view.on.reform(answer));
    segmented(text.named(&["ours", name]), name, choices)
}

/// A copy of the game that is a file has no address to give.
fn sharing(view: View, draft: &OurRules) -> Html {
    let Some(site) = address::public() else {
        return Html::default();
    };
    let text = view.text;
    let screen = Screen::OurRules(OurRules::new(&draft.name, draft.rules));
    let url = format!("{site}#{}", Route::from(screen));
    html! {
        <div class="with-qr">
            <Qr url={url.clone()} label={t!(text, ShareQr)} />
            <div class="fields">
                {link_field(t!(text, OursLink), url.clone())}
                <CopyRow text={text.clone()} label={Key::ShareCopy} contents={url} />
            </div>
        </div>
    }
}
