//! The browser's features, as `public/js/device.js` offers them. Each is safe where it is missing.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./js/device.js")]
extern "C" {
    #[wasm_bindgen(js_name = listen)]
    fn listen_with(listener: JsValue);
    /// Shows the crash screen.
    pub fn crashed(message: &str);
    /// Takes the lock on a game. [`News::Held`] or [`News::Lost`] follows.
    pub fn hold(game: &str, steal: bool);
    /// Lets go of the lock, and of the screen.
    pub fn release();
    /// Opens or closes the sheet, and brings the waiting row into view, before the next paint.
    pub fn settle();
    pub fn download(name: &str, text: &str);
    /// Asks for a file. [`News::File`] or [`News::FileRefused`] follows, unless it is cancelled.
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    /// Downloads a file of the app's, which comes as news of `kind`. It is empty if that failed.
    #[wasm_bindgen(js_name = fetchText)]
    pub fn fetch_text(kind: &str, url: &str);
    /// The app's own address, without a route.
    pub fn address() -> String;
    /// Whether no other device can open that address.
    #[wasm_bindgen(js_name = isLocal)]
    pub fn is_local() -> bool;
    /// Copies the share sheet's link. [`News::Toast`] says how it went.
    #[wasm_bindgen(js_name = copyLink)]
    pub fn copy_link();
    /// Whether the system has a share sheet, for [`send`].
    #[wasm_bindgen(js_name = canSend)]
    pub fn can_send() -> bool;
    pub fn send(title: &str, link: &str);
    /// Loads the second bundle, once. [`News::NoStudio`] follows if it cannot be had.
    #[wasm_bindgen(js_name = openStudio)]
    pub fn open_studio();
    pub fn install();
    #[wasm_bindgen(js_name = takeUpdate)]
    pub fn take_update();
    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(theme: &str);
    /// Changes the address. [`News::Route`] follows.
    pub fn navigate(route: &str);
    /// Changes the address with no news, and with no way back to the old one.
    #[wasm_bindgen(js_name = replaceRoute)]
    pub fn replace_route(route: &str);
    /// Goes back within the app, or to `otherwise` if the visit began here.
    #[wasm_bindgen(js_name = goBack)]
    pub fn go_back(otherwise: &str);
    /// Milliseconds since the page opened, when the event now being handled took place.
    #[wasm_bindgen(js_name = eventTime)]
    pub fn event_time() -> f64;
    /// Seconds since 1970.
    pub fn now() -> u32;
    /// A moment in the reader's own way of writing dates.
    pub fn date(seconds: u32) -> String;
}

/// What the browser has to tell.
pub enum News<'a> {
    /// The mirror is loaded. `resume` is false if the last game crashed the app.
    Ready {
        resume: bool,
    },
    Route(&'a str),
    /// Whether there is room for a pane beside the board.
    Wide(bool),
    Held(&'a str),
    Lost(&'a str),
    /// Another tab wrote to storage.
    Stored,
    UpdateReady,
    Installable,
    File(&'a str),
    FileRefused(&'a str),
    Fantasy(&'a str),
    /// What a link leans on.
    Base(&'a str),
    Toast(&'a str),
    HelpKey,
    NoStudio,
}

/// Starts the flow of news, for as long as the page lives.
pub fn listen(listener: impl Fn(News) + 'static) {
    let closure = Closure::<dyn Fn(String, String)>::new(move |kind: String, text: String| {
        listener(match kind.as_str() {
            "ready" => News::Ready { resume: text.is_empty() },
            "route" => News::Route(&text),
            "wide" => News::Wide(!text.is_empty()),
            "held" => News::Held(&text),
            "lost" => News::Lost(&text),
            "stored" => News::Stored,
            "update" => News::UpdateReady,
            "installable" => News::Installable,
            "file" => News::File(&text),
            "file-refused" => News::FileRefused(&text),
            "fantasy" => News::Fantasy(&text),
            "base" => News::Base(&text),
            "toast" => News::Toast(&text),
            "help" => News::HelpKey,
            "no-studio" => News::NoStudio,
            _ => return,
        });
    });
    listen_with(closure.into_js_value());
}

/// A seed or an id. Without the browser's randomness, the clock will do for a board game.
pub fn random() -> u64 {
    getrandom::u64().unwrap_or_else(|_| u64::from(now()) << 20 ^ event_time() as u64)
}
