//! The icon of something in the draft.

use design::{icons, inheritance};
use engine::json::{Path, ValueExt};
use leptos::prelude::*;
use serde_json::Value;

use crate::studio::state::{Place, value_at};
use crate::ui::art::Art;
use crate::ui::pieces::is_dark;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Look {
    icon: String,
    colour: Option<String>,
}

/// A draft may hold any text, and only a name of the set may be fetched.
fn look(pack: &Value, at: &Path) -> Option<Look> {
    let thing = value_at(pack, at);
    let icon = inheritance::value(pack, thing, "icon")?.as_text();
    let colour = as_colour(&thing["colour"]);
    icons::exists(icon).then(|| Look { icon: icon.to_owned(), colour })
}

/// The value, if it is `#rrggbb`.
pub fn as_colour(value: &Value) -> Option<String> {
    let digits = value.as_text().strip_prefix('#')?;
    let is_hex = digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_hex.then(|| value.as_text().to_owned())
}

/// Its own icon or the one that it inherits, on its colour. It is empty if there is none.
#[component]
pub fn ThingIcon(thing: Place) -> impl IntoView {
    let look = thing.settled_memo(look);
    let colour = Memo::new(move |_| look.get()?.colour);
    view! {
        <i
            class="thing-icon"
            class:coloured=move || colour.read().is_some()
            class:on-dark=move || colour.read().as_deref().is_some_and(is_dark)
            style=("--own", move || colour.get().unwrap_or_default())
        >
            {move || look.get().map(|Look { icon, .. }| view! { <Art icon /> })}
        </i>
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_an_icon_of_the_set_and_a_true_colour_are_shown() {
        let pack = json!({"enemies": [
            {"id": "a", "icon": "ogre", "colour": "url(x)"}, {"based_on": "a"}, {"icon": "../sw"}
        ]});
        let looks = [0, 1, 2].map(|index| look(&pack, &Path::parse("enemies").item(index)));
        let ogre = Some(Look { icon: "ogre".to_owned(), colour: None });
        assert_eq!(looks, [ogre.clone(), ogre, None]);
    }
}
