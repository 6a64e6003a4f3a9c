//! The Studio: the second bundle, with the editor and the print sheets.

#[expect(dead_code, reason = "the previews of single cards are for the editor")]
mod print;
#[path = "../../web/mod.rs"]
#[expect(dead_code, reason = "each bundle uses its own share of it")]
mod web;

use std::sync::Arc;

use leptos::prelude::*;
use understudy::Rules;

fn main() {
    std::panic::set_hook(Box::new(|panic| web::device::crashed(&panic.to_string())));
    let text = web::storage::with_stores(understudy::save::OwnPack::all).0.pop().map(|it| it.text);
    let rules =
        Rules::read(text.as_deref().unwrap_or(include_str!("../../../public/packs/starter.json")));
    let Ok(rules) = rules else { return };
    leptos::mount::mount_to_body(move || {
        let options = RwSignal::new(print::Options::default());
        move || {
            web::markup::el(".studio").child(print::screen(
                &rules,
                &options.get(),
                Arc::new(move |new| options.set(new)),
            ))
        }
    });
}
