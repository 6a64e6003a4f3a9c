//! The Studio's root: it follows the address, and shows one screen.

use leptos::html;
use leptos::prelude::*;
use words::t;

use super::damaged::DamagedScreen;
use super::draft_list::DraftList;
use super::editor::Dialogs;
use super::game_print::GamePrintScreen;
use super::lab::{LabState, PlaytestsScreen};
use super::pack_screen::PackScreen;
use super::print::PrintState;
use super::state::{OpenDraft, Route, Studio};
use super::{focus, keys};
use crate::ui::browser::storage::StorageError;
use crate::ui::browser::{address, language};
use crate::ui::only_copy::{self, DeletionNotice};
use crate::ui::{Button, Notice, SheetHost};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Screen {
    Drafts,
    /// With the draft's key.
    Pack(String),
    /// With what is wrong.
    Damaged(String),
    /// With the game's id.
    GamePrint(String),
    /// With the link, if the address is a result's.
    Playtests(Option<String>),
}

impl Screen {
    fn of(route: &Route, draft: &OpenDraft) -> Self {
        match (route, draft.damage()) {
            (Route::Pack { key, .. }, None) => Screen::Pack(key.clone()),
            (Route::Pack { .. }, Some(problem)) => Screen::Damaged(t!(
                "studio-damaged-help",
                length = draft.stored().text.chars().count(),
                problem = problem.to_string(),
            )),
            (Route::PrintGame(id), _) => Screen::GamePrint(id.clone()),
            (Route::Playtests, _) => Screen::Playtests(None),
            (Route::Result(link), _) => Screen::Playtests(Some(link.clone())),
            (Route::Away | Route::Drafts | Route::Copy(_), _) => Screen::Drafts,
        }
    }
}

#[component]
pub fn App() -> impl IntoView {
    let studio = Studio::default();
    provide_context(studio);
    let (print, lab) = (PrintState::default(), LabState::default());

    studio.arrive(Route::parse(&address::fragment()));
    address::on_change(move |fragment| studio.arrive(Route::parse(&fragment)));
    studio.follow_other_tabs();
    language::on_change(move || studio.follow_language());
    save_before_leaving(studio);

    let key = Memo::new(move |_| studio.draft.read().stored().key.clone());
    Effect::new(move || lab.open_draft(&key.get()));

    view! {
        <Show when=move || *studio.route.read() != Route::Away>
            <For
                each=move || [studio.language.get()]
                key=|turn| *turn
                children=move |_| view! { <Frame print lab /> }
            />
        </Show>
    }
}

/// Any tap may be the one that leaves the page. It listens only while there is something to save,
/// so that taps on the play screens or on the crash screen do not run the Studio.
fn save_before_leaving(studio: Studio) {
    let is_unsaved = Memo::new(move |_| studio.draft.read().is_unsaved());
    Effect::new(move || {
        if is_unsaved.get() {
            for event in ["pointerdown", "visibilitychange", "pagehide"] {
                let listener = window_event_listener_untyped(event, move |_| studio.save());
                on_cleanup(move || listener.remove());
            }
        }
    });
}

#[component]
fn Frame(print: PrintState, lab: LabState) -> impl IntoView {
    let studio = Studio::get();
    let root = NodeRef::<html::Div>::new();
    let screen = Memo::new(move |_| Screen::of(&studio.route.read(), &studio.draft.read()));
    focus::follow_jumps(studio, root);
    view! {
        <div class="studio" node_ref=root on:keydown=move |event| keys::handle(studio, &event)>
            <StorageWarning />
            <DeletionWarning />
            <For each=move || [screen.get()] key=Clone::clone let:screen>
                {match screen {
                    Screen::Drafts => view! { <DraftList /> }.into_any(),
                    Screen::Pack(_) => view! { <PackScreen print lab /> }.into_any(),
                    Screen::GamePrint(id) => view! { <GamePrintScreen id /> }.into_any(),
                    Screen::Playtests(link) => view! { <PlaytestsScreen lab link /> }.into_any(),
                    Screen::Damaged(help) => view! { <DamagedScreen help /> }.into_any(),
                }}
            </For>
            <SheetHost messages=studio.messages on_close=move || studio.close_dialog()>
                <Dialogs />
            </SheetHost>
        </div>
    }
}

#[component]
fn StorageWarning() -> impl IntoView {
    let studio = Studio::get();
    let warning = Memo::new(move |_| {
        let text = match studio.storage_error.get()? {
            StorageError::Blocked => t!("studio-storage-blocked"),
            StorageError::Full => t!("studio-storage-full"),
        };
        Some((text, studio.draft.read().is_editable()))
    });
    view! {
        <For each=move || warning.get() key=Clone::clone let((text, can_export))>
            <Notice text is_warning=true>
                {can_export.then(|| view! {
                    <Button label=t!("studio-export") on:click=move |_| studio.export() />
                })}
            </Notice>
        </For>
    }
}

#[component]
fn DeletionWarning() -> impl IntoView {
    let studio = Studio::get();
    let is_untold = RwSignal::new(only_copy::is_deletion_untold());
    view! {
        <Show when=move || is_untold.get() && matches!(*studio.route.read(), Route::Pack { .. })>
            <DeletionNotice on_read=move || is_untold.set(false) />
        </Show>
    }
}
