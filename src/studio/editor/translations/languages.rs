//! The second pane: the languages that a pack is translated into.

use design::translations::{Progress, language_path, tag_for};
use engine::json::{self, Path, ValueExt};
use engine::pack::translation::{PackText, is_tag, texts};
use leptos::prelude::*;
use words::t;

use crate::studio::editor::faults::{Faults, Flag, Misfit};
use crate::studio::state::{Page, Place, Studio, value_at};
use crate::ui::browser::language;
use crate::ui::{Button, Select, TextField};

/// The languages that need not be typed. Board games are often published in these.
const USUAL: &str = "ca cs da de el en es fi fr hu it ja ko nb nl pl pt pt-BR ro ru sv th tr uk \
    zh-Hans zh-Hant";

#[component]
pub fn Languages(open: Memo<Option<Path>>) -> impl IntoView {
    let list = Place::new(Studio::get(), Path::default().field("translations"));
    let texts = list.settled_memo(|pack, _| texts(pack));
    let tags = list.memo(|list| list.as_fields().keys().cloned().collect::<Vec<_>>());
    let fits = list.memo(|list| list.is_object() || list.is_null());
    let misfit = move || view! { <Misfit place=list why=t!("studio-wrong-kind") /> };
    let row = move |tag: String| match is_tag(&tag) {
        true => view! { <LanguageLink place=list.field(&tag) texts open /> }.into_any(),
        false => view! { <Misnamed place=list.field(&tag) /> }.into_any(),
    };
    view! {
        <nav class="things languages stack scroll" aria-label=t!("translation-title")>
            <div>
                <h2>{t!("translation-title")}</h2>
                <small>{t!("translation-help")}</small>
            </div>
            <Show when=move || fits.get() fallback=misfit>
                <Faults place=list />
                <div class="part-list">
                    <For each=move || tags.get() key=Clone::clone children=row />
                </div>
                <NewLanguage tags />
            </Show>
        </nav>
    }
}

#[component]
fn LanguageLink(
    place: Place,
    texts: Memo<Vec<PackText>>,
    open: Memo<Option<Path>>,
) -> impl IntoView {
    let at = place.path();
    let progress =
        place.settled_memo(move |pack, at| Progress::new(&texts.read(), value_at(pack, at)));
    let severity = place.checked_memo(|checked, at| checked.severity_within(at));
    let current = move || (*open.read() == Some(place.path())).then_some("page");
    let name = language::name(at.last_name());
    view! {
        <a class="part" href=place.studio.href(Page::Edit(at)) aria-current=current>
            <span>
                <b translate="no">{name}</b>
                <small>{move || progress.get().text()}</small>
            </span>
            <Flag severity />
        </a>
    }
}

/// A language from a file, under a name such as "German". Its texts are kept once it has a code.
#[component]
fn Misnamed(place: Place) -> impl IntoView {
    let (studio, old) = (place.studio, place.path().last_name().to_owned());
    let rename = move |typed: String| {
        // Taking a field off the page in mid-typing fires this too.
        let Some(tag) = Some(typed).filter(|_| !place.is_gone()).and_then(|it| accept(studio, &it))
        else {
            return;
        };
        if studio.with_pack(|pack| pack.at(&language_path(&tag)).is_some()) {
            return studio.messages.toast(words::sentence(t!("problem-same-language", tag = tag)));
        }
        place.edit(&t!("translation-change-code"), |draft, at| {
            draft.set(&language_path(&tag), value_at(draft.pack(), at).clone());
            draft.remove(at);
        });
    };
    view! {
        <div class="panel stack" data-at=place.anchor()>
            <TextField label=t!("translation-code") value=old on_change=rename />
            <Misfit place why=String::new() />
        </div>
    }
}

#[component]
fn NewLanguage(tags: Memo<Vec<String>>) -> impl IntoView {
    let studio = Studio::get();
    let mut usual: Vec<_> = USUAL.split(' ').map(|tag| (language::name(tag), tag)).collect();
    usual.sort_by(|one, other| language::collate(&one.0, &other.0));
    let offered = Memo::new(move |_| {
        let is_new = |(_, tag): &&(String, &str)| tags.read().iter().all(|own| own != tag);
        usual.iter().filter(is_new).cloned().collect::<Vec<_>>()
    });
    // The menu has a prompt before these, and after them the choice of typing a code.
    let (chosen, typed) = (RwSignal::new(0), RwSignal::new(String::new()));
    let options = Signal::derive(move || {
        let names = offered.get().into_iter().map(|(name, _)| name);
        let all = [t!("import-unknown")].into_iter().chain(names);
        all.chain([t!("translation-another-language")]).collect()
    });
    let is_typed = move || chosen.get() > offered.read().len();
    let add = move |_| {
        let picked = match chosen.get_untracked().checked_sub(1) {
            Some(at) => offered.read_untracked().get(at).map(|(_, tag)| (*tag).to_owned()),
            None => return studio.messages.toast(t!("translation-pick-one")),
        };
        let Some(tag) = accept(studio, &picked.unwrap_or(typed.get_untracked())) else { return };
        let at = language_path(&tag);
        if studio.with_pack(|pack| pack.at(&at).is_none()) {
            let name = t!("translation-add-language");
            studio.edit(&name, &at, |draft| draft.set(&at, json::object([])));
        }
        chosen.set(0);
        typed.set(String::new());
        studio.turn_to(Page::Edit(at));
    };
    view! {
        <Select
            label=t!("translation-language")
            options
            chosen
            is_verbatim=true
            on_change=move |option: usize| chosen.set(option)
        />
        <Show when=is_typed>
            <TextField
                label=t!("translation-code")
                value=typed
                on_input=move |code: String| typed.set(code)
            />
            <small>{t!("translation-code-help")}</small>
        </Show>
        <Button icon="plus" kind="add" label=t!("translation-add-language") on:click=add />
    }
}

/// The tag that `typed` stands for. Where there is none, it says why.
fn accept(studio: Studio, typed: &str) -> Option<String> {
    let tag = studio.with_pack(|pack| tag_for(pack, typed));
    tag.map_err(|why| studio.messages.toast(words::sentence(why))).ok()
}
