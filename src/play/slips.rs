//! The second tap of a double tap lands on whatever has appeared under it, so it is dropped before
//! any control hears of it. This covers the whole page, and so the Studio too.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_event_listener::{UseEventListenerOptions, use_event_listener_with_options};
use web_sys::{Element, MouseEvent};

use crate::ui::browser::dom;

/// Nobody reads a new button and taps it as soon as this, in milliseconds.
const DOUBLE_TAP_TIME: f64 = 350.0;
/// How far a thumb strays between the two taps, in pixels. Buttons are twice as far apart.
const DOUBLE_TAP_REACH: f64 = 22.0;

const FIELDS: &str = "input, select, textarea, label";

#[derive(Clone, Debug, PartialEq)]
enum Input {
    Pointer {
        x: f64,
        y: f64,
    },
    Key(String),
    /// A screen reader's, which says only what it tapped.
    Unknown,
}

#[derive(Clone, Debug)]
struct Tap<Control> {
    control: Control,
    input: Input,
    /// When it took place, since a slow phone may handle it much later.
    time: f64,
    /// The control is made to be tapped many times in a row.
    repeats: bool,
}

impl<Control: PartialEq> Tap<Control> {
    /// A tap anywhere else is meant, however quick it is.
    fn is_slip_after(&self, last: &Self) -> bool {
        let is_same_place = match (&self.input, &last.input) {
            (Input::Pointer { x, y }, Input::Pointer { x: last_x, y: last_y }) => {
                (x - last_x).hypot(y - last_y) <= DOUBLE_TAP_REACH
            }
            (Input::Key(key), Input::Key(last_key)) => key == last_key,
            _ => false,
        };
        let is_again = if self.control == last.control { !self.repeats } else { is_same_place };
        is_again && self.time - last.time < DOUBLE_TAP_TIME
    }
}

pub fn drop_slips() {
    let last = StoredValue::new_local(None::<Tap<Element>>);
    let key = StoredValue::new(None::<String>);
    let first = UseEventListenerOptions::default().capture(true);

    let is_slip = move |tap: &Tap<Element>| {
        last.read_value().as_ref().is_some_and(|last| tap.is_slip_after(last))
    };
    let pressed = move |event: ev::KeyboardEvent| {
        // Whoever presses another key in between, such as Tab, means what follows.
        if key.write_value().replace(event.key()) != Some(event.key()) {
            last.set_value(None);
        }
    };
    let clicked = move |event: MouseEvent| {
        let Some(tap) = read_tap(&event, key.get_value()) else { return };
        // A label passes its tap on as a second one, so a tap on a field starts no double tap.
        let is_on_field = tap.control.matches(FIELDS) == Ok(true);
        if is_slip(&tap) {
            event.prevent_default();
            event.stop_immediate_propagation();
        } else if !is_on_field {
            last.set_value(Some(tap));
        }
    };
    // A list opens, and a field takes the focus, before the click.
    let held = move |event: MouseEvent| {
        if read_tap(&event, None).is_some_and(|tap| is_slip(&tap)) {
            event.prevent_default();
        }
    };
    _ = use_event_listener_with_options(window(), ev::mousedown, held, first);
    _ = use_event_listener_with_options(window(), ev::keydown, pressed, first);
    _ = use_event_listener_with_options(
        window(),
        ev::pointerdown,
        move |_| key.set_value(None),
        first,
    );
    _ = use_event_listener_with_options(window(), ev::click, clicked, first);
}

fn read_tap(event: &MouseEvent, key: Option<String>) -> Option<Tap<Element>> {
    let target = dom::target(event)?;
    let control = dom::closest(&target, "button, a, summary, [role=button]");
    let control = control.or_else(|| dom::closest(&target, FIELDS)).unwrap_or(target);
    let input = match event.detail() {
        0 => key.map_or(Input::Unknown, Input::Key),
        _ => Input::Pointer { x: event.client_x().into(), y: event.client_y().into() },
    };
    let repeats = control.has_attribute("data-repeats");
    Some(Tap { control, input, time: event.time_stamp(), repeats })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tap(control: &str, x: f64, time: f64) -> Tap<&str> {
        Tap { control, input: Input::Pointer { x, y: 0.0 }, time, repeats: false }
    }

    fn key<'a>(control: &'a str, key: &str, time: f64) -> Tap<&'a str> {
        Tap { input: Input::Key(key.to_owned()), ..tap(control, 0.0, time) }
    }

    #[test]
    fn a_tap_on_what_has_just_appeared_is_a_slip() {
        let won = tap("We won", 100.0, 0.0);
        assert!(tap("Restart scene", 110.0, 120.0).is_slip_after(&won));
        assert!(!tap("Restart scene", 110.0, 350.0).is_slip_after(&won));
    }

    #[test]
    fn a_quick_tap_elsewhere_is_meant() {
        assert!(!tap("Resolve all", 150.0, 40.0).is_slip_after(&tap("Roll", 100.0, 0.0)));
    }

    #[test]
    fn one_control_takes_one_of_two_taps_unless_it_repeats() {
        let first = tap("Roll", 100.0, 0.0);
        assert!(tap("Roll", 160.0, 120.0).is_slip_after(&first));
        assert!(!Tap { repeats: true, ..tap("Roll", 100.0, 120.0) }.is_slip_after(&first));
    }

    #[test]
    fn a_control_that_repeats_is_still_guarded_when_it_appears() {
        let raise = Tap { repeats: true, ..tap("Raise Health", 100.0, 120.0) };
        assert!(raise.is_slip_after(&tap("Mutant 1", 100.0, 0.0)));
    }

    #[test]
    fn a_key_counts_as_a_place() {
        let attempt = key("Attempt", "Enter", 0.0);
        assert!(key("Close", "Enter", 120.0).is_slip_after(&attempt));
        assert!(!key("Resolve all", "a", 120.0).is_slip_after(&key("Roll", "r", 0.0)));
    }
}
