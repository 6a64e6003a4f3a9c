//! The share sheet: a link, its QR code, and a file.

use std::sync::Arc;

use design::link::LinkPayload;

use super::Content;
use crate::play::app::App;
use crate::play::sharing::{Code, LONGEST_OFFERED, Offer};
use crate::web::device;
use crate::web::markup::{El, el, says};
use crate::web::widgets::icon_button;

/// A phone's camera reads a code of this many characters from another's screen with ease.
const EASY_CODE: usize = 850;
/// Some messengers cut a message here.
const SAFE_LINK: usize = 4_000;

pub fn share(app: App, offer: &Offer) -> Content {
    let (title, name, carries) = match &*offer.cargo {
        LinkPayload::Game { name, .. } => (
            "Share this game",
            name,
            "The link carries the table as it is now. The file carries the history too.",
        ),
        LinkPayload::Pack { rules, scene: Some(scene) } => (
            "Share this scene",
            &rules[*scene].name,
            "The whole scene is in the link. Nothing is uploaded.",
        ),
        LinkPayload::Pack { rules, .. } => {
            ("Share this pack", &rules.name, "The whole pack is in the link. Nothing is uploaded.")
        }
    };
    let cargo = Arc::clone(&offer.cargo);
    let file = icon_button("download", "Save as a file")
        .on_tap(move || app.change(|state| state.share_as_file(&cargo)));
    let body = el(".share").child(says("p.headline", name));
    let body = match offer.link.len() {
        0 => body.child(says("p.quiet", "Making the link…")),
        1..=LONGEST_OFFERED => ways(body.child(says("p.quiet", carries)), offer, name, file),
        _ => body
            .child(says("p.hint", "This is too large for a link. Send it as a file, which opens under Games → Import a file."))
            .child(file.class("primary")),
    };
    (title.to_owned(), body)
}

fn ways(mut body: El, offer: &Offer, name: &str, file: El) -> El {
    let (link, name, length) = (offer.link.clone(), name.to_owned(), offer.link.len());
    if let Some(code) = &offer.code {
        body.push(picture(code));
    }
    let hint = match offer.code {
        Some(_) if length <= EASY_CODE => "",
        Some(_) => "This code is dense. If it does not scan, send the link.",
        None if length <= SAFE_LINK => "This is too long for a QR code.",
        None => "This is too long for a QR code, and some messengers will cut it. A file is safer.",
    };
    let field = el("input.address").attr("readonly", "").attr("value", &link).label("Link");
    let send = icon_button("share", "Send…").on_tap(move || device::send(&name, &link));
    let copy = icon_button("link", "Copy link").class("primary").on_tap(device::copy_link);
    body.child_if(!hint.is_empty(), says("p.hint", hint))
        .child_if(device::is_local(), says("p.hint", "This address works only on this computer. For other devices, open the app from its host or send a file."))
        .child(field)
        .child(el(".buttons.pinned").child(copy).child_if(device::can_send(), send).child(file))
}

fn picture(code: &Code) -> El {
    // The standard asks for a margin of four modules.
    let view = format!("-4 -4 {0} {0}", code.side + 8);
    let frame = el("svg.code").attr("viewBox", &view).attr("role", "img");
    frame.label("QR code of the link").child(el("path").attr("d", &code.path))
}
