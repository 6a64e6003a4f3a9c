//! The bars above and below the editor.

use engine::json::ValueExt;
use leptos::prelude::*;
use words::t;

use crate::studio::state::{Checked, Dialog, Page, Route, Severity, Studio, Trial};
use crate::ui::{Button, Icon, IconButton, aria};

#[component]
pub fn TopBar(page: Memo<Page>) -> impl IntoView {
    let studio = Studio::get();
    let back = Memo::new(move |_| match page.read().parent() {
        Some(parent) => studio.href(parent),
        None => Route::Drafts.fragment(),
    });
    let title = Memo::new(move |_| match studio.draft.read().pack()["name"].as_text().trim() {
        "" => t!("rules-unnamed-pack"),
        name => name.to_owned(),
    });
    let [to_undo, to_redo] =
        [0, 1].map(|side| Memo::new(move |_| studio.draft.read().history()[side].take()));
    view! {
        <header class="top">
            <a class="bare" href=back aria-label=t!("ui-back")>
                <Icon name="back" />
            </a>
            <div class="title">
                <h1>{title}</h1>
            </div>
            <IconButton
                icon="search"
                label=t!("studio-search")
                attr:aria-keyshortcuts="/ Control+K Meta+K"
                on:click=move |_| studio.open_dialog(Dialog::Search)
            />
            <IconButton
                icon="undo"
                attr:data-repeats
                label=t!("ui-undo")
                attr:aria-keyshortcuts="Control+Z Meta+Z"
                attr:aria-description=move || to_undo.get()
                attr:aria-disabled=move || aria(to_undo.read().is_none())
                on:click=move |_| studio.undo()
            />
            <IconButton
                icon="redo"
                attr:data-repeats
                label=t!("ui-redo")
                attr:aria-keyshortcuts="Control+Y Control+Shift+Z Meta+Shift+Z"
                attr:aria-description=move || to_redo.get()
                attr:aria-disabled=move || aria(to_redo.read().is_none())
                on:click=move |_| studio.redo()
            />
        </header>
    }
}

#[component]
pub fn Footer() -> impl IntoView {
    let studio = Studio::get();
    let has_game = Memo::new(move |_| studio.game.read().is_some());
    let is_blocked = Memo::new(move |_| studio.checked.read().errors() > 0);
    let trial = Memo::new(move |_| studio.trial());
    let action = move || match trial.get() {
        Trial::EmptyBoard => t!("studio-try-pack"),
        Trial::Scene(_) => t!("studio-try-scene"),
        Trial::Enemy(_) => t!("studio-try-enemy"),
    };
    let detail = Memo::new(move |_| match trial.get() {
        Trial::EmptyBoard => t!("studio-empty-board"),
        Trial::Scene(at) => studio.draft.read().pack()["scenes"][at]["name"].as_text().to_owned(),
        Trial::Enemy(_) => t!("studio-try-enemy-detail"),
    });
    view! {
        <footer class="foot">
            <div role="status">
                <ProblemsButton />
            </div>
            <Show when=move || has_game.get()>
                <Button
                    kind="to-game"
                    label=t!("studio-back-to-game")
                    on:click=move |_| studio.return_to_game()
                />
            </Show>
            <button
                type="button"
                class="button primary try"
                class:blocked=is_blocked
                aria-keyshortcuts="Control+Enter Meta+Enter"
                on:click=move |_| studio.try_scene()
            >
                <b>{action}</b>
                <small>{detail}</small>
            </button>
        </footer>
    }
}

#[component]
pub fn ProblemsButton() -> impl IntoView {
    let studio = Studio::get();
    let summary = Memo::new(move |_| summarise(&studio.checked.read()));
    let severity = Memo::new(move |_| summary.read().0);
    view! {
        <button
            type="button"
            class=move || format!("button {}", severity.get().map_or("calm", Severity::class))
            aria-keyshortcuts="P"
            on:click=move |_| studio.open_dialog(Dialog::Problems)
        >
            {move || severity.get().map(|_| view! { <Icon name="warning" /> })}
            <span>{move || summary.get().1}</span>
        </button>
    }
}

fn summarise(checked: &Checked) -> (Option<Severity>, String) {
    match (checked.errors(), checked.faults.len()) {
        (_, 0) => (None, t!("studio-no-problems")),
        (0, count) => (Some(Severity::Warning), t!("studio-warning-count", count = count)),
        (count, _) => (Some(Severity::Error), t!("studio-error-count", count = count)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::studio::state::Fault;

    #[test]
    fn the_button_counts_errors_or_else_warnings() {
        let text = |severity, count| {
            let fault = Fault { at: Default::default(), text: String::new(), severity };
            summarise(&Checked { rules: None, faults: vec![fault; count] }).1
        };
        assert_eq!(text(Severity::Error, 0), "No problems");
        assert_eq!(text(Severity::Error, 1), "1 error");
        assert_eq!(text(Severity::Warning, 2), "2 warnings");
    }
}
