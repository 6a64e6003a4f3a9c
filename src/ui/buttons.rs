//! Buttons and icons. Give them listeners and attributes from outside: `<Button label on:click=… />`.

use leptos::prelude::*;

/// The value of an ARIA state, which must be spelt out either way.
pub fn aria(holds: bool) -> &'static str {
    if holds { "true" } else { "false" }
}

/// One of the symbols in `style/symbols.svg`.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=format!("#i-{name}") />
        </svg>
    }
}

/// A button with a label, and perhaps an icon before it.
#[component]
pub fn Button(
    #[prop(into)] label: TextProp,
    #[prop(optional)] icon: Option<&'static str>,
    /// More classes, such as `primary` or `danger`.
    #[prop(optional)]
    kind: &'static str,
) -> impl IntoView {
    view! {
        <button type="button" class=format!("button {kind}")>
            {icon.map(|name| view! { <Icon name /> })}
            <span>{move || label.get()}</span>
        </button>
    }
}

/// A link within the app that looks like a [`Button`].
#[component]
pub fn LinkButton(
    #[prop(into)] label: TextProp,
    #[prop(into)] href: TextProp,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] kind: &'static str,
) -> impl IntoView {
    view! {
        <a class=format!("button {kind}") href=href>
            {icon.map(|name| view! { <Icon name /> })}
            <span>{move || label.get()}</span>
        </a>
    }
}

/// A button that shows only an icon. The label is for screen readers and the tooltip.
#[component]
pub fn IconButton(
    icon: &'static str,
    #[prop(into)] label: TextProp,
    #[prop(optional)] kind: &'static str,
) -> impl IntoView {
    view! {
        <button type="button" class=format!("bare {kind}") aria-label=label.clone() title=label>
            <Icon name=icon />
        </button>
    }
}

/// A wide button in a list, with a second line.
#[component]
pub fn Choice(
    #[prop(into)] title: TextProp,
    #[prop(optional, into)] detail: TextProp,
    #[prop(optional)] kind: &'static str,
    /// Shown after the two lines.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <button type="button" class=format!("choice {kind}")>
            <b>{move || title.get()}</b>
            {move || {
                let detail = detail.get();
                (!detail.is_empty()).then(|| view! { <small>{detail}</small> })
            }}
            {children.map(|children| children())}
        </button>
    }
}

/// A setting that is on or off.
#[component]
pub fn Switch(
    #[prop(into)] title: TextProp,
    #[prop(optional, into)] detail: TextProp,
    #[prop(into)] checked: Signal<bool>,
) -> impl IntoView {
    view! {
        <Choice
            title
            detail
            kind="switch"
            attr:role="switch"
            attr:aria-checked=move || aria(checked.get())
        />
    }
}

/// A row of [`Segment`]s, of which one is chosen.
#[component]
pub fn Segments(label: String, children: Children) -> impl IntoView {
    view! { <div class="segments" role="group" aria-label=label>{children()}</div> }
}

/// One of the choices in [`Segments`].
#[component]
pub fn Segment(label: String, is_chosen: Signal<bool>) -> impl IntoView {
    view! { <button type="button" aria-pressed=move || aria(is_chosen.get())>{label}</button> }
}
