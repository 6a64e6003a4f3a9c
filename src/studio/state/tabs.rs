//! Drafts in several tabs. The browser tells the others of a write to localStorage, but not of one
//! that only IndexedDB took.

use engine::save::OwnPack;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

use super::context::Studio;
use super::route::Route;
use crate::ui::browser::storage;

#[wasm_bindgen]
extern "C" {
    type BroadcastChannel;
    #[wasm_bindgen(constructor, catch)]
    fn new(name: &str) -> Result<BroadcastChannel, JsValue>;
    #[wasm_bindgen(method, js_name = postMessage)]
    fn post(this: &BroadcastChannel, message: &str);
    #[wasm_bindgen(method, setter)]
    fn set_onmessage(this: &BroadcastChannel, listener: &JsValue);
}

thread_local! {
    /// A browser that blocks storage may refuse one.
    static CHANNEL: Option<BroadcastChannel> =
        BroadcastChannel::new(&[storage::PREFIX, "drafts"].concat()).ok();
}

/// Sends the other tabs a version that localStorage did not take.
pub fn announce(pack: &OwnPack) {
    let message = format!("{} {} {}", pack.key, pack.revision, pack.text);
    CHANNEL.with(|channel| channel.iter().for_each(|channel| channel.post(&message)));
}

fn read(message: &str) -> Option<OwnPack> {
    let (key, rest) = message.split_once(' ')?;
    let (revision, text) = rest.split_once(' ')?;
    Some(OwnPack { key: key.to_owned(), revision: revision.parse().ok()?, text: text.to_owned() })
}

impl Studio {
    /// Shows what other tabs write, for as long as the page lives.
    pub fn follow_other_tabs(self) {
        storage::on_change(move |_| self.load());
        let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            if let Some(pack) = event.data().as_string().as_deref().and_then(read) {
                storage::with_stores(|stores| pack.take_in(stores));
                self.load();
            }
        })
        .into_js_value();
        CHANNEL.with(|channel| channel.iter().for_each(|channel| channel.set_onmessage(&listener)));
        // A tab misses what is sent while it sleeps, and before it has opened the Studio.
        let catch_up = move || {
            spawn_local(async move {
                storage::load_mirror().await;
                self.load();
            });
        };
        catch_up();
        window_event_listener(ev::focus, move |_| {
            if *self.route.read_untracked() != Route::Away {
                catch_up();
            }
        });
    }
}
