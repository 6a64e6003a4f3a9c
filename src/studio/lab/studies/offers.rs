//! The edits that a study offers. One can be applied to the draft, and taken back.

use engine::json::ValueExt;
use lab::study::{Offer, Offers};
use leptos::prelude::*;
use words::t;

use crate::studio::lab::state::LabContext;
use crate::studio::lab::study_slot::StudySlot;
use crate::studio::lab::widgets::Panel;
use crate::ui::{Button, aria};

#[component]
pub fn OffersPanel(study: StudySlot, is_stale: Memo<bool>) -> impl IntoView {
    let offers: Memo<Offers> = study.memo(|inquiry| inquiry.study.offers().unwrap_or_default());
    let list = move || offers.get().list.into_iter().enumerate();
    view! {
        <Show when=move || !offers.read().title.is_empty()>
            <Panel kind="offers" title=move || offers.get().title note=move || offers.get().note>
                <For
                    each=list
                    key=|(place, offer)| (*place, offer.changes.clone(), offer.result.clone())
                    let((place, offer))
                >
                    <OfferRow number={place + 1} offer study is_stale />
                </For>
            </Panel>
        </Show>
    }
}

#[component]
fn OfferRow(number: usize, offer: Offer, study: StudySlot, is_stale: Memo<bool>) -> impl IntoView {
    let LabContext { rules, messages, on_apply, on_undo, .. } = expect_context();
    let Offer { changes, result, edits } = offer;
    let edits = StoredValue::new(edits);
    let is_applied = Memo::new(move |_| {
        let applied = |before: &_| lab::edited(before, &edits.read_value()).compact();
        study.applied.get() == Some(number)
            && study
                .inquiry
                .with_untracked(|inquiry| inquiry.as_ref().map(|inquiry| applied(&inquiry.rules)))
                .is_some_and(|text| text == rules.get().text())
    });
    let is_shut = move || is_stale.get() && !is_applied.get();
    let tap = move |_| {
        if is_applied.get() {
            on_undo.run(());
        } else if is_shut() {
            messages.toast(t!("lab-offer-stale"));
        } else {
            study.applied.set(Some(number));
            on_apply.run(edits.get_value());
            messages.announce(t!("lab-applied"));
        }
    };
    view! {
        <div class="offer-row" class:applied=is_applied role="group" aria-label=t!("lab-offer", number = number)>
            <b aria-hidden="true">{number}</b>
            <div>
                {changes.into_iter().map(|change| view! { <p>{change}</p> }).collect_view()}
                <small>{result}</small>
                <Show when=move || is_applied.get()>
                    <strong>{t!("lab-applied")}</strong>
                </Show>
            </div>
            <Button
                label=move || if is_applied.get() { t!("lab-undo") } else { t!("lab-apply") }
                attr:aria-disabled=move || aria(is_shut())
                on:click=tap
            />
        </div>
    }
}
