//! A family's rules, while their questions are being answered.

use mancala_record::OurRules;

use crate::context::{Context, Request};
use crate::{Notice, Screen};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OurRulesMsg {
    /// An option and its value, in notation.
    Answer(&'static str, &'static str),
    Name(String),
    /// Make them the device's own, in place of any that it has.
    Keep,
    /// Go on to a page about them. They are kept first, if the device has none to lose.
    Open(Screen),
    /// Take the device's own away. The answers stay on screen.
    Forget,
}

pub(super) fn update(draft: &mut OurRules, msg: OurRulesMsg, ctx: &mut Context) {
    match msg {
        OurRulesMsg::Answer(option, value) => {
            draft.rules = draft.rules.with(option, value).unwrap_or(draft.rules);
        }
        OurRulesMsg::Name(name) => draft.name = name,
        OurRulesMsg::Keep => keep(draft, ctx),
        OurRulesMsg::Open(screen) => {
            if ctx.settings().our_rules.is_none() {
                keep(draft, ctx);
            }
            ctx.request(Request::Open(screen));
        }
        OurRulesMsg::Forget => {
            ctx.change_settings(|settings| settings.our_rules = None);
            ctx.notify(Notice::OurRulesForgotten);
        }
    }
}

fn keep(draft: &OurRules, ctx: &mut Context) {
    ctx.change_settings(|settings| settings.our_rules = OurRules::new(&draft.name, draft.rules));
    ctx.notices.dismiss(&Notice::OurRulesForgotten);
}
