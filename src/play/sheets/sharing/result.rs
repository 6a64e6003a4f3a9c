//! Sending the result of a scene to its designer.

use design::playtest::{BEST_RATING, LONGEST_NOTE, Playtest, wording};
use leptos::prelude::*;
use words::t;

use super::qr_code::{QrCode, QrPicture};
use super::share::LinkButtons;
use crate::play::sheets::parts::Definitions;
use crate::play::state::use_play;
use crate::ui::browser::{address, clock, files};
use crate::ui::{Button, Icon, Sheet, Switch, aria};

#[component]
pub fn ResultSheet() -> impl IntoView {
    let play = use_play();
    let mut fresh = Playtest::of(&play.saved.read_untracked(), clock::iso_now())?;
    // What was typed outlasts the sheet, which a stray tap can close.
    if let Some(typed) = play.result.get_untracked().filter(|typed| typed.game == fresh.game) {
        (fresh.rating, fresh.note) = (typed.rating, typed.note);
    }
    let (name, note) = (fresh.scene.name.clone(), fresh.note.clone());
    let result = RwSignal::new(fresh);
    let edit = move |change: &dyn Fn(&mut Playtest)| {
        result.update(|result| {
            change(result);
            result.sent = clock::iso_now();
        });
        play.result.set(Some(result.get_untracked()));
    };
    let link = Signal::derive(move || address::base() + &result.read().link());
    let (has_history, shows_code) = (RwSignal::new(true), RwSignal::new(false));

    let star = move |rating: u32| {
        let chosen = move || result.read().rating;
        let is_lit = move || chosen() >= Some(rating);
        let rate =
            move |_| edit(&|own| own.rating = (own.rating != Some(rating)).then_some(rating));
        view! {
            <button
                type="button"
                class="bare"
                class:lit=is_lit
                aria-label=t!("result-rating", rating = rating, best = BEST_RATING)
                aria-pressed=move || aria(chosen() == Some(rating))
                on:click=rate
            >
                <Show when=is_lit fallback=|| view! { <Icon name="star-outline" /> }>
                    <Icon name="star" />
                </Show>
            </button>
        }
    };
    let save = move |_| {
        let mut result = result.get();
        if has_history.get() && !result.add_history(&play.saved.read().session) {
            play.app.messages.toast(t!("result-history-too-large"));
        }
        // Many testers' files go into one folder.
        let game = wording::short(&result.game);
        let name = t!("result-file-name", scene = &result.scene.name, game = game);
        files::download(&name, &result.file(), "json");
    };
    let code = move || {
        let code = shows_code.get().then(|| QrCode::of(&link.get()))??;
        Some(view! { <QrPicture code /> })
    };
    Some(view! {
        <Sheet title=t!("result-send") kind="share">
            <p class="quiet">{t!("result-lead")}</p>
            <div class="field">
                <span id="rating">{t!("result-rate")}</span>
                <div class="stars" role="group" aria-labelledby="rating">
                    {(1..=BEST_RATING).map(star).collect_view()}
                </div>
            </div>
            <label class="field">
                <span>{t!("result-note")}</span>
                <textarea
                    rows="2"
                    dir="auto"
                    maxlength=LONGEST_NOTE.to_string()
                    prop:value=note
                    on:input:target=move |event| edit(&|own| own.set_note(&event.target().value()))
                />
            </label>
            <h3>{t!("result-contents")}</h3>
            {move || view! { <Definitions class="facts" entries=wording::facts(&result.read()) /> }}
            <Switch
                title=t!("result-history")
                detail=t!("result-history-detail")
                checked=has_history
                on:click=move |_| has_history.set(!has_history.get())
            />
            <Switch
                title=t!("result-qr-code")
                checked=shows_code
                on:click=move |_| shows_code.set(!shows_code.get())
            />
            {code}
            <LinkButtons name link>
                <Button icon="download" label=t!("sheet-save-file") on:click=save />
            </LinkButtons>
        </Sheet>
    })
}
