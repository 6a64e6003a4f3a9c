//! The language of the page, which `public/js/language.js` chooses and downloads.

use std::sync::Arc;

use engine::Rules;
use engine::json;
use engine::pack::translation::Translation;
use js_sys::Array;
use leptos::prelude::window_event_listener_untyped;
use wasm_bindgen::prelude::*;
use words::catalogue;

#[wasm_bindgen(raw_module = "./js/language.js")]
extern "C" {
    async fn ready();
    /// Such as `de`.
    pub fn tag() -> String;
    fn messages() -> String;
    /// The languages in which to show a pack, the best first.
    pub fn wanted() -> Vec<String>;
    /// What the page's language calls the one with this tag.
    #[wasm_bindgen(js_name = nameOf)]
    pub fn name(tag: &str) -> String;
    #[wasm_bindgen(js_name = compare)]
    fn compare_words(one: &str, other: &str) -> i32;
    #[wasm_bindgen(js_name = offered)]
    fn offered_pairs() -> Vec<Array>;
    #[wasm_bindgen(js_name = packTranslation)]
    fn pack_translation(id: &str) -> Option<String>;
    #[wasm_bindgen(js_name = pick)]
    async fn pick_tag(tag: &str) -> JsValue;
}

/// Takes up the page's language, and follows it. Await it before mounting.
pub async fn load() {
    let speak = || catalogue::set_language(&tag(), &messages());
    ready().await;
    speak();
    on_change(speak);
}

/// Calls `changed` after each change of language, for as long as the page lives.
pub fn on_change(changed: impl Fn() + 'static) {
    window_event_listener_untyped("understudy:language", move |_| changed());
}

/// The site's languages, each as its tag and its own name.
pub fn offered() -> Vec<(String, String)> {
    let text = |pair: &Array, index| pair.get(index).as_string().unwrap_or_default();
    offered_pairs().iter().map(|pair| (text(pair, 0), text(pair, 1))).collect()
}

/// Changes the language, and says whether it could be downloaded.
pub async fn pick(tag: &str) -> bool {
    pick_tag(tag).await.is_truthy()
}

/// The translation that came with the language for the bundled pack of this id.
pub fn bundled_translation(id: &str) -> Option<Translation> {
    json::read(&pack_translation(id)?).ok()
}

/// The same for one scene of a bundled pack, which a link brings under the id `PACK-SCENE`.
fn excerpt_translation(id: &str) -> Option<Translation> {
    let (pack, scene) = id.split_once('-')?;
    let mut translation = bundled_translation(pack)?;
    let name = translation.get(&format!("scenes.{scene}.name"))?.clone();
    translation.insert("name".to_owned(), name);
    Some(translation)
}

/// `rules` as they read in the page's language.
pub fn translated(rules: &Arc<Rules>) -> Arc<Rules> {
    let supplied = bundled_translation(&rules.id).or_else(|| excerpt_translation(&rules.id));
    rules.translated(&wanted(), supplied.as_ref())
}

/// The order of two words in a dictionary of the page's language.
pub fn collate(one: &str, other: &str) -> std::cmp::Ordering {
    compare_words(one, other).cmp(&0)
}
