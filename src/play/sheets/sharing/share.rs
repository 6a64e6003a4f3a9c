//! The share sheet: a link, its QR code, and a file.

use std::sync::Arc;

use design::link::LinkPayload;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use words::t;

use super::qr_code::{QrCode, QrPicture};
use crate::play::state::{use_app, write_link};
use crate::ui::browser::{address, language, share};
use crate::ui::{Button, Sheet};

/// A phone's camera reads a code of this many characters from another's screen with ease.
const EASY_CODE: usize = 850;
/// Discord takes no longer message.
const DISCORD_LINK: usize = 2_000;
/// Some messengers cut a message here.
const SAFE_LINK: usize = 4_000;
/// Few messengers carry more.
const LONGEST_LINK: usize = 30_000;

#[component]
pub fn ShareSheet(payload: Arc<LinkPayload>) -> impl IntoView {
    let Heading { title, name, .. } = Heading::of(&payload);
    let link = RwSignal::new(None);
    spawn_local({
        let payload = Arc::clone(&payload);
        // The sheet may be closed before the link is made.
        async move { _ = link.try_set(Some(write_link(&payload).await)) }
    });
    let offer = move || {
        let payload = Arc::clone(&payload);
        match link.get() {
            None => view! {
                <p class="quiet" role="status">{t!("sheet-making-link")}</p>
                <FileButton payload />
            }
            .into_any(),
            Some(link) if link.len() <= LONGEST_LINK => {
                view! { <LinkOffer payload link /> }.into_any()
            }
            Some(_) => view! {
                <p class="hint">{t!("sheet-too-large-for-link")}</p>
                <FileButton payload kind="primary" />
            }
            .into_any(),
        }
    };
    view! {
        <Sheet title kind="share">
            <p class="headline">{name}</p>
            {offer}
        </Sheet>
    }
}

#[component]
fn LinkOffer(payload: Arc<LinkPayload>, link: String) -> impl IntoView {
    let (Heading { name, contents, .. }, code) = (Heading::of(&payload), QrCode::of(&link));
    let hint = length_hint(link.len(), code.is_some());
    view! {
        <p class="quiet">{contents}</p>
        {code.map(|code| view! { <QrPicture code /> })}
        {hint.map(|hint| view! { <p class="hint">{hint}</p> })}
        <LinkButtons name link=link.into()><FileButton payload /></LinkButtons>
    }
}

/// A link, and the ways to pass it on under this `name`. Its children are more buttons.
#[component]
pub fn LinkButtons(
    name: String,
    link: Signal<String>,
    /// The buttons stay in place, since more follows them.
    #[prop(optional)]
    is_inline: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let messages = use_app().messages;
    let field = NodeRef::<html::Input>::new();
    let copy = move |_| {
        let Some(field) = field.get() else { return };
        spawn_local(async move {
            let is_copied = share::copy(&field).await;
            messages.toast(if is_copied { t!("sheet-copied") } else { t!("sheet-not-copied") });
        });
    };
    let send = share::can_send().then(|| {
        let send = move |_| {
            let sent = share::send(&name, &link.get());
            spawn_local(async move {
                if !sent.await {
                    messages.toast(t!("sheet-not-sent"));
                }
            });
        };
        view! { <Button icon="share" label=t!("sheet-send") on:click=send /> }
    });
    view! {
        {move || (address::is_local() && link.read().starts_with(&address::base())).then(|| view! { <p class="hint">{t!("sheet-local-address")}</p> })}
        <input class="address" readonly value=link aria-label=t!("sheet-link") node_ref=field />
        <div class="buttons" class:pinned=!is_inline>
            <Button icon="link" label=t!("sheet-copy-link") kind="primary" on:click=copy />
            {send}
            {children.map(|children| children())}
        </div>
    }
}

#[component]
fn FileButton(payload: Arc<LinkPayload>, #[prop(optional)] kind: &'static str) -> impl IntoView {
    let app = use_app();
    let save = move |_| app.share_as_file(&payload);
    view! { <Button icon="download" label=t!("sheet-save-file") kind on:click=save /> }
}

struct Heading {
    title: String,
    name: String,
    /// What the link carries.
    contents: String,
}

impl Heading {
    fn of(payload: &LinkPayload) -> Self {
        let (title, name, contents) = match payload {
            LinkPayload::Game { name, .. } => {
                (t!("sheet-share-game"), name.clone(), t!("sheet-share-game-contents"))
            }
            LinkPayload::Pack { rules, scene: Some(scene) } => {
                let name = language::translated(rules)[*scene].name.clone();
                (t!("sheet-share-scene"), name, t!("sheet-share-scene-contents"))
            }
            LinkPayload::Pack { rules, scene: None } => {
                (t!("sheet-share-pack"), rules.name.clone(), t!("sheet-share-pack-contents"))
            }
        };
        Self { title, name, contents }
    }
}

fn length_hint(length: usize, has_code: bool) -> Option<String> {
    match (has_code, length) {
        (true, ..=EASY_CODE) => None,
        (true, ..=DISCORD_LINK) => Some(t!("link-code-dense")),
        (true, _) => Some(t!("link-code-dense-long", most = DISCORD_LINK)),
        (false, ..=SAFE_LINK) => Some(t!("link-no-code", most = DISCORD_LINK)),
        (false, _) => Some(t!("link-no-code-long", most = DISCORD_LINK)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_longer_link_gets_a_stronger_warning() {
        assert_eq!(length_hint(EASY_CODE, true), None);
        assert!(length_hint(EASY_CODE + 1, true).unwrap().starts_with("This code is dense."));
        assert!(length_hint(SAFE_LINK, false).unwrap().contains("too long for a QR code"));
        assert!(length_hint(SAFE_LINK + 1, false).unwrap().ends_with("A file is safer."));
    }

    #[test]
    fn discord_is_named_from_the_first_character_that_it_refuses() {
        let names_it =
            |length, has_code| length_hint(length, has_code).unwrap().contains("Discord");
        assert!(!names_it(2_000, true));
        assert!(names_it(2_001, true) && names_it(3_000, false) && names_it(9_000, false));
    }
}
