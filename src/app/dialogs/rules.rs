//! The rules of the game in play. Each option picks its own sentence, and each diagram is a preview
//! worked out under the rule set itself.

use mancala_play::{Frame, Preview};
use mancala_rules::{Capture, Chain, Family, FreeTurn, Game, Move, Position, Rules, StoreOptions};
use mancala_text::Text;
use yew::prelude::*;

use crate::ui::board::Board;
use crate::ui::words;

/// A position and the move to preview in it.
type Example = (&'static str, char);

const SOW_PAST_STORE: Example = ("2-1-3-0-4-2-1-0-3-2-2-1-0-0-S", 'E');
const END_IN_STORE: Example = ("2-1-0-3-1-2-1-2-3-2-2-1-0-0-S", 'D');
const CAPTURE: Example = ("1-2-1-0-2-1-2-1-5-1-2-1-0-0-S", 'B');
const CHAIN: Example = ("2-1-1-2-0-1-2-1-3-1-2-1-0-0-S", 'A');
const SOW_ROUND: Example = ("2-1-3-0-4-2-3-0-4-3-2-1-0-0-S", 'E');
const HARVEST: Example = ("2-1-3-0-1-3-4-2-1-3-2-1-0-0-S", 'F');
const FULL_LAP: Example = ("12-1-0-2-1-0-3-0-4-0-3-1-0-0-S", 'A');

struct Page<'a> {
    text: &'a Text,
    rules: Rules,
}

pub fn view(text: &Text, game: &Game) -> Html {
    let rules = game.rules();
    let page = Page { text, rules };
    let start = if game.start() == rules.start() {
        text.with(
            "rules.start",
            &[("seeds", &text.count("count.seeds", rules.seeds()))],
        )
    } else {
        text.with(
            "rules.start-uneven",
            &[(
                "seeds",
                &text.count("count.seeds", game.start().total_seeds()),
            )],
        )
    };
    html! {
        <div class="sheet-body prose" tabindex="0" role="group" aria-label={words::game_name(text, rules)}>
            {page.section(words::game_name(text, rules), &[text.get("rules.goal"), start], None)}
            {match rules.family() {
                Family::Store(options) => page.store(options),
                Family::Harvest(_) => page.harvest(),
            }}
            {page.section(text.get("rules.controls"), &[text.get("rules.pointer"), text.get("rules.keys")], None)}
        </div>
    }
}

impl Page<'_> {
    fn store(&self, options: StoreOptions) -> Html {
        html! {
            <>
                {self.section(self.text.get("rules.sowing"), &[self.text.get("rules.sow-store")], Some(SOW_PAST_STORE))}
                {self.option("free-turn", (options.free_turn == FreeTurn::On).then_some(END_IN_STORE))}
                {self.option("capture", (options.capture != Capture::Off).then_some(CAPTURE))}
                {self.option("chain", (options.chain != Chain::Off).then_some(CHAIN))}
                {self.section(self.text.get("rules.end"), &[self.text.get("rules.end-store")], None)}
            </>
        }
    }

    fn harvest(&self) -> Html {
        let text = self.text;
        html! {
            <>
                {self.section(text.get("rules.sowing"), &[text.get("rules.sow-harvest")], Some(SOW_ROUND))}
                {self.section(text.get("rules.lap"), &[text.get("rules.skip-origin")], Some(FULL_LAP))}
                {self.section(text.get("rules.harvest"), &[text.get("rules.twos-and-threes"), self.sentence("grand-slam")], Some(HARVEST))}
                {self.option("starvation", None)}
                {self.section(text.get("rules.end"), &[self.sentence("majority"), text.get("rules.stalemate"), self.sentence("leftover")], None)}
            </>
        }
    }

    fn option(&self, name: &str, example: Option<Example>) -> Html {
        self.section(
            self.text.get(&format!("option.{name}")),
            &[self.sentence(name)],
            example,
        )
    }

    fn sentence(&self, option: &str) -> String {
        let setting = self
            .rules
            .settings()
            .into_iter()
            .find(|setting| setting.name == option);
        setting
            .map(|setting| self.text.get(&format!("rules.{option}.{}", setting.value)))
            .unwrap_or_default()
    }

    fn section(&self, title: String, sentences: &[String], example: Option<Example>) -> Html {
        html! {
            <section>
                <h3>{title}</h3>
                {for sentences.iter().map(|sentence| html! { <p>{sentence}</p> })}
                {example.and_then(|example| self.diagram(example))}
            </section>
        }
    }

    fn diagram(&self, (position, letter): Example) -> Option<Html> {
        let position: Position = position.parse().ok()?;
        let preview = Preview::of(self.rules, &position, Move::from_letter(letter)?).ok()?;
        let caption = words::preview(self.text, &preview);
        Some(html! {
            <figure>
                <Board frame={Frame::still(&position)} {position} text={self.text.clone()} {preview} />
                <figcaption>{caption}</figcaption>
            </figure>
        })
    }
}
