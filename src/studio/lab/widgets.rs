//! Small parts that the Lab's pages share.

use std::ops::RangeInclusive;

use leptos::html::{self, ElementType};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, ScrollLogicalPosition};
use words::{Message, t};

use super::state::LabContext;
use crate::ui::browser::{dom, files};
use crate::ui::{Button, Icon, Stepper, aria};

/// A titled box for one finding.
#[component]
pub fn Panel(
    #[prop(into)] title: TextProp,
    #[prop(optional, into)] note: TextProp,
    /// More classes.
    #[prop(optional)]
    kind: &'static str,
    #[prop(optional)] section_ref: NodeRef<html::Section>,
    children: Children,
) -> impl IntoView {
    let note = move || {
        let note = note.get();
        (!note.is_empty()).then(|| view! { <small>{note}</small> })
    };
    view! {
        <section class=format!("finding panel {kind}") node_ref=section_ref>
            <div>
                <h3>{move || title.get()}</h3>
                {note}
            </div>
            {children()}
        </section>
    }
}

/// What a tool is for, until it has results.
#[component]
pub fn Invitation(title: Message, text: Message) -> impl IntoView {
    view! {
        <div class="invitation">
            <Icon name="flask" />
            <h3>{title.text()}</h3>
            <p class="quiet">{text.text()}</p>
        </div>
    }
}

/// A row of buttons, of which one is chosen.
#[component]
pub fn Segments<T: Copy + PartialEq + Send + Sync + 'static>(
    label: String,
    #[prop(into)] options: Vec<(T, Message)>,
    value: RwSignal<T>,
) -> impl IntoView {
    let buttons = options.into_iter().map(|(option, name)| {
        let is_chosen = move || value.get() == option;
        let choose = move |_| {
            if !untrack(is_chosen) {
                value.set(option);
            }
        };
        view! {
            <button type="button" aria-pressed=move || aria(is_chosen()) on:click=choose>
                {name.text()}
            </button>
        }
    });
    view! { <div class="segments" role="group" aria-label=label>{buttons.collect_view()}</div> }
}

/// A stepper that refuses a number out of its range, and says why.
#[component]
pub fn Setting(
    label: String,
    #[prop(into)] value: Signal<i32>,
    #[prop(into)] range: Signal<RangeInclusive<i32>>,
    #[prop(default = 1)] step: i32,
    on_change: Callback<i32>,
) -> impl IntoView {
    let (LabContext { state, messages, .. }, name) = (expect_context(), label.clone());
    let on_change = Callback::new(move |number| {
        let (least, most) = range.get_untracked().into_inner();
        let refusal = (!(least..=most).contains(&number))
            .then(|| t!("lab-out-of-range", name = &name, least = least, most = most));
        state.refused_number.set_value(refusal.clone());
        match refusal {
            Some(refusal) => messages.toast(refusal),
            None => {
                on_change.run(number);
                messages.clear_toast();
            }
        }
    });
    view! { <Stepper label value range step on_change /> }
}

/// What may be wider than a phone scrolls by itself, by the keyboard too.
#[component]
pub fn Sideways(#[prop(into)] label: TextProp, children: Children) -> impl IntoView {
    view! { <div class="sideways" role="group" aria-label=label tabindex="0">{children()}</div> }
}

/// Downloads the file whose name and text `file` gives.
#[component]
pub fn ExportButton(file: Callback<(), Option<(String, String)>>) -> impl IntoView {
    let export = move |_| {
        if let Some((name, text)) = file.run(()) {
            files::download(&name, &text, "csv");
        }
    };
    view! { <Button icon="download" label=t!("lab-export") on:click=export /> }
}

/// The item at `index`, for a row of a list that is keyed by position. A run's rows keep their
/// places while their figures change, so this keeps their focus and scrolling too.
pub fn item<T>(list: Memo<Vec<T>>, index: usize) -> Memo<T>
where
    T: Clone + Default + PartialEq + Send + Sync + 'static,
{
    Memo::new(move |_| list.with(|list| list.get(index).cloned().unwrap_or_default()))
}

/// Scrolls to `node` once it has been drawn.
pub fn reveal_soon<E>(node: NodeRef<E>)
where
    E: ElementType + 'static,
    E::Output: JsCast + Clone + AsRef<Element> + 'static,
{
    request_animation_frame(move || {
        let Some(node) = node.try_get_untracked().flatten() else { return };
        let element: &Element = node.as_ref();
        let screen = window().inner_height().ok().and_then(|height| height.as_f64());
        let is_tall =
            screen.is_some_and(|screen| f64::from(element.client_height()) > screen / 2.0);
        let block =
            if is_tall { ScrollLogicalPosition::Start } else { ScrollLogicalPosition::Center };
        dom::scroll_to(element, block, ScrollLogicalPosition::Nearest);
    });
}
