//! Reading aloud, with a voice of the device. A remote one would send the text to its maker.

use js_sys::{Function, Promise, Reflect};
use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::use_event_listener;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, EventTarget};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = EventTarget)]
    type SpeechSynthesis;
    #[wasm_bindgen(method, js_name = getVoices)]
    fn voices(this: &SpeechSynthesis) -> Vec<Voice>;
    #[wasm_bindgen(method)]
    fn speak(this: &SpeechSynthesis, utterance: &SpeechSynthesisUtterance);
    #[wasm_bindgen(method)]
    fn cancel(this: &SpeechSynthesis);

    type Voice;
    #[wasm_bindgen(method, getter = localService)]
    fn is_local(this: &Voice) -> bool;
    #[wasm_bindgen(method, getter = default)]
    fn is_default(this: &Voice) -> bool;
    #[wasm_bindgen(method, getter)]
    fn lang(this: &Voice) -> String;

    type SpeechSynthesisUtterance;
    #[wasm_bindgen(constructor)]
    fn new(text: &str) -> SpeechSynthesisUtterance;
    #[wasm_bindgen(method, setter)]
    fn set_voice(this: &SpeechSynthesisUtterance, voice: &Voice);
    #[wasm_bindgen(method, setter)]
    fn set_lang(this: &SpeechSynthesisUtterance, lang: &str);
    #[wasm_bindgen(method, setter)]
    fn set_onend(this: &SpeechSynthesisUtterance, listener: &Function);
    #[wasm_bindgen(method, setter)]
    fn set_onerror(this: &SpeechSynthesisUtterance, listener: &Function);
}

fn synthesis() -> Option<SpeechSynthesis> {
    let synthesis = Reflect::get(&window(), &"speechSynthesis".into()).ok()?;
    synthesis.is_object().then(|| synthesis.unchecked_into())
}

/// One in the page's language, if the device has any.
fn voice() -> Option<Voice> {
    let page = document().document_element()?.get_attribute("lang").unwrap_or_default();
    let local = synthesis()?.voices().into_iter().filter(Voice::is_local);
    local.min_by_key(|voice| (language(&voice.lang()) != language(&page), !voice.is_default()))
}

/// A tag without its region.
fn language(tag: &str) -> &str {
    tag.split(['-', '_']).next().unwrap_or(tag)
}

/// Whether there is a voice. A browser may list its voices only some time after it is first asked.
pub fn use_has_voice() -> ReadSignal<bool> {
    let (has_voice, set_has_voice) = signal(voice().is_some());
    if let Some(synthesis) = synthesis() {
        let (target, changed) =
            (EventTarget::from(synthesis), ev::Custom::<Event>::new("voiceschanged"));
        _ = use_event_listener(target, changed, move |_| set_has_voice.set(voice().is_some()));
    }
    has_voice
}

/// Starts to read, within the tap as Safari demands. The future ends when the voice does.
pub fn read(paragraphs: &[String]) -> impl Future<Output = ()> + use<> {
    let spoken = synthesis().zip(voice()).map(|(synthesis, voice)| {
        // One at a time, since Chrome cuts a long utterance short.
        let speak = |paragraph: &String| {
            let utterance = SpeechSynthesisUtterance::new(paragraph);
            utterance.set_voice(&voice);
            utterance.set_lang(&voice.lang());
            JsFuture::from(Promise::new(&mut |done, _| {
                utterance.set_onend(&done);
                utterance.set_onerror(&done);
                synthesis.speak(&utterance);
            }))
        };
        paragraphs.iter().map(speak).collect::<Vec<_>>()
    });
    async move {
        for paragraph in spoken.into_iter().flatten() {
            _ = paragraph.await;
        }
    }
}

/// Stops reading.
pub fn stop() {
    if let Some(synthesis) = synthesis() {
        synthesis.cancel();
    }
}
