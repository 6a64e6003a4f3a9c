//! Toasts, notices, and what a screen reader is told.

use std::time::Duration;

use leptos::prelude::*;
use words::t;

use super::browser::clock;
use super::buttons::IconButton;

const TOAST_TIME: Duration = Duration::from_secs(8);
const READING_MILLISECONDS: f64 = 1500.0;

/// A text with a serial number, so that the same words can be said twice.
type Numbered = (u32, String);

/// A bundle's toast and announcement. [`SheetHost`](super::SheetHost) shows them.
#[derive(Clone, Copy, Default)]
pub struct Messages {
    count: StoredValue<u32>,
    toast: RwSignal<Option<Numbered>>,
    toasted_at: StoredValue<f64>,
    announcement: RwSignal<Option<Numbered>>,
}

impl Messages {
    /// Shows a short message in place of the last one.
    pub fn toast(self, text: impl Into<String>) {
        self.toast.set(Some(self.numbered(text.into())));
        self.toasted_at.set_value(clock::elapsed());
    }

    /// For a sheet that closes: a toast that has only just come up goes on to the page.
    pub fn clear_toast_once_read(self) {
        if clock::elapsed() - self.toasted_at.get_value() > READING_MILLISECONDS {
            self.clear_toast();
        }
    }

    /// The number of the toast that is showing. Later ones have higher numbers.
    pub(super) fn toast_number(self) -> Option<u32> {
        self.toast.read_untracked().as_ref().map(|(number, _)| *number)
    }

    pub fn clear_toast(self) {
        self.toast.maybe_update(|toast| toast.take().is_some());
    }

    /// The text of the toast that is showing.
    pub fn toast_text(self) -> Option<String> {
        self.toast.get().map(|(_, text)| text)
    }

    /// Has a screen reader say `text`.
    pub fn announce(self, text: String) {
        self.announcement.set(Some(self.numbered(text)));
    }

    /// Clears the toast with this number, and no later one.
    fn expire(self, number: u32) {
        self.toast.maybe_update(|toast| toast.take_if(|(shown, _)| *shown == number).is_some());
    }

    fn numbered(self, text: String) -> Numbered {
        self.count.update_value(|count| *count += 1);
        (self.count.get_value(), text)
    }
}

/// The live region.
#[component]
pub(super) fn Status(
    messages: Messages,
    /// Whether the toast is this region's to show.
    #[prop(into)]
    has_toast: Signal<bool>,
    /// A toast over the page covers controls, so it goes by itself. In a sheet it covers none, and
    /// would move them by going.
    expires: bool,
) -> impl IntoView {
    // What was said before this region was there is not said again.
    let first = messages.count.get_value();
    let announcement = move || messages.announcement.get().filter(|(number, _)| *number > first);
    let toast = move || messages.toast.get().filter(|_| has_toast.get());
    view! {
        <div class="announcer" role="status">
            <For each=announcement key=|(number, _)| *number let((_, text))>
                <p class="unseen">{text}</p>
            </For>
            <For each=toast key=|(number, _)| *number let((number, text))>
                <Toast messages number text expires />
            </For>
        </div>
    }
}

#[component]
fn Toast(messages: Messages, number: u32, text: String, expires: bool) -> impl IntoView {
    if expires {
        set_timeout(move || messages.expire(number), TOAST_TIME);
    }
    view! {
        <div class="toast">
            <p>{text}</p>
            <IconButton icon="close" label=t!("ui-dismiss") on:click=move |_| messages.clear_toast() />
        </div>
    }
}

/// A banner above a screen. Its children are its buttons.
#[component]
pub fn Notice(
    #[prop(into)] text: String,
    #[prop(optional)] is_warning: bool,
    children: Children,
) -> impl IntoView {
    view! {
        <aside aria-label=t!("ui-notice")>
            <div class="notice" class:warning=is_warning>
                <p role=if is_warning { "alert" } else { "status" }>{text}</p>
                {children()}
            </div>
        </aside>
    }
}
