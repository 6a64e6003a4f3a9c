//! The modal sheet that slides over a screen.

use leptos::context::Provider;
use leptos::prelude::*;
use leptos::{ev, html};
use words::t;

use super::buttons::Icon;
use super::messages::{Messages, Status};

#[derive(Clone, Copy)]
struct Host {
    dialog: NodeRef<html::Dialog>,
    /// A count and not a flag, since a new sheet may be built before the old one is dropped.
    sheets: RwSignal<usize>,
    messages: Messages,
    on_close: Callback<()>,
}

/// A bundle's dialog and live region. The dialog is open for as long as a [`Sheet`] is inside it.
#[component]
pub fn SheetHost(
    messages: Messages,
    /// Called when the sheet is to go, or has gone by Escape or for lack of content.
    #[prop(into)]
    on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let (dialog, sheets) = (NodeRef::<html::Dialog>::new(), RwSignal::new(0));
    let is_empty = Memo::new(move |_| sheets.get() == 0);
    Effect::new(move || {
        if let Some(dialog) = dialog.get().filter(|_| is_empty.get()) {
            dialog.close();
        }
    });
    // The event comes late, when the next sheet may be open already.
    let closed = move |_| {
        if dialog.try_get_untracked().flatten().is_some_and(|dialog| !dialog.open()) {
            on_close.run(());
        }
    };
    // A tap beside a sheet closes it. The second half of a double tap that opened it does not.
    let clicked = move |event: ev::MouseEvent| {
        if event.target() == event.current_target() && event.detail() < 2 {
            on_close.run(());
        }
    };
    view! {
        <dialog class="sheet" node_ref=dialog on:close=closed on:click=clicked>
            <Provider value=Host { dialog, sheets, messages, on_close }>{children()}</Provider>
        </dialog>
        <Status messages has_toast=is_empty expires=true />
    }
}

/// What one sheet holds: a title, a Close button and a body that scrolls.
#[component]
pub fn Sheet(
    #[prop(into)] title: TextProp,
    /// More classes for the body.
    #[prop(optional)]
    kind: &'static str,
    /// It keeps its height as its content changes, so that its tabs or its field stay in place.
    #[prop(optional)]
    is_tall: bool,
    children: Children,
) -> impl IntoView {
    let Host { dialog, sheets, messages, on_close } = expect_context();
    let close = NodeRef::<html::Button>::new();
    sheets.update(|sheets| *sheets += 1);
    on_cleanup(move || _ = sheets.try_update(|sheets| *sheets -= 1));

    let label = title.clone();
    Effect::new(move || {
        if let Some(dialog) = dialog.get() {
            _ = dialog.set_attribute("aria-label", &label.get());
        }
    });
    Effect::new(move || match (dialog.get(), close.get()) {
        (Some(dialog), Some(close)) if dialog.open() => _ = close.focus(),
        (Some(dialog), Some(_)) => _ = dialog.show_modal(),
        _ => {}
    });
    view! {
        <div class="inside" class:tall=is_tall>
            <div class="bar">
                <h2>{move || title.get()}</h2>
                <button
                    type="button"
                    class="bare"
                    aria-label=t!("ui-close")
                    node_ref=close
                    on:click=move |_| on_close.run(())
                >
                    <Icon name="close" />
                </button>
            </div>
            <div class=format!("body scroll stack {kind}") tabindex="0">{children()}</div>
            // The page's own live region is out of reach behind a modal dialog.
            <Status messages has_toast=true expires=false />
        </div>
    }
}
