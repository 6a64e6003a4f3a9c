//! The menu.

use leptos::prelude::*;
use words::t;

use crate::play::pieces::{OfflineStatus, opens};
use crate::play::state::{Route, SheetKind, studio_address, use_app};
use crate::ui::{Button, LinkButton, Sheet};

#[component]
pub fn MenuSheet() -> impl IntoView {
    let app = use_app();
    let game = app.game.get_untracked().filter(|_| app.route.get_untracked() == Route::Play);
    let draft = app.packs.draft.get_untracked().filter(|_| game.is_some());
    let restart = draft.as_ref().is_some_and(|draft| draft.is_edited).then(|| {
        let label = t!("play-restart-with-edits");
        view! { <Button icon="redo" label on:click=move |_| app.restart_with_edits() /> }
    });
    let (studio, href) = match draft {
        Some(draft) => (t!("sheet-back-to-studio"), studio_address(&draft.key)),
        None => (t!("sheet-studio"), Route::Studio.fragment().to_owned()),
    };
    view! {
        <Sheet title=t!("play-menu") kind="menu">
            {restart}
            <Button icon="settings" label=t!("sheet-settings") {..opens(SheetKind::Settings)} />
            {game.is_some().then(GameEntries)}
            <LinkButton icon="edit" label=studio href />
            <Button icon="help" label=t!("sheet-how-it-works") {..opens(SheetKind::HowItWorks)} />
            <Button icon="keys" kind="for-keyboards" label=t!("sheet-keys") {..opens(SheetKind::Keys)} />
            <Button icon="phone" label=t!("sheet-install") {..opens(SheetKind::Install)} />
            <Button icon="star" label=t!("sheet-credits") {..opens(SheetKind::Credits)} />
            <OfflineStatus />
        </Sheet>
    }
}

/// What the menu offers while a game is on the screen.
#[component]
fn GameEntries() -> impl IntoView {
    let app = use_app();
    // A simulated game is only being watched.
    let can_share = app.packs.lab_draft.read_untracked().is_none();
    view! {
        <Button
            icon="games"
            label=t!("sheet-games")
            on:click=move |_| app.navigate(Route::Games.fragment())
        />
        {can_share.then(|| view! { <Button icon="party" label=t!("together-title") {..opens(SheetKind::Together)} /> })}
        {untrack(|| app.together.is_on()).then(|| {
            view! { <Button icon="screen" label=t!("together-big-screen") on:click=move |_| app.show_big_screen() /> }
        })}
        <Button icon="plus" label=t!("play-add-enemy") {..opens(SheetKind::AddEnemy)} />
        <Button icon="share" label=t!("sheet-share-game") on:click=move |_| app.share_game() />
    }
}
