//! Messages about saves, storage and updates.

use engine::save::Unreadable;
use leptos::prelude::*;
use live::Standing;
use words::t;

use super::pieces::damaged_history;
use super::state::together::{Presence, wording};
use super::state::{App, OpenError, OpenGame, Route, studio_address, use_app};
use crate::ui::browser::storage::StorageError;
use crate::ui::browser::{address, offline};
use crate::ui::only_copy::DeletionNotice;
use crate::ui::{Button, Icon, IconButton, LinkButton, Notice};

/// Whoever has played more rounds than this is really playing.
const ROUNDS_OF_A_LOOK: i32 = 3;

/// In order, from the most pressing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Banner {
    Storage { error: StorageError, has_games: bool },
    Recovered,
    KeptApart(String),
    OutOfTouch,
    OtherVersion { text: String, is_behind: bool, is_stuck: bool },
    TurnedAway(String),
    DamagedHistory(String),
    Simulated { name: String, draft: String },
    PackEdited,
    UpdateReady,
    Framed,
    Deletion,
}

/// Only the most pressing notice is shown, to leave the board its room.
fn banner(app: App) -> Option<Banner> {
    let game = app.game.get();
    if let Some(error) = app.storage_error.get() {
        return Some(Banner::Storage {
            error,
            has_games: game.is_some() || !app.games.read().is_empty(),
        });
    }
    if let Some(game) = game {
        let saved = game.saved.read();
        if game.is_recovered.get() {
            return Some(Banner::Recovered);
        }
        if let Some(name) = app.together.kept_apart.get() {
            return Some(Banner::KeptApart(name));
        }
        if let Some(banner) = app
            .together
            .with(table_banner)
            .flatten()
            .filter(|_| matches!(app.route.get(), Route::Play | Route::BigScreen))
        {
            return Some(banner);
        }
        if let Some(text) = damaged_history(&saved.session).filter(|_| !game.knows_of_damage.get())
        {
            return Some(Banner::DamagedHistory(text));
        }
        if app.route.get() == Route::Play {
            if let Some(draft) = app.packs.lab_draft.get() {
                return Some(Banner::Simulated { name: saved.name().to_owned(), draft });
            }
            let is_edited = app.packs.draft.read().as_ref().is_some_and(|draft| draft.is_edited);
            if is_edited && !app.packs.are_edits_dismissed.get() {
                return Some(Banner::PackEdited);
            }
        }
        // An update can wait for the end of the phase.
        if saved.session.game().is_waiting() {
            return None;
        }
    }
    if app.is_big_screen() {
        return None;
    }
    if app.is_update_ready.get() {
        return Some(Banner::UpdateReady);
    }
    if app.is_frame_untold.get() {
        return Some(Banner::Framed);
    }
    (app.is_deletion_untold.get() && has_much_to_lose(app)).then_some(Banner::Deletion)
}

/// What keeps this device from playing with the others, or one of them from playing with it.
fn table_banner(presence: &Presence) -> Option<Banner> {
    let is_player = presence.own.is_player;
    if let Some(other) = presence.other_version() {
        let is_stuck = is_player && presence.standing == Standing::OtherVersion;
        return Some(Banner::OtherVersion {
            text: wording::other_version(other),
            is_behind: other.version.is_gt(),
            is_stuck,
        });
    }
    let is_cut_off = is_player && presence.standing == Standing::OutOfTouch;
    wording::obstacle(&presence.standing)
        .map(Banner::TurnedAway)
        .or(is_cut_off.then_some(Banner::OutOfTouch))
}

/// The Studio says it by itself, as soon as there is a draft.
fn has_much_to_lose(app: App) -> bool {
    let is_under_way = |game: &OpenGame| game.saved.read().session.game().round > ROUNDS_OF_A_LOOK;
    app.route.get() != Route::Studio
        && (app.game.read().as_ref().is_some_and(is_under_way)
            || !app.packs.stored.read().is_empty())
}

/// The banner above any screen.
#[component]
pub fn Notices() -> impl IntoView {
    let app = use_app();
    let shown = Memo::new(move |_| banner(app));
    move || shown.get().map(|banner| view! { <NoticeFor banner /> })
}

#[component]
fn NoticeFor(banner: Banner) -> impl IntoView {
    let app = use_app();
    let game = move || app.game.get_untracked();
    let download =
        move || view! { <Button label=t!("ui-download") on:click=move |_| app.export(None) /> };
    match banner {
        Banner::Storage { error, has_games } => {
            let text = match error {
                StorageError::Blocked => t!("play-storage-blocked"),
                StorageError::Full => t!("play-storage-full"),
            };
            view! { <Notice text is_warning=true>{has_games.then(download)}</Notice> }.into_any()
        }
        Banner::Recovered => view! {
            <Notice text=t!("play-recovered") is_warning=true>
                {download()}
                <Dismiss on:click=move |_| game().iter().for_each(|game| game.is_recovered.set(false)) />
            </Notice>
        }
        .into_any(),
        Banner::KeptApart(name) => view! {
            <Notice text=t!("together-kept-apart", name = name) is_warning=true>
                <Dismiss on:click=move |_| app.together.kept_apart.set(None) />
            </Notice>
        }
        .into_any(),
        Banner::OutOfTouch => view! {
            <Notice text=t!("together-notice-out-of-touch") is_warning=true>
                <Button label=t!("together-play-alone") on:click=move |_| app.play_alone() />
            </Notice>
        }
        .into_any(),
        Banner::OtherVersion { text, is_behind, is_stuck } => view! {
            <Notice text is_warning=true>
                {is_behind.then(|| view! { <Button label=t!("play-update") on:click=|_| offline::take_update() /> })}
                {is_stuck.then(|| view! { <Button label=t!("together-play-alone") on:click=move |_| app.play_alone() /> })}
            </Notice>
        }
        .into_any(),
        Banner::TurnedAway(text) => view! {
            <Notice text is_warning=true>
                <Button label=t!("together-leave") on:click=move |_| app.leave_table() />
            </Notice>
        }
        .into_any(),
        Banner::DamagedHistory(text) => view! {
            <Notice text is_warning=true>
                {download()}
                <Dismiss on:click=move |_| game().iter().for_each(|game| game.knows_of_damage.set(true)) />
            </Notice>
        }
        .into_any(),
        Banner::Simulated { name, draft } => view! {
            <Notice text=name>
                <Button label=t!("play-take-over") on:click=move |_| app.take_over() />
                <LinkButton label=t!("play-back-to-lab") href={studio_address(&draft) + "/lab"} />
            </Notice>
        }
        .into_any(),
        Banner::PackEdited => view! {
            <Notice text=t!("play-pack-edited")>
                <Button label=t!("play-restart-with-edits") on:click=move |_| app.restart_with_edits() />
                <Dismiss on:click=move |_| app.packs.are_edits_dismissed.set(true) />
            </Notice>
        }
        .into_any(),
        Banner::Framed => view! {
            <Notice text=t!("play-framed") is_warning=true>
                <LinkButton label=t!("play-own-tab") href=address::base() attr:target="_blank" />
                <Dismiss on:click=move |_| app.is_frame_untold.set(false) />
            </Notice>
        }
        .into_any(),
        Banner::Deletion => {
            view! { <DeletionNotice on_read=move || app.is_deletion_untold.set(false) /> }.into_any()
        }
        Banner::UpdateReady => view! {
            <Notice text=t!("play-update-ready")>
                <Button label=t!("play-update") on:click=|_| offline::take_update() />
                <Dismiss on:click=move |_| app.is_update_ready.set(false) />
            </Notice>
        }
        .into_any(),
    }
}

#[component]
fn Dismiss() -> impl IntoView {
    view! { <IconButton icon="close" label=t!("ui-dismiss") /> }
}

/// The screen in place of a game that cannot be played here.
#[component]
pub fn OpenErrorScreen(error: OpenError) -> impl IntoView {
    let app = use_app();
    let (icon, title, text, action) = match error {
        OpenError::Elsewhere { game } => {
            let play_here = view! {
                <Button label=t!("play-here") kind="primary" on:click=move |_| app.open(&game, true) />
            };
            ("games", t!("play-elsewhere"), t!("play-elsewhere-why"), Some(play_here.into_any()))
        }
        OpenError::Unreadable { why: why @ Unreadable::Missing, .. } => {
            ("warning", t!("play-deleted"), words::unreadable(&why), None)
        }
        OpenError::Unreadable { game, why } => {
            let download = view! {
                <Button
                    icon="download"
                    label=t!("play-download-save")
                    kind="primary"
                    on:click=move |_| app.export(Some(&game))
                />
            };
            let text = t!("play-unreadable-why", why = words::unreadable(&why));
            ("warning", t!("play-unreadable"), text, Some(download.into_any()))
        }
    };
    view! {
        <main class="cover screen">
            <span class="emblem"><Icon name=icon /></span>
            <h1>{title}</h1>
            <p role="alert">{text}</p>
            {action}
            <LinkButton label=t!("play-all-games") href=Route::Games.fragment() />
        </main>
    }
}
