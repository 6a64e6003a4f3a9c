//! The way into sharing a game: at once if a broker is known, and otherwise by asking for one.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use live::Invitation;
use words::t;

use crate::play::state::together::has_left;
use crate::play::state::together::relay::{self, SiteConfig};
use crate::play::state::use_play;
use crate::ui::{Choice, aria};

#[component]
pub fn Start(
    config: Result<SiteConfig, String>,
    is_changing_broker: RwSignal<bool>,
) -> impl IntoView {
    let play = use_play();
    let own =
        config.as_ref().ok().map(|config| config.relay.clone()).filter(|relay| !relay.is_empty());
    let known = own.or_else(relay::entered).filter(|_| config.is_ok());
    let left = has_left(play.saved.read_untracked().id());
    match (left, known) {
        _ if is_changing_broker.get_untracked() => {
            view! { <BrokerForm fault=config.err() is_changing_broker /> }.into_any()
        }
        (Some(invitation), known) => view! { <Return invitation known /> }.into_any(),
        (None, Some(relay)) => {
            Effect::new(move || untrack(|| play.app.host(relay.clone())));
            ().into_any()
        }
        (None, None) => view! { <BrokerForm fault=config.err() is_changing_broker /> }.into_any(),
    }
}

/// For a game whose table the player has left. `known` is the broker that a new game would use.
#[component]
fn Return(invitation: Invitation, known: Option<String>) -> impl IntoView {
    let app = use_play().app;
    let relay = known.unwrap_or_else(|| invitation.relay.clone());
    view! {
        <p>{t!("together-has-left")}</p>
        <Choice
            title=t!("together-join-again")
            detail=t!("together-join-again-detail")
            on:click=move |_| app.join(invitation.clone(), "")
        />
        <Choice
            title=t!("together-new-link")
            detail=t!("together-new-link-detail")
            on:click=move |_| app.host(relay.clone())
        />
    }
}

/// `fault` is what is wrong with the site's own setting.
#[component]
fn BrokerForm(fault: Option<String>, is_changing_broker: RwSignal<bool>) -> impl IntoView {
    let app = use_play().app;
    let (typed, refusal) =
        (RwSignal::new(relay::entered().unwrap_or_default()), RwSignal::new(None));
    let start = move |event: SubmitEvent| {
        event.prevent_default();
        match relay::checked(&typed.get()) {
            Ok(address) => {
                relay::remember(&address);
                app.host(address);
                is_changing_broker.set(false);
            }
            Err(why) => refusal.set(Some(why)),
        }
    };
    view! {
        <p>{t!("together-broker-why")}</p>
        {fault.map(|fault| view! { <p class="hint">{fault}</p> })}
        <form class="stack" on:submit=start>
            <label class="field">
                <span>{t!("together-broker-address")}</span>
                <input
                    inputmode="url"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    placeholder="wss://"
                    aria-invalid=move || aria(refusal.read().is_some())
                    bind:value=typed
                />
            </label>
            {move || refusal.get().map(|why| view! { <p class="hint" role="alert">{why}</p> })}
            <button class="button primary">{t!("together-start")}</button>
        </form>
        <p class="quiet">{t!("together-broker-where")}</p>
    }
}
