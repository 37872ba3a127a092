//! The place in a shadow root where Yew draws.
//!
//! Yew never frees a root or its event listeners, so a removed board hands its root to the next.

use std::cell::RefCell;

use web_sys::{Element, Node};
use yew::prelude::*;
use yew::{AppHandle, Renderer};

#[derive(Default)]
pub struct Spares(RefCell<Vec<Mount>>);

pub struct Mount {
    node: Element,
    root: AppHandle<Root>,
    /// Counts the boards that have used it, so that none inherits a component from the one before.
    tenant: u32,
}

#[derive(Default, PartialEq, Properties)]
struct RootProps {
    contents: Html,
}

#[component]
fn Root(props: &RootProps) -> Html {
    props.contents.clone()
}

impl Spares {
    /// An empty mount, as the last child of `parent`.
    pub fn take(&self, parent: &Node) -> Option<Mount> {
        let mount = self.0.borrow_mut().pop().or_else(|| {
            let node = parent.owner_document()?.create_element("div").ok()?;
            node.set_class_name("mount");
            let root = Renderer::with_root(node.clone()).render();
            Some(Mount {
                node,
                root,
                tenant: 0,
            })
        })?;
        parent.append_child(&mount.node).ok()?;
        Some(mount)
    }

    pub fn give_back(&self, mut mount: Mount) {
        mount.node.remove();
        mount.root.update(RootProps::default());
        mount.tenant = mount.tenant.wrapping_add(1);
        self.0.borrow_mut().push(mount);
    }
}

impl Mount {
    pub fn show(&mut self, contents: Html) {
        let contents = [html! { <key={self.tenant}>{contents}</> }]
            .into_iter()
            .collect();
        self.root.update(RootProps { contents });
    }
}
