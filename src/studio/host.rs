//! The browser's features, as `public/js/studio.js` offers them.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./js/studio.js")]
extern "C" {
    #[wasm_bindgen(js_name = listen)]
    fn listen_with(listener: JsValue);
    /// [`News::Pause`] follows when the typing stops, or the page is about to go.
    #[wasm_bindgen(js_name = awaitPause)]
    pub fn await_pause();
    /// [`News::Painted`] follows the next frame.
    #[wasm_bindgen(js_name = awaitPaint)]
    pub fn await_paint();
    /// Scrolls to the field at `path` once it is drawn.
    pub fn reveal(path: &str, takes_focus: bool);
    /// No news follows.
    #[wasm_bindgen(js_name = setAddress)]
    pub fn set_address(route: &str, replaces: bool);
    pub fn download(name: &str, text: &str, extension: &str);
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    #[wasm_bindgen(js_name = pickPicture)]
    pub fn pick_picture(longest: usize);
}

/// What the browser has to tell.
pub enum News<'a> {
    Route(&'a str),
    Pause,
    Painted,
    /// Another tab wrote a pack.
    Stored,
    File(&'a str),
    Picture(&'a str),
    Cells(&'a str),
    FileRefused(&'a str),
}

/// Starts the flow of news, for as long as the page lives.
pub fn listen(listener: impl Fn(News) + 'static) {
    let closure = Closure::<dyn Fn(String, String)>::new(move |kind: String, text: String| {
        listener(match kind.as_str() {
            "route" => News::Route(&text),
            "pause" => News::Pause,
            "painted" => News::Painted,
            "stored" => News::Stored,
            "file" => News::File(&text),
            "cells" => News::Cells(&text),
            "picture" => News::Picture(&text),
            "file-refused" => News::FileRefused(&text),
            _ => return,
        });
    });
    listen_with(closure.into_js_value());
}
