//! The modal sheet that slides over a screen.

use leptos::context::Provider;
use leptos::prelude::*;
use leptos::{ev, html};
use words::t;

use super::browser::{back_button, dom};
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

/// Makes `on_change` name its field in any refusal, since that may be read after the sheet has gone.
pub(super) fn naming_refusals<T: 'static>(field: String, on_change: Callback<T>) -> Callback<T> {
    let Some(Host { messages, .. }) = use_context() else { return on_change };
    Callback::new(move |typed| {
        let before = messages.toast_number();
        on_change.run(typed);
        if messages.toast_number() > before
            && let Some(why) = untrack(|| messages.toast_text())
        {
            messages.toast(t!("ui-not-changed", field = &field, why = why));
        }
    })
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
    // A tap ends the typing. If what was typed is refused, the tap does no more than show why.
    let toast_at_press = StoredValue::new(None);
    let tapped = move |event: ev::MouseEvent| {
        if dom::target(&event).and_then(|target| dom::closest(&target, "input, label")).is_some() {
            return;
        }
        dom::finish_typing();
        if event.detail() > 0 && messages.toast_number() > toast_at_press.get_value() {
            event.prevent_default();
            event.stop_immediate_propagation();
        } else if event.target() == event.current_target() {
            // It was beside the sheet.
            on_close.run(());
        }
    };
    view! {
        <dialog
            class="sheet"
            node_ref=dialog
            on:close=closed
            on:cancel=|_: ev::Event| dom::finish_typing()
            on:pointerdown=move |_| toast_at_press.set_value(messages.toast_number())
            on:click:capture=tapped
        >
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
        (Some(dialog), Some(_)) => {
            _ = dialog.show_modal();
            back_button::add_entry();
        }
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
