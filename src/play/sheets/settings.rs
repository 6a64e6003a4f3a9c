//! The settings of this device, and of the open game.

use engine::Command;
use engine::game::Tracking;
use leptos::prelude::*;
use leptos::task::spawn_local;
use words::t;

use super::scene::{BoardSwitch, MapSwitch};
use crate::play::pieces::plays;
use crate::play::state::{GameView, Preference, Sound, WithGame, use_app, use_play};
use crate::ui::browser::{language, sound};
use crate::ui::{Button, Select, Sheet, Switch, aria};

const THEMES: [Preference; 2] = [Preference::Dark, Preference::Light];

#[component]
pub fn SettingsSheet() -> impl IntoView {
    let app = use_app();
    // A browser lets a page start its sound only within a tap.
    let demonstrate = move |_| app.sound(Some(Sound::Die));
    let vibration = sound::can_vibrate().then(|| {
        view! {
            <PreferenceSwitch
                preference=Preference::Vibration
                title=t!("sheet-vibration")
                detail=t!("sheet-vibration-detail")
                on:click=demonstrate
            />
        }
    });
    view! {
        <Sheet title=t!("sheet-settings")>
            // It comes first for those who cannot read the rest.
            <LanguageMenu />
            <WithGame><BoardSwitch /></WithGame>
            <PreferenceSwitch
                preference=Preference::HideOdds
                title=t!("sheet-hide-odds")
                detail=t!("sheet-hide-odds-detail")
            />
            <PreferenceSwitch
                preference=Preference::Sounds
                title=t!("sheet-sounds")
                detail=t!("sheet-sounds-detail")
                on:click=demonstrate
            />
            {vibration}
            <PreferenceSwitch
                preference=Preference::NoHints
                title=t!("sheet-hide-hints")
                detail=t!("sheet-hide-hints-detail")
            />
            <h3>{t!("sheet-with-board")}</h3>
            <PreferenceSwitch
                preference=Preference::OneTap
                title=t!("sheet-one-tap")
                detail=t!("sheet-one-tap-detail")
            />
            <PreferenceSwitch
                preference=Preference::RealDie
                title=t!("sheet-real-die")
                detail=t!("sheet-real-die-detail")
            />
            <PreferenceSwitch
                preference=Preference::RealCards
                title=t!("sheet-real-cards")
                detail=t!("sheet-real-cards-detail")
            />
            <WithGame><TrackingSwitches /></WithGame>
            <h3>{t!("sheet-theme")}</h3>
            <div class="buttons">
                <ThemeButton label=t!("sheet-theme-automatic") theme=None />
                <ThemeButton label=t!("sheet-theme-dark") theme=Some(Preference::Dark) />
                <ThemeButton label=t!("sheet-theme-light") theme=Some(Preference::Light) />
            </div>
        </Sheet>
    }
}

#[component]
fn LanguageMenu() -> impl IntoView {
    let messages = use_app().messages;
    let (tags, names): (Vec<_>, Vec<_>) = language::offered().into_iter().unzip();
    let chosen = tags.iter().position(|tag| *tag == language::tag()).unwrap_or_default();
    let pick = move |index: usize| {
        let tag = tags.get(index).cloned().unwrap_or_default();
        spawn_local(async move {
            if !language::pick(&tag).await {
                messages.toast(t!("sheet-language-missing"));
            }
        });
    };
    view! {
        <Select label=t!("sheet-language") options=names chosen on_change=pick is_verbatim=true />
        <p class="quiet">{t!("sheet-language-detail")}</p>
    }
}

#[component]
fn PreferenceSwitch(preference: Preference, title: String, detail: String) -> impl IntoView {
    let app = use_app();
    let checked = Signal::derive(move || app.prefers(preference));
    let toggle = move |_| app.set_preference(preference, !checked.get_untracked());
    view! { <Switch title detail checked on:click=toggle /> }
}

/// Without a board, the app tracks everything.
#[component]
fn TrackingSwitches() -> impl IntoView {
    let has_board = use_play().memo(|view| !view.game.is_refereed);
    view! { <Show when=move || has_board.get()><HeroesSwitch /><MapSwitch /></Show> }
}

#[component]
fn HeroesSwitch() -> impl IntoView {
    let play = use_play();
    view! {
        <Switch
            title=t!("sheet-track-heroes")
            detail=t!("sheet-track-heroes-detail")
            checked=play.derive(tracks_heroes)
            {..plays(play.derive(toggle_heroes))}
        />
    }
}

fn tracks_heroes(view: &GameView) -> bool {
    view.game.tracking != Tracking::Enemies
}

fn toggle_heroes(view: &GameView) -> Command {
    Command::Track {
        tracking: if tracks_heroes(view) { Tracking::Enemies } else { Tracking::Heroes },
    }
}

/// With no `theme`, the app follows the device.
#[component]
fn ThemeButton(label: String, theme: Option<Preference>) -> impl IntoView {
    let app = use_app();
    let is_chosen = move || THEMES.into_iter().find(|theme| app.prefers(*theme)) == theme;
    let choose = move |_| {
        for other in THEMES {
            app.set_preference(other, Some(other) == theme);
        }
    };
    view! { <Button label attr:aria-pressed=move || aria(is_chosen()) on:click=choose /> }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::state::testing::TestGame;

    #[test]
    fn the_map_goes_off_with_the_heroes_and_does_not_come_back_with_them() {
        let test = TestGame::with_map();
        let off = toggle_heroes(&test.view());
        assert_eq!(off, Command::Track { tracking: Tracking::Enemies });
        let on = toggle_heroes(&test.after(off).view());
        assert_eq!(on, Command::Track { tracking: Tracking::Heroes });
    }
}
