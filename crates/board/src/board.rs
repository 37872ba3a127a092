//! The board on a page: it measures its box, stacks the layers and hears the user.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use mancala_platform::dom::{self, SizeWatch};
use mancala_rules::Side;
use web_sys::Element;
use yew::prelude::*;

use crate::art::slab::Slab;
use crate::flights::Flights;
use crate::hand::Hand;
use crate::input::{Contact, Events, LONG_PRESS_MS, Touches, direction_of_swipe};
use crate::stage::{Stage, fresh_id};
use crate::{Colours, Gesture, Labels, Scene, Spot, holes, signs};

/// What a [`Board`] shows. It fills the box that CSS gives it, and stands upright in a tall one.
#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub scene: Scene,
    /// Without them the board is a picture, hidden from screen readers.
    #[prop_or_default]
    pub labels: Option<Labels>,
    #[prop_or_default]
    pub on_gesture: Callback<Gesture>,
    /// The box in CSS pixels, for a board that is not to measure its own.
    #[prop_or_default]
    pub size: Option<(f32, f32)>,
}

pub struct Board {
    root: NodeRef,
    id: AttrValue,
    /// The box in CSS pixels, and the stage that fits it, once they are known.
    fitted: Option<((f32, f32), Rc<Stage>)>,
    /// Whether the bottom side has ever changed, which is what the turning animation shows.
    has_turned: bool,
    /// Whether the buttons for a direction have just appeared, and are to get the focus.
    has_new_question: bool,
    touches: Touches,
    long_press: Option<Timeout>,
    size_watch: Option<SizeWatch>,
}

#[doc(hidden)]
pub enum Msg {
    Resized(f32, f32),
    Gesture(Gesture),
    Press(Contact),
    LongPress,
    Lift(Contact),
    Cancel(Contact),
    Click(Option<Spot>, f64),
}

impl Component for Board {
    type Message = Msg;
    type Properties = BoardProps;

    fn create(ctx: &Context<Self>) -> Self {
        let mut board = Self {
            root: NodeRef::default(),
            id: fresh_id(),
            fitted: None,
            has_turned: false,
            has_new_question: false,
            touches: Touches::default(),
            long_press: None,
            size_watch: None,
        };
        if let Some(size) = ctx.props().size {
            board.fit(ctx.props(), size);
        }
        board
    }

    fn update(&mut self, ctx: &Context<Self>, msg: Msg) -> bool {
        let gesture = match msg {
            Msg::Resized(width, height) => {
                self.fit(ctx.props(), (width, height));
                return true;
            }
            Msg::Gesture(gesture) => Some(gesture),
            Msg::Press(contact) => {
                self.touches.press(contact);
                let link = ctx.link().clone();
                let on_held = move || link.send_message(Msg::LongPress);
                self.long_press = Some(Timeout::new(LONG_PRESS_MS, on_held));
                None
            }
            Msg::LongPress => self.touches.held_spot().map(Gesture::Hover),
            Msg::Lift(contact) => {
                self.long_press = None;
                Some(self.lift(&ctx.props().scene, contact))
            }
            Msg::Cancel(contact) => {
                self.long_press = None;
                self.touches.lift(contact);
                Some(Gesture::Leave)
            }
            Msg::Click(spot, time) => (!self.touches.is_echo(time)).then_some(Gesture::Tap(spot)),
        };
        if let Some(gesture) = gesture {
            ctx.props().on_gesture.emit(gesture);
        }
        false
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &BoardProps) -> bool {
        let (old, new) = (&old.scene, &ctx.props().scene);
        if old.appearance.bottom != new.appearance.bottom {
            self.has_turned = true;
        }
        if old.appearance != new.appearance
            && let Some((size, _)) = self.fitted
        {
            self.fit(ctx.props(), size);
        }
        if new.asks_direction && (!old.asks_direction || old.chosen != new.chosen) {
            self.has_new_question = true;
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let BoardProps { scene, labels, .. } = ctx.props();
        let layers = self
            .fitted
            .as_ref()
            .map(|(_, stage)| self.layers(ctx.props(), stage));
        let Some(labels) = labels else {
            return html! { <div class="board picture" ref={&self.root} aria-hidden="true">{layers}</div> };
        };
        let link = ctx.link();
        let events = Events {
            layout: scene.appearance.layout,
            chosen: scene.chosen,
        };
        let on_touch = |msg: fn(Contact) -> Msg| {
            link.batch_callback(move |event| events.contact(&event).map(msg))
        };
        let root = self.root.clone();
        // Only inside an "application" does a screen reader pass letters and arrows on to the page.
        html! {
            <div class="board" part="board" ref={&self.root} role="application" aria-label={labels.board.clone()}
                data-position={labels.position.clone()}
                onpointerdown={on_touch(Msg::Press)}
                onpointerup={on_touch(Msg::Lift)}
                onpointercancel={on_touch(Msg::Cancel)}
                onpointerover={link.batch_callback(move |event| events.hover(&event).map(Msg::Gesture))}
                onpointerout={link.batch_callback(|event| Events::leave(&event).map(Msg::Gesture))}
                onclick={link.callback(move |event: MouseEvent| Msg::Click(events.spot(&event), event.time_stamp()))}
                onfocusin={link.batch_callback(move |event| events.focus(&event).map(Msg::Gesture))}
                onfocusout={link.callback(|_| Msg::Gesture(Gesture::Leave))}
                onkeydown={link.batch_callback(move |event| events.key(&event, &root).map(Msg::Gesture))}
                oncontextmenu={|event: MouseEvent| event.prevent_default()}>
                {layers}
            </div>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, first_render: bool) {
        let Some(root) = self.root.cast::<Element>() else {
            return;
        };
        if first_render && ctx.props().size.is_none() {
            let link = ctx.link().clone();
            self.size_watch = SizeWatch::new(&root, move |width, height| {
                link.send_message(Msg::Resized(width as f32, height as f32));
            });
        }
        if self.has_new_question
            && let Ok(Some(button)) = root.query_selector("[data-direction]")
        {
            self.has_new_question = false;
            dom::focus(&button);
        }
    }
}

impl Board {
    fn fit(&mut self, props: &BoardProps, size: (f32, f32)) {
        let stage = Stage::new(props.scene.appearance, size, self.id.clone());
        self.fitted = Some((size, Rc::new(stage)));
    }

    /// What a touch that has ended comes to. A swipe names a direction where there is a choice.
    fn lift(&mut self, scene: &Scene, contact: Contact) -> Gesture {
        let Some(stroke) = self.touches.lift(contact) else {
            return Gesture::Leave;
        };
        let Some(travel) = stroke.travel else {
            return Gesture::Tap(stroke.spot);
        };
        match (stroke.spot, &self.fitted) {
            (Some(Spot { pit, .. }), Some((_, stage))) if scene.two_way.contains(&pit) => {
                let right = stage.geometry.point(pit.side(), 1.0, 0.0);
                match direction_of_swipe(travel, right) {
                    Some(direction) => Gesture::Tap(Some(Spot::towards(pit, direction))),
                    None => Gesture::Leave,
                }
            }
            _ => Gesture::Leave,
        }
    }

    fn layers(&self, props: &BoardProps, stage: &Rc<Stage>) -> Html {
        let scene = &props.scene;
        let labels = props.labels.as_ref();
        let appearance = scene.appearance;
        let class = classes!(
            "layers",
            if appearance.is_clear {
                "clear"
            } else {
                appearance.set.name()
            },
            (appearance.colours != Colours::None).then_some("coloured"),
            appearance.layout.back_rows.then_some("crowded"),
            scene.is_being_dealt.then_some("dealt"),
            self.has_turned
                .then(|| format!("turned-to-{}", appearance.bottom.name()))
        );
        let has_choice = scene.preview.is_some() || scene.asks_direction;
        let hand = |side: Side| {
            html! { <Hand {side} stage={Rc::clone(stage)} playback={scene.playback.clone()} is_upside_down={scene.reader != appearance.bottom} /> }
        };
        html! {
            <div {class}>
                <Slab stage={Rc::clone(stage)} />
                <div class={classes!("layer", "holes", has_choice.then_some("previewing"))}>{holes::drawings(scene, labels, stage)}</div>
                <div class="flight" aria-hidden="true">
                    {for Side::BOTH.map(hand)}
                    <Flights stage={Rc::clone(stage)} playback={scene.playback.clone()} />
                </div>
                {signs::view(scene, labels, stage)}
            </div>
        }
    }
}
