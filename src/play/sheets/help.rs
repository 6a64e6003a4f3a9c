//! How it works, the keys, how to install, and the credits.

use engine::Rules;
use engine::pack::{Cube, Id};
use leptos::prelude::*;
use words::t;

use super::parts::RunIn;
use crate::play::pieces::OfflineStatus;
use crate::play::state::use_app;
use crate::ui::browser::{language, offline};
use crate::ui::pieces::{CubeFace, CubeView};
use crate::ui::{Button, Sheet};

/// The slot that the example's die picks, from 0.
const ROLLED: usize = 1;

#[component]
pub fn HowItWorksSheet() -> impl IntoView {
    let example =
        use_app().starter.as_ref().and_then(|rules| Example::of(&language::translated(rules)));
    let steps = [
        (t!("sheet-lesson-cubes"), t!("sheet-lesson-cubes-text")),
        (t!("sheet-lesson-die"), t!("sheet-lesson-die-text")),
        (t!("sheet-lesson-attacks"), t!("sheet-lesson-attacks-text")),
        (t!("sheet-lesson-cues"), t!("sheet-lesson-cues-text")),
        (t!("sheet-lesson-no-board"), t!("sheet-lesson-no-board-text")),
        (t!("sheet-lesson-table"), t!("sheet-lesson-table-text")),
    ];
    let steps = steps.map(|(heading, text)| view! { <li><RunIn heading text /></li> });
    view! {
        <Sheet title=t!("sheet-how-it-works")>
            {example.map(|example| view! { <ExampleRow example /> })}
            <ol class="lesson">{steps.collect_view()}</ol>
        </Sheet>
    }
}

/// A row of a pack's first enemy, after a roll.
struct Example {
    cubes: [Option<CubeView>; 4],
    caption: String,
}

impl Example {
    fn of(rules: &Rules) -> Option<Self> {
        let enemy = rules.enemies.first().filter(|_| rules.cubes.len() > 2)?;
        let cubes = [Some(1), Some(0), Some(2), None].map(|cube| cube.map(Id::<Cube>::new));
        let caption = t!(
            "sheet-lesson-example",
            face = ROLLED + 1,
            cube = &rules[cubes[ROLLED]?].name,
            enemy = &enemy.name,
            action = &enemy.action(cubes[ROLLED]).name,
        );
        Some(Self { cubes: cubes.map(|cube| CubeView::of(rules, cube)), caption })
    }
}

#[component]
fn ExampleRow(example: Example) -> impl IntoView {
    let slots = example.cubes.into_iter().enumerate().map(|(slot, cube)| {
        view! {
            <span class=if slot == ROLLED { "slot lit" } else { "slot" }>
                <small>{slot + 1}</small>
                <CubeFace cube />
            </span>
        }
    });
    view! {
        <figure class="example">
            <div class="slots" aria-hidden="true">{slots.collect_view()}</div>
            <figcaption>{example.caption}</figcaption>
        </figure>
    }
}

#[component]
pub fn KeysSheet() -> impl IntoView {
    let keys = [
        ("R".into(), t!("sheet-key-roll")),
        ("A".into(), t!("sheet-key-resolve-all")),
        ("1 – 9".into(), t!("sheet-key-pick")),
        ("0".into(), t!("sheet-key-none")),
        ("H X N".into(), t!("sheet-key-verdict")),
        ("1 N".into(), t!("sheet-key-reply")),
        ("1 – 6".into(), t!("sheet-key-option")),
        ("C".into(), t!("sheet-key-continue")),
        ("S".into(), t!("sheet-key-passage")),
        ("V".into(), t!("sheet-key-voice")),
        ("K".into(), t!("sheet-key-clocks")),
        ("O".into(), t!("sheet-key-odds")),
        ("U".into(), t!("sheet-key-undo")),
        ("Y".into(), t!("sheet-key-redo")),
        ("H".into(), t!("sheet-key-hero-acts")),
        ("T".into(), t!("sheet-key-encounter")),
        ("E".into(), t!("sheet-key-enemy-hit")),
        ("C".into(), t!("sheet-key-more")),
        ("1 – 9".into(), t!("sheet-key-hero")),
        ("R A Z O".into(), t!("sheet-key-playback")),
        ("B P M D L".into(), t!("sheet-key-tabs")),
        (t!("sheet-keycap-arrows"), t!("sheet-key-map")),
        (t!("sheet-keycap-tab"), t!("sheet-key-focus")),
        (t!("sheet-keycap-escape"), t!("sheet-key-close")),
        ("?".into(), t!("sheet-key-list")),
    ];
    let keys = keys.into_iter().map(|(keys, meaning): (String, String)| {
        view! {
            <dt><kbd>{keys}</kbd></dt>
            <dd>{meaning}</dd>
        }
    });
    view! {
        <Sheet title=t!("sheet-keys")>
            <dl class="keys">{keys.collect_view()}</dl>
        </Sheet>
    }
}

#[component]
pub fn CreditsSheet() -> impl IntoView {
    view! {
        <Sheet title=t!("sheet-credits")>
            <p>{t!("sheet-credits-icons")}</p>
            <p class="quiet" translate="no">"game-icons.net"<br />"creativecommons.org/licenses/by/3.0"</p>
            <p>{t!("sheet-credits-type")}</p>
            <p class="quiet" translate="no">"openfontlicense.org"</p>
        </Sheet>
    }
}

#[component]
pub fn InstallSheet() -> impl IntoView {
    let app = use_app();
    view! {
        <Sheet title=t!("sheet-install")>
            <p>{t!("sheet-install-why")}</p>
            <OfflineStatus />
            <Show when=move || app.is_installable.get()>
                <Button
                    label=t!("sheet-install-now")
                    kind="primary"
                    on:click=|_| offline::install()
                />
            </Show>
            <p><RunIn heading=t!("sheet-install-apple") text=t!("sheet-install-apple-text") /></p>
            <p class="quiet">{t!("play-auto-lock")}</p>
            <p><RunIn heading=t!("sheet-install-other") text=t!("sheet-install-other-text") /></p>
        </Sheet>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn the_example_tells_of_the_cube_in_its_lit_slot() {
        let test = TestGame::starter();
        let (rules, example) = (test.view().rules, Example::of(test.view().rules).unwrap());
        assert_eq!(example.cubes[ROLLED], CubeView::of(rules, Some(Id::new(0))));
        assert!(example.caption.starts_with("The die shows 2. That slot holds Rosebud Cherry, so"));
    }
}
