//! The Studio's part of the page. It is empty while the address is the play screens'.

use leptos::prelude::*;

use crate::studio::app::{App, State};
use crate::studio::route::{Page, Route};
use crate::studio::{dialogs, editor, host, lab, shelf};
use crate::web::device;
use crate::web::markup::{El, el, nothing, says};
use crate::web::storage::StorageError;
use crate::web::widgets::{bare_button, button};

#[component]
pub fn Studio() -> impl IntoView {
    let app = App(RwSignal::new(State::default()));
    host::listen(move |news| app.change(|state| state.hear(&news)));
    let state = super::print::PrintState::default();
    let printed = move || {
        app.0.with(|state| match (&state.route, &state.work) {
            (Route::Pack { page: super::route::Page::Print, .. }, Some(work)) => {
                work.rules.clone().filter(|_| work.errors() == 0)
            }
            _ => None,
        })
    };
    let (lab, messages) = (lab::LabState::default(), crate::ui::Messages::default());
    let rest = move || {
        device::settle();
        app.0.with(|state| {
            let is_lab = matches!(state.route, Route::Pack { page: Page::Lab, .. });
            let work = state.work.as_ref().filter(|work| is_lab && work.errors() == 0);
            let Some((work, rules)) = work.and_then(|work| Some((work, work.rules.clone()?))) else {
                return studio(app, state).into_any();
            };
            let (draft_key, last_scene) = (work.stored.key.clone(), work.scene);
            let bundled: Vec<_> = shelf::STARTS.map(|start| (start.1.to_owned(), start.3)).into();
            let on_saved = Callback::new(|_| ());
            view! {
                <div class="studio">
                    <lab::LabScreen state=lab rules draft_key last_scene bundled messages on_saved />
                    <crate::ui::SheetHost messages on_close={Callback::new(|()| ())}>""</crate::ui::SheetHost>
                </div>
            }
            .into_any()
        })
    };
    (rest, move || printed().map(|rules| view! { <super::print::PrintScreen rules state /> }))
}

fn studio(app: App, state: &State) -> El {
    let screen = match (&state.route, &state.work, &state.damaged) {
        (Route::Away, ..) => return nothing(),
        (Route::Pack { page, .. }, Some(work), _) => editor::screen(app, state, work, page),
        (Route::Pack { .. }, _, Some((stored, problem))) => shelf::damaged(app, stored, problem),
        _ => shelf::screen(app, state),
    };
    let status =
        el(".announcer").attr("role", "status").child_if(state.dialog.is_none(), toast(app, state));
    let studio = el(".studio").child(warning(app, state));
    screen.into_iter().fold(studio, El::child).child(dialogs::dialog(app, state)).child(status)
}

pub fn toast(app: App, state: &State) -> El {
    if state.toast.is_empty() {
        return nothing();
    }
    let close = app.does(bare_button("close", "Dismiss"), |state| state.toast.clear());
    el(".toast").key(&state.toast).child(says("p", &state.toast)).child(close)
}

fn warning(app: App, state: &State) -> El {
    let text = match state.storage_trouble {
        None => return nothing(),
        Some(StorageError::Blocked) => {
            "Storage is blocked, so this draft may not be saved. Export it before you leave."
        }
        Some(StorageError::Full) => {
            "Storage is full, so your latest edits may not be saved. Export the pack, then delete old games or packs."
        }
    };
    let export = app.does(button("Export"), State::export);
    el("aside").label("Notice").child(
        el(".notice.warning")
            .child(says("p", text).attr("role", "alert"))
            .child_if(state.work.is_some(), export),
    )
}
