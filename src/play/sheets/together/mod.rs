//! Playing one game on several devices.

mod join;
mod start;
mod table;

use leptos::prelude::*;
use leptos::task::spawn_local;
use words::t;

pub use self::join::JoinSheet;
use self::start::Start;
use self::table::Table;
use crate::play::state::together::relay::SiteConfig;
use crate::play::state::use_app;
use crate::ui::Sheet;

#[component]
pub fn TogetherSheet() -> impl IntoView {
    let app = use_app();
    let config = RwSignal::new(None);
    // The sheet may be closed before the file has come.
    spawn_local(async move { _ = config.try_set(Some(SiteConfig::fetch().await)) });
    let is_on = Memo::new(move |_| app.together.is_on());
    let is_changing_broker = RwSignal::new(false);
    let site = Signal::derive(move || config.get().and_then(Result::ok).unwrap_or_default());
    let start = move || match config.get() {
        Some(config) => view! { <Start config is_changing_broker /> }.into_any(),
        None => view! { <p class="quiet" role="status">{t!("sheet-making-link")}</p> }.into_any(),
    };
    view! {
        <Sheet title=t!("together-title") kind="share together">
            <Show when=move || is_on.get() && !is_changing_broker.get() fallback=start>
                <Table site is_changing_broker />
            </Show>
        </Sheet>
    }
}
