//! A game that is being shared: its link, who is here, and this player's own choices.

use engine::game::FigureId;
use leptos::prelude::*;
use live::{Member, Standing};
use words::t;

use crate::play::sheets::parts::dotted;
use crate::play::sheets::sharing::{LinkButtons, QrCode, QrPicture};
use crate::play::state::together::relay::{self, SiteConfig};
use crate::play::state::together::{Presence, wording};
use crate::play::state::{GameView, use_app, use_play};
use crate::ui::{Button, Segment, Segments, Switch, TextField};

/// Something about the table, which wakes its readers only when it changes.
fn table_memo<T: Default + PartialEq + Send + Sync + 'static>(
    read: impl Fn(&Presence) -> T + Send + Sync + 'static,
) -> Memo<T> {
    let app = use_app();
    Memo::new(move |_| app.together.with(&read).unwrap_or_default())
}

#[component]
pub fn Table(site: Signal<SiteConfig>, is_changing_broker: RwSignal<bool>) -> impl IntoView {
    let app = use_app();
    let (name, broker) = (
        table_memo(|table| table.own.name.clone()),
        table_memo(|table| relay::name(&table.invitation.relay)),
    );
    let is_cut_off =
        table_memo(|table| matches!(table.standing, Standing::OutOfTouch | Standing::Alone));
    let is_host = table_memo(|table| table.own.is_host).get_untracked();
    let leave = move |_| {
        app.close_sheet();
        app.leave_table();
    };
    view! {
        <Show when=move || is_cut_off.get()>
            <p class="hint" role="alert">{move || t!("together-unreachable", broker = broker.get())}</p>
        </Show>
        // The host comes here to invite, and a guest to claim a hero.
        {is_host.then(|| view! { <Invite site /> })}
        <Members />
        <TextField label=t!("together-your-name") value=name on_change=move |name: String| app.set_player_name(&name) />
        <Claims />
        <Restriction />
        {(!is_host).then(|| view! { <Invite site /> })}
        <div class="buttons">
            <Button icon="screen" label=t!("together-big-screen") on:click=move |_| app.show_big_screen() />
            <Button label=t!("together-leave") on:click=leave />
            <Show when=move || site.read().relay.is_empty()>
                <Button label=t!("together-change-broker") on:click=move |_| is_changing_broker.set(true) />
            </Show>
        </div>
        <p class="quiet">{move || t!("together-broker-in-use", broker = broker.get())}</p>
    }
}

#[component]
fn Invite(site: Signal<SiteConfig>) -> impl IntoView {
    let only_watches = RwSignal::new(false);
    let link = table_memo(move |Presence { invitation, .. }| {
        let fragment = if only_watches.get() {
            invitation.to_watch().fragment()
        } else {
            invitation.fragment()
        };
        site.read().link_base() + &fragment
    });
    let segment = move |label, choice| {
        let is_chosen = Signal::derive(move || only_watches.get() == choice);
        view! { <Segment label is_chosen on:click=move |_| only_watches.set(choice) /> }
    };
    let about = move || {
        if only_watches.get() {
            t!("together-to-watch-detail")
        } else {
            t!("together-to-play-detail")
        }
    };
    view! {
        <Segments label=t!("together-invite")>
            {segment(t!("together-to-play"), false)}
            {segment(t!("together-to-watch"), true)}
        </Segments>
        {move || QrCode::of(&link.get()).map(|code| view! { <QrPicture code /> })}
        <p class="quiet">{about}</p>
        <LinkButtons name=use_play().saved.read_untracked().name().to_owned() link=link.into() is_inline=true />
    }
}

/// A device's name, and what there is to know about it.
fn describe(view: &GameView, member: &Member, is_own: bool) -> (String, String) {
    let heroes = view.game.heroes().filter(|id| member.heroes.contains(id));
    let heroes: Vec<&str> = heroes.map(|id| view.game[id].name.as_str()).collect();
    let facts = [
        is_own.then(|| t!("together-this-device")),
        member.is_host.then(|| t!("together-host")),
        member.version.is_ne().then(|| t!("together-other-version")),
        Some(words::commas(&heroes)),
    ];
    (wording::name(member), dotted(facts.into_iter().flatten()))
}

#[component]
fn Members() -> impl IntoView {
    let play = use_play();
    let members = play.memo(move |view| {
        let members = play.app.together.with(|table| {
            let others = table.others.iter().map(|other| describe(view, other, false));
            std::iter::once(describe(view, &table.own, true)).chain(others).collect::<Vec<_>>()
        });
        members.unwrap_or_default()
    });
    let row = |(name, facts)| view! { <li><b>{name}</b>" "<small>{facts}</small></li> };
    view! {
        <div>
            <h3>{t!("together-who-is-here")}</h3>
            <ul class="members">{move || members.get().into_iter().map(row).collect_view()}</ul>
        </div>
    }
}

#[component]
fn Claims() -> impl IntoView {
    let heroes = use_play().memo(|view| {
        view.game.heroes().map(|id| (id, view.game[id].name.clone())).collect::<Vec<_>>()
    });
    view! {
        <Show when=move || !heroes.read().is_empty()>
            <div>
                <h3>{t!("together-your-heroes")}</h3>
                <p class="quiet">{t!("together-your-heroes-detail")}</p>
            </div>
            <div class="claims">
                <For each=move || heroes.get() key=Clone::clone let((hero, name))>
                    <Claim hero name />
                </For>
            </div>
        </Show>
    }
}

#[component]
fn Claim(hero: FigureId, name: String) -> impl IntoView {
    let app = use_app();
    let claimants = table_memo(move |table| words::commas(&table.claimants(hero)));
    let checked = table_memo(move |table| table.own.heroes.contains(&hero));
    view! { <Switch title=name detail=claimants checked on:click=move |_| app.toggle_claim(hero) /> }
}

/// The host's switch, or what the others need to know of it.
#[component]
fn Restriction() -> impl IntoView {
    let app = use_app();
    let (is_host, checked) =
        (table_memo(|table| table.own.is_host), table_memo(|table| table.own.restricts));
    let is_restricted = table_memo(Presence::is_restricted);
    view! {
        <Show when=move || is_host.get()>
            <Switch
                title=t!("together-restrict")
                detail=t!("together-restrict-detail")
                checked
                on:click=move |_| app.toggle_restriction()
            />
        </Show>
        <Show when=move || is_restricted.get()><p class="hint">{t!("together-restricted")}</p></Show>
    }
}
