//! Makes [`El`] a Leptos view: builds its DOM, and on a change patches that in place so that
//! focus and scroll positions stay.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use js_sys::Reflect;
use leptos::prelude::{Mountable, Render, RenderHtml, document};
use leptos::tachys::html::attribute::any_attribute::AnyAttribute;
use leptos::tachys::hydration::Cursor;
use leptos::tachys::view::{Position, PositionState};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, Node};

use super::markup::{El, Handler, Parts};

const SVG: &str = "http://www.w3.org/2000/svg";
const SVG_TAGS: [&str; 9] = ["svg", "use", "g", "path", "rect", "circle", "text", "tspan", "image"];

/// An [`El`] as it stands in the page.
pub struct Built {
    node: Node,
    tag: &'static str,
    text: String,
    attributes: Vec<(&'static str, String)>,
    children: Vec<Built>,
    listener: Option<Listener>,
}

struct Listener {
    event: &'static str,
    handler: Rc<RefCell<Handler>>,
    node: Node,
    closure: Closure<dyn Fn(Event)>,
}

impl Listener {
    fn new(node: &Node, event: &'static str, handler: Handler) -> Self {
        let handler = Rc::new(RefCell::new(handler));
        let latest = Rc::clone(&handler);
        let closure = Closure::<dyn Fn(Event)>::new(move |happened: Event| {
            // The innermost listener takes the event, and a form never leaves the page.
            happened.stop_propagation();
            if event == "submit" {
                happened.prevent_default();
            }
            let value = happened.target().and_then(|field| value_of(&field));
            let handler = Arc::clone(&latest.borrow());
            handler(&value.unwrap_or_default());
        });
        let _ = node.add_event_listener_with_callback(event, closure.as_ref().unchecked_ref());
        Self { event, handler, node: node.clone(), closure }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let callback = self.closure.as_ref().unchecked_ref();
        let _ = self.node.remove_event_listener_with_callback(self.event, callback);
    }
}

fn is_being_typed_in(field: &Element) -> bool {
    field.matches("[data-keeps-typing]:focus").unwrap_or(false)
}

fn value_of(field: &JsValue) -> Option<String> {
    Reflect::get(field, &"value".into()).ok()?.as_string()
}

impl Built {
    fn patch_attributes(&mut self, new: Vec<(&'static str, String)>) {
        let element: &Element = self.node.unchecked_ref();
        for (name, _) in &self.attributes {
            if new.iter().all(|(other, _)| other != name) {
                let _ = element.remove_attribute(name);
            }
        }
        for attribute @ (name, value) in &new {
            let is_current = match *name {
                // A field that reports only when the typing is done keeps it through a redraw.
                "value" if self.attributes.contains(attribute) && is_being_typed_in(element) => {
                    true
                }
                // What was typed there may have been refused.
                "value" => value_of(element).as_ref() == Some(value),
                _ => self.attributes.contains(attribute),
            };
            match *name {
                _ if is_current => {}
                // A Content-Security-Policy blocks the style attribute, but not the property.
                "value" | "style" => drop(Reflect::set(element, &(*name).into(), &value.into())),
                _ => drop(element.set_attribute(name, value)),
            }
        }
        self.attributes = new;
    }

    fn patch_listener(&mut self, new: Option<(&'static str, Handler)>) {
        match (&self.listener, new) {
            (Some(old), Some((event, handler))) if old.event == event => {
                old.handler.replace(handler);
            }
            (_, new) => {
                self.listener =
                    new.map(|(event, handler)| Listener::new(&self.node, event, handler));
            }
        }
    }

    fn patch_children(&mut self, new: Vec<El>) {
        while self.children.len() > new.len() {
            self.children.pop().unmount();
        }
        for (index, child) in new.into_iter().enumerate() {
            if let Some(old) = self.children.get_mut(index) {
                child.rebuild(old);
            } else {
                let built = child.build();
                let _ = self.node.append_child(&built.node);
                self.children.push(built);
            }
        }
    }
}

impl Render for El {
    type State = Built;

    fn build(self) -> Built {
        let (tag, text) = (self.0.tag, self.0.text.clone());
        let node = match tag {
            "" => Ok(document().create_text_node(&text).into()),
            _ if SVG_TAGS.contains(&tag) => {
                document().create_element_ns(Some(SVG), tag).map(Node::from)
            }
            _ => document().create_element(tag).map(Node::from),
        };
        let (node, attributes, children) = (node.unwrap_throw(), Vec::new(), Vec::new());
        let mut built = Built { node, tag, text, attributes, children, listener: None };
        self.rebuild(&mut built);
        built
    }

    fn rebuild(self, built: &mut Built) {
        if (self.0.tag, &self.0.text) != (built.tag, &built.text) {
            let mut new = self.build();
            built.insert_before_this(&mut new);
            std::mem::replace(built, new).unmount();
            return;
        }
        let Parts { attributes, children, listener, .. } = *self.0;
        // Children first, since a `select` can only take the value of an option that it has.
        built.patch_children(children);
        built.patch_attributes(attributes);
        built.patch_listener(listener);
    }
}

impl Mountable for Built {
    fn unmount(&mut self) {
        // Removing a field that is being edited fires its `change`, in the middle of a render.
        self.silence();
        if let Some(parent) = self.node.parent_node() {
            let _ = parent.remove_child(&self.node);
        }
    }

    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        let _ = parent.insert_before(&self.node, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        let parent = self.node.parent_element();
        parent.map(|parent| child.mount(&parent, Some(&self.node))).is_some()
    }

    fn elements(&self) -> Vec<Element> {
        self.node.dyn_ref().cloned().into_iter().collect()
    }
}

impl Built {
    fn silence(&mut self) {
        self.listener = None;
        self.children.iter_mut().for_each(Built::silence);
    }
}

leptos::tachys::no_attrs!(El);

/// Leptos asks this of every view. With no server there is nothing to write out or to hydrate.
impl RenderHtml for El {
    type AsyncOutput = Self;
    type Owned = Self;
    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(
        self,
        _: &mut String,
        _: &mut Position,
        _: bool,
        _: bool,
        _: Vec<AnyAttribute>,
    ) {
    }

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Built {
        self.build()
    }

    fn into_owned(self) -> Self {
        self
    }
}
