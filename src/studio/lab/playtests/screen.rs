//! The screen that needs no draft: a preview of the results that have arrived, or else all that
//! this device keeps.

use design::playtest::{self, Pile, Playtest, Reading, wording};
use lab::playtests;
use leptos::prelude::*;
use words::t;

use super::games::{Facts, Headline};
use super::opening::Faults;
use super::{Bench, Page};
use crate::studio::lab::state::{LabState, Tab};
use crate::studio::state::{self, Route, Studio, draft_for};
use crate::ui::browser::storage::{self, RESULTS_TO_OPEN};
use crate::ui::{Button, Icon, LinkButton};

/// A preview shows no more games than this.
const MOST_PREVIEWED: usize = 10;

/// The whole screen. `link` is the address, if that holds a result.
#[component]
pub fn PlaytestsScreen(lab: LabState, link: Option<String>) -> impl IntoView {
    let arrived = RwSignal::new(link.or_else(|| storage::take(RESULTS_TO_OPEN)));
    let body = move || match arrived.get() {
        Some(text) => {
            let on_done = Callback::new(move |()| arrived.set(None));
            view! { <Preview lab text on_done /> }.into_any()
        }
        None => view! { <AllPlaytests /> }.into_any(),
    };
    view! {
        <header class="top">
            <a class="bare" href=Route::Drafts.fragment() aria-label=t!("playtest-back")>
                <Icon name="back" />
            </a>
            <h1>{t!("playtest-title")}</h1>
        </header>
        <main class="lab scroll"><div class="stack">{body}</div></main>
    }
}

#[component]
fn AllPlaytests() -> impl IntoView {
    let studio = Studio::get();
    studio.load_playtests();
    let versions = Memo::new(move |_| playtests::by_version(studio.playtests.kept.get(), None));
    provide_context(Page { studio, versions, rules: None });
    view! { <h2 class="unseen">{t!("playtest-open")}</h2><Bench /> }
}

/// Nothing is stored until the button is tapped. That leads to the Lab of their draft, if it is here.
#[component]
fn Preview(lab: LabState, text: String, on_done: Callback<()>) -> impl IntoView {
    let studio = Studio::get();
    let Reading { results, faults } = playtest::read(&text);
    let mut pile = Pile::default();
    results.iter().for_each(|result| _ = pile.add(result.without_history()));
    let games = pile.into_results();
    let (count, draft) = (games.len(), games.first().and_then(draft_for));
    let lead = match &draft {
        _ if count == 0 => None,
        Some((_, name)) => Some(t!("playtest-goes-to", pack = name)),
        None => Some(t!("playtest-goes-nowhere")),
    };
    let left_out = faults.clone();
    let add = move |_| {
        studio.keep_playtests(Reading { results: results.clone(), faults: faults.clone() });
        match &draft {
            Some((key, _)) => {
                lab.open_draft(key);
                lab.tab.set(Tab::Playtests);
                studio.redirect(Route::Pack { key: key.clone(), page: state::Page::Lab });
            }
            None => {
                on_done.run(());
                studio.redirect(Route::Playtests);
            }
        }
    };
    let game = move |game: Playtest| {
        let facts = (count == 1).then(|| view! { <Facts facts=wording::facts(&game) /> });
        let scene = game.scene.name.clone();
        view! { <li class="panel stack"><h3>{scene}</h3><Headline game />{facts}</li> }
    };
    let more = count.saturating_sub(MOST_PREVIEWED);
    view! {
        <div class="stack arrived">
            <h2>{t!("playtest-arrived", count = count)}</h2>
            <Faults faults=left_out />
            <ul class="stack">{games.into_iter().take(MOST_PREVIEWED).map(game).collect_view()}</ul>
            {(more > 0).then(|| view! { <p>{t!("playtest-more-games", count = more)}</p> })}
            {lead.map(|lead| view! { <p class="quiet">{lead}</p> })}
            <div class="buttons">
                {(count > 0).then(|| view! { <Button label=t!("playtest-add") kind="primary" on:click=add /> })}
                <LinkButton label=t!("playtest-leave") href="#/" />
            </div>
        </div>
    }
}
