//! The play screen: the board, the panes beside or behind it, and the dock.

use engine::pack::Mood;
use leptos::prelude::*;
use words::{Message, message, t};

use super::board::Board;
use super::decks::Decks;
use super::dock::Dock;
use super::log::Log;
use super::map::{MapPane, Tabletop};
use super::party::Party;
use super::passage::Passage;
use super::pieces::mood;
use super::state::{Tab, use_foresight, use_play};
use super::top_bar::TopBar;
use crate::ui::browser::wake_lock::use_wake_lock;
use crate::ui::{Icon, aria};

#[component]
pub fn PlayScreen() -> impl IntoView {
    let play = use_play();
    let is_wide = play.app.is_wide;
    let is_reading = Memo::new(move |_| play.is_reading());
    let (has_board, mood) = (play.memo(|view| !view.game.is_refereed), play.memo(mood));
    let tint = move |colour: fn(Mood) -> String| {
        move || Some(colour(mood.get())).filter(|colour| !colour.is_empty())
    };
    // Without a board, a wide screen always shows the map, and so has no tab for it.
    let has_map_tab = Memo::new(move |_| has_board.get() || !is_wide.get());
    let tab = Memo::new(move |_| match play.tab.get() {
        Tab::Map if !has_map_tab.get() => Tab::Board,
        tab => tab,
    });
    let pane = move || (is_wide.get() || !is_reading.get()).then(|| tab.get());
    use_wake_lock();
    use_foresight(play);
    view! {
        <div
            class="play screen"
            class:wide=move || is_wide.get()
            class:reading=is_reading
            class:boardless=move || !has_board.get()
            style=("--ground", tint(|mood| mood.ground))
            style=("--floor", tint(|mood| mood.floor))
            style=("--glow", tint(|mood| mood.glow))
        >
            <TopBar />
            <main>
                <Show when=move || is_reading.get()><Passage /></Show>
                <Show when=move || is_wide.get() && !is_reading.get()>
                    <div class="stage scroll">
                        <Show when=move || has_board.get() fallback=Tabletop><Board /></Show>
                    </div>
                </Show>
                // Keyed, so that each pane starts at its top.
                <For each=pane key=|tab| *tab as u32 let:tab>
                    <Pane tab has_board />
                </For>
            </main>
            <Dock />
            <Tabs chosen=tab has_board has_map_tab />
        </div>
    }
}

#[component]
fn Pane(tab: Tab, has_board: Memo<bool>) -> impl IntoView {
    let is_wide = use_play().app.is_wide;
    let content = match tab {
        Tab::Board => view! {
            <Show when=move || is_wide.get() && has_board.get() fallback=Board>
                <Overview />
            </Show>
        }
        .into_any(),
        Tab::Party => view! { <Party /> }.into_any(),
        Tab::Map => {
            view! { <Show when=move || has_board.get() fallback=Tabletop><MapPane /></Show> }
                .into_any()
        }
        Tab::Decks => view! { <Decks /> }.into_any(),
        Tab::Log => view! { <Log /> }.into_any(),
    };
    view! {
        <div class="pane scroll" role="tabpanel" aria-label=look(tab).name.text() tabindex="0">
            {content}
        </div>
    }
}

/// What is beside the board, where there is room.
#[component]
fn Overview() -> impl IntoView {
    let is_map_on = use_play().memo(|view| view.is_map_on());
    view! {
        <div class="overview" class:mapped=is_map_on>
            <Show when=move || is_map_on.get()><MapPane /></Show>
            <Party />
            <Show when=move || !is_map_on.get()><Log /></Show>
        </div>
    }
}

struct TabLook {
    name: Message,
    icon: &'static str,
    key: &'static str,
}

fn look(tab: Tab) -> TabLook {
    let (name, icon, key) = match tab {
        Tab::Board => (message!("play-board"), "board", "B"),
        Tab::Party => (message!("play-party"), "party", "P"),
        Tab::Map => (message!("play-map"), "map", "M"),
        Tab::Decks => (message!("play-decks"), "decks", "D"),
        Tab::Log => (message!("play-log"), "log", "L"),
    };
    TabLook { name, icon, key }
}

#[component]
fn Tabs(chosen: Memo<Tab>, has_board: Memo<bool>, has_map_tab: Memo<bool>) -> impl IntoView {
    let play = use_play();
    let button = move |tab| {
        let TabLook { name, icon, key } = look(tab);
        let is_chosen = move || chosen.get() == tab;
        view! {
            <button
                role="tab"
                aria-selected=move || aria(is_chosen())
                aria-keyshortcuts=key
                tabindex=move || (!is_chosen()).then_some("-1")
                on:click=move |_| play.show_tab(tab)
            >
                <Icon name=icon />
                <span>{name.text()}</span>
            </button>
        }
    };
    let tabs = move || {
        let tabs = match has_board.get() {
            true => [Tab::Board, Tab::Party, Tab::Map, Tab::Decks, Tab::Log],
            false => [Tab::Map, Tab::Board, Tab::Party, Tab::Decks, Tab::Log],
        };
        tabs.into_iter().filter(|tab| *tab != Tab::Map || has_map_tab.get()).collect::<Vec<_>>()
    };
    view! {
        <nav aria-label=t!("play-views")>
            <div class="tabs" role="tablist">
                <For each=tabs key=|tab| *tab as u32 children=button />
            </div>
        </nav>
    }
}
