//! An open draft: its bar, over the editor, Print or the Lab.

use lab::Edit;
use leptos::prelude::*;
use words::t;

use super::editor::{Editor, ProblemsButton, TopBar};
use super::lab::{LabScreen, LabState};
use super::print::{PrintScreen, PrintState};
use super::state::{Page, Studio, TEMPLATES, Template};
use crate::ui::Icon;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Body {
    Editor,
    Print,
    Lab,
}

#[component]
pub fn PackScreen(print: PrintState, lab: LabState) -> impl IntoView {
    let studio = Studio::get();
    let page = Memo::new(move |_| studio.route.read().page_in(studio.draft.read().pack()));
    let body = Memo::new(move |_| match *page.read() {
        Page::Home | Page::Edit(_) => Body::Editor,
        Page::Print => Body::Print,
        Page::Lab => Body::Lab,
    });
    let print_screen =
        move || studio.rules().map(|rules| view! { <PrintScreen rules state=print /> });
    view! {
        <TopBar page />
        <For each=move || [body.get()] key=Clone::clone let:body>
            {match body {
                Body::Editor => view! { <Editor page /> }.into_any(),
                Body::Print => view! {
                    <WithoutErrors title=t!("studio-print")>{print_screen()}</WithoutErrors>
                }
                .into_any(),
                Body::Lab => view! {
                    <WithoutErrors title=t!("studio-lab")>
                        <LabPage lab />
                    </WithoutErrors>
                }
                .into_any(),
            }}
        </For>
    }
}

#[component]
fn LabPage(lab: LabState) -> impl IntoView {
    let studio = Studio::get();
    let bundled: Vec<_> = TEMPLATES.iter().map(Template::for_comparison).collect();
    let apply = move |edits: Vec<Edit>| {
        let at = edits.first().map(|edit| edit.place().prefix(2)).unwrap_or_default();
        studio.edit(&t!("lab-edit-name"), &at, |draft| Edit::apply_all(&edits, draft));
        studio.save();
    };
    studio.rules().map(|rules| {
        view! {
            <LabScreen
                state=lab
                rules
                draft_key=studio.key()
                last_scene=studio.last_scene
                bundled
                messages=studio.messages
                on_saved=Callback::new(move |error| studio.storage_error.set(error))
                on_apply=Callback::new(apply)
                on_undo=Callback::new(move |()| studio.undo())
            />
        }
    })
}

/// Shows its children once the draft has no errors.
#[component]
fn WithoutErrors(title: String, children: ChildrenFn) -> impl IntoView {
    let studio = Studio::get();
    let is_sound = Memo::new(move |_| studio.checked.read().errors() == 0);
    let blocked = move || {
        view! {
            <main class="cover blocked-page">
                <Icon name="warning" class:emblem=true />
                <h2>{title.clone()}</h2>
                <p>{t!("studio-mend-first")}</p>
                <ProblemsButton />
            </main>
        }
    };
    view! {
        <Show when=move || is_sound.get() fallback=blocked>
            {children()}
        </Show>
    }
}
