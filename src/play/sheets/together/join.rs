//! An invitation, before anything is contacted, and then the wait for the game.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use live::{Invitation, Standing};
use words::t;

use crate::play::sheets::parts::Emphasis;
use crate::play::state::together::{Presence, relay, remembered_name, wording};
use crate::play::state::use_app;
use crate::ui::{Sheet, TextField, aria};

/// How far the joining has come.
fn progress(presence: &Presence, broker: &str) -> String {
    let other_version = || presence.other_version().map(wording::other_version);
    let usual = || match presence.standing {
        Standing::OutOfTouch => t!("together-unreachable", broker = broker),
        Standing::Waiting => t!("together-nobody-answers"),
        Standing::CatchingUp(percent) => t!("together-fetching", percent = percent),
        _ => t!("together-connecting"),
    };
    wording::obstacle(&presence.standing).or_else(other_version).unwrap_or_else(usual)
}

#[component]
pub fn JoinSheet(invitation: Invitation) -> impl IntoView {
    let app = use_app();
    let (is_player, broker) = (invitation.key.is_player(), relay::name(&invitation.relay));
    let (game, name) = app.joined_before(&invitation).unzip();
    let name = RwSignal::new(name.unwrap_or_else(remembered_name));
    let (title, about) = match is_player {
        true => (t!("together-join-title"), t!("together-join-about")),
        false => (t!("together-watch-title"), t!("together-watch-about")),
    };
    let outcome = match game {
        Some(game) => t!("together-join-resumes", name = game),
        None => t!("together-join-adds"),
    };
    let by_way_of = view! { <Emphasis text=t!("together-join-broker", broker = &broker) part=broker.clone() /> };
    // Only an address that the browser itself would write is sure to be the one that is shown.
    let refusal =
        relay::checked(&invitation.relay).and_then(|checked| match checked == invitation.relay {
            true => Ok(()),
            false => Err(t!("together-link-damaged")),
        });
    let can_join = refusal.is_ok();
    let status = Memo::new(move |_| {
        let presence = app.together.presence.read();
        let joining = presence.as_ref().filter(|presence| presence.is_joining);
        refusal.clone().err().or(joining.map(|presence| progress(presence, &broker)))
    });
    on_cleanup(move || app.stop_joining());
    let join = move |event: SubmitEvent| {
        event.prevent_default();
        if can_join && status.read_untracked().is_none() {
            app.join(invitation.clone(), &if is_player { name.get() } else { String::new() });
        }
    };
    view! {
        <Sheet title>
            <p>{about}" "{outcome}</p>
            <p class="hint">{by_way_of}</p>
            <form class="stack" on:submit=join>
                {is_player.then(|| view! { <TextField label=t!("together-your-name-optional") value=name on_input=move |typed| name.set(typed) /> })}
                <button class="button primary" autofocus aria-disabled=move || aria(status.read().is_some())>{t!("together-join")}</button>
            </form>
            <p class="joining" role="status">{move || status.get()}</p>
        </Sheet>
    }
}
