//! The place in a shadow root where Yew draws.
//!
//! Yew never frees a root or its event listeners, so a removed board hands its root to the next.

use std::cell::RefCell;

use web_sys::{Element, Node};
use yew::prelude::*;
use yew::{AppHandle, Renderer};

/// The mounts that no board is using.
#[derive(Default)]
pub struct SpareMounts(RefCell<Vec<Mount>>);

pub struct Mount {
    node: Element,
    root: AppHandle<Root>,
    /// It keys the contents, so that no board inherits a component from the one before.
    times_used: u32,
}

#[derive(Default, PartialEq, Properties)]
struct RootProps {
    contents: Html,
}

#[component]
fn Root(props: &RootProps) -> Html {
    props.contents.clone()
}

impl SpareMounts {
    /// An empty mount, as the last child of `parent`.
    pub fn take(&self, parent: &Node) -> Option<Mount> {
        let spare = self.0.borrow_mut().pop();
        let mount = spare.or_else(|| Mount::new(parent))?;
        parent.append_child(&mount.node).ok()?;
        Some(mount)
    }

    pub fn give_back(&self, mut mount: Mount) {
        mount.node.remove();
        mount.root.update(RootProps::default());
        mount.times_used = mount.times_used.wrapping_add(1);
        self.0.borrow_mut().push(mount);
    }
}

impl Mount {
    fn new(parent: &Node) -> Option<Self> {
        let node = parent.owner_document()?.create_element("div").ok()?;
        node.set_class_name("mount");
        Some(Self {
            root: Renderer::with_root(node.clone()).render(),
            node,
            times_used: 0,
        })
    }

    pub fn show(&mut self, contents: Html) {
        // Yew heeds a key only within a list.
        let keyed = html! { <key={self.times_used}>{contents}</> };
        let contents = Html::from_iter([keyed]);
        self.root.update(RootProps { contents });
    }
}
