//! Rows that fold, and the buttons that add, order, copy and delete them.

use design::shape::{Noun, Shape, Variant};
use design::{Draft, fresh, outline};
use engine::json::{Path, ValueExt};
use leptos::prelude::*;
use words::t;

use crate::studio::editor::faults::{Faults, Flag};
use crate::studio::state::{Fold, Place, value_at};
use crate::ui::{Button, Icon, IconButton, aria};

/// Draws the form of a record, but for the fields with these keys. A list is given this, since its
/// rows may hold any form at all, including another such list.
pub type RowForm = fn(Place, Shape, &[&'static str]) -> AnyView;

/// Whether a fold of `place` is open, and the way to open or close it.
pub fn use_fold(
    place: Place,
    fold: fn(Path) -> Fold,
) -> (Memo<bool>, impl Fn() + Copy + Send + Sync + 'static) {
    let (folds, own) = (place.studio.folds, fold(place.path()));
    let is_open = Memo::new(move |_| folds.read().is_open(&own));
    (is_open, move || folds.write().toggle(fold(place.path())))
}

/// A record as one line, which unfolds into its form.
#[component]
pub fn FoldRow(
    place: Place,
    shape: Shape,
    form: RowForm,
    /// Shown before the caption.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (is_open, toggle) = use_fold(place, Fold::Row);
    let caption =
        place.pack_memo(move |pack, at| outline::caption(pack, shape, value_at(pack, at), at));
    let severity = place.checked_memo(|checked, at| checked.severity_within(at));
    view! {
        <div class="fold" data-at=place.anchor()>
            <button
                type="button"
                class="opener"
                aria-expanded=move || aria(is_open.get())
                on:click=move |_| toggle()
            >
                {children.map(|children| children())}
                <span>
                    <b>{move || caption.get().0}</b>
                    <small>{move || caption.get().1}</small>
                </span>
                <Flag severity />
                <Icon name="chevron" />
            </button>
            <Unfolded place shape form is_open />
        </div>
    }
}

/// The form of a row and its buttons, while it is open.
#[component]
pub fn Unfolded(
    place: Place,
    shape: Shape,
    form: RowForm,
    is_open: Memo<bool>,
    /// The keys of the fields that the row's own line has.
    #[prop(optional)]
    except: &'static [&'static str],
) -> impl IntoView {
    view! {
        <Show when=move || is_open.get()>
            <div class="unfolded">
                {form(place, shape, except)}
                <RowTools place />
            </div>
        </Show>
    }
}

/// An item that is a single control.
#[component]
pub fn LineItem(place: Place, remove_label: String, children: Children) -> impl IntoView {
    let at = place.path();
    // Only the order of an episode's scenes matters.
    let can_move = at.parent().last_name() == "scenes" && at.index() != Some(0);
    view! {
        <div data-at=place.anchor()>
            <div class="line-item">
                {children()}
                {can_move.then(|| view! { <MoveButton place by=-1 /> })}
                <IconButton
                    icon="close"
                    label=remove_label
                    on:click=move |_| place.ask_to_delete()
                />
            </div>
            <Faults place with_inner=true />
        </div>
    }
}

#[component]
pub fn RowTools(place: Place) -> impl IntoView {
    let item_tools = place.path().index().map(|_| {
        view! {
            <MoveButton place by=-1 />
            <MoveButton place by=1 />
            <IconButton
                icon="decks"
                label=t!("studio-duplicate")
                on:click=move |_| place.create(&t!("studio-duplicate"), Draft::duplicate)
            />
        }
    });
    view! {
        <div class="tools">
            {item_tools}
            <IconButton
                icon="trash"
                kind="why"
                label=t!("studio-delete")
                on:click=move |_| place.ask_to_delete()
            />
        </div>
    }
}

#[component]
fn MoveButton(place: Place, by: isize) -> impl IntoView {
    let neighbour = place.pack_memo(move |pack, at| {
        let count = value_at(pack, &at.parent()).as_list().len();
        at.index()?.checked_add_signed(by).filter(|other| *other < count)
    });
    let (icon, label) =
        if by < 0 { ("up", t!("studio-move-earlier")) } else { ("down", t!("studio-move-later")) };
    let swap = move |_| {
        if let Some(other) = neighbour.get_untracked() {
            place.studio.reorder(&place.path(), other);
        }
    };
    view! {
        <IconButton
            icon
            label
            attr:aria-disabled=move || aria(neighbour.read().is_none())
            on:click=swap
        />
    }
}

/// Adds an item to the end of a list.
#[component]
pub fn Adder(list: Place, item: Shape, noun: Noun) -> impl IntoView {
    let Shape::Tagged(effects) = item else {
        let add = move |_| list.create(&noun.add_label(), Draft::add);
        return view! { <Button icon="plus" kind="add" label=noun.add_label() on:click=add /> }
            .into_any();
    };
    let options = effects
        .iter()
        .map(|effect| view! { <option value=effect.word>{effect.label.text()}</option> });
    view! {
        <select
            class="adder"
            aria-label=t!("studio-add-effect")
            on:change:target=move |event| {
                let word = event.target().value();
                event.target().set_value("");
                if let Some(effect) = effects.iter().find(|effect| effect.word == word) {
                    list.create(&t!("studio-add-effect"), |draft, list| {
                        add_effect(draft, list, item, effect)
                    });
                }
            }
        >
            <option value="">{t!("studio-add-effect-prompt")}</option>
            {options.collect_view()}
        </select>
    }
    .into_any()
}

fn add_effect(draft: &mut Draft, list: &Path, shape: Shape, effect: &Variant) -> Path {
    let at = draft.place_for_effect(list);
    draft.insert(&at, fresh::variant(draft.pack(), shape, effect, &at));
    draft.supply(&at);
    at
}
