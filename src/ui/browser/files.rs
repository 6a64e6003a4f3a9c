//! Files in and out.

use std::cell::Cell;

use futures::channel::oneshot;
use gloo_file::{Blob, File};
use gloo_net::http::Request;
use js_sys::Promise;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlInputElement;
use words::t;

/// Ten times what localStorage can hold.
const LARGEST_MEGABYTES: u64 = 50;

// It is JavaScript because the crash screen downloads too.
#[wasm_bindgen(raw_module = "./js/download.js")]
extern "C" {
    #[wasm_bindgen(js_name = download)]
    fn start_download(name: &str, text: &str, extension: &str) -> Promise;
    #[wasm_bindgen(js_name = download)]
    fn start_download_of_blob(name: &str, blob: &web_sys::Blob, extension: &str) -> Promise;
}

/// Saves `text` as a file that is named after `name` and today's date. Call it within a tap.
pub fn download(name: &str, text: &str, extension: &str) {
    _ = start_download(name, text, extension);
}

/// As [`download`], for a file that is not text and has this media type.
pub fn download_bytes(name: &str, bytes: &[u8], extension: &str, media_type: &str) {
    let blob = Blob::new_with_options(bytes, Some(media_type));
    _ = start_download_of_blob(name, blob.as_ref(), extension);
}

/// As [`download`], and gives false if that was cancelled.
pub fn save(name: &str, text: &str, extension: &str) -> impl Future<Output = bool> + use<> {
    let saved = JsFuture::from(start_download(name, text, extension));
    async { saved.await.is_ok_and(|is_saved| is_saved.is_truthy()) }
}

/// Why a chosen file could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    Unreadable,
}

impl FileError {
    pub fn text(self) -> String {
        match self {
            FileError::TooLarge => t!("ui-file-too-large", megabytes = LARGEST_MEGABYTES),
            FileError::Unreadable => t!("ui-file-unreadable"),
        }
    }
}

/// Asks for a file, and gives none if that is cancelled. Call it within a tap.
///
/// `accept` is best left empty, since iOS greys out the types that it does not know.
pub fn pick(accept: &str) -> impl Future<Output = Option<File>> + use<> {
    let chooser = open_chooser(accept);
    async move {
        let (input, answered) = chooser?;
        _ = answered.await;
        input.remove();
        input.files()?.get(0).map(File::from)
    }
}

fn open_chooser(accept: &str) -> Option<(HtmlInputElement, oneshot::Receiver<()>)> {
    let input: HtmlInputElement = document().create_element("input").ok()?.unchecked_into();
    input.set_type("file");
    input.set_accept(accept);
    input.set_hidden(true);
    // It is in the page, or iOS may drop it.
    document().body()?.append_child(&input).ok()?;
    let (answer, answered) = oneshot::channel();
    let answer = Cell::new(Some(answer));
    let listener = Closure::<dyn Fn()>::new(move || drop(answer.take())).into_js_value();
    for event in ["change", "cancel"] {
        input.add_event_listener_with_callback(event, listener.unchecked_ref()).ok()?;
    }
    input.click();
    Some((input, answered))
}

pub async fn read(file: &File) -> Result<Vec<u8>, FileError> {
    if file.size() > LARGEST_MEGABYTES * 1_000_000 {
        return Err(FileError::TooLarge);
    }
    gloo_file::futures::read_as_bytes(file).await.map_err(|_| FileError::Unreadable)
}

/// One of the app's own files, unless it cannot be downloaded.
pub async fn fetch_text(url: &str) -> Option<String> {
    let response = Request::get(url).send().await.ok().filter(|response| response.ok())?;
    response.text().await.ok()
}
