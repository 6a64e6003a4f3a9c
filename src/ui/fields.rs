//! Labelled fields.

use std::ops::RangeInclusive;

use engine::pack::LONGEST_NAME;
use leptos::prelude::*;
use words::t;

use super::buttons::{IconButton, aria};
use super::sheet::naming_refusals;

/// A name or another short line of text.
#[component]
pub fn TextField(
    #[prop(into)] label: TextProp,
    #[prop(into)] value: Signal<String>,
    /// A phone shows its keypad for it.
    #[prop(optional)]
    is_numeric: bool,
    #[prop(optional)] is_required: bool,
    /// Called for each key.
    #[prop(optional, into)]
    on_input: Option<Callback<String>>,
    /// Called when the typing is done. The field then shows `value` again, in case it was refused.
    #[prop(optional, into)]
    on_change: Option<Callback<String>>,
) -> impl IntoView {
    let on_change =
        on_change.map(|on_change| naming_refusals(untrack(|| label.get().into_owned()), on_change));
    view! {
        <label class="field">
            <span>{move || label.get()}</span>
            <input
                maxlength=LONGEST_NAME.to_string()
                autocomplete="off"
                required=is_required
                inputmode=is_numeric.then_some("numeric")
                prop:value=move || value.get()
                on:input:target=move |event| {
                    if let Some(on_input) = on_input {
                        on_input.run(event.target().value());
                    }
                }
                on:change:target=move |event| {
                    if let Some(on_change) = on_change {
                        on_change.run(event.target().value());
                        event.target().set_value(&value.try_get_untracked().unwrap_or_default());
                    }
                }
            />
        </label>
    }
}

/// A number that can be stepped or typed.
#[component]
pub fn Stepper(
    #[prop(into)] label: String,
    #[prop(into)] value: Signal<i32>,
    #[prop(into)] range: Signal<RangeInclusive<i32>>,
    #[prop(default = 1)] step: i32,
    /// Also gets typed numbers that are out of range, so that it can say why they are refused.
    #[prop(into)]
    on_change: Callback<i32>,
) -> impl IntoView {
    let button = move |icon, label: String, by: i32| {
        let next = move || stepped(value.get(), by, &range.get());
        view! {
            <IconButton
                icon
                label
                attr:data-repeats
                attr:aria-disabled=move || aria(next().is_none())
                on:click=move |_| {
                    if let Some(next) = untrack(next) {
                        on_change.run(next);
                    }
                }
            />
        }
    };
    let lower = button("minus", t!("ui-lower", name = &label), -step);
    let raise = button("plus", t!("ui-raise", name = &label), step);
    let (name, on_typed) = (label.clone(), naming_refusals(label.clone(), on_change));
    view! {
        <div class="stepper">
            <span>{name}</span>
            <div>
                {lower}
                <input
                    inputmode="numeric"
                    aria-label=label
                    prop:value=move || value.get().to_string()
                    on:change:target=move |event| {
                        on_typed.run(typed_number(&event.target().value()));
                        let kept = value.try_get_untracked().unwrap_or_default();
                        event.target().set_value(&kept.to_string());
                    }
                />
                {raise}
            </div>
        </div>
    }
}

/// Where a step leads, unless `value` is at that end of the range already.
fn stepped(value: i32, by: i32, range: &RangeInclusive<i32>) -> Option<i32> {
    let next = value.saturating_add(by).min(*range.end()).max(*range.start());
    (next != value).then_some(next)
}

/// What is not a number counts as one that is out of every range.
fn typed_number(text: &str) -> i32 {
    text.trim().trim_end_matches('%').trim().parse().unwrap_or(i32::MIN)
}

/// A list to pick one of `options` from, by its position.
#[component]
pub fn Select(
    #[prop(into)] label: String,
    #[prop(into)] options: Signal<Vec<String>>,
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_change: Callback<usize>,
    /// The options are in languages of their own.
    #[prop(optional)]
    is_verbatim: bool,
) -> impl IntoView {
    let name = label.clone();
    view! {
        <label class="field">
            <span>{name}</span>
            <select
                aria-label=label
                on:change:target=move |event| {
                    if let Ok(index) = event.target().value().parse() {
                        on_change.run(index);
                    }
                    // The pick may have been refused, or have been an action.
                    if let Some(kept) = chosen.try_get_untracked() {
                        event.target().set_value(&kept.to_string());
                    }
                }
            >
                <For
                    each=move || options.get().into_iter().enumerate()
                    key=Clone::clone
                    let((index, name))
                >
                    <option translate=is_verbatim.then_some("no") value=index.to_string() prop:selected=move || chosen.get() == index>
                        {name}
                    </option>
                </For>
            </select>
        </label>
    }
}

/// A bar that is filled to `share`, from 0 to 1. It repeats a figure beside it.
#[component]
pub fn Meter(#[prop(into)] share: Signal<f64>) -> impl IntoView {
    view! {
        <span class="meter" aria-hidden="true">
            <i style:width=move || format!("{}%", (share.get() * 100.0).ceil() as i32) />
        </span>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_stops_at_the_end_of_the_range() {
        assert_eq!(stepped(90, 25, &(0..=100)), Some(100));
        assert_eq!(stepped(100, 25, &(0..=100)), None);
        assert_eq!(stepped(0, -1, &(0..=100)), None);
    }

    #[test]
    fn a_typed_number_may_have_spaces_and_a_percent_sign() {
        assert_eq!(typed_number(" 50 % "), 50);
        assert_eq!(typed_number("half"), i32::MIN);
    }
}
