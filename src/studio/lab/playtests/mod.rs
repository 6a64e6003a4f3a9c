//! The results that players have sent: in a draft's Lab, and on a screen of their own.

mod comparison;
mod games;
mod opening;
mod screen;
mod version;

use std::sync::Arc;

use design::playtest::Versions;
use engine::Rules;
use lab::playtests::{self, Simulation, Standing, Version};
use leptos::prelude::*;
use words::t;

use self::comparison::Comparison;
use self::opening::{NewsPanel, Opener};
pub use self::screen::PlaytestsScreen;
use self::version::VersionSection;
use super::state::LabContext;
use super::widgets::ExportButton;
use crate::studio::state::{Route, Studio, results_of};
use crate::ui::{Icon, LinkButton};

/// What every part of a page of playtests can reach.
#[derive(Clone, Copy)]
struct Page {
    studio: Studio,
    versions: Memo<Vec<Version>>,
    /// The draft's, if the page is in its Lab.
    rules: Option<Signal<Arc<Rules>>>,
}

impl Page {
    /// Reads the simulation, if there is one of this draft as it is now, and follows it.
    fn against<T>(self, read: impl FnOnce(Option<(&Rules, &Simulation)>) -> T) -> T {
        let (held, rules) =
            (self.studio.playtests.simulation.read(), self.rules.map(|own| own.get()));
        let is_current = |(own, _): &&(Arc<Rules>, Simulation)| {
            rules.as_ref().is_some_and(|rules| Arc::ptr_eq(own, rules))
        };
        read(held.as_ref().filter(is_current).map(|(rules, simulation)| (&**rules, simulation)))
    }
}

/// The Lab's tab.
#[component]
pub fn PlaytestsPage() -> impl IntoView {
    let (LabContext { rules, draft_key, .. }, studio) = (expect_context(), Studio::get());
    studio.load_playtests();
    let versions = Memo::new(move |_| {
        let rules = rules.get();
        let pack = Versions::new(&rules);
        let own = results_of(&draft_key.get(), &pack, &studio.playtests.kept.read());
        let mut versions = playtests::by_version(own, Some(&pack));
        // They are all known to be of this draft, whatever their ids say.
        for version in versions.iter_mut().filter(|own| own.standing == Standing::OtherPack) {
            version.standing = Standing::Other;
        }
        versions
    });
    provide_context(Page { studio, versions, rules: Some(rules) });
    let others = move || {
        let own: usize = versions.read().iter().map(|version| version.games().len()).sum();
        let count = studio.playtests.kept.read().len().saturating_sub(own);
        (count > 0).then(|| {
            let (label, href) =
                (t!("playtest-of-other-packs", count = count), Route::Playtests.fragment());
            view! { <LinkButton label href /> }
        })
    };
    view! { <Bench><Comparison rules />{others}</Bench> }
}

/// The ways in and out beside the versions. Its children go under the former.
#[component]
fn Bench(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let page: Page = expect_context();
    on_cleanup(move || _ = page.studio.playtests.news.try_set(None));
    let is_empty = Memo::new(move |_| page.versions.read().is_empty());
    let file = Callback::new(move |()| {
        let text = page.against(|against| playtests::csv(&page.versions.read(), against));
        Some((t!("playtest-file-name"), text))
    });
    let keys = move || page.versions.read().iter().map(version::key).collect::<Vec<_>>();
    view! {
        <div class="bench playtests">
            <div class="stack">
                <Opener />
                {children.map(|children| children())}
                <Show when=move || !is_empty.get()><ExportButton file /></Show>
            </div>
            <div class="stack versions">
                <NewsPanel />
                <Show when=move || is_empty.get()>
                    <div class="invitation">
                        <Icon name="party" />
                        <h3>{t!("playtest-invitation-title")}</h3>
                        <p class="quiet">{t!("playtest-invitation")}</p>
                    </div>
                </Show>
                <For each=keys key=Clone::clone let:key><VersionSection key /></For>
            </div>
        </div>
    }
}
