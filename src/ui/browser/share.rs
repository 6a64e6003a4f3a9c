//! Links on their way out. Plain http has neither the clipboard nor the system's share sheet.

use js_sys::{Promise, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{DomException, HtmlDocument, HtmlInputElement, ShareData};

use super::promise::settled;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &ShareData) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

/// Whether the system has a share sheet, for [`send`].
pub fn can_send() -> bool {
    Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

/// Gives false if it failed, and not if it was cancelled. Call it within a tap.
pub fn send(title: &str, link: &str) -> impl Future<Output = bool> + use<> {
    let data = ShareData::new();
    data.set_title(title);
    data.set_url(link);
    let shared = share(&data);
    async move {
        let Err(error) = settled(shared).await else { return true };
        error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "AbortError")
    }
}

/// Copies what `field` holds. If that fails, the text is left selected for a copy by hand.
pub async fn copy(field: &HtmlInputElement) -> bool {
    if settled(write_text(&field.value())).await.is_ok() {
        return true;
    }
    _ = field.focus();
    field.select();
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}
