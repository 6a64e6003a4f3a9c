//! A value that an enemy may inherit: where it comes from, and the way to override and restore it.

use design::{Draft, inheritance, outline};
use engine::json::{Path, ValueExt};
use leptos::prelude::*;
use words::t;

use crate::studio::editor::faults::Faults;
use crate::studio::editor::thing_icon::ThingIcon;
use crate::studio::state::{Place, value_at};
use crate::ui::Button;

/// Where an inherited value is written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Source {
    at: Path,
    /// The name of that enemy or role.
    owner: String,
    summary: String,
}

/// The view of `form`, or of the inherited value while the enemy has none of its own.
pub fn heritable(
    place: Place,
    label: String,
    form: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    if !inheritance::is_heritable(&place.path()) {
        return form();
    }
    let source = place.settled_memo(|pack, at| {
        let at = inheritance::source(pack, at)?;
        let owner = inheritance::value(pack, value_at(pack, &at.prefix(2)), "name");
        let owner = owner.map_or("", ValueExt::as_text).to_owned();
        Some(Source { owner, summary: outline::summary(pack, &at), at })
    });
    let bonus = place.settled_memo(inheritance::species_bonus);
    let is_own = place.pack_memo(|pack, at| pack.at(at).is_some());
    // A field that is emptied to be typed anew must stay under the fingers.
    let is_typing = RwSignal::new(false);
    let has_source = Memo::new(move |_| source.read().is_some());
    let is_inherited = Memo::new(move |_| has_source.get() && !is_own.get() && !is_typing.get());
    let label = StoredValue::new(label);
    let restore = move |_| {
        is_typing.set(false);
        place.edit(&t!("studio-restore"), Draft::restore_inherited);
    };
    let restorer = move || {
        let owner = move || source.get().unwrap_or_default().owner;
        view! {
            <button
                type="button"
                class="link"
                aria-label=move || t!("studio-restore-named", name = label.get_value(), owner = owner())
                on:click=restore
            >
                {move || t!("studio-restore-from", owner = owner())}
            </button>
        }
    };
    let species_note = move || {
        let (species, bonus) = bonus.get()?;
        let bonus = format!("{bonus:+}").replace('-', "−");
        Some(view! { <small>{t!("studio-species-adds", species = species, bonus = bonus)}</small> })
    };
    view! {
        <div
            class="heritable"
            class:noted=move || has_source.get() || bonus.read().is_some()
            on:beforeinput=move |_| is_typing.set(true)
            on:focusout=move |_| _ = is_typing.try_set(false)
        >
            <Show when=move || is_inherited.get() fallback=form>
                <Inherited place label=label.get_value() source />
            </Show>
            {species_note}
            <Show when=move || has_source.get() && is_own.get()>{restorer()}</Show>
        </div>
    }
    .into_any()
}

#[component]
fn Inherited(place: Place, label: String, source: Memo<Option<Source>>) -> impl IntoView {
    let source = move || source.get().unwrap_or_default();
    let name = t!("studio-override-named", name = &label);
    let take_over = move |_| {
        place.create(&t!("studio-override"), |draft, at| {
            draft.override_inherited(at);
            at.clone()
        });
    };
    view! {
        <div class="inherited" data-at=place.anchor()>
            {(place.path().last_name() == "icon").then(|| view! { <ThingIcon thing=place.parent() /> })}
            <div>
                <small>{label}</small>
                <b>{move || source().summary}</b>
            </div>
            <button
                type="button"
                class="link"
                on:click=move |_| place.studio.jump_to(source().at, false)
            >
                {move || t!("studio-inherited-from", owner = source().owner)}
            </button>
            <Button label=t!("studio-override") attr:aria-label=name on:click=take_over />
            <Faults place with_inner=true />
        </div>
    }
}
