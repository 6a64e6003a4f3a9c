//! One version of a scene: its real and simulated wins, its tables and its games.

use lab::percent;
use lab::playtests::{self, Standing, Verdict, Version, Wins};
use leptos::prelude::*;
use words::t;

use super::Page;
use super::games::Games;
use crate::studio::lab::chart::{Bar, BarView, FindingPanel};
use crate::studio::lab::widgets::{Panel, item};

/// What tells a version from the others: its scene's id and its hash.
pub type Key = (String, String);

pub fn key(version: &Version) -> Key {
    (version.latest().scene.id.clone(), version.latest().version.clone())
}

/// The line under a version's title.
fn caption(version: &Version) -> String {
    let count = version.games().len();
    match version.standing {
        Standing::Current(_) => t!("playtest-of-the-draft", count = count),
        Standing::Other | Standing::OtherPack => t!("playtest-not-the-draft", count = count),
        Standing::NoPack => {
            t!("playtest-of-pack", count = count, pack = &version.latest().pack.name)
        }
    }
}

/// Something about a version, or its default once that is gone.
fn memo<T: Default + PartialEq + Send + Sync + 'static>(
    version: Memo<Option<Version>>,
    read: impl Fn(&Version) -> T + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |_| version.read().as_ref().map(&read).unwrap_or_default())
}

#[component]
pub fn VersionSection(key: Key) -> impl IntoView {
    let page: Page = expect_context();
    let version =
        Memo::new(move |_| page.versions.read().iter().find(|own| self::key(own) == key).cloned());
    let (title, caption) = (memo(version, Version::title), memo(version, caption));
    let is_current = memo(version, |version| version.scene().is_some());
    let note = memo(version, move |version| {
        page.against(|against| playtests::wins_note(version, against.map(|(_, own)| own)))
    });
    let wins = memo(version, move |own| page.against(|against| playtests::wins(own, against)));
    let findings =
        memo(version, move |own| page.against(|against| playtests::findings(own, against)));
    let games = memo(version, |version| version.games().to_vec());
    view! {
        <section class="stack version" class:current=is_current aria-label=title>
            <header>
                <h2>{title}</h2>
                <p>{caption}</p>
            </header>
            <Panel title=t!("playtest-wins") note=move || note.get()>
                <For each=move || 0..wins.read().len() key=|index| *index let:index>
                    <WinsRow wins=item(wins, index) />
                </For>
            </Panel>
            <div class="findings">
                <For each=move || 0..findings.read().len() key=|index| *index let:index>
                    <FindingPanel finding=item(findings, index) />
                </For>
            </div>
            <Games games />
        </section>
    }
}

#[component]
fn WinsRow(wins: Memo<Wins>) -> impl IntoView {
    let real = Signal::derive(move || {
        let real = wins.read().real;
        BarView { fill: (0.0, real.value()), whisker: Some(real.interval()) }
    });
    let simulated = move || {
        let simulated = wins.read().simulated?;
        let bar = BarView { fill: (0.0, simulated.value), whisker: Some(simulated.interval) };
        Some(view! {
            <div class="side simulated">
                <span>{t!("playtest-simulated")}</span>
                <Bar bar />
                <b>{percent(simulated.value)}</b>
            </div>
        })
    };
    let differs = move || matches!(wins.read().verdict(), Some(Verdict::Easier | Verdict::Harder));
    view! {
        <div class="against" class:differs=differs>
            <p><b>{move || wins.read().label.clone()}</b>" "<small>{move || wins.read().remark.clone()}</small></p>
            <div class="side">
                <span>{t!("playtest-real")}</span>
                <Bar bar=real />
                <b>{move || percent(wins.read().real.value())}</b>
                <small>{move || wins.read().real_text()}</small>
            </div>
            {simulated}
        </div>
    }
}
