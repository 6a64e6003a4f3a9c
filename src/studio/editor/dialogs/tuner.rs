//! The deck tuner: wishes in, and the deck that they give.

use std::ops::RangeInclusive;

use engine::json::Path;
use lab::tuner::{Tuned, Wish};
use leptos::prelude::*;
use words::t;

use super::tuning::{Attack, DEFENCES, PERCENTS, SIZES, Tuning};
use crate::studio::editor::histogram::HistogramFigure;
use crate::studio::state::Studio;
use crate::ui::{Button, Sheet, Stepper};

#[component]
pub fn TunerSheet(role: Path) -> impl IntoView {
    let studio = Studio::get();
    let start = studio.with_pack(|pack| Tuning::new(pack, &role));
    let attacks = start.attacks.clone().into_iter().enumerate();
    let tuning = RwSignal::new(start);
    let tuned = Memo::new(move |_| tuning.read().tuned());
    let apply = move |_| {
        let Some(Tuned { cards, .. }) = tuned.get_untracked() else { return };
        let at = role.field("cards");
        studio.edit(&t!("studio-tune"), &at, |draft| draft.set(&at, cards.clone()));
        studio.close_dialog();
        studio.messages.toast(t!("studio-tune-done"));
    };
    let wish = move |(column, attack)| view! { <AttackWish column attack tuning tuned /> };
    view! {
        <Sheet title=t!("studio-tune") kind="tuner">
            <p class="quiet">{t!("studio-tune-help")}</p>
            <Setting
                label=t!("studio-tune-cards")
                start=tuning.read_untracked().size
                range=SIZES
                on_change=Callback::new(move |size| tuning.write().size = size)
            />
            <div class="wishes">{attacks.map(wish).collect_view()}</div>
            <div class="buttons pinned">
                <Button label=t!("ui-cancel") on:click=move |_| studio.close_dialog() />
                <Button kind="primary" label=t!("studio-tune-apply") on:click=apply />
            </div>
        </Sheet>
    }
}

#[component]
fn AttackWish(
    column: usize,
    attack: Attack,
    tuning: RwSignal<Tuning>,
    tuned: Memo<Option<Tuned>>,
) -> impl IntoView {
    let outcome = Memo::new(move |_| {
        let tuned = tuned.get();
        tuned.and_then(|tuned| tuning.read().outcome(&tuned, column)).unwrap_or_default()
    });
    let setter = move |set: fn(&mut Wish, i32)| {
        Callback::new(move |number| {
            if let Some(attack) = tuning.write().attacks.get_mut(column) {
                set(&mut attack.wish, number);
            }
        })
    };
    let set_defence = setter(|wish, defence| wish.defence = defence);
    let set_percent = setter(|wish, percent| wish.percent = percent);
    let Attack { name, against, wish } = attack;
    let against = match against {
        Some(defence) => t!("studio-tune-against", defence = defence),
        None => t!("studio-tune-against-unknown"),
    };
    view! {
        <div class="wish histograms" role="group" aria-label=name>
            {move || view! { <HistogramFigure histogram=outcome.get().0 /> }}
            <Setting label=against start=wish.defence range=DEFENCES on_change=set_defence />
            <Setting
                label=t!("studio-tune-hits")
                start=wish.percent
                range=PERCENTS
                step=5
                on_change=set_percent
            />
            <p class="achieved" aria-live="polite">{move || outcome.get().1}</p>
        </div>
    }
}

/// A stepper that refuses a number out of its range, and says why.
#[component]
fn Setting(
    label: String,
    start: i32,
    range: RangeInclusive<i32>,
    #[prop(default = 1)] step: i32,
    on_change: Callback<i32>,
) -> impl IntoView {
    let (messages, value) = (Studio::get().messages, RwSignal::new(start));
    let (least, most) = (*range.start(), *range.end());
    let refusal = t!("studio-tune-out-of-range", name = &label, least = least, most = most);
    let on_change = Callback::new(move |number| {
        if (least..=most).contains(&number) {
            value.set(number);
            on_change.run(number);
            messages.clear_toast();
        } else {
            messages.toast(refusal.clone());
        }
    });
    view! { <Stepper label value range step on_change /> }
}
