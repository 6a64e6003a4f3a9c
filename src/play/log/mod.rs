//! The log, by round.

use leptos::prelude::*;
use words::{Entry, Round, Tone, t};

use super::pieces::{Letter, MarkerView, damaged_history, opens};
use super::state::{SheetKind, use_play};
use crate::ui::Button;

/// A long game's whole log would slow every tap.
const ROUNDS_PER_PAGE: usize = 5;

#[component]
pub fn Log() -> impl IntoView {
    let play = use_play();
    let wanted = RwSignal::new(ROUNDS_PER_PAGE);
    let rounds = play.memo(move |view| words::log(view.session, wanted.get()));
    let has_older = move || rounds.read().len() == wanted.get();
    let damage = move || {
        let text = (!has_older()).then(|| play.with(|view| damaged_history(view.session)))??;
        Some(view! { <p class="quiet">{text}</p> })
    };
    view! {
        <section class="stack">
            <div class="heading-line">
                <h2>{t!("play-log")}</h2>
                <Button icon="book" label=t!("play-journal") {..opens(SheetKind::Journal)} />
            </div>
            // Each step is announced as a whole elsewhere, so the log itself stays silent.
            <div class="log" role="log" aria-live="off" aria-label=t!("play-log")>
                <For each=move || keyed(rounds.get()) key=Clone::clone let((_, round))>
                    <LogRound round />
                </For>
                {damage}
            </div>
            <Show when=has_older>
                <Button
                    label=t!("play-earlier-rounds")
                    on:click=move |_| *wanted.write() += ROUNDS_PER_PAGE
                />
            </Show>
        </section>
    }
}

/// Gives each round the count of equal ones before it, since a restarted scene can repeat itself.
fn keyed(rounds: Vec<Round>) -> Vec<(usize, Round)> {
    let repeats =
        |index: usize| rounds[..index].iter().filter(|other| **other == rounds[index]).count();
    let counts: Vec<usize> = (0..rounds.len()).map(repeats).collect();
    counts.into_iter().zip(rounds).collect()
}

#[component]
fn LogRound(round: Round) -> impl IntoView {
    let title = match round.number {
        0 => t!("play-set-up"),
        number => t!("play-round", round = number),
    };
    let play = use_play();
    let entry = |Entry { text, tone, enemy, by }| {
        let marker = play.peek(|view| Some(MarkerView::of(view.rules, view.figure(enemy?)?)));
        let by = by.map(|by| view! { <b class="player">{by}</b>" " });
        view! { <li class=tone_class(tone)>{by}{marker.map(|marker| view! { <Letter marker /> })}{text}</li> }
    };
    view! {
        <div class="panel">
            <h3>{title}</h3>
            <ol>{round.entries.into_iter().map(entry).collect_view()}</ol>
        </div>
    }
}

fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Roll => "die-roll",
        Tone::Action => "act",
        Tone::Hit => "follows hit",
        Tone::Miss => "follows miss",
        Tone::Cue => "follows cue",
        Tone::Detail => "follows",
        Tone::Table => "aside",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_rounds_get_different_keys() {
        let round = |number| Round { number, entries: Vec::new() };
        let keys = keyed(vec![round(0), round(1), round(0)]);
        assert_eq!(keys, [(0, round(0)), (0, round(1)), (1, round(0))]);
    }
}
