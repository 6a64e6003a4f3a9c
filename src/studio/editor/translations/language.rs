//! The third pane: the texts of one language, a page at a time.

use design::translations::{Progress, unused};
use engine::pack::translation::texts;
use leptos::html;
use leptos::prelude::*;
use words::t;

use super::listing::{Filter, Listed, listing};
use super::row::{TextRow, UnusedRow};
use crate::studio::editor::faults::{Faults, Misfit};
use crate::studio::state::{Dialog, Page, Place, value_at};
use crate::ui::browser::language;
use crate::ui::{Button, IconButton, Meter, Select, aria};

/// Every row that is drawn follows each key, so a page has no more.
const PAGE: usize = 30;

#[component]
pub fn Language(place: Place) -> impl IntoView {
    let (studio, tag) = (place.studio, place.path().last_name().to_owned());
    let name = language::name(&tag);
    let fits = place.memo(|entries| entries.is_object() || entries.is_null());
    let misfit = move || view! { <Misfit place why=t!("studio-wrong-kind") /> };
    let remove = move |_| {
        let (at, name) = (place.path(), language::name(place.path().last_name()));
        let edit = t!("studio-edit-delete", name = &name);
        studio.edit(&edit, &at, |draft| draft.remove_language(at.last_name()));
        studio.turn_to(Page::Edit(at.parent()));
        studio.messages.toast(t!("studio-deleted", name = name));
    };
    view! {
        <div class="translating stack" data-at=place.anchor()>
            <header>
                <h2 translate="no">{name}</h2>
                <Button
                    icon="upload"
                    label=t!("translation-spreadsheet")
                    on:click=move |_| studio.open_dialog(Dialog::Translation(tag.clone()))
                />
                <IconButton icon="trash" label=t!("translation-remove-language") on:click=remove />
            </header>
            <Show when=move || fits.get() fallback=misfit>
                <Faults place />
                <Texts place />
            </Show>
        </div>
    }
}

#[component]
fn Texts(place: Place) -> impl IntoView {
    let (studio, at) = (place.studio, place.path());
    let (filter, query) = (RwSignal::new(Filter::All), RwSignal::new(String::new()));
    let (page, top) = (RwSignal::new(0), NodeRef::<html::Div>::new());
    let texts = place.settled_memo(|pack, _| texts(pack));
    let progress =
        place.settled_memo(move |pack, at| Progress::new(&texts.read(), value_at(pack, at)));
    let unused =
        place.settled_memo(move |pack, at| unused(&texts.read(), value_at(pack, at)).len());
    // It does not follow the translations, or a missing one would leave the list at its first key.
    let rows = Memo::new(move |_| {
        unused.track();
        studio.dialog.track();
        studio.jump.track();
        studio.with_pack(|pack| {
            listing(&texts.read(), value_at(pack, &at), filter.get(), &query.read())
        })
    });
    let count = Memo::new(move |_| rows.read().len());
    let first = Memo::new(move |_| page.get().min(count.get().saturating_sub(1) / PAGE) * PAGE);

    // A warning or an undo may lead to a row that is on another page, or is filtered out.
    Effect::new(move || {
        let Some(jump) = studio.jump.get().filter(|jump| jump.to.is_within(&place.path())) else {
            return;
        };
        let is_meant = |row: &Listed| row.identity().0 == jump.to.name(2);
        let find = || rows.read_untracked().iter().position(is_meant);
        if jump.to.0.len() > 2 && find().is_none() {
            filter.set(Filter::All);
            query.set(String::new());
        }
        if let Some(position) = find() {
            page.set(position / PAGE);
        }
    });

    let filters = Signal::derive(move || {
        let is_offered =
            |it: &&Filter| **it != Filter::Unused || unused.get() > 0 || **it == filter.get();
        let offered = Filter::ALL.iter().filter(is_offered);
        offered.map(|filter| filter.label(progress.get(), unused.get())).collect()
    });
    let choose = move |option: usize| {
        filter.set(Filter::ALL.get(option).copied().unwrap_or_default());
        page.set(0);
    };
    let share = move || progress.with(|it| it.done as f64 / it.total().max(1) as f64);
    let shown =
        move || rows.read().iter().skip(first.get()).take(PAGE).cloned().collect::<Vec<_>>();
    let key = |row: &Listed| <[&str; 2]>::from(row.identity()).map(str::to_owned);
    let row = move |row: Listed| match row {
        Listed::Text(text) => view! { <TextRow place=place.field(&text.key) text /> }.into_any(),
        Listed::Unused(key) => view! { <UnusedRow place=place.field(&key) /> }.into_any(),
    };
    let turn = move |to: usize| {
        page.set(to);
        if let Some(top) = top.get_untracked() {
            top.scroll_into_view();
        }
    };
    view! {
        <div class="completeness">
            <Meter share=Signal::derive(share) />
            <small>{move || progress.get().text()}</small>
        </div>
        <div class="sieve" node_ref=top>
            <Select
                label=t!("translation-show")
                options=filters
                chosen=Signal::derive(move || filter.get() as usize)
                on_change=choose
            />
            <label class="field">
                <span>{t!("studio-search-label")}</span>
                <input
                    type="search"
                    prop:value=move || query.get()
                    on:input:target=move |event| {
                        query.set(event.target().value());
                        page.set(0);
                    }
                />
            </label>
        </div>
        <For
            each=shown
            key
            children=row
        />
        <Show when=move || count.get() == 0>
            <p class="quiet">{t!("translation-none-shown")}</p>
        </Show>
        <Show when=move || { count.get() > PAGE }>
            <Pager first count on_turn=turn />
        </Show>
    }
}

#[component]
fn Pager(
    first: Memo<usize>,
    count: Memo<usize>,
    #[prop(into)] on_turn: Callback<usize>,
) -> impl IntoView {
    let button = move |label: String, by: isize| {
        let next = move || {
            (first.get() / PAGE).checked_add_signed(by).filter(|page| page * PAGE < count.get())
        };
        view! {
            <Button
                label
                attr:data-repeats
                attr:aria-disabled=move || aria(next().is_none())
                on:click=move |_| untrack(next).into_iter().for_each(|page| on_turn.run(page))
            />
        }
    };
    let span = move || {
        let (first, count) = (first.get(), count.get());
        t!("translation-page", first = first + 1, last = count.min(first + PAGE), count = count)
    };
    view! {
        <div class="pager">
            {button(t!("translation-previous"), -1)}
            <small role="status">{span}</small>
            {button(t!("translation-next"), 1)}
        </div>
    }
}
