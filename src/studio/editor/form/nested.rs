//! The forms that hold each other: records, their fields, and lists.

use design::shape::{Absent, Field, Noun, Shape};
use engine::json::ValueExt;
use leptos::prelude::*;
use serde_json::Value;
use words::{Message, t};

use super::deck::Deck;
use super::inherited::heritable;
use super::inputs::{Input, Labelled};
use super::keyed::Keyed;
use super::layout::{FieldRef, Layout};
use super::map::MapEditor;
use super::pickers::{Slots, VariantPicker};
use super::proviso::ProvisoFrame;
use super::rows::{Adder, FoldRow, LineItem, use_fold};
use super::story::{LeadsTo, Tellings};
use super::weights::Weights;
use crate::studio::editor::faults::{Faults, Misfit};
use crate::studio::state::{Fold, Place};
use crate::ui::{Button, Icon, aria};

/// The inside of a list, a record or the like.
#[component]
pub fn Group(
    place: Place,
    shape: Shape,
    /// What it is called, for the two ends of a pair.
    #[prop(optional)]
    label: String,
) -> impl IntoView {
    let is_list = matches!(shape, Shape::List(..) | Shape::Pair(_));
    let fits = place.memo(move |value| {
        value.is_null() || if is_list { value.is_array() } else { value.is_object() }
    });
    // A record shows its own faults, and the controls of a pair or of slots show none.
    let has_faults = is_list || matches!(shape, Shape::Keyed(..));
    let with_inner = matches!(shape, Shape::Pair(_) | Shape::List(Shape::Slot, _));
    let misfit = move || view! { <Misfit place why=t!("studio-wrong-kind") /> };
    view! {
        <Show when=move || fits.get() fallback=misfit>
            <div class="stack">
                {has_faults.then(|| view! { <Faults place with_inner /> })}
                {group_body(place, shape, &label)}
            </div>
        </Show>
    }
    .into_any()
}

fn group_body(place: Place, shape: Shape, label: &str) -> AnyView {
    let at = place.path();
    let own_field = (at.0.len() == 3).then(|| (at.name(0), at.name(2)));
    match (own_field, shape) {
        (Some(("roles", "cards")), _) => view! { <Deck place shape form=row_form /> }.into_any(),
        (Some(("tables", "rows")), _) => view! { <Weights place shape form=row_form /> }.into_any(),
        (Some(("scenes", "map")), _) => view! {
            <MapEditor place shape form=row_form />
        }
        .into_any(),
        (_, Shape::List(Shape::Slot, _)) => view! { <Slots place /> }.into_any(),
        (_, Shape::List(&item, noun)) => view! { <List place item noun /> }.into_any(),
        (_, Shape::Keyed(kind, &entry)) => view! {
            <Keyed place kind entry form=row_form />
        }
        .into_any(),
        (_, Shape::Pair(&end)) => view! {
            <div class="pair">
                <Control
                    place=place.item(0)
                    shape=end
                    label=t!("studio-pair-first", name = label)
                />
                <Control
                    place=place.item(1)
                    shape=end
                    label=t!("studio-pair-second", name = label)
                />
            </div>
        }
        .into_any(),
        _ => view! { <Record place shape /> }.into_any(),
    }
}

/// The [`RowForm`](super::rows::RowForm) that lists are given.
fn row_form(place: Place, shape: Shape, except: &[&'static str]) -> AnyView {
    if except.is_empty() {
        view! { <Group place shape /> }.into_any()
    } else {
        view! { <Record place shape except=except.to_vec() /> }.into_any()
    }
}

/// The fields of a record or an effect.
#[component]
pub fn Record(
    place: Place,
    shape: Shape,
    /// The keys of the fields that are drawn elsewhere.
    #[prop(optional)]
    except: Vec<&'static str>,
) -> impl IntoView {
    let (is_open, toggle) = use_fold(place, Fold::More);
    let (studio, at) = (place.studio, place.path());
    let layout = place.memo(move |record| {
        let checked = studio.checked.read();
        let has_fault = |key: &str| checked.severity_within(&at.field(key)).is_some();
        Layout::new(shape, record, &except, is_open.get(), &has_fault)
    });
    let effect = matches!(shape, Shape::Tagged(_)).then(|| {
        view! {
            <Labelled place=place.field("do") label=t!("studio-effect")>
                <VariantPicker place shape label=t!("studio-effect") absent=Absent::Required />
            </Labelled>
        }
    });
    let field = move |FieldRef(field)| {
        let (shortcut, place) = (shortcut(place, field), place.field(field.key));
        let form = move || view! { <RecordField place field /> }.into_any();
        (shortcut, heritable(place, field.label.text(), form))
    };
    view! {
        <div class="record">
            <Faults place />
            <div class="fields">
                {effect}
                <For each=move || layout.get().usual key=FieldRef::id children=field />
                <For each=move || layout.get().strays key=Clone::clone let:key>
                    <Misfit place=place.field(&key) why=t!("studio-stray-field", key = &key) />
                </For>
            </div>
            <Show when=move || !layout.read().rare.is_empty()>
                <button
                    type="button"
                    class="more"
                    aria-expanded=move || aria(is_open.get())
                    on:click=move |_| toggle()
                >
                    <Icon name="chevron" />
                    {t!("studio-more")}
                </button>
                <Show when=move || is_open.get()>
                    <div class="fields">
                        <For each=move || layout.get().rare key=FieldRef::id children=field />
                    </div>
                </Show>
            </Show>
        </div>
    }
    .into_any()
}

/// What stands before `field` in the form of `record`, and writes to other parts of the pack.
fn shortcut(record: Place, field: &Field) -> Option<AnyView> {
    let at = record.path();
    match (at.name(0), at.name(2), at.0.len(), field.key) {
        ("passages", _, 2, "options") => {
            Some(view! { <Tellings passage=record form=control_form /> }.into_any())
        }
        ("passages", "options", 4, "hint") => Some(view! { <LeadsTo option=record /> }.into_any()),
        _ => None,
    }
}

fn control_form(place: Place, shape: Shape, label: String) -> AnyView {
    view! { <Control place shape label /> }.into_any()
}

#[component]
fn RecordField(place: Place, field: &'static Field) -> impl IntoView {
    let Field { shape, absent, label, help, .. } = *field;
    let control = move || view! { <Control place shape label=label.text() absent /> };
    let kind = match shape {
        Shape::List(..) | Shape::Keyed(..) | Shape::Record(_) | Shape::Pair(_) => {
            return view! { <GroupField place field /> }.into_any();
        }
        // A switch carries its own label.
        Shape::Flag => {
            return view! {
                <div class="cell wide" data-at=place.anchor()>
                    {control()}
                    <Faults place with_inner=true />
                </div>
            }
            .into_any();
        }
        Shape::Text | Shape::Picture | Shape::Proviso => "wide",
        Shape::Number(..) => "small",
        _ => "",
    };
    view! { <Labelled place label=label.text() help kind>{control()}</Labelled> }.into_any()
}

/// A field that holds several values, under a heading.
#[component]
fn GroupField(place: Place, field: &'static Field) -> impl IntoView {
    let is_optional = matches!(field.absent, Absent::Means(_) | Absent::Default(_));
    let is_present = place.memo(move |value| !is_optional || !value.is_null());
    view! {
        <div class="group" role="group" aria-label=field.label.text() data-at=place.anchor()>
            <header>
                <h3>{field.label.text()}</h3>
                <Show when=move || is_optional && is_present.get()>
                    <button
                        type="button"
                        class="link"
                        aria-label=t!("studio-clear-named", name = field.label.text())
                        on:click=move |_| place.ask_to_delete()
                    >
                        {t!("studio-clear")}
                    </button>
                </Show>
            </header>
            {field.help.map(Message::text).map(|help| view! { <small>{help}</small> })}
            <Show when=move || is_present.get() fallback=move || view! { <LeftOut place field /> }>
                <Group place shape=field.shape label=field.label.text() />
            </Show>
        </div>
    }
}

/// What leaving a group out means, and the button that starts it.
#[component]
fn LeftOut(place: Place, field: &'static Field) -> impl IntoView {
    let meaning = match field.absent {
        Absent::Means(meaning) => meaning.text(),
        _ => t!("studio-the-usual"),
    };
    let label = if field.key == "map" { t!("studio-draw-map") } else { t!("studio-change") };
    let name = t!("studio-change-named", name = field.label.text(), meaning = &meaning);
    let begin = move |_| {
        place.edit(&t!("studio-add"), |draft, at| match field.default() {
            Some(default) => draft.set(at, default),
            None => draft.begin(at),
        });
    };
    view! {
        <div class="absent">
            <span class="quiet">{meaning}</span>
            <Button label attr:aria-label=name on:click=begin />
        </div>
    }
}

#[component]
fn List(place: Place, item: Shape, noun: Noun) -> impl IntoView {
    let count = place.memo(|list| list.as_list().len());
    let row = move |index: usize| {
        let place = place.item(index);
        if matches!(item, Shape::Record(_) | Shape::Tagged(_)) {
            return view! { <FoldRow place shape=item form=row_form /> }.into_any();
        }
        view! {
            <LineItem place remove_label=noun.remove_label(index + 1)>
                <Control place shape=item label=noun.item_label(index + 1) />
            </LineItem>
        }
        .into_any()
    };
    view! {
        <div class="stack">
            <div class="rows">
                <For each=move || 0..count.get() key=|index| *index children=row />
            </div>
            <Adder list=place item noun />
        </div>
    }
}

/// Whatever edits a value of this shape, with no visible label.
#[component]
fn Control(
    place: Place,
    shape: Shape,
    label: String,
    #[prop(default = Absent::Required)] absent: Absent,
) -> impl IntoView {
    match shape {
        Shape::List(..)
        | Shape::Keyed(..)
        | Shape::Record(_)
        | Shape::Tagged(_)
        | Shape::Pair(_) => view! { <Group place shape label /> }.into_any(),
        Shape::Proviso => view! {
            <ProvisoFrame place>
                <Union place shape label absent />
            </ProvisoFrame>
        }
        .into_any(),
        _ if shape.is_union() => view! { <Union place shape label absent /> }.into_any(),
        _ => view! { <Input place shape label absent /> }.into_any(),
    }
}

/// A choice, and the control of what the chosen one holds.
#[component]
fn Union(place: Place, shape: Shape, label: String, absent: Absent) -> impl IntoView {
    let word = place.memo(move |value| shape.variant(value).map(|variant| variant.word));
    let content = move |word: &'static str| {
        let variant = shape.variant(&Value::from(word))?;
        let shape = variant.content?;
        Some(view! { <Control place=place.field(word) shape label=variant.label.text() /> })
    };
    view! {
        <div class="union">
            <VariantPicker place shape label absent />
            <For each=move || word.get() key=|word| *word children=content />
        </div>
    }
}
