//! Buttons that play a command.

use engine::Command;
use leptos::attr::any_attribute::{AnyAttribute, IntoAnyAttribute};
use leptos::attr::aria_disabled;
use leptos::ev;
use leptos::prelude::*;

use crate::play::state::{PlayContext, SheetKind, use_app, use_play};
use crate::ui::aria;

/// Attributes that make a button play a command: `<Button label {..plays(command)} />`. The command
/// may be a signal.
///
/// If it would be refused, the button looks off but can still be focused, and a tap says why.
pub fn plays(command: impl Into<Signal<Command>>) -> Vec<AnyAttribute> {
    offer(command.into(), |play, command| _ = play.send(command))
}

/// As [`plays`], and a tap that is taken closes the sheet.
pub fn plays_and_closes(command: impl Into<Signal<Command>>) -> Vec<AnyAttribute> {
    offer(command.into(), PlayContext::send_and_close)
}

fn offer(command: Signal<Command>, send: fn(PlayContext, &Command)) -> Vec<AnyAttribute> {
    // A view that runs again disposes of its signals, while the old button may still ask.
    let (play, command) = (use_play(), ArcSignal::from(command));
    let asked = command.clone();
    let is_refused = move || aria(!play.with(|view| view.allows(&asked.read())));
    vec![
        aria_disabled(is_refused).into_any_attr(),
        ev::on(ev::click, move |_| send(play, &command.get_untracked())).into_any_attr(),
    ]
}

/// The attribute that makes a button open a sheet: `<Button label {..opens(sheet)} />`.
pub fn opens(sheet: SheetKind) -> AnyAttribute {
    let app = use_app();
    ev::on(ev::click, move |_| app.show(sheet.clone())).into_any_attr()
}

/// The key of the option at `index`, for `aria-keyshortcuts`: 1 to 9 for the first nine.
pub fn number_key(index: usize) -> Option<String> {
    (index < 9).then(|| (index + 1).to_string())
}

/// One of the answers that the dock offers.
#[component]
pub fn OptionButton(
    title: String,
    #[prop(optional)] detail: Option<String>,
    /// More classes, such as `go`.
    #[prop(optional)]
    kind: &'static str,
    /// Its keys, for `aria-keyshortcuts`.
    #[prop(optional, into)]
    keys: Option<String>,
) -> impl IntoView {
    view! {
        <button type="button" class=format!("option {kind}") aria-keyshortcuts=keys>
            <b>{title}</b>
            {detail.map(|detail| view! { <small>{detail}</small> })}
        </button>
    }
}
