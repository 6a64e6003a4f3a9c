//! The choice of paper and parts, and the Print button.

use std::sync::Arc;

use engine::Rules;
use leptos::prelude::*;
use words::{Message, message, t};

use super::contents::{Batch, Part, Printout};
use super::print_button::PrintButton;
use super::state::{Paper, PrintState};
use crate::ui::{Button, Select, Switch, aria};

const PAPERS: [(Paper, Message); 2] =
    [(Paper::A4, message!("print-paper-a4")), (Paper::Letter, message!("print-paper-letter"))];

const PARTS: [(Part, Message); 12] = [
    (Part::Decks, message!("print-part-decks")),
    (Part::Backs, message!("print-part-backs")),
    (Part::Enemies, message!("print-part-enemies")),
    (Part::People, message!("print-part-people")),
    (Part::Items, message!("print-part-items")),
    (Part::Story, message!("print-part-story")),
    (Part::Counters, message!("print-counters")),
    (Part::Board, message!("print-board")),
    (Part::Markers, message!("print-markers")),
    (Part::Reference, message!("print-reference")),
    (Part::SetUp, message!("print-part-set-up")),
    (Part::Maps, message!("print-part-maps")),
];

#[component]
pub fn Controls(
    rules: Signal<Arc<Rules>>,
    state: PrintState,
    printout: Memo<Printout>,
) -> impl IntoView {
    let batch = Memo::new(move |_| printout.read().batch);
    let batch_names = Memo::new(move |_| batch_names(batch.get()));
    view! {
        <section class="p-controls stack" aria-label=t!("print-settings")>
            <PrintButton printout />
            <Show when={move || batch_names.read().len() > 1}>
                <Select
                    label=t!("print-batches")
                    options=batch_names
                    chosen=Signal::derive(move || batch.get().index)
                    on_change=move |index: usize| state.selection.write().batch = index
                />
            </Show>
            <p class="quiet">{t!("print-scale")} " " {move || sides_advice(batch.get())}</p>
            <PaperChoice state />
            <Switch
                title=t!("print-low-ink")
                detail=t!("print-low-ink-detail")
                checked=state.low_ink
                on:click=move |_| state.low_ink.update(|is_on| *is_on = !*is_on)
            />
            <PartChoices state />
            <Show when=move || !rules.read().scenes.is_empty()>
                <SceneChoices rules state />
            </Show>
        </section>
    }
}

#[component]
fn PaperChoice(state: PrintState) -> impl IntoView {
    let buttons = PAPERS.map(|(paper, name)| {
        view! {
            <button
                type="button"
                aria-pressed=move || aria(state.paper.get() == paper)
                on:click=move |_| state.paper.set(paper)
            >
                {name.text()}
            </button>
        }
    });
    view! { <div class="segments" role="group" aria-label=t!("print-paper")>{buttons}</div> }
}

#[component]
fn PartChoices(state: PrintState) -> impl IntoView {
    let buttons = PARTS.map(|(part, name)| {
        view! {
            <Button
                label=name.text()
                attr:aria-pressed=move || aria(state.selection.read().has(part))
                on:click=move |_| state.selection.write().toggle(part)
            />
        }
    });
    view! {
        <h2>{t!("print-parts")}</h2>
        <div class="p-choices" role="group" aria-label=t!("print-parts")>{buttons}</div>
    }
}

#[component]
fn SceneChoices(rules: Signal<Arc<Rules>>, state: PrintState) -> impl IntoView {
    let scenes = move || -> Vec<(String, String)> {
        rules.read().scenes.iter().map(|scene| (scene.id.clone(), scene.name.clone())).collect()
    };
    view! {
        <h2>{t!("print-scenes")}</h2>
        <div class="p-choices" role="group" aria-label=t!("print-scenes")>
            <For each=scenes key=Clone::clone let((id, name))>
                <SceneChoice id name state />
            </For>
        </div>
    }
}

#[component]
fn SceneChoice(id: String, name: String, state: PrintState) -> impl IntoView {
    let toggled = id.clone();
    view! {
        <Button
            label=name
            attr:aria-pressed=move || aria(state.selection.read().has_scene(&id))
            on:click=move |_| state.selection.write().toggle_scene(&toggled)
        />
    }
}

fn batch_names(batch: Batch) -> Vec<String> {
    batch
        .all()
        .map(|batch| batch.pages())
        .map(|pages| t!("print-batch", first = pages.start + 1, last = pages.end))
        .collect()
}

/// It counts pages from the start of the batch, as the print dialog does.
fn sides_advice(batch: Batch) -> String {
    let pages = batch.pages();
    match batch.two_sided_pages.saturating_sub(pages.start) {
        0 => t!("print-one-side"),
        last if last >= pages.len() => t!("print-both-sides"),
        last => t!("print-both-sides-until", last = last),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn batch(index: usize) -> Batch {
        Batch { index, total_pages: 230, two_sided_pages: 112 }
    }

    #[test]
    fn the_last_batch_ends_at_the_last_page() {
        assert_eq!(
            batch_names(batch(0)),
            ["Pages 1 to 100", "Pages 101 to 200", "Pages 201 to 230"]
        );
    }

    #[test]
    fn the_advice_on_sides_is_about_the_chosen_batch() {
        assert_eq!(
            [0, 1, 2].map(batch).map(sides_advice),
            [
                "Print on both sides, flipped on the long edge.",
                "Print pages 1 to 12 on both sides, flipped on the long edge, and the rest on one.",
                "Print on one side.",
            ]
        );
    }
}
